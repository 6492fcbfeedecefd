package duel

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// These methods are the engine.GridPosition. The grid has every pair of dice at every setting of the dials.

const dicePairs = len(ladder) * len(ladder)

func (s *state) Cell() int          { return s.dialSetting()*dicePairs + s.rung[0]*len(ladder) + s.rung[1] }
func (s *state) Coordinates() []int { return []int{s.die(0), s.die(1)} }
func (s *state) DeckKey() string    { return s.setupKey }

func (s *state) Grid() []engine.GridPosition {
	var grid []engine.GridPosition
	for setting := range s.dialSettings() {
		grid = append(grid, s.cellsAt(setting)...)
	}
	return grid
}

func (s *state) AtEveryDice() []engine.GridPosition { return s.cellsAt(s.dialSetting()) }

// cellsAt returns the start of a round at every pair of dice, with no limit on rounds.
func (s *shared) cellsAt(setting int) []engine.GridPosition {
	first := state{shared: s}
	first.ownShared()
	first.rounds = 0
	first.deadlineWinner = engine.NoSide
	first.goals = nil
	first.newFight()
	first.turnDials(setting)
	cells := make([]engine.GridPosition, dicePairs)
	for i := range cells {
		cell := first
		cell.rung = [2]int{i / len(ladder), i % len(ladder)}
		cells[i] = &cell
	}
	return cells
}

func (s *state) Hand(seat int) []engine.Action {
	var choices []engine.Action
	for _, c := range s.hands[seat].cards {
		choices = append(choices, choice(seat, c))
	}
	return choices
}

func (s *state) RoundsLeft() int {
	if s.rounds == 0 {
		return 0
	}
	return s.rounds - s.round
}

func (s *state) Deadline() (round, side int) {
	if s.deadlineWinner == engine.NoSide {
		return 0, engine.NoSide
	}
	return s.rounds, s.deadlineWinner
}

// Opening keeps the goals, and the statuses and the charge of a fight that has not begun.
func (s *state) Opening() engine.GridPosition {
	opening := *s
	opening.newFight()
	if s.round == 0 {
		opening.marks = s.marks
		opening.charge = s.charge
	}
	return &opening
}

func (s *state) Swapped() engine.GridPosition {
	swapped := *s
	if s.winner != engine.NoSide {
		swapped.winner = 1 - s.winner
	}
	if s.next.Need != engine.Over {
		swapped.awaitCards()
	}
	slices.Reverse(swapped.rung[:])
	slices.Reverse(swapped.last.cards[:])
	slices.Reverse(swapped.played[:])
	slices.Reverse(swapped.charge[:])
	slices.Reverse(swapped.marks[:])
	if s.setupKey == s.key { // The seats are alike.
		return &swapped
	}
	swapped.ownShared()
	slices.Reverse(swapped.hands[:])
	if s.deadlineWinner != engine.NoSide {
		swapped.deadlineWinner = 1 - s.deadlineWinner
	}
	swapped.setKey()
	return &swapped
}

func (s *state) Matchup(first, second string) (engine.GridPosition, error) {
	matchup := *s
	matchup.marks = [2]*ability.Marks{}
	matchup.newFight()
	matchup.ownShared()
	matchup.goals = nil
	matchup.hands[0].deck = first
	matchup.hands[1].deck = second
	return &matchup, matchup.rearrange(0)
}
