// Package reason puts advice into words, with a reason that is worked out from the rules.
package reason

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/odds"
)

// mostFaces bounds the faces that are tried for one figure. A figure that takes more is not named.
const mostFaces = 20_000

// The least differences that are worth naming.
const (
	leastChance = 0.02
	leastMean   = 0.1
)

var errTooMuchWork = errors.New("too many dice for a reason")

// Advice is a choice in words, with why it is better than another.
type Advice struct {
	Words  string `json:"words,omitempty"`  // as in "Take the blow"
	Reason string `json:"reason,omitempty"` // a clause; "" if the figures show no difference that has a name
}

// Sentence returns the advice for someone who only reads it.
func (a Advice) Sentence() string {
	if a.Reason == "" {
		return a.Words + "."
	}
	return a.Words + ": " + a.Reason + "."
}

// WithMove returns the advice for someone who may type the move.
func (a Advice) WithMove(move string) string {
	if a.Words == "" {
		a.Words = "Play " + move
	} else {
		a.Words += " (" + move + ")"
	}
	return a.Sentence()
}

// Between says why one choice of a seat is better than another. Both are notation, and the other may be "".
// The oracle is that of a game of secret choices, and otherwise nil.
func Between(p engine.Position, seat int, better, other string, oracle engine.Oracle) Advice {
	p = engine.SeenBy(p, seat)
	mix := rivalMix(p, seat, oracle)
	advised, ok := read(p, seat, better)
	if !ok {
		return Advice{Words: "Play " + better}
	}
	advice := Advice{Words: p.Game().Wording.Choice(advised.position, advised.action)}
	if rival, ok := read(p, seat, other); ok {
		advice.Reason = compare(advised.stakes(mix), rival.stakes(mix), other)
	}
	return advice
}

// rivalMix returns the best mix of the seat that chooses at the same time, if there is one.
func rivalMix(p engine.Position, seat int, oracle engine.Oracle) []engine.Rated {
	if oracle == nil || len(p.Legal(1-seat, nil)) == 0 {
		return nil
	}
	return oracle.Choices(p, 1-seat)
}

// A choice is the last action of a move, with the position before it.
type choice struct {
	position engine.Position
	action   engine.Action
}

func read(p engine.Position, seat int, text string) (choice, bool) {
	actions, err := engine.Interpret(p, seat, text)
	if err != nil {
		return choice{}, false
	}
	p = p.CopyTo(nil)
	last := len(actions) - 1
	for _, a := range actions[:last] {
		p.Apply(a, nil)
	}
	return choice{p, actions[last]}, true
}

// stakes returns those of the choice's stakes that can be worked out, each with its Amount.
func (c choice) stakes(mix []engine.Rated) (known []engine.Stake) {
	game := c.position.Game()
	if game.Narrow != nil {
		c.position, c.action = game.Narrow(c.position, c.action)
	}
	for _, stake := range game.Wording.Stakes(c.position, c.action, mix) {
		var err error
		if stake.Forecast != nil {
			stake.Amount, err = odds.MeanRank(metered(), c.position, c.action, *stake.Forecast)
		}
		if err == nil {
			known = append(known, stake)
		}
	}
	return known
}

func metered() context.Context {
	tried := 0
	return odds.WithMeter(context.Background(), func(faces int) error {
		tried += faces
		if tried > mostFaces {
			return errTooMuchWork
		}
		return nil
	})
}

// compare names the weightiest stake in which a choice does better than its rival.
func compare(stakes, rivals []engine.Stake, rivalMove string) string {
	safety := "" // the Never of a weightier stake, which is said first
	for _, stake := range stakes {
		if stake.Never != "" && stake.Amount == 0 {
			safety = stake.Never + ", and "
		}
		i := slices.IndexFunc(rivals, func(r engine.Stake) bool { return r.Before == stake.Before && r.After == stake.After })
		if i < 0 || !isAhead(stake, rivals[i]) {
			continue
		}
		if stake.Never != "" {
			safety = "" // The figure says it.
		}
		if stake.Scale == engine.Truth {
			return fmt.Sprintf("%s%s, which %s does not", safety, stake.Before, rivalMove)
		}
		claim := strings.TrimSpace(stake.Before + " " + figure(stake) + " " + stake.After)
		return fmt.Sprintf("%s%s, against %s for %s", safety, claim, figure(rivals[i]), rivalMove)
	}
	return ""
}

func isAhead(stake, rival engine.Stake) bool {
	lead := stake.Amount - rival.Amount
	if stake.IsBad {
		lead = -lead
	}
	if stake.Scale == engine.Chance {
		return lead >= leastChance
	}
	return lead >= leastMean
}

// figure writes an amount. It never rounds a chance to a certainty.
func figure(stake engine.Stake) string {
	const rounding = 1e-9 // of a solved mix
	switch amount := stake.Amount; {
	case stake.Scale == engine.Count || stake.Scale == engine.Mean && amount == float64(int(amount)):
		return fmt.Sprintf("%.0f", amount)
	case stake.Scale == engine.Mean && amount < 0.05:
		return "under 0.1"
	case stake.Scale == engine.Mean:
		return fmt.Sprintf("%.1f", amount)
	case amount > rounding && amount < 0.01:
		return "under 1%"
	case amount > 0.99 && amount < 1-rounding:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", 100*stake.Amount)
}
