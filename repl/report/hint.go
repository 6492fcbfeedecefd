package report

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/review"
)

// Counsel shows a fighter's best choices, with what they cost and where the figures come from.
func Counsel(s *screen.Screen, p engine.Position, seat int, c coach.Counsel) {
	table := new(screen.Table)
	for _, a := range c.Choices {
		table.Add(screen.Plain, "  "+a.Text, adviceInWords(a, c))
	}
	for _, a := range c.PastLimit {
		table.Add(screen.Plain, "  "+a.Text, "past the limit: "+adviceInWords(a, c))
	}
	s.Line(screen.Strong, "For %s:", p.Alias(seat))
	s.Table(table)
	if advice := c.InWords(p, seat); advice.Words != "" {
		s.Indented("", screen.Plain, advice.Sentence())
	}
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
func CounselFields(p engine.Position, seat int, c coach.Counsel) engine.Object {
	advice := c.InWords(p, seat)
	return engine.Object{
		engine.F("fighter", engine.Text(p.Name(seat))),
		engine.F("exact", engine.Bool(c.Exact)),
		engine.F("choices", coach.Fields(c.Choices)),
		engine.F("words", engine.Text(advice.Words)),
		engine.F("reason", engine.TextOrNull(advice.Reason)),
		engine.F("past_limit", coach.Fields(c.PastLimit)),
		engine.F("unit", engine.TextOrNull(c.Unit)),
		engine.F("basis", engine.Text(c.Basis)),
	}
}
