package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/repl/screen"
)

// A Tournament is the result of one.
type Tournament struct {
	Names     []string
	Standings []sim.Standing
	Seed      uint64
	BestOf    engine.BestOf // 0 unless the standings count matches
}

// ranked returns the entrants, the best first.
func (t Tournament) ranked() []int {
	order := make([]int, len(t.Names))
	for i := range order {
		order[i] = i
	}
	share := func(i int) float64 { return t.Standings[i].Total().Share() }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(share(b), share(a)) })
	return order
}

// Show shows the ranking, the cross table and who forfeited.
func (t Tournament) Show(s *screen.Screen) {
	ranking := &screen.Table{Align: "rlrrrrr"}
	cross := &screen.Table{Align: "rl" + strings.Repeat("r", len(t.Names))}
	ranking.Add(screen.Quiet, "", "", "Elo", "score", "won", "lost", "drawn")
	header := []string{"", "score against"}
	for place := range t.Names {
		header = append(header, strconv.Itoa(place+1))
	}
	cross.Add(screen.Quiet, header...)
	order := t.ranked()
	for place, i := range order {
		total := t.Standings[i].Total()
		row := []string{strconv.Itoa(place + 1), t.Names[i]}
		elo, margin := total.Elo()
		rating := plusMinus(fmt.Sprintf("%+.1f", elo), fmt.Sprintf("%.1f", margin))
		ranking.Add(screen.Plain, append(row, rating, percent(total.Share(), 1),
			strconv.Itoa(total.Wins), strconv.Itoa(total.Losses), strconv.Itoa(total.Draws))...)
		for _, j := range order {
			if score := t.Standings[i].Against[j]; score.Games() > 0 {
				row = append(row, points(score.Share(), 1))
			} else {
				row = append(row, "-")
			}
		}
		cross.Add(screen.Plain, row...)
	}
	s.Table(ranking)
	s.Blank()
	s.Table(cross)
	s.Line(screen.Quiet, "Elo is against the rest of the field, with its 95%% margin. Seed %d.", t.Seed)
	if t.BestOf > 0 {
		s.Line(screen.Quiet, "The figures count matches, each a best of %d.", t.BestOf)
	}
	for i, standing := range t.Standings {
		if standing.Unfinished > 0 {
			s.Line(screen.Plain, "%s: %s unfinished, counted as drawn.",
				t.Names[i], howMany(standing.Unfinished, t.BestOf))
		}
		if standing.Failure != nil {
			s.Error(fmt.Errorf("%s forfeits %s, first with seed %d: %w",
				t.Names[i], howMany(standing.Forfeits, t.BestOf), standing.Failure.Seed, standing.Failure))
		}
	}
}

// Fields returns the tournament as JSON shows it.
func (t Tournament) Fields() engine.Object {
	score := func(name string, s sim.Score) engine.Object {
		return engine.Object{
			engine.F("script", engine.Text(name)),
			engine.F("wins", engine.Int(s.Wins)),
			engine.F("losses", engine.Int(s.Losses)),
			engine.F("draws", engine.Int(s.Draws)),
			engine.F("score", engine.Float(s.Share())),
		}
	}
	var standings engine.List
	order := t.ranked()
	for _, i := range order {
		standing := t.Standings[i]
		var against engine.List
		var failure engine.Value
		for _, j := range order {
			if j != i {
				against = append(against, score(t.Names[j], standing.Against[j]))
			}
		}
		if standing.Failure != nil {
			failure = engine.Text(standing.Failure.Error())
		}
		elo, margin := standing.Total().Elo()
		standings = append(standings, append(score(t.Names[i], standing.Total()),
			engine.F("elo", engine.Float(elo)),
			engine.F("margin", engine.Float(margin)),
			engine.F("unfinished", engine.Int(standing.Unfinished)),
			engine.F("forfeits", engine.Int(standing.Forfeits)),
			engine.F("error", failure),
			engine.F("against", against)))
	}
	fields := engine.Object{engine.F("standings", standings), seedField(t.Seed)}
	if t.BestOf > 0 {
		fields = append(fields, engine.F("best_of", engine.Int(t.BestOf)))
	}
	return fields
}
