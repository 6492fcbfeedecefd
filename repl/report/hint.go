package report

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/review"
)

// Counsel shows a fighter's best choices, with what they cost and where the figures come from.
func Counsel(s *screen.Screen, fighter string, c coach.Counsel) {
	table := new(screen.Table)
	for _, a := range c.Choices {
		table.Add(screen.Plain, "  "+a.Text, adviceInWords(a, c))
	}
	for _, a := range c.PastLimit {
		table.Add(screen.Plain, "  "+a.Text, "past the limit: "+adviceInWords(a, c))
	}
	s.Line(screen.Strong, "For %s:", fighter)
	s.Table(table)
	if c.Unit != "" {
		c.Basis += fmt.Sprintf(" Costs are what %s can expect from now to the end of the fight.", c.Side)
	}
	if c.Basis != "" {
		s.Indented("", screen.Quiet, c.Basis)
	}
}

func adviceInWords(a coach.Advice, c coach.Counsel) string {
	const leastGain = 0.05 // less would be written as 0.0
	text := "wins " + review.Points(a.Win, a.Margin) + "%"
	switch {
	case a.Often > 0:
		text += ", play it " + percent(a.Often, 1) + " of the time"
	case c.Unit != "" && a.Cost <= -leastGain:
		text += fmt.Sprintf(", gains %.1f %s", -a.Cost, c.Unit)
	case c.Unit != "":
		text += fmt.Sprintf(", costs %.1f %s", max(0, a.Cost), c.Unit)
	}
	return text
}

// CounselFields returns a hint as JSON shows it.
func CounselFields(fighter string, c coach.Counsel) engine.Object {
	return engine.Object{
		engine.F("fighter", engine.Text(fighter)),
		engine.F("exact", engine.Bool(c.Exact)),
		engine.F("choices", coach.Fields(c.Choices)),
		engine.F("past_limit", coach.Fields(c.PastLimit)),
		engine.F("unit", engine.TextOrNull(c.Unit)),
		engine.F("basis", engine.Text(c.Basis)),
	}
}
