package engine

// Facts tell the expert what is plainly true of a decision. They hold no weights and no judgement: it learns those.
type Facts struct {
	// Describe lists the facts of the position that a seat faces, and then those of each of its choices.
	Describe func(p Position, seat int, choices []Action, sheet *FactSheet)
	// Life returns the share of its strength that a side has left, from 0 to 1.
	Life func(p Position, side int) float64
}

// A FactID names a fact. Those below CommonFacts mean the same in every fight of a game. The game numbers them, with
// one series for the facts of positions and another for those of choices. The rest are made by FactSheet.Own.
type FactID uint16

// The bounds of FactID.
const (
	CommonFacts = 96
	AllFacts    = 1024
)

// A Measure is a fact with its value, a number that is usually between 0 and 1.
type Measure struct {
	ID    FactID
	Value float32
}

// A FactSheet collects the facts of one decision. A game gives them as fractions, which every processor works out alike.
type FactSheet struct {
	Facts  []Measure
	Starts []int // where each choice's facts start; the position's come before the first
}

// NextChoice starts the facts of a choice.
func (s *FactSheet) NextChoice() { s.Starts = append(s.Starts, len(s.Facts)) }

// Add gives a fact as so many parts of a whole. More than three wholes count as three.
func (s *FactSheet) Add(id FactID, parts, whole int) {
	if parts != 0 {
		s.Facts = append(s.Facts, Measure{id, float32(min(max(parts, -3*whole), 3*whole)) / float32(whole)})
	}
}

// Flag gives a fact that is true or false.
func (s *FactSheet) Flag(id FactID, holds bool) {
	if holds {
		s.Facts = append(s.Facts, Measure{id, 1})
	}
}

// Own returns the ID of a fact that only this fight has, such as "a hit of two dice at an ogre". Any numbers that
// tell it apart will do. Through these the expert learns what an ability does, from what comes of it.
func (*FactSheet) Own(numbers ...int) FactID {
	hash := uint64(len(numbers))
	for _, n := range numbers {
		hash = (hash ^ uint64(n)) * streamStep
		hash ^= hash >> 29
	}
	return FactID(CommonFacts + Pick(hash*streamStep, AllFacts-CommonFacts))
}
