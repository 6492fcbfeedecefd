package shonen

import (
	"errors"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A rewording turns a move as people say it into the arguments that the reader knows. It judges no rule.
type rewording struct {
	*state
	tableDice bool // people roll, so a bare number can be what the dice show
}

var (
	spokenVerbs = map[string]string{
		"passes": "pass", "escalates": "escalate", "succumbs": "succumb", "takes": "take",
		"pays": "pay", "leaves": "leave",
	}
	spokenKinds = map[string]moveKind{
		"attack": attack, "attacks": attack, "hit": attack, "hits": attack, "hinder": hinder, "hinders": hinder,
		"defend": defense, "defends": defense, "block": defense, "blocks": defense,
	}
	fillers = []string{"use", "uses", "with", "on", "at", "to", "against", "the", "it", "for", "times"}
)

// understand returns the arguments of a typed move. One that reads as it stands is never reworded.
func (w rewording) understand(typed engine.Args) []notation.Arg {
	if w.readsAsTyped(typed) {
		return typed.Rest
	}
	args := joinName(typed.Rest, w.allNames())
	seat, err := engine.FindSeat(w.state, args[0])
	if err == nil && len(args) > 1 {
		if action, found := w.spokenAction(seat, args[1:]); found {
			return append([]notation.Arg{renamed(args[0], w.Name(seat))}, action...)
		}
	}
	if reworded, found := w.withoutActor(typed.Rest); found {
		return reworded
	}
	return args
}

func (w rewording) readsAsTyped(args engine.Args) bool {
	trial := w.CopyTo(nil).(*state)
	h := engine.DryHand()
	h.Begin(trial)
	err := reader{trial, h}.readMove(&args)
	return err == nil || errors.Is(err, engine.ErrDry) && len(args.Rest) == 0
}

// withoutActor reads a move with no name before it: that of whoever is due, or else of the only fighter who has it.
func (w rewording) withoutActor(args []notation.Arg) ([]notation.Arg, bool) {
	step := w.Next()
	var readings [][]notation.Arg
	for seat := range w.fighters {
		action, found := w.spokenAction(seat, args)
		if !found || !w.Standing(seat) && w.phase != finished {
			continue
		}
		isVerb := notation.Exact(action[0].Text, verbs) >= 0
		if isVerb && w.phase != finished {
			return action, true // The reader knows whose word it is.
		}
		named := append([]notation.Arg{renamed(args[0], w.Name(seat))}, action...)
		if step.Need == engine.Choice && seat == step.Seat {
			return named, true
		}
		if w.phase != finished || w.Forced(seat) && !action[0].Is("leave") {
			readings = append(readings, named)
		}
	}
	if len(readings) != 1 {
		return nil, false
	}
	return readings[0], true
}

// spokenAction rewords what a fighter does as a verb or a move, then any target, then any dice.
func (w rewording) spokenAction(seat int, args []notation.Arg) ([]notation.Arg, bool) {
	f := &w.fighters[seat]
	first := args[0]
	word := notation.Fold(first.Text)
	if !first.IsName() {
		return nil, false
	}
	if verb, isSpoken := spokenVerbs[word]; isSpoken {
		word = verb
	}
	if slices.Contains(verbs, word) {
		rest := w.spokenRest(args[1:], w.tableDice && word != "escalate")
		if word == "escalate" && len(rest) == 1 && rest[0].Kind == notation.Number {
			rest[0].Kind = notation.Count
		}
		return append([]notation.Arg{renamed(first, word)}, rest...), true
	}
	start := 0
	kind, namesKind := spokenKinds[word]
	if with := slices.IndexFunc(args, func(arg notation.Arg) bool { return arg.Is("with") }); namesKind && with > 0 {
		start = with + 1
	} else if first.Is("use") || first.Is("uses") {
		start = 1
	}
	name, length := f.spokenMove(args[start:])
	if length == 0 && namesKind && start == 0 {
		name, length = f.onlyMove(kind)
	}
	if length == 0 {
		return nil, false
	}
	rest := slices.Concat(args[min(1, start):start], args[start+length:])
	return append([]notation.Arg{renamed(args[start], name)}, w.spokenRest(rest, w.tableDice)...), true
}

// spokenMove returns the move that the first words name, and how many of them that takes.
// Words that could begin several moves are returned as they are, for the reader to say so.
func (f *fighter) spokenMove(args []notation.Arg) (name string, length int) {
	names := f.moveNames()
	for length = leadingWords(args); length > 0; length-- {
		said := notation.Name(phrase(args[:length], " "))
		i, err := notation.Find(said, "move", names)
		if err == nil {
			return names[i], length
		}
		if notation.HasFault(err, notation.Ambiguous) {
			return said.Text, length
		}
	}
	if leadingWords(args) == 0 {
		return "", 0
	}
	fits := slices.DeleteFunc(names, func(name string) bool {
		return notation.Exact(args[0].Text, strings.Fields(name)) < 0
	})
	if len(fits) != 1 {
		return "", 0
	}
	return fits[0], 1
}

// onlyMove is spokenMove for a word such as "attack", which is enough for a fighter who has just one.
func (f *fighter) onlyMove(kind moveKind) (name string, length int) {
	fits := slices.DeleteFunc(slices.Clone(f.moves), func(m move) bool { return m.kind != kind })
	if len(fits) != 1 {
		return "", 0
	}
	return fits[0].name, 1
}

// spokenRest rewords what follows a move. With table dice, one number at the end is a total and several are faces.
func (w rewording) spokenRest(args []notation.Arg, tableDice bool) []notation.Arg {
	names := w.allNames()
	rest := slices.DeleteFunc(slices.Clone(args), func(arg notation.Arg) bool {
		isFiller := arg.Kind == notation.Word && notation.Exact(arg.Text, fillers) >= 0
		return isFiller && notation.Exact(arg.Text, names) < 0
	})
	rest = joinName(rest, names)
	start := len(rest)
	for start > 0 && rest[start-1].Kind == notation.Number {
		start--
	}
	if !tableDice || start == len(rest) {
		return rest
	}
	numbers := rest[start:]
	roll := notation.Arg{Kind: notation.Faces, At: numbers[0].At}
	if start > 0 && rest[start-1].Kind == notation.Dice && rest[start-1].Faces == nil {
		start--
		roll = rest[start]
	}
	for _, number := range numbers {
		roll.Faces = append(roll.Faces, number.N)
	}
	if len(numbers) == 1 && numbers[0].N > 0 {
		roll.Faces = []int{}
		roll.Total = numbers[0].N
	}
	return append(rest[:start], roll)
}

// joinName makes one argument of first words that spell a name out, such as Big Ed or ninja 2.
func joinName(args []notation.Arg, names []string) []notation.Arg {
	if len(args) < 2 || !args[0].IsName() && args[0].Kind != notation.Target {
		return args
	}
	if args[1].Kind == notation.Number && notation.Exact(args[0].Text, names) >= 0 {
		return args // The number is a roll.
	}
	for length := 1 + leadingWords(args[1:]); length > 1; length-- {
		for _, gap := range []string{" ", ""} {
			if i := notation.Exact(phrase(args[:length], gap), names); i >= 0 {
				return append([]notation.Arg{renamed(args[0], names[i])}, args[length:]...)
			}
		}
	}
	return args
}

// leadingWords counts the first arguments that may be words of one name.
func leadingWords(args []notation.Arg) (count int) {
	const longestName = 8
	for count < min(len(args), longestName) && args[count].IsName() {
		count++
	}
	return count
}

func phrase(args []notation.Arg, gap string) string {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = arg.Text
	}
	return strings.Join(texts, gap)
}

// renamed returns a word that stands where arg stood.
func renamed(arg notation.Arg, text string) notation.Arg {
	return notation.Arg{Kind: notation.Word, Text: text, At: arg.At}
}
