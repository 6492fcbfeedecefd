// Package foresight tells the coach what a record knows of a fight besides its position:
// the scenario for the expert to learn, and the director as it stands at any line.
package foresight

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/search"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/practice"
	"github.com/bout/bout/scripts"
)

// ErrUnforeseen is wrapped by each error that comes of a director whom the coach cannot take into account.
var ErrUnforeseen = errors.New("no chance can be given without foreseeing the director")

// A Source is a record with its director.
type Source struct {
	Record *replays.Record
	// Seated is the director at a table, which may be a file. With nil it is the one that the record holds.
	Seated *scripts.Script
}

// Director returns the script that directs the record's fights, or nil. It opens no file.
func (s Source) Director() (*scripts.Script, error) {
	director := s.Seated
	if director == nil {
		if file := directing.FileOf(s.Record); file != "" {
			return nil, fmt.Errorf("%w: %.80q is a file, which the record does not hold. "+
				`At the prompt, "director FILE" seats it and "embed" puts it in`, ErrUnforeseen, file)
		}
		var err error
		if director, err = directing.Of(s.Record); err != nil {
			return nil, fmt.Errorf("%w: %v", ErrUnforeseen, err)
		}
	}
	switch {
	case director == nil:
		return nil, nil
	case s.Record.Game.IsSolved():
		return nil, fmt.Errorf("%w, which the solution of the %s leaves out", ErrUnforeseen, s.Record.Game.Name)
	case !director.CanSpar():
		return nil, fmt.Errorf("%w, which cannot be run apart from its driver", ErrUnforeseen)
	}
	return director, nil
}

// In returns the source as it was in the fight that holds a line.
func (s Source) In(line *replays.Node) Source {
	director, isPast := directing.PastAt(s.Record, line)
	if !isPast {
		return s
	}
	then := *s.Record
	then.Tags = slices.Clone(then.Tags)
	then.SetTag(directing.Tag, director)
	return Source{Record: &then}
}

// At returns the setting after a line, and after any events of the next.
func (s Source) At(line *replays.Node, events ...engine.Event) (coach.Setting, error) {
	fight, err := s.Follow(line)
	if err != nil {
		return coach.Setting{}, err
	}
	setting := fight.After(line, events)
	setting.Scenario = fight.Scenario(line)
	return setting, nil
}

// A Fight is one fight of a record, followed up to some line.
type Fight struct {
	source Source
	script *scripts.Script // nil if nobody directs
	steps  map[*replays.Node]step
	heard  []hearing
	live   *director // that has heard every move so far; nil until the first
}

// A step is how things stand after a line.
type step struct {
	start *replays.Node // the line after which the expert's practice starts; nil before there is a fight
	heard int           // how many times the director has been asked
	owed  []engine.Cue  // what it has returned, and is not yet in the record
	past  []engine.Event
}

// Follow goes through the fight of a line, up to that line. It asks the director again after each move, to tell which
// of the lines that follow were the director's, and which it still owes.
func (s Source) Follow(last *replays.Node) (*Fight, error) {
	script, err := s.In(last).Director()
	if err != nil {
		return nil, err
	}
	f := &Fight{source: s, script: script, steps: map[*replays.Node]step{}}
	if s.Record.Game.IsSolved() {
		return f, nil
	}
	var lines []*replays.Node
	first := last
	for ; first.Parent != nil && !first.StartsFight(); first = first.Parent {
		lines = append(lines, first)
	}
	point := s.Record.At(first).Copy()
	now := step{past: s.Record.History(first)}
	if point.Position.Next().Need.IsChoice() {
		now.start = first
	}
	f.steps[first] = now
	for _, line := range slices.Backward(lines) {
		now.past = f.play(&point, line, now.past)
		mayBeCue := !line.IsMove || engine.IsRuling(line.Clauses()[0])
		if mayBeCue && len(now.owed) > 0 { // Its text is not compared, since a correction may have changed it.
			now.owed = now.owed[1:]
			f.steps[line] = now
			continue
		}
		now.owed = nil
		mayStartPractice := !line.IsMove || now.start == nil
		if mayStartPractice && point.Position.Next().Need.IsChoice() {
			now.start = line
		}
		if script != nil && line.IsMove && !engine.InMidMove(point.Position) {
			if now.owed, err = f.hear(point, now.past); err != nil {
				return nil, err
			}
			now.heard++
		}
		f.steps[line] = now
	}
	return f, nil
}

// play plays a line, and adds its events to the past if a director may ask for them.
func (f *Fight) play(point *replays.Point, line *replays.Node, past []engine.Event) []engine.Event {
	if f.script == nil {
		point.Play(line, nil) // Every line was verified as it entered the tree.
		return nil
	}
	return append(past, point.Tell(line).All()...)
}

// hear asks a director about the move that has led to a point, and returns its lines of statements.
func (f *Fight) hear(point replays.Point, past []engine.Event) ([]engine.Cue, error) {
	h := hearing{point: point.Copy(), seed: f.source.Record.ScriptSeedAt(point.Actions), past: past}
	f.heard = append(f.heard, h)
	if f.live == nil {
		f.live = &director{script: f.script}
		f.live.restart(point.Position)
	}
	cues, err := f.live.Direct(h.newMatch())
	return cues[min(1, len(cues)):], err // The first cue holds only comments.
}

// After returns the setting after a line that has been followed, and after some events of the next. It has no Scenario.
func (f *Fight) After(line *replays.Node, events []engine.Event) coach.Setting {
	if f.script == nil {
		return coach.Setting{}
	}
	at := f.steps[line]
	if len(events) > 0 {
		at.owed = nil
	}
	heard := f.heard[:at.heard]
	return coach.Setting{Director: func() search.Director {
		return &director{script: f.script, heard: heard, owed: at.owed, past: slices.Concat(at.past, events)}
	}}
}

// Scenario returns what the expert is to learn for a line that has been followed, or nil. That is the fight from
// its start, or from the last line with which a person changed its cast, so it stays the same from move to move.
func (f *Fight) Scenario(line *replays.Node) *expert.Scenario {
	start := f.steps[line].start
	if start == nil {
		return nil
	}
	scenario := practice.Fight{Record: f.source.Record, Start: start, Director: f.script}.Scenario()
	return &scenario
}
