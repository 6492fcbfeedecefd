package ability

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// This file reads, checks and writes the settings of "define ability".

// A boundKey is one word of an ability's definition, bound to that ability.
type boundKey struct {
	define.Setting
	On       EventSet     // where it has a meaning
	Written  notation.Arg // with no Text if the ability lacks it
	IsEffect bool
}

func (k *boundKey) isGiven() bool { return k.Written.Text != "" }

// keys lists every key that an ability takes after on= and if=.
func (l *Language[F]) keys(a *Ability, scope Scope) []boundKey {
	happening := l.eventsWhere(func(e EventInfo) bool { return !e.IsConstant })
	once := boundKey{Setting: define.Flag("once", &a.Once), On: happening}
	if a.Once {
		once.Written = notation.Name("once")
	}
	keys := []boundKey{statusKey("while", &a.While, happening, scope), once}
	firstEffect := len(keys)
	for i := range l.Effects {
		keys = append(keys, l.Effects[i].key(&a.Amounts[i], scope))
	}
	for i, effect := range statusEffects {
		on := l.eventsWhere(func(e EventInfo) bool {
			hasTarget := i != inflict || e.Other != ""
			return hasTarget && !e.IsConstant && !e.IsBeforeLanding
		})
		key := statusKey(effect.key, &a.Statuses[i], on, scope)
		key.IsEffect = true
		keys = append(keys, key)
	}
	note := boundKey{Setting: define.Setting{Key: "note", Read: a.readNote}, IsEffect: true}
	note.On = l.eventsWhere(func(e EventInfo) bool { return !e.IsBeforeLanding })
	if a.Note != "" {
		note.Written = notation.Set("note", a.Note)
	}
	// Stored records have a note before what an effect names, as in note="..." summon=puncher count=2.
	named := slices.IndexFunc(l.Effects, func(e Effect[F]) bool { return e.Form == Named && !e.Limits })
	if named >= 0 {
		return slices.Insert(keys, firstEffect+named, note)
	}
	return append(keys, note)
}

func statusKey(key string, field *string, on EventSet, scope Scope) boundKey {
	k := boundKey{On: on, Setting: define.OneOrNone(key, scope.Statuses, func(i int) {
		*field = ""
		if i >= 0 {
			*field = scope.Statuses[i]
		}
	})}
	if *field != "" {
		k.Written = notation.Set(key, *field)
	}
	return k
}

func (e *Effect[F]) key(amount *int, scope Scope) boundKey {
	k := boundKey{Setting: e.setting(amount, scope), On: e.On, IsEffect: !e.Limits}
	switch {
	case *amount == 0:
	case e.Form == Flag || e.Form == CountOrAll && *amount == All:
		k.Written = notation.Name(e.Key)
	case e.Form == Change:
		k.Written = define.Signed(e.Key, *amount)
	case e.Form == Named:
		k.Written = notation.Set(e.Key, scope.Named[*amount-1])
	default:
		k.Written = engine.IntSetting(e.Key, *amount)
	}
	return k
}

func (e *Effect[F]) setting(amount *int, scope Scope) define.Setting {
	switch e.Form {
	case Change:
		return define.Change(e.Key, amount, e.Most)
	case Named:
		return define.OneOrNone(e.Key, scope.Named, func(i int) { *amount = i + 1 })
	case Flag:
		return define.Setting{Key: e.Key, IsWord: true, Read: func(arg notation.Arg) (notation.Arg, error) {
			var isSet bool
			written, err := define.Flag(e.Key, &isSet).Read(arg)
			*amount = engine.Bits(isSet)
			return written, err
		}}
	}
	return define.Setting{Key: e.Key, Read: func(arg notation.Arg) (notation.Arg, error) {
		if e.Form == CountOrAll && arg.Kind == notation.Word {
			*amount = All
			return notation.Name(e.Key), nil
		}
		*amount = 0 // SetInt refuses a plus sign where there is an old value.
		return engine.SetInt(amount, arg, 0, e.Most)
	}}
}

func (a *Ability) readNote(arg notation.Arg) (notation.Arg, error) {
	if arg.Kind != notation.Pair {
		return arg, notation.Unexpected(arg, `its text, as in note="the lights go out"`)
	}
	a.Note = strings.TrimSpace(arg.Value)
	if a.Note == "" || notation.Same(a.Note, "none") {
		a.Note = ""
		return notation.Set("note", "none"), nil
	}
	return notation.Set("note", a.Note), nil
}

// Settings returns what reads the keys of a statement into an ability. The first is on=.
// Call Finish after them.
func (l *Language[F]) Settings(a *Ability, scope Scope) []define.Setting {
	var takes Conditions
	for _, event := range l.Events {
		takes |= event.Takes
	}
	words := takes.words()
	settings := []define.Setting{
		define.Required(define.OneOf("on", l.EventWords(^EventSet(0)), func(i int) { a.On = Event(i) })),
		define.OneOrNone("if", words, func(i int) {
			a.If = 0
			for bit, c := range conditions {
				if i >= 0 && c.word == words[i] {
					a.If = 1 << bit
				}
			}
		}),
	}
	for _, key := range l.keys(a, scope) {
		if key.IsEffect {
			key.Setting = a.notingCleared(key.Setting)
		}
		settings = append(settings, key.Setting)
	}
	return settings
}

// notingCleared returns the same setting, which also tells the ability when it is given as 0, false or none.
func (a *Ability) notingCleared(plain define.Setting) define.Setting {
	noting := plain
	noting.Read = func(arg notation.Arg) (notation.Arg, error) {
		written, err := plain.Read(arg)
		if notation.Exact(written.Value, []string{"0", "false", "none"}) >= 0 {
			a.cleared = setting{written.Text, written.Value}
		}
		return written, err
	}
	return noting
}

// Finish refuses a condition or a key that has no meaning at the ability's event. At gives the place of a key.
func (l *Language[F]) Finish(a *Ability, scope Scope, at func(key string) int) error {
	event := l.Events[a.On]
	if a.If&^event.Takes != 0 {
		takes := "no condition"
		if event.Takes != 0 {
			takes = "if=" + notation.Or(event.Takes.words())
		}
		fitting := l.eventsWhere(func(e EventInfo) bool { return e.Takes&a.If != 0 })
		return engine.Illegal(at("if"), "if=%s makes no sense with on=%s, which takes %s; if=%[1]s goes with on=%[4]s",
			a.If.words()[0], event.Word, takes, define.Or(l.EventWords(fitting)))
	}
	keys := l.keys(a, scope)
	var fitting []string
	a.isIdle = true
	for _, key := range keys {
		if key.IsEffect && key.On.Has(a.On) {
			fitting = append(fitting, key.Key)
		}
		if key.IsEffect && key.isGiven() {
			a.isIdle = false
		}
	}
	for _, key := range keys {
		if key.isGiven() && !key.On.Has(a.On) {
			return engine.Illegal(at(key.Key), "%s makes no sense with on=%s, which takes %s; %[1]s goes with on=%[4]s",
				key.Key, event.Word, define.Or(fitting), define.Or(l.EventWords(key.On)))
		}
	}
	if !a.isIdle {
		a.cleared = setting{}
	} else if a.cleared.key == "" {
		return engine.Illegal(at(""), "%s does nothing: on=%s takes %s", a.Name, event.Word, define.Or(fitting))
	}
	return nil
}

// Written returns the settings that define an ability as it is.
func (l *Language[F]) Written(a *Ability, scope Scope) []notation.Arg {
	settings := []notation.Arg{notation.Set("on", l.Events[a.On].Word)}
	if a.If != 0 {
		settings = append(settings, notation.Set("if", a.If.words()[0]))
	}
	for _, key := range l.keys(a, scope) {
		if key.isGiven() {
			settings = append(settings, key.Written)
		}
	}
	if a.isIdle {
		settings = append(settings, notation.Set(a.cleared.key, a.cleared.value))
	}
	return settings
}

// PlaceOf returns the place of a key among some settings, or else a fallback.
func PlaceOf(key string, given []notation.Arg, fallback int) int {
	if i := slices.IndexFunc(given, func(arg notation.Arg) bool { return notation.Same(arg.Text, key) }); i >= 0 {
		return given[i].At
	}
	return fallback
}
