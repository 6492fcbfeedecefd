package series

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// Score returns the wins, as in "Ann 2-1 Bob", or "" unless the series is Scored.
func (s Series) Score() string {
	if !s.Scored() {
		return ""
	}
	if len(s.Standings) == 2 {
		first := s.Standings[0]
		second := s.Standings[1]
		return fmt.Sprintf("%s %d-%d %s", first.Name, first.Wins, second.Wins, second.Name)
	}
	var parts []string
	for _, standing := range s.Standings {
		parts = append(parts, fmt.Sprintf("%s %d", standing.Name, standing.Wins))
	}
	return strings.Join(parts, ", ")
}

// Verdict says in a sentence who has won the series or leads it, with the score. It is "" unless the series is Scored.
func (s Series) Verdict() string {
	if !s.Scored() {
		return ""
	}
	what := "series"
	if s.BestOf > 0 {
		what = fmt.Sprintf("best of %d", s.BestOf)
	}
	score := s.Score()
	if s.Draws > 0 {
		score += ", with " + notation.Plural(s.Draws, "draw")
	}
	if s.Later > 0 {
		score += ", not counting " + notation.Plural(s.Later, "later fight")
	}
	leader, led := s.Leader()
	switch {
	case led && s.Over():
		return fmt.Sprintf("The %s goes to %s: %s.", what, leader.Name, score)
	case led:
		return fmt.Sprintf("The %s is led by %s: %s.", what, leader.Name, score)
	case s.Over() && s.BestOf > 0:
		return fmt.Sprintf("The %s is drawn: %s.", what, score)
	}
	return fmt.Sprintf("The %s is level: %s.", what, score)
}

// Fields returns the series as JSON shows it.
func (s Series) Fields() engine.Object {
	var sides engine.List
	for _, standing := range s.Standings {
		sides = append(sides, engine.Object{
			engine.F("side", engine.Text(standing.Side)),
			engine.F("name", engine.Text(standing.Name)),
			engine.F("wins", engine.Int(standing.Wins)),
		})
	}
	var length engine.Value // null unless it is a match
	if s.BestOf > 0 {
		length = engine.Int(s.BestOf)
	}
	leader, _ := s.Leader()
	winner, _ := s.Winner()
	return engine.Object{
		engine.F("score", engine.Text(s.Score())),
		engine.F("fights", engine.Int(len(s.Fights))),
		engine.F("draws", engine.Int(s.Draws)),
		engine.F("best_of", length),
		engine.F("over", engine.Bool(s.Over())),
		engine.F("leader", engine.TextOrNull(leader.Name)),
		engine.F("winner", engine.TextOrNull(winner.Name)),
		engine.F("sides", sides),
	}
}
