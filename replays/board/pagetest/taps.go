package pagetest

import (
	"fmt"

	"github.com/chromedp/chromedp"
	"github.com/bout/bout/internal/poll"
)

// centreOf is a script that scrolls to a control, and gives its centre. Without one it gives an empty list.
const centreOf = `((control) => {
	control?.scrollIntoView({ block: "nearest", inline: "nearest" });
	const box = control?.getBoundingClientRect();
	return box ? [box.left + box.width / 2, box.top + box.height / 2] : [];
})`

// Tap waits for a button or a link whose text starts with a label, and clicks it where it is on the screen.
func (b Browser) Tap(label string) {
	b.t.Helper()
	control := fmt.Sprintf(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button:enabled, a")]
		.find((one) => one.offsetParent && one.textContent.startsWith(%q))`, label)
	if !poll.Until(longestWait, func() bool { return b.tap(control) }) {
		b.t.Fatalf("the page has no control %q", label)
	}
}

// tap clicks the control that a script gives, and reports whether there was one.
func (b Browser) tap(control string) bool {
	b.t.Helper()
	centre := Evaluate[[]float64](b, centreOf+"("+control+")")
	if len(centre) > 0 {
		b.Do(chromedp.MouseClickXY(centre[0], centre[1]))
	}
	return len(centre) > 0
}

// TapOnward makes one tap towards a move on a table's page, if the page asks for one. It attacks while it can,
// rolls high, and gives in when it is hurt.
func (b Browser) TapOnward() {
	b.t.Helper()
	b.tap(`(() => {
		const all = (selector) => [...document.querySelectorAll("#dock.my-turn:not(.settling) " + selector)];
		const isUnpressed = (control) => control.ariaPressed == "false";
		const go = all(".primary:enabled")[0];
		const favourite = all(".chips button").filter(isUnpressed).find((chip) => /^(Succumb|Fast Strike)/.test(chip.textContent));
		const highFace = all(".keypad button").filter(isUnpressed).findLast((key) => key.textContent > 3);
		return favourite ?? go ?? highFace ?? all(".slot button")[0] ?? all(".go button:enabled")[0] ?? all(".chips button")[0];
	})()`)
}
