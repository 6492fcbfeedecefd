package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/library"
	"github.com/bout/bout/replays/stats"
)

const (
	statsRows      = 12 // of a list that is cut short
	statsNameWidth = 16
)

// Stats shows what many fights add up to: the standings, or the filter's player.
type Stats struct {
	*stats.Report
	Filter  library.Filter
	Census  library.Census
	All     bool   // no list is cut short
	Unknown string // what there is to say of the filter's players who are in no record
}

// Show shows each game in turn.
func (r Stats) Show(s *screen.Screen) {
	shown := 0
	for _, game := range r.Games {
		if r.Filter.Player != "" && game.Profile == nil {
			continue
		}
		if shown > 0 {
			s.Blank()
		}
		shown++
		if game.Profile != nil {
			r.player(s, game)
		} else {
			r.standings(s, game)
			r.headToHead(s, game.HeadToHead)
		}
	}
	switch {
	case shown > 0:
		s.Blank()
	case r.Unknown != "":
		s.Line(screen.Plain, `%s "bout stats" names the players.`, r.Unknown)
	case !r.Filter.IsZero():
		s.Line(screen.Plain, "No finished fight passes the filters.")
	default:
		s.Line(screen.Plain, "There are no finished fights yet.")
	}
	NotCounted(s, r.Unfinished, r.Census)
	if shown > 0 && r.Filter.Player == "" {
		s.Line(screen.Quiet, "Ratings average %d in each game, and a lead of 200 wins 3 fights in 4. "+
			"± is a 95%% margin. --player NAME shows someone's habits and luck.", stats.MeanRating)
	} else if shown > 0 {
		s.Line(screen.Quiet, "A point is 1%% of winning chance. ± is a 95%% margin.")
	}
}

// NotCounted says which fights were left out, if any were.
func NotCounted(s *screen.Screen, unfinished int, census library.Census) {
	var parts []string
	add := func(count int, noun, rest string) {
		if count > 0 {
			parts = append(parts, notation.Plural(count, noun)+rest)
		}
	}
	add(unfinished, "unfinished fight", "")
	add(census.Copies, "duplicate", "")
	add(census.Examples, "fight", " from a bundled example")
	add(census.Tests, "fight", ` from "bout run"`)
	if parts != nil {
		s.Line(screen.Quiet, "Not counted: %s.", notation.And(parts))
	}
}

func (r Stats) standings(s *screen.Screen, game stats.Game) {
	lead := whoLeads(game.Standings)
	if r.Filter.Event != "" {
		lead = whoLeadsEvent(game.Standings)
	}
	s.Line(screen.Strong, "%s, %s. %s", game.Name, notation.Plural(game.Fights, "fight"), lead)
	hasMatches := slices.ContainsFunc(game.Standings, func(p stats.Standing) bool { return p.Matches > 0 })
	scale := newRatingScale(game.Standings)
	table := &screen.Table{Align: "lrrr"}
	header := []string{"", "rating", "W-L-D"}
	if hasMatches {
		header = append(header, "matches won")
	} else {
		table.Align = "lrr"
	}
	table.Add(screen.Quiet, append(header, "rating and margin")...)
	marginWidth := 0
	for _, p := range game.Standings {
		marginWidth = max(marginWidth, len(fmt.Sprintf("%.0f", p.Error)))
	}
	hasFew := false
	for _, p := range game.Standings {
		name := shortName(p.Name)
		if p.Fights < stats.FewFights {
			name += "*"
			hasFew = true
		}
		row := []string{name, fmt.Sprintf("%.0f ± %*.0f", p.Rating, marginWidth, p.Error), scoreText(p.Score)}
		if hasMatches {
			row = append(row, fmt.Sprintf("%d of %d", p.MatchesWon, p.Matches))
		}
		table.Add(screen.Plain, append(row, scale.errorBar(p))...)
	}
	table.Add(screen.Quiet, append(make([]string, len(header)), scale.axis())...)
	s.Table(table)
	if hasFew {
		s.Line(screen.Quiet, "* Fewer than %d fights: too few to trust the rating.", stats.FewFights)
	}
}

// whoLeads claims a lead only where it is beyond the margins.
func whoLeads(standings []stats.Standing) string {
	if len(standings) < 2 {
		return "There is nobody to compare with."
	}
	first := standings[0]
	rivals := standings[1:]
	// The sum is the margin of a difference where two ratings err in opposite ways, as in a club of two.
	near := slices.IndexFunc(rivals, func(p stats.Standing) bool {
		return first.Rating-p.Rating <= first.Error+p.Error
	})
	switch {
	case first.Rating == rivals[0].Rating:
		return fmt.Sprintf("%s and %s are level at the top.", first.Name, rivals[0].Name)
	case first.Fights < stats.FewFights:
		return fmt.Sprintf("In the lead is %s, on too few fights to say more.", first.Name)
	case near >= 0:
		return fmt.Sprintf("In the lead is %s, but these are too few fights to be sure that %s is weaker.",
			first.Name, rivals[near].Name)
	}
	return fmt.Sprintf("Clearly the strongest is %s.", first.Name)
}

func whoLeadsEvent(standings []stats.Standing) string {
	first := standings[0]
	switch {
	case len(standings) < 2:
		return whoLeads(standings)
	case first.CompareInEvent(standings[1]) == 0:
		return fmt.Sprintf("%s and %s are level at the top.", first.Name, standings[1].Name)
	case first.Matches > 0:
		return fmt.Sprintf("In the lead is %s; matches won: %d of %d.", first.Name, first.MatchesWon, first.Matches)
	}
	return fmt.Sprintf("In the lead is %s; fights won: %d of %d.", first.Name, first.Wins, first.Fights)
}

func (r Stats) headToHead(s *screen.Screen, meetings []stats.Meeting) {
	if len(meetings) == 0 {
		return
	}
	s.Blank()
	table := &screen.Table{Align: "lrr"}
	table.Add(screen.Quiet, "Head to head", "W-L-D", "score", "")
	shown := meetings[:r.rows(len(meetings))]
	for _, m := range shown {
		table.Add(screen.Plain, shortName(m.Player)+" vs "+shortName(m.Opponent), scoreText(m.Score),
			percent(m.Share(), 0), shareBar(m.Share()))
	}
	s.Table(table)
	moreRows(s, len(meetings)-len(shown), "rarer pairing")
}

// rows returns how many of a list's rows are shown.
func (r Stats) rows(all int) int {
	if r.All {
		return all
	}
	return min(all, statsRows)
}

func moreRows(s *screen.Screen, hidden int, what string) {
	if hidden > 0 {
		s.Line(screen.Quiet, "--all adds %s.", notation.Plural(hidden, what))
	}
}

func shortName(name string) string { return runewidth.Truncate(name, statsNameWidth, "…") }

func scoreText(s stats.Score) string { return fmt.Sprintf("%d-%d-%d", s.Wins, s.Losses, s.Draws) }

// A ratingScale places ratings on a line that holds all their margins.
type ratingScale struct{ low, high float64 }

const ratingScaleWidth = 21

func newRatingScale(standings []stats.Standing) ratingScale {
	scale := ratingScale{stats.MeanRating - 1, stats.MeanRating + 1}
	for _, p := range standings {
		scale.low = min(scale.low, p.Rating-p.Error)
		scale.high = max(scale.high, p.Rating+p.Error)
	}
	return scale
}

func (c ratingScale) axis() string {
	low := fmt.Sprintf("└%.0f", c.low)
	high := fmt.Sprintf("%.0f┘", c.high)
	return low + strings.Repeat("─", max(1, ratingScaleWidth-runewidth.StringWidth(low+high))) + high
}

func (c ratingScale) column(rating float64) int {
	return int(math.Round((rating - c.low) / (c.high - c.low) * (ratingScaleWidth - 1)))
}

func (c ratingScale) errorBar(p stats.Standing) string {
	from := c.column(p.Rating - p.Error)
	at := c.column(p.Rating)
	to := c.column(p.Rating + p.Error)
	return strings.Repeat(" ", from) + strings.Repeat("─", at-from) + "●" + strings.Repeat("─", to-at)
}
