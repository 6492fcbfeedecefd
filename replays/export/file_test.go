package export

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/replays"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func held(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

func TestARecordIsNeverReplaced(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	for name, text := range map[string]string{
		"typo.txt":     "[Game \"duel\"]\n1. P1 HX d8 (3) vs P2 BL d8 (4)\n",
		"N.BOUT":       "anything",
		"scenario.md":  "# A street\n\n[Game \"brawl\"]\ngoon clubber x2\n",
		"tagless.html": "dg vs bl",
		"wide":         "\xFF\xFE[\x00A\x00 \x00\"\x00x\x00\"\x00]\x00",
		"latin.csv":    "[Game \"duel\"]\n[P1 \"Zo\xEB\"]\n",
	} {
		path := filepath.Join(t.TempDir(), name)
		put(t, path, text)
		paths := []string{path}
		if link := filepath.Join(t.TempDir(), "link.md"); os.Symlink(path, link) == nil {
			paths = append(paths, link)
		}
		for _, target := range paths {
			if err := ToFile(target, true, writeNew); err == nil || held(path) != text {
				t.Errorf("%s, as %s, is replaced (%v)", name, filepath.Base(target), err)
			}
		}
	}
}

func TestOnlyAnUntouchedExportIsReplacedWithoutForce(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	for _, name := range []string{"first-duel", "campaign", "waves"} {
		opened, err := replays.Example(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, format := range Formats {
			path := filepath.Join(t.TempDir(), "out."+format)
			write := func(w io.Writer) error {
				return Write(context.Background(), w, opened.Record, format, Options{NoReview: true})
			}
			put(t, path, "")
			if err := ToFile(path, false, write); err != nil {
				t.Fatal(err)
			}
			export := held(path)
			if err := ToFile(path, false, writeNew); held(path) != "new" {
				t.Errorf("%s as %s is not replaced: %v", name, format, err)
			}
			for _, own := range []string{"Buy dice.\n", export + "My own note.\n"} {
				put(t, path, own)
				err := ToFile(path, false, write)
				if err == nil || !strings.Contains(err.Error(), "--force") || held(path) != own {
					t.Errorf("%s as %s replaces %.30q (%v)", name, format, own, err)
				}
				if err := ToFile(path, true, write); held(path) != export {
					t.Errorf("%s as %s does not replace %.30q by force: %v", name, format, own, err)
				}
			}
		}
	}
}

func TestAFailedExportChangesNothing(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	folder := t.TempDir()
	path := filepath.Join(folder, "out.md")
	put(t, path, "old")
	err := ToFile(path, true, func(w io.Writer) error { return errors.Join(writeNew(w), errors.New("stopped")) })
	if files, _ := os.ReadDir(folder); err == nil || held(path) != "old" || len(files) != 1 {
		t.Errorf("got %v, %q and the files %v", err, held(path), files)
	}
}
