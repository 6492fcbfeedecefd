package library

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// folderOf writes files, by their paths within a new folder.
func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// results returns the Result of each fight that counts, in order.
func results(t *testing.T, filter Filter, sources ...string) string {
	var all []string
	visit := func(item Item) error {
		for i, fight := range series.Of(item.Record).Fights {
			if item.Counts(i) {
				all = append(all, replays.Result(fight.Final))
			}
		}
		return nil
	}
	visitor := Visitor{Visit: visit, Skip: func(_ string, err error) { t.Error(err) }}
	if _, err := Played(t.Context(), sources, filter, visitor); err != nil {
		t.Fatal(err)
	}
	return strings.Join(all, " ")
}

const (
	annBob  = "[P1 \"Ann\"]\n[P2 \"Bob\"]\n"
	annCy   = "[P1 \"Ann\"]\n[P2 \"Cy\"]\n"
	monday  = "[Date \"2026-03-02\"]\n"
	tuesday = "[Date \"2026-03-03\"]\n"
	seed1   = "[Seed \"1\"]\n"
	seed2   = "[Seed \"2\"]\n"
	keyA    = "[ScriptSeed \"AAAA\"]\n"
	keyB    = "[ScriptSeed \"BBBB\"]\n"
	opening = "P1 FS d8 (6,5) vs P2 BL d8 (6)\n"
	other   = "P1 FS d8 (3) vs P2 FS d8 (3)\n"
	win     = opening + "P2 resign\n"
	loss    = opening + "P1 resign\n"
)

func TestEachFightCountsOnce(t *testing.T) {
	in, err := replays.OpenExample("first-duel")
	if err != nil {
		t.Fatal(err)
	}
	defer in.Close()
	text, err := io.ReadAll(in)
	if err != nil {
		t.Fatal(err)
	}
	example := strings.Replace(string(text), "[Result \"P2\"]", monday, 1)
	text, err = os.ReadFile("../examples/duel-1.bout")
	if err != nil {
		t.Fatal(err)
	}
	scenario := string(text)
	exampleOpening, _, _ := strings.Cut(example, "2. P1")
	type files = map[string]string
	for _, c := range []struct {
		name  string
		files files
		want  string
	}{
		{"two folders", files{"a/x.bout": win, "b/y.bout": win}, "P1"},
		{"twice in a file", files{"x.bout": annBob + win + annBob + win}, "P1"},
		{"annotated and reformatted", files{"x.bout": annBob + monday + win, "y.bout": "[Event \"Cup\"]\n" + annBob +
			"[Date \"2 March 2026\"]\n1. ann fs? (6,5)  vs bob block (6) # rash\n(\nBL vs BL\n)\nbob resign\n"}, "P1"},
		{"named later", files{"x.bout": win, "y.bout": annBob + monday + win}, "P1"},
		{"a draft", files{"a.bout": seed1 + opening, "b.bout": seed1 + win}, "P1"},
		{"a copy with a rematch", files{"a.bout": win, "b.bout": win + "fight\n" + loss}, "P1 P2"},
		{"a fork", files{"x.bout": seed1 + win, "x-copy.bout": seed1 + loss, "x-copy-2.bout": seed1 + loss}, "P2"},
		{"a longer fork that is not over", files{"x.bout": win, "x-copy.bout": opening + "BL vs BL\nBL vs BL\n"}, "P1"},
		{"forks with a rematch each",
			files{"x.bout": win + "fight\n" + loss, "x-copy.bout": win + "fight\n" + other + "gm end draw\n"},
			"P1 draw P2"},
		{"a corrected copy", files{"a.bout": keyA + annBob + win, "b.bout": keyA + annCy + other + "P2 resign\n"}, "P1"},
		{"a copied resignation", files{"a/x.bout": "P2 resign\n", "b/x.bout": "P2 resign\n"}, "P1"},
		{"a renamed resignation", files{"a.bout": keyA + "P2 resign\n", "b.bout": keyA + "P2 resign\n"}, "P1"},

		{"a rematch", files{"x.bout": win + "fight\n" + win}, "P1 P1"},
		{"another day", files{"a/x.bout": monday + win, "b/x.bout": tuesday + win, "c/x.bout": win}, "P1 P1"},
		{"other people", files{"a/x.bout": annBob + seed1 + win, "b/x.bout": annCy + seed1 + win}, "P1 P1"},
		{"other seeds", files{"a.bout": seed1 + win, "b.bout": seed2 + win}, "P1 P1"},
		{"other records", files{"a/x.bout": keyA + win, "b/x.bout": keyB + win}, "P1 P1"},
		{"other rules", files{"a.bout": "[Rules \"rounds=9\"]\n" + win, "b.bout": win}, "P1 P1"},
		{"one seed twice", files{"a/x.bout": seed1 + win, "b/x.bout": seed1 + loss}, "P1 P2"},
		{"simulated from one record", files{"x.bout": keyA + seed1 + win + keyA + seed2 + win}, "P1 P1"},
		{"two resignations", files{"a.bout": annBob + "P2 resign\n", "b.bout": annBob + "P2 resign\n"}, "P1 P1"},
		{"two resignations in a file", files{"x.bout": strings.Repeat(annBob+"P2 resign\n", 2)}, "P1 P1"},

		{"an example", files{"x.bout": example + "# my note\n"}, ""},
		{"an example under another title", files{"x.bout": strings.Replace(example, "A first", "My", 1)}, ""},
		{"an example with another end", files{"x.bout": exampleOpening + "P2 resign\n"}, ""},
		{"a scenario with rulings", files{"x.bout": scenario + "P2 resign\n"}, "P1"},
		{"a rematch after an example", files{"x.bout": example + "fight\n" + win}, "P1"},
		{"a driver's fight", files{"x.bout": "[RunBy \"test.lua\"]\n" + win}, ""},
		{"a Mac's file, and capitals", files{"._x.bout": "\x00\x05\x16\x07", "X.BOUT": win}, "P1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := results(t, Filter{}, folderOf(t, c.files)); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAFilterFindsTheCopyThatPassesIt(t *testing.T) {
	folder := folderOf(t, map[string]string{"a.bout": annBob + win, "b.bout": "[Event \"Cup\"]\n" + win})
	if got := results(t, Filter{Event: "cup"}, folder); got != "P1" {
		t.Errorf("got %q, want the one fight", got)
	}
}

func TestAFileIsFoundOnceThroughLinks(t *testing.T) {
	folder := folderOf(t, map[string]string{"club/x.bout": "P2 resign\n"})
	t.Chdir(folder)
	for link, target := range map[string]string{"link": "club", "club/y.bout": "x.bout"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip("there are no links here:", err)
		}
	}
	names, err := Files([]string{"club", "link", filepath.Join(folder, "club"), "link/y.bout"})
	if err != nil || len(names) != 1 {
		t.Errorf("got %q and the error %v, want one file", names, err)
	}
}
