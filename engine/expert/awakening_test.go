package expert

import (
	"os"
	"testing"

	"github.com/bout/bout/engine"
)

// A tactician counts how the heroes of the example "awakening" attack.
type tactician struct {
	engine.Player
	soraHasMoved      bool // in this combo
	attacks, atPriest int
	crosses, teamUps  int
}

func (w *tactician) Choose(m *engine.Match, seat int) (engine.Action, error) {
	a, err := w.Player.Choose(m, seat)
	if m.Position.Asking() != "move" {
		return a, err
	}
	switch option := m.Position.Describe(a); {
	case option.Verb == "pass":
		w.soraHasMoved = w.soraHasMoved && (option.Target == "Ren" || option.Target == "Sora")
	case option.Target != "":
		w.attacks++
		w.atPriest += engine.Bits(option.Target == "Priest")
		w.crosses += engine.Bits(option.Verb == "Cross")
		w.teamUps += engine.Bits(option.Verb == "Cross" && w.soraHasMoved)
		fallthrough
	default:
		w.soraHasMoved = w.soraHasMoved || m.Position.Name(seat) == "Sora"
	}
	return a, err
}

func TestTheHeroesOfAwakeningGoForTheGoalTogether(t *testing.T) {
	const fights = 200
	record, err := os.ReadFile("../../replays/examples/awakening.bout")
	if err != nil {
		t.Fatal(err)
	}
	start := positionOf(t, string(record))
	learned := mustLearn(t, Scenario{Start: start}, Options{Work: 0.3}).NewChooser()
	heroes := &tactician{Player: learned}
	won := share(start, fights, heroes, learned)
	casual := share(start, fights, engine.Default{}, learned)
	t.Logf("the heroes win %.0f%%, and %.0f%% as default; %d of %d attacks are at the Priest; %d of %d Crosses are team-ups",
		100*won, 100*casual, heroes.atPriest, heroes.attacks, heroes.teamUps, heroes.crosses)
	if won < casual+0.2 || 10*heroes.atPriest < 8*heroes.attacks || 10*heroes.teamUps < 8*heroes.crosses {
		t.Error("want 20 points more than default, and 8 in 10 of each")
	}
}
