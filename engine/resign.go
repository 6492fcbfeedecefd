package engine

import (
	"slices"
	"strings"

	"github.com/bout/bout/notation"
)

const resignWord = "resign"

// Resigners returns the seats that give up in a clause such as "Ann resign", or nil if it is no resignation.
// The name is that of a fighter or a team, and must be whole. A move or a name like the word comes first.
func Resigners(p Position, c notation.Clause) []int {
	last := len(c.Args) - 1
	if last < 1 || !c.Args[last].Is(resignWord) && !c.Args[last].Is("resigns") {
		return nil
	}
	var words []string
	for _, arg := range c.Args[:last] {
		words = append(words, arg.Text)
	}
	seats := seatsCalled(p, strings.Join(words, " "))
	if seats == nil || usesWord(p, notation.Fold(c.Args[last].Text)) {
		return nil
	}
	return seats
}

// IsResignation reports whether a line of a record ends in one.
func IsResignation(line []notation.Clause) bool {
	if len(line) == 0 {
		return false
	}
	args := line[len(line)-1].Args
	return len(args) == 2 && args[1].Is(resignWord)
}

// seatsCalled returns the fighter with a whole name, or else the team, or else the only fighter with that alias.
func seatsCalled(p Position, name string) []int {
	if seat := notation.Exact(name, Names(p)); seat >= 0 {
		return []int{seat}
	}
	var team, aliased []int
	for seat := range p.Seats() {
		if notation.Same(name, p.SideName(p.Side(seat))) {
			team = append(team, seat)
		} else if notation.Same(name, p.Alias(seat)) {
			aliased = append(aliased, seat)
		}
	}
	if team == nil && len(aliased) == 1 {
		return aliased
	}
	return team
}

// usesWord reports whether a word begins the name of a fighter, of something that one has, or of a definition.
func usesWord(p Position, word string) bool {
	for seat := range p.Seats() {
		if mentions(p.Fighter(seat), word) {
			return true
		}
	}
	return slices.ContainsFunc(p.Definitions(), func(d Definition) bool { return mentions(Text(d.Name), word) })
}

func mentions(value Value, word string) bool {
	switch v := value.(type) {
	case Text:
		return strings.HasPrefix(notation.Fold(string(v)), word)
	case List:
		return slices.ContainsFunc(v, func(item Value) bool { return mentions(item, word) })
	case Object:
		return slices.ContainsFunc(v, func(field Field) bool { return mentions(field.Value, word) })
	}
	return false
}

// resign takes seats of one side out of the fight. If that leaves one side standing, it wins, and nobody is hurt.
func (h *Hand) resign(seats []int, at int) error {
	p := h.position
	name := p.Name(seats[0])
	alias := p.Alias(seats[0])
	if len(seats) > 1 {
		name = p.SideName(p.Side(seats[0]))
		alias = "The team " + name
	}
	if need := p.Next().Need; need == Over || need == Setup {
		return Illegal(at, "there is no fight going on to resign")
	}
	if !slices.ContainsFunc(seats, p.Standing) {
		return Illegal(at, "%s is out already", name)
	}
	h.State(notation.Act(name, resignWord))
	h.Log.Tell(Event{Kind: resignWord, Actor: Unseated(name), Tone: Harm}, "%s resigns.", alias)
	if left := sidesLeft(p, seats); len(left) == 1 {
		p.End(left[0])
		h.Log.TellResult(p)
		return nil
	}
	for _, seat := range seats {
		p.Remove(seat)
	}
	p.Resume(h.Log)
	return nil
}

// sidesLeft returns the sides that have someone standing apart from some seats.
func sidesLeft(p Position, without []int) []int {
	var sides []int
	for seat := range p.Seats() {
		if p.Standing(seat) && !slices.Contains(without, seat) && !slices.Contains(sides, p.Side(seat)) {
			sides = append(sides, p.Side(seat))
		}
	}
	return sides
}
