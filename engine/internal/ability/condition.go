package ability

import (
	"slices"
	"strings"
)

// Conditions is a set of the things that if= can ask for.
type Conditions uint8

// The conditions.
const (
	Evens Conditions = 1 << iota
	Odds
	Pair
	Run
	Half   // the holder has half of its strength or less
	TeamUp // an ally of the holder has made a move in this combo

	OfTheDice = Evens | Odds | Pair | Run
)

// conditions is in the order of the bits.
var conditions = []struct{ word, meaning string }{
	{"evens", " with all dice even"},
	{"odds", " with all dice odd"},
	{"pair", " with a pair among the dice"},
	{"run", " with three faces in a row"},
	{"half", ""}, // Language.Half words it.
	{"teamup", ", after an ally's move in this combo"},
}

func (set Conditions) words() (words []string) {
	for i, c := range conditions {
		if set&(1<<i) != 0 {
			words = append(words, c.word)
		}
	}
	return words
}

// String returns the words that follow if=.
func (set Conditions) String() string { return strings.Join(set.words(), ",") }

// OfDice returns which of the watched conditions some dice meet. A total that stands for faces, as a 0, meets none.
func OfDice(faces []int, watched Conditions) Conditions {
	if watched == 0 {
		return 0
	}
	found := Evens | Odds
	for i, face := range faces {
		if face == 0 {
			return 0
		}
		if face%2 == 0 {
			found &^= Odds
		} else {
			found &^= Evens
		}
		if watched&Pair != 0 && slices.Contains(faces[:i], face) {
			found |= Pair
		}
		if watched&Run != 0 && slices.Contains(faces, face+1) && slices.Contains(faces, face+2) {
			found |= Run
		}
	}
	return found & watched
}
