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

// Await is Continue for a table that rolls what is owed with its own dice, and then sets the scenario up itself.
// The entry has the campaign as it stands.
func (p *Party) Await(s *Scenario) (*Entry, error) {
	if _, err := p.Enter(s); err != nil {
		return nil, err
	}
	owed := owedInWords(p.Owed())
	if s.Record.Tag("Rules") != p.Record.Tag("Rules") {
		return nil, fmt.Errorf("other house rules begin a new record, so the last fight must first settle %s: "+
			"take it up with --party alone, or let bout roll with --dice auto", owed)
	}
	p.Record.SetTag("Date", "")
	p.Record.SetTag("BestOf", s.Record.Tag("BestOf"))
	remark := fmt.Sprintf("The last fight of %s ends as it stands, with %s.", p.Name, owed)
	return &Entry{Record: p.Record, Remarks: []string{remark}}, nil
}

func owedInWords(owed []OwedRoll) string {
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
