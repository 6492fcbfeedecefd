package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/bout/bout/engine"
)

// mostCrowdRows is how many rows of goons leave room for four heroes and the notes on a screen of 24 lines.
const mostCrowdRows = 8

// Board draws a position: one table for each run of teams that have the same columns, and then the field.
func (s *Screen) Board(view engine.View) {
	for teams := teamsOf(view); len(teams) > 0; {
		alike := 1
		for alike < len(teams) && slices.Equal(teams[alike].labels, teams[0].labels) {
			alike++
		}
		s.Table(s.fittingTable(teams[:alike]))
		teams = teams[alike:]
	}
	if len(view.Things) > 0 {
		s.Indented("", Plain, "On the field: "+thingsInWords(view.Things)+".")
	}
	for _, stat := range view.Field {
		if stat.Level >= engine.OnBoard && stat.Text != "" {
			s.Indented("", Plain, stat.Label+": "+stat.Text+".")
		}
	}
	if view.Status != "" {
		s.Indented("", Plain, view.Status)
	}
}

// BoardHeight returns how many lines Board would draw.
func (s *Screen) BoardHeight(view engine.View) int {
	return s.Measure(func(trial *Screen) { trial.Board(view) })
}

func thingsInWords(things []engine.Thing) string {
	var words []string
	for _, thing := range things {
		text := thing.Name
		if thing.Count > 1 {
			text += fmt.Sprintf(" x%d", thing.Count)
		}
		if thing.HP > 0 {
			text += fmt.Sprintf(" (%d HP)", thing.HP)
		}
		words = append(words, text)
	}
	return strings.Join(words, ", ")
}

// A team is one side's part of a board.
type team struct {
	title    string
	labels   []string // of its columns
	sets     []engine.Set
	marksDue bool
}

func teamsOf(view engine.View) (teams []team) {
	// Where everyone is due, a mark would pick out nobody.
	marksDue := slices.ContainsFunc(view.Fighters, func(f engine.Fighter) bool { return !f.Due && !f.Out })
	for _, fighters := range view.Teams() {
		t := team{title: fighters[0].Team, sets: engine.Sets(fighters, mostCrowdRows), marksDue: marksDue}
		if len(fighters) == 1 && fighters[0].Name == t.title {
			t.title = ""
		}
		for _, set := range t.sets {
			for _, stat := range set[0].Stats {
				if stat.IsColumn() && !slices.Contains(t.labels, stat.Label) {
					t.labels = append(t.labels, stat.Label)
				}
			}
		}
		teams = append(teams, t)
	}
	// A crowd stands below those whom it fights, whoever was set up first.
	slices.SortStableFunc(teams, func(a, b team) int { return cmp.Compare(a.depth(), b.depth()) })
	return teams
}

func (t team) depth() int {
	if t.sets[0][0].Crowd != "" {
		return 1
	}
	return 0
}

// fittingTable draws teams in the richest look that fits the screen, or else in the narrowest.
func (s *Screen) fittingTable(teams []team) (table *Table) {
	for _, look := range looks {
		table = look.table(teams)
		if table.leadWidth() <= s.Room()+len(gap) {
			break
		}
	}
	return table
}

// A look is how much room a board may take.
type look struct {
	nameWidth int
	barWidth  int // 0 for no bars
	drawsDice bool
}

// looks go from the richest to the narrowest.
var looks = []look{
	{nameWidth: 18, barWidth: 8, drawsDice: true},
	{nameWidth: 18, barWidth: 4, drawsDice: true},
	{nameWidth: 18, barWidth: 4},
	{nameWidth: 10, barWidth: 4},
	{nameWidth: 10},
}

func (l look) table(teams []team) *Table {
	table := new(Table)
	for i, t := range teams {
		title := runewidth.Truncate(t.title, l.nameWidth, "…")
		if i == 0 {
			table.Add(Quiet, append([]string{title}, t.labels...)...)
		} else if title != "" {
			table.Add(Quiet, title)
		}
		for _, set := range t.sets {
			l.addRow(table, t, set)
		}
	}
	return table
}

// addRow adds the name, the columns, and a last column of remarks.
func (l look) addRow(table *Table, t team, set engine.Set) {
	style := Plain
	marker := "  "
	if set[0].Out {
		style = Quiet
	} else if t.marksDue && slices.ContainsFunc(set, func(f engine.Fighter) bool { return f.Due }) {
		style = Strong
		marker = "> "
	}
	name := set.Name()
	if len(set) > 1 {
		name += fmt.Sprintf(" (%d)", len(set))
	}
	remarks := remarksOn(set[0])
	if runewidth.StringWidth(name) > l.nameWidth { // The remarks give it in full.
		remarks = append([]string{name}, remarks...)
		name = runewidth.Truncate(name, l.nameWidth, "…")
	}
	cells := slices.Repeat([]string{"-"}, len(t.labels))
	for _, stat := range set.Stats() {
		if stat.IsColumn() {
			cells[slices.Index(t.labels, stat.Label)] = l.cell(stat)
		}
	}
	table.Add(style, slices.Concat([]string{marker + name}, cells, []string{strings.Join(remarks, ", ")})...)
}

// remarksOn returns a fighter's badges and then its notes. The fallen of a crowd have no badges.
func remarksOn(f engine.Fighter) (remarks []string) {
	textsOf := func(shape engine.Shape) (texts []string) {
		for _, stat := range f.Stats {
			if stat.Shape == shape && stat.Level >= engine.OnBoard && stat.Text != "" {
				texts = append(texts, stat.Text)
			}
		}
		return texts
	}
	if f.Out {
		remarks = []string{"out"}
	}
	if !f.Out || f.Crowd == "" {
		remarks = append(remarks, textsOf(engine.Badge)...)
	}
	return append(remarks, textsOf(engine.Note)...)
}

func (l look) cell(stat engine.Stat) string {
	const mostDiceDrawn = 12
	isGauge := stat.Shape == engine.Gauge || stat.Shape == engine.Life
	switch {
	case isGauge && stat.Max > 0 && l.barWidth > 0:
		value := min(max(stat.Number(), 0), stat.Max)
		full := (value*l.barWidth + stat.Max - 1) / stat.Max // It is rounded up, so that only 0 looks empty.
		return strings.Repeat("█", full) + strings.Repeat("░", l.barWidth-full) + " " + stat.Text
	case stat.Shape == engine.Pool && l.drawsDice && len(stat.Dice) > 0 && len(stat.Dice) <= mostDiceDrawn:
		pool := ""
		for _, die := range stat.Dice {
			pool += shapeOf(die.Sides)
		}
		return pool + " " + stat.Text
	}
	return cmp.Or(stat.Text, "-")
}

func shapeOf(sides int) string {
	switch sides {
	case 4:
		return "▲"
	case 6:
		return "■"
	}
	return "◆"
}
