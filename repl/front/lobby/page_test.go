package lobby

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/bout/bout/replays/board/pagetest"
)

func TestTwoFriendsDuelAcrossARestart(t *testing.T) {
	shows := pagetest.Shows
	c := serve(t)
	b := pagetest.New(t)
	ann, bob, annsLaptop := b.Device(t, 360, 640), b.Device(t, 360, 640), b.Device(t, 1280, 720)
	typeName := func(device pagetest.Browser, name string) {
		device.After(chromedp.Steps(), `document.querySelector("input[placeholder='Your name']")`)
		device.Do(chromedp.SendKeys(chromedp.CSS("input[placeholder='Your name']"), name))
	}
	ann.Do(chromedp.Navigate(c.lobby.Link()))
	typeName(ann, "<b>Ann")
	ann.Tap("Enter")
	ann.After(chromedp.Steps(), shows("#start", "Start a table"))
	personalLink := pagetest.Evaluate[string](ann, `document.querySelector("#personal input").value`)
	ann.Tap("Start")
	ann.After(chromedp.Steps(), shows("#dock", "Send your friends"))
	bob.Do(chromedp.Navigate(pagetest.Evaluate[string](ann, `document.querySelector("#dock input").value`)))
	typeName(bob, "Bob")
	bob.Tap("Play P2")
	ann.After(chromedp.Steps(), shows("#board", "Bob"))
	ann.Tap("Throw")
	ann.Tap("Play Throw")
	bob.After(chromedp.Steps(), pagetest.Count(".face-down", 1))

	pagetest.Evaluate[bool](bob, "link.socket.isOld = true")
	c.restart()
	bob.After(chromedp.Steps(), `link.socket?.readyState == 1 && !link.socket.isOld`)
	bob.Tap("Block")
	bob.Tap("Play Block")
	bob.After(chromedp.Steps(), shows(".showdown", "Throw"))

	annsLaptop.After(chromedp.Navigate(personalLink), shows("#tables", "<b>Ann vs Bob"), `document.title.includes("Your turn")`, `!location.hash`)
	annsLaptop.CheckContrast("the lobby")
	annsLaptop.Tap("<b>Ann vs Bob")
	annsLaptop.After(chromedp.Steps(), `document.title.includes("Your turn") && document.querySelector("#dock")`)
	for _, label := range []string{"☰", "Resign", "<b>Ann resigns"} {
		annsLaptop.Tap(label)
	}
	annsLaptop.After(chromedp.Steps(), shows("#dock", "Victory for Bob"))
	annsLaptop.After(chromedp.Navigate(c.lobby.Link()), shows("#standings", "Bob"))
	annsLaptop.After(pagetest.Click("#fights a"), shows("#moves", "Throw"))
}
