package ability

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// This file reads and writes "gm status".

// RuleOnStatus reads and carries out the rest of "gm status NAME", and returns it in canonical form.
func RuleOnStatus(f Fight, seat int, args *engine.Args) ([]notation.Arg, error) {
	word, err := args.NewName("a status, which may be any word, as in: gm status NAME prone rounds=2", []string{"none", "off"})
	if err != nil {
		return nil, err
	}
	marks := f.Marks(seat)
	held, has := marks.Find(word.Text)
	status := FindStatus(f.Statuses(), word.Text)
	switch {
	case status != nil:
		held = Held{Name: status.Name, Rounds: status.Rounds}
	case has:
		held = Held{Name: held.Name}
	default:
		if err := checkPlainWord(f, seat, word); err != nil {
			return nil, err
		}
		held = Held{Name: word.Text}
	}
	var isOff bool
	settings, err := define.Read(args, []define.Setting{
		define.Count("rounds", &held.Rounds, 0, mostRounds), define.Flag("off", &isOff),
	})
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
	// A defined status that is given as it stands ends with the fight. A plain word, or rounds=0, outlasts it.
	held.Outlast = held.Rounds == 0 && (status == nil || len(settings) > 0)
	held.Rounds = roundsLeft(f, held.Rounds)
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
