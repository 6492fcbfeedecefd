package shonen

import (
	"context"
	"slices"
)

const (
	settled   = 1e-5 // a sweep that changes no chance by more is the last
	maxSweeps = 1000
)

// A layer holds the chance of whoever has the initiative, for one pair of numbers of escalations left.
type layer [2]holding

// A holding is one fighter's half of a layer.
type holding struct {
	costs []int // of their options, rising
	// wins[i] is for a combo that has ruled out the first i options. Each is a row for each of the
	// fighter's purses, with a column for each of the foe's.
	wins    [][]float32
	columns int
	options []option
}

// row returns the chances with a cost to beat and a purse, by the foe's purse.
func (h *holding) row(combo, purse int) []float32 {
	ruledOut := 0
	for ruledOut < len(h.costs) && h.costs[ruledOut] <= combo {
		ruledOut++
	}
	return h.wins[ruledOut][purse*h.columns:][:h.columns]
}

// solveLayer lengthens the fight a turn at a time until the chances settle. Starting from one half is what makes an
// endless fight worth that. If the context ends, the result means nothing.
func (s *solution) solveLayer(ctx context.Context, left [2]int) *layer {
	l := new(layer)
	var sweepers [2]*sweeper
	for actor := range l {
		w := &sweeper{solution: s, layer: l, left: left, actor: actor, turn: s.turnTable(actor, left)}
		h := &l[actor]
		h.options = w.turn.options
		h.columns = s.purses[1-actor].size()
		for _, o := range w.turn.options {
			h.costs = append(h.costs, o.cost)
		}
		for range len(h.costs) + 1 {
			h.wins = append(h.wins, slices.Repeat([]float32{0.5}, s.purses[actor].size()*h.columns))
		}
		w.prepare()
		sweepers[actor] = w
	}
	for range maxSweeps {
		change := max(sweepers[0].sweep(), sweepers[1].sweep())
		if change < settled || ctx.Err() != nil {
			break
		}
	}
	return l
}

// A sweeper works out one fighter's turn from the chances after it.
type sweeper struct {
	solution *solution
	layer    *layer
	left     [2]int
	actor    int
	turn     turnTable

	// These are rows, by the foe's purse.
	certain []float32     // all ones
	best    []float32     // what the foe's best answer to one roll leaves
	worth   []float32     // of one option
	landed  [][][]float32 // by answer and effect
	before  []float32     // the chances at the start of the turn, from the last sweep
}

func (w *sweeper) prepare() {
	columns := w.layer[w.actor].columns
	w.certain = slices.Repeat([]float32{1}, columns)
	w.best = make([]float32, columns)
	w.worth = make([]float32, columns)
	for _, o := range w.turn.options {
		for len(w.landed) < len(o.answers) {
			w.landed = append(w.landed, nil)
		}
		for i := range o.answers {
			for len(w.landed[i]) < o.effects {
				w.landed[i] = append(w.landed[i], make([]float32, columns))
			}
		}
	}
}

// sweep works the fighter's half of the layer out again, and returns the greatest change.
func (w *sweeper) sweep() (change float32) {
	h := &w.layer[w.actor]
	w.before = append(w.before[:0], h.wins[0]...)
	w.weighPassing(h.wins[len(h.costs)])
	for i, o := range slices.Backward(w.turn.options) {
		copy(h.wins[i], h.wins[i+1])
		for purse, spent := range o.spent {
			if spent == impossible {
				continue
			}
			wins := h.wins[i][purse*h.columns:][:h.columns]
			for foe, worth := range w.weigh(&o, spent) {
				if worth > wins[foe] {
					wins[foe] = worth
				}
			}
		}
	}
	for i, win := range h.wins[0] {
		change = max(change, win-w.before[i], w.before[i]-win)
	}
	return change
}

// weighPassing fills in the chances of a fighter who can only pay what debt they wish to, and pass.
func (w *sweeper) weighPassing(wins []float32) {
	foe := &w.layer[1-w.actor]
	own := w.turn.regained[0]
	columns := len(w.turn.regained[1])
	for foePurse, regained := range w.turn.regained[1] {
		foeWins := foe.row(0, regained)
		for purse, paid := range w.turn.paid {
			wins[purse*columns+foePurse] = 1 - min(foeWins[own[purse]], foeWins[own[paid]])
		}
	}
}

// afterEscalations returns the actor's row once one fighter has escalated some times, with a cost to beat.
func (w *sweeper) afterEscalations(who, times, combo, purse int) []float32 {
	left := w.left
	left[who] -= times
	switch {
	case times == 0:
		return w.layer[w.actor].row(combo, purse)
	case left[who] < 0:
		return w.certain // The foe succumbs.
	}
	return w.solution.layers[left][w.actor].row(combo, purse)
}

// weigh returns the row of an option's chances, given the actor's purse after paying for it.
func (w *sweeper) weigh(o *option, purse int) []float32 {
	if o.escalate {
		return w.afterEscalations(w.actor, 1, o.cost, purse)
	}
	w.land(o, purse)
	worth, best := w.worth, w.best[:len(w.worth)]
	clear(worth)
	for _, roll := range o.rolls {
		copy(best, w.landed[0][roll.results[0].from])
		for answer := 1; answer < len(o.answers); answer++ {
			lowerTo(best, roll.results[answer], w.landed[answer])
		}
		for foe := range worth {
			worth[foe] += float32(roll.chance * best[foe])
		}
	}
	return worth
}

// land fills in the actor's chances after each answer and effect.
// After an answer that the foe cannot afford the chance is 1, so the foe never picks it.
func (w *sweeper) land(o *option, purse int) {
	for effect := range o.effects {
		hurts := effect
		if o.kind == hinder {
			hurts = 0
		}
		wins := w.afterEscalations(1-w.actor, hurts, o.cost, purse)
		for answer, afterAnswer := range o.answers {
			landed := w.landed[answer][effect]
			for foe, after := range afterAnswer {
				if after == impossible {
					landed[foe] = 1
				} else {
					landed[foe] = wins[o.suffered[effect][after]]
				}
			}
		}
	}
}

// lowerTo lowers each of best to the mean of some rows, if that is lower. This is where a solve spends its time,
// so it takes the rows four columns at once.
func lowerTo(best []float32, effects spread, rows [][]float32) {
	rows = rows[effects.from:][:len(effects.chances)]
	column := 0
	for ; column+4 <= len(best); column += 4 {
		var a, b, c, d float32
		for i, p := range effects.chances {
			row := rows[i][column : column+4 : column+4]
			a += float32(p * row[0])
			b += float32(p * row[1])
			c += float32(p * row[2])
			d += float32(p * row[3])
		}
		four := best[column : column+4 : column+4]
		four[0] = min(four[0], a)
		four[1] = min(four[1], b)
		four[2] = min(four[2], c)
		four[3] = min(four[3], d)
	}
	for ; column < len(best); column++ {
		var mean float32
		for i, p := range effects.chances {
			mean += float32(p * rows[i][column])
		}
		best[column] = min(best[column], mean)
	}
}
