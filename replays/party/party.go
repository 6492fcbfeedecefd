// Package party keeps a team between records, and puts it into a scenario.
package party

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// A Party is a record that sets up one team and has no moves but the game master's.
type Party struct {
	Name   string
	Path   string // empty until it is saved
	Record *replays.Record
}

// Of returns a side of a position as a party.
func Of(name string, game *engine.Game, p engine.Position, side int) (*Party, error) {
	if game.Party == nil {
		return nil, fmt.Errorf("a %s has no teams to keep as a party", game.Name)
	}
	clauses, err := game.Party(p, side)
	if err != nil {
		return nil, errors.New(err.Error()) // It has no place in what was typed.
	}
	d := newDraft(replays.New(game))
	for _, clause := range clauses {
		if err := d.play(clause); err != nil {
			return nil, err
		}
	}
	if d.point.Position.Seats() == 0 {
		return nil, fmt.Errorf("nobody of %s goes on to another fight, so there is no party to keep", p.SideName(side))
	}
	return &Party{Name: name, Record: d.record}, nil
}

// Fighters returns the names of the party's members.
func (p *Party) Fighters() []string { return engine.Names(p.Record.Final()) }

// check refuses a record that is no party.
func (p *Party) check() error {
	if _, err := statementsOf(p.Record); err != nil {
		return err
	}
	final := p.Record.Final()
	if p.Record.Game.Party == nil {
		return fmt.Errorf("a %s has no teams", p.Record.Game.Name)
	}
	if teams := len(engine.Sides(final)); teams != 1 {
		return fmt.Errorf("it sets up %s, and a party is one", notation.Plural(teams, "team"))
	}
	return nil
}

// A statement is one clause of a record's set-up.
type statement struct {
	notation.Clause
	joins    []string // the fighters whom it brings on
	comments []string // of its line, if it is the last there
}

func (s statement) isRuling() bool     { return s.Args[0].Is("gm") }
func (s statement) isDefinition() bool { return s.Args[0].Is("define") }

// statementsOf returns a record clause by clause. It refuses one in which anyone but the game master has moved.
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
			if err != nil || hand.Moves > 0 && !s.isRuling() {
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

// A draft is a record that is being written a statement at a time.
type draft struct {
	record *replays.Record
	last   *replays.Node
	point  replays.Point
}

func newDraft(empty *replays.Record) *draft {
	return &draft{record: empty, last: empty.Root, point: empty.Start()}
}

// play adds a statement as a line. After an error the draft is as it was.
func (d *draft) play(clause notation.Clause) error {
	point := d.point.Copy()
	hand := engine.Hand{Writing: true}
	if err := hand.Play(point.Position, []notation.Clause{clause}); err != nil {
		return fmt.Errorf("%s: %v", notation.Print(clause), err) // Not wrapped: its column is in no line of the user's.
	}
	d.point = point
	d.last = d.last.Append(notation.Print(hand.Written...), hand.Moves > 0)
	return nil
}
