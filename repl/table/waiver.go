package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A waiver lets every window of one kind close for some seats, until a person has something else to decide.
type waiver struct {
	word  string // that closes them
	seats []int
	rolls int // the dice that had fallen when it was typed
}

// readWaiver reads a line such as "take all" or "Guy take all". It returns nil for any other line.
func readWaiver(f *Fight, line Line) *waiver {
	p := f.Position()
	if len(line.Clauses) != 1 || line.HasComment || !p.Next().Need.IsChoice() {
		return nil
	}
	args := line.Clauses[0].Args
	if len(args) < 2 || len(args) > 3 || !args[len(args)-1].Is("all") {
		return nil
	}
	if f.isPlayable(line.Clauses) {
		return nil // Something is called "all".
	}
	w := &waiver{word: args[len(args)-2].Text, rolls: f.editor.Place().Point.Rolls}
	for seat := range p.Seats() {
		w.seats = append(w.seats, seat)
	}
	if len(args) == 3 {
		named, err := engine.SeatsOf(p, args[0].Text)
		if err != nil {
			return nil
		}
		w.keepOnly(named)
	}
	if !w.coversAnyone(f) {
		return nil
	}
	return w
}

// coversAnyone reports whether the waiver answers for a person who is due.
func (w *waiver) coversAnyone(f *Fight) bool {
	return slices.ContainsFunc(f.People(), func(seat int) bool { return w.covers(f.Position(), seat) })
}

// keepOnly narrows the waiver to some seats.
func (w *waiver) keepOnly(seats []int) {
	w.seats = slices.DeleteFunc(w.seats, func(seat int) bool { return !slices.Contains(seats, seat) })
}

// covers reports whether the waiver, which may be nil, closes the window that a seat is due in.
func (w *waiver) covers(p engine.Position, seat int) bool {
	if w == nil || !slices.Contains(w.seats, seat) {
		return false
	}
	closer, inWindow := p.Closer(seat)
	return inWindow && notation.Same(p.Label(closer), w.word)
}

func (w *waiver) begin(f *Fight, j job) error {
	j.waiver = w
	j.run = &run{}
	f.start(j)
	return nil
}
