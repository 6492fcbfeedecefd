package repl

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/replays"
)

// resignCommand gives up for a fighter or a team.
// Without a name it is for the client's side, or the only side of people.
func resignCommand(s *session, name string) error {
	p := s.position()
	if need := p.Next().Need; need == engine.Over || need == engine.Setup {
		return errors.New("there is no fight going on to resign")
	}
	if name == "" {
		name = s.client.Side
	}
	if name == "" {
		var err error
		name, err = onlyPeople(s.fight)
		if err != nil {
			return err
		}
	}
	if _, err := s.fight.SeatsOf(name); err != nil {
		return err
	}
	return s.read(replays.Origin{Text: notation.Quote(name) + " resign"})
}

// onlyPeople names the fighter or the team that people play. It fails unless they are all on one side.
func onlyPeople(fight *live.Fight) (string, error) {
	p := fight.Position()
	var people []int
	for seat := range p.Seats() {
		if p.Standing(seat) && !fight.PlaysItself(seat) {
			people = append(people, seat)
		}
	}
	if people == nil {
		return "", fmt.Errorf("no person is fighting: say who resigns, as in %s resign", notation.Quote(p.Alias(0)))
	}
	side := p.Side(people[0])
	if i := slices.IndexFunc(people, func(seat int) bool { return p.Side(seat) != side }); i >= 0 {
		return "", fmt.Errorf("say who resigns, as in %s resign or %s resign",
			notation.Quote(engine.SideAlias(p, side)), notation.Quote(engine.SideAlias(p, p.Side(people[i]))))
	}
	return p.SideName(side), nil
}

// resignsIn reports whether any clause of a line is a resignation.
func resignsIn(p engine.Position, line notation.Line) bool {
	return slices.ContainsFunc(line.Clauses, func(c notation.Clause) bool { return engine.Resigners(p, c) != nil })
}

// resignForSide plays a side's line that holds a resignation. It must be the side's own, but need not wait its turn.
func (s *session) resignForSide(line notation.Line) error {
	side := s.client.Side
	own, err := s.fight.SeatsOf(side)
	if err != nil {
		return err
	}
	if len(line.Clauses) > 1 || line.HasComment || line.Clauses[0].Glyph != "" {
		return errors.New("want the resignation alone on its line")
	}
	seats := engine.Resigners(s.position(), line.Clauses[0])
	_, blocked := s.fight.Blocked()
	switch {
	case slices.ContainsFunc(seats, func(seat int) bool { return !slices.Contains(own, seat) }):
		return fmt.Errorf("%s may resign only for itself", side)
	case !slices.ContainsFunc(seats, func(seat int) bool { return !s.fight.PlaysItself(seat) }):
		return fmt.Errorf("a script plays %s", side)
	case s.fight.Line().Next() != nil:
		return errors.New("the game master is looking at an earlier move")
	case blocked:
		return errors.New("the move before waits for the game master's answer")
	}
	s.client.Side = ""
	updates, err := s.fight.Submit(s.ctx, s.client, live.Line{Line: line}, s.label)
	s.client.Side = side // What scripts print is not for a side to see.
	s.show(updates)
	if err != nil {
		return err
	}
	return s.settle()
}
