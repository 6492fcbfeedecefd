package notation

import (
	"strings"
	"testing"
)

func reading(text string) string {
	line, err := Parse(text)
	switch {
	case err != nil:
		return Locate(err, "f", 1, text).Error()
	case line.Kind == TagLine:
		return line.Tag.String()
	case line.HasComment:
		return strings.TrimSpace(Print(line.Clauses...) + " # " + line.Comment)
	}
	return Print(line.Clauses...)
}

func TestMarkupRoundALineIsPassedOver(t *testing.T) {
	forms := []string{
		"> @", ">> @", "> > @", ">@", "- @", "* @", "+ @", "• @", "> - @", "  * **@**", "`@`", "**`@`**", "*@*",
		"[code]@[/code]", "[CODE=text] @", "[quote=\"Bo\"][b]@[/b][/quote]", "<pre>@</pre>", "```@```", "```bout @",
		"~~~@", "\u200E@", "\u200D@", "\u202A> \u2066@", "&gt; @",
	}
	for _, clean := range []string{
		"1. P1 HS?! d8 (4,8) vs P2 FS d8 (6)", "goon clubber x2", `[Event "*a* > b"]`, "# a *b* c", "Guy hit @A (3) # so",
		"Round 1: d8 Throw vs d8 Block - weak . (7) vs (8 and 2) - thrown", "take it",
	} {
		for _, form := range forms {
			text := strings.Replace(form, "@", clean, 1)
			if got, want := reading(text), reading(clean); got != want {
				t.Errorf("%q reads as %q, want %q", text, got, want)
			}
		}
	}
}

func TestMarkupWithinALine(t *testing.T) {
	for text, want := range map[string]string{
		"**Round 1:** DG vs BL":                   "DG vs BL",
		"- **Round 1**: `DG vs BL` - calm":        "DG vs BL # calm",
		"__Round 1:__ DG vs BL":                   "DG vs BL",
		"[b]2.[/b] DG vs BL":                      "DG vs BL",
		"`DG vs BL` # `x`":                        "DG vs BL # `x`",
		"DG vs BL```":                             "DG vs BL",
		"DG vs BL - calm[/code]":                  "DG vs BL # calm",
		"Thr\u00ADow vs BL - (7)\u200E vs (8)":    "Throw (7) vs BL (8)",
		"a d8 (1\u200E0)\u200F":                   "a d8 (10)",
		"hero \"a\u200Eb\" # c\u00ADd [/code]":    "hero \"a\u200Eb\" # c\u00ADd [/code]",
		"\x1b[1;31ma\x1b[0m b":                    "a b",
		"_a b_":                                   "_a b_",
		"```bout":                                 "",
		"``` Text":                                "",
		"[/code]":                                 "",
		"> ":                                      "",
		"```rest":                                 "rest",
		"```bout # a note":                        "# a note",
		"DG vs BL - -1 to hit":                    "DG vs BL # -1 to hit",
		"DG vs BL - calm # like (7) vs (8)":       "DG vs BL # calm # like (7) vs (8)",
		"DG vs BL - a d8 Throw is weak vs Blocks": "DG vs BL # a d8 Throw is weak vs Blocks",
	} {
		if got := reading(text); got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestNothingIsDroppedFromALine(t *testing.T) {
	for text, want := range map[string]string{
		"> **1.** a\u00ADb 0d6": "f:1:14: 0d6 is no roll",
		"> hit 2d6*2":           "f:1:10: got '*'",
		"~~DG vs BL~~":          "f:1:1: got '~'",
		"DG vs BL``` and then":  "f:1:9: got '`'",
		"TH vs BL - (7) vs (8) - hit Round 2: DG vs BL":  "f:1:29: this looks like another round",
		"DG vs BL - calm 2. DG vs BL":                    "f:1:17: this looks like another round",
		"DG vs BL - calm d8 Dodge vs d6 Block":           "f:1:17: this looks like another round",
		"DG vs BL - calm; DG vs BL":                      "f:1:16: this looks like another round",
		"TH vs BL - (7) vs (8 and":                       "f:1:12: faces after the dash come in a pair",
		"TH vs BL - (7) vs (8) - or rather (1) vs (2,3)": "f:1:35: this round has its faces already",
	} {
		if got := reading(text); !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
