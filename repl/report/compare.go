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
	return sim.Compare(results[i].counts()[0].n, results[i].Fights, results[0].counts()[0].n, results[0].Fights, len(results)-1)
}

// Comparison shows variants of one set-up side by side.
func Comparison(s *screen.Screen, results []Simulation) {
	results[0].heading(s)
	showPlayers(s, results...)
	game := results[0].Record.Game
	table, figure := &screen.Table{Align: "lrrr"}, slices.Index(game.Figures, game.KeyFigure)
	header := []string{"", results[0].counts()[0].alias + " win", "95% interval", "rounds"}
	if figure >= 0 {
		table.Align, header = "lrrrr", append(header, game.KeyFigure)
	}
	table.Add(screen.Quiet, append(header, "against the first")...)
	for i, r := range results {
		wins, rounds := r.counts()[0].n, fmt.Sprintf("%.2f", r.Rounds.Mean())
		var verdicts []string
		if i > 0 {
			d, word := difference(results, i), "within the noise"
			if d.Real() {
				word = "real"
			}
			verdicts = append(verdicts, fmt.Sprintf("%s ± %.1f: %s", signed(d.Value), 50*(d.High-d.Low), word))
			if gap := r.Rounds.Mean() - results[0].Rounds.Mean(); math.Abs(gap) > max(0.05, 1.5*math.Hypot(r.Rounds.Margin(), results[0].Rounds.Margin())) {
				verdicts = append(verdicts, map[bool]string{true: "longer", false: "shorter"}[gap > 0])
			}
		}
		for _, other := range r.counts()[len(r.counts())-2:] {
			if r.share(other.n) >= 0.005 {
				verdicts = append(verdicts, percent(r.share(other.n), 1)+" "+other.label)
			}
		}
		if r.Fights != results[0].Fights {
			verdicts = append(verdicts, "only "+howMany(r.Fights, r.BestOf))
		}
		row := []string{r.Label, percent(r.share(wins), 2), interval(wins, r.Fights), rounds}
		if figure >= 0 {
			row = append(row, fmt.Sprintf("%.2f", r.firstSideMean(figure)))
		}
		table.Add(screen.Plain, append(row, strings.Join(verdicts, "; "))...)
	}
	s.Table(table)
	s.Line(screen.Quiet, "Differences are in points. Their margins are wide enough to hold for all the rows at once, 95%% of the time.")
	results[0].ShowDisagreement(s)
}

// firstSideMean returns a figure averaged over the fighters of the first side.
func (r Simulation) firstSideMean(figure int) float64 {
	p, sum, fighters := r.Start, 0.0, 0
	for seat := range p.Seats() {
		if p.Side(seat) == p.Side(0) {
			sum, fighters = sum+r.Figures[seat][figure].Mean(), fighters+1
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
