package review

import (
	"math"
	"testing"
)

func TestEachFightIsJudgedByItsOwnDeck(t *testing.T) {
	const (
		header = "[Game \"duel\"]\n"
		define = "define card XX attack beats=BL own=2\n"
		round  = "P1 XX (6) vs P2 HS (1)\n"
	)
	_, alone := reviewed(t, header+define+round)
	_, series := reviewed(t, header+"P1 BL vs P2 BL\ngm end P1\n"+define+"fight\n"+round)
	got, want := series.Fights[1].Sides[0].End, alone.Fights[0].Sides[0].End
	if math.Abs(got-want) > 1e-9 || want <= 0.5 {
		t.Errorf("the second fight ends at %g, and the same fight alone at %g", got, want)
	}
}
