package table

import (
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
)

// Carried says what became of the moves after a correction.
type Carried struct {
	TakenUp  int
	Dropped  []*replays.Node
	Altered  []*replays.Node // taken up with other dice, or without their last answers
	Recalled []*replays.Node // declared a foe who is now alive, and so returns

	// While the old lines wait for a person:
	Waiting int  // how many; 0 at the end
	Asks    bool // they wait for the answer to a question
	GoesOn  bool // they wait for the end of a fight that was over

	// At the end:
	Changes  []Change
	KeepsOld bool // the old line of play stays as a variation
}

// A Change is a fighter whose life at the end differs from what it was before the correction.
type Change struct{ Name, Was, Is string }

func (Carried) isUpdate() {}

// changesBetween compares the life of those who are in both of two positions.
func changesBetween(was, is engine.Position) (changes []Change) {
	before, after := was.View().Fighters, is.View().Fighters
	for seat, fighter := range after {
		old, wasThere := engine.SeatWithID(was, engine.ID(is, seat))
		if wasThere && lifeOf(before[old]) != lifeOf(fighter) {
			changes = append(changes, Change{Name: is.Alias(seat), Was: lifeOf(before[old]), Is: lifeOf(fighter)})
		}
	}
	return changes
}

func lifeOf(fighter engine.Fighter) string {
	if fighter.Out {
		return "out"
	}
	for _, stat := range fighter.Stats {
		if stat.Shape == engine.Life {
			return strings.TrimSpace(stat.Text + " " + stat.Label)
		}
	}
	return "standing"
}
