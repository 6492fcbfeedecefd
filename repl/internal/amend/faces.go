package amend

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// A roll is dice that fell in a line.
type roll struct {
	clause int
	arg    *notation.Arg
}

func rollsIn(clauses []notation.Clause) (rolls []roll) {
	for i, c := range clauses {
		for j := range c.Args {
			if c.Args[j].Kind == notation.Dice && c.Args[j].Faces != nil {
				rolls = append(rolls, roll{clause: i, arg: &c.Args[j]})
			}
		}
	}
	return rolls
}

// newFaces is a correction that changes only what the dice of a line show.
type newFaces struct {
	clauses []notation.Clause
	rolls   []roll // those that it can be about
	numbers []int
	isTotal bool
}

var (
	facesText = regexp.MustCompile(`^(?:("[^"]+"|[^\s()\[\]=\d][^\s()\[\]=]*)\s+)?([\d\s,()\[\]=]*\d[\d\s,()\[\]]*)$`)
	digits    = regexp.MustCompile(`\d+`)
)

// readFaces reads numbers, with the name of whoever rolled them or without. It reports false for anything else.
func readFaces(p engine.Position, clauses []notation.Clause, text string) (newFaces, bool) {
	parts := facesText.FindStringSubmatch(text)
	if parts == nil {
		return newFaces{}, false
	}
	f := newFaces{clauses: clauses, rolls: rollsIn(clauses), isTotal: strings.Contains(parts[2], "=")}
	if parts[1] != "" {
		name := notation.Name(strings.Trim(parts[1], `"`))
		isAnothers := func(r roll) bool { return !sameFighter(p, clauses[r.clause].Args[0], name) }
		f.rolls = slices.DeleteFunc(f.rolls, isAnothers)
		if len(f.rolls) == 0 {
			return newFaces{}, false
		}
	}
	for _, number := range digits.FindAllString(parts[2], -1) {
		n, _ := strconv.Atoi(number) // One that is too long becomes the largest, which no die shows.
		f.numbers = append(f.numbers, n)
	}
	return f, true
}

// amend gives the numbers to all the rolls in their order, or else to the only one that they fit.
func (f newFaces) amend(old *replays.Node) (Amendment, error) {
	changed, err := f.choose(old)
	if err != nil {
		return Amendment{}, err
	}
	numbers := f.numbers
	for _, r := range changed {
		count := r.arg.DiceCount()
		r.arg.Total = 0
		if len(numbers) < count {
			if numbers[0] == 0 {
				return Amendment{}, fmt.Errorf("%s cannot come to 0", diceOf(r))
			}
			r.arg.Faces = []int{}
			r.arg.Total = numbers[0]
			break
		}
		r.arg.Faces = numbers[:count]
		numbers = numbers[count:]
	}
	end := changed[len(changed)-1].clause + 1
	return Amendment{Old: old, Head: f.clauses[:end], Tail: f.clauses[end:]}, nil
}

// choose returns the rolls that the numbers are for.
func (f newFaces) choose(old *replays.Node) ([]roll, error) {
	if len(f.rolls) == 0 {
		return nil, fmt.Errorf("no dice fell in %s", old.Label())
	}
	all := 0
	var fitting, several []roll
	var names []string
	for _, r := range f.rolls {
		count := r.arg.DiceCount()
		all += count
		names = append(names, diceOf(r))
		if count == len(f.numbers) && !f.isTotal {
			fitting = append(fitting, r)
		}
		if count > 1 {
			several = append(several, r)
		}
	}
	if len(fitting) == 0 && len(f.numbers) == 1 {
		fitting = several
	}
	switch {
	case all == len(f.numbers):
		return f.rolls, nil
	case len(fitting) == 1:
		return fitting, nil
	case len(fitting) == 0:
		return nil, fmt.Errorf("got %s, but the dice of %s are %s",
			notation.Plural(len(f.numbers), "number"), old.Label(), strings.Join(names, " and "))
	}
	who := f.clauses[fitting[len(fitting)-1].clause].Args[0]
	return nil, fmt.Errorf("that fits more than one roll of %s. Give all %d faces, "+
		"or say whose they are, as in: fix %d %s FACES",
		old.Label(), all, old.Number, who)
}

func diceOf(r roll) string { return notation.Roll(r.arg.DiceCount(), r.arg.Sides).String() }
