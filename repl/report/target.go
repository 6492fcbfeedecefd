package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/export"
	"github.com/bout/bout/replays/playtest"
)

// A Search is the result of looking for the value that gives a share of wins.
type Search struct {
	*playtest.Finding
	Run Simulation // the set-up of the nearest value, with no tally
}

// Show shows every value that was tried, and then the answer.
func (r Search) Show(s *screen.Screen) {
	studyHeading(s, r.Run, fmt.Sprintf("%d of %d values tried", len(r.Readings), len(r.Values)), r.Fights, r.BestOf)
	table := &screen.Table{Align: "lrrrl"}
	table.Add(screen.Quiet, "", r.Run.aliasOf(r.Side)+" win", "95% interval", Counted(r.BestOf), "")
	for _, reading := range r.Readings {
		style := screen.Plain
		var notes []string
		if reading == r.Nearest && r.hasNearest() {
			style = screen.Strong
			notes = append(notes, "nearest")
		}
		table.Add(style, r.label(reading), percent(reading.Value(), 2), interval(reading.Wins, reading.Fights),
			strconv.Itoa(reading.Fights), remarks(reading.Share, notes))
	}
	s.Table(table)
	s.Blank()
	s.Line(screen.Strong, "%s", r.answer())
	for _, reading := range r.Readings {
		isNeighbour := reading.Index == r.Nearest.Index-1 || reading.Index == r.Nearest.Index+1
		if isNeighbour && r.hasNearest() {
			s.Line(screen.Plain, "Next to it, %s gives %s.", r.label(reading), withMargin(reading.Share))
		}
	}
	switch {
	case r.Trend == playtest.Mixed:
		s.Line(screen.Plain, "The share both rises and falls over this range, so a value that was not tried may be "+
			"as near or nearer. Without --target, every value is played.")
	case r.Trend == playtest.Flat && r.Verdict != playtest.Stopped:
		s.Line(screen.Plain, "No value that was tried differs from another by more than the noise.")
	}
}

// hasNearest is false when all values are equally far from the target.
func (r Search) hasNearest() bool {
	return r.Verdict != playtest.OutOfReach || r.Trend != playtest.Flat
}

func (r Search) label(reading playtest.Reading) string { return r.What + "=" + r.Values[reading.Index] }

func (r Search) answer() string {
	target := fmt.Sprintf("%.6g%%", 100*r.Target)
	nearest := fmt.Sprintf("%s, where the share of %s is %s", r.label(r.Nearest), r.Side, withMargin(r.Nearest.Share))
	switch r.Verdict {
	case playtest.Stopped:
		return fmt.Sprintf("The search was stopped. The nearest to %s so far is %s.", target, nearest)
	case playtest.Between:
		return fmt.Sprintf("%s falls between two values. The nearest is %s.", target, nearest)
	case playtest.OutOfReach:
		way := "less"
		if r.Nearest.Value() > r.Target {
			way = "more"
		}
		if r.Trend == playtest.Flat {
			return fmt.Sprintf("%s is out of this range's reach: every value that was tried gives %s, about %s. "+
				"Try a wider range, or vary something else.", target, way, withMargin(r.Nearest.Share))
		}
		return fmt.Sprintf("%s is out of this range's reach: every value that was tried gives %s. The nearest is %s.",
			target, way, nearest)
	}
	return fmt.Sprintf("%s is met, within the margin, by %s.", target, nearest)
}

// Fields returns the result as JSON shows it.
func (r Search) Fields() engine.Object {
	fieldsOf := func(reading playtest.Reading) engine.Object {
		value := engine.F("value", engine.Text(r.Values[reading.Index]))
		return append(engine.Object{value}, shareFields(reading.Share)...)
	}
	var tried engine.List
	for _, reading := range r.Readings {
		tried = append(tried, fieldsOf(reading))
	}
	fields := engine.Object{
		engine.F("vary", engine.Text(r.What)),
		engine.F("target", engine.Float(r.Target)),
		engine.F("verdict", engine.Text(r.Verdict)),
		engine.F("trend", engine.Text(r.Trend)),
		engine.F("nearest", fieldsOf(r.Nearest)),
		engine.F("tried", tried),
	}
	return append(fields, studyFields(r.Run, r.Side, r.Fights)...)
}

// CSV writes a row for each value that was tried. That of the nearest has the verdict.
func (r Search) CSV(w io.Writer) error {
	rows := [][]string{{"variant", "of", "fights", "share", "low", "high", "verdict"}}
	for _, reading := range r.Readings {
		row := append([]string{export.Cell(r.label(reading)), export.Cell(r.Side)}, shareCells(reading.Share)...)
		verdict := ""
		if reading == r.Nearest {
			verdict = string(r.Verdict)
		}
		rows = append(rows, append(row, verdict))
	}
	return csv.NewWriter(w).WriteAll(rows)
}
