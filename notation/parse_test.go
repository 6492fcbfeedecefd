package notation

import (
	"flag"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

var readings = [][2]string{
	{"P1 HS d8 (4,8) vs P2 FS d8 (6)", "P1 HS d8 (4,8) vs P2 FS d8 (6)"},
	{" 12)\tP1\u00a0HS  D8(4 and 8) VS. P2 FS!? d8 [6] ", "P1 HS d8 (4,8) vs P2 FS!? d8 (6)"},
	{"Round 3:a b (4 8) versus c (1, 2) v d", "a b (4,8) vs c (1,2) vs d"},
	{"Guy kick @A 3 @ “Big Ed” 3;goon x X4;", `Guy kick @A 3 @"Big Ed" 3; goon x x4`},
	{"hero O’Neil smooth = −1 power=2d8+1 faces=1,1,2", "hero O'Neil smooth=-1 power=2d8+1 faces=1,1,2"},
	{`fighter "a \"b\" \\ # c" "2d6" "vs" 悟空 ｄ８`, `fighter "a \"b\" \\ # c" "2d6" "vs" 悟空 d8`},
	{"Round 1: d8 Throw vs d8 Block- weak . (7) vs (8 and 2) – thrown", "d8 Throw (7) vs d8 Block (8,2) # weak - thrown"},
	{"f k=a, b, c,d e k=a, b,  c, n=1, m=2", "f k=a,b,c,d e k=a,b,c, n=1, m=2"},
	{"f k=a, b, c", "f k=a,b, c"},
	{"a b #  # (1) vs [x] ", "a b # # (1) vs [x]"},
}

func TestReadings(t *testing.T) {
	for _, c := range readings {
		line, err := Parse(c[0])
		got := Print(line.Clauses...)
		if line.HasComment {
			got += " # " + line.Comment
		}
		if err != nil || got != c[1] {
			t.Errorf("%s\ngot  %s (%v)\nwant %s", c[0], got, err, c[1])
		}
	}
}

var faults = [][2]string{
	{"P1 HS d8 (4,", "1:13: the line ends here, want the number on a die"},
	{"P1 HS d8 (4 vs", `1:13: got 'v', want ")" after the faces`},
	{"P1 HS vs", "1:9: the line ends here, want a move"},
	{"vs P2", `1:1: want a move before "vs"`},
	{"悟空 HS!!! d8", "1:6: want at most one mark"},
	{`fighter "Ed`, "1:9: this quote is never closed"},
	{"a 1001d6 b", "1:3: 1001d6 is past the limit of 1000 dice"},
	{"a d99999999999999999999", "past the limit"},
	{"a 0d6", "1:3: 0d6 is no roll"},
	{"a (" + strings.Repeat("1,", 1000) + "1)", "more faces than the limit"},
	{"[Event x]", "1:8: got 'x', want the tag's value in double quotes"},
	{`[Event "a"b"]`, `a quote inside it is written \"`},
	{"( P1 HS", "on a line of its own"},
	{strings.Repeat("a", MaxLineBytes+1), "limit of 64 KiB"},
}

func TestFaults(t *testing.T) {
	for _, c := range faults {
		if _, err := Parse(c[0]); err == nil || !strings.Contains(Locate(err, "f", 1, c[0]).Error(), c[1]) {
			t.Errorf("%.40s gives %v, want %s", c[0], err, c[1])
		}
	}
}

func TestTheCaretStandsUnderTheFault(t *testing.T) {
	got := Locate(Errorf(Invalid, len("悟空\t"), "no"), "f", 2, "悟空\tx\x1b[2J").Error()
	if want := "f:2:4: no\n  悟空 x\uFFFD[2J\n       ^"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestFind(t *testing.T) {
	names := []string{"Guy", "Guy2", "Cutter1", "Puncher1", "Puncher2", "Straße"}
	for typed, want := range map[string]string{
		"guy": "Guy", "CUT": "Cutter1", "STRASSE": "Straße", "punch": `"punch" could be Puncher1 or Puncher2`, "Cuter1": `there is no fighter "Cuter1"; did you mean Cutter1?`,
	} {
		if i, err := Find(Name(typed), "fighter", names); err == nil && names[i] != want || err != nil && err.Error() != want {
			t.Errorf("%s gives %d, %v; want %s", typed, i, err, want)
		}
	}
}

func TestSourceReadsAnySaving(t *testing.T) {
	for _, saved := range []string{"é\n\nb\n", "é\r\n\r\nb", "é\r\rb\r", "\uFEFFé\n\r\nb", "\xFF\xFE\xE9\x00\n\x00\n\x00b\x00", "\xFE\xFF\x00\xE9\x00\r\x00\r\x00b"} {
		var lines []string
		source := NewSource("f", iotest.OneByteReader(strings.NewReader(saved)))
		for line, err := source.Next(); err != io.EOF; line, err = source.Next() {
			lines = append(lines, line)
		}
		if !reflect.DeepEqual(lines, []string{"é", "", "b"}) {
			t.Errorf("%q reads as %q", saved, lines)
		}
	}
}

func oneLine() *rapid.Generator[string] {
	tricky := rapid.StringOf(rapid.RuneFrom([]rune(`ad6x1-'"\ #;=@()[]!v.“”’–é悟`)))
	return rapid.OneOf(tricky, rapid.String()).Filter(func(text string) bool { return !strings.ContainsAny(text, "\r\n") })
}

func TestWhatIsPrintedReadsBack(t *testing.T) {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "2000")
	rapid.Check(t, func(t *rapid.T) {
		text := oneLine()
		dice := Roll(2, rapid.IntRange(1, MaxSides).Draw(t, "sides"))
		dice.Faces = rapid.SliceOfN(rapid.IntRange(1, 99), 1, 3).Draw(t, "faces")
		clause := Act(text.Draw(t, "actor"), text.Draw(t, "verb"), At(text.Draw(t, "target")), dice, Set(text.Draw(t, "key"), text.Draw(t, "value")), Name(text.Draw(t, "last")))
		clause.Glyph, clause.Joined = rapid.SampledFrom([]string{"", "!", "?!"}).Draw(t, "glyph"), rapid.Bool().Draw(t, "joined")
		line, err := Parse(Print(clause, clause))
		if err != nil || len(line.Clauses) != 2 || len(line.Clauses[1].Args) != len(clause.Args) {
			t.Fatalf("%s gives %+v, %v", Print(clause, clause), line, err)
		}
		for i, got := range line.Clauses[1].Args {
			if want := clause.Args[i]; got.Kind != want.Kind || got.Value != want.Value || got.Kind != Dice && got.Text != want.Text || !reflect.DeepEqual(got.Faces, want.Faces) {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
		tag := Tag{"Event", text.Draw(t, "tag")}
		if line, err := Parse(tag.String()); err != nil || line.Tag != tag {
			t.Fatalf("%s gives %+v, %v", tag, line.Tag, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, c := range append(readings, faults[:8]...) {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, saved string) {
		text, _ := NewSource("f", strings.NewReader(saved)).Next()
		line, err := Parse(text)
		if err != nil {
			if Locate(err, "f", 1, text).Error() == "" {
				t.Error("an error has no words")
			}
			return
		}
		printed := Print(line.Clauses...)
		if again, err := Parse("1. " + printed); len(line.Clauses) > 0 && len(printed) < MaxLineBytes/2 && (err != nil || Print(again.Clauses...) != printed) {
			t.Errorf("%q prints as %q, and that as %q (%v)", text, printed, Print(again.Clauses...), err)
		}
	})
}
