package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSolveNamesIdleAndDominantCards(t *testing.T) {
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
