package repl

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// This file holds the commands for a record of several fights.

func (s *session) rematch() error {
	if !engine.IsOver(s.position()) {
		return errors.New(`this fight is not over: "gm end draw" stops it, and "new" starts another record`)
	}
	return s.read(replays.Origin{Text: "fight"})
}

// fightsTo returns the line after which each fight begins, on the way to a line.
func (s *session) fightsTo(end *replays.Node) []*replays.Node {
	starts := []*replays.Node{s.record().Root}
	for _, n := range end.Path() {
		if n.StartsFight() {
			starts = append(starts, n)
		}
	}
	return starts
}

// goToFight goes to a fight, given by its number or as "last", and stands after its set-up.
func (s *session) goToFight(which string) error {
	starts := s.fightsTo(s.fight.Line().End())
	number, err := strconv.Atoi(which)
	if which == "last" {
		number = len(starts)
	} else if err != nil {
		return errors.New("want goto fight N, or goto fight last")
	}
	if main := s.fightsTo(s.record().Root.End()); number > len(starts) && len(main) > len(starts) {
		starts = main
	}
	if number < 1 || number > len(starts) {
		return fmt.Errorf("there is no fight %d: the record has %s", number, notation.Plural(len(starts), "fight"))
	}
	n := starts[number-1]
	for next := n.Next(); next != nil && !next.IsMove && !next.StartsFight(); next = n.Next() {
		n = next
	}
	return s.visit(n)
}

// A standing is one side's wins.
type standing struct {
	side, alias string
	wins        int
}

// score counts the fights of the main line.
func (s *session) score() error {
	end := s.record().Root.End()
	var ends []*replays.Node
	for _, start := range s.fightsTo(end)[1:] {
		ends = append(ends, start.Parent)
	}
	var standings []standing
	draws := 0
	for _, n := range append(ends, end) {
		p := s.record().At(n).Position
		standings = addResult(standings, p)
		if engine.IsOver(p) && p.Winner() == engine.NoSide {
			draws++
		}
	}
	var parts []string
	for _, t := range standings {
		parts = append(parts, fmt.Sprintf("%s %d", t.alias, t.wins))
	}
	if draws > 0 {
		parts = append(parts, notation.Plural(draws, "draw"))
	}
	text := "Score: " + cmp.Or(strings.Join(parts, ", "), "nobody has fought yet") + "."
	if standings != nil && !engine.IsOver(s.record().Final()) {
		text += fmt.Sprintf(" Fight %d is not over.", len(ends)+1)
	}
	s.out.Indented("", screen.Plain, text)
	return nil
}

// addResult gives each side of a fight a standing, and the winner a win.
func addResult(standings []standing, p engine.Position) []standing {
	for _, side := range engine.Sides(p) {
		i := slices.IndexFunc(standings, func(t standing) bool { return notation.Same(t.side, p.SideName(side)) })
		if i < 0 {
			i = len(standings)
			standings = append(standings, standing{side: p.SideName(side), alias: engine.SideAlias(p, side)})
		}
		if p.Winner() == side {
			standings[i].wins++
		}
	}
	return standings
}
