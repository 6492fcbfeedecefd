package table_test

import (
	"go/build"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

func open(t *testing.T, scenario string, seed uint64, folder string) *table.Table {
	found, err := replays.ResolveBundled(scenario)
	if err != nil {
		t.Fatal(err)
	}
	return table.New(found.Record, table.Options{Luck: table.Seeded(seed), Home: store.Home{Folder: folder}})
}

func line(text string) table.Line {
	parsed, _ := notation.Parse(text)
	return table.Line{Line: parsed}
}

// playOut has each side in turn send one of its options, and returns the moves of the table's file.
func playOut(t *testing.T, tb *table.Table) string {
	const mostRequests = 40
	for i := range mostRequests {
		asks := tb.Snapshot(table.Client{Watches: true}).Asks
		first := slices.IndexFunc(asks, func(ask table.Ask) bool { return !ask.ForMaster })
		if first < 0 {
			break
		}
		who := table.Client{Side: asks[first].Name, Ask: asks[first].ID}
		options := tb.SeenBy(who).Options(asks[first].Seat)
		if _, err := tb.Do(t.Context(), who, line(options[i*7%len(options)]), ""); err != nil {
			t.Error(err)
		}
	}
	text, err := os.ReadFile(tb.Path())
	if err != nil {
		t.Error(err)
	}
	return string(text[strings.Index(string(text), "\n1. ")+1:])
}

func TestManyTablesLiveInOneProcess(t *testing.T) {
	scenarios := []string{"duel", "dojo", "showdown", "kingpin", "waves", "hive"}
	folder := t.TempDir()
	alone := make([]string, len(scenarios))
	for i, scenario := range scenarios {
		alone[i] = playOut(t, open(t, scenario, uint64(i), folder))
	}
	var tables sync.WaitGroup
	for n := range 3 * len(scenarios) {
		i := n % len(scenarios)
		tb := open(t, scenarios[i], uint64(i), folder)
		tables.Go(func() {
			if got := playOut(t, tb); got != alone[i] {
				t.Errorf("among others, %s goes\n%s\nand alone\n%s", scenarios[i], got, alone[i])
			}
		})
	}
	tables.Wait()
	if files, _ := filepath.Glob(filepath.Join(folder, "*.bout")); len(files) != 4*len(scenarios) {
		t.Errorf("got %d files, want one for each table", len(files))
	}
}

func TestAnAttendedMoveIsSavedBeforeDoReturns(t *testing.T) {
	for mode, isSaved := range map[table.Mode]bool{table.Program: true, table.Keyboard: true, table.Pipe: false} {
		tb := open(t, "duel", 1, t.TempDir())
		if _, err := tb.Do(t.Context(), table.Client{Mode: mode}, line("bl vs bl"), ""); err != nil {
			t.Fatal(err)
		}
		if tb.Unsaved() == isSaved {
			t.Errorf("in mode %d, Unsaved is %t", mode, tb.Unsaved())
		}
		if news := tb.Save(); news.NewPath == "" || news.NewPath != tb.Path() || tb.Save().NewPath != "" {
			t.Errorf("in mode %d, the file is announced as %q, and not once", mode, news.NewPath)
		}
	}
}

func TestAPanicChangesNothing(t *testing.T) {
	tb := open(t, "duel", 1, t.TempDir())
	tb.Do(t.Context(), table.Client{}, line("bl vs bl"), "")
	before, _ := os.ReadFile(tb.Path())
	func() {
		defer func() { recover() }()
		tb.Do(t.Context(), table.Client{}, table.Edit(func(e *edit.Editor) error {
			e.Cut(e.Place().Line)
			e.Commit("a cut")
			panic("planted")
		}), "")
	}()
	tb.Do(t.Context(), table.Client{}, line("dg vs dg"), "")
	if after, _ := os.ReadFile(tb.Path()); !strings.HasPrefix(string(after), string(before)) {
		t.Errorf("got\n%s\nafter\n%s", after, before)
	}
}

func TestAMatchOfScriptsPlaysItselfOut(t *testing.T) {
	tb := open(t, "duel", 1, t.TempDir())
	script, _ := scripts.Find("random")
	for _, name := range []string{"P1", "P2"} {
		tb.Prepare(table.Seat{Role: scripts.Role{Name: name, Script: script}})
	}
	tb.Do(t.Context(), table.Client{}, table.SetMatch(5), "")
	tb.Do(t.Context(), table.Client{}, table.PlayOn{}, "")
	winner, isWon := tb.SeenBy(table.Client{}).Standing().Winner()
	if !isWon || winner.Wins != engine.BestOf(5).Needed() {
		t.Errorf("got %s", winner.Alias)
	}
}

func TestATableHasNoScreenEnvironmentOrSignals(t *testing.T) {
	p, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, imported := range p.Imports {
		if slices.Contains([]string{"os", "signal", "io", "screen", "report", "console", "command"}, filepath.Base(imported)) {
			t.Errorf("the table imports %s", imported)
		}
	}
}
