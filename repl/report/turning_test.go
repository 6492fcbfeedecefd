package report

import (
	"strings"
	"testing"

	"github.com/bout/bout/replays"
)

func TestAFightsLastLineNamesTheMoveThatDecidedIt(t *testing.T) {
	const three = "[Game \"shonen\"]\nfighter Ann Jab=atk2 Comet=atk5\nfighter Bob team=foes\nfighter Cy team=foes\n"
	const street = "[Game \"brawl\"]\nhero Guy dragon\ngoon puncher\ngoon shotgunner\n"
	const crowd = "[Game \"brawl\"]\nhero Guy dragon\ngoon puncher x3\n"
	const two = "[Game \"shonen\"]\nfighter Ann limit=1 Comet=atk5\nfighter Bob limit=1 Club=atk5\n"
	const wonByP2 = "[Game \"duel\"]\nP1 HS (1,1) vs P2 FS (6)\nP1 HS (1,1) vs P2 FS (10)\n"
	for record, want := range map[string]string{
		three + "Ann Jab @Bob 2d6 (1,1)\nAnn Comet @Bob 5d6 (2,2,2,2,2)\nBob succumb\nCy resign":              "The telling move: Ann attacks Bob with Comet.",
		street + "Guy hit @Puncher1 1d6 (3)\nGuy hit @Shotgunner1 1d6 (6)\nGuy land":                          "The telling move: Guy hits Shotgunner1.",
		two + "Ann Comet 5d6 (6,6,6,6,6)\nBob succumb":                                                        "The turning point: Ann attacks Bob with Comet.",
		wonByP2 + "fight\nP1 FS (5) vs P2 HS (1,1)\nP1 FS (10) vs P2 HS (1,1)":                                "The turning point: P1 Fast 10 vs P2 Heavy 1.",
		wonByP2 + "fight\nP1 resign":                                                                          "",
		two + "Ann Comet 5d6 (2,2,2,2,2)\nBob escalate\nfighter Cy team=Ann\nBob resign":                      "The telling move: Ann attacks Bob with Comet.",
		crowd + "Guy hit @Puncher1 2d6 (1,2)\nGuy hit @Puncher2 1d6 (3)\nGuy hit @Puncher3 1d6 (6)\nGuy land": "The telling move: Guy hits Puncher3.",
		crowd + "goon puncher\nGuy hit @Puncher1 4d6 (1,2,3,4)\nGuy flurry @Puncher2 @Puncher3 @Puncher4":     "The telling move: Guy plays Flurry.",
		three + "Ann resign":  "",
		three + "gm end draw": "",
	} {
		r, err := replays.NewReader("record", strings.NewReader(record)).Pick(1)
		if err != nil {
			t.Fatal(err)
		}
		if got := TurningPoint(t.Context(), r); got != want {
			t.Errorf("got %q, want %q, of\n%s", got, want, record)
		}
	}
}
