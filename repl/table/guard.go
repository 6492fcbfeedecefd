package table

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays/narration"
	"github.com/bout/bout/replays/series"
)

// This file decides what a side may do. Whatever it does not list is refused.

// beginForSide takes an input from anyone but the game master.
func (f *Fight) beginForSide(by Client, in Input) error {
	if by.Watches {
		return errors.New("a spectator may only look")
	}
	s, err := newSide(f, by)
	if err != nil {
		return err
	}
	if _, isBlocked := f.Blocked(); f.Line().Next() != nil && !isBlocked {
		return errors.New("the game master is looking at an earlier move")
	}
	switch in := in.(type) {
	case Line:
		return s.begin(in)
	case Answer:
		err = s.mayAnswer()
	case Order:
		err = s.owns(in.Seats)
	case Narrate:
		err = s.maySay(narration.Passage(in))
	case NextFight:
		err = f.admitMove()
	default:
		err = engine.ErrNoChoice
	}
	if err != nil {
		return err
	}
	return in.begin(f, job{by: by})
}

// begin takes a line of notation: the side's own choices, its resignation, or the next fight of a match.
func (s side) begin(line Line) error {
	f := s.fight
	marked := slices.ContainsFunc(line.Clauses, func(c notation.Clause) bool { return c.Glyph != "" })
	if line.HasComment || marked {
		return errors.New("only the game master may write notes and marks")
	}
	if err := f.admitMove(); err != nil {
		return err
	}
	if resigners := s.resignersIn(line); resigners != nil {
		return s.resign(line, resigners)
	}
	if notation.Same(notation.Print(line.Clauses...), engine.NextFight) {
		switch {
		case f.MatchGoesOn():
			return NextFight{}.begin(f, job{by: s.by})
		case series.Length(f.Record()) > 0 && !engine.IsOver(f.Position()):
			return errors.New("the fight has begun already")
		}
	}
	if w := s.waiverIn(line); w != nil {
		return w.begin(f, job{by: s.by})
	}
	if f.Position().Next().Need == engine.Secret {
		return s.seal(line.Clauses)
	}
	return s.choose(line)
}

// mayAnswer lets a side give the faces of its own dice.
func (s side) mayAnswer() error {
	request, isBlocked := s.fight.Blocked()
	if !isBlocked || request.Need != Faces || !s.fight.isPlayers(request) {
		return engine.ErrNoChoice
	}
	seat, _ := engine.SeatWithID(s.fight.Position(), request.Fighter)
	return s.owns([]int{seat})
}

func (s side) owns(seats []int) error {
	for _, seat := range seats {
		if !slices.Contains(s.own, seat) {
			return notYours(s.fight.Position(), seat)
		}
	}
	return nil
}

// maySay lets a side speak in its own name, and briefly.
func (s side) maySay(passage narration.Passage) error {
	const longest = 500 // characters
	p := s.fight.Position()
	isSpeaker := func(seat int) bool { return passage.Speaker == p.Alias(seat) }
	switch {
	case passage.Kind != narration.Speech:
		return engine.ErrNoChoice
	case !slices.ContainsFunc(s.own, isSpeaker) && !notation.Same(passage.Speaker, s.by.Side):
		return fmt.Errorf("%s cannot speak for %s", s.by.Side, passage.Speaker)
	case utf8.RuneCountInString(passage.Text) > longest:
		return fmt.Errorf("that is longer than a player's limit of %d characters", longest)
	}
	return nil
}

// admitMove says why no side may move now, if none may.
func (f *Fight) admitMove() error {
	blocked, isBlocked := f.Blocked()
	switch {
	case f.Line().Next() != nil:
		return errors.New("the game master is looking at an earlier move")
	case !isBlocked || f.job.draft.collectsSecrets(blocked):
		return nil
	}
	return errors.New("the move before waits for " + f.awaited())
}

// rehearse says why a side may not play clauses, if it may not. It uses no real die and tells only what is public,
// so a refusal gives nothing away.
func (s side) rehearse(clauses []notation.Clause) error {
	if s.rehearseAt(s.fight.Position(), clauses) == nil {
		return nil
	}
	if err := s.rehearseAt(s.fight.publicFight().Position(), clauses); err != nil {
		return err
	}
	return errors.New("that cannot be played: spell its names out in full")
}

func (s side) rehearseAt(p engine.Position, clauses []notation.Clause) error {
	last := len(clauses) - 1
	if last > 0 {
		err := s.playGuarded(s.fight.dryHand(), p.CopyTo(nil), clauses[:last])
		if errors.Is(err, engine.ErrDry) {
			return notation.Errorf(notation.Invalid, clauses[last].Args[0].At,
				"a player's line ends at its first roll: send the rest once the dice have fallen")
		}
	}
	h := s.fight.dryHand()
	h.Roll = func(_ engine.Position, step engine.Step) ([]int, error) { return Seeded(0).faces(step, h.Rolls), nil }
	return s.playGuarded(h, p.CopyTo(nil), clauses)
}

// playGuarded plays clauses, and refuses anything in them but the side's choices, and the faces of dice that it rolls.
func (s side) playGuarded(h *engine.Hand, p engine.Position, clauses []notation.Clause) error {
	var refusal error
	written := 0
	h.ChoicesOnly = true
	h.RollsOwn = func(p engine.Position, seat int) bool {
		return slices.Contains(s.own, seat) && s.fight.dice.Includes(p, seat)
	}
	watch := h.Watch
	h.Watch = func(p engine.Position, a engine.Action) {
		if watch != nil {
			watch(p, a)
		}
		implied := h.Moves == written
		written = h.Moves
		if refusal == nil && p.Next().Need != engine.Roll {
			refusal = checkChoice(p, s.own, a, implied)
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
