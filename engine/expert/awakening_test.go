package expert

import (
	"os"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/internal/slow"
)

// A tactician counts how the heroes of the example "awakening" attack.
type tactician struct {
	engine.Player
	renHasMoved       bool // in this combo
	attacks, atPriest int
	comets, teamUps   int
}

func (w *tactician) Choose(m *engine.Match, seat int) (engine.Action, error) {
	a, err := w.Player.Choose(m, seat)
	if m.Position.Asking() != "move" {
		return a, err
	}
	switch option := m.Position.Describe(a); {
	case option.Verb == "pass":
		w.renHasMoved = w.renHasMoved && (option.Target == "Ren" || option.Target == "Sora")
	case option.Target != "":
		w.attacks++
		w.atPriest += engine.Bits(option.Target == "Priest")
		w.comets += engine.Bits(option.Verb == "Comet")
		w.teamUps += engine.Bits(option.Verb == "Comet" && w.renHasMoved)
		fallthrough
	default:
		w.renHasMoved = w.renHasMoved || m.Position.Name(seat) == "Ren"
	}
	return a, err
}

func TestTheHeroesOfAwakeningGoForTheGoalTogether(t *testing.T) {
	slow.Test(t)
	const fights = 200
	record, err := os.ReadFile("../../replays/examples/awakening.bout")
	if err != nil {
		t.Fatal(err)
	}
	start := positionOf(t, string(record))
	learned := mustLearn(t, Scenario{Start: start}, Options{Work: 1}).NewChooser()
	heroes := &tactician{Player: learned}
	won := share(start, fights, heroes, learned)
	casual := share(start, fights, engine.Default{}, learned)
	t.Logf("the heroes win %.0f%%, and %.0f%% as default; %d of %d attacks are at the Priest; %d of %d Comets are team-ups",
		100*won, 100*casual, heroes.atPriest, heroes.attacks, heroes.teamUps, heroes.comets)
	if won < casual+0.1 || 10*heroes.atPriest < 8*heroes.attacks || 10*heroes.teamUps < 6*heroes.comets {
		t.Error("want 10 points more than default, 8 in 10 attacks and 6 in 10 Comets")
	}
	alone := share(positionOf(t, strings.Replace(string(record), "teamup damage=+4", "teamup damage=0", 1)), fights, learned, learned)
	t.Logf("the same play wins %.0f%% if a team-up adds nothing", 100*alone)
	if alone > won-0.05 {
		t.Error("want 5 points less")
	}
}
