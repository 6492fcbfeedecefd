package amend

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

func readRemoval(end *replays.Node, text string) (Amendment, error) {
	if number, isNumber := moveNumber(text); isNumber && number > 0 {
		old, err := findMove(end, number)
		return Amendment{Old: old}, err
	}
	typed, err := parse(text)
	if err != nil {
		return Amendment{}, err
	}
	old, i, err := findSetup(end, typed.Clauses[0])
	if err != nil {
		return Amendment{}, err
	}
	return Amendment{Old: old, Head: slices.Delete(old.Clauses(), i, i+1)}, nil
}

func readSetup(end *replays.Node, text string) (Amendment, error) {
	typed, err := parse(text)
	if err != nil {
		return Amendment{}, err
	}
	first := typed.Clauses[0]
	if old, i := findNamed(end, first); old != nil {
		clauses := old.Clauses()
		setKeys(&clauses[i], first.Args[1:])
		return Amendment{Old: old, Head: clauses, Comment: typed.Comment}, nil
	}
	old, i, err := findSetup(end, first)
	if err != nil {
		return Amendment{}, err
	}
	clauses := old.Clauses()
	a := Amendment{Old: old, Comment: typed.Comment}
	if len(typed.Clauses) == 1 && changesKeys(first, clauses[i]) {
		setKeys(&clauses[i], first.Args[namingWords(first):])
		a.Head = clauses
		return a, nil
	}
	from := i
	for from > 0 && isCopyOf(clauses[from-1], first) {
		from--
	}
	a.Head = slices.Replace(clauses, from, i+1, typed.Clauses...)
	return a, nil
}

// findNamed returns the latest set-up clause that introduces the name of a typed "NAME KEY=VALUE...", or nil.
func findNamed(end *replays.Node, typed notation.Clause) (line *replays.Node, index int) {
	if !areKeys(typed.Args[1:]) {
		return nil, 0
	}
	introduces := func(c notation.Clause) bool {
		return len(c.Args) >= namingWords(c) && c.Args[namingWords(c)-1].Is(typed.Args[0].Text)
	}
	for n := end; n.Parent != nil; n = n.Parent {
		if i := slices.IndexFunc(n.Clauses(), introduces); i >= 0 && !n.IsMove {
			return n, i
		}
	}
	return nil, 0
}

// namingWords returns how many of a set-up clause's first words say what it is about.
func namingWords(c notation.Clause) int {
	if c.Args[0].Is("define") {
		return 3 // define SORT NAME
	}
	return 2 // as in fighter NAME
}

// changesKeys reports whether a typed clause revises an old one, and does not replace it.
// A definition takes any number of keys that way, as it does without "fix", and another statement takes one.
func changesKeys(typed, old notation.Clause) bool {
	naming := namingWords(typed)
	if sharedWords(old, typed) != naming || !areKeys(typed.Args[naming:]) {
		return false
	}
	return typed.Args[0].Is("define") || len(typed.Args) == naming+1
}

func areKeys(args []notation.Arg) bool {
	return len(args) > 0 && !slices.ContainsFunc(args, func(arg notation.Arg) bool { return arg.Kind != notation.Pair })
}

// setKeys gives a clause new values for some keys, and leaves the rest of it.
func setKeys(c *notation.Clause, pairs []notation.Arg) {
	for _, pair := range pairs {
		i := slices.IndexFunc(c.Args, func(arg notation.Arg) bool { return isKey(arg, pair.Text) })
		if i < 0 {
			c.Add(pair)
		} else {
			c.Args[i] = pair
		}
	}
}

func isKey(arg notation.Arg, key string) bool {
	return arg.Kind == notation.Pair && notation.Same(arg.Text, key)
}

// isCopyOf reports whether a clause is one of those that a typed one with a count writes, as Ninja2 is of "Ninja x4".
func isCopyOf(c, typed notation.Clause) bool {
	counted := slices.ContainsFunc(typed.Args, func(arg notation.Arg) bool { return arg.Kind == notation.Count })
	if !counted || sharedWords(c, typed) != 1 || len(c.Args) < 2 {
		return false
	}
	return notation.Same(strings.TrimRight(c.Args[1].Text, "0123456789"), typed.Args[1].Text)
}

// findSetup returns the set-up clause that is about the same thing as a typed one: the one that shares
// most of its first words, and the latest of those. One shared word is enough only if no other clause has it.
func findSetup(end *replays.Node, typed notation.Clause) (line *replays.Node, index int, err error) {
	most := 0
	var rivals []string
	for _, n := range end.Path() {
		if n.IsMove {
			continue
		}
		for i, c := range n.Clauses() {
			shared := sharedWords(c, typed)
			if isCopyOf(c, typed) {
				shared++
			}
			if shared > most {
				rivals = nil
			}
			if shared > 0 && shared >= most {
				most = shared
				line = n
				index = i
				rivals = append(rivals, notation.Print(notation.Clause{Args: c.Args[:min(len(c.Args), shared+1)]}))
			}
		}
	}
	switch {
	case most == 0:
		return nil, 0, fmt.Errorf("no set-up line starts with %q: %w", typed.Args[0].Text, ErrUsage)
	case most < namingWords(typed) && len(rivals) > 1:
		return nil, 0, fmt.Errorf(`want the start of a set-up line: %s. "fix before N LINE" adds one`,
			notation.Or(rivals))
	}
	return line, index, nil
}

// sharedWords counts the names with which two clauses both begin.
func sharedWords(a, b notation.Clause) (shared int) {
	for shared < min(len(a.Args), len(b.Args)) {
		if !a.Args[shared].IsName() || !notation.Same(a.Args[shared].Text, b.Args[shared].Text) {
			break
		}
		shared++
	}
	return shared
}
