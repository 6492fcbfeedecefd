package report

import (
	"fmt"
	"math"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

// difference compares the first side's wins in one variant with those in the first variant.
func difference(results []Simulation, i int) sim.Difference {
	return sim.Compare(results[i].counts()[0].n, results[i].Fights, results[0].counts()[0].n, results[0].Fights, len(results)-1)
}

// Comparison shows variants of one set-up side by side.
func Comparison(s *screen.Screen, results []Simulation) {
	results[0].heading(s)
	table := &screen.Table{Align: "lrrr"}
	table.Add(screen.Quiet, "", results[0].counts()[0].label+" win", "95% interval", "rounds", "against the first")
	for i, r := range results {
		wins, rounds := r.counts()[0].n, fmt.Sprintf("%.2f", r.Rounds.Mean())
		var verdicts []string
		if i > 0 {
			d, word := difference(results, i), "within the noise"
			if d.Real() {
				word = "real"
			}
			verdicts = append(verdicts, fmt.Sprintf("%s ± %.1f: %s", signed(d.Value), 50*(d.High-d.Low), word))
			if gap := r.Rounds.Mean() - results[0].Rounds.Mean(); math.Abs(gap) > 1.5*math.Hypot(r.Rounds.Margin(), results[0].Rounds.Margin()) {
				verdicts = append(verdicts, map[bool]string{true: "longer", false: "shorter"}[gap > 0])
			}
		}
		for _, other := range r.counts()[len(r.counts())-2:] {
			if r.share(other.n) >= 0.005 {
				verdicts = append(verdicts, percent(r.share(other.n), 1)+" "+other.label)
			}
		}
		if r.Fights != results[0].Fights {
			verdicts = append(verdicts, "only "+notation.Plural(r.Fights, "fight"))
		}
		table.Add(screen.Plain, r.Label, percent(r.share(wins), 2), interval(wins, r.Fights), rounds, strings.Join(verdicts, "; "))
	}
	s.Table(table)
	s.Line(screen.Quiet, "Differences are in points. Their margins are wide enough to hold for all the rows at once, 95%% of the time.")
}

// ComparisonFields returns variants as JSON shows them.
func ComparisonFields(results []Simulation) engine.Object {
	var variants engine.List
	for i, r := range results {
		fields := append(engine.Object{engine.F("variant", engine.Text(r.Label))}, r.Fields()...)
		if i > 0 {
			d := difference(results, i)
			fields = append(fields, engine.F("difference", engine.Object{
				engine.F("value", engine.Float(d.Value)), engine.F("low", engine.Float(d.Low)), engine.F("high", engine.Float(d.High)), engine.F("real", engine.Bool(d.Real())),
			}))
		}
		variants = append(variants, fields)
	}
	return engine.Object{engine.F("variants", variants)}
}
