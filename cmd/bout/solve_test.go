package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/internal/slow"
)

func TestSolveComparesDecksAndVariants(t *testing.T) {
	slow.Test(t)
	folder := t.TempDir()
	record := `[Game "duel"]
define card SP attack own=1 bonus=+2 uses=1
define deck boxer cards=FS,SP
define deck monk cards=FS,DG
deck P1 boxer
deck P2 monk
1. SP (8) vs FS (1)
`
	file := filepath.Join(folder, "pair.bout")
	if err := os.WriteFile(file, []byte(record), 0o600); err != nil {
		t.Fatal(err)
	}
	for flags, wanted := range map[string][]string{
		"":                           {"P2's best mix", "P1's cards in best play", "P2's cards in best play", "Match-ups"},
		"--json":                     {`"with":{"P1 SP used":1}`, `"other_cards"`, `{"deck":"monk","against":"boxer"`},
		"--vary SP.bonus=0..1":       {"SP.bonus=0", "Match-ups with SP.bonus=1"},
		"--vary P1.deck=boxer,monk":  {"P1.deck=monk     50.00"},
		"--vary knockdown=12 --json": {`{"variants":[{"label":"knockdown=12"`},
	} {
		out, err := bout(folder, append([]string{"solve", file}, strings.Fields(flags)...)...).CombinedOutput()
		for _, want := range wanted {
			if err != nil || !strings.Contains(string(out), want) {
				t.Errorf("solve %s (%v) lacks %q:\n%s", flags, err, want, out)
			}
		}
	}
}

func TestSolveNamesIdleAndDominantCards(t *testing.T) {
	slow.Test(t)
	folder := t.TempDir()
	records := `[Game "duel"]
define card XX attack weak=FS,BL own=2 other=-1
1. gm end P1
fight
2. gm end P1

[Game "duel"]
define card XX attack beats=FS,HS,TH,DG,BL own=5 other=-5 tie=win
define card DG needs=20
`
	file := filepath.Join(folder, "decks.bout")
	if err := os.WriteFile(file, []byte(records), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"Best play never uses XX.":         {file},
		"Best play nearly always uses XX.": {file, "--game", "2"},
		`"verdict":"never"}]`:              {file, "--at", "1", "--json"},
		"Best play uses every card":        {"sweep"},
	} {
		out, err := bout(folder, append([]string{"solve"}, args...)...).CombinedOutput()
		if err != nil || !strings.Contains(string(out), want) {
			t.Errorf("solve %v (%v) lacks %q:\n%s", args, err, want, out)
		}
	}
}
