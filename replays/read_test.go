package replays

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/notation"
)

const study = `[Game "duel"]
[Format "3"]
[Event "Café \"ladder\""]
[P1 "Mina"]
[Venue "home"]
[Result "*"]

# Before the first move: [Game "brawl"] ( P1 HS
#
1. P1 TH d8 (7) vs P2 BL d8 (8,2)
2. P1 HS?! d8 (3,8) vs P2 FS! d6 (5)  # One.
# Two.
(
  # Before a variation.
  2. P1 BL d8 (6) vs P2 FS d6 (5,4)
  3. P1 DG d10 vs P2 DG d4
  (
    3. P1 BL?? d10 vs P2 DG d4  # Nested.
  )
)
(
  2. P1 DG d8 vs P2 DG d6
)
3. P1 DG d8 vs P2 BL d8
`

func TestEverySavingReadsLikeTheCleanFile(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(study)
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(study) }
	for name, text := range map[string]string{
		"clean": study, "UTF-16": utf16, "BOM": "\uFEFF" + study, "CRLF": swap("\n", "\r\n"), "CR": swap("\n", "\r"),
		"no last newline": strings.TrimSpace(study), "fenced": "```bout\n" + study + "```\n", "spaced": swap("\n", " \t\n\n", " vs ", "\u00a0 vs\t"),
		"case": swap("P1 TH d8", "p1 th D8", "[Event", "[EVENT", `Game "duel"`, `game "Duel"`), "curly": swap(`"Mina"`, "“Mina”"),
		"numbers": swap("1. ", "Round 1: ", "2. ", "7) ", "3. ", ""), "words": swap(" vs P2 BL", " versus P2 king", "(8,2)", "[8 and 2]", "P1 TH", "mina Throw"),
		"Format 1": swap(`[Format "3"]`, `[Format "1"]`), "no Game": swap("[Game \"duel\"]\n[Format \"3\"]\n", ""),
	} {
		if got := mustWrite(t, mustRead(t, text)); got != study {
			t.Errorf("%s gives\n%s", name, got)
		}
	}
}

func TestTitles(t *testing.T) {
	for _, text := range []string{"On Monday, <ann@example.org> wrote:\nRound 1: DG vs BL\n", "Player 1 vs Player 2\nRound 1: d8 Dodge vs d8 Block\n", "Our game: part 2 (2024)!\n\n[Game \"duel\"]\nDG vs BL\n"} {
		if r := mustRead(t, text); len(r.Root.Comments) != 1 || !strings.HasPrefix(text, r.Root.Comments[0]+"\n") || r.Root.End().Number != 1 {
			t.Errorf("%q gives\n%s", text, mustWrite(t, r))
		}
	}
}

func TestNothingIsMisread(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(study, "BL d8 (6)", "BL d10 (6)", 1): "test.bout:15:12: P1 holds a d8, not a d10",
		strings.Replace(study, `"*"`, `"Mina"`, 1):           `test.bout:6:10: the Result tag says "Mina", but the moves give "*"`,
		strings.Replace(study, `"3"`, `"4"`, 1):              `test.bout:2:10: got Format "4"`,
		strings.Replace(study, `"duel"`, `"dual"`, 1):        "test.bout:1:8: there is no game \"dual\"; did you mean duel?",
		study[:strings.Index(study, "(8,2)")+3]:              "test.bout:10:32: the line ends here",
		study[:strings.Index(study, " (8,2)")]:               "test.bout:10:28: the faces of P2's Block",
		study[:strings.Index(study, "  3. P1 DG")]:           "test.bout:13:1: this variation is never closed",
		"[Rules \"start=d6 knokdown=3\"]":                    "test.bout:1:18: there is no duel house rule \"knokdown\"; did you mean knockdown?",
		"[P1 \"a\"]\n[P1 \"b\"]":                             "test.bout:2:6: the P1 tag is given twice",
		"(\nDG vs BL\n)":                                     "test.bout:1:1: a variation replaces the line before it",
		"DG vs BL\n(\n)":                                     "test.bout:3:1: this variation holds no move",
		"DG vs BL\n)":                                        `test.bout:2:1: this ")" closes no variation`,
		"A title\nDG vs BL":                                  "test.bout:1:3: there is no card",
		"DG vs BL\nA title\nRound 1: DG vs BL":               "test.bout:2:3:",
		"P1 HX d8 vs P2 FS d8\nRound 1: DG vs BL":            "test.bout:1:4: there is no card",
		"goon puncher\n[Game \"brawl\"]":                     "test.bout:1:1: this statement stands above the tags",
		"DG vs BL\n" + strings.Repeat("(\nDG vs BL\n", 101):  "test.bout:202:1: variations are nested deeper than the limit of 100",
		strings.Repeat("#\n", 200_001):                       "test.bout:200001:1: the record is longer than the limit of 200000 lines",
		"DG vs BL\n#" + strings.Repeat("x", 1<<20):           "test.bout:2:1: this line is longer than the limit of 64 KiB",
		" \n": "test.bout: there is no record in it",
	} {
		if _, err := NewReader("test.bout", strings.NewReader(text)).Pick(1); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %.200v\nwant %s", err, want)
		}
	}
}

func TestEachBadRecordOfManyIsReported(t *testing.T) {
	bad := strings.Replace(study, "(7)", "(9)", 1)
	reader := NewReader("many", strings.NewReader(bad+strings.Repeat(study, 498)+bad+"[Game \"shonen\"]\n[Game \"brawl\"]\n"))
	var places []string
	records := 0
	for err := reader.Check(); err != io.EOF; err = reader.Check() {
		if records++; err != nil {
			places = append(places, strings.Fields(err.Error())[0])
		}
	}
	if records != 502 || strings.Join(places, " ") != "many:10:10: many:11986:10:" {
		t.Errorf("got %d records, with errors at %v", records, places)
	}
}

func TestExamplesAreCanonical(t *testing.T) {
	for _, name := range Examples() {
		text, _ := examples.ReadFile("examples/" + name + Extension)
		if got := mustWrite(t, mustRead(t, string(text))); got != string(text) {
			t.Errorf("%s formats as\n%s", name, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	slow.Test(f)
	paths, _ := filepath.Glob("testdata/cases/*0.bout")
	bundled, _ := filepath.Glob("examples/*.bout")
	frozen, _ := filepath.Glob("testdata/format1/*.bout")
	for _, path := range append(append(paths, bundled...), frozen...) {
		text, _ := os.ReadFile(path)
		f.Add(text)
	}
	f.Add([]byte(study))
	f.Fuzz(func(t *testing.T, text []byte) {
		record, err := NewReader("f", bytes.NewReader(text)).Pick(1)
		if checked := NewReader("f", bytes.NewReader(text)).Check(); (err == nil) != (checked == nil) {
			t.Fatalf("reading gives %v, and checking %v", err, checked)
		}
		if err != nil || len(text) > notation.MaxLineBytes/4 {
			return
		}
		written := mustWrite(t, record)
		again := mustRead(t, written)
		if mustWrite(t, again) != written || !bytes.Equal(finalJSON(again), finalJSON(record)) {
			t.Fatalf("it is written as\n%s\nand then as\n%s", written, mustWrite(t, again))
		}
		record.Walk(func(v Visit) {
			v.After.View()
			for seat := range v.After.Seats() {
				v.After.Situation(seat)
				for _, a := range v.After.Legal(seat, nil) {
					v.After.Describe(a)
				}
			}
		})
	})
}
