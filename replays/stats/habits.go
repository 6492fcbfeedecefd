package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bout/bout/engine/coach"
)

const (
	// FewRounds is the number of rounds at one pair of dice below which the cards there say little.
	FewRounds = 10
	// priorRounds is how many rounds of the best mix are added to a player's own at each pair of dice.
	priorRounds = 2
	// mostRepliedCells is the largest grid in which a reply is sought, since the work grows with its cube.
	mostRepliedCells = 600
)

// Habits are a player's cards under one deck and one set of house rules. Lists of numbers follow Cards.
type Habits struct {
	Rules  string   `json:"rules"`
	Cards  []string `json:"cards"`
	Fights int      `json:"fights"`
	Rounds int      `json:"rounds"`
	Dice   []Habit  `json:"dice"` // the pairs that came up, in the order of the dice
	// Limited says that the rules limit the rounds. The best reply then changes with each, and none is worked out.
	Limited bool `json:"limited"`
	// Gain is the winning chance that the replies add to the best mix's over a fight; nil if Limited, with too few
	// fights or in too large a grid. It is measured on other fights than those that the replies were fitted to.
	Gain *Estimate `json:"reply_gain"`
}

// A Habit is a player's cards at one pair of dice.
type Habit struct {
	Dice   []int     `json:"dice"` // the player's own first
	Rounds int       `json:"rounds"`
	Played []int     `json:"played"`
	Best   []float64 `json:"best"`            // the best mix
	Reply  string    `json:"reply,omitempty"` // the opponent's best card; only if the Gain is clear and Rounds not few
}

// Punishable reports whether a reply is known to gain.
func (h Habits) Punishable() bool { return h.Gain != nil && h.Gain.Value > 0 && h.Gain.IsClear() }

func (v *variant) habits() Habits {
	h := Habits{Rules: v.rules, Fights: v.fights, Limited: v.opening.RoundsLeft() > 0}
	for _, a := range v.opening.Hand(0) {
		h.Cards = append(h.Cards, v.opening.Label(a))
	}
	all := v.halves[0].plus(v.halves[1])
	var replies []int
	if !h.Limited && h.Fights >= FewFights && len(v.solution.Grid) <= mostRepliedCells {
		h.Gain = v.heldOutGain()
		replies = v.solution.ReplyTo(v.likelyMixes(all))
	}
	for _, pair := range v.opening.AtEveryDice() {
		habit, commonest := v.habitAt(pair.Coordinates(), all)
		if habit.Rounds == 0 {
			continue
		}
		if h.Punishable() && sum(all[commonest]) >= FewRounds {
			at := v.solution.Grid[commonest]
			habit.Reply = at.Label(at.Legal(1, nil)[replies[commonest]])
		}
		h.Rounds += habit.Rounds
		h.Dice = append(h.Dice, habit)
	}
	return h
}

// habitAt adds up the cells that have a pair of dice. It also returns the one that has the most rounds.
func (v *variant) habitAt(dice []int, played counts) (habit Habit, commonest int) {
	hand := v.opening.Hand(0)
	habit = Habit{Dice: dice, Played: make([]int, len(hand)), Best: make([]float64, len(hand))}
	most := 0
	for cell, at := range v.solution.Grid {
		rounds := sum(played[cell])
		if rounds == 0 || !slices.Equal(at.Coordinates(), dice) {
			continue
		}
		if rounds > most {
			most = rounds
			commonest = cell
		}
		habit.Rounds += rounds
		for i, a := range at.Legal(0, nil) {
			card := slices.Index(hand, a)
			habit.Played[card] += played[cell][i]
			habit.Best[card] += v.best[cell][i]
		}
	}
	if habit.Rounds > 0 {
		floats.Scale(1/float64(habit.Rounds), habit.Best)
	}
	return habit, commonest
}

// heldOutGain fits a reply to each half of the fights and scores it against the other. A reply that is scored on
// the rounds that it was fitted to seems to gain against anyone, even the best mix.
func (v *variant) heldOutGain() *Estimate {
	gain := new(Estimate)
	fair := v.solution.Win(v.opening, 0)
	for half, fitted := range v.halves {
		tested := v.halves[1-half]
		mixes := v.likelyMixes(tested)
		win, slopes := v.solution.Against(mixes, v.solution.ReplyTo(v.likelyMixes(fitted)), v.opening.Cell())
		variance := 0.0
		for cell, mix := range mixes {
			for card, often := range mix { // The slopes of a cell average to zero over its mix.
				variance += often * slopes[cell][card] * slopes[cell][card] / float64(sum(tested[cell])+priorRounds)
			}
		}
		gain.Value += float64((fair - win) / 2)
		// The two scores are not independent, so the margin is their mean.
		gain.Error += float64(coach.Z95 * math.Sqrt(variance) / 2)
	}
	return gain
}

// likelyMixes returns the shares of the cards at each cell, drawn towards the best mix where rounds are few.
func (v *variant) likelyMixes(played counts) [][]float64 {
	mixes := make([][]float64, len(played))
	for cell, cards := range played {
		rounds := float64(sum(cards) + priorRounds)
		for card, best := range v.solution.Mix(v.solution.Grid[cell], 0) {
			mixes[cell] = append(mixes[cell], (float64(cards[card])+float64(priorRounds*best))/rounds)
		}
	}
	return mixes
}

func (c counts) plus(other counts) counts {
	total := make(counts, len(c))
	for cell := range c {
		for card, times := range c[cell] {
			total[cell] = append(total[cell], times+other[cell][card])
		}
	}
	return total
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}
