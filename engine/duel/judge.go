package duel

import (
	"fmt"

	"github.com/bout/bout/engine"
)

func (s *state) Figure(seat, i int) (int, bool) { return int(s.played[seat][i]), true }

func (s *state) Figures() []string { return s.figures() }

// Forecasts asks how the round ends against the other card, or against each if none is down.
func (s *state) Forecasts(a engine.Action) []engine.Forecast {
	seat, mine := split(a)
	var forecasts []engine.Forecast
	for theirs := range s.size {
		if down := s.chosen[1-seat]; down != noCard && down != theirs {
			continue
		}
		played := [2]card{}
		played[seat] = mine
		played[1-seat] = theirs
		title := fmt.Sprintf("P1 %s d%d vs P2 %s d%d",
			s.cards[played[0]].code, s.die(0), s.cards[played[1]].code, s.die(1))
		forecasts = append(forecasts, engine.Forecast{
			Title: title,
			Reply: func(p engine.Position) (engine.Action, bool) {
				return choice(1-seat, theirs), p.(*state).chosen[seat] != noCard
			},
			Read: func(p engine.Position) engine.Outcome { return p.(*state).outcome() },
		})
	}
	return forecasts
}

// outcome ranks the end of a round from P1's win, through the pairs of dice and a draw, to P2's win.
func (s *state) outcome() engine.Outcome {
	const secondWinsRank = 1000 // above every pair of dice
	outcome := engine.Outcome{
		Rank:  (s.rung[1]-s.rung[0]+len(ladder))*len(ladder) + s.rung[0],
		Label: fmt.Sprintf("P1 d%d, P2 d%d", s.die(0), s.die(1)),
		Fields: engine.Object{
			engine.F("over", engine.Bool(engine.IsOver(s))),
			engine.F("winner", engine.TextOrNull(engine.WinnerName(s))),
			engine.F("dice", engine.Ints(s.Coordinates())),
		},
	}
	if s.winner != engine.NoSide {
		outcome.Rank = s.winner * secondWinsRank
		outcome.Label = s.Name(s.winner) + " wins"
	} else if engine.IsOver(s) {
		outcome.Rank = secondWinsRank - 1
		outcome.Label = "a draw"
	}
	return outcome
}

// Grid returns the start of a round at every pair of dice, with no limit on rounds.
func (s *state) Grid() []engine.GridPosition {
	endless := *s.shared
	endless.rounds = 0
	var grid []engine.GridPosition
	for i := range len(ladder) * len(ladder) {
		cell := &state{shared: &endless}
		cell.newFight()
		cell.rung = [2]int{i / len(ladder), i % len(ladder)}
		grid = append(grid, cell)
	}
	return grid
}

func (s *state) Opening() engine.GridPosition {
	opening := *s
	opening.newFight()
	return &opening
}

func (s *state) DeckKey() string { return s.key }

func (s *state) Cell() int          { return s.rung[0]*len(ladder) + s.rung[1] }
func (s *state) Coordinates() []int { return []int{s.die(0), s.die(1)} }

func (s *state) RoundsLeft() int {
	if s.rounds == 0 {
		return 0
	}
	return s.rounds - s.round
}
