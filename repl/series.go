package repl

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// This file holds the commands for a record of several fights.

func (s *session) rematch() error {
	if !engine.IsOver(s.position()) {
		return errors.New(`this fight is not over: "gm end draw" stops it, and "new" starts another record`)
	}
	m := match{s}
	if m.goesOn() {
		return m.nextFight()
	}
	if now := m.standing(); now.BestOf > 0 && now.Over() {
		return fmt.Errorf(`the match is over: "new" starts another record, and "match %d" or "match off" goes on`,
			now.BestOf+2)
	}
	return s.read(replays.Origin{Text: "fight"})
}

// goToFight goes to a fight, given by its number or as "last", and stands after its set-up.
func (s *session) goToFight(which string) error {
	fights := series.UpTo(s.record(), s.fight.Line().End()).Fights
	number, err := strconv.Atoi(which)
	if which == "last" {
		number = len(fights)
	} else if err != nil {
		return errors.New("want goto fight N, or goto fight last")
	}
	if main := series.Of(s.record()).Fights; number > len(fights) && len(main) > len(fights) {
		fights = main
	}
	if number < 1 || number > len(fights) {
		return fmt.Errorf("there is no fight %d: the record has %s", number, notation.Plural(len(fights), "fight"))
	}
	n := fights[number-1].First
	for next := n.Next(); next != nil && !next.IsMove && !next.StartsFight(); next = n.Next() {
		n = next
	}
	return s.visit(n)
}

// score counts the fights of the main line.
func (s *session) score() error {
	played := series.Of(s.record())
	var parts []string
	for _, standing := range played.Standings {
		parts = append(parts, fmt.Sprintf("%s %d", standing.Alias, standing.Wins))
	}
	if played.Draws > 0 {
		parts = append(parts, notation.Plural(played.Draws, "draw"))
	}
	text := "Score: " + cmp.Or(strings.Join(parts, ", "), "nobody has fought yet") + "."
	if verdict := played.Verdict(); played.BestOf > 0 && verdict != "" {
		text = verdict // It holds the score.
	}
	if played.Standings != nil && !played.Last().Over() {
		text += fmt.Sprintf(" Fight %d is not over.", len(played.Fights))
	}
	s.out.Indented("", screen.Plain, text)
	return nil
}
