package shonen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// This file reads and writes "define ability", and the settings by which fighters and moves hold abilities.

const (
	abilitiesKey = "abilities"
	maxAbilities = 100 // in a record
	maxEffect    = 100
)

// isDefinition reports whether a statement is "define". The word gives way to a fighter or a move of that name,
// whose statements never have a key=value.
func (r reader) isDefinition(args []notation.Arg) bool {
	if !args[0].Is("define") {
		return false
	}
	if engine.IsDefinition(notation.Clause{Args: args}) {
		return true
	}
	startsWithWord := func(name string) bool { return strings.HasPrefix(notation.Fold(name), "define") }
	_, err := engine.FindSeat(r.state, args[0])
	return err != nil && !slices.ContainsFunc(r.fighters, func(f fighter) bool {
		return slices.ContainsFunc(f.moveNames(), startsWithWord)
	})
}

func (r reader) readDefinition(args *engine.Args) error {
	args.Take(notation.Word)
	sort, err := args.Want("ability, as in: define ability leech on=attack drain=2", notation.Word)
	if err != nil {
		return err
	}
	if !sort.Is("ability") {
		return notation.Unexpected(sort, "ability, which is all that this game defines")
	}
	name, err := args.NewName("the ability's name", nil)
	if err != nil {
		return err
	}
	if err := checkAbilityName(name); err != nil {
		return err
	}
	a := ability{name: name.Text}
	place := notation.Exact(name.Text, abilityNames(r.defined))
	if place >= 0 {
		a = *r.defined[place]
	}
	written, err := a.read(args, place < 0)
	if err != nil {
		return err
	}
	if err := r.keepAbility(&a, place, name.At); err != nil {
		return err
	}
	statement := notation.Say("define", notation.Name("ability"), notation.Name(a.name))
	statement.Add(written...)
	r.hand.Declare(statement)
	r.hand.Log.Tell(engine.Event{Kind: "define", Move: a.name, Tone: engine.Quiet},
		"Ability %s. %s", a.name, a.meaning())
	return nil
}

// checkAbilityName refuses a name that abilities=NAME or Jab=atk2+NAME would read as something else.
func checkAbilityName(name notation.Arg) error {
	_, isMove := moveOf(notation.Set(abilitiesKey, name.Text))
	switch {
	case strings.ContainsAny(name.Text, "+,") || strings.TrimSpace(name.Text) != name.Text:
		return engine.Illegal(name.At, "%q cannot name an ability: leave out any +, comma or outer space", name.Text)
	case isMove:
		return engine.Illegal(name.At, "%q cannot name an ability: it reads as a kind of move", name.Text)
	case notation.Same(name.Text, "none"):
		return engine.Illegal(name.At, "%q cannot name an ability: abilities=none takes them away", name.Text)
	}
	return nil
}

// keepAbility adds an ability, or puts it in the place of one that nobody holds.
func (r reader) keepAbility(a *ability, place, at int) error {
	switch {
	case place < 0 && len(r.defined) == maxAbilities:
		return engine.Illegal(at, "a record defines at most %d abilities: that is the limit", maxAbilities)
	case place < 0:
		r.defined = append(slices.Clip(r.defined), a)
		r.revised = true
		return nil
	case *a == *r.defined[place]:
		return nil
	}
	for _, f := range slices.Concat(r.fighters, r.bench) {
		if slices.Contains(f.allAbilities(), r.defined[place]) {
			return engine.Illegal(at, "%s has %s already, so it cannot change: define it under a new name, "+
				"or correct its line with \"fix define ability ...\"", f.name, a.name)
		}
	}
	r.defined = slices.Clone(r.defined)
	r.defined[place] = a
	return nil
}

// read changes the keys that a statement gives, and returns them in canonical form.
func (a *ability) read(args *engine.Args, isNew bool) ([]notation.Arg, error) {
	var events, tests []string
	for _, t := range triggers {
		events = append(events, t.word)
	}
	for _, c := range conditions {
		tests = append(tests, c.word)
	}
	given := args.Rest
	written, err := define.Read(args, []define.Setting{
		define.OneOf("on", events, func(i int) { a.on = trigger(i) }),
		define.OneOf("if", tests, func(i int) { a.condition = condition(i) }),
		define.Flag("once", &a.once),
		define.Change("damage", &a.damage, maxEffect),
		define.Count("pierce", &a.pierce, 0, maxEffect),
		define.Count("drain", &a.drain, 0, maxEffect),
		define.Count("regain", &a.regain, 0, maxEffect),
		{Key: "note", Read: a.readNote},
	})
	if err != nil {
		return nil, err
	}
	if isNew && indexOfKey(given, "on") < 0 {
		return nil, notation.Errorf(notation.Invalid, args.End, "an ability needs on=, with %s", notation.Or(events))
	}
	effectKeys := slices.DeleteFunc(slices.Clone(triggers[a.on].keys), func(key string) bool { return key == "if" })
	isGiven := func(key string) bool { return indexOfKey(given, key) >= 0 }
	if isNew && a.isIdle() && !slices.ContainsFunc(effectKeys, isGiven) {
		return nil, engine.Illegal(args.End, "%s would do nothing: want %s", a.name, notation.Or(effectKeys))
	}
	return written, a.check(given, args.End)
}

func (a *ability) readNote(arg notation.Arg) (notation.Arg, error) {
	if arg.Kind != notation.Pair {
		return arg, notation.Unexpected(arg, `its text, as in note="the ground cracks"`)
	}
	a.note = strings.TrimSpace(arg.Value)
	if a.note == "" || notation.Same(a.note, "none") {
		a.note = ""
		return notation.Set("note", "none"), nil
	}
	return notation.Set("note", a.note), nil
}

func indexOfKey(args []notation.Arg, key string) int {
	return slices.IndexFunc(args, func(arg notation.Arg) bool { return notation.Same(arg.Text, key) })
}

// check refuses an ability that has a key which makes no sense with its event.
func (a *ability) check(given []notation.Arg, end int) error {
	event := triggers[a.on]
	for _, setting := range a.settings()[1:] {
		if setting.Is("once") || slices.Contains(event.keys, setting.Text) {
			continue
		}
		at := end
		if i := indexOfKey(given, setting.Text); i >= 0 {
			at = given[i].At
		}
		return engine.Illegal(at, "%s makes no sense with on=%s, which takes %s",
			setting, event.word, notation.And(event.keys))
	}
	return nil
}

// settings returns the event, and then each key that the ability uses.
func (a *ability) settings() []notation.Arg {
	settings := []notation.Arg{notation.Set("on", triggers[a.on].word)}
	if a.condition != always {
		settings = append(settings, notation.Set("if", conditions[a.condition].word))
	}
	if a.once {
		settings = append(settings, notation.Name("once"))
	}
	if a.damage != 0 {
		settings = append(settings, notation.Set("damage", fmt.Sprintf("%+d", a.damage)))
	}
	if a.pierce > 0 {
		settings = append(settings, engine.IntSetting("pierce", a.pierce))
	}
	if a.drain > 0 || a.isIdle() { // A definition must give some effect, and every event takes this one.
		settings = append(settings, engine.IntSetting("drain", a.drain))
	}
	if a.regain > 0 {
		settings = append(settings, engine.IntSetting("regain", a.regain))
	}
	if a.note != "" {
		settings = append(settings, notation.Set("note", a.note))
	}
	return settings
}

func (a *ability) statement() notation.Clause {
	statement := notation.Say("define", notation.Name("ability"), notation.Name(a.name))
	statement.Add(a.settings()...)
	return statement
}

// Definitions has none that is built in, since the published game has no abilities.
func (s *state) Definitions() []engine.Definition {
	var definitions []engine.Definition
	for _, a := range s.defined {
		definitions = append(definitions, engine.Definition{
			Sort: "ability", Name: a.name, Statement: a.statement(), Meaning: a.meaning(),
		})
	}
	return definitions
}

// isAbilitiesSetting tells abilities=a,b from a move that is called abilities.
func isAbilitiesSetting(arg notation.Arg) bool {
	if arg.Kind != notation.Pair || !notation.Same(arg.Text, abilitiesKey) {
		return false
	}
	_, isMove := moveOf(arg)
	return !isMove
}

// findAbilities returns those of the defined abilities that a setting lists.
func findAbilities(defined []*ability, list notation.Arg) ([]*ability, error) {
	var found []*ability
	_, err := define.SomeOf(abilitiesKey, abilityNames(defined), func(places []int) {
		for _, i := range places {
			found = append(found, defined[i])
		}
	}).Read(list)
	return found, err
}

func abilitiesSetting(abilities []*ability) notation.Arg {
	if len(abilities) == 0 {
		return notation.Set(abilitiesKey, "none")
	}
	return notation.Set(abilitiesKey, strings.Join(abilityNames(abilities), ","))
}

// readAbilities gives a move the abilities after its dice, as in Jab=atk2+leech+keen.
func (m *move) readAbilities(defined []*ability, arg notation.Arg) (err error) {
	_, names, hasAny := strings.Cut(arg.Value, "+")
	if !hasAny {
		return nil
	}
	arg.Value = strings.ReplaceAll(names, "+", ",")
	m.abilities, err = findAbilities(defined, arg)
	for _, a := range m.abilities {
		if !a.on.fits(m.kind) {
			return engine.Illegal(arg.At, "%s is on=%s, so it would never fire for the %s %s: "+
				"give it to the fighter, with %s", a.name, triggers[a.on].word, moveKinds[m.kind].name, m.name,
				abilitiesSetting([]*ability{a}))
		}
	}
	return err
}
