package repl

import (
	"bytes"
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// mostUndos bounds the journal. Past it, undo still takes moves back.
const mostUndos = 1000

// A journal holds what can be undone and redone.
type journal struct {
	done, undone []*change
	current      *change // of the command in progress
}

// A change is everything that one command did. It holds the other side of the
// change, before or after, so undo and redo are both a swap.
type change struct {
	what   string
	nodes  []savedNode
	tags   []notation.Tag
	retags bool
	cursor cursor
}

type savedNode struct {
	node  *replays.Node
	other replays.Node
}

// changing returns the change that the command in progress is making.
func (s *session) changing() *change {
	if s.current == nil {
		s.current = &change{cursor: s.cursor}
	}
	return s.current
}

// touch is called before a node changes.
func (s *session) touch(n *replays.Node) {
	saved := *n
	saved.Children, saved.Comments, saved.Intro = slices.Clone(n.Children), slices.Clone(n.Comments), slices.Clone(n.Intro)
	s.changing().nodes = append(s.changing().nodes, savedNode{n, saved})
	s.dirty = true
}

// touchTags is called before a tag changes.
func (s *session) touchTags() {
	if c := s.changing(); !c.retags {
		c.tags, c.retags = s.record.Tags, true
	}
	s.dirty = true
}

// closeChange files the change in progress, or takes it back if the record is then past a limit.
func (s *session) closeChange(what string) error {
	s.seal()
	c := s.current
	if s.current = nil; c == nil {
		return nil
	}
	if s.size+len(s.record.Tags) > notation.MaxRecordLines-10 || s.suspect {
		s.suspect = false
		text, err := s.record.Bytes()
		if s.size = min(notation.MaxRecordLines, bytes.Count(text, []byte("\n"))); err != nil {
			s.swap(c)
			return err
		}
	}
	c.what = what
	s.done, s.undone = append(s.done[max(0, len(s.done)-mostUndos):], c), nil
	return nil
}

// dropChange takes back the change in progress, and leaves nothing to redo.
func (s *session) dropChange() {
	s.swap(s.current)
	s.current = nil
}

// cut removes a line and all that follows it, and goes to the line before.
func (s *session) cut(n *replays.Node) {
	s.touch(n.Parent)
	n.Parent.Children = slices.DeleteFunc(n.Parent.Children, func(child *replays.Node) bool { return child == n })
	s.jump(n.Parent)
}

func (s *session) swap(c *change) {
	slices.Reverse(c.nodes)
	for i := range c.nodes {
		saved := &c.nodes[i]
		*saved.node, saved.other = saved.other, *saved.node
	}
	if c.retags {
		s.record.Tags, c.tags = c.tags, s.record.Tags
		s.record.Verify() // It replayed under these tags before.
	}
	s.cursor, c.cursor = c.cursor, s.cursor
	s.players, s.open, s.outer, s.told = nil, nil, nil, telling{}
	s.dirty, s.asked, s.handedOver = true, "", ""
}

func (s *session) undo(string) error {
	if err := s.closeChange("a script's moves"); err != nil {
		return err
	}
	var c *change
	if len(s.done) > 0 {
		c, s.done = s.done[len(s.done)-1], s.done[:len(s.done)-1]
		s.swap(c)
	} else if c = s.takeBack(); c == nil {
		return errors.New("there is nothing to undo")
	}
	s.undone = append(s.undone, c)
	s.out.Line(screen.Plain, "Undone: %s", c.what)
	return nil
}

func (s *session) redo(string) error {
	if len(s.undone) == 0 || s.current != nil {
		return errors.New("there is nothing to redo")
	}
	c := s.undone[len(s.undone)-1]
	s.swap(c)
	s.done, s.undone = append(s.done, c), s.undone[:len(s.undone)-1]
	s.out.Line(screen.Plain, "Redone: %s", c.what)
	return nil
}

// takeBack removes the last lines of a record that was resumed, back to a
// person's decision, and returns the change that puts them back.
func (s *session) takeBack() *change {
	n := s.at
	if s.browsing || n.Next() != nil || n.Number == 0 {
		return nil
	}
	for n.Parent.Number > 0 && len(n.Parent.Children) == 1 && !s.wasDecided(n) {
		n = n.Parent
	}
	if len(n.Parent.Children) == 1 && !s.wasDecided(n) {
		n = s.at // Scripts played it all, and one undo must not wipe the fight.
	}
	s.cut(n)
	c := s.current
	c.what, s.current, s.asked = n.Label(), nil, ""
	return c
}

// wasDecided reports whether a person chose something in a line.
func (s *session) wasDecided(n *replays.Node) bool {
	decided := false
	h := &engine.Hand{}
	h.Watch = func(p engine.Position, a engine.Action) {
		if need := p.Next().Need; need != engine.Roll && h.Moves > 0 {
			decided = decided || !s.playsItself(p, p.Actor(a)) && (need == engine.Over || !p.Forced(p.Actor(a)))
		}
	}
	point := s.record.At(n.Parent)
	before := point.Actions
	point.Play(n, h)
	return decided || point.Actions == before
}
