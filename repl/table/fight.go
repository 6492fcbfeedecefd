package table

import (
	"context"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// A Fight is a table's record, being played or studied. It knows who is due, plays the scripts' turns, rolls and
// holds secrets. Outside this package it can only be read.
type Fight struct {
	pulse         func() // see Options
	editor        *edit.Editor
	dice          Dice
	cast          cast
	voices        voices
	stage         stage
	minds         minds
	direction     direction
	schooling     schooling
	parkedCarries map[*replays.Node]carry // by the line at which each waits
	oldStory      oldStory                // of the lines that were corrected
	orders        orderBook
	moment        moment
	job           job
	call          call
	public        publicCache
	// formalities counts the moves that were made unasked since the last typed move.
	// So many closing words are let pass, since the typist could not know.
	formalities int
}

// newFight returns the fight of an editor's record. From now on, only the fight may use the editor to change it.
func newFight(editor *edit.Editor, dice Dice) *Fight {
	f := &Fight{parkedCarries: map[*replays.Node]carry{}, editor: editor, dice: dice}
	f.call = call{ctx: context.Background()}
	f.voices = voices{editor: editor}
	f.orders = orderBook{editor: editor}
	f.stage = stage{editor: editor, dice: &f.dice, call: &f.call}
	f.stage.host.Print = f.stage.overhear
	f.stage.host.Tutor = func(p engine.Position, pupil *scripts.Script) (scripts.Skill, error) {
		return f.skill(f.call.ctx, p, pupil)
	}
	f.stage.host.Foresight = f.Foresee
	f.minds = minds{editor: editor, stage: &f.stage, cast: &f.cast, job: &f.job}
	f.direction = direction{editor: editor, stage: &f.stage}
	f.follow()
	return f
}

// Record returns the record, to be read and not changed.
func (f *Fight) Record() *replays.Record { return f.editor.Record() }

// Line returns the line after which the fight stands.
func (f *Fight) Line() *replays.Node { return f.editor.Place().Line }

// Position returns the position, to be read and not changed. A secret choice that waits is no part of it.
func (f *Fight) Position() engine.Position { return f.editor.Place().Position }

// Browsing reports whether the last thing done was to look at another line.
func (f *Fight) Browsing() bool { return f.editor.Place().Browsing }

// LookingBack reports whether the fight stands where it does to be looked at, and not to be played on.
func (f *Fight) LookingBack() bool { return f.Browsing() || f.Line().Next() != nil }

// Match returns a match of its own at the fight's position, for a driver to look at.
func (f *Fight) Match() *engine.Match { return f.stage.matchNow() }
