package report

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/review"
)

// Hint shows a fighter's best choices.
func Hint(s *screen.Screen, fighter string, advice []review.Advice, exact bool) {
	Counsel(s, fighter, review.Counsel{Choices: advice, Exact: exact})
}

// Counsel shows a fighter's best choices, with what they cost and where the figures come from.
func Counsel(s *screen.Screen, fighter string, c review.Counsel) {
	table := new(screen.Table)
	for _, a := range c.Choices {
		table.Add(screen.Plain, "  "+a.Text, adviceInWords(a, c.Unit))
	}
	for _, a := range c.PastLimit {
		table.Add(screen.Plain, "  "+a.Text, "is past the limit, and "+adviceInWords(a, c.Unit))
	}
	s.Line(screen.Strong, "For %s:", fighter)
	s.Table(table)
	if c.Basis != "" {
		s.Indented("", screen.Quiet, c.Basis)
	}
}

func adviceInWords(a review.Advice, unit string) string {
	text := "wins " + review.Points(a.Win, a.Margin) + "%"
	switch {
	case a.Often > 0:
		text += ", play it " + percent(a.Often, 1) + " of the time"
	case unit != "" && a.Cost <= -0.05:
		text += fmt.Sprintf(", and ends about %.1f %s better off", -a.Cost, unit)
	case unit != "":
		text += fmt.Sprintf(", at a further cost of about %.1f %s", max(0, a.Cost), unit)
	}
	return text
}

// CounselFields returns a hint as JSON shows it.
func CounselFields(fighter string, c review.Counsel) engine.Object {
	return engine.Object{
		engine.F("fighter", engine.Text(fighter)),
		engine.F("exact", engine.Bool(c.Exact)),
		engine.F("choices", adviceFields(c.Choices)),
		engine.F("past_limit", adviceFields(c.PastLimit)),
		engine.F("unit", engine.TextOrNull(c.Unit)),
		engine.F("basis", engine.Text(c.Basis)),
	}
}

func adviceFields(advice []review.Advice) engine.List {
	list := engine.List{}
	for _, a := range advice {
		list = append(list, engine.Object{
			engine.F("move", engine.Text(a.Text)),
			engine.F("win", engine.Float(a.Win)),
			engine.F("margin", engine.Float(a.Margin)),
			engine.F("often", engine.Float(a.Often)),
			engine.F("cost", engine.Float(a.Cost)),
		})
	}
	return list
}
