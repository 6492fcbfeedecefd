package ladder

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/replays"
)

func TestEveryRungHasAnOpponentAndALesson(t *testing.T) {
	for _, name := range games.Names() {
		game, _ := games.Find(name)
		for _, rung := range Of(game) {
			if rung.Opponent == "" || rung.Lesson == "" || rung.Seat == "" {
				t.Errorf("%s lacks something: %+v", rung.Scenario, rung)
			}
		}
		if len(Of(game)) < 4 {
			t.Errorf("the ladder of %s has fewer than four rungs", name)
		}
	}
}

// played returns the text of a record of the duel's second rung.
func played(lines string) string {
	return "[Game \"duel\"]\n[Event \"" + Of(games.Default())[1].event + "\"]\n\n" + lines + "\n"
}

func TestAnyWinOfARecordCounts(t *testing.T) {
	for text, want := range map[string]int{
		played("P1 DG vs P2 DG"):              0,
		played("P1 resign"):                   0,
		played("P2 resign"):                   2,
		played("P1 resign\nfight\nP2 resign"): 2,
		played("P2 resign\nfight\nP1 resign"): 2,
		"[Game \"duel\"]\nP2 resign\n":        0,
	} {
		record, err := replays.NewReader("fight", strings.NewReader(text)).Pick(1)
		if err != nil {
			t.Fatal(err)
		}
		if got := Height(record); got != want {
			t.Errorf("got the height %d, want %d, of\n%s", got, want, text)
		}
	}
}

func TestTheSavedFightsOfOneGameGiveItsHeight(t *testing.T) {
	home := t.TempDir()
	t.Setenv("BOUT_HOME", home)
	for name, text := range map[string]string{"won": played("P2 resign"), "lost": played("P1 resign"), "damaged": "[Game"} {
		if err := os.WriteFile(filepath.Join(home, name+replays.Extension), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range games.Names() {
		game, _ := games.Find(name)
		want := 0
		if game == games.Default() {
			want = 2
		}
		if got := SavedHeight(t.Context(), game); got != want {
			t.Errorf("got the height %d in %s, want %d", got, name, want)
		}
	}
}
