package review

import (
	"context"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/foresight"
)

// A Choice is a decision of a record's main line, with the position in which it was made.
type Choice struct {
	Verdict
	Line     *replays.Node
	LeadIn   string          // what the line holds before the choice, such as the attack that it answers
	Position engine.Position // before the choice, and before any card of its round
	Seat     int

	events []engine.Event // of its line, before it
}

// Setting returns the setting in which the choice was made.
func (c Choice) Setting(source foresight.Source) (coach.Setting, error) {
	return source.At(c.Line.Parent, c.events...)
}

func (m *moment) isSecret() bool { return m.before.position.Next().Need == engine.Secret }

func (m *moment) choice(seat int, v Verdict) Choice {
	return Choice{
		Verdict: v, Line: m.node, LeadIn: m.leadIn, Position: m.before.position, Seat: seat, events: m.place.events,
	}
}

// Mistakes reviews a record, and returns the choices that earn a mark, in order. It fails as Of does.
func Mistakes(ctx context.Context, c coach.Coach, source foresight.Source) ([]Choice, error) {
	stories := gather(source.Record)
	if _, err := review(ctx, c, source, stories); err != nil {
		return nil, err
	}
	return mistakesIn(stories), nil
}

// SolvedMistakes is Mistakes for a record whose game IsSolved. It solves each deck once for any number of records.
func (j *Judge) SolvedMistakes(r *replays.Record) []Choice {
	stories := gather(r)
	for _, s := range stories {
		s.solveWith(&j.known)
	}
	return mistakesIn(stories)
}

func mistakesIn(stories []*story) (mistakes []Choice) {
	for _, s := range stories {
		for _, m := range s.moments {
			for i, d := range m.verdicts {
				seat := m.seat
				if m.isSecret() {
					seat = i // Secret choices are judged in the order of their seats.
				}
				if d.Mark != "" {
					mistakes = append(mistakes, m.choice(seat, verdictOf(d)))
				}
			}
		}
	}
	return mistakes
}

// Choices returns the choices of a record of open play without judging any.
// Those for which a review has written its reason into the record have that verdict.
func Choices(r *replays.Record) (choices []Choice) {
	var line *replays.Node
	var unclaimed []string // the line's comments
	for _, s := range gather(r) {
		for _, m := range s.moments {
			if m.kind != decided || m.after == nil || m.isSecret() {
				continue
			}
			if m.node != line {
				line = m.node
				unclaimed = slices.Clone(line.Comments)
			}
			c := m.choice(m.seat, Verdict{Played: m.label()})
			if i := slices.IndexFunc(unclaimed, c.takeReason); i >= 0 {
				unclaimed = slices.Delete(unclaimed, i, i+1)
			}
			choices = append(choices, c)
		}
	}
	return choices
}

// takeReason takes its verdict from a comment, if that is a review's reason for this choice and still makes sense.
func (c *Choice) takeReason(comment string) bool {
	reason, ok := readReason(comment)
	if !ok || reason.choice != notation.Quote(c.Position.Name(c.Seat))+" "+c.Played {
		return false
	}
	if _, err := engine.Interpret(c.Position, c.Seat, reason.better); err != nil {
		return false
	}
	c.Better = reason.better
	c.Loss = reason.points / 100
	c.Margin = reason.margin / 100
	c.Mark = markFor(c.Loss)
	return true
}

// IsBy reports whether a name is that of the fighter who made the choice, of its player or of its team.
func (c Choice) IsBy(name string) bool {
	p := c.Position
	side := p.Side(c.Seat)
	names := []string{p.Name(c.Seat), p.Alias(c.Seat), p.SideName(side), engine.SideAlias(p, side)}
	return slices.ContainsFunc(names, func(own string) bool { return notation.Same(own, name) })
}
