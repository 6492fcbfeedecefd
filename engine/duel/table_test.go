package duel

import (
	"slices"
	"testing"

	"github.com/bout/bout/engine"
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
		{"played", "FS 1, HS 0, DG 0, TH 0, BL 0"},
	}
	if got := table.Position.(engine.Sheeter).Sheet(0); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
