package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/repl/screen"
)

// difference compares the first side's wins in one variant with those in the first variant.
func difference(results []Simulation, i int) sim.Difference {
	r := results[i]
	base := results[0]
	return sim.Compare(r.wins()[0].n, r.Fights, base.wins()[0].n, base.Fights, len(results)-1)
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
	rows := [][]string{append(header, "against the first")}
	for i, r := range results {
		wins := r.wins()[0].n
		rounds := fmt.Sprintf("%.2f", r.Rounds.Mean())
		row := []string{r.Label, percent(r.share(wins), 2), interval(wins, r.Fights), rounds}
		if figure >= 0 {
			row = append(row, fmt.Sprintf("%.2f", r.firstSideMean(figure)))
		}
		rows = append(rows, append(row, variantRemarks(results, i)))
	}
	showWideTable(s, rows)
	s.Line(screen.Quiet, "Differences are in points. "+
		"Their margins are wide enough to hold for all the rows at once, 95%% of the time.")
	base.ShowDisagreement(s)
}

// variantRemarks says how a variant differs from the first, and what else is notable about it.
func variantRemarks(results []Simulation, i int) string {
	r := results[i]
	base := results[0]
	var notes []string
	if i > 0 {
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
