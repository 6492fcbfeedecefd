package replays

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// snapshotEvery bounds the lines that must be replayed to reach any position.
const snapshotEvery = 64

// A Point is a position with its place in the record's random streams.
type Point struct {
	Position       engine.Position
	Actions, Rolls int
}

// Copy returns a Point that can be played on without changing p.
func (p Point) Copy() Point {
	p.Position = p.Position.CopyTo(nil)
	return p
}

// Play advances the point over a line through h, which may be nil.
func (p *Point) Play(n *Node, h *engine.Hand) error {
	if h == nil {
		h = new(engine.Hand)
	}
	return p.play(n.Clauses(), h)
}

func (p *Point) play(clauses []notation.Clause, h *engine.Hand) error {
	h.Actions = p.Actions
	h.Rolls = p.Rolls
	err := h.Play(p.Position, clauses)
	p.Actions = h.Actions
	p.Rolls = h.Rolls
	return err
}

// A Telling is what happened in a line.
type Telling struct {
	// Leftover is the end of the line before: a window that this one closed without a word.
	Leftover []engine.Event
	Events   []engine.Event
}

// All returns every event in order.
func (t Telling) All() []engine.Event { return slices.Concat(t.Leftover, t.Events) }

// Tell advances the point over a line that is known to be legal, and returns what happened.
func (p *Point) Tell(n *Node) Telling {
	t, _ := p.tell(n) // Every line was verified as it entered the tree.
	return t
}

func (p *Point) tell(n *Node) (Telling, error) {
	h := &engine.Hand{Log: new(engine.Log)}
	cut := 0          // the events before this index are the Leftover
	implying := false // the last action was implied, and came before the first that the line writes
	h.Watch = func(engine.Position, engine.Action) {
		if implying && h.Moves > 0 {
			cut = len(h.Log.Events)
		}
		implying = h.Moves == 0
	}
	err := p.Play(n, h)
	if implying {
		cut = len(h.Log.Events)
	}
	events := h.Log.Events[cut:]
	if next := n.Next(); next != nil && engine.IsOver(p.Position) && engine.Resumes(next.Clauses()) {
		events = engine.WithoutResult(events)
	}
	leftover := h.Log.Events[:cut]
	if cut > 0 && engine.Resumes(n.Clauses()) {
		leftover = engine.WithoutResult(leftover)
	}
	return Telling{leftover, events}, err
}

// Start returns the position before any line.
func (r *Record) Start() Point {
	rules, _, _ := r.Game.ParseRules(r.Tag("Rules")) // The tag was checked when it was set.
	return Point{Position: r.Game.Start(rules, r.Tag)}
}

// At returns a copy of the position after a line.
func (r *Record) At(n *Node) Point {
	var todo []*Node
	for ; n.Parent != nil && n.snapshot == nil; n = n.Parent {
		todo = append(todo, n)
	}
	var p Point
	if n.snapshot != nil {
		p = n.snapshot.Copy()
	} else {
		p = r.Start()
	}
	for _, n := range slices.Backward(todo) {
		p.Play(n, nil) // Every line was verified as it entered the tree.
		n.remember(p)
	}
	return p
}

// Final returns a copy of the position at the end of the main line.
func (r *Record) Final() engine.Position { return r.At(r.Root.End()).Position }

func (n *Node) remember(p Point) {
	if n.depth%snapshotEvery == 0 || n.Next() != nil && n.Next().StartsFight() {
		n.Keep(p)
	}
}

// Keep spares Record.At the work of finding the point after a line.
func (n *Node) Keep(p Point) { n.snapshot = new(p.Copy()) }

// A Visit is one line of a walk through a record.
type Visit struct {
	Node  *Node
	After engine.Position // good until the next visit
	Telling
	Level int // how many variations deep
}

// Story returns what the line did, with the closing of its window if the next line leaves that unsaid.
func (v Visit) Story() []engine.Event {
	if v.Node.Next() == nil || !ContinuesLine(v.After) {
		return v.Events
	}
	next := Point{Position: v.After.CopyTo(nil)}
	return slices.Concat(v.Events, next.Tell(v.Node.Next()).Leftover)
}

// Walk visits every line in the order in which a file holds them.
func (r *Record) Walk(visit func(Visit)) error { return walk(r.Root.Next(), r.Start(), 0, visit) }

func walk(n *Node, p Point, level int, visit func(Visit)) error {
	for ; n != nil; n = n.Next() {
		var before Point
		if len(n.Alternatives()) > 0 {
			before = p.Copy()
		}
		telling, err := p.tell(n)
		if err != nil {
			return fmt.Errorf("%s: %w", n.Label(), err)
		}
		visit(Visit{n, p.Position, telling, level})
		for _, other := range n.Alternatives() {
			if err := walk(other, before.Copy(), level+1, visit); err != nil {
				return err
			}
		}
	}
	return nil
}

// Verify replays every line, and forgets the positions that were worked out under other tags.
func (r *Record) Verify() error {
	return r.Walk(func(v Visit) { v.Node.snapshot = nil })
}

// FightStart returns the line after which the fight that holds n began: a "fight", or the root.
func (n *Node) FightStart() *Node {
	for n.Parent != nil && !n.StartsFight() {
		n = n.Parent
	}
	return n
}

// History returns the events of the fight in progress, up to and including a line.
func (r *Record) History(n *Node) (events []engine.Event) {
	start := n.FightStart()
	p := r.At(start)
	for _, line := range n.Path()[start.depth:] {
		events = append(events, p.Tell(line).All()...)
	}
	return events
}

// Setup returns a new record of the lines that lead to n, without variations.
func (r *Record) Setup(n *Node) *Record {
	copied := &Record{Game: r.Game, Tags: slices.Clone(r.Tags), Root: &Node{}, Scripts: slices.Clone(r.Scripts)}
	at := copied.Root
	for _, line := range n.Path() {
		at = at.Append(line.Text, line.IsMove)
	}
	return copied
}

// Unmarked returns a line without its marks, to compare it with another.
func Unmarked(clauses []notation.Clause) string {
	clauses = slices.Clone(clauses)
	for i := range clauses {
		clauses[i].Glyph = ""
	}
	return notation.Print(clauses...)
}
