package review

import (
	"fmt"
	"math"
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// Points returns a chance in percentage points, with its margin if it has one.
func Points(value, margin float64) string {
	if margin == 0 {
		return fmt.Sprintf("%.1f", 100*value)
	}
	return fmt.Sprintf("%.1f ± %.1f", 100*value, max(100*margin, 0.1))
}

// Write puts the marks and their reasons into the record's main line, in place of those of an earlier review.
// People's own marks and notes stay, and a mark that a person has cleared stays cleared.
// Touch is called before a line changes.
func (report *Report) Write(r *replays.Record, touch func(*replays.Node)) {
	marked := map[*replays.Node][]Decision{}
	for _, fight := range report.Fights {
		for _, d := range fight.Decisions {
			if d.Mark != "" {
				marked[d.node] = append(marked[d.node], d)
			}
		}
	}
	for n := r.Root.Next(); n != nil; n = n.Next() {
		rewrite(r, n, marked[n], touch)
	}
}

// Erase takes every mark and reason that a review has written out of a record, and returns how many lines had any.
// Touch is called before a line changes.
func Erase(r *replays.Record, touch func(*replays.Node)) (lines int) {
	counted := func(n *replays.Node) {
		lines++
		touch(n)
	}
	for todo := slices.Clone(r.Root.Children); len(todo) > 0; {
		n := todo[0]
		todo = append(todo[1:], n.Children...)
		rewrite(r, n, nil, counted)
	}
	return lines
}

// rewrite gives a line the marks and reasons of some decisions, in place of those that it has.
func rewrite(r *replays.Record, n *replays.Node, decisions []Decision, touch func(*replays.Node)) {
	clauses := n.Clauses()
	cleared := removeOwnMarks(clauses, n.Comments)
	var reasons []string
	for _, d := range decisions {
		reason := fmt.Sprintf("review: %s %s gives up %s points. %s The move is %s",
			notation.Quote(d.Fighter), d.Played, Points(d.Loss, d.Error), d.Sentence(), d.Better)
		switch {
		case d.clause < 0 || d.clause >= len(clauses) || cleared[d.clause]: // It gets a reason and no mark.
		case clauses[d.clause].Glyph == "":
			r.Mark(&clauses[d.clause], d.Mark)
		case earns(math.Round(1000*d.Loss)/10, clauses[d.clause].Glyph):
			reason += alreadyMarked
		}
		reasons = append(reasons, reason)
	}
	// A reason that still holds keeps its place among the notes.
	var comments []string
	for _, text := range n.Comments {
		if i := slices.Index(reasons, text); i >= 0 {
			reasons = slices.Delete(reasons, i, i+1)
		} else if reasonForm.MatchString(text) {
			continue
		}
		comments = append(comments, text)
	}
	comments = append(comments, reasons...)
	if text := notation.Print(clauses...); text != n.Text || !slices.Equal(comments, n.Comments) {
		touch(n)
		n.Text = text
		n.Comments = comments
	}
}

// removeOwnMarks takes out the marks that a review made: those that its reasons account for.
// It returns which clauses have a reason and no mark, because a person has cleared it.
func removeOwnMarks(clauses []notation.Clause, comments []string) (cleared []bool) {
	cleared = make([]bool, len(clauses))
	claimed := make([]bool, len(clauses))
	claim := func(choice string, fits func(glyph string) bool) int {
		for i, c := range clauses {
			if !claimed[i] && isChoice(c, choice) && fits(c.Glyph) {
				claimed[i] = true
				return i
			}
		}
		return -1
	}
	var unmarked []string // the choices whose reasons account for no mark
	for _, text := range comments {
		reason, ok := readReason(text)
		if !ok {
			continue
		}
		own := func(glyph string) bool { return earns(reason.points, glyph) && !reason.personsMark }
		if i := claim(reason.choice, own); i >= 0 {
			clauses[i].Glyph = ""
		} else {
			unmarked = append(unmarked, reason.choice)
		}
	}
	for _, choice := range unmarked {
		if i := claim(choice, func(glyph string) bool { return glyph == "" }); i >= 0 {
			cleared[i] = true
		}
	}
	return cleared
}

// earns reports whether a loss that was rounded to so many points could have earned a mark.
func earns(points float64, glyph string) bool {
	const rounding = 0.05
	return glyph != "" && (glyph == markFor((points-rounding)/100) || glyph == markFor((points+rounding)/100))
}

// isChoice reports whether a clause is the one that a reason names by its fighter and action.
func isChoice(c notation.Clause, choice string) bool {
	line, err := notation.Parse(choice)
	if err != nil || len(line.Clauses) == 0 || len(line.Clauses[0].Args) < 2 {
		return false
	}
	fighter := line.Clauses[0].Args[0].Text
	action := line.Clauses[0].Args[1].Text
	if len(c.Args) == 1 { // A table word has no actor.
		return c.Args[0].Text == action
	}
	return c.Args[0].Text == fighter && c.Args[1].Text == action
}
