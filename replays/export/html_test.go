package export

import (
	"context"
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/board/pagetest"
	"github.com/bout/bout/replays/review"
)

//go:embed testdata/layout.js
var layoutScript string

var (
	shows = pagetest.Shows
	count = pagetest.Count
	click = pagetest.Click
)

// pageOf exports a file, an example or the text of a record. It waits for the chart however slow the machine is.
func pageOf(t *testing.T, source string, charted bool) string {
	t.Helper()
	name := source
	if strings.HasPrefix(source, "[") {
		name = "-"
	}
	opened, err := replays.Open(name, 1, strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	var report *review.Report
	if charted {
		report, _ = review.Of(context.Background(), coach.Coach{MostWork: review.Brief}, opened.Record)
	}
	var page strings.Builder
	if err := writeHTML(context.Background(), &page, opened.Record, report, Options{}); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func at(id string) string {
	return `document.querySelector("[aria-current]").dataset.id == "` + id + `"`
}

func TestBoardStoryAndControlsAreInViewAtEveryMove(t *testing.T) {
	b := pagetest.New(t)
	sources := []string{"first-duel", "boss-fight", "campaign", "example-of-play", "testdata/street.bout"}
	for _, source := range sources {
		page := pageOf(t, source, true)
		for _, size := range [][2]int64{{360, 640}, {390, 720}, {820, 1100}, {1366, 650}} {
			b.Do(chromedp.EmulateViewport(size[0], size[1]), b.Open(page, ""))
			if faults := pagetest.Evaluate[[]string](b, layoutScript); len(faults) > 0 {
				t.Errorf("%s at %v:\n%s", source, size, strings.Join(faults, "\n"))
			}
		}
	}
}

func TestTextHasContrastInLightAndDark(t *testing.T) {
	b := pagetest.New(t)
	for source, anchor := range map[string]string{"boss-fight": "#m8", "example-of-play": "#v8"} {
		b.Do(b.Open(pageOf(t, source, true), anchor))
		b.CheckContrast(source)
	}
}

func TestThePictureShowsWhatHappened(t *testing.T) {
	b := pagetest.New(t)
	boss := pageOf(t, "boss-fight", false)
	b.After(b.Open(boss, "#s2"), at("start"), count(".piece", 5), "!"+shows("body", "needs two teams"))
	b.After(b.Open(boss, "#m8"),
		shows(".acting.piece:not(.targeted)", "Emperor"), shows(".targeted", "1 hurt to answer"),
		shows(".acts", "→ Kaito"), count(".acts .die", 9), shows(".out", "Guard"))
	b.After(b.Open(pageOf(t, "example-of-play", false), "#m1"),
		shows("#story", "knocked out"), count(".token", 8), count(".token.felled", 1))
	b.After(chromedp.KeyEvent(kb.ArrowRight), at("m2"), "!"+shows("#story", "knocked out"), count(".token.out", 1))
	b.After(b.Open(pageOf(t, hostile, true), "#m1"),
		shows("#story", "<img src=x"), count("img", 0), `document.title.startsWith("</script></title>")`)
}

func TestAVariationIsAWhatIfWithAWayBack(t *testing.T) {
	b := pagetest.New(t)
	b.After(b.Open(pageOf(t, "first-duel", true), "#m3"), at("m3"), shows("#story", "Heavy"))
	b.After(chromedp.KeyEvent(kb.ArrowRight), shows("#story", "P1 wastes it"), `location.hash == "#m4"`)
	b.After(chromedp.KeyEvent(kb.ArrowDown), at("v5"), shows("#story", "The solution blocks"))
	b.After(chromedp.KeyEvent(kb.Escape), at("m4"))
	b.After(click(`#story [href="#v6"]`), shows("#caption", "What if"), shows("#story", "would have ended"))
	b.After(click(`#story [href="#m4"]`), at("m4"), "!"+shows("#caption", "What if"))
}

func TestASceneOpensWithTheNextMove(t *testing.T) {
	const record = "[Game \"duel\"]\nP1 BL vs P2 BL  # Wary.\n# == The cellar ==\n# GM: Rain falls.\nP1 DG vs P2 DG\n"
	b := pagetest.New(t)
	b.After(b.Open(pageOf(t, record, false), "#m1"), shows("#story", "Wary"), "!"+shows("#story", "Rain"))
	b.After(click("#next"), shows("#story .narration", "Rain falls."), shows("#story", "The fight is not over"))
}

func TestControls(t *testing.T) {
	b := pagetest.New(t)
	b.Do(chromedp.EmulateViewport(1366, 650), b.Open(pageOf(t, "boss-fight", false), ""))
	b.After(click("#next"), at("m1"))
	b.After(chromedp.KeyEvent(" "), shows("#play", "Pause"))
	b.After(chromedp.KeyEvent(" "), shows("#play", "Play"))

	b.After(chromedp.KeyEvent(kb.End), at("m36"))
	b.Do(chromedp.KeyEvent(kb.ArrowLeft), chromedp.Focus(chromedp.CSS("#next")))
	b.After(chromedp.KeyEvent(kb.Enter), at("m36"), `document.activeElement.id == "next"`)

	b.After(chromedp.KeyEvent(kb.Home), at("start"))
	lowest := pagetest.Evaluate[string](b, `[...rows.values()].findLast((row) => row.getBoundingClientRect().top < 630).dataset.id`)
	x, y := b.PointAt(`[data-id="`+lowest+`"]`, "0.5")
	b.After(chromedp.MouseClickXY(x, y), at(lowest))
	b.After(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)), `location.hash == "#`+lowest+`"`)

	// The clock is replaced, so that nothing here waits.
	waitAt := func(id string) float64 {
		return pagetest.Evaluate[float64](b, `{
			let wait;
			window.setTimeout = (_, milliseconds) => (wait = milliseconds);
			goTo(frames[indexByAnchor.get("#`+id+`")].parent);
			byId("play").click();
			wait;
		}`)
	}
	short := waitAt("m9")
	long := waitAt("m8")
	b.Do(click("#speed"))
	if faster := waitAt("m8"); long < 2*short || faster != long/2 {
		t.Errorf("waits of %v for few words, %v for many, and %v at twice the speed", short, long, faster)
	}
}

func TestEachFightHasItsChart(t *testing.T) {
	b := pagetest.New(t)
	b.Do(chromedp.EmulateViewport(1366, 650))
	b.After(b.Open(pageOf(t, "campaign", true), "#m2"),
		count(".fight > h2", 2), count(".fight .chart", 2), count(".outcome", 2),
		shows(".outcome", "Victory for heroes"), shows("#chance", "%"))
	b.After(chromedp.MouseClickXY(b.PointAt("#chart .plot", "0.99")), at("m4"))
	b.After(chromedp.KeyEvent(kb.ArrowRight+kb.ArrowRight), shows("#caption", "Fight 2"), count(`#chart [data-fight="1"]`, 1))
	pagetest.Evaluate[bool](b, "history.back(), true")
	b.After(chromedp.Steps(), at("m2"))

	b.After(b.Open(pageOf(t, "first-duel", true), ""), shows(".findings", "2 mistakes by P1"))
	b.After(click("#chart .pin.turning"), shows("#story", "The turning point"))
	b.After(click(`#chart .mistake[href="#m4"]`), at("m4"), shows("#story", "a mistake by P1"))
}

func TestOnAPhoneTheListOpensOverTheStage(t *testing.T) {
	b := pagetest.New(t)
	b.Do(chromedp.EmulateViewport(360, 640), b.Open(pageOf(t, "boss-fight", false), ""))
	b.After(click("#show-guide"), shows("#guide", "Debt"), shows("#guide", "a blunder"), "!"+shows("#guide", "Keys"))
	pagetest.Evaluate[bool](b, "history.back(), true")
	b.After(chromedp.Steps(), `!byId("guide").offsetParent`)
	b.Do(click("#show-moves"))
	b.After(click(`[data-id="m2"]`), at("m2"), `getComputedStyle(byId("moves")).visibility == "hidden"`)
}

func TestWithScriptsOffTheFightIsText(t *testing.T) {
	b := pagetest.New(t)
	b.Do(pagetest.ScriptsOff)
	b.After(b.Open(pageOf(t, "boss-fight", false), ""),
		shows("body", "heroes: Kaito, Mei, Goro"), shows("#m8", "Emperor attacks Kaito"), shows("body", "Victory for heroes"),
		`[...document.querySelectorAll("button, #board")].every((element) => !element.offsetParent)`)
}

func TestSizeFollowsWhatChanges(t *testing.T) {
	bytesAMove := func(goons int) int {
		setup := fmt.Sprintf("[Game \"brawl\"]\nhero Guy dragon\ngoon puncher x%d\n", goons)
		moves := strings.Repeat("gm set Guy hp=5\ngm set Guy hp=6\n", 50)
		return (len(pageOf(t, setup+moves, false)) - len(pageOf(t, setup, false))) / 100
	}
	few := bytesAMove(2)
	if many := bytesAMove(240); many > few+10 {
		t.Errorf("a move takes %d bytes with 2 goons, and %d with 240", few, many)
	}
}

func TestPanelsLeaveNoStepsInTheHistory(t *testing.T) {
	b := pagetest.New(t)
	b.Do(chromedp.EmulateViewport(360, 640), b.Open(pageOf(t, "boss-fight", false), ""))
	for range 3 {
		b.After(click("#show-guide"), `document.activeElement.id == "guide"`)
		b.After(click("#show-guide"), `!history.state && document.activeElement.id == "show-guide"`)
	}
	pagetest.Evaluate[bool](b, "setTimeout(() => history.back()), true")
	b.Do(chromedp.WaitNotPresent(chromedp.CSS("#board")))
}

func TestAHeldKeyChangesTheAddressSeldom(t *testing.T) {
	b := pagetest.New(t)
	b.Do(b.Open(pageOf(t, "boss-fight", false), ""))
	pagetest.Evaluate[bool](b, `{
		const replace = history.replaceState.bind(history);
		window.changes = 0;
		history.replaceState = (...args) => { changes++; replace(...args); };
		for (let i = 0; i < 30; i++) dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
		true;
	}`)
	b.After(chromedp.Steps(), `location.hash == "#m30"`, "changes == 1")
}

func TestThePageSaysWhatItCannotShowAndWhatIsTried(t *testing.T) {
	b := pagetest.New(t)
	page := pageOf(t, "first-duel", true)
	b.After(b.Open(page, "#m99"), at("start"), shows("#story", "no move #m99"))
	b.After(b.Open(page, "#m4"), shows(`#story [href="#v5"]`, "What if… P1 Block"))
}

func TestAWaveIsNoVictoryAndALateSceneIsNoTitle(t *testing.T) {
	const record = `[Game "brawl"]
hero Guy dragon
goon puncher
Guy hit @Puncher1 1d6 (4); Guy land
gm resume; goon cutter
# == The boss ==
gm set Cutter1 hp=2 power=2d8+2
`
	page := pageOf(t, record, false)
	for _, unwanted := range []string{"Victory", "<h2><bdi>The boss"} {
		if strings.Contains(page, unwanted) {
			t.Errorf("the page has %q", unwanted)
		}
	}
	if !strings.Contains(page, "hp to 2 and power to 2d8") {
		t.Error("the ruling is not told in words")
	}
}

func TestTheCardsKeepTheirFormOnAPhone(t *testing.T) {
	b := pagetest.New(t)
	b.Do(chromedp.EmulateViewport(360, 640), b.Open(pageOf(t, "testdata/street.bout", false), ""))
	forms := pagetest.Evaluate[int](b, `new Set([...frames.keys()].map((index) => {
		goTo(index);
		return byId("board").className + byId("board").style.fontSize;
	})).size`)
	if forms > 2 {
		t.Errorf("the board takes %d forms", forms)
	}
}
