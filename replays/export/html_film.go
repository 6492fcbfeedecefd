package export

import (
	"context"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/board"
)

// noFrame stands where the index of a frame would.
const noFrame = -1

// A film is all that the page's script draws from.
type film struct {
	Frames []*frame `json:"frames"`
	gallery

	frameOf map[*replays.Node]*frame
	lines   int // how many have been seen; links to variations are numbered by it
}

// A frame is one step of the player: a move, or a run of set-up lines.
// The script finds its words in the document, so they are no part of its JSON.
type frame struct {
	ID       string       `json:"id"`
	Aliases  []string     `json:"aliases,omitempty"` // of the other lines of a run of set-up
	Parent   int          `json:"parent"`
	Next     int          `json:"next"`
	Siblings []int        `json:"siblings,omitempty"` // the frames that follow the same one, this included
	Real     *int         `json:"real,omitempty"`     // in a variation, the frame of the main line that it departs from
	Fight    int          `json:"fight"`
	Caption  string       `json:"caption,omitempty"`
	Seats    int          `json:"seats"`
	Changes  []change     `json:"changes,omitempty"` // the fighters that differ from the parent's
	Deeds    []board.Deed `json:"acts,omitempty"`
	Chance   *chance      `json:"chance,omitempty"`

	Lines      []*replays.Node  `json:"-"`
	Number     int              `json:"-"` // 0 for set-up
	Lead       []board.Note     `json:"-"` // a scene that opens with this frame
	Told       []board.Sentence `json:"-"`
	Notes      []board.Note     `json:"-"`
	Variations [][]*frame       `json:"-"`

	index   int
	cast    []piece // every fighter, kept until the frames that follow have been compared with it
	awaited int     // how many of those are still to come
}

// makeFilm walks a record and makes its frames.
func makeFilm(ctx context.Context, r *replays.Record, options Options) (*film, error) {
	film := &film{frameOf: map[*replays.Node]*frame{}}
	film.add(replays.Visit{Node: r.Root, After: r.Start().Position})
	err := walk(ctx, r, options, film.add)
	if err != nil {
		return nil, err
	}
	for _, f := range film.Frames {
		film.linkVariations(f)
		film.passSceneOn(f)
	}
	if !engine.IsOver(r.Final()) {
		last := film.frameOf[r.Root.End()]
		last.Notes = append(last.Notes, board.Note{Class: "unfinished", Text: "The record ends here. The fight is not over."})
	}
	return film, nil
}

// add gives a line a new frame, or adds it to the frame of the set-up before it.
func (film *film) add(v replays.Visit) {
	n := v.Node
	f := film.frameOf[n.Parent]
	if n.Parent != nil && sharesFrameWithNext(n.Parent) {
		f.Aliases = append(f.Aliases, film.anchor(v))
	} else {
		f = film.open(v)
	}
	film.lines++
	film.frameOf[n] = f
	if n.Parent != nil {
		f.Lines = append(f.Lines, n)
	}
	position, events := settle(v)
	if f.index > 0 {
		f.Told = append(f.Told, sentences(events, v.Level > 0)...)
	}
	f.Notes = append(f.Notes, notesOf(n)...)
	if !sharesFrameWithNext(n) {
		film.recordBoard(f, position, events)
		f.awaited = len(n.Children)
	}
}

// sharesFrameWithNext reports whether a line and the next are set-up of one fight, with no variation between.
func sharesFrameWithNext(n *replays.Node) bool {
	return !n.IsMove && len(n.Children) == 1 && !n.Next().IsMove && !n.Next().StartsFight()
}

// anchor returns what a link to a line ends with. People have sent such links, so it must not change.
func (film *film) anchor(v replays.Visit) string {
	switch {
	case v.Node.Parent == nil:
		return "start"
	case v.Level > 0:
		return fmt.Sprintf("v%d", film.lines)
	case v.Node.IsMove:
		return fmt.Sprintf("m%d", v.Node.Number)
	}
	return fmt.Sprintf("s%d", v.Node.Depth())
}

// open starts the frame of a line, and ties it to the one before.
func (film *film) open(v replays.Visit) *frame {
	n := v.Node
	f := &frame{ID: film.anchor(v), Parent: noFrame, Next: noFrame, index: len(film.Frames)}
	film.Frames = append(film.Frames, f)
	if n.Parent == nil {
		return f
	}
	parent := film.frameOf[n.Parent]
	f.Parent = parent.index
	f.Fight = parent.Fight
	f.Real = parent.Real
	if n.IsMove {
		f.Number = n.Number
	}
	if n.Parent.Next() == n {
		parent.Next = f.index
	} else if f.Real == nil {
		f.Real = new(parent.Next)
	}
	if v.Level == 0 && n.StartsFight() {
		f.Fight++
	}
	return f
}

// recordBoard notes how a frame's board differs from the one before.
func (film *film) recordBoard(f *frame, p engine.Position, events []engine.Event) {
	var before []piece
	if f.Parent != noFrame {
		parent := film.Frames[f.Parent]
		before = parent.cast
		parent.awaited--
		if parent.awaited == 0 {
			parent.cast = nil
		}
	}
	f.Seats = p.Seats()
	view := p.View()
	f.cast, f.Changes = film.compare(p, view, before)
	f.Deeds = board.Deeds(p, events)
	f.Caption = view.Caption
	if engine.IsOver(p) && len(f.Lines) > 0 && !goesOn(f.Lines[len(f.Lines)-1]) {
		f.Caption = engine.Verdict(p)
	}
}

// goesOn reports whether the next line takes the end of the fight back, as a director's next wave does.
func goesOn(n *replays.Node) bool { return n.Next() != nil && engine.Resumes(n.Next().Clauses()) }

func (film *film) linkVariations(f *frame) {
	if f.Parent == noFrame || len(f.Lines[0].Alternatives()) == 0 {
		return
	}
	f.Siblings = []int{f.index}
	for _, line := range f.Lines[0].Alternatives() {
		other := film.frameOf[line]
		f.Siblings = append(f.Siblings, other.index)
		f.Variations = append(f.Variations, film.lineFrom(other))
	}
}

// passSceneOn moves a new scene from the move that it was written after to the one that it opens with.
func (film *film) passSceneOn(f *frame) {
	scene := slices.IndexFunc(f.Notes, func(n board.Note) bool { return n.Class == board.SceneClass })
	if scene >= 0 && f.Number > 0 && f.Next != noFrame {
		film.Frames[f.Next].Lead = f.Notes[scene:]
		f.Notes = slices.Clip(f.Notes[:scene])
	}
}

// lineFrom returns a frame and those that follow it, without variations.
func (film *film) lineFrom(f *frame) []*frame {
	line := []*frame{f}
	for f.Next != noFrame {
		f = film.Frames[f.Next]
		line = append(line, f)
	}
	return line
}

// settle returns the position after a line and its events, with the closing of its window.
// A record leaves that to the next line, but a knock-out belongs to the blow that caused it.
func settle(v replays.Visit) (engine.Position, []engine.Event) {
	if v.Node.Next() == nil || !replays.ContinuesLine(v.After) {
		return v.After, v.Events
	}
	settled := v.After.CopyTo(nil)
	hand := new(engine.Hand)
	hand.Watch = func(_ engine.Position, a engine.Action) {
		if hand.Moves == 0 {
			settled.Apply(a, nil)
		}
	}
	next := replays.Point{Position: v.After.CopyTo(nil)}
	next.Play(v.Node.Next(), hand) // The walk reports a line that fails.
	return settled, v.Story()
}
