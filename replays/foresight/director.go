package foresight

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

// A hearing is a moment of the record at which the director was asked.
type hearing struct {
	point replays.Point
	seed  uint64
	past  []engine.Event
}

func (h hearing) newMatch() *engine.Match {
	m := &engine.Match{Game: h.point.Position.Game(), Past: func() []engine.Event { return h.past }}
	m.Reset(h.point.Position, h.seed, h.point.Actions, 0)
	return m
}

// A director implements search.Director. Lua's state cannot be copied, so it gets back to its point
// by starting afresh and hearing the record's moves again.
type director struct {
	script *scripts.Script
	heard  []hearing
	owed   []engine.Cue
	past   []engine.Event

	host    scripts.Host
	running engine.Director
	matches []*engine.Match // that it has heard; those of heard are made when they are first needed
	work    float64         // besides the host's
}

func (d *director) restart(p engine.Position) {
	if d.running == nil {
		d.running = directing.New(&d.host, d.script, p, nil)
	}
	d.host.Forget()
	d.running.Start(true)
}

func (d *director) Rewind(m *engine.Match) ([]engine.Cue, error) {
	m.Past = func() []engine.Event { return d.past }
	d.restart(m.Position)
	for len(d.matches) < len(d.heard) {
		d.matches = append(d.matches, d.heard[len(d.matches)].newMatch())
	}
	for _, heard := range d.matches {
		if _, err := d.Direct(heard); err != nil {
			return nil, err
		}
	}
	return d.owed, nil
}

func (d *director) Direct(m *engine.Match) ([]engine.Cue, error) {
	const cueWork = 15e-6 // to read a line, check it and play it
	cues, err := d.running.Direct(m)
	if err != nil {
		return nil, fmt.Errorf("%w, which fails: %v", ErrUnforeseen, err)
	}
	d.work += float64(cueWork * float64(len(cues)))
	return cues, nil
}

func (d *director) Work() float64 {
	work := d.work + d.host.Work()
	d.work = 0
	return work
}
