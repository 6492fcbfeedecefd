package brawl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file finds fighters and containers by name, and says which names are free.

// targetNames returns the names of the fighters, then of the containers.
func (s *state) targetNames() []string {
	names := engine.Names(s)
	for _, prop := range s.props {
		names = append(names, prop.name)
	}
	return names
}

func (s *state) targetName(target int) string {
	if target >= firstProp {
		return s.props[target-firstProp].name
	}
	return s.Name(target)
}

// find returns the fighter or the container that arg names.
func (s *state) find(arg notation.Arg) (int, error) {
	for seat := range s.fighters {
		if s.fighters[seat].name == arg.Text {
			return seat, nil
		}
	}
	i, err := notation.Find(arg, "fighter or container", s.targetNames())
	if err != nil {
		return none, cmp.Or(s.checkNotSittingOut(arg), err)
	}
	if i >= len(s.fighters) {
		i += firstProp - len(s.fighters)
	}
	return i, nil
}

// takenNames returns the names that nothing new may have.
func (s *state) takenNames() []string { return append(s.targetNames(), s.benchNames()...) }

func (s *state) checkNewName(name notation.Arg) error {
	if err := notation.CheckName(name, s.words()); err != nil {
		return err
	}
	return s.checkFree(name)
}

func (s *state) checkFree(name notation.Arg) error {
	if notation.Exact(name.Text, s.takenNames()) >= 0 {
		return engine.Illegal(name.At, "there is someone called %s already", name.Text)
	}
	return nil
}

// freeNames returns the next n names of a kind, as in Puncher3, and their numbers.
func (s *state) freeNames(kind string, n int) (names []string, numbers []int) {
	stem := notation.Capitalised(kind)
	others := s.takenNames()
	taken := make([]bool, len(others)+n+1) // The numbers that are needed are no higher.
	for _, name := range others {
		if number, ok := numberAfter(stem, name); ok && number < len(taken) {
			taken[number] = true
		}
	}
	for number := 1; len(names) < n; number++ {
		if !taken[number] {
			names = append(names, stem+strconv.Itoa(number))
			numbers = append(numbers, number)
		}
	}
	return names, numbers
}

// numberAfter returns the number that follows a stem in a name, letter case aside.
func numberAfter(stem, name string) (number int, ok bool) {
	digits, ok := strings.CutPrefix(name, stem)
	if !ok {
		digits, ok = strings.CutPrefix(notation.Fold(name), notation.Fold(stem))
	}
	if !ok || digits == "" || digits[0] < '1' || digits[0] > '9' {
		return 0, false
	}
	number, err := strconv.Atoi(digits)
	return number, err == nil
}

// shortNames returns some goons' names, with those that are numbered as one range for each crowd.
func (s *state) shortNames(seats []int) []string {
	var stems []string
	numbers := map[string][]int{}
	for _, seat := range seats {
		f := &s.fighters[seat]
		if !slices.Contains(stems, f.stem()) {
			stems = append(stems, f.stem())
		}
		if f.number > 0 {
			numbers[f.stem()] = append(numbers[f.stem()], f.number)
		}
	}
	for i, stem := range stems {
		stems[i] = engine.CrowdName(stem, numbers[stem])
	}
	return stems
}
