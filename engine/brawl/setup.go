package brawl

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A setupReader reads the statements that define things and bring fighters and props on to the field.
// They are no actions, so it changes the state itself, and tells the hand what to record.
type setupReader struct {
	s    *state
	hand *engine.Hand
}

func tooMany(at int, what string) error {
	return engine.Illegal(at, "a fight holds at most %d %s: that is the limit", engine.MaxFighters, what)
}

func readOneOf(args *engine.Args, what string, names []string) (int, error) {
	arg, err := args.Name("a " + what + ": " + notation.Or(names))
	if err != nil {
		return 0, err
	}
	i, err := notation.Find(arg, what, names)
	singular := notation.Exact(strings.TrimSuffix(notation.Fold(arg.Text), "s"), names)
	if err != nil && singular >= 0 {
		return singular, nil
	}
	return i, err
}

// readCrowd reads the "KIND xN" of a goon or a prop statement.
func (sr setupReader) readCrowd(
	word string, kinds []string, args *engine.Args,
) (kind, n int, statement notation.Clause, err error) {
	if sr.s.phase == finished {
		err = engine.Illegal(args.At(), "this fight is over, and the next clears the field: say \"fight\" first")
		return 0, 0, statement, err
	}
	if len(args.Rest) == 2 && args.Rest[0].Kind == notation.Number && args.Rest[1].Kind == notation.Word {
		args.Rest = []notation.Arg{args.Rest[1], args.Rest[0]} // As in "goon 4 punchers".
	}
	kind, err = readOneOf(args, "kind of "+word, kinds)
	if err != nil {
		return 0, 0, statement, err
	}
	statement = notation.Say(word, notation.Name(kinds[kind]))
	count, written := args.Take(notation.Count, notation.Number)
	if written && count.N < 1 {
		return 0, 0, statement, notation.Unexpected(count, "a count of 1 or more")
	}
	if count.N > 1 {
		statement.Add(notation.Arg{Kind: notation.Count, N: count.N})
	}
	return kind, max(1, count.N), statement, args.Done(word + " KIND xN")
}

func (sr setupReader) readProp(args *engine.Args) error {
	at := args.At()
	kinds := slices.Concat(sr.s.weaponNames(), sr.s.propNames())
	kind, n, statement, err := sr.readCrowd("prop", kinds, args)
	if err != nil {
		return err
	}
	sr.hand.Declare(statement)
	prop := kind - len(sr.s.weapons)
	switch {
	case len(sr.s.props)+len(sr.s.ground)+len(sr.s.items)+n > engine.MaxFighters:
		return tooMany(at, "props")
	case kind < len(sr.s.weapons):
		sr.s.ground = append(sr.s.ground, slices.Repeat([]int{kind}, n)...)
	case sr.s.propKinds[prop].die > 0:
		sr.s.items = slices.Concat(sr.s.items, slices.Repeat([]int{prop}, n))
		slices.Sort(sr.s.items)
	default:
		names, _ := sr.s.freeNames(kinds[kind], n)
		for _, name := range names {
			sr.s.props = append(sr.s.props, container{name: name, hp: sr.s.propKinds[prop].hp, kind: prop})
		}
	}
	sr.hand.Log.Tell(engine.Event{Kind: "prop", Move: kinds[kind], Amount: n, Tone: engine.Quiet}, "On the field: %s.",
		several(kinds[kind], n))
	return nil
}
