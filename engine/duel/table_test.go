package duel

import (
	"slices"
	"testing"

	"github.com/bout/bout/engine/internal/enginetest"
)

func TestTotals(t *testing.T) {
	enginetest.Run(t, Game(), "", []enginetest.Case{
		{Name: "of one die", Lines: "FS d8 (=5) vs FS (=2)", Want: "P1.die=10", Told: "P1 Fast 5 vs P2 Fast 2"},
		{Name: "at a disadvantage", Then: "HS (=9) vs FS (1)", Because: "each face counts"},
		{Name: "too high", Then: "FS (=9) vs FS (1)", Because: "a d8 cannot show 9"},
	})
}

func TestSheet(t *testing.T) {
	table := enginetest.Play(t, Game(), "", "FS (5) vs FS (2)")
	want := [][2]string{
		{"seat", "P1"}, {"die", "d10, can knock down (10 or more)"}, {"last card", "Fast Strike"},
		{"rolled", "(5)"}, {"played", "FS 1, HS 0, DG 0, TH 0, BL 0"},
	}
	if got := table.Position.View().Fighters[0].Sheet(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTypedAtTheTable(t *testing.T) {
	enginetest.Run(t, Game(), "", []enginetest.Case{
		{Name: "bare faces", Lines: "hs 8 vs hs 2", Told: "P1 Heavy 8 vs P2 Heavy 2"},
		{Name: "two of them", Lines: "P1 heavy strike 2 7 vs P2 2 5", Told: "P1 Heavy 2 (drops 7: weak to Fast) vs P2 Fast 5"},
		{Name: "a second roll", Lines: "th 5 3 vs th 5 2", Want: "P2.die=6"},
		{Name: "2 is still a card", Lines: "Player 1 2 (3) vs Player 2 2 (1)", Want: "P1.last=FS P2.last=FS"},
		{Name: "too few", Then: "hs 8 vs fs 2", Because: "want 2 faces"},
		{Name: "dice", Then: "2d6", Because: "type: roll 2d6"},
		{Name: "an unknown word", Then: "xyzzy", Because: "is no card, player or command"},
		{Name: "a slip", Then: "hevy", Because: "did you mean Heavy?"},
		{Name: "no vs", Then: "hs fs", Because: "as in hs vs fs"},
		{Name: "a name last", Then: "hs P2", Because: "name goes before"},
		{Name: "a word after a card", Then: "hs please", Because: "does not belong after a card"},
	})
}

func TestRulings(t *testing.T) {
	enginetest.Run(t, Game(), "", []enginetest.Case{
		{Name: "last", Lines: "DG vs BL; gm set P1 last=heavy; gm set P2 last=null", Want: "P1.last=HS P2.last=null"},
		{Name: "name", Lines: "gm set P2 name=Ann; Ann FS (5) vs FS (1)", Want: "P2.die=10", Told: "Ann connects"},
		{Name: "a taken name", Then: "gm set P2 name=p1", Because: "the other player"},
		{Name: "initiative", Then: "gm set P1 initiative=true", Because: "no initiative"},
	})
	table := enginetest.Play(t, Game(), "", "")
	before := table.Position
	if err := table.Try("gm set P1 name=Ann"); err != nil || before.Alias(0) != "P1" {
		t.Errorf("got %v, and the earlier position calls P1 %s", err, before.Alias(0))
	}
}
