package report

import (
	"strings"
	"testing"

	"github.com/bout/bout/replays"
)

func TestTheTurningPointIsTheWinnersBlow(t *testing.T) {
	const rivals = "[Game \"shonen\"]\nfighter Ann Jab=atk2 Comet=atk5\nfighter Bob Club=atk6\n"
	const street = "[Game \"brawl\"]\nhero Guy dragon\ngoon puncher\ngoon cutter\n"
	for record, want := range map[string]string{
		rivals + "Ann Jab 2d6 (1,1)\nAnn Comet 5d6 (2,2,2,2,2)\nBob succumb":     "Move 2 swung it most for Ann: Ann attacks Bob with Comet.",
		street + "Guy hit @Puncher1 1d6 (3)\nGuy hit @Cutter1 1d6 (5)\nGuy land": "Move 2 swung it most for heroes: Guy hits Cutter1.",
		rivals + "Bob resign":  "",
		rivals + "gm end draw": "",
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
