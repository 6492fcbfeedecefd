package report

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/export"
	"github.com/bout/bout/replays/playtest"
)

// Journeys are the runs of a campaign, or of each of its variants.
type Journeys struct {
	All  []*playtest.Journey
	Seed uint64
}

func shareOf(part, whole int) float64 { return float64(part) / float64(max(1, whole)) }

func shareWithMargin(part, whole int) string {
	low, high := sim.Interval(part, whole)
	margin := (high - low) / 2
	return fmt.Sprintf("%.1f ± %.1f%%", 100*shareOf(part, whole), 100*margin)
}

// Show prints the chance of getting through each stage, and how the party comes out.
func (js Journeys) Show(s *screen.Screen) {
	first := js.All[0]
	s.Line(screen.Strong, "%s of %s, from seed %d.", notation.Plural(first.Runs, "campaign"), first.Team, js.Seed)
	s.Table(js.stageTable())
	s.Blank()
	s.Line(screen.Strong, "How the party comes out, on average, where it gets through them all:")
	s.Table(js.memberTable())
	unfinished := 0
	for _, j := range js.All {
		unfinished += j.Unfinished
	}
	if unfinished > 0 {
		s.Line(screen.Note, "%s ended in a fight that reached the limit on rounds.", notation.Plural(unfinished, "campaign"))
	}
	s.Line(screen.Quiet, "Each chance is of winning that fight and all before it, with a 95%% margin. "+
		"Each fight is played to win it alone.")
}

func (js Journeys) stageTable() *screen.Table {
	heading := []string{"gets through"}
	for _, stage := range js.All[0].Stages {
		heading = append(heading, stage.Name)
	}
	table := new(screen.Table)
	table.Add(screen.Quiet, heading...)
	for _, j := range js.All {
		row := []string{cmp.Or(j.Label, j.Team)}
		for _, wins := range j.Wins {
			row = append(row, shareWithMargin(wins, j.Runs))
		}
		table.Add(screen.Plain, row...)
	}
	return table
}

// memberTable has a row for each member, in each variant whose party ever gets through.
func (js Journeys) memberTable() *screen.Table {
	table := new(screen.Table)
	for _, j := range js.All {
		through := j.Wins[len(j.Wins)-1]
		if through == 0 {
			continue
		}
		for _, m := range j.Members {
			var figures []string
			for _, figure := range m.Figures {
				figures = append(figures, fmt.Sprintf("%s %.1f", figure.Key, shareOf(figure.Value, m.Lived)))
			}
			able := fmt.Sprintf("can go on %.0f%%", 100*shareOf(m.Able, through))
			table.Add(screen.Plain, strings.TrimSpace(j.Label+" "+m.Name), able, strings.Join(figures, ", "))
		}
	}
	return table
}

// Fields returns the result as JSON shows it.
func (js Journeys) Fields(isComparison bool) engine.Object {
	var all engine.List
	for _, j := range js.All {
		fields := js.fieldsOf(j)
		if !isComparison {
			return fields
		}
		all = append(all, append(engine.Object{engine.F("variant", engine.Text(j.Label))}, fields...))
	}
	return engine.Object{engine.F("variants", all)}
}

func (js Journeys) fieldsOf(j *playtest.Journey) engine.Object {
	var stages, members engine.List
	for i, stage := range j.Stages {
		low, high := sim.Interval(j.Wins[i], j.Runs)
		stages = append(stages, engine.Object{
			engine.F("name", engine.Text(stage.Name)),
			engine.F("wins", engine.Int(j.Wins[i])),
			engine.F("chance", engine.Float(shareOf(j.Wins[i], j.Runs))),
			engine.F("interval", engine.List{engine.Float(low), engine.Float(high)}),
		})
	}
	for _, m := range j.Members {
		means := engine.Object{}
		for _, figure := range m.Figures {
			means = append(means, engine.F(figure.Key, engine.Float(shareOf(figure.Value, m.Lived))))
		}
		members = append(members, engine.Object{
			engine.F("name", engine.Text(m.Name)),
			engine.F("goes_on", engine.Float(shareOf(m.Able, j.Wins[len(j.Wins)-1]))),
			engine.F("means", means),
		})
	}
	return engine.Object{
		engine.F("fights", engine.Int(j.Runs)),
		engine.F("team", engine.Text(j.Team)),
		engine.F("stages", stages),
		engine.F("party", members),
		engine.F("unfinished", engine.Int(j.Unfinished)),
		engine.F("seed", engine.Text(strconv.FormatUint(js.Seed, 10))),
	}
}

// CSV writes a row for each stage of each variant.
func (js Journeys) CSV(w io.Writer) error {
	rows := [][]string{{"variant", "stage", "name", "fights", "wins"}}
	for _, j := range js.All {
		for i, stage := range j.Stages {
			rows = append(rows, []string{
				export.Cell(j.Label), strconv.Itoa(i + 1), export.Cell(stage.Name), strconv.Itoa(j.Runs), strconv.Itoa(j.Wins[i]),
			})
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
