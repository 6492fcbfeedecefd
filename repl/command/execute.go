package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// This file sends each line to a command or to the fight.

// The errors that end a line without being anyone's fault.
var (
	ErrQuit    = errors.New("quit")
	ErrDropped = errors.New("dropped") // by Ctrl-C
)

// ScriptsMoves is the label, for undo, of what scripts play with no line to set them going.
const ScriptsMoves = "the scripts' moves"

// Execute performs one line: a command, notation, nothing but Enter, or the answer that the fight is blocked on.
// The fight may be blocked afterwards. A front end then gets the answer as it gets any line.
func Execute(call *Call, from replays.Origin) error {
	text := strings.TrimSpace(from.Text)
	if isAnswer(call, text) {
		return Answer(call, text)
	}
	return Perform(call, text, func(call *Call) error {
		if err := runLine(call, from); err != nil {
			return err
		}
		return goOn(call)
	})
}

// Answer gives the fight what it is blocked on, whatever the text looks like.
func Answer(call *Call, text string) error {
	return Perform(call, "", func(call *Call) error {
		if err := call.Do(table.Answer(text)); err != nil {
			return err
		}
		return goOn(call)
	})
}

// Drop gives up the move that is blocked, if there is one.
func Drop(call *Call) {
	if call.isBlocked() {
		call.Do(table.Drop{}) // For the game master it cannot fail.
	}
}

// Forgo gives up a move that would be made unasked, since the client will make it, and goes on with what was to follow.
func Forgo(call *Call) error {
	after := call.after
	Drop(call)
	call.after = after
	return goOn(call)
}

// Settle has a front end answer until the fight is not blocked. If that fails, the move in hand is dropped.
func Settle(call *Call, answer func(table.Request) error) error {
	for {
		request, blocked := call.Fight().Blocked()
		if !blocked {
			return nil
		}
		if err := answer(request); err != nil {
			Drop(call)
			return err
		}
	}
}

// Perform runs work under a label for undo, and turns a panic into an error.
// What a script does in turn goes under the label of the line that ran it.
func Perform(call *Call, label string, work func(*Call) error) (err error) {
	if call.isScript() {
		return work(call)
	}
	labelled := *call
	labelled.label = label
	call.spent.analyses = 0
	if !call.inMacro {
		call.spent.macroLines = 0
	}
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error, and nothing has changed: %v", fault)
		}
	}()
	return asCurrent(&labelled, work)
}

func asCurrent(call *Call, work func(*Call) error) error {
	outer := call.current
	call.current = call
	defer func() { call.current = outer }()
	return work(call)
}

func runLine(call *Call, from replays.Origin) error {
	c, args, isCommand := commandOf(call, from.Text)
	if !isCommand || c.Name != "quit" {
		call.files.leaving = false
	}
	if !isCommand && strings.TrimSpace(from.Text) != "" {
		return suggestCommand(call, readLine(call, from), from.Text)
	}
	if err := settleHeader(call); err != nil {
		return suggestCommand(call, err, "")
	}
	if isCommand {
		return runCommand(call, c, args)
	}
	return enter(call)
}

// isAnswer reports whether a line is meant for the question that blocks the fight, and is no command in the meantime.
func isAnswer(call *Call, text string) bool {
	request, blocked := call.Fight().Blocked()
	if !blocked {
		return false
	}
	if _, _, isCommand := commandOf(call, text); isCommand && !strings.EqualFold(text, "roll") {
		return false
	}
	if call.Who.IsMaster() {
		return !declinesRoll(call, text)
	}
	return request.Need == table.Faces && slices.Contains(call.Table.Commanded(call.Who), request.Seat)
}

// declinesRoll reports whether an answer is the closing word of the open window, as "take" is at a block's dice.
func declinesRoll(call *Call, text string) bool {
	fight := call.Fight()
	closer, open := fight.Closer()
	word, _, _ := strings.Cut(text, " ")
	return open && !fight.PlaysItself(fight.Speaker()) && notation.Same(word, call.Position().Label(closer))
}

// whenSettled does work once the fight is not blocked. If the move in hand is dropped, so is the work.
func whenSettled(call *Call, work func(*Call) error) error {
	if !call.isBlocked() {
		return work(call)
	}
	call.after = append(call.after, work)
	return nil
}

// goOn does the work that was left for when the fight is no longer blocked.
func goOn(call *Call) error {
	if !call.Who.IsMaster() {
		call = call.backstage()
	}
	for len(call.after) > 0 && !call.isBlocked() {
		work := call.after[0]
		rest := call.after[1:]
		call.after = nil
		if err := work(call); err != nil {
			return err
		}
		call.after = append(call.after, rest...)
	}
	return nil
}

// Resume lets scripts move, unless the record was opened to be looked at, or a move is in hand.
func Resume(call *Call) error {
	if err := openNextFight(call); err != nil {
		return err
	}
	if call.Fight().LookingBack() || call.isBlocked() {
		return nil
	}
	return call.Do(table.PlayOn{})
}
