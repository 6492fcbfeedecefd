package stats

import (
	"hash/crc32"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/replays"
)

// addRounds replays a fight of a solved game, in which a side is one seat. It measures what a review would,
// with the solutions shared among all records and without the review's words.
func (p *profiler) addRounds(r *replays.Record, f fight, seat int, entry Entry) {
	w := &roundWatcher{profiler: p, rules: r.Tag("Rules"), seat: seat, entry: entry}
	position := r.At(f.First).Position
	hand := engine.Hand{Watch: w.watch}
	for _, line := range f.Lines()[1:] {
		// Every line was verified as it entered the tree. Point.Play would allocate a parser for each.
		parsed, _ := p.parser.Parse(line.Text)
		hand.Play(position, parsed.Clauses)
	}
	// The dice pick the half, so that it is as good as random but the same in every run.
	half := int(crc32.ChecksumIEEE(w.faces) & 1)
	for i, c := range w.choices {
		c.variant.count(c, half)
		if i == 0 || c.variant != w.choices[i-1].variant {
			c.variant.fights++
		}
	}
	p.entries = append(p.entries, w.entry)
}

// A choice is one card of the player's.
type choice struct {
	variant *variant
	cell    int // from the player's own side
	card    int
	best    []float64
}

// A roundWatcher sees the actions of one fight.
type roundWatcher struct {
	profiler *profiler
	rules    string
	seat     int
	entry    Entry
	choices  []choice
	faces    []byte // they decide which half of the fights this one joins, whatever the order of the files

	variant  *variant
	start    *situation // of the round in progress
	chosen   [2]int     // by seat: the index of its card
	expected float64    // the player's chance once both choices are judged, and before luck has its say
	scratch  engine.Position
	legal    []engine.Action
}

// watch sees each action before it is applied. When one ends a round, it adds that round's luck to the entry.
func (w *roundWatcher) watch(p engine.Position, a engine.Action) {
	if p.Next().Need == engine.Roll {
		w.faces = append(w.faces, byte(a))
	} else if !w.choose(p, a) {
		return
	}
	w.scratch = p.CopyTo(w.scratch)
	if w.start != nil && w.scratch.Apply(a, nil).Need != engine.Roll {
		w.entry.Luck += w.variant.solution.Win(w.seen(w.scratch), 0) - w.expected
		w.start = nil
	}
}

// choose takes a secret choice, and reports whether both are now made.
func (w *roundWatcher) choose(p engine.Position, a engine.Action) bool {
	actor := p.Actor(a)
	w.legal = p.Legal(1-actor, w.legal[:0])
	isFirst := len(w.legal) > 0
	if isFirst {
		at := w.seen(p)
		w.variant = w.profiler.variantOf(w.rules, at)
		w.start = w.variant.situation(at)
	}
	w.legal = p.Legal(actor, w.legal[:0])
	w.chosen[actor] = slices.Index(w.legal, a)
	if isFirst || w.start == nil {
		return false
	}
	own := w.start.loss(0, w.chosen[w.seat])
	other := w.start.loss(1, w.chosen[1-w.seat])
	w.entry.GivenUp += own
	w.expected = w.start.seats[0].win - own + other
	w.choices = append(w.choices, choice{w.variant, w.start.cell, w.chosen[w.seat], w.start.seats[0].mix})
	return true
}

// seen returns a position with the player in the first seat.
func (w *roundWatcher) seen(p engine.Position) engine.GridPosition {
	if w.seat == 0 {
		return engine.OnGrid(p)
	}
	return engine.OnGrid(p).Swapped()
}

// A situation is the start of a round, with the player in the first seat.
type situation struct {
	cell  int
	seats [2]prospect
}

// A prospect is how a round stands for one seat.
type prospect struct {
	win   float64   // the chance under best play
	mix   []float64 // by card: how often it is best played
	worth []float64 // by card: the chance if it is played
}

// loss returns the winning chance that a card gives up.
func (s *situation) loss(seat, card int) float64 {
	loss := s.seats[seat].win - s.seats[seat].worth[card]
	if loss <= coach.Negligible {
		return 0
	}
	return loss
}
