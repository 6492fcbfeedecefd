package report

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/series"
	"github.com/bout/bout/scripts"
)

// IdleTags says which of a record's tags will have no effect on play from p: those that are not understood, script
// files, which a record never makes bout open, and roles for nobody.
// Given are the roles from elsewhere. How is the way to seat one, with %s for the name.
func IdleTags(s *screen.Screen, r *replays.Record, p engine.Position, given []scripts.Role, how string) {
	for _, warning := range r.TagWarnings() {
		s.Line(screen.Quiet, "Note: %s.", warning)
	}
	if err := series.CheckTag(r); err != nil {
		s.Line(screen.Quiet, "Note: %v.", err)
	}
	director, err := directing.Of(r)
	if err != nil {
		s.Line(screen.Harm, "Nobody directs: %v", err)
	}
	named, files, faults := scripts.RolesOf(r.Scripts, r.NPCs(), r.Game)
	if faults != nil {
		s.Line(screen.Harm, "A script of the record cannot be seated: %v", faults)
	}
	cast := scripts.Cast(p, given)
	isFree := func(seat int) bool { return cast[seat] == nil }
	for _, pair := range files {
		seats := engine.Holders(p, pair.Text)
		isGiven := slices.ContainsFunc(given, func(role scripts.Role) bool { return notation.Same(role.Name, pair.Text) })
		if seats == nil && !isGiven || slices.ContainsFunc(seats, isFree) {
			name := engine.NameNow(p, pair.Text)
			s.Line(screen.Quiet, "%s was played by %s. To seat it again: "+how, name, pair.Value, notation.Quote(name))
		}
	}
	if r.HasMoves() || director != nil || p.Next().Need == engine.Setup {
		return // A fighter may have left, or be still to come.
	}
	for _, role := range named {
		if _, err := engine.SeatsOf(p, engine.NameNow(p, role.Name)); err != nil {
			s.Line(screen.Harm, "A script has nobody to play: %v", err)
		}
	}
}

// IdleDirector says that a fight's director is a file, which a record never makes bout open. How is the way to seat it.
func IdleDirector(s *screen.Screen, r *replays.Record, how string) {
	if file := directing.FileOf(r); file != "" && r.HasMoves() {
		s.Line(screen.Harm, "Nobody directs now. To go on with %s: %s %s", file, how, file)
	}
}
