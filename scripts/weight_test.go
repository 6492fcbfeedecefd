package scripts

import (
	"context"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/engine/sim"
)

// simulateDuel plays a script against itself.
func simulateDuel(t *testing.T, source string, plan sim.Plan) error {
	script, err := ReadFrom("hoard.lua", strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	plan.Game, _ = games.Find("duel")
	plan.Start = plan.Game.Start(nil, func(string) string { return "" })
	plan.Players = func() ([]engine.Player, error) {
		host := new(Host)
		return []engine.Player{host.Player(script, plan.Start), host.Player(script, plan.Start)}, nil
	}
	_, err = sim.Run(context.Background(), plan)
	return err
}

// hoarding defines hoard, which returns a list of so many megabytes.
const hoarding = `local s = ("x"):rep(1e6)
	local function hoard(size) local list = {} for i = 1, size do list[i] = s .. i end return list end `

func TestAHoardIsFoundWhereverItIsKept(t *testing.T) {
	// Each of the two fighters keeps less than the budget.
	for _, place := range []string{"kept", "me.memory.x", "me.shared.x", "me.x", "fight.options.x", "fight.history.x", "fight.foes[1].x"} {
		source := hoarding + "function start(me, fight) " + place + " = hoard(45) end"
		if err := simulateDuel(t, source, sim.Plan{Fights: 1, Workers: 1}); err == nil || !strings.Contains(err.Error(), "memory budget") {
			t.Errorf("a hoard in %s gives %v", place, err)
		}
	}
}

func TestCopiesOfTheFightAreWeighed(t *testing.T) {
	const source = hoarding + `local kept = hoard(25)
		function start(me, fight) for i = 1, 12000 do kept[-i] = fight:after("BL") end end`
	if err := simulateDuel(t, source, sim.Plan{Fights: 1, Workers: 1}); err == nil || !strings.Contains(err.Error(), "memory budget") {
		t.Errorf("got %v", err)
	}
}

func TestWorkersDoNotShareABudget(t *testing.T) {
	if err := simulateDuel(t, hoarding+"kept = hoard(25) function choose() end", sim.Plan{Fights: 8, Workers: 4}); err != nil {
		t.Error(err)
	}
}
