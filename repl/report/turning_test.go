package report

import (
	"strings"
	"testing"

	"github.com/bout/bout/replays"
)

func TestTheHeaviestBlowIsTheWinnersOwnMove(t *testing.T) {
	const three = "[Game \"shonen\"]\nfighter Ann Jab=atk2 Comet=atk5\nfighter Bob team=foes\nfighter Cy team=foes\n"
	const street = "[Game \"brawl\"]\nhero Guy dragon\ngoon puncher\ngoon shotgunner\n"
	for record, want := range map[string]string{
		three + "Ann Jab @Bob 2d6 (1,1)\nAnn Comet @Bob 5d6 (2,2,2,2,2)\nBob succumb\nCy resign": "The heaviest blow: Ann attacks Bob with Comet.",
		street + "Guy hit @Puncher1 1d6 (3)\nGuy hit @Shotgunner1 1d6 (6)\nGuy land":             "The heaviest blow: Guy hits Shotgunner1.",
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
