package web

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/board"
)

// storyLength is how many lines of the record a view tells.
const storyLength = 24

// A beat is one line of the record, in words and as the board draws it.
type beat struct {
	Line  int              `json:"line"`
	Told  []board.Sentence `json:"told,omitempty"`
	Acts  []board.Deed     `json:"acts,omitempty"`
	Notes []board.Note     `json:"notes,omitempty"`
}

// storyOf tells the last lines. It goes by the record, so that a device which has slept misses nothing.
func storyOf(t *table.Table) []beat {
	seen := t.SeenBy(spectator)
	var lines []*replays.Node
	start := seen.Line()
	for ; start.Parent != nil && len(lines) < storyLength; start = start.Parent {
		lines = append(lines, start)
	}
	// The first beat stands for all that came before, and takes the events that the first line leaves over from it.
	story := []beat{{Line: start.Depth()}}
	if start.Parent == nil {
		story[0].Notes = board.Passages(start.Comments)
	}
	addEvents := func(events []engine.Event) {
		events = slices.DeleteFunc(events, func(e engine.Event) bool { return e.Kind == "define" })
		last := &story[len(story)-1]
		last.Told = append(last.Told, board.Sentences(events)...)
		last.Acts = append(last.Acts, board.Deeds(seen.Position(), events)...)
	}
	point := seen.Record().At(start)
	for _, n := range slices.Backward(lines) {
		telling := point.Tell(n)
		addEvents(telling.Leftover)
		story = append(story, beat{Line: n.Depth(), Notes: board.Passages(n.Notes())})
		if n.Number > 0 { // The board shows the cast better than its set-up would.
			addEvents(telling.Events)
		}
	}
	addEvents(t.SeenBy(master).UnwrittenEvents())
	return story
}
