package export

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/bout/bout/replays"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestNothingLikeARecordIsOverwritten(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String("[Event \"x\"]\r\n")
	for name, text := range map[string]string{
		"typo.txt":     "[Game \"duel\"]\n1. P1 HX d8 (3) vs P2 BL d8 (4)\n",
		"N.BOUT":       "anything",
		"scenario.md":  "# A street\n\n*Bring dice*\n[Game \"brawl\"]\n**Good luck**\n",
		"tagless.html": "dg vs blx",
		"set-up.json":  "goon clubber x2\n",
		"mail.csv":     "Hello\r> 1. DG vs BL\r",
		"wide":         wide,
		"long":         strings.Repeat("#", 1<<17) + "\nDG vs BL",
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		paths := []string{path}
		if link := filepath.Join(t.TempDir(), "link.md"); os.Symlink(path, link) == nil {
			paths = append(paths, link)
		}
		for _, target := range paths {
			err := ToFile(target, writeNew)
			if now, _ := os.ReadFile(path); err == nil || string(now) != text {
				t.Errorf("%s, as %s, is overwritten (%v)", name, filepath.Base(target), err)
			}
		}
	}
}

func TestAnOlderExportIsReplaced(t *testing.T) {
	olders := []string{"", "an old page\n"}
	for _, name := range replays.Examples() {
		opened, err := replays.Example(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, format := range Formats {
			var text strings.Builder
			if err := Write(context.Background(), &text, opened.Record, format, Options{NoReview: true}); err != nil {
				t.Fatal(err)
			}
			olders = append(olders, text.String())
		}
	}
	path := filepath.Join(t.TempDir(), "out.txt")
	for _, older := range olders {
		if err := os.WriteFile(path, []byte(older), 0o600); err != nil {
			t.Fatal(err)
		}
		err := ToFile(path, writeNew)
		if now, _ := os.ReadFile(path); string(now) != "new" {
			t.Errorf("%.60q is not replaced: %v", older, err)
		}
	}
}
