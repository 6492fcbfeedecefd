package repl

import (
	"errors"
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// This file holds the commands for a record of several fights.

func rematchCommand(s *session) error {
	if !engine.IsOver(s.position()) {
		return errors.New(`this fight is not over: "gm end draw" stops it, and "new" starts another record`)
	}
	if s.fight.MatchGoesOn() {
		return s.submit(table.NextFight{})
	}
	if now := s.fight.Standing(); now.BestOf > 0 && now.Over() {
		return fmt.Errorf(`the match is over: "new" starts another record, "match %d" makes it longer, `+
			`and %q starts a fight that is no part of it`, now.BestOf+2, engine.NextFight)
	}
	return s.read(replays.Origin{Text: engine.NextFight})
}
