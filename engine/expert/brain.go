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

func netIndex(p engine.Position, seat int) int {
	if p.Automatic(seat) {
		return 0
	}
	return 1 + p.Side(seat)%(mostNets-1)
}

// startingWeights has a file for each game, which TestTrainStartingWeights writes.
//
//go:embed weights
var startingWeights embed.FS

// commonWeights are those of a net that mean the same in every fight of a game.
type commonWeights struct {
	Position [engine.CommonFacts]vector
	Choice   [engine.CommonFacts]vector
	Prospect vector
}

// A schooling is a game's starting weights.
type schooling struct{ Automatic, Players commonWeights }

// schoolings holds each game's, once it has been read.
var schoolings sync.Map

// schoolingOf returns a game's starting weights. A game that has none starts from small random ones.
func schoolingOf(game *engine.Game) *schooling {
	if known, ok := schoolings.Load(game); ok {
		return known.(*schooling)
	}
	known := new(schooling)
	text, err := startingWeights.ReadFile("weights/" + game.Name + ".json")
	if err != nil || json.Unmarshal(text, known) != nil {
		known = &schooling{Automatic: randomWeights(), Players: randomWeights()}
	}
	schoolings.Store(game, known)
	return known
}

// newBrain returns a brain with a game's starting weights.
func newBrain(game *engine.Game) *brain {
	known := schoolingOf(game)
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
	n := &net{prospect: weights.Prospect}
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
