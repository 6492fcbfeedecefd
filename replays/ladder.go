package replays

import (
	"fmt"
	"slices"
	"sync"

	"github.com/bout/bout/engine"
)

// A Rung is a bundled scenario of a game's ladder. They are named GAME-1, GAME-2 and so on, the easiest first.
type Rung struct {
	Name  string
	Title string // its Event tag, by which a record that was played from it is known
}

var ladders sync.Map // the rungs of each game that has been asked for

// Ladder returns a game's rungs.
func Ladder(game *engine.Game) []Rung {
	if known, ok := ladders.Load(game); ok {
		return known.([]Rung)
	}
	var rungs []Rung
	for {
		name := fmt.Sprintf("%s-%d", game.Name, len(rungs)+1)
		opened, err := Example(name)
		if err != nil {
			ladders.Store(game, rungs)
			return rungs
		}
		rungs = append(rungs, Rung{Name: name, Title: opened.Tag("Event")})
	}
}

// RungOf returns the place in its game's ladder of the rung that a record was played from, or -1.
func RungOf(r *Record) int {
	return slices.IndexFunc(Ladder(r.Game), func(rung Rung) bool { return rung.Title == r.Tag("Event") })
}

// Climbs reports whether a position of a rung is a win for the one who climbs, who has the first seat.
func Climbs(p engine.Position) bool { return engine.IsOver(p) && p.Winner() == p.Side(0) }

// NextRung returns the rung after the highest that a recent saved record has won. After the top comes the top again.
func NextRung(game *engine.Game) Rung {
	const mostRead = 300
	paths, _ := Saved() // What cannot be read is no win.
	next := 0
	for _, path := range paths[:min(len(paths), mostRead)] {
		opened, err := Open(path, 1, nil)
		if err != nil || opened.Game != game {
			continue
		}
		if at := RungOf(opened.Record); at >= next && Climbs(opened.Final()) {
			next = at + 1
		}
	}
	rungs := Ladder(game)
	return rungs[min(next, len(rungs)-1)]
}
