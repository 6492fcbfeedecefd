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
const NoChart = "The page has no chart of winning chances: %v."

// Review shows a review. Unless all is set, it leaves out the moves where little was given up or won.
func Review(s *screen.Screen, report *review.Report, all bool) {
	const shortFight = 40 // moves; an exact review of no more lists them all
	if len(report.Fights) == 0 {
		s.Line(screen.Plain, "There are no moves to review yet.")
		return
	}
	for i, fight := range report.Fights {
		if number := numberOf(fight); number > 1 || len(report.Fights) > 1 {
			s.Line(screen.Climax, "Fight %d", number)
		}
		curve(s, fight)
		moveTable(s, fight, all || fight.Exact && len(fight.Curve) <= shortFight)
		totals(s, fight)
		if t := fight.Turning; t != nil {
			s.Line(screen.Plain, "The turning point, worth %s points to %s: %d. %s",
				points(t.Swing, 1), aliasOf(fight, t.Side), t.Move, withAliases(fight, t.Text))
			if t.Reason != "" {
				s.Indented("", screen.Plain, t.Reason)
			}
		}
		if !fight.Exact {
			s.Line(screen.Quiet, "Each chance is within %s points at 95%%. A loss inside the noise earns no mark.",
				points(fight.Error, 1))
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

func moveTable(s *screen.Screen, fight *review.Fight, all bool) {
	const notableLuck = 0.05
	first := fight.Sides[0]
	// These are by the number of the move.
	luck := map[int]float64{}
	verdicts := map[int][]string{}
	marked := map[int]bool{}
	for _, roll := range fight.Rolls {
		luck[roll.Move] += roll.Luck[first.Name]
	}
	for _, d := range fight.Decisions {
		if d.Mark != "" || all && d.Loss >= halfTenthPoint {
			fighter := withAliases(fight, notation.Quote(d.Fighter))
			text := fmt.Sprintf("%s %s%s gives up %s",
				fighter, d.Played, d.Mark, review.Points(d.Loss, d.Error))
			verdicts[d.Move] = append(verdicts[d.Move], text)
			if d.Better != "" {
				verdicts[d.Move] = append(verdicts[d.Move], d.WithMove(d.Better))
			}
			marked[d.Move] = marked[d.Move] || d.Mark != ""
		}
	}
	table := &screen.Table{Align: "rrr"}
	table.Add(screen.Quiet, "move", "chance", "luck", "for "+first.Alias+", in points")
	for _, point := range fight.Curve[1:] {
		move := point.Move
		isNotable := marked[move] || math.Abs(luck[move]) >= notableLuck
		if !point.Node.IsMove || !all && !isNotable {
			continue
		}
		table.Add(screen.Plain, strconv.Itoa(move), points(point.Win[first.Name], 1), signedPoints(luck[move]),
			withAliases(fight, point.Node.Text))
		style := screen.Quiet
		if marked[move] {
			style = screen.Harm
		}
		for _, text := range verdicts[move] {
			table.Add(style, "", "", "", "  "+text)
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
	const rulingsColumn = 4 // left out if no ruling changed a chance
	ruled := slices.ContainsFunc(fight.Sides, func(side review.Side) bool { return math.Abs(side.Rulings) > 1e-9 })
	table := &screen.Table{Align: "lrrrrr"}
	if ruled {
		table.Align += "r"
	}
	add := func(style screen.Style, cells ...string) {
		if !ruled {
			cells = slices.Delete(cells, rulingsColumn, rulingsColumn+1)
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
		add(screen.Plain, side.Alias, points(side.Start, 1),
			signedPoints(side.Skill), signedPoints(side.Luck), signedPoints(side.Rulings),
			points(side.End, 1), points(side.GivenUp, 1), strings.Join(marks, ", "))
	}
	s.Table(table)
	if ruled {
		s.Line(screen.Quiet, "Rulings are the game master's, reinforcements, and choosing to resign, "+
			"to succumb or to go past a limit.")
	}
}
