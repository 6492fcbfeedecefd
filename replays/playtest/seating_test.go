package playtest

import (
	"strings"
	"testing"

	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/scripts"
)

func TestOnlySlowFightsOfTheExpertAreCutDown(t *testing.T) {
	slow.Test(t)
	slow, err := scripts.ReadFrom("slow.lua", strings.NewReader("function choose() for i = 1, 10000 do end end"))
	if err != nil {
		t.Fatal(err)
	}
	affordable := func(filler string, roles ...scripts.Role) int {
		setup := openSetup(t, "sweep")
		setup.Roles = roles
		script, _ := scripts.Find(filler)
		setup, err := setup.Filled(script)
		if err != nil {
			t.Fatal(err)
		}
		return Study{Plan: sim.Plan{Fights: 10_000, Seed: 1}}.Affordable(t.Context(), setup, 1)
	}
	if got := affordable("expert"); got != 10_000 {
		t.Errorf("got %d quick fights, want all", got)
	}
	if got := affordable("default", scripts.Role{Name: "P1", Script: slow}); got != 10_000 {
		t.Errorf("got %d fights without the expert, want all", got)
	}
	if got := affordable("expert", scripts.Role{Name: "P1", Script: slow}); got < 200 || got > 2000 {
		t.Errorf("got %d slow fights, want some hundreds", got)
	}
}
