package repl

import (
	"errors"
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
)

// otherSecret returns the secret choice that a typed line leaves to a script,
// which sees the position as it was before the line.
func (s *session) otherSecret(t *turn, seat int) (engine.Action, error) {
	if !s.playsItself(s.live, seat) {
		name := s.live.Name(seat)
		return 0, fmt.Errorf(`want "vs" and %s's card too. For a script to play it: npc %s random. For two people to enter their cards unseen: secret`, name, name)
	}
	s.useSeed()
	m := s.matchAt(s.cursor)
	if t.Actions >= t.position.Seats() || engine.IsOver(s.live) { // It is not the line's first round.
		m.Reset(t.position.CopyTo(nil), s.seed, s.point.Actions+t.Actions, 0)
	}
	a, err := s.playerOf(m.Position, seat).Choose(m, seat)
	if t.said = append(t.said, m.Said...); err == nil || s.ctx.Err() != nil {
		return a, err
	}
	if !s.interactive || s.scripted > 0 {
		return 0, s.scriptFailure(err)
	}
	s.out.Error(err)
	return s.askSecret(seat, false)
}

func (s *session) askSecret(seat int, hidden bool) (a engine.Action, err error) {
	var labels []string
	for _, legal := range s.live.Legal(seat, nil) {
		labels = append(labels, s.live.Label(legal))
	}
	err = s.ask(fmt.Sprintf("%s's card (%s): ", s.live.Alias(seat), strings.Join(labels, " ")), hidden, func(answer string) error {
		actions, err := engine.Interpret(s.live, seat, answer)
		if err != nil {
			return errors.New("that is not one of the cards") // The slip would give the card away.
		}
		a = actions[0]
		return nil
	})
	return a, err
}

// secret plays a round in which each person enters a card unseen.
func (s *session) secret(string) error {
	if s.live.Next().Need != engine.Secret {
		return errors.New("nothing is chosen in secret now")
	}
	t := s.newTurn(s.live.CopyTo(nil))
	for _, seat := range engine.Waiting(s.live) {
		choose := t.Secret
		if !s.playsItself(s.live, seat) {
			choose = func(seat int) (engine.Action, error) { return s.askSecret(seat, true) }
		}
		a, err := choose(seat)
		if err != nil {
			return err
		}
		t.Do(a)
	}
	return s.finishTurn(t)
}

func (s *session) finishTurn(t *turn) error {
	if err := t.Finish(); err != nil {
		return err
	}
	s.keep(t, false)
	return s.advance(false)
}
