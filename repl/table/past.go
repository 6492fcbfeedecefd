package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
)

// An eventCache keeps the events of the fight up to a line, so that they need not all be worked out for each move.
type eventCache struct {
	line   *replays.Node
	point  replays.Point // after it
	events []engine.Event
}

// past returns a function that gives the events of the fight up to and including a line as it is now.
// They are worked out only if a script asks.
func (s *scriptEnv) past(n *replays.Node) func() []engine.Event {
	frozen := &replays.Node{Text: n.Text} // More may join the line before anyone asks.
	return func() []engine.Event {
		if n.Parent == nil || frozen.StartsFight() {
			return nil
		}
		c := &s.events
		c.advanceTo(s.editor.Record(), n.Parent)
		point := c.point.Copy()
		// This shares the cache's memory, so that a long fight is not copied for each move.
		events := append(c.events, point.Tell(frozen).All()...)
		c.events = events[:len(c.events)]
		return events
	}
}

func (c *eventCache) advanceTo(r *replays.Record, n *replays.Node) {
	var ahead []*replays.Node
	from := n
	for from != c.line && from.Parent != nil && !from.StartsFight() {
		ahead = append(ahead, from)
		from = from.Parent
	}
	if from != c.line {
		*c = eventCache{point: r.At(from)}
	}
	for _, line := range slices.Backward(ahead) {
		c.events = append(c.events, c.point.Tell(line).All()...)
	}
	c.line = n
}
