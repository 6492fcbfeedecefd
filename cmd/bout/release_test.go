package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

var releaseBinary = flag.String("release", "", "freeze missing outputs with the released bout at this absolute path")

// frozenFolder holds the release's outputs within an archive.
const frozenFolder = "want/"

// TestRelease holds bout to what a release put out. testdata/release1/README.md describes the archives.
func TestRelease(t *testing.T) {
	paths, err := filepath.Glob("testdata/release*/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no archives: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if *releaseBinary != "" {
				freeze(t, archive, path)
			}
			folder := unpack(t, archive)
			for _, call := range parseCalls(t, archive) {
				got := call.run(t, "bout", folder)
				if call.output == "-" {
					continue
				}
				want := readText(t, filepath.Join(folder, frozenFolder, call.output))
				if err := compareOutput(t, call.output, want, got); err != nil {
					t.Errorf("%s: %s, of bout %s: %v", path, call.output, strings.Join(call.args, " "), err)
				}
			}
		})
	}
}

// freeze adds the release's outputs to an archive. It changes none that is there already.
func freeze(t *testing.T, archive *txtar.Archive, path string) {
	folder := unpack(t, archive)
	for _, call := range parseCalls(t, archive) {
		output := call.run(t, *releaseBinary, folder)
		name := frozenFolder + call.output
		frozen := slices.ContainsFunc(archive.Files, func(f txtar.File) bool { return f.Name == name })
		if call.output != "-" && !frozen {
			archive.Files = append(archive.Files, txtar.File{Name: name, Data: []byte(output)})
		}
	}
	if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
		t.Fatal(err)
	}
}

func unpack(t *testing.T, archive *txtar.Archive) string {
	folder := t.TempDir()
	if err := txtar.Write(archive, folder); err != nil {
		t.Fatal(err)
	}
	return folder
}

func readText(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// A releaseCall is one line at the top of an archive: OUTPUT bout ARG... [<INPUT].
type releaseCall struct {
	output string // "-" if nothing is compared
	args   []string
	input  string // the file that is piped in, if any
}

func parseCalls(t *testing.T, archive *txtar.Archive) []releaseCall {
	reader := csv.NewReader(bytes.NewReader(archive.Comment))
	reader.Comma = ' '
	reader.Comment = '#'
	reader.FieldsPerRecord = -1
	lines, err := reader.ReadAll()
	if err != nil || len(lines) == 0 {
		t.Fatalf("found no calls: %v", err)
	}
	var calls []releaseCall
	for _, words := range lines {
		if len(words) < 3 || words[1] != "bout" {
			t.Fatalf("got %q, want OUTPUT bout ARG...", words)
		}
		call := releaseCall{output: words[0], args: words[2:]}
		last := len(call.args) - 1
		if input, ok := strings.CutPrefix(call.args[last], "<"); ok {
			call.input = input
			call.args = call.args[:last]
		}
		calls = append(calls, call)
	}
	return calls
}

// run returns the call's output: the file of that name if it is among the arguments, or else the standard output.
func (c releaseCall) run(t *testing.T, program, folder string) string {
	command := exec.Command(program, c.args...)
	command.Dir = folder
	command.Env = append(bout(folder).Env, "NO_COLOR=1")
	if c.input != "" {
		command.Stdin = strings.NewReader(readText(t, filepath.Join(folder, c.input)))
	}
	var stderr strings.Builder
	command.Stderr = &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &stderr)
	}
	if slices.Contains(c.args, c.output) {
		return readText(t, filepath.Join(folder, c.output))
	}
	return string(stdout)
}

// compareOutput allows the differences that the ending of the output's name stands for.
func compareOutput(t *testing.T, name, want, got string) error {
	switch filepath.Ext(name) {
	case ".bout":
		return compareRecords(t, want, got)
	case ".json":
		return compareJSON("", decodeJSON(t, want), decodeJSON(t, got))
	case ".shape":
		return compareShapes(decodeJSON(t, want), decodeJSON(t, got))
	case ".csv":
		return compareJSON("", decodeCSV(t, want), decodeCSV(t, got))
	}
	return compareLines(strings.Split(want, "\n"), strings.Split(got, "\n"))
}

// compareRecords checks that the release's record is written back whole, and that today's is the same.
func compareRecords(t *testing.T, want, got string) error {
	rewritten := canonical(t, want)
	// The release saved ";" before some blocks, where the canonical form has "vs".
	joiners := strings.NewReplacer("; ", " vs ")
	if err := compareLines(recordLines(joiners.Replace(want)), recordLines(joiners.Replace(rewritten))); err != nil {
		return fmt.Errorf("the release's record is not written back whole: %w", err)
	}
	return compareLines(recordLines(rewritten), recordLines(canonical(t, got)))
}

func canonical(t *testing.T, records string) string {
	folder := unpack(t, &txtar.Archive{Files: []txtar.File{{Name: "records.bout", Data: []byte(records)}}})
	return releaseCall{args: []string{"fmt", "records.bout"}}.run(t, "bout", folder)
}

// recordLines returns the lines of records without Date and RunBy tags, and with each record's tags sorted.
func recordLines(records string) []string {
	var lines, tags []string
	for line := range strings.SplitSeq(strings.TrimRight(records, "\n")+"\n", "\n") {
		switch {
		case strings.HasPrefix(line, "[Date "), strings.HasPrefix(line, "[RunBy "):
		case strings.HasPrefix(line, "["):
			tags = append(tags, line)
		default:
			slices.Sort(tags)
			lines = append(lines, tags...)
			lines = append(lines, line)
			tags = nil
		}
	}
	return lines
}

func compareLines(want, got []string) error {
	for i := range min(len(want), len(got)) {
		if got[i] != want[i] {
			return fmt.Errorf("the first line that differs:\n got %s\nwant %s", got[i], want[i])
		}
	}
	if len(got) != len(want) {
		return fmt.Errorf("got %d lines, want %d", len(got), len(want))
	}
	return nil
}

func decodeJSON(t *testing.T, text string) any {
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.200q", err, text)
	}
	return value
}

// decodeCSV returns rows in the form of decoded JSON. A key is a column's number and heading, so neither may change.
func decodeCSV(t *testing.T, text string) []any {
	table, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || len(table) == 0 {
		t.Fatalf("no table in %.200q: %v", text, err)
	}
	var rows []any
	for _, cells := range table[1:] {
		row := map[string]any{}
		for i, heading := range table[0] {
			row[fmt.Sprintf("%d.%s", i+1, heading)] = cells[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// freeText has the ends of the paths whose values may change: prose for people, and the day of a run.
var freeText = []string{".events.text", ".about", ".outcome", ".tags.Date"}

// catalogues has the paths of the lists that may gain entries.
var catalogues = []string{".examples", ".scenarios", ".scripts"}

// compareJSON checks that got has all that want has. A path is the keys that lead to a value.
func compareJSON(path string, want, got any) error {
	if reflect.TypeOf(got) != reflect.TypeOf(want) {
		return fmt.Errorf("%s: got %v, want %v", path, got, want)
	}
	switch want := want.(type) {
	case map[string]any:
		return compareObjects(path, want, got.(map[string]any))
	case []any:
		return compareLists(path, want, got.([]any))
	case float64:
		const rounding = 1e-9 // The last bits depend on the order of a sum.
		if math.Abs(got.(float64)-want) <= rounding {
			return nil
		}
	case string:
		if slices.ContainsFunc(freeText, func(end string) bool { return strings.HasSuffix(path, end) }) {
			return nil
		}
	}
	if got != want {
		return fmt.Errorf("%s: got %v, want %v", path, got, want)
	}
	return nil
}

func compareObjects(path string, want, got map[string]any) error {
	for _, key := range slices.Sorted(maps.Keys(want)) {
		value, ok := got[key]
		if !ok {
			return fmt.Errorf("%s.%s is missing", path, key)
		}
		if err := compareJSON(path+"."+key, want[key], value); err != nil {
			return err
		}
	}
	return nil
}

func compareLists(path string, want, got []any) error {
	if slices.Contains(catalogues, path) {
		for _, entry := range want {
			if !slices.ContainsFunc(got, func(other any) bool { return compareJSON(path, entry, other) == nil }) {
				return fmt.Errorf("%s lacks %v", path, entry)
			}
		}
		return nil
	}
	if len(got) != len(want) {
		return fmt.Errorf("%s: got %d entries, want %d", path, len(got), len(want))
	}
	for i := range want {
		if err := compareJSON(path, want[i], got[i]); err != nil {
			return fmt.Errorf("entry %d: %w", i+1, err)
		}
	}
	return nil
}

// compareShapes checks that got has each path of want, with a value of the same type.
func compareShapes(want, got any) error {
	gotPaths := typedPaths("", got)
	for _, path := range typedPaths("", want) {
		if !slices.Contains(gotPaths, path) {
			return fmt.Errorf("%s is missing", path)
		}
	}
	return nil
}

func typedPaths(path string, value any) []string {
	paths := []string{fmt.Sprintf("%s (%T)", path, value)}
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			paths = append(paths, typedPaths(path+"."+key, field)...)
		}
	case []any:
		for _, entry := range value {
			paths = append(paths, typedPaths(path+"[]", entry)...)
		}
	}
	return paths
}

func TestReleaseComparisons(t *testing.T) {
	const move = "\n1. P1 BL d8 vs P2 DG d8\n"
	const tags = "[Game \"duel\"]\n[Format \"1\"]\n[Result \"*\"]\n"
	for _, c := range []struct {
		name, want, got string
		kept            bool
	}{
		{"gained-key.json", `{"a":[{"b":1}]}`, `{"a":[{"b":1,"c":2}]}`, true},
		{"lost-key.json", `{"a":null}`, `{}`, false},
		{"other-number.json", `{"a":[0.5]}`, `{"a":[0.501]}`, false},
		{"longer-list.json", `{"a":[1]}`, `{"a":[1,2]}`, false},
		{"new-script.json", `{"scripts":["b"]}`, `{"scripts":["a","b"]}`, true},
		{"lost-script.json", `{"scripts":["b"]}`, `{"scripts":["a"]}`, false},
		{"narration.json", `{"events":[{"text":"a"}]}`, `{"events":[{"text":"b"}]}`, true},
		{"notation.json", `{"moves":[{"text":"a"}]}`, `{"moves":[{"text":"b"}]}`, false},
		{"other-number.shape", `{"a":[1]}`, `{"a":[2,3]}`, true},
		{"other-type.shape", `{"a":[1]}`, `{"a":["1"]}`, false},
		{"added-column.csv", "a\n1\n", "a,b\n1,2\n", true},
		{"moved-column.csv", "a\n1\n", "b,a\n2,1\n", false},
		{"dated.bout", tags + move, "[Date \"2001-02-03\"]\n" + tags + move, true},
		{"other-move.bout", tags + move, tags + strings.Replace(move, "DG", "BL", 1), false},
		{"longer.txt", "a\n", "a\n\n", false},
	} {
		err := compareOutput(t, c.name, c.want, c.got)
		if (err == nil) != c.kept {
			t.Errorf("%s: got the difference %v, want kept = %v", c.name, err, c.kept)
		}
	}
}
