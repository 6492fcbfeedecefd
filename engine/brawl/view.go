package brawl

import (
	"fmt"

	"github.com/bout/bout/engine"
)

// bossHP is the least with which a goon is drawn in full, and not small among its crowd.
const bossHP = 20

func (s *state) Fighter(seat int) engine.Object   { return fighterStats.Fields(s.subject(seat)) }
func (s *state) Situation(seat int) engine.Object { return fieldStats.Fields(field{s, seat}) }
func (s *state) Summary() string                  { return s.View().Summary() }

func (s *state) View() engine.View {
	view := engine.NewView(s, func(seat int) []engine.Stat { return fighterStats.Stats(s.subject(seat)) })
	whole := field{s, none}
	view.Field = fieldStats.Stats(whole)
	view.Things = whole.things()
	view.Blow = whole.comingBlow()
	view.Caption = s.caption()
	view.Status = s.status()
	const mostBosses = 3 // of one kind; any more are a crowd, however tough
	alike := map[*goonKind]int{}
	for seat := range s.fighters {
		alike[s.fighters[seat].kind]++
	}
	for seat := range view.Fighters {
		shown := &view.Fighters[seat]
		shown.Due = view.Need.IsChoice() && s.mayChoose(seat)
		if f := &s.fighters[seat]; !f.isHero() {
			shown.Crowd = f.stem()
			shown.Number = f.number
			shown.Minor = !f.isGoalTarget() && (f.fullHP() < bossHP || alike[f.kind] > mostBosses)
		}
	}
	return view
}

func (s *state) status() string {
	question := s.Question()
	if s.phase == heroesTurn && s.Next().Need == engine.Choice && s.fighters[s.due()].hasFury() {
		// The full question goes on to list the goons, which a board shows.
		question = s.dueInWords() + " to act."
	}
	if s.betweenFights() {
		return question
	}
	return fmt.Sprintf("Round %d. %s", s.round, question)
}

func (s *state) caption() string {
	switch {
	case s.betweenFights():
		return ""
	case s.phase == keeping:
		return fmt.Sprintf("Round %d · the heroes regroup", s.round)
	case s.inGoonsTurn:
		return fmt.Sprintf("Round %d · the goons' turn", s.round)
	}
	return fmt.Sprintf("Round %d · the heroes' turn", s.round)
}
