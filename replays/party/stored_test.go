package party

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
)

// holds reports whether decoded JSON has all that want has. It may have gained keys.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, _ := got.(map[string]any)
		for key := range want {
			if !holds(got[key], want[key]) {
				return false
			}
		}
		return true
	case []any:
		got, _ := got.([]any)
		return slices.EqualFunc(got, want, holds)
	}
	return reflect.DeepEqual(got, want)
}

// The parties in testdata were saved by the release d93f349, and each NAME.json is what it read in them.
// They are never edited.
func TestStoredPartiesOpenWhole(t *testing.T) {
	t.Setenv("BOUT_HOME", "testdata")
	for name, scenario := range map[string]string{"crew": "showdown", "crew.1": "showdown", "gang": "street"} {
		p, err := Open(name)
		if err != nil {
			t.Fatal(err)
		}
		var got, want struct{ Fighters []any }
		now, err := json.Marshal(engine.Snapshot(p.Record.Game, p.Record.Final()))
		if err != nil {
			t.Fatal(err)
		}
		then, err := os.ReadFile(filepath.Join("testdata", name+".json"))
		if err != nil || json.Unmarshal(then, &want) != nil || json.Unmarshal(now, &got) != nil {
			t.Fatalf("%s cannot be compared: %v", name, err)
		}
		if len(want.Fighters) == 0 || !holds(got.Fighters, want.Fighters) {
			t.Errorf("%s opens as\n%s\nwant\n%s", name, now, then)
		}
		foes, err := replays.Example(scenario)
		if err != nil {
			t.Fatal(err)
		}
		entered, _ := entered(t, p, foes.Record).Bytes()
		stored, _ := os.ReadFile(p.Path)
		_, statements, _ := strings.Cut(string(stored), "\n\n")
		for line := range strings.Lines(statements) {
			if !strings.Contains(string(entered), line) {
				t.Errorf("%s enters %s without %q", name, scenario, line)
			}
		}
	}
}

func TestSavesAtOnceKeepEveryPartyAndNeverLeaveNone(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	numbered := func(n int) *Party {
		return &Party{Name: "crew", Record: read(t, fmt.Sprintf("[Game \"shonen\"]\nfighter Aki%d Jab=atk2", n))}
	}
	if _, err := numbered(0).Save(); err != nil {
		t.Fatal(err)
	}
	const saves = 4
	var group sync.WaitGroup
	for n := range saves {
		p := numbered(n + 1)
		group.Go(func() {
			_, err := p.Save()
			if err == nil {
				_, err = Open("crew")
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	names, _ := Names()
	kept := map[string]bool{}
	for _, name := range names {
		p, err := Open(name)
		if err != nil {
			t.Fatal(err)
		}
		kept[p.Fighters()[0]] = true
	}
	if len(kept) != saves+1 {
		t.Errorf("%v hold only %v", names, kept)
	}
}
