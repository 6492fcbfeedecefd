package expert

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
)

// These tests take minutes. docs/analysis.md has their figures.
var strengthCasts = flag.Int("casts", 0, "measure the expert's strength, on so many fresh casts of each game")

// unseenSeeds is the first seed of the casts that no training uses.
const unseenSeeds = 1e8

// A solvedBrawl is a position with each choice's chance under perfect play, from a solver that shares no code with bout.
type solvedBrawl struct {
	Record string
	Wins   map[string]float64
}

// solvedOpenings returns the first position of each cast.
func solvedOpenings(t *testing.T) (openings []solvedBrawl) {
	const positionsOfACast = 25
	text, err := os.ReadFile("testdata/exact-brawl.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for lines := range slices.Chunk(slices.Collect(strings.Lines(string(text))), positionsOfACast) {
		var opening solvedBrawl
		if err := json.Unmarshal([]byte(lines[0]), &opening); err != nil {
			t.Fatal(err)
		}
		openings = append(openings, opening)
	}
	return openings
}

func TestStrengthAgainstPerfectPlay(t *testing.T) {
	if *strengthCasts == 0 {
		t.Skip("give -casts")
	}
	var gaps []float64
	mean := 0.0
	openings := solvedOpenings(t)
	for _, opening := range openings {
		start := positionOf(t, opening.Record)
		chooser := mustLearn(t, Scenario{Start: start}, Options{Work: SimWork}).NewChooser()
		gap := 100 * (slices.Max(slices.Collect(maps.Values(opening.Wins))) - share(start, 10_000, chooser, chooser))
		gaps = append(gaps, gap)
		mean += gap / float64(len(openings))
	}
	t.Logf("points short of perfect: %.1f, on average %.1f", gaps, mean)
	if mean > 3 || slices.Max(gaps) > 6 {
		t.Error("want at most 3 on average, and 6 at worst")
	}
}

// challenger returns an expert that has gone on to practise the first side for ten times as long, against a frozen one.
func challenger(t *testing.T, start engine.Position, frozen *Expert) *Expert {
	b := frozen.brain.clone()
	s := newTrainer(b)
	for _, l := range s.learners {
		opponent := frozen.NewChooser()
		l.company.Player = func(p engine.Position, seat int) engine.Player {
			if p.Side(seat) == p.Side(0) {
				return nil
			}
			return opponent
		}
		l.company.Work = func() (work float64) {
			work, opponent.Work = opponent.Work, 0
			return work
		}
	}
	c := adapting
	c.work = 10 * SimWork
	c.seed = 1
	if err := s.train(t.Context(), c, func(uint64) engine.Position { return start }, nil); err != nil {
		t.Fatal(err)
	}
	return &Expert{brain: b}
}

func TestStrengthAgainstAChallenger(t *testing.T) {
	if *strengthCasts == 0 {
		t.Skip("give -casts")
	}
	for game := range casters {
		t.Run(game, func(t *testing.T) { challengeOnFreshCasts(t, game) })
	}
}

func challengeOnFreshCasts(t *testing.T, game string) {
	const fights = 4000
	for seed, measured := uint64(unseenSeeds), 0; measured < *strengthCasts; seed++ {
		start := positionOf(t, madeUp(game, seed))
		novice := Novice(start.Game()).NewChooser()
		if won := share(start, 100, novice, novice); won < 0.15 || won > 0.6 {
			continue // A challenger needs room to gain.
		}
		measured++
		learned := mustLearn(t, Scenario{Start: start}, Options{Work: SimWork})
		frozen := learned.NewChooser()
		casual := 100 * share(start, fights, engine.Default{}, frozen)
		level := 100 * share(start, fights, frozen, frozen)
		best := 100 * share(start, fights, challenger(t, start, learned).NewChooser(), frozen)
		t.Logf("%s of %d: default wins %.1f%%, the expert %.1f%%, its challenger %.1f%%", game, start.Seats(), casual, level, best)
		if best > level+5 || casual > level+3 {
			t.Error("want a challenger to gain under 5 points, and default to do no better than the expert")
		}
	}
}
