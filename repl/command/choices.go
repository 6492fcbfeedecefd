package command

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
)

// This file folds a seat's legal choices into a short list. Each entry is one choice as it is typed,
// and its note gives the other numbers of dice and the other targets.

// A choice is an option that may stand for the same with more dice.
type choice struct {
	words    []string
	note     string
	mostDice string // "" if there is no other number
}

// choicesOf describes a seat's choices, each move once.
func choicesOf(call *Call, seat int) (options []engine.Option) {
	p := call.Position()
	var all []choice
	for _, a := range p.Legal(seat, nil) {
		option := p.Describe(a)
		all = append(all, choice{words: splitWords(option.Text), note: option.Note})
	}
	var folded []choice
	for _, group := range groupBy(all, choice.apartFromCount) {
		first := group[0]
		if last := group[len(group)-1]; len(group) > 1 && last.diceAt() >= 0 {
			first.mostDice = last.words[last.diceAt()]
		}
		folded = append(folded, first)
	}
	for _, group := range groupBy(folded, choice.apartFromTargets) {
		options = append(options, engine.Option{Text: strings.Join(group[0].words, " "), Note: noteOf(group)})
	}
	return options
}

// groupBy gathers the choices that have the same key, in the order of the first of each.
func groupBy(choices []choice, key func(choice) string) (groups [][]choice) {
	places := map[string]int{}
	for _, c := range choices {
		at, seen := places[key(c)]
		if !seen {
			at = len(groups)
			places[key(c)] = at
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], c)
	}
	return groups
}

// diceAt returns the index of the dice whose number the player picks, or -1. Of two in a row, that is the second.
func (c choice) diceAt() int {
	i := slices.IndexFunc(c.words, isDice)
	if i >= 0 && i+1 < len(c.words) && isDice(c.words[i+1]) {
		return i + 1
	}
	return i
}

func (c choice) apartFromCount() string {
	words := slices.Clone(c.words)
	if i := c.diceAt(); i >= 0 {
		words[i] = strings.TrimLeft(words[i], "0123456789")
	}
	return strings.Join(words, " ") + "\n" + c.note
}

func (c choice) apartFromTargets() string {
	words := slices.Clone(c.words)
	for i, word := range words {
		if isTarget(word) {
			words[i] = "@"
		}
	}
	return strings.Join(words, " ") + "\n" + c.mostDice
}

func (c choice) targets() string {
	targets := slices.DeleteFunc(slices.Clone(c.words), func(word string) bool { return !isTarget(word) })
	return strings.Join(targets, " ")
}

// noteOf returns the note for choices that differ only in their targets, of which the first is shown.
func noteOf(group []choice) string {
	first := group[0]
	var parts []string
	if first.note != "" {
		parts = append(parts, first.note)
	}
	if first.mostDice != "" {
		parts = append(parts, "up to "+first.mostDice)
	}
	for _, alike := range groupBy(group[1:], func(c choice) string { return c.note }) {
		var targets []string
		for _, c := range alike {
			targets = append(targets, c.targets())
		}
		part := "or " + strings.Join(targets, ", ")
		if note := alike[0].note; note != first.note && note != "" {
			part += " (" + note + ")"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

func isTarget(word string) bool { return strings.HasPrefix(word, "@") }

func isDice(word string) bool {
	count, sides, found := strings.Cut(strings.ToLower(word), "d")
	_, err := strconv.Atoi(count + sides)
	return found && sides != "" && err == nil
}
