package engine

import (
	"slices"
	"strconv"
	"strings"
)

// A Menu is all that a seat may do now, and what it may not. docs/bots.md describes its JSON.
type Menu struct {
	Forms   []Form    `json:"forms"`
	Refused []Refusal `json:"refused"`
}

// A Refusal is a move that a seat has, but cannot make now.
type Refusal struct {
	Verb   string `json:"verb"`
	Reason string `json:"reason"`
}

// A Form is a verb with slots. Every way to fill the slots spells a legal move.
type Form struct {
	Verb      string    `json:"verb"`  // as notation
	Label     string    `json:"label"` // for people; it tells forms with one verb apart
	Slots     []Slot    `json:"slots,omitempty"`
	Cost      int       `json:"cost,omitempty"`
	Note      string    `json:"note,omitempty"`
	Warning   string    `json:"warning,omitempty"`
	Closes    bool      `json:"closes,omitempty"` // it lets an open window go
	Abilities []Gloss   `json:"abilities,omitempty"`
	Examples  []Example `json:"examples,omitempty"` // useful moves, where the slots allow very many
}

// A Gloss explains one of a record's own abilities.
type Gloss struct {
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
}

// An Example is one whole move of a form, as notation without the actor.
type Example struct {
	Line string `json:"line"`
	Note string `json:"note,omitempty"`
}

// A SlotKind says what a slot holds, so that it can be drawn to suit. Spelling does not depend on it.
type SlotKind string

// The kinds of slot.
const (
	TargetSlot SlotKind = "target" // fighters or things on the board
	AmountSlot SlotKind = "amount" // how many dice or times, from the fewest up
	FaceSlot   SlotKind = "face"   // faces of dice that have fallen
	WordSlot   SlotKind = "word"   // anything else that has a name
	NumberSlot SlotKind = "number" // whole numbers from From to To, in place of candidates
)

// A Slot is filled with Min to Max different candidates, in any order.
type Slot struct {
	Kind  SlotKind `json:"kind"`
	Label string   `json:"label"`
	Min   int      `json:"min"`
	Max   int      `json:"max"`
	From  int      `json:"from,omitempty"`
	To    int      `json:"to,omitempty"`
	Total int      `json:"total,omitempty"` // if set, each pick takes a share of it, of at least 1

	Own     []Candidate `json:"choices,omitempty"`
	Shared              // in place of Own, where other slots may have the same candidates
	NotTeam string      `json:"not_team,omitempty"` // leaves a team out of what is Shared
	NotName string      `json:"not_name,omitempty"` // leaves a fighter out of it
}

// A Candidate is something that a slot can be filled with.
type Candidate struct {
	Text     string `json:"text"`           // as notation
	Name     string `json:"name,omitempty"` // of the fighter or the thing
	Team     string `json:"team,omitempty"`
	Like     string `json:"like,omitempty"` // the Name of an earlier candidate that is just the same
	Cost     int    `json:"cost,omitempty"`
	Needs    int    `json:"needs,omitempty"` // what a blow must come to
	Note     string `json:"note,omitempty"`
	Warning  string `json:"warning,omitempty"`
	Required bool   `json:"required,omitempty"` // it must be among the picks
}

// Lists holds the candidates that the menus of one position share, by name.
// Without it, each of n fighters would list n targets for each move.
type Lists map[string][]Candidate

// Shared is one of the Lists.
type Shared struct {
	List   string `json:"list,omitempty"`
	shared []Candidate
}

// Share returns the list with a name. It calls build if there is none yet.
func (l Lists) Share(name string, build func() []Candidate) Shared {
	if _, built := l[name]; !built {
		l[name] = build()
	}
	return Shared{List: name, shared: l[name]}
}

// Len returns how many candidates a list has.
func (s Shared) Len() int { return len(s.shared) }

// OneOf returns a slot that takes exactly one of some candidates.
func OneOf(kind SlotKind, label string, candidates ...Candidate) Slot {
	return Slot{Kind: kind, Label: label, Min: 1, Max: 1, Own: candidates}
}

// Optional returns the same slot, which may now be left empty.
func (s Slot) Optional() Slot {
	s.Min = 0
	return s
}

// Candidates returns what a slot can be filled with.
func (s Slot) Candidates() []Candidate {
	if s.List == "" {
		return s.Own
	}
	return slices.DeleteFunc(slices.Clone(s.shared), func(c Candidate) bool {
		return s.NotTeam != "" && c.Team == s.NotTeam || s.NotName != "" && c.Name == s.NotName
	})
}

// Add offers a form.
func (m *Menu) Add(form Form) { m.Forms = append(m.Forms, form) }

// Verbs returns the verbs of the forms, each once.
func (m Menu) Verbs() (verbs []string) {
	for _, form := range m.Forms {
		if !slices.Contains(verbs, form.Verb) {
			verbs = append(verbs, form.Verb)
		}
	}
	return verbs
}

// Allows reports whether there is no objection to a verb. If there is one, it lists the verb as refused.
func (m *Menu) Allows(verb string, objection error) bool {
	if objection != nil {
		m.Refused = append(m.Refused, Refusal{Verb: verb, Reason: objection.Error()})
	}
	return objection == nil
}

// Plainest returns the move that has the first candidates of each slot, and as few as it takes.
// A form whose slots have a Total gives Examples instead.
func (f Form) Plainest() (line string, picks []Candidate) {
	words := []string{f.Verb}
	for _, slot := range f.Slots {
		if slot.Kind == NumberSlot {
			words = append(words, slices.Repeat([]string{strconv.Itoa(slot.From)}, slot.Min)...)
			continue
		}
		for _, pick := range slot.Candidates()[:slot.Min] {
			words = append(words, pick.Text)
			picks = append(picks, pick)
		}
	}
	return strings.Join(words, " "), picks
}

// Movers returns the seats that have forms: those who are due, or between fights those who may act.
func Movers(p Position) []int {
	if p.Next().Need.IsChoice() {
		return Waiting(p)
	}
	var seats []int
	lists := Lists{}
	for seat := range p.Seats() {
		if len(p.Menu(seat, lists).Forms) > 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}
