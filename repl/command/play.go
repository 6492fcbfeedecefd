package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

// This file holds the commands that say who plays, and that take moves back.

func undoCommand(call *Call) error {
	leaveVariations(call)
	return call.Do(table.Undo{})
}

func redoCommand(call *Call) error {
	leaveVariations(call)
	return call.Do(table.Redo{})
}

func secretCommand(call *Call) error { return call.Do(table.SecretRound{}) }

func playCommand(call *Call) error {
	call.asked = ""
	return call.Do(table.PlayOn{})
}

func npcCommand(call *Call) error { return seatScript(call, call.Args) }

func seatScript(call *Call, args string) error {
	if args == "" {
		showCast(call)
		return nil
	}
	name, word := splitName(args)
	if namesDirector(call, name) && word != "" {
		return npcDirector(call, PathOf(word))
	}
	word, quiet := cutQuiet(call, name, word)
	script, err := scriptFor(call, word)
	if err != nil {
		return err
	}
	seat := table.Seat{Role: scripts.Role{Name: name, Script: script}, PlayOn: !call.Fight().Browsing()}
	result, err := call.submit(table.SeatWithVoice{Seat: seat, Quiet: quiet})
	if _, scriptFailed := errors.AsType[*table.ScriptError](err); err == nil || scriptFailed {
		showSeated(call, name)
	}
	call.show(result)
	return err
}

func npcDirector(call *Call, name string) error {
	script, err := directing.Load(call.Record(), name)
	if err != nil {
		return err
	}
	if err := call.Do(table.Direct{Script: script}); err != nil {
		return err
	}
	if director := call.Fight().Director(); director != nil {
		call.Out.Line(screen.Plain, "The script %s directs.", director.Label())
	} else {
		call.Out.Line(screen.Plain, "Nobody directs.")
	}
	return nil
}

// anyOpponent are the words with which vs leaves the choice of a script to the game.
var anyOpponent = []string{"cpu", "computer", "bot", "ai"}

// versusCommand gives the second side to a script.
func versusCommand(call *Call) error {
	script := call.Args
	p := call.Position()
	sides := engine.Sides(p)
	if len(sides) != 2 {
		return fmt.Errorf("vs needs two sides, and this fight has %d: npc NAME SCRIPT seats a script", len(sides))
	}
	word, rest := cutWord(script)
	if word == "" || slices.Contains(anyOpponent, word) {
		for seat := range p.Seats() {
			seated := call.Fight().ScriptOf(seat)
			if p.Side(seat) == sides[1] && seated != nil {
				call.Out.Line(screen.Plain, `The script %s already plays %s. "vs SCRIPT" seats another.`,
					seated.Label(), p.Alias(seat))
				return nil
			}
		}
		script = strings.TrimSpace(cmp.Or(call.Record().Game.Opponent, "default") + " " + rest)
	}
	if err := seatScript(call, notation.Quote(p.SideName(sides[1]))+" "+script); err != nil {
		return err
	}
	if call.isAtTerminal() && call.Position().Next().Need == engine.Secret && !call.Record().HasMoves() {
		showMoves(call, call.Fight().People()...) // This may be someone's first command.
		call.Out.Indented("", screen.Quiet, call.Position().View().Status)
	}
	return nil
}
