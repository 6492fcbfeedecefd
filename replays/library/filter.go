package library

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// A Filter chooses records. An empty field lets every record through, and letter case never matters.
type Filter struct {
	Player       string   // the whole name of someone who fights in it
	With         []string // the names of others who are in the same fight as Player
	Won, Lost    bool     // by Player; a series counts as a whole. With both, either will do.
	Event        string   // a part of its Event tag
	Game         string   // the name of its game
	Since, Until string   // a year, month or day, as in 2026-03, that its Date tag is not before or not after
	Text         string   // words that are all in its notes
}

// IsZero reports whether the filter lets every record through.
func (f Filter) IsZero() bool { return f.Player+f.Event+f.Game+f.Since+f.Until+f.Text == "" }

// Matches reports whether a record passes the filter.
func (f Filter) Matches(r *replays.Record) bool {
	return (f.Game == "" || notation.Same(f.Game, r.Game.Name)) &&
		(f.Event == "" || strings.Contains(strings.ToLower(r.Tag("Event")), strings.ToLower(f.Event))) &&
		f.matchesDate(r.Tag("Date")) &&
		(f.Text == "" || hasWords(r, f.Text)) &&
		(f.Player == "" || f.matchesPlayers(r))
}

// Doubt returns an error if a record fails the filter only for a Date tag that cannot be read.
func (f Filter) Doubt(item Item) error {
	tag := strings.TrimSpace(item.Record.Tag("Date"))
	if f.Since+f.Until == "" || strings.Trim(tag, "?.-/") == "" || Date(tag) != "" {
		return nil
	}
	f.Since = ""
	f.Until = ""
	if !f.Matches(item.Record) {
		return nil
	}
	name := item.Path
	if item.Several {
		name += fmt.Sprintf(": record %d", item.Number)
	}
	return fmt.Errorf("%s: the Date tag %q cannot be read: want one like 2026-03-14", name, tag)
}

func (f Filter) matchesDate(tag string) bool {
	if f.Since == "" && f.Until == "" {
		return true
	}
	date := Date(tag)
	if date == "" {
		return false
	}
	return date >= f.Since && (f.Until == "" || date <= f.Until || strings.HasPrefix(date, f.Until))
}

// setDates sets Since and Until from a day, a month, a year, or FROM..TO, of which one end may be left out.
func (f *Filter) setDates(text string) error {
	from, to, isRange := strings.Cut(text, "..")
	if !isRange {
		to = from
	}
	now := time.Now()
	dates := Filter{Since: typedDate(from, now), Until: typedDate(to, now)}
	if from != "" && dates.Since == "" || to != "" && dates.Until == "" || from+to == "" {
		return fmt.Errorf("%q is no date: want one like 2026-03-14, 2026-03, 2026, today or 2026-01..2026-06", text)
	}
	if from != "" && !dates.matchesDate(dates.Since) {
		return fmt.Errorf("%s is after %s: want the earlier date first", from, to)
	}
	f.Since = dates.Since
	f.Until = dates.Until
	return nil
}

// hasWords reports whether each word is somewhere in the record's notes, those of variations too.
func hasWords(r *replays.Record, text string) bool {
	missing := strings.Fields(strings.ToLower(text))
	for todo := []*replays.Node{r.Root}; len(todo) > 0 && len(missing) > 0; {
		last := len(todo) - 1
		n := todo[last]
		for _, note := range n.Notes() {
			note = strings.ToLower(note)
			missing = slices.DeleteFunc(missing, func(word string) bool { return strings.Contains(note, word) })
		}
		todo = append(todo[:last], n.Children...)
	}
	return len(missing) == 0
}

// matchesPlayers reports whether all the players meet in a fight of a record that ended as is asked for.
func (f Filter) matchesPlayers(r *replays.Record) bool {
	all := series.Of(r)
	for _, fight := range all.Fights {
		isAbsent := func(name string) bool { return len(sidesOf(name, r, fight)) == 0 }
		if slices.ContainsFunc(f.With, isAbsent) {
			continue
		}
		for _, side := range sidesOf(f.Player, r, fight) {
			if f.matchesOutcome(all, fight, side) {
				return true
			}
		}
	}
	return false
}

func (f Filter) matchesOutcome(all series.Series, fight series.Fight, side int) bool {
	if !f.Won && !f.Lost {
		return true
	}
	decided := fight.Winner() != engine.NoSide
	won := fight.Winner() == side
	if all.Scored() {
		var winner series.Standing
		winner, decided = all.Winner()
		won = winner.Alias == engine.SideAlias(fight.Final, side)
	}
	return decided && (f.Won && won || f.Lost && !won)
}

// sidesOf returns the sides that someone plays in a fight.
func sidesOf(name string, r *replays.Record, fight series.Fight) (sides []int) {
	for _, side := range fight.Sides() {
		if notation.Exact(name, series.Players(r, fight.Final, side)) >= 0 {
			sides = append(sides, side)
		}
	}
	return sides
}
