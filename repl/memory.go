package repl

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// This file gives scripts the past of a fight.

// A telling is the history of the fight up to a line, kept so that it need not be worked out for each move.
type telling struct {
	node   *replays.Node
	text   string
	point  replays.Point
	events []engine.Event
}

// rehearse takes a script through its earlier decisions in this fight, so that
// after an undo or a resume its globals are as they were at this point.
func (s *session) rehearse(player engine.Player, name string, depth int) {
	s.rehearsing = true
	defer func() { s.rehearsing = false }()
	var m *engine.Match
	var point replays.Point
	var last *replays.Node
	failed, written := false, notation.Quote(name)+" "
	h := &engine.Hand{Watch: func(p engine.Position, a engine.Action) {
		if need := p.Next().Need; need.IsChoice() && need != engine.Partial && !failed && p.Name(p.Actor(a)) == name {
			_, err := player.Choose(m, p.Actor(a))
			failed = err != nil
		}
		m.Apply(a)
	}}
	for _, n := range s.at.Path()[min(s.at.Depth(), max(depth, s.at.FightStart().Depth())):] {
		// A match knows only actions, so it could not follow a ruling or a set-up.
		if !strings.Contains(n.Text, written) || s.setsUp(n) {
			continue
		}
		if n.Parent != last {
			point = s.record.At(n.Parent)
		}
		m, last = s.matchAt(cursor{n.Parent, point, point.Position}), n
		point.Play(n, h)
	}
}

func (s *session) setsUp(n *replays.Node) bool {
	return slices.ContainsFunc(n.Clauses(), func(c notation.Clause) bool {
		return c.Args[0].Is("gm") || len(c.Args) > 1 && slices.Contains(s.record.Game.TableWords, c.Args[0].Text)
	})
}

// matchAt returns a match of its own for scripts to look at.
func (s *session) matchAt(c cursor) *engine.Match {
	record := s.record
	m := &engine.Match{Game: record.Game, Context: s.ctx}
	frozen := *c.at // The line may be extended before anyone asks.
	m.Past = func() []engine.Event { return s.history(record, c.at, &frozen) }
	m.Reset(c.live.CopyTo(nil), s.seed, c.point.Actions, c.point.Rolls)
	return m
}

// history returns the events of the fight up to a line, as the line was when frozen.
func (s *session) history(record *replays.Record, n, frozen *replays.Node) []engine.Event {
	if n.Parent == nil || frozen.StartsFight() {
		return nil
	}
	const nearby = 200
	var ahead []*replays.Node
	at := n.Parent
	for ; at != s.told.node && at.Parent != nil && len(ahead) < nearby && !at.StartsFight(); at = at.Parent {
		ahead = append(ahead, at)
	}
	if at != s.told.node || at.Text != s.told.text {
		s.told = telling{point: record.At(at), events: record.History(at)}
	}
	for _, line := range slices.Backward(ahead) {
		s.told.events = append(s.told.events, s.told.point.Tell(line).All()...)
	}
	s.told.node, s.told.text = n.Parent, n.Parent.Text
	point := s.told.point.Copy()
	return slices.Concat(s.told.events, point.Tell(frozen).All())
}
