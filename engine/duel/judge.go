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
	for _, theirs := range s.playable(1-seat, nil) {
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
	const secondWinsRank = 1000 * maxDialSettings // above every pair of dice, at every setting of the dials
	outcome := engine.Outcome{
		Rank:  (s.rung[1]-s.rung[0]+len(ladder))*len(ladder) + s.rung[0],
		Label: fmt.Sprintf("P1 d%d, P2 d%d", s.die(0), s.die(1)),
		Fields: engine.Object{
			engine.F("over", engine.Bool(engine.IsOver(s))),
			engine.F("winner", engine.TextOrNull(engine.WinnerName(s))),
			engine.F("dice", engine.Ints(s.Coordinates())),
		},
	}
	outcome.Rank = outcome.Rank*maxDialSettings + s.dialSetting()
	if dials := s.dialsInWords(); dials != "" {
		outcome.Label += "; " + dials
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
