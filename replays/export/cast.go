package export

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// A cast names the fighters of one fight as a story does: a lone boss has no number, and one of a crowd no name.
type cast struct {
	byName map[string]engine.Fighter
	crowds map[string]int // how many each has
}

func castOf(p engine.Position) cast {
	c := cast{byName: map[string]engine.Fighter{}, crowds: map[string]int{}}
	for seat, fighter := range p.View().Fighters {
		hasOwnName := fighter.Number == 0
		if !p.Automatic(seat) || hasOwnName {
			fighter.Crowd = ""
		}
		c.byName[fighter.Name] = fighter
		c.crowds[fighter.Crowd]++
	}
	return c
}

func (c cast) isSmallFry(name string) bool {
	fighter := c.byName[name]
	return fighter.Crowd != "" && (c.crowds[fighter.Crowd] > 1 || fighter.Minor)
}

func (c cast) nameOf(name string) string {
	fighter, isKnown := c.byName[name]
	switch {
	case !isKnown:
		return name
	case c.isSmallFry(name):
		return counted(1, fighter.Crowd)
	case fighter.Crowd != "":
		return fighter.Crowd
	}
	return fighter.Alias
}

// crowdOf names some fighters together, as in "Kingfish, 6 punchers and a cutter".
func (c cast) crowdOf(names []string) string {
	var words, crowds []string
	counts := map[string]int{}
	for _, name := range names {
		if !c.isSmallFry(name) {
			words = append(words, c.nameOf(name))
			continue
		}
		crowd := c.byName[name].Crowd
		counts[crowd]++
		if counts[crowd] == 1 {
			crowds = append(crowds, crowd)
		}
	}
	for _, crowd := range crowds {
		words = append(words, counted(counts[crowd], crowd))
	}
	return notation.And(words)
}

func counted(count int, crowd string) string {
	kind := strings.ToLower(crowd)
	switch {
	case count > 1 && (strings.HasSuffix(kind, "s") || strings.HasSuffix(kind, "x")):
		return fmt.Sprintf("%d %ses", count, kind)
	case count > 1:
		return fmt.Sprintf("%d %ss", count, kind)
	case strings.ContainsAny(kind[:1], "aeiou"):
		return "an " + kind
	}
	return "a " + kind
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// sidesOf names all of each side.
func sidesOf(p engine.Position) (sides []string) {
	c := castOf(p)
	for _, side := range engine.Sides(p) {
		var names []string
		for seat := range p.Seats() {
			if p.Side(seat) == side {
				names = append(names, p.Name(seat))
			}
		}
		sides = append(sides, c.crowdOf(names))
	}
	return sides
}

// billingOf is a fight's title where it has no other. A side with someone of note goes by those.
func billingOf(p engine.Position) string {
	c := castOf(p)
	var sides []string
	for _, side := range engine.Sides(p) {
		var all, notable []string
		for seat := range p.Seats() {
			if p.Side(seat) == side {
				all = append(all, p.Name(seat))
			}
		}
		notable = slices.DeleteFunc(slices.Clone(all), c.isSmallFry)
		if len(notable) == 0 {
			notable = all
		}
		sides = append(sides, c.crowdOf(notable))
	}
	return strings.Join(sides, " against ")
}

// A standing is how a fighter comes out of a record.
type standing struct {
	Name, Text string
	Scars      []string // each in words, the oldest first
}

// standingsOf returns how all stand who go from fight to fight, and those who have died on the way.
func standingsOf(r *replays.Record, chapters []chapter) (all []standing) {
	if r.Game.Fates == nil || !r.HasMoves() {
		return nil
	}
	of := func(name string) *standing {
		at := slices.IndexFunc(all, func(s standing) bool { return s.Name == name })
		if at < 0 {
			at = len(all)
			all = append(all, standing{Name: name})
		}
		return &all[at]
	}
	point := r.Start()
	for i, c := range chapters {
		for _, n := range c.lines {
			if n.Parent == nil {
				continue
			}
			cause := c
			if n.StartsFight() && i > 0 { // It makes the rolls that were owed.
				cause = chapters[i-1]
			}
			before := r.Game.Fates(point.Position)
			events := point.Tell(n).All()
			for _, e := range events {
				if e.Kind == "scar" {
					scarred := of(e.Actor.Name)
					scarred.Scars = append(scarred.Scars, fmt.Sprintf("lost %d toughness after “%s”", e.Amount, cause.title()))
				}
			}
			after := r.Game.Fates(point.Position)
			for _, fate := range after {
				of(fate.Name).Text = fate.Text
			}
			for _, fate := range before {
				isThere := slices.ContainsFunc(after, func(other engine.Fate) bool { return other.Name == fate.Name })
				switch {
				case isThere || fate.IsGone:
				case n.StartsFight():
					of(fate.Name).Text = "dead"
				default: // They have left before a fight, or have a new name.
					all = slices.DeleteFunc(all, func(s standing) bool { return s.Name == fate.Name })
				}
			}
		}
	}
	return all
}
