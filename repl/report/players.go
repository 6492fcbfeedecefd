package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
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
		names := playtest.GroupNames(r.Start, seats[label])
		for i, name := range names {
			names[i] = r.aliasOf(name)
		}
		parts = append(parts, label+" as "+notation.And(names))
	}
	return strings.Join(parts, "; ")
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

// disputedSide returns the first side whose share of wins is clearly different in the sample of expert play.
func (r Simulation) disputedSide() (side int, found bool) {
	sample := r.ExpertSample
	if sample == nil {
		return 0, false
	}
	for _, side := range engine.Sides(r.Start) {
		if disagrees(r.Wins[side], r.Fights, sample.Wins[side], sample.Fights) {
			return side, true
		}
	}
	return 0, false
}

// disagrees reports whether two shares of wins are far apart, and their intervals do not meet.
func disagrees(wins, fights, sampleWins, sampleFights int) bool {
	const leastGap = 0.05
	low, high := sim.Interval(wins, fights)
	sampleLow, sampleHigh := sim.Interval(sampleWins, sampleFights)
	gap := math.Abs(float64(sampleWins)/float64(sampleFights) - float64(wins)/float64(max(1, fights)))
	return gap >= leastGap && (sampleLow > high || sampleHigh < low)
}

// ShowDisagreement says in one line if the sample of expert play clearly disagrees with the result.
func (r Simulation) ShowDisagreement(s *screen.Screen) {
	side, found := r.disputedSide()
	if found {
		r.showSample(s, side, r.share(r.Wins[side]))
	}
}

// showSample sets a side's share in the sample of expert play against the share that was measured.
func (r Simulation) showSample(s *screen.Screen, side int, measured float64) {
	sample := r.ExpertSample
	subject := engine.SideAlias(r.Start, side)
	if r.Label != "" {
		subject = fmt.Sprintf("%s (%s)", subject, r.Label)
	}
	sampled := percent(float64(sample.Wins[side])/float64(sample.Fights), 0)
	flags := "--players expert"
	for _, pair := range r.Record.NPCs() {
		flags += " --npc " + notation.Set(pair.Text, "expert").String()
	}
	s.Line(screen.Strong, "Under expert play, %s won %s of %d %s, not %s: use %s.",
		subject, sampled, sample.Fights, Counted(sample.BestOf), percent(measured, 0), flags)
}

// sampleFields returns the sample of expert play as JSON shows it. There must be one.
func (r Simulation) sampleFields() engine.Object {
	sample := Simulation{Setup: r.Setup, Tally: r.ExpertSample, Start: r.Start}
	wins, intervals := sample.winFields()
	_, disputed := r.disputedSide()
	return engine.Object{
		engine.F("fights", engine.Int(sample.Fights)),
		engine.F("wins", wins),
		engine.F("intervals", intervals),
		engine.F("disagrees", engine.Bool(disputed)),
	}
}
