package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/duel"
	"github.com/bout/bout/engine/internal/enginetest"
	"github.com/bout/bout/engine/search"
)

type playerFunc func(m *engine.Match, seat int) (engine.Action, error)

func (f playerFunc) Choose(m *engine.Match, seat int) (engine.Action, error) { return f(m, seat) }

func always(a engine.Action) engine.Player {
	return playerFunc(func(*engine.Match, int) (engine.Action, error) { return a, nil })
}

// oneRound returns the start of a duel of one round, in which a knockdown is likely.
func oneRound(t *testing.T) engine.Position {
	return enginetest.Play(t, duel.Game(), "rounds=1 start=d20", "").Position
}

func with(p engine.Position, a engine.Action) engine.Position {
	p = p.CopyTo(nil)
	p.Apply(a, nil)
	return p
}

func TestSeenBy(t *testing.T) {
	start := oneRound(t)
	for first := range 2 {
		for _, card := range start.Legal(first, nil) {
			p := with(start, card)
			if engine.SeenBy(p, first) != p || engine.SeenBy(start, first) != start {
				t.Errorf("seat %d gets a copy, though nothing is hidden from it", first)
			}
			for _, seat := range []int{1 - first, -1} {
				seen := engine.SeenBy(p, seat)
				if !slices.Equal(seen.Key(nil), start.Key(nil)) || seen.Next() != p.Next() {
					t.Errorf("seat %d sees %+v after %s", seat, seen, start.Label(card))
				}
			}
			if len(p.Legal(first, nil)) > 0 {
				t.Error("the card is gone from the position itself")
			}
			revealed := with(p, start.Legal(1-first, nil)[0])
			if engine.SeenBy(revealed, -1) != revealed {
				t.Error("a card is hidden after both are down")
			}
		}
	}
}

// openings are the ways in which a Match can come by the first card.
var openings = map[string]func(m *engine.Match, start engine.Position, card engine.Action, seed uint64){
	"chosen in Play": func(m *engine.Match, start engine.Position, _ engine.Action, seed uint64) {
		m.Reset(start, seed, 0, 0)
	},
	"applied": func(m *engine.Match, start engine.Position, card engine.Action, seed uint64) {
		m.Reset(start, seed, 0, 0)
		m.Apply(card)
	},
	"in the start": func(m *engine.Match, start engine.Position, card engine.Action, seed uint64) {
		m.Reset(with(start, card), seed, 1, 0)
	},
}

func TestASpySeesNoCard(t *testing.T) {
	start := oneRound(t)
	answer := start.Legal(1, nil)[0]
	_, chances := engine.Streams(7)
	sights := map[string]bool{}
	for name, open := range openings {
		for _, card := range start.Legal(0, nil) {
			spy := playerFunc(func(m *engine.Match, seat int) (engine.Action, error) {
				sights[fmt.Sprint(m.Position, m.Trail, m.History(), m.Recall(len(m.Trail)))] = true
				if m.Chance() != chances.At(1) || m.Position.Next().Seat != seat {
					t.Errorf("%s: the second card is not asked for as the second decision", name)
				}
				m.Said = append(m.Said, engine.Speech{Index: len(m.Trail)})
				return answer, nil
			})
			m := &engine.Match{Game: duel.Game()}
			open(m, start, card, 7)
			if err := m.Play([]engine.Player{always(card), spy}); err != nil {
				t.Fatal(err)
			}
			if m.Trail[m.Said[0].Index] != answer || m.History()[0].Move != start.Label(card) {
				t.Errorf("%s: got the trail %v, with speech %v and events %v", name, m.Trail, m.Said, m.History())
			}
		}
	}
	if len(sights) != 1 {
		t.Errorf("the spy can tell the cards apart: %v", sights)
	}
}

func TestAForfeitKeepsTheFirstCard(t *testing.T) {
	start := oneRound(t)
	card := start.Legal(0, nil)[1]
	failing := playerFunc(func(*engine.Match, int) (engine.Action, error) { return 0, errors.New("broken") })
	for name, open := range openings {
		m := &engine.Match{Game: duel.Game()}
		open(m, start, card, 1)
		forfeit, ok := errors.AsType[*engine.Forfeit](m.Play([]engine.Player{always(card), failing}))
		if !ok || forfeit.Seat != 1 || !slices.Equal(m.Position.Key(nil), with(start, card).Key(nil)) {
			t.Errorf("%s: got %v at %+v", name, forfeit, m.Position)
		}
	}
}

func TestSearchIgnoresTheFirstCard(t *testing.T) {
	start := oneRound(t)
	for seed := range uint64(5) {
		answers := map[string]bool{}
		searcher := playerFunc(func(m *engine.Match, seat int) (engine.Action, error) {
			var s search.Searcher
			ratings := s.Rate(m.Position, seat, s.Candidates(m.Position, seat), seed, 100)
			answers[fmt.Sprint(ratings)] = true
			return ratings[0].Action, s.Err()
		})
		for _, card := range start.Legal(0, nil) {
			m := &engine.Match{Game: duel.Game()}
			for _, open := range openings {
				open(m, start, card, seed)
				if err := m.Play([]engine.Player{always(card), searcher}); err != nil {
					t.Fatal(err)
				}
			}
			openings["applied"](m, start, card, seed)
			if _, err := searcher.Choose(m, 1); err != nil {
				t.Fatal(err)
			}
		}
		if len(answers) != 1 {
			t.Errorf("with seed %d the answer depends on the first card: %v", seed, answers)
		}
	}
}
