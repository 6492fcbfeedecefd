package party

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// A Scenario is a record in which nothing has been played, read clause by clause. Goroutines may share it.
type Scenario struct {
	Record     *replays.Record
	final      engine.Position
	statements []statement
}

// A statement is one clause of a scenario.
type statement struct {
	notation.Clause
	joins    []string // the fighters whom it brings on
	comments []string // of its line, if it is the last there
}

func (s statement) isRuling() bool     { return engine.IsRuling(s.Clause) }
func (s statement) isDefinition() bool { return s.Args[0].Is("define") }

// ReadScenario refuses a record in which a fighter has made a move.
func ReadScenario(r *replays.Record) (*Scenario, error) {
	statements, err := statementsOf(r)
	if err != nil {
		return nil, fmt.Errorf("that record is no scenario: %w", err)
	}
	return &Scenario{Record: r, final: r.Final(), statements: statements}, nil
}

func statementsOf(r *replays.Record) ([]statement, error) {
	var statements []statement
	p := r.Start().Position
	for n := r.Root.Next(); n != nil; n = n.Next() {
		if len(n.Alternatives()) > 0 {
			return nil, errors.New("it has variations")
		}
		for _, clause := range n.Clauses() {
			s := statement{Clause: clause}
			before := engine.Names(p)
			s.Joined = false
			var hand engine.Hand
			err := hand.Play(p, []notation.Clause{s.Clause})
			if err != nil || hand.Actions > 0 || engine.IsOver(p) {
				return nil, fmt.Errorf("it has moves, from %q on", n.Label())
			}
			s.joins = newNames(before, p)
			statements = append(statements, s)
		}
		statements[len(statements)-1].comments = n.Comments
	}
	return statements, nil
}

// newNames returns the fighters of a position who were not there before.
func newNames(before []string, p engine.Position) []string {
	return slices.DeleteFunc(engine.Names(p), func(name string) bool { return slices.Contains(before, name) })
}

// firstTeam returns the side whose place a party takes: the first that people would play. A scenario's only side
// is the foes, unless it is called what the party's team is.
func (s *Scenario) firstTeam(team string) int {
	p := s.final
	if sides := engine.Sides(p); len(sides) == 1 && !notation.Same(p.SideName(sides[0]), team) {
		return engine.NoSide
	}
	for seat := range p.Seats() {
		if !p.Automatic(seat) {
			return p.Side(seat)
		}
	}
	return engine.NoSide
}

// Foes returns the names of those whom a party of some team would meet.
func (s *Scenario) Foes(team string) (names []string) {
	for seat := range s.final.Seats() {
		if s.final.Side(seat) != s.firstTeam(team) {
			names = append(names, s.final.Name(seat))
		}
	}
	return names
}
