package series_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// Whole fights of the duel, each one line long.
const (
	firstWins  = "gm end P1\n"
	secondWins = "gm end P2\n"
	drawn      = "gm end draw\n"
	unplayed   = ""
)

const (
	annAndBob   = "[P1 \"Ann\"]\n[P2 \"Bob\"]\n"
	bestOfThree = annAndBob + "[BestOf \"3\"]\n"
)

func duel(t *testing.T, tags string, fights ...string) *replays.Record {
	t.Helper()
	text := "[Game \"duel\"]\n" + tags + strings.Join(fights, "fight\n")
	r, err := replays.NewReader("test", strings.NewReader(text)).Pick(1)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestScore(t *testing.T) {
	for _, test := range []struct {
		name    string
		tags    string
		fights  []string
		verdict string
		over    bool
		winner  string
	}{
		{"one fight", annAndBob, []string{secondWins}, "", true, "Bob"},
		{"a series", annAndBob, []string{firstWins, secondWins, firstWins},
			"The series goes to Ann: Ann 2-1 Bob.", true, "Ann"},
		{"a level series", annAndBob, []string{firstWins, drawn, secondWins},
			"The series is level: Ann 1-1 Bob, with 1 draw.", true, ""},
		{"a fight in progress", annAndBob, []string{secondWins, unplayed},
			"The series is led by Bob: Ann 0-1 Bob.", false, ""},
		{"a match in progress", bestOfThree, []string{firstWins},
			"The best of 3 is led by Ann: Ann 1-0 Bob.", false, ""},
		{"a match decided early", bestOfThree, []string{secondWins, secondWins},
			"The best of 3 goes to Bob: Ann 0-2 Bob.", true, "Bob"},
		{"a match played on after its end", bestOfThree, []string{firstWins, firstWins, secondWins, secondWins, secondWins},
			"The best of 3 goes to Ann: Ann 2-0 Bob, not counting 3 later fights.", true, "Ann"},
		{"a fight in progress after a match", bestOfThree, []string{firstWins, firstWins, unplayed},
			"The best of 3 goes to Ann: Ann 2-0 Bob, not counting 1 later fight.", true, "Ann"},
		{"a drawn match played on", annAndBob + "[BestOf \"1\"]\n", []string{drawn, drawn, drawn, firstWins},
			"The best of 1 is drawn: Ann 0-0 Bob, with 3 draws, not counting 1 later fight.", true, ""},
		{"a length that is no number", annAndBob + "[BestOf \"many\"]\n", []string{firstWins}, "", true, "Ann"},
		{"a script goes by its name", "[NPC \"P2=reader\"]\n", []string{secondWins, secondWins},
			"The series goes to reader: P1 0-2 reader.", true, "reader"},
		{"a script against itself", "[NPC \"P1=reader P2=reader\"]\n", []string{firstWins, firstWins},
			"The series goes to P1: P1 2-0 P2.", true, "P1"},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := series.Of(duel(t, test.tags, test.fights...))
			if len(s.Fights) != len(test.fights) {
				t.Errorf("got %d fights, want %d", len(s.Fights), len(test.fights))
			}
			if got := s.Verdict(); got != test.verdict {
				t.Errorf("got the verdict %q, want %q", got, test.verdict)
			}
			if s.Over() != test.over {
				t.Errorf("got over %t, want %t", s.Over(), test.over)
			}
			if got, _ := s.Winner(); got.Name != test.winner {
				t.Errorf("got the winner %q, want %q", got.Name, test.winner)
			}
		})
	}
}

func TestFightsHoldEveryLineOnce(t *testing.T) {
	r := duel(t, "", firstWins, drawn, unplayed)
	var lines []*replays.Node
	for _, fight := range series.Of(r).Fights {
		lines = append(lines, fight.Lines()...)
	}
	if want := append([]*replays.Node{r.Root}, r.Root.End().Path()...); !slices.Equal(lines, want) {
		t.Errorf("the fights hold %d lines, want the record's %d in order", len(lines), len(want))
	}
}

func TestAsAMatchOfAnotherLength(t *testing.T) {
	r := duel(t, bestOfThree, firstWins, firstWins, secondWins)
	if got := series.As(r, 3).Later; got != 1 {
		t.Errorf("a best of 3 has %d later fights, want 1", got)
	}
	if got := series.As(r, 5); got.Later != 0 || got.Score() != "Ann 2-1 Bob" {
		t.Errorf("a best of 5 has %d later fights and the score %s, want none and 2-1", got.Later, got.Score())
	}
}

func TestSetPlayerNamesASideInEachGame(t *testing.T) {
	for _, example := range []string{"sweep", "rivals", "hallway"} {
		opened, err := replays.Example(example)
		if err != nil {
			t.Fatal(err)
		}
		r := opened.Record
		p := r.Final()
		series.SetPlayer(r, p.SideName(p.Side(0)), "Ann")
		if got := slices.Collect(series.Of(r).AllPlayers(r)); len(got) < 2 || got[0] != "Ann" || got[1] == "Ann" {
			t.Errorf("%s: got the players %q, want Ann for the first side only", example, got)
		}
	}
}
