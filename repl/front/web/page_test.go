package web_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/bout/bout/internal/poll"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/board/pagetest"
)

var shows = pagetest.Shows

// evening opens a table on two phones and a television.
func evening(t *testing.T, h *hosted, seats ...string) (phones []pagetest.Browser, television pagetest.Browser) {
	b := pagetest.New(t)
	for _, seat := range seats {
		phone := b.Device(t, 360, 640)
		phone.Do(chromedp.Navigate(h.url + "#" + h.join))
		phone.Tap("Play " + seat)
		phone.Await("now.you.seats.length")
		phones = append(phones, phone)
	}
	television = b.Device(t, 1280, 720)
	television.After(chromedp.Navigate(h.url+"#"+h.watch), shows("#dock", "Waiting for"))
	return phones, television
}

func TestTwoPhonesPlayEachGameToItsEnd(t *testing.T) {
	slow.Test(t)
	for _, game := range []struct {
		cast, dice string
		seats      []string
	}{
		{duel + "[Rules \"knockdown=6\"]\n", "auto", []string{"P1", "P2"}},
		{"[Game \"shonen\"]\nfighter Mei limit=1 Storm=atk6 Veil=def1\nfighter Oni limit=1 Club=atk5 Hide=def1\n", "auto", []string{"Mei", "Oni"}},
		{"[Game \"brawl\"]\nhero Guy dragon\nhero Mai brick\ngoon cutter x2\ngoon puncher\n", "manual heroes", []string{"Guy", "Mai"}},
	} {
		t.Run(game.seats[0], func(t *testing.T) {
			h := host(t, game.cast)
			h.master("dice " + game.dice)
			phones, television := evening(t, h, game.seats...)
			hasEnded := func() bool {
				for _, phone := range phones {
					phone.TapOnward()
				}
				return pagetest.Evaluate[bool](television, `now.view.need == "over"`)
			}
			if !poll.Until(4*time.Minute, hasEnded) {
				t.Fatal("the fight does not end:\n" + h.record())
			}
			for _, device := range append(phones, television) {
				device.Await(shows("#dock", "Victory"), shows("#dock", "Download"), `document.querySelector(".finale")`)
			}
			television.After(chromedp.Navigate(h.url+"/replay"), shows("#moves", "Victory"))
			if err := replays.NewReader("saved", strings.NewReader(h.record())).Check(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestACardIsChosenUnseenAndOutlastsAReloadAndACrash(t *testing.T) {
	slow.Test(t)
	h := host(t, duel)
	phones, television := evening(t, h, "P1", "P2")
	first, second := phones[0], phones[1]
	first.Await(`document.title.includes("Your turn")`)
	first.Tap("Heavy Strike")
	first.CheckContrast("a duel")
	first.Tap("Play Heavy Strike")
	first.Await(`!document.title.includes("Your turn")`, shows("#dock", "chosen Heavy Strike"))
	television.Await(pagetest.Count(".face-down", 1), "!"+shows("body", "Heavy"))
	second.After(chromedp.Reload(), pagetest.Count(".face-down", 1))
	second.AwaitQuestionAfter(func() { h.crash() })
	second.Await(`byId("offline").hidden`)
	second.TapOn("#show-rules")
	second.Await(shows("#panel", "The rules in full"))
	second.Tap("Close")
	second.Tap("Dodge")
	second.Tap("Play Dodge")
	television.Await(shows(".showdown", "Heavy Strike"), shows(".showdown", "Dodge"))
}

func TestAPhoneSaysThatTheTableHasClosedAndComesBackWithIt(t *testing.T) {
	slow.Test(t)
	h := host(t, duel)
	phones, _ := evening(t, h, "P1")
	phone := phones[0]
	isClosed := `!byId("offline").hidden && ` + shows("#offline", "The table has closed")
	h.master("host off")
	phone.Await(isClosed)
	h.master("host")
	phone.Await(`byId("offline").hidden`)
	phone.Tap("Throw")
	phone.Tap("Play Throw")
	phone.Await(shows("#dock", "chosen Throw"))
	h.close()
	phone.Await(isClosed)
}

func TestWordsCanBeTypedAndSaid(t *testing.T) {
	slow.Test(t)
	h := host(t, brawl)
	phones, television := evening(t, h, "Guy")
	phones[0].Tap("☰")
	phones[0].Tap("Say something")
	// Backspace shows that the page lets keys through. The letters would arrive even if it did not.
	phones[0].Do(chromedp.SendKeys(chromedp.CSS("#panel input"), "Come in"+kb.Backspace+kb.Backspace+"on!"+kb.Enter))
	television.Await(shows("#story .speech", "Come on!"))
}

func TestAPhoneThatHasSleptCatchesUpAndWordsStayText(t *testing.T) {
	slow.Test(t)
	h := host(t, brawl)
	phones, _ := evening(t, h, "Guy")
	pagetest.Evaluate[bool](phones[0], "link.socket.onmessage = null, true") // It is dead, and no event says so.
	h.master(`say Mai <img src=x onerror=alert(1)>`)
	pagetest.Evaluate[bool](phones[0], `document.dispatchEvent(new Event("visibilitychange"))`)
	phones[0].Await(shows("#story", "<img src=x"), pagetest.Count("img", 0))
}

func TestAHitTakesThreeTapsAndAKickIsSharedOut(t *testing.T) {
	slow.Test(t)
	h := host(t, brawl)
	h.master("dice manual heroes")
	phones, _ := evening(t, h, "Guy")
	phone := phones[0]
	phone.TapOn(`[data-seat="5"]`)
	phone.Tap("2d6")
	phone.CheckContrast("a brawl")
	phone.Tap("Hit: Puncher2, 2d6")
	phone.Await(shows("#dock", "Roll 2d6"))
	for _, label := range []string{"4", "6", "Give the faces: 4, 6", "Kick", "Shotgunner1", "+", "Kick: Puncher2 4, Shotgunner1 6"} {
		phone.Tap(label)
	}
	phone.Await(shows("#story", "knocked out"))
	wantIn(t, h.record(), "kick @Puncher2 4 @Shotgunner1 6")
	for _, label := range []string{"☰", "Standing orders", "Never block"} {
		phone.Tap(label)
	}
	phone.Await(shows("#panel", "Guy: never block"))
}

func TestThePagesFollowToASmallerFight(t *testing.T) {
	slow.Test(t)
	h := host(t, duel)
	h.master("new street")
	phones, television := evening(t, h, "Guy")
	h.master("Guy hit @Bruiser7 2d6")
	television.Await(shows("#story", "Bruiser7"))
	h.master("new duel")
	television.Await(pagetest.Count("[data-seat]", 2))
	for _, label := range []string{"Play P1", "Throw", "Play Throw"} {
		phones[0].Tap(label)
	}
	television.Await(pagetest.Count(".face-down", 1))
}

func TestTheMoveCanBeMadeOnEveryScreen(t *testing.T) {
	slow.Test(t)
	for _, scenario := range [][2]string{{"street", "Guy"}, {"showdown", "Kaito"}} {
		h := host(t, duel)
		h.master("new " + scenario[0])
		phones, _ := evening(t, h, scenario[1])
		for _, size := range [][2]int64{{360, 640}, {844, 390}, {820, 1100}, {1366, 650}} {
			phones[0].After(chromedp.EmulateViewport(size[0], size[1]), fmt.Sprint("innerWidth == ", size[0]), `document.querySelector(".go button")`)
			fault := pagetest.Evaluate[string](phones[0], `(() => {
				drawStage(now);
				if (document.documentElement.scrollWidth > innerWidth) return "the page is too wide";
				if (overflows(byId("board"))) return "the board is cut short";
				if (document.querySelector(".go").getBoundingClientRect().bottom > innerHeight) return "the move is off the screen";
				const isSmall = (control) => control.offsetParent && Math.min(control.offsetWidth, control.offsetHeight) < 40;
				return [...document.querySelectorAll("button")].find(isSmall)?.textContent ?? "";
			})()`)
			want(t, fmt.Sprint(scenario[0], size), cmp.Or(fault, "fine"), "fine")
		}
	}
}
