package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/review"
)

// NoChart is what an export says when it has given up its review.
const NoChart = "The review would take too long, so the page has no chart of winning chances."

// Review shows a review. Unless all is set, it leaves out the moves where little was given up or won.
func Review(s *screen.Screen, report *review.Report, all bool) {
	if len(report.Fights) == 0 {
		s.Line(screen.Plain, "There are no moves to review yet.")
		return
	}
	for i, fight := range report.Fights {
		if number := numberOf(fight); number > 1 || len(report.Fights) > 1 {
			s.Line(screen.Climax, "Fight %d", number)
		}
		curve(s, fight)
		moveTable(s, fight, all || fight.Exact && len(fight.Curve) <= 40)
		totals(s, fight)
		if t := fight.Turning; t != nil {
			s.Line(screen.Plain, "The turning point, worth %.1f points to %s: %d. %s", 100*t.Swing, aliasOf(fight, t.Side), t.Move,
				withAliases(fight, t.Text))
		}
		if !fight.Exact {
			s.Line(screen.Quiet, "Each chance is within %.1f points at 95%%. A loss inside the noise earns no mark.", 100*fight.Error)
		}
		if last := i == len(report.Fights)-1; last || report.Fights[i+1].Basis != fight.Basis {
			s.Indented("", screen.Quiet, fight.Basis)
		}
		if i < len(report.Fights)-1 {
			s.Blank()
		}
	}
}

// numberOf returns a fight's place in its record. A review leaves out the fights in which nothing was played.
func numberOf(fight *review.Fight) int {
	number := 1
	for n := fight.Curve[len(fight.Curve)-1].Node.FightStart(); n.Parent != nil; n = n.Parent.FightStart() {
		number++
	}
	return number
}

func aliasOf(fight *review.Fight, name string) string {
	return fight.Sides[slices.IndexFunc(fight.Sides, func(side review.Side) bool { return side.Name == name })].Alias
}

// withAliases returns notation with the players' names in place of their seats', unless two players share a name.
func withAliases(fight *review.Fight, text string) string { return replaceSeats(fight.Sides, text) }

func replaceSeats(sides []review.Side, text string) string {
	aliases := map[string]string{}
	taken := map[string]bool{}
	for _, side := range sides {
		if taken[side.Alias] {
			return text
		}
		taken[side.Alias] = true
		if side.Alias != side.Name {
			aliases[side.Name] = notation.Quote(side.Alias)
		}
	}
	words := strings.Split(text, " ")
	for i, word := range words {
		words[i] = cmp.Or(aliases[word], word)
	}
	return strings.Join(words, " ")
}

func signed(chance float64) string { return fmt.Sprintf("%+.1f", math.Round(1000*chance)/10+0) }

func curve(s *screen.Screen, fight *review.Fight) {
	const height = 6
	first, room := fight.Sides[0], s.Room()-8
	columns := min(room, len(fight.Curve)*min(4, max(1, room/len(fight.Curve))))
	s.Line(screen.Strong, "Winning chance for %s", first.Alias)
	for row := height - 1; row >= 0; row-- {
		line := fmt.Sprintf("%4s |", map[int]string{height - 1: "100%", height/2 - 1: "50%", 0: "0%"}[row])
		for column := range columns {
			point := fight.Curve[((column+1)*len(fight.Curve)-1)/columns]
			eighths := int(math.Round(point.Win[first.Name]*height*8)) - 8*row
			line += string([]rune(" ▁▂▃▄▅▆▇█")[min(max(eighths, 0), 8)])
		}
		s.Verbatim(screen.Plain, strings.TrimRight(line, " "))
	}
	from, to := fmt.Sprintf("move %d", fight.Curve[0].Move), strconv.Itoa(fight.Curve[len(fight.Curve)-1].Move)
	s.Verbatim(screen.Quiet, "      "+from+strings.Repeat(" ", max(1, columns-len(from)-len(to)))+to)
	s.Blank()
}

func moveTable(s *screen.Screen, fight *review.Fight, all bool) {
	const notable = 0.05
	first := fight.Sides[0]
	luck, verdicts, marked := map[int]float64{}, map[int][]string{}, map[int]bool{}
	for _, roll := range fight.Rolls {
		luck[roll.Move] += roll.Luck[first.Name]
	}
	for _, d := range fight.Decisions {
		if d.Mark != "" || all && d.Loss >= 0.0005 {
			text := fmt.Sprintf("%s %s%s gives up %s; better is %s",
				withAliases(fight, notation.Quote(d.Fighter)), d.Played, d.Mark, review.Points(d.Loss, d.Error), d.Better)
			verdicts[d.Move], marked[d.Move] = append(verdicts[d.Move], text), marked[d.Move] || d.Mark != ""
		}
	}
	table := &screen.Table{Align: "rrr"}
	table.Add(screen.Quiet, "move", "chance", "luck", "for "+first.Alias+", in points")
	for _, point := range fight.Curve[1:] {
		if move := point.Move; point.Node.IsMove && (all || marked[move] || math.Abs(luck[move]) >= notable) {
			table.Add(screen.Plain, strconv.Itoa(move), fmt.Sprintf("%.1f", 100*point.Win[first.Name]), signed(luck[move]),
				withAliases(fight, point.Node.Text))
			for _, text := range verdicts[move] {
				table.Add(cmp.Or(map[bool]screen.Style{true: screen.Harm}[marked[move]], screen.Quiet), "", "", "", "  "+text)
			}
		}
	}
	if table.Rows() > 1 {
		s.Table(table)
	} else {
		s.Line(screen.Plain, "No decision or roll moved the chances much.")
	}
	s.Blank()
}

func totals(s *screen.Screen, fight *review.Fight) {
	ruled := slices.ContainsFunc(fight.Sides, func(side review.Side) bool { return math.Abs(side.Rulings) > 1e-9 })
	table := &screen.Table{Align: "lrrrrr"}
	if ruled {
		table.Align += "r"
	}
	add := func(style screen.Style, cells ...string) {
		if !ruled {
			cells = slices.Delete(cells, 4, 5)
		}
		table.Add(style, cells...)
	}
	add(screen.Quiet, "", "start", "skill", "luck", "rulings", "end", "gave up", "marks")
	for _, side := range fight.Sides {
		var marks []string
		for _, mark := range []string{"??", "?", "?!"} {
			others := func(d review.Decision) bool { return d.Side != side.Name || d.Mark != mark }
			if n := len(slices.DeleteFunc(slices.Clone(fight.Decisions), others)); n > 0 {
				marks = append(marks, fmt.Sprintf("%s x%d", mark, n))
			}
		}
		add(screen.Plain, side.Alias, review.Points(side.Start, 0), signed(side.Skill), signed(side.Luck), signed(side.Rulings),
			review.Points(side.End, 0), review.Points(side.GivenUp, 0), strings.Join(marks, ", "))
	}
	s.Table(table)
	if ruled {
		s.Line(screen.Quiet, "Rulings are the game master's, reinforcements, and choosing to resign, "+
			"to succumb or to go past a limit.")
	}
}
