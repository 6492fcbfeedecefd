package export

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"github.com/bout/bout/replays"
)

const attack = "</script></title><img src=x onerror=alert(1)> **b** [l](javascript:x) `c` https://x.test &amp; \x1b[2J"

const hostile = `[Game "shonen"]
[Event "` + attack + `"]
# ` + attack + `
# 1. no list
# # no heading
fighter "=SUM(A1)` + attack + `" team="@x" "+Jab"=atk2
fighter B Hide=def1
"=SUM" "+Jab" (6,6)  # =cmd()
(
  # - no list
  B pass # ` + attack + `
)
B take`

func exported(t *testing.T, source, format string) string {
	t.Helper()
	opened, err := replays.Open(source, 1, strings.NewReader(hostile))
	var out bytes.Buffer
	if err == nil {
		err = Write(context.Background(), &out, opened.Record, format, Options{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestMarkdownKeepsTextAsText(t *testing.T) {
	var page bytes.Buffer
	goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe())).Convert([]byte(exported(t, "-", "md")), &page)
	ours := regexp.MustCompile(`</?(p|ul|li|code|blockquote)>|<strong>(\d\.|The fight is not over\.)</strong>|<em>(Instead:|Anime Fighting Game)</em>|^<h1>|</h1>\n`)
	if rest := ours.ReplaceAllString(page.String(), ""); strings.ContainsAny(rest, "<\x1b") || !strings.Contains(rest, "**b** [l](javascript:x) `c` https://x.test &amp;amp;") || !strings.Contains(rest, "- no list") {
		t.Errorf("got\n%s", &page)
	}
}

func TestCSVHasARowForEachActionAndNoFormulas(t *testing.T) {
	rows, err := csv.NewReader(strings.NewReader(exported(t, "-", "csv"))).ReadAll()
	if err != nil || len(rows) != 4 || rows[1][3] != "'+Jab" || rows[1][7] != "6 6" || rows[2][1] != "1" {
		t.Fatalf("got %q, %v", rows, err)
	}
	for _, row := range rows {
		for _, cell := range row {
			if strings.IndexAny(cell, "=+-@") == 0 || strings.Contains(cell, "\x1b") {
				t.Errorf("the cell %q is not plain text", cell)
			}
		}
	}
}

func TestJSONHoldsTheTree(t *testing.T) {
	type move struct {
		Number     *int
		Intro      []string
		Variations [][]move
	}
	var got struct {
		Tags  map[string]string
		Moves []move
	}
	err := json.Unmarshal([]byte(exported(t, "-", "json")), &got)
	if err != nil || got.Tags["Event"] != attack || got.Moves[0].Number != nil || got.Moves[2].Variations[0][0].Intro[0] != "- no list" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func browser(t *testing.T) context.Context {
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("BOUT_NEEDS_TOOLS") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("there is no chromium on the PATH, so the web page is not tested")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancelTimeout := context.WithTimeout(context.Background(), 4*time.Minute)
	ctx, cancelBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, cancelTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { cancelTab(); cancelBrowser(); cancelTimeout() })
	return ctx
}

func TestThePageInABrowser(t *testing.T) {
	ctx := browser(t)
	open := func(source, anchor string) chromedp.Action[chromedp.Void] {
		path := filepath.Join(t.TempDir(), "page.html")
		os.WriteFile(path, []byte(exported(t, source, "html")), 0o600)
		return chromedp.Navigate("file://" + path + anchor)
	}
	// after does something, and waits until a script is true of the page.
	after := func(action chromedp.Action[chromedp.Void], script string) {
		t.Helper()
		holds := false
		err := chromedp.Do(ctx, action)
		for deadline := time.Now().Add(20 * time.Second); err == nil && !holds && time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
			holds, err = chromedp.Run(ctx, chromedp.Evaluate[bool]("Boolean("+script+")"))
		}
		if !holds {
			t.Fatalf("not true of the page: %s (%v)", script, err)
		}
	}
	at := func(id, text string) string {
		return `document.querySelector("[aria-current]").dataset.id == "` + id + `" && byId("stage").textContent.includes("` + text + `")`
	}
	after(open("first-duel", "#m3"), at("m3", "Heavy Strike")+` && document.querySelector("#chart polyline") && byId("chance").textContent.includes("50%")`)
	after(chromedp.KeyEvent(kb.ArrowRight), at("m4", "P1 wastes it")+` && location.hash == "#m4"`)
	after(chromedp.KeyEvent(kb.ArrowDown), at("v5", "The solution blocks"))
	after(chromedp.KeyEvent(kb.ArrowLeft), at("m3", ""))
	after(chromedp.Click(chromedp.CSS(`.variation [data-id="v6"]`)), at("v6", "Victory for P1"))
	after(chromedp.KeyEvent(kb.Home), at("start", "0 rounds"))
	after(chromedp.Click(chromedp.CSS("#play")), at("m2", "Pause"))
	after(chromedp.Click(chromedp.CSS("#play")), `timer === null`)
	after(chromedp.KeyEvent(kb.End), at("m7", "Victory for P2")+` && byId("next").disabled`)

	const fits = ` && document.documentElement.scrollWidth <= 360 && performance.getEntriesByType("resource").length == 0`
	after(chromedp.Steps(chromedp.EmulateViewport(360, 700), open("one-on-one", "#m1")), at("m1", "endurance")+fits)
	after(open("example-of-play", ""), at("s5", "Puncher1-4")+` && document.querySelectorAll(".crowd svg").length == 8`+fits)
	after(open("-", "#m1"), at("m1", "<img src=x")+` && !document.querySelector("img") && document.title.startsWith("</script></title>")`+fits)
}
