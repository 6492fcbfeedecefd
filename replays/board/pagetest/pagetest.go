// Package pagetest drives Chromium for the tests of pages.
package pagetest

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/bout/bout/internal/poll"
	"github.com/bout/bout/internal/slow"
)

// An Action is something done to a tab.
type Action = chromedp.Action[chromedp.Void]

// A Browser is a tab of Chromium in which a test uses pages.
type Browser struct {
	t   *testing.T
	ctx context.Context
}

// New starts Chromium. Without it the test is skipped, except in CI.
func New(t *testing.T) Browser {
	slow.Test(t)
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("BOUT_NEEDS_TOOLS") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("there is no chromium on the PATH, so the web page is not tested")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancelTimeout := context.WithTimeout(context.Background(), 6*time.Minute)
	ctx, cancelBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, cancelTab := chromedp.NewContext(ctx)
	t.Cleanup(func() {
		cancelTab()
		cancelBrowser()
		cancelTimeout()
	})
	return Browser{t, ctx}
}

// Open shows a page, at an anchor such as "#m3".
func (b Browser) Open(page, anchor string) Action {
	path := filepath.Join(b.t.TempDir(), "page.html")
	if err := os.WriteFile(path, []byte(page), 0o600); err != nil {
		b.t.Fatal(err)
	}
	// Navigate returns at once if the last page changes its own address meanwhile.
	hasLoaded := fmt.Sprintf(`decodeURI(location.pathname) == %q && document.readyState == "complete"`, path)
	awaitLoad := chromedp.Func(func(context.Context, *chromedp.Target) error {
		b.Await(hasLoaded)
		return nil
	})
	return chromedp.Steps(chromedp.Navigate("file://"+path+anchor), awaitLoad)
}

// Do does actions in turn.
func (b Browser) Do(actions ...Action) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, chromedp.Steps(actions...)); err != nil {
		b.t.Fatal(err)
	}
}

// Evaluate returns the value of a script. After a tap that leads to another page, Await that page first.
func Evaluate[T any](b Browser, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return value
}

// longestWait is how long a page may take to show something.
const longestWait = 20 * time.Second

// Await waits until each script is true of the page.
func (b Browser) Await(scripts ...string) {
	b.t.Helper()
	for _, script := range scripts {
		b.retry("not true of the page: "+script, func() (bool, error) { return b.holds(script) })
	}
}

// holds reports whether a script is true of the page now.
func (b Browser) holds(script string) (bool, error) {
	return chromedp.Run(b.ctx, chromedp.Evaluate[bool]("!!("+script+")"))
}

// retry makes an attempt until it succeeds. An error is no reason to stop: a script fails if the tab goes to
// another page while it runs, or if that page has not loaded what it names.
func (b Browser) retry(failure string, attempt func() (bool, error)) {
	b.t.Helper()
	var lastError error
	succeeds := func() (hasSucceeded bool) {
		hasSucceeded, lastError = attempt()
		return hasSucceeded
	}
	if poll.Until(longestWait, succeeds) {
		return
	}
	if lastError != nil {
		b.t.Fatalf("%s: %v", failure, lastError)
	}
	b.t.Fatal(failure)
}

// After does something, and waits until each script is true of the page.
func (b Browser) After(action Action, scripts ...string) {
	b.t.Helper()
	b.Do(action)
	b.Await(scripts...)
}

// PointAt returns the place on the screen that is a share of the way across an element.
func (b Browser) PointAt(selector string, share string) (x, y float64) {
	b.t.Helper()
	point := Evaluate[[]float64](b, `{
		const box = document.querySelector('`+selector+`').getBoundingClientRect();
		[box.left + box.width * `+share+`, box.top + 3];
	}`)
	return point[0], point[1]
}

// Click clicks an element. On a page that may redraw meanwhile, use TapOn.
func Click(selector string) Action { return chromedp.Click(chromedp.CSS(selector)) }

// ColourScheme is "light" or "dark".
func ColourScheme(name string) Action {
	return chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: name}}
		_, err := cdp.Call(ctx, t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		return err
	})
}

// ScriptsOff turns JavaScript off.
var ScriptsOff = chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
	off := emulation.SetScriptExecutionDisabledParams{Value: true}
	_, err := cdp.Call(ctx, t, emulation.SetScriptExecutionDisabled, off)
	return err
})

// Device returns a tab that shares nothing with the others, as on another phone.
func (b Browser) Device(t *testing.T, width, height int64) Browser {
	t.Helper()
	b.Do() // This starts the browser, if nothing has yet.
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(cancel)
	device := Browser{t, ctx}
	device.Do(chromedp.EmulateViewport(width, height))
	return device
}

// Shows is a script that is true if an element has some text.
func Shows(selector, text string) string {
	return fmt.Sprintf(`document.querySelector('%s')?.innerText.includes(%q)`, selector, text)
}

// Count is a script that is true if there are so many elements.
func Count(selector string, n int) string {
	return fmt.Sprintf(`document.querySelectorAll('%s').length == %d`, selector, n)
}

//go:embed contrast.js
var contrastScript string

// CheckContrast fails if any text is hard to read, in light or in dark.
func (b Browser) CheckContrast(what string) {
	b.t.Helper()
	const leastContrast = 4.5 // as WCAG 2 asks of text
	for _, scheme := range []string{"light", "dark"} {
		b.Do(ColourScheme(scheme))
		if lowest := Evaluate[float64](b, contrastScript); lowest < leastContrast {
			b.t.Errorf("%s, %s: some text has a contrast of %.1f", what, scheme, lowest)
		}
	}
}
