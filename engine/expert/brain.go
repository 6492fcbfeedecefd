package expert

import (
	"embed"
	"encoding/json"
	"sync"

	"github.com/bout/bout/engine"
)

// mostNets is how many nets a brain has: one for the fighters that play themselves, and the rest shared out by side.
const mostNets = 4

// A brain is all that an expert has learned.
type brain struct{ nets [mostNets]*net }

// netIndex returns which of a brain's nets chooses for a seat.
func netIndex(p engine.Position, seat int) int {
	if p.Automatic(seat) {
		return 0
	}
	return 1 + p.Side(seat)%(mostNets-1)
}

// weightFiles has a file for each game, which TestTrainStartingWeights writes.
//
//go:embed weights
var weightFiles embed.FS

// commonWeights are those of a net that mean the same in every fight of a game.
type commonWeights struct {
	Position [engine.CommonFacts]vector
	Choice   [engine.CommonFacts]vector
	Value    vector `json:"Prospect"`
}

// gameWeights are a game's starting weights, for the fighters that play themselves and for all others.
type gameWeights struct{ Automatic, Players commonWeights }

// parsedWeights holds the *gameWeights of each *engine.Game, once they have been read.
var parsedWeights sync.Map

// startingWeightsOf returns a game's starting weights. A game that has none starts from small random ones.
func startingWeightsOf(game *engine.Game) *gameWeights {
	if known, ok := parsedWeights.Load(game); ok {
		return known.(*gameWeights)
	}
	known := new(gameWeights)
	text, err := weightFiles.ReadFile("weights/" + game.Name + ".json")
	if err != nil || json.Unmarshal(text, known) != nil {
		known = &gameWeights{Automatic: randomWeights(), Players: randomWeights()}
	}
	parsedWeights.Store(game, known)
	return known
}

// newBrain returns a brain with a game's starting weights.
func newBrain(game *engine.Game) *brain {
	known := startingWeightsOf(game)
	b := new(brain)
	for i := range b.nets {
		weights := &known.Players
		if i == 0 {
			weights = &known.Automatic
		}
		b.nets[i] = netOf(weights)
	}
	return b
}

func (b *brain) clone() *brain {
	copied := new(brain)
	for i, n := range b.nets {
		weights := *n
		copied.nets[i] = &weights
	}
	return copied
}

func netOf(weights *commonWeights) *net {
	n := &net{value: weights.Value}
	copy(n.position[:], weights.Position[:])
	copy(n.choice[:], weights.Choice[:])
	return n
}

func randomWeights() (weights commonWeights) {
	const steps, size = 1000, 0.25
	var random engine.Stream
	for id := range weights.Position {
		for i := 1; i < width; i++ {
			weights.Position[id][i] = size * float32(random.Die(2*steps)-steps) / steps
		}
	}
	return weights
}
