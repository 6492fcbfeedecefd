package export

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"regexp"
	"strings"
	"testing"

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

func TestAStoryCallsANamedGoonByName(t *testing.T) {
	const text = "[Game \"brawl\"]\nhero Jo dragon\ngoon clubber name=Bruno\ngoon puncher"
	opened, err := replays.Open("-", 1, strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	if got := sidesOf(opened.Final())[1]; got != "Bruno and a puncher" {
		t.Errorf("the goons are %q", got)
	}
}
