package export

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

type action = chromedp.Action[chromedp.Void]

// A browser is a tab of Chromium in which a test uses pages.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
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
	return browser{t, ctx}
}

// open shows a page, at an anchor such as "#m3".
func (b browser) open(page, anchor string) action {
	path := filepath.Join(b.t.TempDir(), "page.html")
	if err := os.WriteFile(path, []byte(page), 0o600); err != nil {
		b.t.Fatal(err)
	}
	return chromedp.Navigate("file://" + path + anchor)
}

func (b browser) do(actions ...action) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, chromedp.Steps(actions...)); err != nil {
		b.t.Fatal(err)
	}
}

func evaluate[T any](b browser, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	if err != nil {
		b.t.Fatalf("%s: %v", script, err)
	}
	return value
}

// after does something, and waits until each script is true of the page.
func (b browser) after(deed action, scripts ...string) {
	b.t.Helper()
	b.do(deed)
	deadline := time.Now().Add(20 * time.Second)
	for _, script := range scripts {
		for !evaluate[bool](b, "Boolean("+script+")") {
			if time.Now().After(deadline) {
				b.t.Fatalf("not true of the page: %s", script)
			}
			time.Sleep(10 * time.Millisecond)
		}
	}
}

// pointAt returns the place on the screen that is a share of the way across an element.
func (b browser) pointAt(selector string, share string) (x, y float64) {
	b.t.Helper()
	point := evaluate[[]float64](b, `{
		const box = document.querySelector('`+selector+`').getBoundingClientRect();
		[box.left + box.width * `+share+`, box.top + 3];
	}`)
	return point[0], point[1]
}

func click(selector string) action { return chromedp.Click(chromedp.CSS(selector)) }

func colourScheme(name string) action {
	return chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: name}}
		_, err := cdp.Call(ctx, t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		return err
	})
}

var scriptsOff = chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
	off := emulation.SetScriptExecutionDisabledParams{Value: true}
	_, err := cdp.Call(ctx, t, emulation.SetScriptExecutionDisabled, off)
	return err
})
