package table

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file reads a typed line against the fight: whether it can be played, and what must happen before it can.

// Try plays clauses on a copy, as far as they go without a roll or a secret choice that they leave out.
// Explicit reports whether their first effect was one that they spell out.
func (f *Fight) Try(clauses []notation.Clause) (explicit bool, err error) {
	implied := false
	h := f.dryHand()
	h.Watch = func(engine.Position, engine.Action) { implied = implied || h.Moves == 0 }
	err = h.Play(f.Position().CopyTo(nil), clauses)
	return h.Moves > 0 && !implied, err
}

// dryHand returns a hand that reads a person's line as it would be read now, and that stops at the first roll.
func (f *Fight) dryHand() *engine.Hand {
	h := engine.DryHand()
	h.Speaker = f.Speaker()
	h.TableDice = f.dice.Manual
	return h
}

// NameOpener puts the name before a move that lacks it, where anyone may open and only one of them is a person.
// It returns any other line as it is.
func (f *Fight) NameOpener(line Line) Line {
	people := f.People()
	if f.Position().Next().Need != engine.Opening || len(people) != 1 || f.isPlayable(line.Clauses) {
		return line
	}
	named := slices.Clone(line.Clauses)
	name := notation.Name(f.Position().Name(people[0]))
	named[0].Args = slices.Concat([]notation.Arg{name}, named[0].Args)
	if f.isPlayable(named) {
		line.Clauses = named
	}
	return line
}

// isPlayable reports whether clauses can be played now, once their dice are rolled.
func (f *Fight) isPlayable(clauses []notation.Clause) bool {
	_, err := f.Try(clauses)
	return err == nil || errors.Is(err, engine.ErrDry)
}

// tryLine plays a typed line. It passes over the closing word of a window that was closed unasked.
func (d *draft) tryLine(f *Fight) (*attempt, error) {
	clauses := d.line.Clauses
	for spare := f.formalities; ; spare-- {
		at := newAttempt(f, d)
		err := at.playClauses(clauses)
		stray, ok := errors.AsType[*notation.Error](err)
		if !ok || stray.Fault != notation.Stray || spare == 0 {
			return at, err
		}
		i := slices.IndexFunc(clauses, func(c notation.Clause) bool { return stray.At <= c.End })
		clauses = slices.Concat(clauses[:i], clauses[i+1:])
		d.strays = len(d.line.Clauses) - len(clauses)
	}
}

// waitsOnAutomatic reports whether a line failed only because, after the window that it closes,
// something must happen unasked, such as a goon striking back.
func (f *Fight) waitsOnAutomatic(clauses []notation.Clause, err error) bool {
	if _, open := f.Closer(); !open || !notation.HasFault(err, notation.Illegal) {
		return false
	}
	seat, err := engine.FindSeat(f.Position(), clauses[0].Args[0])
	if err == nil && f.PlaysItself(seat) {
		return false // The line is itself a try at that move.
	}
	p := f.Position().CopyTo(nil)
	h := engine.DryHand()
	h.Play(p, clauses)
	if h.Actions == 0 || h.Moves > 0 || p.Next().Need != engine.Choice {
		return false
	}
	after := castOf(p, f.editor.Seats())
	movesUnasked := func(seat int) bool { return after.playsItself(p, seat) || p.Forced(seat) }
	return slices.ContainsFunc(engine.Waiting(p), movesUnasked)
}

// queueBehindWindow puts the typed line aside, and closes the window first.
func (f *Fight) queueBehindWindow() {
	f.job.queued = f.job.draft.line
	f.dropDraft()
	closer, _ := f.Closer()
	f.job.closedBy = f.Position().Label(closer)
	f.job.draft = &draft{actions: []engine.Action{closer}}
}

// retryQueued takes the typed line up again, unless a person now has a window to answer.
func (f *Fight) retryQueued() {
	line := f.job.queued
	f.job.queued = nil
	_, isWindowOpen := f.Closer()
	if isWindowOpen && f.job.by.Attended() || f.refusesSide(line) {
		f.call.report(Overtaken{Text: notation.Print(line.Clauses...), Closer: f.job.closedBy})
		return
	}
	f.job.draft = &draft{line: line}
}

// refusesSide reports whether a queued line is a side's, and no longer fits.
// To fail it would take back dice that have fallen meanwhile, and let the side try its luck again.
func (f *Fight) refusesSide(line *Line) bool {
	return !f.job.by.IsMaster() && f.job.side.rehearse(line.Clauses) != nil
}
