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
		define.SomeOf("abilities", abilities, func(places []int) {
			s.Abilities = nil
			for _, i := range places {
				s.Abilities = append(s.Abilities, abilities[i])
			}
		}),
	}
}

// Written returns the settings that define a status as it is.
func (s *Status) Written() []notation.Arg {
	settings := []notation.Arg{engine.IntSetting("rounds", s.Rounds)}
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
			if name := a.Statuses[i]; name != "" && isReached && prolong(f, seat, name) && log != nil {
				tell(seat, name+forRounds(FindStatus(f.Statuses(), name).Rounds))
			}
		}
	}
}

// prolong gives a fighter a defined status, and reports false if they have it for as long already.
func prolong(f Fight, seat int, name string) bool {
	held := Held{Name: name, Rounds: counted(f, FindStatus(f.Statuses(), name).Rounds)}
	old, has := f.Marks(seat).Find(name)
	if has && (old.Rounds == 0 || held.Rounds > 0 && old.Rounds >= held.Rounds) {
		return false
	}
	f.SetMarks(seat, f.Marks(seat).With(held))
	return true
}

// counted returns how many ends of rounds a status of some rounds must see.
func counted(f Fight, rounds int) int {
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

// RuleOnStatus reads and carries out the rest of "gm status NAME", and returns it in canonical form.
func RuleOnStatus(f Fight, seat int, args *engine.Args) ([]notation.Arg, error) {
	word, err := args.NewName("a status, which may be any word, as in: gm status NAME prone rounds=2", []string{"none", "off"})
	if err != nil {
		return nil, err
	}
	marks := f.Marks(seat)
	held, has := marks.Find(word.Text)
	status := FindStatus(f.Statuses(), word.Text)
	if status != nil {
		held = Held{Name: status.Name, Rounds: status.Rounds}
	} else if has {
		held = Held{Name: held.Name}
	} else if err := checkPlainWord(f, seat, word); err != nil {
		return nil, err
	} else {
		held = Held{Name: word.Text}
	}
	var isOff bool
	rounds := define.Setting{Key: "rounds", Read: func(arg notation.Arg) (notation.Arg, error) {
		return engine.SetInt(&held.Rounds, arg, 0, mostRounds)
	}}
	settings, err := define.Read(args, []define.Setting{rounds, define.Flag("off", &isOff)})
	switch {
	case err != nil:
		return nil, err
	case isOff && !has:
		return nil, engine.Illegal(word.At, "%s is not %s", f.Name(seat), held.Name)
	case isOff:
		f.SetMarks(seat, marks.Without(held.Name))
		return []notation.Arg{notation.Name(held.Name), notation.Name("off")}, nil
	case !has && len(marks.Statuses()) >= mostHeld:
		return nil, engine.Illegal(word.At, "a fighter has at most %d statuses: that is the limit", mostHeld)
	}
	held.Outlast = held.Rounds == 0 && (status == nil || len(settings) > 0)
	held.Rounds = counted(f, held.Rounds)
	f.SetMarks(seat, marks.With(held))
	settings = slices.DeleteFunc(settings, func(arg notation.Arg) bool { return arg.Text == "off" })
	return append([]notation.Arg{notation.Name(held.Name)}, settings...), nil
}

// checkPlainWord refuses, as a status that is only a word, one that was probably meant to do something.
func checkPlainWord(f Fight, seat int, word notation.Arg) error {
	if closest := notation.Closest(word.Text, StatusNames(f.Statuses())); closest != "" {
		return engine.Illegal(word.At, `there is no status %q; did you mean %s? For a new one, say "define status %[1]s" first`,
			word.Text, closest)
	}
	for _, field := range f.Fighter(seat) {
		if _, isFlag := field.Value.(engine.Bool); isFlag && notation.Same(field.Key, word.Text) {
			return engine.Illegal(word.At, "%s is part of the rules, and no status: say gm set %s %[1]s=true",
				field.Key, notation.Quote(f.Name(seat)))
		}
	}
	for _, d := range f.Definitions() {
		if d.Sort == AbilitySort && notation.Same(d.Name, word.Text) {
			return engine.Illegal(word.At, `%s is an ability: to lend it, first say "define status NAME abilities=%[1]s"`, d.Name)
		}
	}
	return nil
}

// Rulings returns the statements that give a fighter the statuses that outlast a fight.
func Rulings(name string, marks *Marks) (rulings []notation.Clause) {
	for _, held := range marks.AfterFight().Statuses() {
		rulings = append(rulings,
			notation.Act("gm", "status", notation.Name(name), notation.Name(held.Name), engine.IntSetting("rounds", 0)))
	}
	return rulings
}
