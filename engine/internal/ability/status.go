package ability

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

const (
	mostRounds = 200 // that a status or a goal counts
	mostHeld   = 30  // statuses on one fighter
)

// A Status is something that a fighter has for a while. It never changes once it is defined.
// Its fields are in the duel's stored keys, as those of Ability are.
type Status struct {
	Name      string
	Rounds    int      // 0 for the rest of the fight
	Abilities []string // that whoever has it holds
}

// A Fight is a position as statuses and goals see it.
type Fight interface {
	engine.Position
	// Statuses returns those that are defined.
	Statuses() []*Status
	Marks(seat int) *Marks
	SetMarks(seat int, marks *Marks)
	// Goals returns nil for a fight that has none.
	Goals() *Goals
	SetGoals(*Goals)
	// IsLate reports whether the round is too far gone to count for a status that is put on now.
	IsLate() bool
}

// The places in statusEffects.
const (
	inflict = iota
	gain
	grant
	cure
)

var statusEffects = [...]struct{ key, words string }{
	inflict: {"inflict", "makes WHOM"},
	gain:    {"gain", "makes its holder"},
	grant:   {"grant", "makes each ally"},
	cure:    {"cure", "leaves nobody on its side"},
}

// Inflicts returns the status that the ability gives the other side, or "".
func (a *Ability) Inflicts() string { return a.Statuses[inflict] }

// Gains returns the status that the ability gives its holder, or "".
func (a *Ability) Gains() string { return a.Statuses[gain] }

// Settings returns what reads the keys of "define status", given the names of the abilities.
func (s *Status) Settings(abilities []string) []define.Setting {
	return []define.Setting{
		define.Count("rounds", &s.Rounds, 0, mostRounds),
		ListSetting(&s.Abilities, abilities),
	}
}

// ListSetting reads abilities= into a list of names, given the names that are defined.
func ListSetting(field *[]string, defined []string) define.Setting {
	return define.SomeOf("abilities", defined, func(places []int) {
		*field = nil
		for _, i := range places {
			*field = append(*field, defined[i])
		}
	})
}

// WrittenRounds returns the settings of a status without its abilities.
func (s *Status) WrittenRounds() []notation.Arg {
	return []notation.Arg{engine.IntSetting("rounds", s.Rounds)}
}

// Written returns the settings that define a status as it is.
func (s *Status) Written() []notation.Arg {
	settings := s.WrittenRounds()
	if len(s.Abilities) > 0 {
		settings = append(settings, notation.Set("abilities", strings.Join(s.Abilities, ",")))
	}
	return settings
}

// Meaning says what a status is, given the words for an ability.
func (s *Status) Meaning(inWords func(ability string) string) string {
	text := "A status that lasts the fight"
	if s.Rounds > 0 {
		text = "A status that lasts " + notation.Plural(s.Rounds, "round")
	}
	if len(s.Abilities) == 0 {
		return text + "."
	}
	var held []string
	for _, name := range s.Abilities {
		held = append(held, name+" ("+inWords(name)+")")
	}
	return text + "; whoever has it holds " + notation.And(held) + "."
}

// StatusNames returns the name of each status.
func StatusNames(statuses []*Status) []string {
	names := make([]string, len(statuses))
	for i, s := range statuses {
		names[i] = s.Name
	}
	return names
}

// FindStatus returns the status of a name, or nil for one that is only a word.
func FindStatus(statuses []*Status, name string) *Status {
	for _, s := range statuses {
		if notation.Same(s.Name, name) {
			return s
		}
	}
	return nil
}

// Lent returns the names of the abilities that a fighter holds through statuses.
func Lent(statuses []*Status, marks *Marks) (names []string) {
	for _, held := range marks.Statuses() {
		if status := FindStatus(statuses, held.Name); status != nil {
			names = append(names, status.Abilities...)
		}
	}
	return names
}

// ChangeStatuses carries out inflict=, gain=, grant= and cure=. Others are the seats that inflict= reaches.
func ChangeStatuses(f Fight, a *Ability, holder int, others []int, log *engine.Log) {
	if !a.ChangesStatuses() {
		return
	}
	tell := func(seat int, text string) {
		if log == nil {
			return
		}
		event := engine.Event{Kind: "status", Actor: engine.Seated(f, holder), Move: a.Name, Tone: engine.Climax}
		event.Targets = []engine.Who{engine.Seated(f, seat)}
		log.Tell(event, "%s's %s: %s is %s.", f.Alias(holder), a.Name, f.Alias(seat), text)
	}
	for seat := range f.Seats() {
		if !f.Standing(seat) {
			continue
		}
		isFriend := f.Side(seat) == f.Side(holder)
		if name := a.Statuses[cure]; name != "" && isFriend && f.Marks(seat).Has(name) {
			f.SetMarks(seat, f.Marks(seat).Without(name))
			tell(seat, "no longer "+name)
		}
		reaches := [...]bool{inflict: slices.Contains(others, seat), gain: seat == holder, grant: isFriend && seat != holder}
		for i, isReached := range reaches {
			name := a.Statuses[i]
			if name == "" || !isReached {
				continue
			}
			if isLonger := prolong(f, seat, name); isLonger && log != nil {
				tell(seat, name+forRounds(FindStatus(f.Statuses(), name).Rounds))
			}
		}
	}
}

// prolong gives a fighter a defined status, and reports false if they have it for as long already.
func prolong(f Fight, seat int, name string) bool {
	held := Held{Name: name, Rounds: roundsLeft(f, FindStatus(f.Statuses(), name).Rounds)}
	old, has := f.Marks(seat).Find(name)
	if has && (old.Rounds == 0 || held.Rounds > 0 && old.Rounds >= held.Rounds) {
		return false
	}
	f.SetMarks(seat, f.Marks(seat).With(held))
	return true
}

// roundsLeft returns Held.Rounds for a status that is put on now. A round that is nearly over does not count.
func roundsLeft(f Fight, rounds int) int {
	if rounds > 0 && f.IsLate() {
		return rounds + 1
	}
	return rounds
}

func forRounds(rounds int) string {
	if rounds == 0 {
		return ""
	}
	return " for " + notation.Plural(rounds, "round")
}

// EndRound counts every status down.
func EndRound(f Fight, log *engine.Log) {
	for seat := range f.Seats() {
		marks := f.Marks(seat)
		after, ended := marks.afterRound()
		if after != marks {
			f.SetMarks(seat, after)
		}
		if log != nil && ended != nil && f.Standing(seat) {
			event := engine.Event{Kind: "status", Actor: engine.Seated(f, seat)}
			log.Tell(event, "%s is no longer %s.", f.Alias(seat), notation.Or(ended))
		}
	}
}
