package export

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
)

// A standing is how a fighter comes out of a record.
type standing struct {
	Name, Text string
	Scars      []string // each in words, the oldest first
}

// standings are in the order in which their fighters first appear.
type standings []standing

// standingsOf returns how all stand who go from fight to fight, and those who have died on the way.
func standingsOf(r *replays.Record, chapters []chapter) (all standings) {
	if r.Game.Fates == nil || !r.HasMoves() {
		return nil
	}
	point := r.Start()
	for i, c := range chapters {
		for _, n := range c.lines {
			if n.Parent == nil {
				continue
			}
			cause := c
			if n.StartsFight() && i > 0 { // It makes the rolls that the fight before left owing.
				cause = chapters[i-1]
			}
			before := r.Game.Fates(point.Position)
			all.addScars(point.Tell(n).All(), cause)
			all.update(n, before, r.Game.Fates(point.Position))
		}
	}
	return all
}

// of returns a fighter's standing, which it adds if there is none.
func (all *standings) of(name string) *standing {
	at := slices.IndexFunc(*all, func(s standing) bool { return s.Name == name })
	if at < 0 {
		at = len(*all)
		*all = append(*all, standing{Name: name})
	}
	return &(*all)[at]
}

func (all *standings) addScars(events []engine.Event, cause chapter) {
	for _, e := range events {
		if e.Kind == "scar" {
			scarred := all.of(e.Actor.Name)
			scarred.Scars = append(scarred.Scars, fmt.Sprintf("lost %d toughness after “%s”", e.Amount, cause.title()))
		}
	}
}

// update takes the fates before and after a line.
func (all *standings) update(line *replays.Node, before, after []engine.Fate) {
	for _, fate := range after {
		all.of(fate.Name).Text = fate.Text
	}
	for _, fate := range before {
		isThere := slices.ContainsFunc(after, func(other engine.Fate) bool { return other.Name == fate.Name })
		switch {
		case isThere || fate.IsGone:
		case line.StartsFight():
			all.of(fate.Name).Text = "dead"
		default: // They have left before a fight, or have a new name.
			*all = slices.DeleteFunc(*all, func(s standing) bool { return s.Name == fate.Name })
		}
	}
}
