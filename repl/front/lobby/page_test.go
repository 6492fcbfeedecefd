package lobby

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/bout/bout/replays/board/pagetest"
)

func typeName(device pagetest.Browser, name string) {
	device.Await(`document.querySelector("input[placeholder='Your name']")`)
	device.Do(chromedp.SendKeys(chromedp.CSS("input[placeholder='Your name']"), name))
}

func TestTwoFriendsDuelAcrossARestart(t *testing.T) {
	shows := pagetest.Shows
	c := serve(t)
	b := pagetest.New(t)
	ann, bob, annsLaptop := b.Device(t, 360, 640), b.Device(t, 360, 640), b.Device(t, 1280, 720)
	ann.Do(chromedp.Navigate(c.lobby.Link()))
	typeName(ann, "<b>Ann")
	ann.Tap("Enter")
	ann.Await(shows("#start", "Start a table"))
	personalLink := pagetest.Evaluate[string](ann, `document.querySelector("#personal input").value`)
	ann.Tap("Start")
	ann.Await(shows("#dock", "Send your friends"))
	bob.Do(chromedp.Navigate(pagetest.Evaluate[string](ann, `document.querySelector("#dock input").value`)))
	typeName(bob, "Bob")
	bob.Tap("Play P2")
	ann.Await(shows("#board", "Bob"))
	ann.Tap("Throw")
	ann.Tap("Play Throw")
	bob.Await(pagetest.Count(".face-down", 1))

	bob.AwaitQuestionAfter(c.restart)
	bob.Tap("Block")
	bob.Tap("Play Block")
	bob.Await(shows(".showdown", "Throw"))

	annsLaptop.After(chromedp.Navigate(personalLink), shows("#tables", "<b>Ann vs Bob"), `document.title.includes("Your turn")`, `!location.hash`)
	annsLaptop.CheckContrast("the lobby")
	annsLaptop.Tap("<b>Ann vs Bob")
	annsLaptop.Await(`document.title.includes("Your turn") && document.querySelector("#dock")`)
	for _, label := range []string{"☰", "Resign", "<b>Ann resigns"} {
		annsLaptop.Tap(label)
	}
	annsLaptop.Await(shows("#dock", "Victory for Bob"))
	annsLaptop.After(chromedp.Navigate(c.lobby.Link()), shows("#standings", "Bob"))
	annsLaptop.TapOn("#fights a")
	annsLaptop.Await(shows("#moves", "Throw"))
}

func TestANewcomerClimbsTheLadder(t *testing.T) {
	shows := pagetest.Shows
	c := serve(t)
	b := pagetest.New(t)
	ann, bob := b.Device(t, 360, 640), b.Device(t, 360, 640)
	ann.Do(chromedp.Navigate(c.lobby.Link()))
	typeName(ann, "Ann")
	ann.Tap("Enter")
	ann.Await(shows("#ladder", "Bruno"))
	ann.CheckContrast("the ladder")
	ann.TapOn("#ladder button")
	ann.Await(shows("#story", "Heavy Strike"))

	for _, label := range []string{"☰", "Resign", "Ann resigns", "Try again"} {
		ann.Tap(label)
	}
	const isOver = `now.view.need === "over"`
	ann.Await(`now.view.need === "secret"`)
	for !pagetest.Evaluate[bool](ann, isOver) || !pagetest.Evaluate[bool](ann, `now.view.winner === "P1"`) {
		if pagetest.Evaluate[bool](ann, isOver) { // One fight in forty is lost.
			ann.Tap("Try again")
			ann.Await(`now.view.need === "secret"`)
		}
		round := pagetest.Evaluate[int](ann, "now.view.round")
		ann.Tap("Fast Strike")
		ann.Tap("Play Fast Strike")
		ann.Await(fmt.Sprintf("now.view.round > %d || %s", round, isOver))
	}
	ann.Await(shows("#dock", "The turning point: Ann Fast"))
	ann.Tap("Next: Wanda")
	ann.Await(shows("#title", "Ladder 2"))
	ann.After(chromedp.Navigate(c.lobby.Link()), shows("#ladder", "Wanda"), shows("#ladder", "●○○○"))

	bob.Do(chromedp.Navigate(c.lobby.Link()))
	typeName(bob, "Bob")
	bob.Tap("Enter")
	bob.Await(shows("#ladder", "Bruno"))
}

func TestAWinThatOwesFalloutLeadsOn(t *testing.T) {
	c := serve(t)
	ann := pagetest.New(t).Device(t, 360, 640)
	scenario := "[Game \"shonen\"]\n[NPC \"Foe=default\"]\nfighter Aki escalations=1 Jab=atk2\nfighter Foe toughness=1 limit=0\n"
	if err := os.WriteFile(filepath.Join(c.lobby.options.Folder, "easy.bout"), []byte(scenario), 0o600); err != nil {
		t.Fatal(err)
	}
	ann.Do(chromedp.Navigate(c.lobby.Link()))
	typeName(ann, "Ann")
	ann.Tap("Enter")
	ann.Tap("Start")
	ann.Tap("Jab: Foe")
	ann.Await(pagetest.Shows("#dock", "Victory for Aki"), pagetest.Shows("#dock", "Lobby"), pagetest.Shows("#dock", "allout"))
}

func TestARungShowsItsWholeLessonAndEndsWithOnlyTheNextStep(t *testing.T) {
	c := serve(t)
	ann := pagetest.New(t).Device(t, 360, 640)
	ann.Do(chromedp.Navigate(c.lobby.Link()))
	typeName(ann, "Ann")
	ann.Tap("Enter")
	ann.TapOn("#ladder .entry:nth-of-type(2) button")
	ann.Await(pagetest.Shows("#story", "Play Jab"), `byId("story").scrollHeight <= byId("story").clientHeight`)
	for _, label := range []string{"☰", "Resign", "Aki resigns"} {
		ann.Tap(label)
	}
	ann.Await(pagetest.Shows("#dock", "Try again"), "!"+pagetest.Shows("#dock", "Retire"))
}
