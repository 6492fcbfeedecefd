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
	"github.com/bout/bout/replays/review"
)

var (
	//go:embed testdata/layout.js
	layoutScript string
	//go:embed testdata/contrast.js
	contrastScript string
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

func shows(selector, text string) string {
	return fmt.Sprintf(`document.querySelector('%s')?.innerText.includes(%q)`, selector, text)
}

func count(selector string, n int) string {
	return fmt.Sprintf(`document.querySelectorAll('%s').length == %d`, selector, n)
}

func TestBoardStoryAndControlsAreInViewAtEveryMove(t *testing.T) {
	b := newBrowser(t)
	sources := []string{"first-duel", "boss-fight", "campaign", "example-of-play", "testdata/street.bout"}
	for _, source := range sources {
		page := pageOf(t, source, true)
		for _, size := range [][2]int64{{360, 640}, {390, 720}, {820, 1100}, {1366, 650}} {
			b.do(chromedp.EmulateViewport(size[0], size[1]), b.open(page, ""))
			if faults := evaluate[[]string](b, layoutScript); len(faults) > 0 {
				t.Errorf("%s at %v:\n%s", source, size, strings.Join(faults, "\n"))
			}
		}
	}
}

func TestTextHasContrastInLightAndDark(t *testing.T) {
	b := newBrowser(t)
	for source, anchor := range map[string]string{"boss-fight": "#m8", "example-of-play": "#v8"} {
		b.do(b.open(pageOf(t, source, true), anchor))
		for _, scheme := range []string{"light", "dark"} {
			b.do(colourScheme(scheme))
			if lowest := evaluate[float64](b, contrastScript); lowest < 4.5 {
				t.Errorf("%s, %s: some text has a contrast of %.1f", source, scheme, lowest)
			}
		}
	}
}

func TestThePictureShowsWhatHappened(t *testing.T) {
	b := newBrowser(t)
	boss := pageOf(t, "boss-fight", false)
	b.after(b.open(boss, "#s2"), at("start"), count(".piece", 5), "!"+shows("body", "needs two teams"))
	b.after(b.open(boss, "#m8"),
		shows(".acting.piece:not(.targeted)", "Emperor"), shows(".targeted", "3 hurts to fall"),
		count(".arrows g", 1), count(".acts .die", 9), shows(".out", "Guard"))
	b.after(b.open(pageOf(t, "example-of-play", false), "#m1"),
		shows("#story", "knocked out"), count(".token", 8), count(".token.felled", 1))
	b.after(chromedp.KeyEvent(kb.ArrowRight), at("m2"), "!"+shows("#story", "knocked out"), count(".token.out", 1))
	b.after(b.open(pageOf(t, hostile, true), "#m1"),
		shows("#story", "<img src=x"), count("img", 0), `document.title.startsWith("</script></title>")`)
}

func TestAVariationIsAWhatIfWithAWayBack(t *testing.T) {
	b := newBrowser(t)
	b.after(b.open(pageOf(t, "first-duel", true), "#m3"), at("m3"), shows("#story", "Heavy"))
	b.after(chromedp.KeyEvent(kb.ArrowRight), shows("#story", "P1 wastes it"), `location.hash == "#m4"`)
	b.after(chromedp.KeyEvent(kb.ArrowDown), at("v5"), shows("#story", "The solution blocks"))
	b.after(chromedp.KeyEvent(kb.Escape), at("m4"))
	b.after(click(`#story [href="#v6"]`), shows("#caption", "What if"), shows("#story", "would have ended"))
	b.after(click(`#story [href="#m4"]`), at("m4"), "!"+shows("#caption", "What if"))
}

func TestASceneOpensWithTheNextMove(t *testing.T) {
	const record = "[Game \"duel\"]\nP1 BL vs P2 BL  # Wary.\n# == The cellar ==\n# GM: Rain falls.\nP1 DG vs P2 DG\n"
	b := newBrowser(t)
	b.after(b.open(pageOf(t, record, false), "#m1"), shows("#story", "Wary"), "!"+shows("#story", "Rain"))
	b.after(click("#next"), shows("#story .narration", "Rain falls."), shows("#story", "The fight is not over"))
}

func TestControls(t *testing.T) {
	b := newBrowser(t)
	b.do(chromedp.EmulateViewport(1366, 650), b.open(pageOf(t, "boss-fight", false), ""))
	b.after(click("#next"), at("m1"))
	b.after(chromedp.KeyEvent(" "), shows("#play", "Pause"))
	b.after(chromedp.KeyEvent(" "), shows("#play", "Play"))

	b.after(chromedp.KeyEvent(kb.End), at("m36"))
	b.do(chromedp.KeyEvent(kb.ArrowLeft), chromedp.Focus(chromedp.CSS("#next")))
	b.after(chromedp.KeyEvent(kb.Enter), at("m36"), `document.activeElement.id == "next"`)

	b.after(chromedp.KeyEvent(kb.Home), at("start"))
	lowest := evaluate[string](b, `[...rows.values()].findLast((row) => row.getBoundingClientRect().top < 630).dataset.id`)
	x, y := b.pointAt(`[data-id="`+lowest+`"]`, "0.5")
	b.after(chromedp.MouseClickXY(x, y), at(lowest))
	b.after(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)), `location.hash == "#`+lowest+`"`)

	// The clock is replaced, so that nothing here waits.
	waitAt := func(id string) float64 {
		return evaluate[float64](b, `{
			let wait;
			window.setTimeout = (_, milliseconds) => (wait = milliseconds);
			goTo(frames[indexByAnchor.get("#`+id+`")].parent);
			byId("play").click();
			wait;
		}`)
	}
	short := waitAt("m9")
	long := waitAt("m8")
	b.do(click("#speed"))
	if faster := waitAt("m8"); long < 2*short || faster != long/2 {
		t.Errorf("waits of %v for few words, %v for many, and %v at twice the speed", short, long, faster)
	}
}

func TestEachFightHasItsChart(t *testing.T) {
	b := newBrowser(t)
	b.do(chromedp.EmulateViewport(1366, 650))
	b.after(b.open(pageOf(t, "campaign", true), "#m2"),
		count(".fight > h2", 2), count(".fight .chart", 2), count(".outcome", 2),
		shows(".outcome", "Victory for heroes"), shows("#chance", "%"))
	b.after(chromedp.MouseClickXY(b.pointAt("#chart .plot", "0.99")), at("m4"))
	b.after(chromedp.KeyEvent(kb.ArrowRight+kb.ArrowRight), shows("#caption", "Fight 2"), count(`#chart [data-fight="1"]`, 1))
	evaluate[bool](b, "history.back(), true")
	b.after(chromedp.Steps(), at("m2"))

	b.after(b.open(pageOf(t, "first-duel", true), ""), shows(".findings", "2 mistakes by P1"))
	b.after(click("#chart .pin.turning"), shows("#story", "The turning point"))
	b.after(click(`#chart .mistake[href="#m4"]`), at("m4"), shows("#story", "a mistake by P1"))
}

func TestOnAPhoneTheListOpensOverTheStage(t *testing.T) {
	b := newBrowser(t)
	b.do(chromedp.EmulateViewport(360, 640), b.open(pageOf(t, "boss-fight", false), ""))
	b.after(click("#show-guide"), shows("#guide", "Debt"), shows("#guide", "a blunder"), "!"+shows("#guide", "Keys"))
	evaluate[bool](b, "history.back(), true")
	b.after(chromedp.Steps(), `!byId("guide").offsetParent`)
	b.do(click("#show-moves"))
	b.after(click(`[data-id="m2"]`), at("m2"), `getComputedStyle(byId("moves")).visibility == "hidden"`)
}

func TestWithScriptsOffTheFightIsText(t *testing.T) {
	b := newBrowser(t)
	b.do(scriptsOff)
	b.after(b.open(pageOf(t, "boss-fight", false), ""),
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
