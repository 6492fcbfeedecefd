package party

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// An OwedRoll is the first roll that a fighter must make before another fight can begin.
type OwedRoll struct {
	engine.Fate
	Seat int
	What string // as in "Aya's fallout (5d6)"
}

// Owed returns the rolls that are owed if the party's last fight ends as it stands.
func (p *Party) Owed() (owed []OwedRoll) {
	final := p.Record.Final()
	fates := p.Record.Game.Fates(final)
	hand := new(engine.Hand)
	hand.Roll = func(at engine.Position, step engine.Step) ([]int, error) {
		fate := slices.IndexFunc(fates, func(f engine.Fate) bool { return f.Name == at.Name(step.Seat) })
		isListed := slices.ContainsFunc(owed, func(roll OwedRoll) bool { return roll.Seat == step.Seat })
		if fate >= 0 && !isListed {
			what := fmt.Sprintf("%s (%s)", at.Question(), notation.Roll(step.Count, step.Sides))
			owed = append(owed, OwedRoll{Fate: fates[fate], Seat: step.Seat, What: what})
		}
		return engine.LowestFaces(at, step)
	}
	clearing := Clearing(final, IsBegun(p.Record, p.Record.Root.End()))
	hand.Play(final.CopyTo(nil), clearing) // An error comes again when the field is cleared in earnest.
	return owed
}

func inWords(owed []OwedRoll) string {
	var words []string
	for _, roll := range owed {
		words = append(words, roll.What)
	}
	return notation.And(words)
}

// endOfSetUp returns the last line before the play of the fight that holds a line.
func endOfSetUp(r *replays.Record, line *replays.Node) *replays.Node {
	start := line.FightStart()
	point := r.At(start)
	actions := point.Actions
	for _, n := range line.Path()[start.Depth():] {
		point.Play(n, nil) // Every line was verified as it entered the tree.
		if point.Actions > actions || engine.IsOver(point.Position) {
			return n.Parent
		}
	}
	return line
}
