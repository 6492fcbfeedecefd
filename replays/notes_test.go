package replays

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/notation"
)

// sampleTexts returns records that between them have every kind of line.
func sampleTexts(t *testing.T) (texts []string) {
	frozen, _ := filepath.Glob("testdata/format2/*.bout")
	bundled, _ := filepath.Glob("examples/*.bout")
	for _, path := range append(frozen, bundled...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return append(texts, study)
}

// checkKept fails if a record is accepted with a line in place of another, and is then written with a sign missing.
func checkKept(t *testing.T, lines []string, i int, line, sign string) {
	t.Helper()
	changed := slices.Clone(lines)
	changed[i] = line
	text := strings.Join(changed, "\n")
	var written strings.Builder
	if Format(&written, "f", strings.NewReader(text)) != nil {
		return
	}
	if strings.Count(written.String(), sign) < strings.Count(text, sign) {
		t.Errorf("%q is accepted, and loses its %s", line, sign)
	}
}

func TestEveryMarkAndNoteThatIsAcceptedIsWrittenBack(t *testing.T) {
	slow.Test(t)
	for _, text := range sampleTexts(t) {
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			checkKept(t, lines, i, line+" # kept", "kept")
			parsed, err := notation.Parse(line)
			if err != nil {
				continue
			}
			for j, clause := range parsed.Clauses {
				if clause.Glyph == "" {
					marked := slices.Clone(parsed.Clauses)
					marked[j].Glyph = "!?"
					checkKept(t, lines, i, notation.Print(marked...), "!?")
				}
			}
		}
	}
}

func TestAMarkOnAnyClauseReadsBack(t *testing.T) {
	for _, text := range sampleTexts(t) {
		r := mustRead(t, text)
		for n := range r.Lines() {
			clauses := n.Clauses()
			for i := range clauses {
				r.Mark(&clauses[i], "?!")
			}
			n.Text = notation.Print(clauses...)
			if got := strings.Count(n.Text, "?!"); got != len(clauses) {
				t.Errorf("%s shows %d marks of %d", n.Text, got, len(clauses))
			}
		}
		marked := mustWrite(t, r)
		if again := mustWrite(t, mustRead(t, marked)); again != marked {
			t.Errorf("%s\nreads back as\n%s", marked, again)
		}
	}
}
