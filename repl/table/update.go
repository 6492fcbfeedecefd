package table

import (
	"context"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
	"github.com/bout/bout/scripts"
)

// An Update is something that happened in a submit, for a front end to show.
type Update interface{ isUpdate() }

// The kinds of Update.
type (
	// Played is a move, with the dialogue before it.
	Played struct {
		Said          []string
		Events        []engine.Event
		Automatic     bool // nobody typed it
		AnsweredAhead bool // by standing orders, or by a line such as "take all"
	}
	// Fixed is a correction of the past.
	Fixed struct {
		edit.Outcome
		Old      *replays.Node
		Inserted bool
		LeftOut  []notation.Clause // of the old line
		Events   []engine.Event    // of the new one
	}
	// Ordered has the standing orders that were set.
	Ordered struct{ Orders []Orders }
	// Wrote is a line that is complete: nothing more will join it.
	Wrote struct {
		Line            *replays.Node
		StartsVariation bool
	}
	// Printed is what a script printed.
	Printed struct {
		Script string // "" for a driver's own hooks
		Text   string
	}
	// HandedOver is the failure of a script, whose decision is now the game master's. A side gets no Script or Err.
	HandedOver struct {
		Seat   int
		Name   string
		Script *scripts.Script
		Err    error
	}
	// EmptyRole is a role that was given during set-up to nobody who came.
	EmptyRole struct{ Err error }
	// Overtaken says that a typed line was not played, because the fight moved on before its turn came.
	Overtaken struct {
		Text   string
		Closer string // the answer that it counted as, in the window where it was typed
	}
	// Needless is a typed answer to a window that had closed unasked.
	Needless struct{ Text string }
	// Stalled says that automatic play was stopped, unfinished.
	Stalled struct{ Round int }
	// Voided names something that had not reached the record yet, and now will not.
	Voided struct{ What string }
	// Ended names the line with which a fight has ended.
	Ended struct{ Line *replays.Node }
	// MatchSet tells how the match stands that has just been given its length.
	MatchSet struct{ Standing series.Series }
	// Undone names the change that was taken back.
	Undone struct{ Label string }
	// Revised tells a side that something was undone or corrected. What it was may be a secret.
	Revised struct{}
	// Redone names the change that was put back.
	Redone struct{ Label string }
)

func (Played) isUpdate()     {}
func (Fixed) isUpdate()      {}
func (Ordered) isUpdate()    {}
func (Wrote) isUpdate()      {}
func (Printed) isUpdate()    {}
func (HandedOver) isUpdate() {}
func (EmptyRole) isUpdate()  {}
func (Overtaken) isUpdate()  {}
func (Needless) isUpdate()   {}
func (Stalled) isUpdate()    {}
func (Voided) isUpdate()     {}
func (Ended) isUpdate()      {}
func (MatchSet) isUpdate()   {}
func (Undone) isUpdate()     {}
func (Redone) isUpdate()     {}
func (Revised) isUpdate()    {}

// A call is what lasts for one submit or Propose.
type call struct {
	ctx     context.Context
	updates []Update // nil between calls
}

func (c *call) begin(ctx context.Context) {
	c.ctx = ctx
	c.updates = []Update{}
}

func (c *call) end() { c.updates = nil }

func (c *call) report(u Update) { c.updates = append(c.updates, u) }

// keepOnlyPrints drops all but what scripts printed, which helps to find out why an input failed.
func (c *call) keepOnlyPrints() {
	c.updates = slices.DeleteFunc(c.updates, func(u Update) bool {
		_, printed := u.(Printed)
		return !printed
	})
}

// withdrawResult takes the announcement of a victory out of the last move that was reported.
func (c *call) withdrawResult() {
	for i, update := range slices.Backward(c.updates) {
		if played, ok := update.(Played); ok && len(played.Events) > 0 {
			played.Events = engine.WithoutResult(played.Events)
			c.updates[i] = played
			return
		}
	}
}

// Overhear puts what a driver prints in its place among the updates. It reports false if no submit is under way.
func (t *Table) Overhear(text string) bool {
	f := t.fight
	if f.call.updates == nil {
		return false
	}
	f.env.overhear("", text)
	return true
}

// A ScriptError is the failure of a script where nobody can take its decision over.
type ScriptError struct {
	Err  error
	Luck Luck
}

func (e *ScriptError) Error() string { return e.Err.Error() }

func (e *ScriptError) Unwrap() error { return e.Err }
