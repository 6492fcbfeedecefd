package replays

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
)

// An askedPlayer plays at random, and fails where the rules would put an empty question to it, or skip a real one.
type askedPlayer struct {
	t       *testing.T
	spared  int // the questions with several answers that were not asked
	choices int
}

func (pl *askedPlayer) Choose(m *engine.Match, seat int) (engine.Action, error) {
	p := m.Position
	legal := p.Legal(seat, nil)
	closer, inWindow := p.Closer(seat)
	hasPoint := func(a engine.Action) bool { return a != closer && p.Advisable(seat, a) }
	hasChoice := len(legal) > 1 || len(engine.Waiting(p)) > 1 // Who goes first is a choice too.
	if inWindow {
		hasChoice = slices.ContainsFunc(legal, hasPoint) || hasUnlistedShift(p, seat)
	}
	formality, isForced := engine.Formality(p, seat)
	if isForced == hasChoice || isForced && !slices.Contains(legal, formality) {
		pl.t.Fatalf("%s is forced: %t, with %d choices and the first %q", p.Question(), isForced, len(legal), p.Label(legal[0]))
	}
	if isForced && len(legal) > 1 {
		pl.spared++
	}
	if !isForced {
		pl.choices++
	}
	return legal[engine.Pick(m.Chance(), len(legal))], nil
}

// hasUnlistedShift reports whether a die may be shifted, which Legal lists only where it completes a combo.
func hasUnlistedShift(p engine.Position, seat int) bool {
	_, err := engine.Interpret(p, seat, "shift")
	return err != nil && strings.Contains(err.Error(), "the faces that enter the Meter")
}

func TestNobodyIsAskedWithNothingToChoose(t *testing.T) {
	records := starts(t)
	for seed := range uint64(20) {
		records = append(records, mustRead(t, randomBrawlScenario(rand.New(rand.NewPCG(seed, 0)))))
	}
	player := &askedPlayer{t: t}
	for _, r := range records {
		game := *r.Game
		game.Cap = 8
		for seed := range uint64(4) {
			m := engine.Match{Game: &game}
			m.Reset(r.Final(), seed, 0, 0)
			if err := m.Play(slices.Repeat([]engine.Player{player}, m.Position.Seats())); err != nil {
				t.Fatal(err)
			}
		}
	}
	if player.spared == 0 || player.choices == 0 {
		t.Errorf("the fights had %d pointless questions and %d real ones, want some of each", player.spared, player.choices)
	}
}
