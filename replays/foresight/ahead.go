package foresight

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/search"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// This file lets a script that looks ahead foresee the director.

// InMatch returns the foresight of scripts in matches that a director steers from their start.
func InMatch(script *scripts.Script) scripts.Foresight {
	return func(m *engine.Match, at int, past []engine.Event) (search.Director, error) {
		return &director{script: script, matches: m.Hearings(at), past: slices.Clip(past)}, nil
	}
}

// AfterLine is a scripts.Foresight for a script that decides after a line. Seated is the table's director, or nil.
func AfterLine(
	r *replays.Record, line *replays.Node, seated *scripts.Script, past []engine.Event,
) (search.Director, error) {
	if seated == nil {
		return nil, nil
	}
	fight, err := Source{Record: r, Seated: seated}.Follow(line)
	if err != nil {
		return nil, err
	}
	return &director{script: seated, heard: fight.heard, past: slices.Clip(past)}, nil
}
