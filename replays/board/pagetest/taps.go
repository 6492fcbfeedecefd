package pagetest

import (
	"fmt"

	"github.com/chromedp/chromedp"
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
	b.After(chromedp.Steps(), control)
	for !b.tap(control) {
		b.After(chromedp.Steps(), control)
	}
}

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
		const wanted = (control) => /^(Succumb|Fast Strike)/.test(control.textContent) && control.ariaPressed == "false";
		return all(".chips button").find(wanted) ?? all(".keypad button").findLast((key) => key.ariaPressed == "false" && key.textContent > 3 && !all(".primary:enabled")[0]) ??
			all(".primary:enabled")[0] ?? all(".slot button")[0] ?? all(".go button:enabled")[0] ?? all(".chips button")[0];
	})()`)
}
