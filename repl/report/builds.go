package report

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/export"
	"github.com/bout/bout/replays/playtest"
)

// Builds is the result of ranking a fighter's builds.
type Builds struct {
	*playtest.Ranking
	Run Simulation // the set-up as it is; it has no tally
}

// Show shows the leading builds and the present one, and the line that gives the fighter the best.
func (r Builds) Show(s *screen.Screen) {
	studyHeading(s, r.Run, notation.Plural(r.Builds, "build")+" of "+r.Fighter, r.Fights, 0)
	table := &screen.Table{Align: "rlrrl"}
	header := []string{"", "build", r.Side + " win", "95% interval"}
	if r.Solved {
		table.Align = "rlrrrl"
		header = append(header, "perfect play")
	}
	table.Add(screen.Quiet, append(header, "against the best")...)
	for _, c := range r.Leaders {
		var notes []string
		if c.Behind != nil {
			notes = append(notes, differenceText(*c.Behind))
		}
		summary := c.Summary
		if c.Present {
			summary += " (present)"
		}
		row := []string{strconv.Itoa(c.Place), summary, percent(c.Value(), 2), interval(c.Wins, c.Fights)}
		if r.Solved {
			row = append(row, percent(c.Exact, 1))
		}
		if c.Fights > 0 {
			table.Add(screen.Plain, append(row, remarks(c.Share, notes))...)
		}
	}
	s.Table(table)
	if r.Finalists == 0 {
		s.Line(screen.Plain, "The ranking was stopped before the final ended. These figures picked the leaders, "+
			"so they flatter them. The best so far:")
	} else {
		r.showConclusion(s)
	}
	s.Verbatim(screen.Strong, r.Leaders[0].Statement)
}

func (r Builds) showConclusion(s *screen.Screen) {
	s.Line(screen.Quiet, "Each row is %s that had no part in picking it, on the same dice. Differences are in points. "+
		"Their margins hold for all the rows at once, 95%% of the time.",
		notation.Plural(r.Leaders[0].Fights, "fresh fight"))
	s.Blank()
	var tied []string
	for _, c := range r.Leaders[1:] {
		if !c.Behind.Real() {
			tied = append(tied, strconv.Itoa(c.Place))
		}
	}
	switch {
	case len(tied) == len(r.Leaders)-1 || len(tied) >= r.Finalists-1:
		s.Line(screen.Plain, "The finalists are not told apart, and builds outside the final may be as good. "+
			"A larger -n narrows the margins.")
	case len(tied) > 0:
		s.Line(screen.Plain, "Not told apart from the best: %s. A larger -n narrows the margins.", notation.And(tied))
	default:
		s.Line(screen.Plain, "The best is ahead of every other finalist by more than the noise.")
	}
	place := slices.IndexFunc(r.Leaders, func(c *playtest.Contender) bool { return c.Present })
	present := r.Leaders[place]
	about := ""
	if place >= r.Finalists {
		about = "about "
	}
	s.Line(screen.Plain, "%s's present build is %snumber %d of %d, with %s.",
		r.Fighter, about, present.Place, r.Builds, withMargin(present.Share))
	if r.Solved {
		r.showPerfectPlay(s)
	}
	s.Line(screen.Plain, "The best, to paste after the set-up or at the prompt:")
}

// showPerfectPlay warns if the exact solution tells another story than the fights.
func (r Builds) showPerfectPlay(s *screen.Screen) {
	const (
		flattery = 0.05 // of the best build's share, over its exact one
		lead     = 0.01 // of another build's exact share, over that of the best
	)
	best := r.Leaders[0]
	if best.Value()-best.Exact >= flattery {
		s.Line(screen.Strong, "Under perfect play by both sides the best wins %s, not %s: "+
			"it owes the rest to this opponent's mistakes.", percent(best.Exact, 0), percent(best.Value(), 0))
	}
	soundest := slices.MaxFunc(r.Leaders, func(a, b *playtest.Contender) int { return cmp.Compare(a.Exact, b.Exact) })
	if soundest.Exact-best.Exact >= lead {
		s.Line(screen.Strong, "Of these rows, number %d does best under perfect play, with %s.",
			soundest.Place, percent(soundest.Exact, 1))
	}
}

// Fields returns the result as JSON shows it.
func (r Builds) Fields() engine.Object {
	var leaders engine.List
	for _, c := range r.Leaders {
		fields := append(engine.Object{
			engine.F("place", engine.Int(c.Place)),
			engine.F("build", engine.Text(c.Summary)),
			engine.F("statement", engine.Text(c.Statement)),
			engine.F("present", engine.Bool(c.Present)),
		}, shareFields(c.Share)...)
		if r.Solved {
			fields = append(fields, engine.F("exact", engine.Float(c.Exact)))
		}
		if c.Behind != nil {
			fields = append(fields, engine.F("difference", differenceFields(*c.Behind)))
		}
		leaders = append(leaders, fields)
	}
	return append(engine.Object{
		engine.F("fighter", engine.Text(r.Fighter)),
		engine.F("builds", engine.Int(r.Builds)),
		engine.F("finished", engine.Bool(r.Finalists > 0)),
		engine.F("ranking", leaders),
	}, studyFields(r.Run, r.Side, r.Fights)...)
}

// CSV writes a row for each leading build and the present one.
func (r Builds) CSV(w io.Writer) error {
	rows := [][]string{{"place", "build", "fights", "share", "low", "high", "exact", "worse", "present", "statement"}}
	for _, c := range r.Leaders {
		worse := c.Behind != nil && c.Behind.Real()
		exact := ""
		if r.Solved {
			exact = csvNumber(c.Exact)
		}
		rows = append(rows, slices.Concat(
			[]string{strconv.Itoa(c.Place), c.Summary},
			shareCells(c.Share),
			[]string{exact, strconv.FormatBool(worse), strconv.FormatBool(c.Present), export.Cell(c.Statement)},
		))
	}
	return csv.NewWriter(w).WriteAll(rows)
}
