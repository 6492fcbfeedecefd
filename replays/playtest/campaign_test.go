package playtest

import (
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/replays"
)

func TestAnOldFoeKeepsTheirScarsInAnyLetterCase(t *testing.T) {
	winsAgainst := func(foes ...string) []int {
		campaign := Campaign{Team: "crew"}
		for _, foe := range foes {
			text := "[Game \"shonen\"]\n" +
				"fighter Kai team=crew limit=3 Jab=atk4 Comet=atk5 Guard=def3\n" +
				"fighter " + foe + " team=foes limit=2 Club=atk5 Hide=def4\n"
			r, err := replays.NewReader(foe, strings.NewReader(text)).Pick(1)
			if err != nil {
				t.Fatal(err)
			}
			setup, err := New(r, r.Root.End(), "", nil)
			if err != nil {
				t.Fatal(err)
			}
			campaign.Stages = append(campaign.Stages, Stage{Name: foe, Setup: setup})
		}
		journey, err := Study{Plan: sim.Plan{Fights: 200, Seed: 1, Workers: 1}}.Travel(t.Context(), campaign, 1)
		if err != nil {
			t.Fatal(err)
		}
		return journey.Wins
	}
	want := winsAgainst("Oni", "Oni")
	if stranger := winsAgainst("Oni", "Ogre"); slices.Equal(stranger, want) {
		t.Fatalf("an old foe and a new one both give %v", want)
	}
	if got := winsAgainst("Oni", "oni"); !slices.Equal(got, want) {
		t.Errorf("got the wins %v, want %v", got, want)
	}
}
