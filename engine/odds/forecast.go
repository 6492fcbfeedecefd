package odds

import (
	"bytes"
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/bout/bout/engine"
)

// This file finds the odds of a move from the rules themselves, so that no game has a second formula for them.
// It is a breadth-first walk over the positions that the move's dice can reach, with the ways to reach each.

// maxSteps bounds the faces that one forecast tries.
const maxSteps = 3_000_000

// A Table is the answer to one engine.Forecast.
type Table struct {
	Title string
	Rows  []Row
}

// A Row is one outcome with its chance.
type Row struct {
	engine.Outcome
	P *big.Rat
}

// Choice returns the odds of each way in which a choice can turn out, for
// each question that the game has about it. The choice may take several actions.
func Choice(ctx context.Context, p engine.Position, actions []engine.Action) ([]Table, error) {
	p = p.CopyTo(nil)
	last := actions[len(actions)-1]
	for _, a := range actions[:len(actions)-1] {
		p.Apply(a, nil)
	}
	if narrow := p.Game().Narrow; narrow != nil {
		p, last = narrow(p, last)
	}
	var tables []Table
	for _, forecast := range p.Forecasts(last) {
		after := p.CopyTo(nil)
		after.Apply(last, nil)
		w := walk{Forecast: forecast}
		if err := w.run(ctx, after); err != nil {
			return nil, err
		}
		tables = append(tables, Table{forecast.Title, w.rows()})
	}
	return tables, nil
}

// A walk tries every face of every die, a die at a time, and merges equal positions.
// It counts whole ways over one denominator, since reducing fractions would take most of the time.
type walk struct {
	engine.Forecast
	outcomes []counted // by rank
	next     []weighted
	index    map[string]int // into next
	first    []byte         // the key at the first roll
	key      []byte
}

// A weighted is a position that waits for a die, with the ways to reach it.
type weighted struct {
	position engine.Position
	ways     *big.Int
}

// A counted is an outcome with the ways to reach it.
type counted struct {
	engine.Outcome
	ways *big.Int
}

func (w *walk) run(ctx context.Context, start engine.Position) error {
	w.index = map[string]int{}
	w.reach(start, big.NewInt(1))
	progress := progressOf(ctx)
	defer progress(maxSteps, maxSteps)
	meter := meterOf(ctx)
	var scratch engine.Position
	for steps := 0; len(w.next) > 0; {
		current := w.next
		w.next = nil
		w.index = map[string]int{}
		scale := w.rescale(current)
		for _, state := range current {
			sides := state.position.Next().Sides
			steps += sides
			if steps > maxSteps {
				return errors.New("these exact odds are past the limit on work: the move has too many dice")
			}
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err := meter(sides); err != nil {
				return err
			}
			progress(steps, maxSteps)
			ways := big.NewInt(int64(sides))
			ways.Quo(scale, ways).Mul(ways, state.ways)
			for face := 1; face <= sides; face++ {
				scratch = state.position.CopyTo(scratch)
				scratch.Apply(engine.Action(face), nil)
				w.reach(scratch, ways)
			}
		}
	}
	return nil
}

// rescale grows the denominator by the least number that each of the next dice divides, and returns that number.
func (w *walk) rescale(rolls []weighted) *big.Int {
	scale := big.NewInt(1)
	var sides, rest big.Int
	for _, roll := range rolls {
		n := roll.position.Next().Sides
		rest.Rem(scale, sides.SetInt64(int64(n)))
		scale.Mul(scale, sides.SetInt64(int64(n/gcd(n, int(rest.Int64())))))
	}
	for _, outcome := range w.outcomes {
		outcome.ways.Mul(outcome.ways, scale)
	}
	return scale
}

// reach plays the forecast's replies, and files the position as an outcome or as a roll to come.
func (w *walk) reach(position engine.Position, ways *big.Int) {
	for position.Next().Need != engine.Roll {
		reply := engine.Action(0)
		goesOn := false
		if w.Reply != nil {
			reply, goesOn = w.Reply(position)
		}
		if !goesOn {
			w.settle(w.Read(position), ways)
			return
		}
		position.Apply(reply, nil)
	}
	if w.Key != nil {
		w.key = w.Key(position, w.key[:0])
	} else {
		w.key = position.Key(w.key[:0])
	}
	if w.first == nil {
		w.first = slices.Clone(w.key)
	} else if bytes.Equal(w.key, w.first) {
		return // A roll that starts again ends as the others do, so rows shares its chance out.
	}
	if i, ok := w.index[string(w.key)]; ok {
		w.next[i].ways.Add(w.next[i].ways, ways)
		return
	}
	w.index[string(w.key)] = len(w.next)
	w.next = append(w.next, weighted{position.CopyTo(nil), new(big.Int).Set(ways)})
}

// settle adds ways to an outcome.
func (w *walk) settle(outcome engine.Outcome, ways *big.Int) {
	i, found := slices.BinarySearchFunc(w.outcomes, outcome.Rank, func(c counted, rank int) int {
		return c.Rank - rank
	})
	if !found {
		w.outcomes = slices.Insert(w.outcomes, i, counted{outcome, new(big.Int)})
	}
	w.outcomes[i].ways.Add(w.outcomes[i].ways, ways)
}

func (w *walk) rows() (rows []Row) {
	total := new(big.Int)
	for _, outcome := range w.outcomes {
		total.Add(total, outcome.ways)
	}
	for _, outcome := range w.outcomes {
		rows = append(rows, Row{outcome.Outcome, new(big.Rat).SetFrac(outcome.ways, total)})
	}
	return rows
}
