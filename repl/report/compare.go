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
)

// difference compares the first side's wins in one variant with those in the first variant.
// If either stalls, the interval allows for any result of the unfinished fights.
func difference(results []Simulation, i int) sim.Difference {
	r := results[i]
	base := results[0]
	d := sim.Compare(r.wins()[0].n, r.Fights, base.wins()[0].n, base.Fights, len(results)-1)
	if r.stalls() || base.stalls() {
		d.Low -= base.share(base.Unfinished)
		d.High += r.share(r.Unfinished)
	}
	return d
}

// stalls reports whether so many fights were left unfinished that the share of wins says little.
func (r Simulation) stalls() bool {
	const least = 0.05
	return r.share(r.Unfinished) >= least
}

// showStalling names the set-ups whose fights stall, if there are any.
func showStalling(s *screen.Screen, results ...Simulation) {
	var stalled []string
	for _, r := range results {
		if r.stalls() {
			stalled = append(stalled, r.Label)
		}
	}
	if stalled == nil {
		return
	}
	where := ""
	if stalled[0] != "" {
		where = " with " + notation.And(stalled)
	}
	s.Line(screen.Strong, "Fights stall%s: the shares of wins do not say who is ahead.", where)
}

// Comparison shows variants of one set-up side by side.
func Comparison(s *screen.Screen, results []Simulation) {
	base := results[0]
	base.heading(s)
	showPlayers(s, results...)
	game := base.Record.Game
	figure := slices.Index(base.Start.Figures(), game.KeyFigure)
	header := []string{"", base.wins()[0].alias + " win", "95% interval", "rounds"}
	if figure >= 0 {
		header = append(header, game.KeyFigure)
	}
	hasExact := slices.ContainsFunc(results, func(r Simulation) bool { return r.Exact != nil })
	if hasExact {
		header = append(header, "exact")
	}
	rows := [][]string{append(header, "against the first")}
	for i, r := range results {
		wins := r.wins()[0].n
		rounds := fmt.Sprintf("%.2f", r.Rounds.Mean())
		row := []string{r.Label, percent(r.share(wins), 2), interval(wins, r.Fights), rounds}
		if figure >= 0 {
			row = append(row, fmt.Sprintf("%.2f", r.firstSideMean(figure)))
		}
		if hasExact {
			row = append(row, r.exactText())
		}
		rows = append(rows, append(row, variantRemarks(results, i)))
	}
	showWideTable(s, rows)
	s.Line(screen.Quiet, "Differences are in points. "+
		"Their margins are wide enough to hold for all the rows at once, 95%% of the time.")
	showStalling(s, results...)
	showCasualRows(s, results)
}

// exactText returns the first side's exact share, or a dash.
func (r Simulation) exactText() string {
	if r.Exact == nil {
		return "-"
	}
	return percent(r.Exact[engine.Sides(r.Start)[0]], 1)
}

// showCasualRows gives the first side's share of casual play in each variant, on one line.
func showCasualRows(s *screen.Screen, results []Simulation) {
	if !slices.ContainsFunc(results, func(r Simulation) bool { return r.Casual != nil }) {
		return
	}
	var shares []string
	for _, r := range results {
		share := "-"
		if r.Casual != nil {
			casual := r.casual()
			share = percent(casual.share(casual.wins()[0].n), 0)
		}
		shares = append(shares, share)
	}
	s.Line(screen.Plain, "Casual play, with default in the seats that have no script, row by row: %s.",
		strings.Join(shares, ", "))
}

// variantRemarks says how a variant differs from the first, and what else is notable about it.
func variantRemarks(results []Simulation, i int) string {
	r := results[i]
	base := results[0]
	var notes []string
	switch {
	case r.stalls():
		notes = append(notes, "stalls")
	case base.stalls():
		notes = append(notes, "does not stall")
	case i > 0:
		notes = append(notes, differenceText(difference(results, i)))
		if word := lengthVerdict(r.Rounds, base.Rounds); word != "" {
			notes = append(notes, word)
		}
	}
	for _, other := range r.undecided() {
		if r.share(other.n) >= halfPoint {
			notes = append(notes, percent(r.share(other.n), 1)+" "+other.label)
		}
	}
	if r.Fights != base.Fights {
		notes = append(notes, "only "+howMany(r.Fights, r.BestOf))
	}
	return strings.Join(notes, "; ")
}

// lengthVerdict returns "longer" or "shorter" if fights clearly differ in length from the base's, and otherwise "".
func lengthVerdict(rounds, base sim.Sample) string {
	const (
		leastRounds  = 0.05
		leastMargins = 1.5
	)
	gap := rounds.Mean() - base.Mean()
	least := max(leastRounds, leastMargins*math.Hypot(rounds.Margin(), base.Margin()))
	switch {
	case gap > least:
		return "longer"
	case gap < -least:
		return "shorter"
	}
	return ""
}

// firstSideMean returns a figure averaged over the fighters of the first side.
func (r Simulation) firstSideMean(figure int) float64 {
	p := r.Start
	sum := 0.0
	fighters := 0
	for seat := range p.Seats() {
		if p.Side(seat) == p.Side(0) {
			sum += r.Figures[seat][figure].Mean()
			fighters++
		}
	}
	return sum / float64(fighters)
}

// ComparisonFields returns variants as JSON shows them.
func ComparisonFields(results []Simulation) engine.Object {
	var variants engine.List
	for i, r := range results {
		fields := append(engine.Object{engine.F("variant", engine.Text(r.Label))}, r.Fields()...)
		fields = append(fields, engine.F("stalls", engine.Bool(r.stalls())))
		if i > 0 {
			fields = append(fields, engine.F("difference", differenceFields(difference(results, i))))
		}
		variants = append(variants, fields)
	}
	return engine.Object{engine.F("variants", variants)}
}

func differenceFields(d sim.Difference) engine.Object {
	return engine.Object{
		engine.F("value", engine.Float(d.Value)),
		engine.F("low", engine.Float(d.Low)),
		engine.F("high", engine.Float(d.High)),
		engine.F("real", engine.Bool(d.Real())),
	}
}
