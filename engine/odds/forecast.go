package odds

import (
	"bytes"
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/bout/bout/engine"
)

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
	var tables []Table
	for _, forecast := range p.Forecasts(last) {
		after := p.CopyTo(nil)
		after.Apply(last, nil)
		w := walk{Forecast: forecast}
		if err := w.run(ctx, after); err != nil {
			return nil, err
		}
		tables = append(tables, Table{forecast.Title, w.rows})
	}
	return tables, nil
}

// A walk tries every face of every die, a die at a time, and merges equal positions.
type walk struct {
	engine.Forecast
	rows  []Row
	next  []weighted
	index map[string]int // into next
	first []byte         // the key at the first roll
	key   []byte
}

type weighted struct {
	position engine.Position
	p        *big.Rat
}

func (w *walk) run(ctx context.Context, start engine.Position) error {
	w.index = map[string]int{}
	w.reach(start, big.NewRat(1, 1))
	var scratch engine.Position
	for steps := 0; len(w.next) > 0; {
		current := w.next
		w.next, w.index = nil, map[string]int{}
		for _, state := range current {
			sides := state.position.Next().Sides
			if steps += sides; steps > maxSteps {
				return errors.New("these exact odds are past the limit on work: the move has too many dice")
			} else if ctx.Err() != nil {
				return ctx.Err()
			}
			p := new(big.Rat).Mul(state.p, big.NewRat(1, int64(sides)))
			for face := 1; face <= sides; face++ {
				scratch = state.position.CopyTo(scratch)
				scratch.Apply(engine.Action(face), nil)
				w.reach(scratch, p)
			}
		}
	}
	w.normalize()
	return nil
}

// reach plays the forecast's replies, and files the position as an outcome or as a roll to come.
func (w *walk) reach(position engine.Position, p *big.Rat) {
	for position.Next().Need != engine.Roll {
		reply, goesOn := engine.Action(0), false
		if w.Reply != nil {
			reply, goesOn = w.Reply(position)
		}
		if !goesOn {
			w.settle(w.Read(position), p)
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
		return // A roll that starts again ends as the others do, so normalize shares its chance out.
	}
	if i, ok := w.index[string(w.key)]; ok {
		w.next[i].p.Add(w.next[i].p, p)
		return
	}
	w.index[string(w.key)] = len(w.next)
	w.next = append(w.next, weighted{position.CopyTo(nil), new(big.Rat).Set(p)})
}

func (w *walk) settle(outcome engine.Outcome, p *big.Rat) {
	i, found := slices.BinarySearchFunc(w.rows, outcome.Rank, func(row Row, rank int) int { return row.Rank - rank })
	if !found {
		w.rows = slices.Insert(w.rows, i, Row{outcome, new(big.Rat)})
	}
	w.rows[i].P.Add(w.rows[i].P, p)
}

func (w *walk) normalize() {
	total := new(big.Rat)
	for _, row := range w.rows {
		total.Add(total, row.P)
	}
	for _, row := range w.rows {
		row.P.Quo(row.P, total)
	}
}
