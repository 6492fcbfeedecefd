package brawl

import (
	"slices"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// AddGrit gives heroes one more stat until a test ends. It is kept in a field that matters only once a fight has begun.
func AddGrit(t *testing.T, level engine.Level) {
	before := fighterStats
	t.Cleanup(func() { fighterStats = before })
	fighterStats = append(slices.Clip(before), engine.Row[subject]{
		Key: "grit", Label: "Grit", Level: level, Has: ifHero,
		Value: func(f subject) engine.Value { return engine.Int(f.ragedIn) },
		Set:   func(f subject, to notation.Arg) (notation.Arg, error) { return engine.SetInt(&f.ragedIn, to, 0, 999) },
	})
}
