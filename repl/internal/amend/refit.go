package amend

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// An OldLine is a line that followed a corrected one, and is to be played again.
type OldLine struct {
	*replays.Node
	Asking   string // the decision that its first choice answered; "" if it has none
	IsAnswer bool   // it starts in the window of the line before
	IsSequel bool   // the fight was over before it
}

// OldLines reads the lines from first to last.
func OldLines(r *replays.Record, first, last *replays.Node) (lines []OldLine) {
	point := r.At(first.Parent)
	for _, n := range last.Path()[first.Depth()-1:] {
		line := OldLine{Node: n, IsSequel: engine.IsOver(point.Position)}
		hand := new(engine.Hand)
		hand.Watch = func(p engine.Position, _ engine.Action) {
			if hand.Moves == 1 && line.Asking == "" {
				line.Asking = p.Asking()
				line.IsAnswer = engine.InMidMove(p)
			}
		}
		point.Play(n, hand) // Every line was verified as it entered the tree.
		line.IsSequel = line.IsSequel || n.StartsFight() || engine.Resumes(n.Clauses())
		lines = append(lines, line)
	}
	return lines
}

var errMisfit = errors.New("the line no longer fits")

// Refit returns the line as it can be played at a position: with as many of its clauses as are legal, and without
// the dice that no longer fit. Those that do are the Rolls.
func (l OldLine) Refit(p engine.Position) (Amendment, error) {
	clauses := l.Clauses()
	a := Amendment{Old: l.Node}
	if p.Next().Need == engine.Secret && l.try(p, clauses) != nil {
		for _, r := range rollsIn(clauses) {
			a.Rolls = append(a.Rolls, OldRoll{Arg: *r.arg, Owner: clauses[r.clause].Args[0].Text})
		}
		for i := range clauses {
			clauses[i] = withoutDice(clauses[i])
		}
	}
	for kept := len(clauses); kept > 0; kept-- {
		head, err := l.withDiceThatFit(p, clauses[:kept])
		if err == nil {
			a.Head = head[:1]
			a.Tail = slices.Concat(head[1:], clauses[kept:])
			return a, nil
		}
	}
	return a, errMisfit
}

// withDiceThatFit leaves out the dice of each clause for which the rules now want others.
func (l OldLine) withDiceThatFit(p engine.Position, clauses []notation.Clause) ([]notation.Clause, error) {
	clauses = slices.Clone(clauses)
	err := l.try(p, clauses)
	for i := 0; err != nil && i < len(clauses); i++ {
		fault, hasPlace := errors.AsType[*notation.Error](err)
		isFaulty := func(arg notation.Arg) bool { return arg.Kind == notation.Dice && hasPlace && arg.At == fault.At }
		if !slices.ContainsFunc(clauses[i].Args, isFaulty) {
			continue
		}
		clauses[i] = withoutDice(clauses[i])
		if l.try(p, clauses) != nil {
			return nil, err
		}
		err = nil
	}
	return clauses, err
}

func withoutDice(c notation.Clause) notation.Clause {
	c.Args = slices.DeleteFunc(slices.Clone(c.Args), func(arg notation.Arg) bool { return arg.Kind == notation.Dice })
	return c
}

// try plays clauses on a copy, with the lowest faces for any dice that they leave out.
func (l OldLine) try(p engine.Position, clauses []notation.Clause) error {
	asking := ""
	hand := &engine.Hand{Roll: engine.LowestFaces}
	hand.Watch = func(p engine.Position, _ engine.Action) {
		if hand.Moves == 1 && asking == "" {
			asking = p.Asking()
		}
	}
	if err := hand.Play(p.CopyTo(nil), clauses); err != nil {
		return err
	}
	if asking != l.Asking {
		return errMisfit
	}
	return nil
}
