package shonen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file brings back a foe from an earlier fight, who is declared again.

var foes = &engine.Foes{
	Dismiss: func(name string) notation.Clause { return notation.Act(name, sitOutWord) },
	Recall:  recall,
}

// recall returns the statements that make a known fighter match a new declaration. They keep their scars and
// the escalations that they carry.
func recall(p engine.Position, name string, declaration notation.Clause) (statements []notation.Clause, err error) {
	s := stateOf(p)
	at := notation.Exact(name, s.allNames())
	f := reader{state: s}.member(at)
	b := build{fighter: fighter{base: defaultToughness, limit: noLimit}, budget: defaultBudget, defined: s.defined}
	b.team = notation.Set("team", f.name)
	if err := b.read(&engine.Args{Rest: declaration.Args[2:]}); err != nil {
		return nil, err
	}
	if at >= len(s.fighters) {
		statements = append(statements, notation.Act(f.name, returnWord))
	}
	isSameMove := func(a, b move) bool { return a.setting().String() == b.setting().String() }
	if len(b.moves) > 0 && (!slices.EqualFunc(f.moves, b.moves, isSameMove) || !slices.Equal(f.abilities, b.abilities)) {
		rebuild := notation.Act(f.name, rebuildWord, engine.IntSetting("budget", b.budget), abilitiesSetting(b.abilities))
		for _, m := range b.moves {
			rebuild.Add(m.setting())
		}
		statements = append(statements, rebuild)
	}
	// A change, and not a total, still holds when an earlier scar or fallout is corrected.
	if change := b.unscarred() - f.unscarred(); change != 0 {
		statements = append(statements, notation.Act(f.name, rebuildWord, toughnessChange(change)))
	}
	var changes []notation.Arg
	if b.limit != f.limit && b.limit == noLimit {
		changes = append(changes, notation.Set("limit", "null"))
	} else if b.limit != f.limit {
		changes = append(changes, engine.IntSetting("limit", b.limit))
	}
	if !notation.Same(b.team.Value, s.teams[f.side]) {
		changes = append(changes, notation.Set("team", b.team.Value))
	}
	if changes != nil {
		statements = append(statements, notation.Act("gm", "set", append([]notation.Arg{notation.Name(f.name)}, changes...)...))
	}
	return statements, nil
}

func (f *fighter) unscarred() int { return f.base + int(f.scars) }

func toughnessChange(change int) notation.Arg {
	return notation.Set("toughness", fmt.Sprintf("%+d", change))
}

// takeToughnessChange reads what follows "rebuild", if that is only a toughness with a sign.
func takeToughnessChange(args *engine.Args) (change int, found bool) {
	if len(args.Rest) != 1 {
		return 0, false
	}
	setting := args.Rest[0]
	change, err := strconv.Atoi(setting.Value)
	if err != nil || !notation.Same(setting.Text, "toughness") || !strings.ContainsAny(setting.Value, "+-") {
		return 0, false
	}
	args.Rest = nil
	return min(max(change, -maxNumber), maxNumber), true
}

// changeToughness changes base toughness, and endurance with it. It kills nobody.
func (f *fighter) changeToughness(change int, log *engine.Log) {
	base := min(max(1, f.base+change), maxNumber)
	f.endurance = max(0, f.endurance+base-f.base)
	f.base = base
	log.Tell(engine.Event{Kind: "rebuild", Actor: engine.Unseated(f.name)}, "%s's toughness is now %d.", f.name, f.toughness())
}
