package duel

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bout/bout/engine/internal/enginetest"
)

// Each entry is the dice after P1's card meets P2's at d8 each: with P1 rolling 6 against 2, and then 2 against 6.
func TestEveryPairing(t *testing.T) {
	codes := strings.Fields("FS HS DG TH BL")
	weak := "FS-BL HS-FS HS-BL TH-FS TH-HS BL-TH"
	want := [5]string{
		"10,8/8,10 10,8/6,12 10,8/6,6 10,8/6,8 10,8/6,10",
		"12,6/8,10 12,6/6,12 12,6/6,6 12,6/6,8 12,6/6,10",
		"6,6/8,10 6,6/6,12 8,8/8,8 6,6/6,8 8,8/8,8",
		"8,6/8,10 8,6/6,12 8,6/6,6 8,6/6,8 8,6/6,10",
		"10,6/8,10 10,6/6,12 8,8/8,8 10,6/6,8 8,8/8,8",
	}
	faces := func(own, other string, face int) string {
		switch {
		case strings.Contains("DG BL", own) && strings.Contains("DG BL", other):
			return ""
		case strings.Contains(weak, own+"-"+other):
			return fmt.Sprintf("(8,%d)", face)
		}
		return fmt.Sprintf("(%d)", face)
	}
	for i, a := range codes {
		for j, b := range codes {
			var got []string
			for _, face := range []int{6, 2} {
				table := enginetest.Play(t, Game(), "", fmt.Sprintf("P1 %s %s vs P2 %s %s", a, faces(a, b, face), b, faces(b, a, 8-face)))
				got = append(got, table.Fact("P1.die")+","+table.Fact("P2.die"))
			}
			if want := strings.Fields(want[i])[j]; strings.Join(got, "/") != want {
				t.Errorf("%s vs %s gives %v, want %s", a, b, got, want)
			}
		}
	}
}

func TestRules(t *testing.T) {
	enginetest.Run(t, Game(), "", []enginetest.Case{
		{Name: "the weak card loses a tie", Lines: "HS (5,7) vs FS (5)", Want: "P1.die=8 P2.die=10", Told: "P1 Heavy 5 (drops 7: weak to Fast)"},
		{Name: "a Block wins a tie in full", Lines: "FS (5,5) vs BL (5)", Want: "P1.die=6 P2.die=10"},
		{Name: "a Block loses a tie to a Throw", Lines: "BL (5,5) vs TH (5)", Want: "P1.die=6 P2.die=8"},
		{Name: "equal Fast Strikes", Lines: "FS (4) vs FS (4)", Want: "P1.die=10 P2.die=10"},
		{Name: "equal Heavy Strikes step by one", Lines: "HS (4) vs HS (4)", Want: "P1.die=10 P2.die=10"},
		{Name: "equal Throws roll again", Lines: "TH (5) (3) (2) vs TH (5) (3) (7)", Want: "P1.die=6 P2.die=8 round=2", Told: "equal, roll again"},
		{Name: "a double knockdown", Rules: "start=d10", Lines: "HS (10) vs HS (10)", Want: "over=true winner=null P1.die=10"},
		{Name: "a Dodge of 3 stops anything", Rules: "start=d20", Lines: "HS (20) vs DG (3)", Want: "over=false P1.die=12 P2.die=12"},
		{Name: "a Dodge of 2 stops nothing", Lines: "FS (1) vs DG (2)", Want: "P1.die=10"},
		{Name: "a knockdown steps no die", Rules: "start=d10", Lines: "HS (10) vs TH (9,9)", Want: "winner=P1 P1.die=10 P2.die=10", Then: "FS vs FS", Because: "the fight is over"},
		{Name: "the dropped die does not win", Rules: "start=d12", Lines: "HS (12,9) vs FS (1)", Want: "over=false"},
		{Name: "a Block never wins", Rules: "start=d20", Lines: "BL (20) vs FS (1,1)", Want: "over=false P1.die=20 P2.die=12"},
		{Name: "steps stop at d4", Rules: "start=d4", Lines: "FS (1) vs DG (4)", Want: "P1.die=4 P2.die=4"},
		{Name: "knockdown", Rules: "start=d12 knockdown=12", Lines: "FS (11) vs FS (1)", Want: "over=false"},
		{Name: "block-tie", Rules: "block-tie=attacker", Lines: "FS (5,5) vs BL (5)", Want: "P1.die=10 P2.die=8"},
		{Name: "double-ko", Rules: "start=d10 double-ko=continue", Lines: "FS (10) vs FS (10)", Want: "over=false P1.die=12 P2.die=12"},
		{Name: "rounds", Rules: "rounds=2", Lines: "BL vs BL\nFS (2) vs FS (1)", Want: "over=true winner=null P1.die=8"},
		{Name: "long names in any order", Lines: "p2 d8 Heavy Strike (8) vs Queen (1,1)", Want: "P2.die=12 P1.last=TH"},
		{Name: "a rematch", Lines: "gm set P1 die=20; gm end P2; fight", Want: "over=false P1.die=8"},
		{Name: "a wrong die", Then: "P1 HS d10 (1,1) vs P2 FS (1)", Because: "P1 holds a d8, not a d10"},
		{Name: "a wrong face", Then: "FS (9) vs FS (1)", Because: "a d8 cannot show 9"},
		{Name: "too few faces", Then: "HS (4) vs FS (1)", Because: "at a disadvantage against Fast Strike) is 2d8"},
		{Name: "faces with no attack", Then: "BL (4) vs DG (1)", Because: "nothing is rolled"},
		{Name: "a missing reroll", Then: "TH (4) vs TH (4)", Because: "are missing"},
		{Name: "two cards for one", Then: "P1 FS vs P1 HS", Because: "P1 has two cards"},
		{Name: "an ambiguous card", Then: "strike vs FS", Because: "Fast Strike or Heavy Strike"},
	})
}
