package ability

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/bout/bout/notation"
)

// A Language is a game's events and effects. F is what the game passes to an effect when an ability fires.
type Language[F any] struct {
	Events  []EventInfo // by Event
	Effects []Effect[F] // by the index of Ability.Amounts, in the order in which they happen
	Half    string      // if=half in words, as in "at half HP or less"
}

// An EventInfo describes an event.
type EventInfo struct {
	Word  string     // after on=
	When  string     // as in "on a hit"
	Other string     // whom an effect on the other side reaches, as in "the attacker"; "" for nobody
	Takes Conditions // those that if= may ask for at this event
	// IsConstant is set if the event never happens, as with on=always.
	// Its effects change the rules for as long as they are held.
	IsConstant bool
	// IsBeforeLanding is set if it comes before a blow has landed, where no status changes and no note is told.
	IsBeforeLanding bool
}

// A Form is how a key's value is written.
type Form uint8

// The forms.
const (
	Count      Form = iota // heal=2
	Change                 // damage=+2, or damage=-2
	Flag                   // pierce
	CountOrAll             // payback=2, or payback
	Named                  // summon=puncher
)

// An Effect describes one key of an ability: how it is written, where it is allowed, and what it does.
type Effect[F any] struct {
	Key  string
	Form Form
	Most int
	On   EventSet // where it has a meaning
	// Words says what it does. It may be nil if another row says that.
	Words func(Phrase) string
	// Do carries it out. It is nil if the rules look the amount up.
	Do func(firing F, amount int)
	// Limits is set if it says when the ability fires, as after=FS does, and does nothing itself.
	Limits bool
}

// A Phrase is an effect as one ability has it.
type Phrase struct {
	*Ability
	Amount int
	Named  string // the name that is given, if the effect's form is Named
	Other  string // the event's Other
}

// Saying returns the Words of an effect that always reads the same. The text may have one %d, for the amount,
// and WHOM, for the other side in the event.
func Saying(text string) func(Phrase) string {
	return func(p Phrase) string {
		said := strings.ReplaceAll(text, "WHOM", p.Other)
		if strings.Contains(said, "%") {
			return fmt.Sprintf(said, p.Amount)
		}
		return said
	}
}

// A Scope is what a definition can refer to.
type Scope struct {
	Statuses []string
	Named    []string // the names that an effect of the form Named can take
}

// Do carries out those of an ability's effects that have a function.
func (l *Language[F]) Do(a *Ability, firing F) {
	for i := range l.Effects {
		if e := &l.Effects[i]; a.Amounts[i] != 0 && e.Do != nil {
			e.Do(firing, a.Amounts[i])
		}
	}
}

// HasAftereffects reports whether Do, ChangeStatuses or a note has anything to do for an ability.
func (l *Language[F]) HasAftereffects(a *Ability) bool {
	for i := range l.Effects {
		if a.Amounts[i] != 0 && l.Effects[i].Do != nil {
			return true
		}
	}
	return a.ChangesStatuses() || a.Note != ""
}

// EventWords returns the word of each event in a set.
func (l *Language[F]) EventWords(set EventSet) (words []string) {
	for on, event := range l.Events {
		if set.Has(Event(on)) {
			words = append(words, event.Word)
		}
	}
	return words
}

func (l *Language[F]) eventsWhere(holds func(EventInfo) bool) (set EventSet) {
	for on, event := range l.Events {
		if holds(event) {
			set |= Events(Event(on))
		}
	}
	return set
}

// InWords says when an ability fires and what it does, as in "on a hit, once a fight, heals 2".
func (l *Language[F]) InWords(a *Ability, scope Scope) string {
	when := l.Events[a.On].When
	if a.If == Half {
		when += ", " + l.Half
	} else if a.If != 0 {
		when += conditions[bits.TrailingZeros8(uint8(a.If))].meaning
	}
	limits, _ := l.phrases(a, scope)
	parts := append([]string{when}, limits...)
	if a.While != "" {
		parts = append(parts, "while "+a.While)
	}
	if a.Once {
		parts = append(parts, "once a fight")
	}
	return strings.Join(append(parts, l.EffectsInWords(a, scope)), ", ")
}

// Meaning is InWords as a sentence.
func (l *Language[F]) Meaning(a *Ability, scope Scope) string {
	return notation.Capitalised(l.InWords(a, scope)) + "."
}

// EffectsInWords says what an ability does.
func (l *Language[F]) EffectsInWords(a *Ability, scope Scope) string {
	if a.isIdle {
		return "does nothing"
	}
	_, list := l.phrases(a, scope)
	for i, status := range a.Statuses {
		if status != "" {
			list = append(list, strings.ReplaceAll(statusEffects[i].words, "WHOM", l.Events[a.On].Other)+" "+status)
		}
	}
	if a.Note != "" {
		list = append(list, "“"+a.Note+"”")
	}
	return notation.And(list)
}

// phrases words the keys that limit when an ability fires, and those that say what it does.
func (l *Language[F]) phrases(a *Ability, scope Scope) (limits, effects []string) {
	for i, e := range l.Effects {
		if a.Amounts[i] == 0 || e.Words == nil {
			continue
		}
		phrase := Phrase{Ability: a, Amount: a.Amounts[i], Other: l.Events[a.On].Other}
		if e.Form == Named {
			phrase.Named = scope.Named[phrase.Amount-1]
		}
		if e.Limits {
			limits = append(limits, e.Words(phrase))
		} else {
			effects = append(effects, e.Words(phrase))
		}
	}
	return limits, effects
}
