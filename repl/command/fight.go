package command

import (
	"errors"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// This file starts the next fight of a record. "fight" is both this command and the statement that records it.

func fightCommand(call *Call) error {
	if call.Args != "" {
		return meetScenario(call, call.Args)
	}
	if call.Fight().MatchGoesOn() {
		return call.Do(table.NextFight{})
	}
	if !engine.IsOver(call.Position()) {
		return errors.New(`this fight is not over: "gm end draw" stops it, and "new" starts another record`)
	}
	if !call.Who.IsMaster() {
		return errors.New("only the game master may start a fight that is no part of a match")
	}
	if now := call.Fight().Standing(); now.BestOf > 0 && now.Over() {
		call.Out.Line(screen.Quiet, `The match is over, so this fight is no part of it. "match %d" makes it longer.`, now.BestOf+2)
	}
	return readLine(call, replays.Origin{Text: engine.NextFight})
}

func meetScenario(call *Call, name string) error {
	if !call.Who.IsMaster() || call.isScript() {
		return errors.New("only the game master may name the next fight's scenario")
	}
	found, err := replays.Resolve(PathOf(name), 1, nil)
	if err != nil {
		return err
	}
	return meet(call, found.Record, false)
}

// isFightStatement reports whether a line that starts with "fight" is to be played just as it is written.
// Args is the rest of the line.
func isFightStatement(call *Call, args string) bool {
	if args != "" {
		return strings.ContainsAny(args[:1], "#;") // A comment or another statement follows, and no scenario.
	}
	return !call.Fight().MatchGoesOn() || isSetUpNext(call)
}

// isSetUpNext reports whether the lines to come bring the fight's foes themselves, as those of a record do.
func isSetUpNext(call *Call) bool {
	if transcribing(call) || readsSavedRecord(call) {
		return true
	}
	if call.Ahead == nil || call.isScript() {
		return false
	}
	game := call.Record().Game
	for text := range call.Ahead {
		if IsBlank(text) {
			continue
		}
		word, _ := cutWord(strings.TrimSpace(text))
		if slices.Contains(game.PerFight, word) {
			return true
		}
		if !slices.Contains(game.TableWords, word) || word == engine.NextFight {
			break
		}
	}
	return false
}
