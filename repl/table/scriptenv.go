package table

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// A scriptEnv is what the players' scripts and the director's script share: the Lua host, and the matches
// through which they see the fight.
type scriptEnv struct {
	editor *edit.Editor
	dice   *Dice
	call   *call

	host       scripts.Host
	events     eventCache
	rehearsing bool // scripts are being taken through earlier moves, so what they print is dropped
}

// matchAt returns the match that a script is shown at a step.
func (s *scriptEnv) matchAt(step *edit.Step) *engine.Match {
	m := &engine.Match{Game: s.editor.Record().Game, Context: s.call.ctx, Past: step.Past}
	m.Reset(step.Position, step.Seed, step.Actions, 0)
	return m
}

// matchNow returns a new match at the fight's position.
func (s *scriptEnv) matchNow() *engine.Match {
	place := s.editor.Place()
	return s.matchAfter(place.Line, place.Position, place.Point.Actions)
}

// matchAfter returns a new match at the position after a line.
func (s *scriptEnv) matchAfter(line *replays.Node, p engine.Position, actions int) *engine.Match {
	return s.matchAt(&edit.Step{Position: p, Actions: actions, Seed: s.dice.Luck.seedAt(actions), Past: s.past(line)})
}

// overhear reports what a script prints.
func (s *scriptEnv) overhear(script, text string) {
	if !s.rehearsing {
		s.call.report(Printed{Script: script, Text: text})
	}
}
