// Package games is the one list of the games that bout plays.
package games

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/brawl"
	"github.com/bout/bout/engine/duel"
	"github.com/bout/bout/engine/shonen"
	"github.com/bout/bout/notation"
)

// all never changes after start-up.
var all = []*engine.Game{duel.Game(), shonen.Game(), brawl.Game()}

// Default returns the game of a record that names none.
func Default() *engine.Game { return all[0] }

// All returns every game.
func All() []*engine.Game { return all[:] }

// Names returns the name of every game.
func Names() []string {
	names := make([]string, len(all))
	for i, game := range all {
		names[i] = game.Name
	}
	return names
}

// Find returns the game with the given name, in any letter case.
func Find(name string) (*engine.Game, error) {
	if i := notation.Exact(name, Names()); i >= 0 {
		return all[i], nil
	}
	return nil, notation.Unknown(notation.Name(name), "game", Names())
}

// SeatTags returns the tags that name a seat's player in any game.
func SeatTags() []string {
	var tags []string
	for _, game := range all {
		tags = append(tags, game.SeatTags...)
	}
	return tags
}
