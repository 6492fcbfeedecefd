package duel

import (
	"cmp"
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Name(seat int) string { return [...]string{"P1", "P2"}[seat] }

// Origin implements engine.Position. A duellist's name is that of the seat, and only the alias changes.
func (s *state) Origin(seat int) string { return "" }

func (s *state) Alias(seat int) string    { return cmp.Or(s.aliases[seat], s.Name(seat)) }
func (s *state) SideName(side int) string { return s.Name(side) }
func (s *state) Standing(seat int) bool   { return s.winner != 1-seat }

func (s *state) Fighter(seat int) engine.Object { return fighterStats.Fields(subject{s, seat}) }
func (s *state) Situation(int) engine.Object    { return fieldStats.Fields(s) }
func (s *state) Summary() string                { return s.View().Summary() }

func (s *state) View() engine.View {
	view := engine.NewView(s, func(seat int) []engine.Stat { return fighterStats.Stats(subject{s, seat}) })
	view.Field = fieldStats.Stats(s)
	view.Caption = s.caption()
	view.Status = fmt.Sprintf("%s played. An attack that connects with %d or more wins.",
		notation.Plural(s.round, "round"), s.knockdown)
	for seat := range view.Fighters {
		view.Fighters[seat].Due = s.next.Need == engine.Secret && s.chosen[seat] == noCard
	}
	return view
}

// caption names the round whose cards lie on the table.
func (s *state) caption() string {
	switch {
	case s.round == 0 || s.next.Need == engine.Over:
		return ""
	case s.rounds > 0:
		return fmt.Sprintf("Round %d of %d", s.round, s.rounds)
	}
	return fmt.Sprintf("Round %d", s.round)
}

func (s *state) Asking() string {
	if s.next.Need == engine.Secret {
		return "card"
	}
	return ""
}

func (s *state) Question() string {
	switch seat := s.next.Seat; {
	case s.next.Need == engine.Over:
		return "\"fight\" starts a rematch."
	case s.next.Need != engine.Roll:
		return s.cardQuestion()
	case s.disadvantaged(seat):
		return fmt.Sprintf("%s's %s (at a disadvantage against %s)",
			s.Alias(seat), s.shown(seat).name, s.shown(1-seat).name)
	default:
		return fmt.Sprintf("%s's %s", s.Alias(seat), s.shown(seat).name)
	}
}

func (s *state) cardQuestion() string {
	first := notation.Or(s.codesOf(s.playable(0, nil)))
	second := notation.Or(s.codesOf(s.playable(1, nil)))
	if first == second {
		return "Each player picks a card: " + first + "."
	}
	return fmt.Sprintf("%s picks %s; %s picks %s.", s.Alias(0), first, s.Alias(1), second)
}
