package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bout/bout/repl/screen"
)

// Show shows what Find returned. A terminal gets the newest fight first, and a screenful unless more was asked for.
// Anything else gets the newest last.
func (q *ListQuery) Show(s *screen.Screen, list Listing) {
	switch {
	case !q.Filter.IsZero() && !slices.ContainsFunc(list.Saved, func(e Entry) bool { return e.Error == "" }):
		if len(list.Saved) > 0 {
			showFights(s, "Could not be searched", list.Saved)
		}
		s.Line(screen.Plain, "%s", strings.TrimSpace("No fight matches. "+q.unknown))
	case len(list.Saved) == 0 && q.onlyFights():
		s.Line(screen.Plain, "No fight was found.")
	case len(list.Saved) == 0:
		list.Show(s)
	case s.Height() == 0:
		if !q.onlyFights() {
			list.showBundled(s)
		}
		showFights(s, q.title("last", list.Saved), oldestFirst(list.Saved))
	case q.All || q.Most > 0:
		q.showNewest(s, list, len(list.Saved))
	default:
		q.showNewest(s, list, q.screenful(s, list))
	}
}

// screenful returns how many fights fit on the terminal, with the line that was typed and the next prompt.
func (q *ListQuery) screenful(s *screen.Screen, list Listing) int {
	const least = 3
	room := s.Height() - 2
	count := min(len(list.Saved), max(room, least))
	for count > least && s.Measure(func(s *screen.Screen) { q.showNewest(s, list, count) }) > room {
		count--
	}
	return count
}

func (q *ListQuery) showNewest(s *screen.Screen, list Listing, count int) {
	switch {
	case q.onlyFights():
	case q.All:
		list.showBundled(s)
	default:
		list.showNames(s)
	}
	newest := list.Saved[:count]
	showFights(s, q.title("first", newest), newest)
	if count < q.found {
		s.Line(screen.Quiet, "%d more: --all or -n N shows them, and --player NAME or --date DAY narrows.",
			q.found-count)
	} else if !q.onlyFights() && !q.All {
		s.Line(screen.Quiet, "--all also describes what is bundled.")
	}
}

// title heads a table of fights, in which the newest is "first" or "last".
func (q *ListQuery) title(newest string, entries []Entry) string {
	if len(q.Sources) > 0 {
		return "Fights, the newest " + newest
	}
	return "Saved fights, the newest " + newest + inFolder(entries)
}

// inFolder names the data folder, if any of the entries goes by its name there.
func inFolder(entries []Entry) string {
	i := slices.IndexFunc(entries, func(e Entry) bool { return e.Name != e.Path })
	if i < 0 {
		return ""
	}
	return ", in " + filepath.Dir(entries[i].Path)
}

func oldestFirst(entries []Entry) []Entry {
	entries = slices.Clone(entries)
	slices.Reverse(entries)
	return entries
}

func showFights(s *screen.Screen, title string, entries []Entry) {
	s.Line(screen.Strong, "%s", title)
	table := new(screen.Table)
	for _, e := range entries {
		name := "  " + e.Name
		if e.Record > 0 {
			name += fmt.Sprintf(" --game %d", e.Record)
		}
		if e.Error != "" {
			table.Add(screen.Harm, name, "", "damaged: see "+e.checkCommand())
		} else {
			table.Add(screen.Plain, name, e.Game, e.summary())
		}
	}
	s.Table(table)
}

// checkCommand returns the command that says where a record is damaged.
func (e Entry) checkCommand() string {
	if strings.ContainsAny(e.Name, " '&;()") {
		return `bout check "` + e.Name + `"`
	}
	return "bout check " + e.Name
}

// summary says who fought, how it ended, when, and at what event.
func (e Entry) summary() string {
	text := cmp.Or(e.Score, e.Fighters) + ": " + e.outcome()
	if e.Date != "" && !strings.HasPrefix(e.Name, e.Date) {
		text += ", " + e.Date
	}
	if e.About != "" {
		text += " (" + e.About + ")"
	}
	return text
}

func (e Entry) outcome() string {
	switch {
	case e.SeriesWinner != "":
		return "won by " + e.SeriesWinner
	case e.seriesOver:
		return "level"
	case e.Score != "" || e.Result == "*":
		return "in progress"
	case e.Result == "draw":
		return "a draw"
	}
	return "won by " + cmp.Or(e.Winner, e.Result)
}
