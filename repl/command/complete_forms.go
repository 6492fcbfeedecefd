package command

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// wordsInForm returns the words that can follow those typed in a move of one form.
func wordsInForm(form engine.Form, typed []string) []string {
	if len(typed) == 0 {
		return []string{form.Verb}
	}
	if !notation.Same(typed[0], form.Verb) {
		return nil
	}
	var words []string
	for _, example := range form.Examples {
		if next, _ := match(example.Line, typed); next != "" {
			words = append(words, next)
		}
	}
	return append(words, wordsInSlots(form.Slots, nil, typed[1:])...)
}

// wordsInSlots returns the words that can follow those typed for some slots, of which the first has picks already.
func wordsInSlots(slots []engine.Slot, picks []string, typed []string) (words []string) {
	if len(slots) == 0 {
		return nil
	}
	slot := slots[0]
	if len(picks) < slot.Max {
		words = wordsInPick(slots, picks, typed)
	}
	if len(picks) >= slot.Min {
		words = append(words, wordsInSlots(slots[1:], nil, typed)...)
	}
	return words
}

// wordsInPick is wordsInSlots where what is typed begins one more pick of the first slot.
func wordsInPick(slots []engine.Slot, picks []string, typed []string) (words []string) {
	slot := slots[0]
	goOn := func(pick string, rest []string) []string {
		if slot.Total > 0 && len(rest) == 0 {
			return nil // Its share comes next.
		} else if slot.Total > 0 {
			rest = rest[1:]
		}
		return wordsInSlots(slots, append(slices.Clip(picks), pick), rest)
	}
	// The rules take a target's name cut short, and a number in more ways than one.
	isTarget := slot.Kind == engine.TargetSlot && len(typed) > 0 && strings.HasPrefix(typed[0], "@")
	if isTarget || slot.Kind == engine.NumberSlot && len(typed) > 0 && endsInDigit(typed[0]) {
		return goOn(typed[0], typed[1:])
	}
	for _, text := range unpicked(slot, picks) {
		next, length := match(text, typed)
		if next != "" {
			words = append(words, next)
		} else if length > 0 {
			words = append(words, goOn(text, typed[length:])...)
		}
	}
	return words
}

func endsInDigit(word string) bool {
	_, err := strconv.Atoi(word[len(word)-1:])
	return err == nil
}

// unpicked returns the texts of the candidates that a slot has left, each once.
func unpicked(slot engine.Slot, picks []string) (texts []string) {
	picks = slices.Clone(picks)
	for _, c := range slot.Candidates() {
		if i := notation.Exact(c.Text, picks); i >= 0 {
			picks = slices.Delete(picks, i, i+1)
		} else {
			texts = append(texts, c.Text)
		}
	}
	return slices.Compact(texts)
}

// match compares typed words with a text. If they stop short of its end, it returns the word that comes next.
// If they have all of it, it returns how many words that takes.
func match(text string, typed []string) (next string, length int) {
	words := splitWords(text)
	for i, word := range words {
		if i == len(typed) {
			return word, 0
		}
		if !notation.Same(word, typed[i]) {
			return "", 0
		}
	}
	return "", len(words)
}
