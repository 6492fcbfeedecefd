package sim_test

import (
	"math"
	"testing"

	"github.com/bout/bout/engine/sim"
)

func TestOnlyFightsThatDifferAddNoiseToAPairedComparison(t *testing.T) {
	won := make([]bool, 1000)
	otherWon := make([]bool, 1000)
	for i := range won {
		won[i] = i < 520
		otherWon[i] = i < 500
	}
	d := sim.ComparePaired(won, otherWon, 1)
	if d.Value != 0.02 || math.Abs(d.Low-0.01087) > 1e-4 || math.Abs(d.High-0.02905) > 1e-4 {
		t.Errorf("got %+v, want 0.02, from 0.01087 to 0.02905", d)
	}
	if same := sim.ComparePaired(won, won, 1); same.Real() {
		t.Errorf("got %+v for a series against itself", same)
	}
}
