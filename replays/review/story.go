package review

import (
	"bytes"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/foresight"
)

// A story is one fight cut into decisions and rolls.
type story struct {
	sides      []int
	names      []string // of the sides
	states     []*state
	moments    []*moment
	exact      bool
	isDirected bool
	fight      *foresight.Fight
	solvesEnd  bool // the states in which only two are left are worth solving, even if the others cannot be
}

// A state is a position between two moments.
type state struct {
	position engine.Position
	key      []byte
	win      []float64 // by the story's sides
	margin   float64

	// These are for estimates.
	place           place
	decision        *moment // that is made here, if one is
	followsDecision bool
}

// A place is where in the record a position stands: after a line, and after some events of the next.
type place struct {
	line   *replays.Node
	events []engine.Event
}

// settingAt returns the setting at a place, with an expert that has practised.
func (s *story) settingAt(at place, learned coach.Setting) coach.Setting {
	learned.Director = s.fight.After(at.line, at.events).Director
	return learned
}

type momentKind uint8

const (
	decided momentKind = iota
	rolled
	lineEnd
)

// A moment is a whole decision, a whole roll, or the end of a line.
type moment struct {
	kind          momentKind
	node          *replays.Node
	seat          int
	actions       []engine.Action
	clause        int    // the last one that it wrote, or -1
	together      bool   // several seats took part
	leadIn        string // what its line had written before it
	place         place  // before it
	before, after *state
	verdicts      []Decision
	skill         []float64 // by side, where the change across a decision is partly luck
}

func (s *story) bySide(values []float64) map[string]float64 {
	named := map[string]float64{}
	for i, name := range s.names {
		named[name] = values[i]
	}
	return named
}

// stateOf returns the last state if p is the same, and otherwise adds a copy of p.
func (s *story) stateOf(p engine.Position, at place) *state {
	key := engine.AppendKey(p.Key(nil), p.Round())
	if len(s.states) == 0 || !bytes.Equal(key, s.states[len(s.states)-1].key) {
		s.states = append(s.states, &state{position: p.CopyTo(nil), key: key, place: at})
	}
	for _, side := range engine.Sides(p) {
		if !slices.Contains(s.sides, side) {
			s.sides = append(s.sides, side)
			s.names = append(s.names, p.SideName(side))
		}
	}
	return s.states[len(s.states)-1]
}

// A gatherer watches the main line being replayed.
type gatherer struct {
	stories []*story
	current *story
	node    *replays.Node
	hand    engine.Hand
	open    *moment         // one that has more actions to come
	shadow  engine.Position // the position within it
	moves   int             // the hand's count at the last action
	log     engine.Log      // of the line's actions so far
	leadIn  string          // what the line had written when the last moment ended
}

// gather cuts the main line into a story for each fight in which something was played.
func gather(r *replays.Record) []*story {
	g := &gatherer{}
	g.hand = engine.Hand{Writing: true, Watch: g.watch}
	point := r.Start()
	for g.node = r.Root.Next(); g.node != nil; g.node = g.node.Next() {
		g.moves = 0
		if g.node.StartsFight() {
			g.current = nil
		}
		g.leadIn = ""
		g.log = engine.Log{}
		point.Play(g.node, &g.hand) // Every line was verified as it entered the tree.
		if s := g.current; s != nil && !s.ended(point.Position) {
			now := s.stateOf(point.Position, place{})
			now.place = place{line: g.node}
			s.moments = append(s.moments, &moment{kind: lineEnd, node: g.node, before: now, after: now})
		}
	}
	return g.stories
}

func (g *gatherer) place() place { return place{g.node.Parent, slices.Clip(g.log.Events)} }

// lastMoment returns the latest moment. A story has one from its start.
func (s *story) lastMoment() *moment { return s.moments[len(s.moments)-1] }

// ended reports whether the fight was over before this line, and still is.
func (s *story) ended(p engine.Position) bool {
	last := s.lastMoment()
	return last.kind == lineEnd && engine.IsOver(last.after.position) && engine.IsOver(p)
}

// watch adds an action that is about to be applied to p to the open moment, and closes the moment if it is whole.
func (g *gatherer) watch(p engine.Position, a engine.Action) {
	step := p.Next()
	written := g.hand.Moves > g.moves
	g.moves = g.hand.Moves
	if g.open == nil && !g.begin(p, a, step) {
		return
	}
	m := g.open
	m.actions = append(m.actions, a)
	m.together = m.together || step.Seat != m.seat
	if written {
		m.clause = len(g.hand.Written) - 1
	}
	next := g.shadow.Apply(a, &g.log)
	moreDice := m.kind == rolled && next.Need == engine.Roll
	moreSecrets := step.Need == engine.Secret && len(m.actions) < p.Seats()
	if moreDice || moreSecrets || next.Need == engine.Partial {
		return
	}
	m.after = g.current.stateOf(g.shadow, g.place())
	g.open = nil
	if next.Need == engine.Choice {
		g.leadIn = replays.Unmarked(g.hand.Written)
	}
}

// begin opens a moment, unless the action lies outside any fight.
func (g *gatherer) begin(p engine.Position, a engine.Action, step engine.Step) bool {
	followsDecision := g.current != nil && g.current.lastMoment().kind == decided
	if step.Need > engine.Roll || step.Need == engine.Roll && !followsDecision {
		return false
	}
	if g.current == nil {
		g.current = &story{}
		g.stories = append(g.stories, g.current)
	}
	g.open = &moment{node: g.node, seat: step.Seat, clause: -1, leadIn: g.leadIn, place: g.place()}
	g.open.before = g.current.stateOf(p, g.place())
	if step.Need == engine.Roll {
		g.open.kind = rolled
	} else {
		g.open.seat = p.Actor(a)
	}
	g.shadow = p.CopyTo(g.shadow)
	g.current.moments = append(g.current.moments, g.open)
	return true
}

// decision starts the verdict on a choice.
func (m *moment) decision(seat int, played string) Decision {
	p := m.before.position
	return Decision{
		Move: m.node.Number, Fighter: p.Name(seat), Side: p.SideName(p.Side(seat)), Played: played,
		node: m.node, clause: m.clause,
	}
}

// label returns the choice that was made, as notation.
func (m *moment) label() string {
	p := m.before.position.CopyTo(nil)
	last := len(m.actions) - 1
	for _, a := range m.actions[:last] {
		p.Apply(a, nil)
	}
	return p.Label(m.actions[last])
}

// inCharacter reports whether a decision was one of character and not of skill: to go past a limit,
// or to give up while still within it.
func (m *moment) inCharacter() bool {
	p := m.before.position
	character := p.Game().Character
	if character == nil {
		return false
	}
	played := m.actions[0]
	if !character.KeepsLimit(p, played) {
		return true
	}
	couldGoOn := func(a engine.Action) bool { return character.KeepsLimit(p, a) && !character.GivesUp(a) }
	return character.GivesUp(played) && slices.ContainsFunc(p.Legal(m.seat, nil), couldGoOn)
}
