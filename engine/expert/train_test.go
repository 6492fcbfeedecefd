package expert

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"testing"

	"github.com/bout/bout/engine"
)

var trainingWork = flag.Float64("train", 0, "train the starting weights, with so many seconds of work for each game")

// share returns the first side's share of some fights, in which a chooser of its own may play each side.
func share(start engine.Position, fights int, first, others engine.Player) float64 {
	m := engine.Match{Game: start.Game()}
	players := make([]engine.Player, start.Seats())
	for seat := range players {
		players[seat] = others
		if start.Side(seat) == start.Side(0) {
			players[seat] = first
		}
	}
	total := 0.0
	for fight := range fights {
		m.Reset(start, uint64(1e9+fight), 0, 0)
		m.Play(players)
		total += engine.Share(m.Position, start.Side(0))
	}
	return total / float64(fights)
}

// contests returns made-up fights of which an expert wins some and loses some, and a few of any others.
func contests(t *testing.T, game string, e *Expert, firstSeed uint64, count int) (starts []engine.Position) {
	const tries, oneSidedKept = 6, 8
	chooser := e.NewChooser()
	for seed := firstSeed; len(starts) < count; seed++ {
		start := positionOf(t, madeUp(game, seed))
		if won := share(start, tries, chooser, chooser); won > 0 && won < 1 || seed%oneSidedKept == 0 {
			starts = append(starts, start)
		}
	}
	return starts
}

func TestTrainStartingWeights(t *testing.T) {
	if *trainingWork == 0 {
		t.Skip("give -train")
	}
	for game := range casters {
		t.Run(game, func(t *testing.T) {
			b := &brain{}
			weights := randomWeights()
			automatic, players := netOf(&weights), netOf(&weights)
			b.nets = [mostNets]*net{automatic, players, players, players}
			const terms, casts = 4, 1500
			for term := range terms {
				starts := contests(t, game, &Expert{brain: b}, uint64(term)*1e6, casts)
				s := newTrainer(b)
				for _, l := range s.learners {
					l.onlyCommonFacts = true
				}
				ease := float32(terms-term) / terms
				c := schedule{work: *trainingWork / terms, step: 0.04 * ease, entropyWeight: 0.1, batch: 4000, seed: uint64(term)}
				pick := func(chance uint64) engine.Position { return starts[engine.Pick(chance, casts)] }
				if err := s.train(t.Context(), c, pick, nil); err != nil {
					t.Fatal(err)
				}
				t.Logf("term %d: %v fights", term+1, s.fights)
			}
			text, _ := json.Marshal(gameWeights{Automatic: rounded(automatic), Players: rounded(players)})
			if err := os.WriteFile("weights/"+game+".json", append(text, '\n'), 0o644); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func rounded(n *net) commonWeights {
	weights := commonWeights{Value: n.value}
	copy(weights.Position[:], n.position[:])
	copy(weights.Choice[:], n.choice[:])
	round := func(v *vector) {
		for i := range v {
			v[i] = float32(math.Round(float64(v[i])*1000) / 1000)
		}
	}
	round(&weights.Value)
	for id := range engine.CommonFacts {
		round(&weights.Position[id])
		round(&weights.Choice[id])
	}
	return weights
}
