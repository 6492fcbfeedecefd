package live

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

var errOwnFaces = errors.New("only the game master may give faces: leave them out")

func notYours(p engine.Position, seat int) error {
	return fmt.Errorf("that is %s's choice to make", p.Name(seat))
}

// A guard watches a side's line being played, and refuses anything in it but choices of the side's own seats.
type guard struct {
	hand     *engine.Hand
	own      []int
	moves    int // that the hand had counted at the last action
	supplied int // faces that the fight has supplied and that have not fallen yet
	refusal  error
}

// playForSide plays clauses under a guard.
func playForSide(h *engine.Hand, p engine.Position, own []int, clauses []notation.Clause) error {
	g := &guard{hand: h, own: own}
	roll := h.Roll
	h.Roll = func(p engine.Position, step engine.Step) ([]int, error) {
		faces, err := roll(p, step)
		g.supplied += len(faces)
		return faces, err
	}
	h.Watch = g.watch
	err := h.Play(p, clauses)
	switch {
	case g.refusal != nil:
		return g.refusal
	case h.Moves > g.moves: // The line ends in a move that is no action.
		return errGameMasterOnly
	}
	return err
}

func (g *guard) watch(p engine.Position, a engine.Action) {
	counted := g.hand.Moves - g.moves
	g.moves = g.hand.Moves
	switch {
	case g.refusal != nil:
	case counted > 1: // A move that is no action came before this one.
		g.refusal = errGameMasterOnly
	case p.Next().Need != engine.Roll:
		g.refusal = g.checkChoice(p, a, counted == 0)
	case g.supplied == 0:
		g.refusal = errOwnFaces
	default:
		g.supplied--
	}
}

// checkChoice refuses an action that is another seat's, or that would close a window in which another may still answer.
func (g *guard) checkChoice(p engine.Position, a engine.Action, implied bool) error {
	actor := p.Actor(a)
	if !slices.Contains(g.own, actor) {
		return notYours(p, actor)
	}
	for seat := range p.Seats() {
		closer, open := p.Closer(seat)
		if !open || slices.Contains(g.own, seat) {
			continue
		}
		// A closing word that is not among the actor's own choices is the one that speaks for everyone.
		closesAll := implied || p.Label(a) == p.Label(closer) && !slices.Contains(p.Legal(actor, nil), a)
		if closesAll {
			return fmt.Errorf("%s may still answer", p.Name(seat))
		}
	}
	return nil
}
