package shonen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// builds lists the builds. A move can be made any number of times, so no build has two of one kind
// and size. Dice may be left unspent. Abilities have no price in dice, so a move that holds one is in every build.
func builds(p engine.Position, seat int) (present engine.Build, others []engine.Build, err error) {
	s := stateOf(p)
	f := &s.fighters[seat]
	if !s.betweenFights() {
		return present, nil, errors.New("a build is chosen before a fight, and this one has begun: use --at 0")
	}
	if f.leaves || f.dead() {
		return present, nil, fmt.Errorf("%s is gone", f.name)
	}
	present = describeBuild(f.name, f.moves)
	kept := slices.DeleteFunc(slices.Clone(f.moves), func(m move) bool { return len(m.abilities) == 0 })
	eachSelection(kept, possibleMoves(f.moves), int(f.budget)-builtDice(kept), func(moves []move) {
		build := describeBuild(f.name, moves)
		if len(moves) > 0 && build.Summary != present.Summary {
			others = append(others, build)
		}
	})
	return present, others, nil
}

// possibleMoves returns a plain move of each kind and size. One that the fighter has already keeps its name.
func possibleMoves(own []move) []move {
	var possible []move
	for kind := range moveKinds {
		for dice := 1; dice <= maxMoveDice; dice++ {
			possible = append(possible, namedMove(moveKind(kind), dice, own))
		}
	}
	return possible
}

func namedMove(kind moveKind, dice int, own []move) move {
	i := slices.IndexFunc(own, func(m move) bool { return m.kind == kind && m.dice == dice && len(m.abilities) == 0 })
	if i >= 0 {
		return own[i]
	}
	word := moveKinds[kind].name
	name := notation.Capitalised(word) + strconv.Itoa(dice)
	for slices.ContainsFunc(own, func(m move) bool { return notation.Same(m.name, name) }) {
		name += "b"
	}
	return move{name: name, kind: kind, dice: dice}
}

// eachSelection visits chosen with each selection from rest that the dice can pay for, the empty one too.
// The moves are good until the next visit.
func eachSelection(chosen, rest []move, dice int, visit func([]move)) {
	visit(chosen)
	for i, m := range rest {
		if m.dice <= dice {
			eachSelection(append(chosen, m), rest[i+1:], dice-m.dice, visit)
		}
	}
}

func describeBuild(name string, moves []move) engine.Build {
	statement := notation.Act(name, rebuildWord)
	for _, m := range moves {
		statement.Add(m.setting())
	}
	sorted := slices.SortedFunc(slices.Values(moves), func(a, b move) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.setting().Value, b.setting().Value))
	})
	var codes []string
	for _, m := range sorted {
		codes = append(codes, m.setting().Value)
	}
	return engine.Build{Summary: cmp.Or(strings.Join(codes, " "), "no moves"), Statement: notation.Print(statement)}
}
