package replays

import (
	"bytes"
	"slices"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/internal/slow"
)

// starts returns each game's scenarios, as they are and under each house rule.
func starts(t *testing.T) (records []*Record) {
	for _, name := range games.Names() {
		if game, _ := games.Find(name); game.Scenario == "" {
			records = append(records, New(game))
		}
	}
	for _, name := range Examples() {
		if opened, _ := Open(name, 1, nil); !opened.HasMoves() {
			records = append(records, opened.Record)
		}
	}
	for _, r := range records {
		for _, rule := range r.Game.HouseRules {
			ruled := r.Setup(r.Root.End())
			if err := ruled.AddRules(rule.Key + "=" + slices.Concat([]string{"3"}, rule.Values)[len(rule.Values)]); err != nil {
				t.Fatal(err)
			}
			records = append(records, ruled)
		}
	}
	return records
}

// A checking player plays at random or by default, and holds each game to the promises of engine.Position.
type checking struct{ t *testing.T }

func (c checking) Choose(m *engine.Match, seat int) (engine.Action, error) {
	p, legal := m.Position, m.Position.Legal(seat, nil)
	a := p.Default(seat, m.Chance())
	if m.Chance()%3 == 0 {
		a = legal[engine.Pick(m.Chance(), len(legal))]
	}
	actions, err := engine.Interpret(p, seat, p.Label(a))
	if err != nil || p.Actor(a) != seat {
		c.t.Fatalf("%s's option %q is refused: %v", p.Name(seat), p.Label(a), err)
	}
	direct, spelt := p.CopyTo(nil), p.CopyTo(nil)
	direct.Apply(a, new(engine.Log))
	for _, part := range actions {
		spelt.Apply(part, nil)
	}
	if _, closes := p.Closer(seat); direct.Next() != spelt.Next() && !closes {
		c.t.Fatalf("%q as text leads elsewhere", p.Label(a))
	}
	return a, nil
}

func TestRandomPlayReadsBack(t *testing.T) {
	slow.Test(t)
	for _, start := range starts(t) {
		for seed := range uint64(6) {
			r := start.Setup(start.Root.End())
			setup := r.Root.End()
			m := engine.Match{Game: r.Game}
			m.Reset(r.At(setup).Position, seed, 0, 0)
			before := m.Position.Key(nil)
			m.Play(slices.Repeat([]engine.Player{checking{t}}, m.Position.Seats()))
			m.Settle()
			r.Transcribe(&m)
			text := mustWrite(t, r)
			read := mustRead(t, text)
			if !bytes.Equal(read.At(read.Root.End()).Position.Key(nil), m.Position.Key(nil)) || mustWrite(t, read) != text {
				t.Fatalf("this fight reads back differently:\n%s", text)
			}
			first, _ := read.Root.End().Move(setup.Number) // A scenario's rulings are numbered.
			if !bytes.Equal(read.At(first).Position.Key(nil), before) {
				t.Fatalf("going back to the start of this fight gives another position:\n%s", text)
			}
		}
	}
}
