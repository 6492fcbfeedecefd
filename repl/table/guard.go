package table

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file decides what a side may do. Whatever it does not list is refused.

// beginForSide takes an input from a side.
func (f *Fight) beginForSide(by Client, in Input) error {
	s, err := newSide(f, by)
	if err != nil {
		return err
	}
	line, isLine := in.(Line)
	if !isLine {
		return engine.ErrNoChoice
	}
	marked := slices.ContainsFunc(line.Clauses, func(c notation.Clause) bool { return c.Glyph != "" })
	if line.HasComment || marked {
		return errors.New("only the game master may write notes and marks")
	}
	if err := f.admitSide(); err != nil {
		return err
	}
	if resigners := s.resignersIn(line); resigners != nil {
		return s.resign(line, resigners)
	}
	if w := s.waiverIn(line); w != nil {
		return w.begin(f, job{by: by})
	}
	if f.Position().Next().Need == engine.Secret {
		return s.seal(line.Clauses)
	}
	return s.choose(line)
}

// admitSide says why no side may move now, if none may.
func (f *Fight) admitSide() error {
	blocked, isBlocked := f.Blocked()
	switch {
	case f.Line().Next() != nil:
		return errors.New("the game master is looking at an earlier move")
	case isBlocked && !f.job.draft.collectsSecrets(blocked):
		return errors.New("the move before waits for the game master's answer")
	}
	return nil
}

// rehearse says why a side may not play clauses, if it may not. It uses no real die and tells only what is public,
// so a refusal gives nothing away.
func (s side) rehearse(clauses []notation.Clause) error {
	if s.rehearseAt(s.fight.Position(), clauses) == nil {
		return nil
	}
	if err := s.rehearseAt(s.fight.Public().Position(), clauses); err != nil {
		return err
	}
	return errors.New("that cannot be played: spell its names out in full")
}

func (s side) rehearseAt(p engine.Position, clauses []notation.Clause) error {
	last := len(clauses) - 1
	if last > 0 {
		err := playGuarded(s.fight.dryHand(), p.CopyTo(nil), s.own, clauses[:last])
		if errors.Is(err, engine.ErrDry) {
			return notation.Errorf(notation.Invalid, clauses[last].Args[0].At,
				"a player's line ends at its first roll: send the rest once the dice have fallen")
		}
	}
	h := s.fight.dryHand()
	h.Roll = func(_ engine.Position, step engine.Step) ([]int, error) { return Seeded(0).faces(step, h.Rolls), nil }
	return playGuarded(h, p.CopyTo(nil), s.own, clauses)
}

// playGuarded plays clauses, and refuses anything in them but the choices of some seats.
func playGuarded(h *engine.Hand, p engine.Position, own []int, clauses []notation.Clause) error {
	var refusal error
	written := 0
	h.ChoicesOnly = true
	h.Watch = func(p engine.Position, a engine.Action) {
		implied := h.Moves == written
		written = h.Moves
		if refusal == nil && p.Next().Need != engine.Roll {
			refusal = checkChoice(p, own, a, implied)
		}
	}
	err := h.Play(p, clauses)
	if refusal != nil {
		return refusal
	}
	return err
}

// checkChoice refuses an action that is another seat's, or that would close a window in which another may still answer.
func checkChoice(p engine.Position, own []int, a engine.Action, implied bool) error {
	if p.Next().Need == engine.Partial {
		return nil // Its first action has been checked.
	}
	actor := p.Actor(a)
	if !slices.Contains(own, actor) {
		return notYours(p, actor)
	}
	for seat := range p.Seats() {
		closer, open := p.Closer(seat)
		if !open || slices.Contains(own, seat) {
			continue
		}
		if implied || closesForAll(p, a, closer) {
			return fmt.Errorf("%s may still answer", p.Name(seat))
		}
	}
	return nil
}

// closesForAll reports whether an action is the closing word that speaks for everyone, which is nobody's own choice.
func closesForAll(p engine.Position, a, othersCloser engine.Action) bool {
	if slices.Contains(p.Legal(p.Actor(a), nil), a) || p.CopyTo(nil).Apply(a, nil).Need == engine.Partial {
		return false
	}
	return p.Label(a) == p.Label(othersCloser)
}

func notYours(p engine.Position, seat int) error {
	if seat >= p.Seats() {
		return engine.ErrNoChoice // A thing acts.
	}
	return fmt.Errorf("that is %s's choice to make", p.Alias(seat))
}
