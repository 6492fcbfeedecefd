package engine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine/internal/numbers"
	"github.com/bout/bout/notation"
)

// takeFighters reads whom a ruling is about: one or more of a fighter, a range such as Puncher9-16, or a team.
// Of a range or a team, only those who are still standing can be removed, and the others are passed over.
func takeFighters(p Position, verb string, args *Args) (seats []int, typed []notation.Arg, err error) {
	for len(typed) == 0 || namesMore(verb, args.Rest) {
		name, err := args.Name("a fighter's name")
		if err != nil {
			return nil, nil, err
		}
		named, err := SeatsNamed(p, name)
		if err != nil {
			return nil, nil, err
		}
		if verb == "remove" && len(named) > 1 {
			named = slices.DeleteFunc(named, func(seat int) bool { return !p.Standing(seat) })
			if len(named) == 0 {
				return nil, nil, Illegal(name.At, "%s are all out already", name.Text)
			}
		}
		seats = append(seats, slices.DeleteFunc(named, func(seat int) bool { return slices.Contains(seats, seat) })...)
		typed = append(typed, name)
	}
	return seats, typed, nil
}

// namesMore reports whether the rest of a ruling starts with another fighter. The last word of a gift is the item,
// and a status comes before its settings.
func namesMore(verb string, rest []notation.Arg) bool {
	if verb == "give" && len(rest) < 2 {
		return false
	}
	if verb == "status" && (len(rest) < 2 || !rest[1].IsName() || rest[1].Is("off") || rest[1].Is("of")) {
		return false
	}
	return len(rest) > 0 && rest[0].IsName()
}

var rangeForm = regexp.MustCompile(`^(.*?[^\d,-])(\d+(?:[-,]\d+)+)$`)

// SeatsNamed returns a fighter's seat, or else those of a range or a team.
func SeatsNamed(p Position, name notation.Arg) ([]int, error) {
	seat, err := FindSeat(p, name)
	if err == nil {
		return []int{seat}, nil
	}
	if parts := rangeForm.FindStringSubmatch(name.Text); parts != nil {
		return seatsInRange(p, parts[1], parts[2], name.At)
	}
	if seats, teamErr := SeatsOf(p, name.Text); teamErr == nil {
		return seats, nil
	}
	return nil, err
}

// seatsInRange returns the seats of the fighters called stem and a number from a list such as "1,3,5-7".
func seatsInRange(p Position, stem, list string, at int) (seats []int, err error) {
	names := Names(p)
	for span := range strings.SplitSeq(list, ",") {
		first, last, ok := numbers.Span(span)
		if !ok {
			return nil, Illegal(at, "%s is no range: want the lower number first, as in %s1-4", span, stem)
		}
		for number := first; number <= last; number++ {
			name := stem + strconv.Itoa(number)
			seat := notation.Exact(name, names)
			if seat < 0 {
				return nil, Illegal(at, "there is no fighter %s, so %s%s is not all there", name, stem, list)
			}
			if !slices.Contains(seats, seat) {
				seats = append(seats, seat)
			}
		}
	}
	return seats, nil
}
