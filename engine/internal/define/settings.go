// Package define reads the key=value settings of the statements with which a record defines content.
package define

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A Setting is one key that a statement takes.
type Setting struct {
	Key      string
	Required bool
	IsWord   bool                                         // it is given with no value
	Read     func(arg notation.Arg) (notation.Arg, error) // returns the canonical form
}

// referringKeys are the settings, of any game, whose values are the names of definitions.
var referringKeys = []string{
	"abilities", "after", "beats", "cards", "class", "cure", "drops", "fell", "gain", "grant", "inflict", "like", "protect",
	"rage", "summon", "weak", "weapon", "while",
}

// Required returns the same setting as one that must be given.
func Required(s Setting) Setting {
	s.Required = true
	return s
}

// Count is a whole number from low to high.
func Count(key string, field *int, low, high int) Setting {
	return Setting{Key: key, Read: func(arg notation.Arg) (notation.Arg, error) {
		return engine.SetInt(field, arg, low, high)
	}}
}

// Change is a number to add, from -most to +most. It is written with its sign, as in damage=+5.
func Change(key string, field *int, most int) Setting {
	return Setting{Key: key, Read: func(arg notation.Arg) (notation.Arg, error) {
		n, err := engine.IntValue(arg, -most, most)
		if err != nil {
			return arg, err
		}
		*field = n
		return Signed(key, n), nil
	}}
}

// Signed returns a Change as it is written.
func Signed(key string, n int) notation.Arg {
	if n > 0 {
		return notation.Set(key, "+"+strconv.Itoa(n))
	}
	return engine.IntSetting(key, n)
}

// Flag is a bare word, or key=true or key=false.
func Flag(key string, field *bool) Setting {
	return Setting{Key: key, IsWord: true, Read: func(arg notation.Arg) (notation.Arg, error) {
		if arg.Kind == notation.Pair {
			return engine.SetBool(field, arg)
		}
		*field = true
		return notation.Name(key), nil
	}}
}

// OneOf is one of some names. Chosen is told which.
func OneOf(key string, names []string, chosen func(int)) Setting {
	return Setting{Key: key, Read: func(arg notation.Arg) (notation.Arg, error) {
		i, err := find(key, arg.Value, arg.At, names)
		if err != nil {
			return arg, err
		}
		chosen(i)
		return notation.Set(key, names[i]), nil
	}}
}

// OneOrNone is OneOf, or "none", for which chosen is told -1.
func OneOrNone(key string, names []string, chosen func(int)) Setting {
	return OneOf(key, append(slices.Clip(names), "none"), func(i int) {
		if i == len(names) {
			i = -1
		}
		chosen(i)
	})
}

// SomeOf is a list of names with commas between, or "none". Chosen is told which, each once, in the order given.
func SomeOf(key string, names []string, chosen func([]int)) Setting {
	return Setting{Key: key, Read: func(arg notation.Arg) (notation.Arg, error) {
		if notation.Same(arg.Value, "none") {
			chosen(nil)
			return notation.Set(key, "none"), nil
		}
		var places []int
		var canonical []string
		for word := range strings.SplitSeq(strings.TrimSuffix(arg.Value, ","), ",") {
			i, err := find(key, strings.TrimSpace(word), arg.At, names)
			if err != nil {
				return arg, err
			}
			if !slices.Contains(places, i) {
				places = append(places, i)
				canonical = append(canonical, names[i])
			}
		}
		chosen(places)
		return notation.Set(key, strings.Join(canonical, ",")), nil
	}}
}

func find(key, word string, at int, names []string) (int, error) {
	i := notation.Exact(word, names)
	if i >= 0 {
		return i, nil
	}
	advice := listed(word, names)
	if slices.Contains(referringKeys, key) {
		advice += " (a name must be defined above the line that uses it)"
	}
	message := fmt.Sprintf("%s cannot be %q%s", key, word, advice)
	return 0, &notation.Error{Fault: notation.Invalid, At: at, Msg: message, Choices: names}
}

// Sort reads the word after "define", and returns its place among a game's sorts.
func Sort(args *engine.Args, sorts []string) (int, error) {
	word, err := args.Want(notation.Or(sorts), notation.Word)
	if err != nil {
		return 0, err
	}
	if i := notation.Exact(word.Text, sorts); i >= 0 {
		return i, nil
	}
	message := fmt.Sprintf("there is no definition of %q; want %s", word.Text, Or(sorts))
	return 0, &notation.Error{Fault: notation.Invalid, At: word.At, Msg: message, Choices: sorts}
}

// Or is notation.Or without its limit on the length of the list.
func Or(names []string) string { return inFull(names, "or") }

// listed offers the right words after a wrong one. A designer has no other way to learn them, so all are named.
func listed(wrong string, names []string) string {
	const mostListed = 40
	if len(names) == 0 {
		return ": none is defined yet"
	}
	if len(names) > mostListed {
		return notation.Advice(wrong, names)
	}
	if closest := notation.Closest(wrong, names); closest != "" {
		return "; did you mean " + closest + "? The choices are " + inFull(names, "and")
	}
	return "; want " + inFull(names, "or")
}

// inFull is notation.And or notation.Or without their limit on the length of the list.
func inFull(names []string, conjunction string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}

// Keys returns the key of each setting.
func Keys(settings []Setting) []string {
	keys := make([]string, len(settings))
	for i := range settings {
		keys[i] = settings[i].Key
	}
	return keys
}

// JoinList makes one argument of a list that was typed with a space after a comma, as in key=a, b.
// A word that is one of the statement's keys is left as a setting.
func JoinList(args []notation.Arg, key string, keys []string) []notation.Arg {
	start := slices.IndexFunc(args, func(arg notation.Arg) bool {
		return arg.Kind == notation.Pair && notation.Same(arg.Text, key) && strings.HasSuffix(arg.Value, ",")
	})
	if start < 0 || start == len(args)-1 {
		return args
	}
	list := args[start]
	next := args[start+1]
	if next.Kind != notation.Word || notation.Exact(next.Text, keys) >= 0 {
		return args
	}
	list.Value += next.Text
	return slices.Concat(args[:start], []notation.Arg{list}, args[start+2:])
}

// Read reads the rest of a statement, and returns it in canonical form and in the order of settings.
func Read(args *engine.Args, settings []Setting) ([]notation.Arg, error) {
	keys := Keys(settings)
	for _, key := range referringKeys {
		args.Rest = JoinList(args.Rest, key, keys)
	}
	given, err := args.Settings()
	if err != nil {
		return nil, err
	}
	written := make([]notation.Arg, len(settings))
	for _, arg := range given {
		i := notation.Exact(arg.Text, keys)
		if i < 0 || arg.Kind != notation.Pair && arg.Kind != notation.Word {
			return nil, unknownKey(arg, settings)
		}
		written[i], err = settings[i].Read(arg)
		if err != nil {
			return nil, err
		}
	}
	for i := range settings {
		if settings[i].Required && written[i].Text == "" {
			return nil, notation.Errorf(notation.Invalid, args.End, "this definition needs %s=", keys[i])
		}
	}
	return slices.DeleteFunc(written, func(arg notation.Arg) bool { return arg.Text == "" }), nil
}

func unknownKey(arg notation.Arg, settings []Setting) error {
	word, _, _ := strings.Cut(arg.String(), "=")
	err := &notation.Error{Fault: notation.Invalid, At: arg.At}
	err.Msg = fmt.Sprintf("there is no setting %q%s", word, listed(word, Keys(settings)))
	for _, setting := range settings {
		if setting.IsWord {
			err.Choices = append(err.Choices, setting.Key)
		} else {
			err.Choices = append(err.Choices, setting.Key+"=")
		}
	}
	return err
}
