package repl

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Ann's Fast Strike is the mistake.
const annErrs = "[P1 \"Zoë\"]\n[P2 \"Ann\"]\n\n1. P1 BL d8 (6) vs P2 FS d8 (6,5)\n"

func TestAMoveAtAMistakeIsASecondTry(t *testing.T) {
	for _, seats := range []string{"", "[NPC \"P1=optimal P2=random\"]\n[BestOf \"3\"]\n"} {
		for _, move := range []string{"hs", "Ann hs"} {
			path := filepath.Join(t.TempDir(), "a.bout")
			if err := os.WriteFile(path, []byte(seats+annErrs), 0o600); err != nil {
				t.Fatal(err)
			}
			var out strings.Builder
			s := sitting(t, path, &out, "goto start", "next mistake Ann", move)
			tried := s.Fight().Line()
			wantInOrder(t, tried.Text, "P1 BL", "P2 HS")
			if tried.Number != 1 || tried.Branch() == nil || tried.Next() != nil {
				t.Errorf("stands after %d. %s, want a variation of one move", tried.Number, tried.Text)
			}
			perform(t, s, "back mistake")
			s.Flush()
			wantInOrder(t, out.String(), "Ann played FS?", "Right: HS", "Ann played FS?")
		}
	}
}

func TestTrainingTakesThePlayersName(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	wantInOrder(t, trainOn(t, annErrs, "Zoë bl\nann bl\n"), "this choice is Ann's, not Zoë's", "Right: BL")
	const bothErr = "[P1 \"Zoë\"]\n\n1. P1 FS d8 (6) vs P2 FS d8 (1)\n"
	t.Setenv("BOUT_HOME", t.TempDir())
	wantInOrder(t, trainOn(t, bothErr, "Zoë bl\n"), "Right: BL", "fights have 2 mistakes in this position")
}
