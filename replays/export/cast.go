package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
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

// isAnonymous reports whether a fighter is told of only as one of a crowd, as in "a puncher".
func (c cast) isAnonymous(name string) bool {
	fighter := c.byName[name]
	return fighter.Crowd != "" && (c.crowds[fighter.Crowd] > 1 || fighter.Minor)
}

func (c cast) nameOf(name string) string {
	fighter, isKnown := c.byName[name]
	switch {
	case !isKnown:
		return name
	case c.isAnonymous(name):
		return counted(1, fighter.Crowd)
	case fighter.Crowd != "":
		return fighter.Crowd
	}
	return fighter.Alias
}

// nameAll names some fighters together, as in "Kingfish, 6 punchers and a cutter".
func (c cast) nameAll(names []string) string {
	var words, crowds []string
	counts := map[string]int{}
	for _, name := range names {
		if !c.isAnonymous(name) {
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

// counted names some of a crowd, as in "an ogre" and "3 bosses".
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

func membersOf(p engine.Position, side int) (names []string) {
	for seat := range p.Seats() {
		if p.Side(seat) == side {
			names = append(names, p.Name(seat))
		}
	}
	return names
}

// sidesOf names all of each side.
func sidesOf(p engine.Position) (sides []string) {
	c := castOf(p)
	for _, side := range engine.Sides(p) {
		sides = append(sides, c.nameAll(membersOf(p, side)))
	}
	return sides
}

// matchupTitle is a fight's title where it has no other. A side goes by its named fighters, if it has any.
func matchupTitle(p engine.Position) string {
	c := castOf(p)
	var sides []string
	for _, side := range engine.Sides(p) {
		notable := slices.DeleteFunc(membersOf(p, side), c.isAnonymous)
		if len(notable) == 0 {
			notable = membersOf(p, side)
		}
		sides = append(sides, c.nameAll(notable))
	}
	return strings.Join(sides, " against ")
}
