package review

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// ours matches the comments that a review writes, and no note that merely starts the same way.
var ours = regexp.MustCompile(`^review: .* gives up \d+\.\d( ± \d+\.\d)? points; better is `)

// Points returns a chance in percentage points, with its margin if it has one.
func Points(value, margin float64) string {
	if margin == 0 {
		return fmt.Sprintf("%.1f", 100*value)
	}
	return fmt.Sprintf("%.1f ± %.1f", 100*value, 100*margin)
}

// Write puts the marks and their reasons into the record's main line. People's
// own marks and notes stay. Touch is called before a line changes.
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
		clauses, reasons := n.Clauses(), []string(nil)
		for _, d := range marked[n] {
			if d.clause >= 0 && d.clause < len(clauses) && clauses[d.clause].Glyph == "" {
				r.Mark(&clauses[d.clause], d.Mark)
			}
			reasons = append(reasons, fmt.Sprintf("review: %s %s gives up %s points; better is %s", notation.Quote(d.Fighter), d.Played, Points(d.Loss, d.Error), d.Better))
		}
		comments := slices.DeleteFunc(slices.Clone(n.Comments), func(text string) bool { return ours.MatchString(text) && !slices.Contains(reasons, text) })
		for _, reason := range reasons {
			if !slices.Contains(comments, reason) {
				comments = append(comments, reason)
			}
		}
		if text := notation.Print(clauses...); text != n.Text || !slices.Equal(comments, n.Comments) {
			touch(n)
			n.Text, n.Comments = text, comments
		}
	}
}
