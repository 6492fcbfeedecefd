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
	editor *edit.Editor
	dice   Dice
	orders orderBook
	pulse  func() // see Options

	// What is under way.
	call   call   // until Do returns
	job    job    // until all that follows from an input is done, which may take further inputs
	moment moment // until the fight jumps to another line
	// formalities counts the moves with nothing to choose that were made unasked since the last typed move.
	// So many closing words in the next line are let pass, since the typist could not know that the windows had closed.
	formalities int

	// The scripts.
	cast      cast
	voices    voices
	env       scriptEnv
	players   scriptPlayers
	direction direction

	// The corrections.
	parkedCarries map[*replays.Node]carry // by the line at which each waits
	oldStory      oldStory                // of the lines that were corrected

	// The caches.
	tutors tutorCache
	public publicCache
}

// newFight returns the fight of an editor's record. From now on, only the fight may use the editor to change it.
func newFight(editor *edit.Editor, dice Dice) *Fight {
	f := &Fight{parkedCarries: map[*replays.Node]carry{}, editor: editor, dice: dice}
	f.call = call{ctx: context.Background()}
	f.voices = voices{editor: editor}
	f.orders = orderBook{editor: editor}
	f.env = scriptEnv{editor: editor, dice: &f.dice, call: &f.call}
	f.env.host.Print = f.env.overhear
	f.env.host.Tutor = func(p engine.Position, pupil *scripts.Script) (scripts.Skill, error) {
		return f.skill(f.call.ctx, p, pupil)
	}
	f.env.host.Foresight = f.Foresee
	f.players = scriptPlayers{editor: editor, env: &f.env, cast: &f.cast, job: &f.job}
	f.direction = direction{editor: editor, env: &f.env}
	f.follow()
	return f
}

// Record returns the record, to be read and not changed.
func (f *Fight) Record() *replays.Record { return f.editor.Record() }

// Line returns the line after which the fight stands.
func (f *Fight) Line() *replays.Node { return f.editor.Place().Line }

// Position returns the position, to be read and not changed. A secret choice that waits is no part of it.
func (f *Fight) Position() engine.Position { return f.editor.Place().Position }

// actionsSoFar returns how many actions the record has up to the fight's line. That is also the place in the scripts'
// stream of random numbers.
func (f *Fight) actionsSoFar() int { return f.editor.Place().Point.Actions }

// Browsing reports whether the last thing done was to look at another line.
func (f *Fight) Browsing() bool { return f.editor.Place().Browsing }

// LookingBack reports whether the fight stands where it does to be looked at, and not to be played on.
func (f *Fight) LookingBack() bool { return f.Browsing() || f.Line().Next() != nil }

// Match returns a match of its own at the fight's position, for a driver to look at.
func (f *Fight) Match() *engine.Match { return f.env.matchNow() }
