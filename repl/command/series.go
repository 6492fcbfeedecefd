package command

import (
	"errors"
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// This file holds the commands for a record of several fights.

func rematchCommand(call *Call) error {
	if !engine.IsOver(call.Position()) {
		return errors.New(`this fight is not over: "gm end draw" stops it, and "new" starts another record`)
	}
	if call.Fight().MatchGoesOn() {
		return call.Do(table.NextFight{})
	}
	if !call.Who.IsMaster() {
		return errors.New("only the game master may start a fight that is no part of a match")
	}
	if now := call.Fight().Standing(); now.BestOf > 0 && now.Over() {
		return fmt.Errorf(`the match is over: "new" starts another record, "match %d" makes it longer, `+
			`and %q starts a fight that is no part of it`, now.BestOf+2, engine.NextFight)
	}
	return readLine(call, replays.Origin{Text: engine.NextFight})
}
