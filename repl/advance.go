package repl

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// An unplaced error, such as the failure of a script, belongs to no place in the typed line.
type unplaced struct{ error }

func (s *session) scriptFailure(err error) error {
	return unplaced{fmt.Errorf("%w\nTo repeat this fight, give the same input with --seed %d", err, s.seed)}
}

// advance plays until a person has something to decide. With forAll, the default player stands in for every person.
func (s *session) advance(forAll bool) error {
	var m *engine.Match
	for lastRound := s.live.Round() + s.record.Game.Cap; ; {
		seat, ok := s.nextAutomatic(forAll)
		if !ok || s.ctx.Err() != nil || s.at.Depth() > notation.MaxRecordLines {
			break
		}
		if m == nil {
			m = s.matchAt(s.cursor)
		}
		if m.Position.Round() >= lastRound || len(m.Trail) >= engine.MaxActions {
			s.out.Line(screen.Plain, "Stopped unfinished in round %d: the scripts are getting nowhere.", m.Position.Round())
			break
		}
		if err := s.playAutomatic(m, seat); err != nil {
			return s.handOver(err)
		}
	}
	return s.tellScriptsTheEnd()
}

// nextAutomatic returns a seat that moves without being typed. Scripts go before people, except to open.
func (s *session) nextAutomatic(forAll bool) (seat int, ok bool) {
	p := s.live
	step := p.Next()
	if !step.Need.IsChoice() || forAll {
		return step.Seat, step.Need.IsChoice()
	}
	waiting := engine.Waiting(p)
	isPerson := func(seat int) bool { return !s.playsItself(p, seat) }
	if step.Need != engine.Choice && slices.ContainsFunc(waiting, isPerson) {
		return 0, false
	}
	i := slices.IndexFunc(waiting, func(seat int) bool { return !isPerson(seat) })
	if i < 0 {
		i = slices.IndexFunc(waiting, p.Forced)
	}
	if i < 0 || s.scriptOf(p, waiting[i]) == nil && s.nextLineSupplies() {
		return 0, false
	}
	return waiting[i], true
}

// playAutomatic plays one whole choice, with its dice, in the match and in the record.
func (s *session) playAutomatic(m *engine.Match, seat int) error {
	p := m.Position
	joins, forced := replays.ContinuesLine(p), p.Forced(seat)
	if !forced {
		s.useSeed()
	}
	t := s.newTurn(p)
	t.Watch = func(_ engine.Position, a engine.Action) { m.Trail = append(m.Trail, a) }
	var earlier []notation.Clause
	if joins && s.open != nil {
		earlier = s.open.Clauses() // Whether an answer is joined with "vs" depends on them.
	}
	t.Written, m.Said = earlier, nil
	for due := true; due; {
		a, err := s.playerOf(p, seat).Choose(m, seat)
		if err != nil {
			return &engine.Forfeit{Seat: seat, Err: err}
		}
		wasSecret := p.Next().Need == engine.Secret
		t.Do(a)
		step := p.Next()
		seat, due = step.Seat, step.Need == engine.Partial || wasSecret && len(t.Written) == 0
	}
	if err := t.Finish(); err != nil {
		return err
	}
	t.Written, t.said, t.position = t.Written[len(earlier):], m.Said, p.CopyTo(nil)
	if s.keep(t, joins); joins && forced {
		s.closed++
	}
	return nil
}

// handOver gives a person the decision on which a script failed.
func (s *session) handOver(err error) error {
	forfeit, failed := errors.AsType[*engine.Forfeit](err)
	if !failed || s.ctx.Err() != nil {
		return err
	}
	if !s.interactive || s.scripted > 0 {
		return s.scriptFailure(err)
	}
	s.out.Error(err)
	s.handedOver, s.players = s.live.Name(forfeit.Seat), nil
	name := notation.Quote(s.handedOver)
	s.out.Line(screen.Plain, "The fight is intact. Type this move for %s, or mend the script and reload it with: npc %s %s", name, name, s.scriptOf(s.live, forfeit.Seat).Name)
	s.showChoices(forfeit.Seat)
	return nil
}

// tellScriptsTheEnd lets scripts hear how the fight ended, once.
func (s *session) tellScriptsTheEnd() error {
	if !engine.IsOver(s.live) || s.players == nil {
		return nil
	}
	m, players := s.matchAt(s.cursor), make([]engine.Player, s.live.Seats())
	for seat := range players {
		players[seat] = s.playerOf(s.live, seat)
	}
	err := m.Finish(players)
	if s.speak(m.Said); err != nil {
		err = s.scriptFailure(err)
	}
	s.players = nil
	return err
}

// enter does what an empty line does: whatever plainly comes next.
func (s *session) enter() error {
	p := s.live
	step, seat := p.Next(), s.speaker()
	switch {
	case s.browsing || s.at.Next() != nil:
		return s.next("")
	case step.Need == engine.Setup && p.Seats() == 0 && s.at == s.record.Root:
		return s.readyCast("")
	case step.Need == engine.Opening:
		return s.letScriptOpen()
	case !step.Need.IsChoice():
		s.asked = ""
		return nil
	case s.playsItself(p, seat) || p.Forced(seat):
		return s.advance(false)
	case step.Need == engine.Secret && !s.facesScript():
		return s.secret("")
	}
	closer, open := p.Closer(seat)
	if !open {
		s.out.Line(screen.Quiet, `Type a move. "moves" lists them, and Tab completes.`)
		return nil
	}
	return s.closeWindow(closer)
}

func (s *session) closeWindow(closer engine.Action) error {
	t := s.newTurn(s.live.CopyTo(nil))
	t.Do(closer)
	s.keep(t, false)
	return s.advance(false)
}

func (s *session) letScriptOpen() error {
	waiting := engine.Waiting(s.live)
	i := slices.IndexFunc(waiting, func(seat int) bool { return s.playsItself(s.live, seat) })
	if i < 0 {
		return s.moves("")
	}
	if err := s.playAutomatic(s.matchAt(s.cursor), waiting[i]); err != nil {
		return s.handOver(err)
	}
	return s.advance(false)
}
