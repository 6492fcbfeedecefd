package pagetest

import (
	_ "embed"
	"fmt"

	"github.com/chromedp/chromedp"
)

//go:embed aim.js
var aimScript string

// Tap waits for a button or a link whose text starts with a label, and clicks it where it is on the screen.
func (b Browser) Tap(label string) {
	b.t.Helper()
	control := fmt.Sprintf(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button:enabled, a")]
		.find((one) => one.offsetParent && one.textContent.startsWith(%q))`, label)
	b.retry("no control can be tapped that starts with "+label, func() (bool, error) { return b.tap(control) })
}

// TapOn is Tap for the first element that a selector finds.
func (b Browser) TapOn(selector string) {
	b.t.Helper()
	control := fmt.Sprintf("document.querySelector(%q)", selector)
	b.retry(selector+" cannot be tapped", func() (bool, error) { return b.tap(control) })
}

// tap clicks the control that a script gives, and reports whether the click landed on it.
func (b Browser) tap(control string) (bool, error) {
	aim := fmt.Sprintf("{ const aim = %s aim(() => %s) }", aimScript, control)
	centre, err := chromedp.Run(b.ctx, chromedp.Evaluate[[]float64](aim))
	if err != nil || len(centre) == 0 {
		return false, err
	}
	if err := chromedp.Do(b.ctx, chromedp.MouseClickXY(centre[0], centre[1])); err != nil {
		return false, err
	}
	// If this fails, the click has led to another page.
	hasMissed, _ := b.holds(`removeEventListener("click", window.tapGuard, { capture: true }), window.isTapOwed`)
	return !hasMissed, nil
}

// TapOnward makes one tap towards a move on a table's page, if the page asks for one. It attacks while it can,
// rolls high, and gives in when it is hurt.
func (b Browser) TapOnward() {
	b.t.Helper()
	_, err := b.tap(`(() => {
		const all = (selector) => [...document.querySelectorAll("#dock.my-turn:not(.settling) " + selector)];
		const isUnpressed = (control) => control.ariaPressed == "false";
		const go = all(".primary:enabled")[0];
		const favourite = all(".chips button").filter(isUnpressed).find((chip) => /^(Succumb|Fast Strike)/.test(chip.textContent));
		const highFace = all(".keypad button").filter(isUnpressed).findLast((key) => key.textContent > 3);
		return favourite ?? go ?? highFace ?? all(".slot button")[0] ?? all(".go button:enabled")[0] ?? all(".chips button")[0];
	})()`)
	if err != nil {
		b.t.Fatal(err)
	}
}

// AwaitQuestionAfter restarts a table, and waits until its page is asked anew. That drops whatever was picked before.
func (b Browser) AwaitQuestionAfter(restart func()) {
	b.t.Helper()
	before := Evaluate[string](b, "dock.question")
	restart()
	b.Await(fmt.Sprintf("dock.question && dock.question != %q", before))
}
