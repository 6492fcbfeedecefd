package command

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// resignCommand gives up for a fighter or a team.
// Without a name it is for the client's side, or the only side of people.
func resignCommand(call *Call) error {
	name := PathOf(call.Args)
	p := call.Position()
	if need := p.Next().Need; need == engine.Over || need == engine.Setup {
		return errors.New("there is no fight going on to resign")
	}
	if name == "" {
		name = call.Who.Side
	}
	if name == "" {
		var err error
		name, err = onlyPeople(call.Fight())
		if err != nil {
			return err
		}
	}
	if _, err := call.Fight().SeatsOf(name); err != nil {
		return err
	}
	return readLine(call, replays.Origin{Text: notation.Quote(name) + " resign"})
}

// onlyPeople names the fighter or the team that people play. It fails unless they are all on one side.
func onlyPeople(fight *table.Fight) (string, error) {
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
