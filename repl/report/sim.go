package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/export"
	"github.com/bout/bout/replays/playtest"
	"github.com/bout/bout/scripts"
)

// A Simulation is the result of simulating one set-up.
type Simulation struct {
	*playtest.Setup
	*sim.Tally
	Start engine.Position
	Seed  uint64

	// These are as in playtest.Run.
	Exact  map[int]float64
	Casual *sim.Tally
}

// MidFight says so if simulated fights start after a line by which that fight has begun.
func MidFight(s *screen.Screen, r *replays.Record, at *replays.Node) {
	start := at.FightStart()
	lines := at.Path()[start.Depth():]
	first := slices.IndexFunc(lines, r.IsPlayed)
	if first < 0 {
		return
	}
	text := fmt.Sprintf("Every fight starts in mid-fight, after move %d of the record.", at.Number)
	if start == r.Root {
		text += fmt.Sprintf(" --at %d starts before any fighter has moved.", lines[first].Parent.Number)
	}
	s.Line(screen.Note, "%s", text)
}

// Counted names what a simulation counts, in the plural.
func Counted(length engine.BestOf) string {
	if length > 0 {
		return "matches"
	}
	return "fights"
}

// howMany words a number of fights, or of matches if those have a length.
func howMany(n int, length engine.BestOf) string {
	switch {
	case length == 0:
		return notation.Plural(n, "fight")
	case n == 1:
		return "1 match"
	}
	return fmt.Sprintf("%d matches", n)
}

func (r Simulation) share(hits int) float64 { return float64(hits) / float64(max(1, r.Fights)) }

// A count is one way in which the fights ended.
type count struct {
	label string // for programs
	alias string // for people
	n     int
}

// wins returns each side's wins.
func (r Simulation) wins() (counts []count) {
	for _, side := range engine.Sides(r.Start) {
		counts = append(counts, count{r.Start.SideName(side), engine.SideAlias(r.Start, side), r.Wins[side]})
	}
	return counts
}

// undecided returns the ways of ending that have no winner.
func (r Simulation) undecided() []count {
	return []count{{"draws", "draws", r.Draws}, {"unfinished", "unfinished", r.Unfinished}}
}

func (r Simulation) counts() []count { return append(r.wins(), r.undecided()...) }

func (r Simulation) heading(s *screen.Screen) {
	text := fmt.Sprintf("%s (%s): %s, seed %d",
		r.Record.Title(), r.Record.Game.Name, howMany(r.Fights, r.BestOf), r.Seed)
	if r.BestOf > 0 {
		text += fmt.Sprintf(", best of %d", r.BestOf)
	}
	settings := []string{r.Shared}
	if r.Label == "" {
		settings = append(settings, r.Record.Tag("Rules"), scripts.Tag(r.Roles))
	}
	for _, setting := range settings {
		if setting != "" {
			text += ", " + setting
		}
	}
	s.Indented("", screen.Strong, text)
}

// Show shows the wins, the lengths and the game's own figures.
func (r Simulation) Show(s *screen.Screen) {
	r.heading(s)
	showPlayers(s, r)
	table := &screen.Table{Align: "lrrr"}
	table.Add(screen.Quiet, "", Counted(r.BestOf), "share", "95% interval")
	var shares []float64
	for _, c := range r.counts() {
		table.Add(screen.Plain, c.alias, strconv.Itoa(c.n), percent(r.share(c.n), 2), interval(c.n, r.Fights))
		shares = append(shares, r.share(c.n))
	}
	s.Chart(table, shares)
	if r.Unfinished > 0 {
		s.Line(screen.Quiet, "A fight is stopped as unfinished after %d rounds, and left out of the figures below.",
			r.Record.Game.Cap)
	}
	showStalling(s, r)
	r.showOtherPlay(s)
	if r.Rounds.N > 0 {
		r.lengths(s)
		r.figures(s)
	}
}

func (r Simulation) lengths(s *screen.Screen) {
	const (
		mostRows  = 12
		bulkShare = 0.99 // of the fights; the longer ones share one last row
	)
	s.Blank()
	text := "Rounds: " + meanText(r.Rounds) + " on average"
	if r.BestOf > 0 {
		text += ", in each of " + notation.Plural(r.Rounds.N, "fight")
	}
	s.Line(screen.Strong, "%s", text)
	first := slices.IndexFunc(r.Lengths, func(n int) bool { return n > 0 })
	bulk := 0
	for seen := 0; float64(seen) < bulkShare*float64(r.Rounds.N); bulk++ {
		seen += r.Lengths[bulk]
	}
	size := (bulk-first-1)/mostRows + 1
	table := &screen.Table{Align: "rr"}
	var shares []float64
	for from := first; from < len(r.Lengths); {
		to := min(from+size, len(r.Lengths))
		if from >= bulk {
			to = len(r.Lengths)
		}
		label := strconv.Itoa(r.FirstRound + from)
		fights := 0
		for _, n := range r.Lengths[from:to] {
			fights += n
		}
		if to > from+1 {
			label += "-" + strconv.Itoa(r.FirstRound+to-1)
		}
		shares = append(shares, float64(fights)/float64(r.Rounds.N))
		table.Add(screen.Plain, label, percent(shares[len(shares)-1], 1))
		from = to
	}
	s.Chart(table, shares)
}

// measured returns the seats that have figures.
func (r Simulation) measured() (seats []int) {
	for seat, samples := range r.Figures {
		if slices.ContainsFunc(samples, func(sample sim.Sample) bool { return sample.N > 0 }) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (r Simulation) figures(s *screen.Screen) {
	const (
		labelWidth = 22
		seatWidth  = 15
	)
	for seats := range slices.Chunk(r.measured(), max(1, (s.Room()-labelWidth)/seatWidth)) {
		table := &screen.Table{Align: "lrrrrrr"}
		header := []string{"in a fight"}
		for _, seat := range seats {
			header = append(header, r.Start.Alias(seat))
		}
		table.Add(screen.Strong, header...)
		for i, figure := range r.Start.Figures() {
			row := []string{figure}
			for _, seat := range seats {
				if sample := r.Figures[seat][i]; sample.N > 0 {
					row = append(row, meanText(sample))
				} else {
					row = append(row, "-")
				}
			}
			table.Add(screen.Plain, row...)
		}
		s.Blank()
		s.Table(table)
	}
}

// winFields returns each side's wins, and the interval of its share.
func (r Simulation) winFields() (wins, intervals engine.Object) {
	for _, c := range r.wins() {
		low, high := sim.Interval(c.n, r.Fights)
		wins = append(wins, engine.F(c.label, engine.Int(c.n)))
		intervals = append(intervals, engine.F(c.label, engine.List{engine.Float(low), engine.Float(high)}))
	}
	return wins, intervals
}

// Fields returns the result as JSON shows it.
func (r Simulation) Fields() engine.Object {
	wins, intervals := r.winFields()
	lengths := engine.Object{}
	figures := engine.Object{}
	for i, n := range r.Lengths {
		if n > 0 {
			lengths = append(lengths, engine.F(strconv.Itoa(r.FirstRound+i), engine.Int(n)))
		}
	}
	for _, seat := range r.measured() {
		var own engine.Object
		for i, sample := range r.Figures[seat] {
			if sample.N > 0 {
				mean := engine.Object{
					engine.F("mean", engine.Float(sample.Mean())),
					engine.F("margin", engine.Float(sample.Margin())),
				}
				own = append(own, engine.F(r.Start.Figures()[i], mean))
			}
		}
		figures = append(figures, engine.F(r.Start.Name(seat), own))
	}
	fields := engine.Object{
		engine.F("fights", engine.Int(r.Fights)),
		engine.F("wins", wins),
		engine.F("draws", engine.Int(r.Draws)),
		engine.F("unfinished", engine.Int(r.Unfinished)),
		engine.F("mean_rounds", engine.Float(r.Rounds.Mean())),
		seedField(r.Seed),
		engine.F("intervals", intervals),
		engine.F("lengths", lengths),
		engine.F("figures", figures),
		engine.F("players", r.playerFields()),
	}
	if r.BestOf > 0 {
		fields = append(fields, engine.F("best_of", engine.Int(r.BestOf)))
	}
	return append(fields, r.otherPlayFields()...)
}

// SimulationsCSV writes a row for each figure of each set-up, with its 95% interval.
func SimulationsCSV(w io.Writer, results []Simulation) error {
	out := csv.NewWriter(w)
	out.Write([]string{"variant", "measure", "of", "fights", "value", "low", "high"})
	for _, r := range results {
		write := func(measure, of string, fights int, numbers ...float64) {
			row := []string{export.Cell(r.Label), measure, export.Cell(of), strconv.Itoa(fights)}
			for _, n := range numbers {
				row = append(row, csvNumber(n))
			}
			out.Write(row)
		}
		mean := func(measure, of string, s sim.Sample) {
			if s.N > 0 {
				write(measure, of, s.N, s.Mean(), s.Mean()-s.Margin(), s.Mean()+s.Margin())
			}
		}
		for _, c := range r.counts() {
			low, high := sim.Interval(c.n, r.Fights)
			write("share", c.label, c.n, r.share(c.n), low, high)
		}
		for _, side := range engine.Sides(r.Start) {
			if exact, isKnown := r.Exact[side]; isKnown {
				write("exact", r.Start.SideName(side), 0, exact, exact, exact)
			}
		}
		mean("rounds", "", r.Rounds)
		for _, seat := range r.measured() {
			for i, sample := range r.Figures[seat] {
				mean(r.Start.Figures()[i], r.Start.Name(seat), sample)
			}
		}
	}
	out.Flush()
	return out.Error()
}
