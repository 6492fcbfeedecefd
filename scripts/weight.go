package scripts

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/scripts/internal/sandbox"
)

// This file tells the sandbox what this package keeps on a script's behalf, which counts against its memory budget.
// A script can store into any table that it is given, so each of them is here.

// About what Go's side of things takes, in bytes.
const (
	objectBytes   = 100
	fieldBytes    = 48
	itemBytes     = 16
	sceneBytes    = 400
	positionBytes = 500 // and as much again for each fighter
	actionBytes   = 8
)

// Weigh implements sandbox.Keeper.
func (p *policy) Weigh(s *sandbox.Scale) {
	p.env.Weigh(s)
	s.Table(p.hooks)
	p.viewer.weigh(s)
	own := p.script.identity()
	for key, table := range p.memory.all {
		if key.script == own {
			s.Table(table)
		}
	}
}

// Weigh implements sandbox.Keeper.
func (d *Driver) Weigh(s *sandbox.Scale) {
	for _, function := range d.commands {
		s.Value(function)
	}
	if d.shown != nil {
		d.shown.view.Weigh(s)
	}
}

func (v *viewer) weigh(s *sandbox.Scale) {
	s.Table(v.history)
	if v.last != nil {
		v.last.view.Weigh(s)
	}
}

// Weigh implements sandbox.Keeper.
func (sc *scene) Weigh(s *sandbox.Scale) {
	s.Bytes(sceneBytes)
	s.Value(sc.options)
	sc.me.view.Weigh(s)
	sc.viewer.weigh(s)
	position := positionBytes * (1 + sc.match.Position.Seats())
	if s.First(sc.match) {
		s.Bytes(position + len(sc.match.Trail)*actionBytes)
	}
	if sc.more == nil {
		return
	}
	if sc.more.position != nil {
		s.Bytes(position)
	}
	if sc.more.origin != nil {
		s.Bytes(position + len(sc.more.origin.events)*objectBytes)
	}
	s.Value(sc.more.fighters...)
	for _, list := range sc.more.lists {
		s.Value(list)
	}
	sc.more.situation.Weigh(s)
}

// Weigh implements sandbox.Keeper.
func (f *fighter) Weigh(s *sandbox.Scale) {
	f.object.Weigh(s)
	f.scene.view.Weigh(s)
}

// Weigh implements sandbox.Keeper.
func (o *object) Weigh(s *sandbox.Scale) {
	s.Bytes(objectBytes + bytesOf(o.fields))
	s.Value(o.nested...)
}

// bytesOf returns the size of a value, which may be as large as all the outcomes of a roll.
func bytesOf(value engine.Value) int {
	size := 0
	switch v := value.(type) {
	case engine.List:
		for _, item := range v {
			size += itemBytes + bytesOf(item)
		}
	case engine.Object:
		for _, field := range v {
			size += fieldBytes + bytesOf(field.Value)
		}
	}
	return size
}
