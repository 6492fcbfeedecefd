package replays

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
)

func mustRead(t testing.TB, text string) *Record {
	t.Helper()
	record, err := NewReader("test.bout", strings.NewReader(text)).Pick(1)
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	return record
}

func mustWrite(t testing.TB, r *Record) string {
	t.Helper()
	text, err := r.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func finalJSON(r *Record) []byte {
	text, _ := json.Marshal(engine.Snapshot(r.Game, r.At(r.Root.End()).Position))
	return text
}

type positionJSON struct {
	Game     string
	Over     bool
	Winner   *string
	Fighters []map[string]json.RawMessage
}

// The cases are random legal fights, with final positions from a second model of the rules.
func TestRecordsEndInTheirPositions(t *testing.T) {
	paths, _ := filepath.Glob("testdata/cases/*.json")
	if len(paths) < 180 {
		t.Fatalf("found only %d cases", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, _ := os.ReadFile(strings.TrimSuffix(path, ".json") + Extension)
			wanted, _ := os.ReadFile(path)
			record := mustRead(t, string(text))
			comparePositions(t, finalJSON(record), wanted)

			canonical := mustWrite(t, record)
			again := mustRead(t, canonical)
			comparePositions(t, finalJSON(again), wanted)
			if got := mustWrite(t, again); got != canonical {
				t.Errorf("a second formatting gives\n%s\nwant\n%s", got, canonical)
			}
		})
	}
}

func comparePositions(t *testing.T, gotText, wantText []byte) {
	t.Helper()
	var got, want positionJSON
	if err := json.Unmarshal(gotText, &got); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(wantText, &want); err != nil {
		t.Fatal(err)
	}
	if got.Game != want.Game || got.Over != want.Over || !reflect.DeepEqual(got.Winner, want.Winner) || len(got.Fighters) != len(want.Fighters) {
		t.Fatalf("got %s\nwant %s", gotText, wantText)
	}
	for _, wanted := range want.Fighters {
		i := slices.IndexFunc(got.Fighters, func(f map[string]json.RawMessage) bool { return bytes.Equal(f["name"], wanted["name"]) })
		if i < 0 {
			t.Fatalf("no fighter %s", wanted["name"])
		}
		for key, value := range wanted {
			if normal(withoutEmptyAbilities(got.Fighters[i][key])) != normal(withoutEmptyAbilities(value)) {
				t.Errorf("%s has %s %s, want %s", wanted["name"], key, got.Fighters[i][key], value)
			}
		}
	}
}

// withoutEmptyAbilities drops the key that a move now has even when it is empty, and that stored positions lack.
func withoutEmptyAbilities(value json.RawMessage) json.RawMessage {
	return bytes.ReplaceAll(value, []byte(`,"abilities":[]`), nil)
}

// normal sorts a list of faces, whose order means nothing.
func normal(value json.RawMessage) string {
	var faces []int
	if len(value) > 0 && value[0] == '[' && json.Unmarshal(value, &faces) == nil {
		slices.Sort(faces)
		value, _ = json.Marshal(faces)
	}
	return string(value)
}
