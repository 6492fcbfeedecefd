package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
)

// A teller keeps the events of the fight up to a line, so that they need not all be worked out for each move.
type teller struct {
	line   *replays.Node
	point  replays.Point // after it
	events []engine.Event
}

// past returns a function that gives the events of the fight up to and including a line as it is now.
// They are worked out only if a script asks.
func (s *stage) past(n *replays.Node) func() []engine.Event {
	frozen := &replays.Node{Text: n.Text} // More may join the line before anyone asks.
	return func() []engine.Event {
		if n.Parent == nil || frozen.StartsFight() {
			return nil
		}
		t := &s.teller
		t.advanceTo(s.editor.Record(), n.Parent)
		point := t.point.Copy()
		// This shares the teller's memory, so that a long fight is not copied for each move.
		events := append(t.events, point.Tell(frozen).All()...)
		t.events = events[:len(t.events)]
		return events
	}
}

func (t *teller) advanceTo(r *replays.Record, n *replays.Node) {
	var ahead []*replays.Node
	from := n
	for from != t.line && from.Parent != nil && !from.StartsFight() {
		ahead = append(ahead, from)
		from = from.Parent
	}
	if from != t.line {
		*t = teller{point: r.At(from)}
	}
	for _, line := range slices.Backward(ahead) {
		t.events = append(t.events, t.point.Tell(line).All()...)
	}
	t.line = n
}
