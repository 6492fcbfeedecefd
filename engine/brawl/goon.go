package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (sr setupReader) readGoon(args *engine.Args) error {
	at := args.At()
	name, named := sr.takeGoonName(args)
	i, n, statement, err := sr.readCrowd("goon", sr.s.goonNames(), args)
	if err != nil {
		return err
	}
	if len(sr.s.fighters)+len(sr.s.bench)+n > engine.MaxFighters {
		return tooMany(at, "fighters")
	}
	kind := sr.s.goons[i]
	stem := kind.name
	if named {
		if err := sr.s.checkNewName(name); err != nil {
			return err
		}
		stem = name.Text
		statement.Add(notation.Set("name", name.Text))
	}
	sr.hand.Declare(statement)
	names, numbers := sr.s.freeNames(stem, n)
	together := engine.CrowdName(notation.Capitalised(stem), numbers)
	if named && n == 1 {
		names[0] = name.Text
		numbers[0] = 0
		together = name.Text + " the " + kind.name
	}
	for i, name := range names {
		sr.s.fighters = append(sr.s.fighters,
			fighter{name: name, kind: kind, number: numbers[i], hp: kind.hp, weapon: none})
	}
	sr.hand.Log.Tell(engine.Event{Kind: "join", Move: kind.name, Amount: n, Tone: engine.Quiet}, "Enter %s.", together)
	return nil
}

// takeGoonName takes a name of its own out of a goon statement: name=Bruno, or a word beside the kind.
func (sr setupReader) takeGoonName(args *engine.Args) (name notation.Arg, named bool) {
	rest := slices.Clone(args.Rest)
	if len(rest) == 3 && rest[1].Is("the") {
		rest = slices.Delete(rest, 1, 2)
	}
	isKind := func(arg notation.Arg) bool { return notation.Exact(arg.Text, sr.s.goonNames()) >= 0 }
	twoWords := len(rest) >= 2 && rest[0].Kind == notation.Word && rest[1].Kind == notation.Word
	at := slices.IndexFunc(rest, func(arg notation.Arg) bool {
		return arg.Kind == notation.Pair && notation.Same(arg.Text, "name")
	})
	switch {
	case at >= 0:
		name = valueOf(rest[at])
	case twoWords && isKind(rest[0]) && !isKind(rest[1]):
		at = 1
		name = rest[at]
	case twoWords && !isKind(rest[0]):
		at = 0
		name = rest[at]
	default:
		return name, false
	}
	args.Rest = slices.Delete(rest, at, at+1)
	return name, true
}
