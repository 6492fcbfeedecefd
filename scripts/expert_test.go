package scripts

import (
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
)

func TestScriptsPlayAsThePlayerThatTheyAskFor(t *testing.T) {
	for _, c := range []struct{ source, like string }{
		{`fallback = "expert"`, "expert"},
		{`function start() fallback = "expert" end function choose() end`, "expert"},
		{`function choose(me, fight) return fight.expert end`, "expert"},
		{`function choose(me, fight) fight.mine = 1; return fight.expert end`, "expert"},
		{`fallback = "Expert"; function choose() end`, "default"},
		{`function fallback() end function choose() return fallback() end`, "default"},
	} {
		for _, game := range games.Names() {
			script := benchOf(t, game, "", c.source)
			native := benchOf(t, game, "", c.like)
			players := script.everyone()
			nativePlayers := native.everyone()
			for seed := range uint64(3) {
				script.fight(t, players, seed)
				native.fight(t, nativePlayers, seed)
				if !slices.Equal(script.Trail, native.Trail) || script.printed != nil {
					t.Errorf("%s, seed %d: %s does not play as %s, or prints %q", game, seed, c.source, c.like, script.printed)
				}
			}
		}
	}
}

func TestTheExpertsChoiceDoesNotDependOnTheOtherCard(t *testing.T) {
	for _, source := range []string{`fallback = "expert"`, `function choose(me, fight) return fight.expert end`} {
		b := benchOf(t, "duel", "", source)
		for seed := range uint64(10) {
			var choices []string
			for card := range 5 {
				b.Reset(b.start, seed, 0, 0)
				b.Apply(b.Legal(0)[card])
				choice, err := b.choose()
				if err != nil {
					t.Fatal(err)
				}
				choices = append(choices, choice)
			}
			if len(slices.Compact(choices)) != 1 {
				t.Errorf("%s answers the hidden cards with %v", source, choices)
			}
		}
	}
}

func TestTheExpertsChoiceIsPaidForOnlyByName(t *testing.T) {
	b := benchOf(t, "shonen", "", `function choose(me, fight) for key in pairs(fight) do assert(key ~= "expert") end end`)
	if _, err := b.choose(); err != nil {
		t.Error(err)
	}
	b = benchOf(t, "duel", "", `function choose(me, fight) for i = 1, 30000 do local choice = fight.expert end end`)
	if _, err := b.choose(); err == nil || !strings.Contains(err.Error(), "instructions") {
		t.Errorf("got %v, want the budget to run out", err)
	}
}

func TestASolutionIsKeptForItsOwnHouseRules(t *testing.T) {
	game, _ := games.Find("duel")
	start := func(rules engine.Rules) engine.Position {
		return game.Start(rules, func(string) string { return "" })
	}
	var host Host
	host.start()
	first := host.solve(start(nil))
	if host.solve(start(nil)) != first {
		t.Error("the same rules were solved twice")
	}
	if host.solve(start(engine.Rules{"knockdown": "12"})) == first {
		t.Error("other rules got the same solution")
	}
}
