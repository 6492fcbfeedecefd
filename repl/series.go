package repl

import (
	"errors"
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
)

// This file holds the commands for a record of several fights.

func rematchCommand(s *session) error {
	if !engine.IsOver(s.position()) {
		return errors.New(`this fight is not over: "gm end draw" stops it, and "new" starts another record`)
	}
	if s.matchGoesOn() {
		return s.nextFight()
	}
	if now := s.view().standing(); now.BestOf > 0 && now.Over() {
		return fmt.Errorf(`the match is over: "new" starts another record, and "match %d" or "match off" goes on`,
			now.BestOf+2)
	}
	return s.read(replays.Origin{Text: engine.NextFight})
}
