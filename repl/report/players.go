package report

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/playtest"
	"github.com/bout/bout/scripts"
)

// players returns the name of the script in each seat.
func (r Simulation) players() []string {
	var labels []string
	for _, role := range scripts.Cast(r.Start, r.Roles) {
		label := "default"
		if role != nil && role.Script != nil {
			label = role.Script.Label()
		}
		labels = append(labels, label)
	}
	return labels
}

// playersText says who played whom, as in "default as Kaito; rival as Oni".
func (r Simulation) playersText() string {
	var labels []string
	seats := map[string][]int{}
	for seat, label := range r.players() {
		if seats[label] == nil {
			labels = append(labels, label)
		}
		seats[label] = append(seats[label], seat)
	}
	var parts []string
	for _, label := range labels {
		parts = append(parts, label+" as "+r.namesOf(seats[label]))
	}
	return strings.Join(parts, "; ")
}

// namesOf lists some seats as people call them.
func (r Simulation) namesOf(seats []int) string {
	names := playtest.GroupNames(r.Start, seats)
	for i, name := range names {
		names[i] = r.aliasOf(name)
	}
	return notation.And(names)
}

// aliasOf returns what people call a fighter or a team.
func (r Simulation) aliasOf(name string) string {
	if seat := slices.Index(engine.Names(r.Start), name); seat >= 0 {
		return r.Start.Alias(seat)
	}
	return name
}

// showPlayers says whose play the variants of one set-up measured.
func showPlayers(s *screen.Screen, results ...Simulation) {
	text := results[0].playersText()
	if slices.ContainsFunc(results[1:], func(r Simulation) bool { return r.playersText() != text }) {
		s.Line(screen.Quiet, "The first row measures the play of %s.", text)
	} else {
		s.Line(screen.Quiet, "This measures the play of %s.", text)
	}
}

func (r Simulation) playerFields() engine.Object {
	var fields engine.Object
	for seat, label := range r.players() {
		fields = append(fields, engine.F(r.Start.Name(seat), engine.Text(label)))
	}
	return fields
}

// showOtherPlay says what the first side would win if all played perfectly, and what it wins in casual play.
func (r Simulation) showOtherPlay(s *screen.Screen) {
	side := engine.Sides(r.Start)[0]
	alias := engine.SideAlias(r.Start, side)
	if r.Exact != nil {
		s.Line(screen.Strong, "Exact: %s for %s, if both sides play perfectly.", percent(r.Exact[side], 1), alias)
	}
	if r.Casual != nil {
		s.Line(screen.Plain, "Casual play: %s for %s, in %s with default as %s.",
			percent(r.casual().share(r.Casual.Wins[side]), 0), alias, howMany(r.Casual.Fights, r.BestOf),
			r.namesOf(r.FilledSeats()))
	}
}

// casual returns the result of casual play. There must be one.
func (r Simulation) casual() Simulation {
	return Simulation{Setup: r.Setup, Tally: r.Casual, Start: r.Start}
}

// otherPlayFields returns those of the exact shares and of casual play that there are, as JSON shows them.
func (r Simulation) otherPlayFields() (fields engine.Object) {
	if r.Exact != nil {
		var shares engine.Object
		for _, side := range engine.Sides(r.Start) {
			shares = append(shares, engine.F(r.Start.SideName(side), engine.Float(r.Exact[side])))
		}
		fields = append(fields, engine.F("exact", shares))
	}
	if r.Casual != nil {
		wins, intervals := r.casual().winFields()
		fields = append(fields, engine.F("casual", engine.Object{
			engine.F("fights", engine.Int(r.Casual.Fights)),
			engine.F("wins", wins),
			engine.F("intervals", intervals),
		}))
	}
	return fields
}
