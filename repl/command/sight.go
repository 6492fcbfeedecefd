package command

import (
	"reflect"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/table"
)

// This file keeps the board in sight at a terminal, where the moves would scroll it away.

// A drawnBoard is what the last board showed.
type drawnBoard struct {
	round      int
	stats      [][]engine.Stat // by seat
	turnedOver bool            // the initiative has changed hands since
}

// isAtTerminal reports whether the call is from the person at the keyboard, and not from a phone at the same table.
func (call *Call) isAtTerminal() bool {
	return call.options.OnTerminal && call.Who.Mode != table.Program
}

func boardOf(view engine.View) drawnBoard {
	board := drawnBoard{round: view.Round}
	for _, fighter := range withoutNotes(view).Fighters {
		board.stats = append(board.stats, fighter.Stats)
	}
	return board
}

func (b *drawnBoard) noteTurnover(events []engine.Event) {
	if slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == "turnover" }) {
		b.turnedOver = true
	}
}

// redrawBoard draws a changed board in brief, at a person's first turn after a new round or a turnover.
func redrawBoard(call *Call) {
	if !call.isAtTerminal() || !isPersonsTurn(call) {
		return
	}
	last := call.board
	if call.Position().Round() == last.round && !last.turnedOver {
		return
	}
	view := withoutNotes(engine.SeenBy(call.Position(), engine.NoSeat).View())
	view.Status = "" // The question follows.
	call.board = boardOf(view)
	if !reflect.DeepEqual(call.board.stats, last.stats) {
		call.Out.Board(view)
	}
}

// isPersonsTurn reports whether a person is free to act, and is not just answering a blow.
func isPersonsTurn(call *Call) bool {
	p := call.Position()
	if p.Next().Need != engine.Choice || p.Asking() != p.Game().UsualAsking {
		return false
	}
	return !call.Fight().PlaysItself(call.Fight().Speaker())
}
