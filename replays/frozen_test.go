package replays

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The files in testdata/format1, format2 and format3 are never edited. A release saved each .bout file, and the .json file
// beside it has a line for each record, with the final position as that release printed it.
func TestFrozenRecordsOpenWhole(t *testing.T) {
	paths, _ := filepath.Glob("testdata/format*/*" + Extension)
	if len(paths) < 81 {
		t.Fatalf("found only %d files", len(paths))
	}
	for _, path := range paths {
		t.Run(strings.TrimPrefix(filepath.ToSlash(path), "testdata/"), func(t *testing.T) {
			saved := contents(path)
			written := readAll(t, saved)
			if got, want := strings.Join(written, "\n"), asWrittenToday(saved); got != want {
				t.Errorf("it is written back as\n%s\nwant\n%s", got, want)
			}
			text, err := os.ReadFile(strings.TrimSuffix(path, Extension) + ".json")
			if err != nil {
				t.Fatal(err)
			}
			positions := strings.Split(strings.TrimSpace(string(text)), "\n")
			if len(written) != len(positions) {
				t.Fatalf("got %d records, want %d", len(written), len(positions))
			}
			reader := NewReader(path, strings.NewReader(saved))
			for i, position := range positions {
				record, err := reader.Read()
				if err != nil {
					t.Fatal(err)
				}
				comparePositions(t, finalJSON(record), []byte(position))
				comparePositions(t, finalJSON(mustRead(t, written[i])), []byte(position))
			}
		})
	}
}

// blockAfterSemicolon matches a strike and its first block. The prompt of Format 1 saved some with ";" between them,
// where the canonical form has "vs".
var blockAfterSemicolon = regexp.MustCompile(`(?m)^(\d+\. \w+ strike [^;\n]*?\)); (\w+ block )`)

// asWrittenToday returns the text of a frozen file in the canonical form.
func asWrittenToday(saved string) string {
	var lines []string
	for line := range strings.SplitSeq(strings.TrimRight(saved, "\n"), "\n") { // "sim --save" ends with a blank line.
		if line == `[Format "1"]` || line == `[Format "2"]` {
			line = `[Format "` + currentFormat + `"]`
		}
		if !strings.Contains(line, " vs ") {
			line = blockAfterSemicolon.ReplaceAllString(line, "$1 vs $2")
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n") + "\n"
}
