package brawl

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file turns a move as people say it into the arguments that the readers of moves take.
// It changes only what they would otherwise refuse.

var (
	fillers      = strings.Fields("the a an with using at on to for and up his her their")
	difficulties = []string{"dn", "dc", "difficulty", "against"}
	verbSynonyms = map[string]string{
		"attack": "hit", "punch": "hit", "punche": "hit",
		"pass": "wait", "passe": "wait",
		"pick": "grab", "get": "grab",
	}
)

// readSpokenVerb is readVerb for a word such as "hits" or "attack".
func (rd reader) readSpokenVerb(word notation.Arg) (deed, bool) {
	text := notation.Fold(word.Text)
	for _, form := range []string{text, strings.TrimSuffix(text, "s")} {
		if synonym, ok := verbSynonyms[form]; ok {
			form = synonym
		}
		if d, isVerb := rd.s.readVerb(notation.Name(form)); isVerb {
			return d, true
		}
	}
	return deed{}, false
}

// tidy returns a deed's arguments without small words, and with bare numbers as what they stand for.
func (rd reader) tidy(d deed, args []notation.Arg) ([]notation.Arg, error) {
	isLoose := func(arg notation.Arg) bool { return arg.Kind == notation.Number || rd.isFiller(d, arg) }
	if d.kind != check && !slices.ContainsFunc(args, isLoose) {
		return args, nil
	}
	args = slices.DeleteFunc(slices.Clone(args), func(arg notation.Arg) bool { return rd.isFiller(d, arg) })
	switch d.kind {
	case kick, grab, land, take, wait:
		return args, nil
	case keep, shift, playCombo:
		return numbersAsFaces(args), nil
	case check:
		args = withDifficulty(args)
	}
	if rd.hand.TableDice {
		return rd.numbersAsRolls(d, args)
	}
	if rd.hand.Roll != nil {
		rd.numberAsDice(d, args)
	}
	return args, nil
}

// isFiller reports whether an argument is a small word, and not the beginning of a name that the deed can take.
func (rd reader) isFiller(d deed, arg notation.Arg) bool {
	if arg.Kind != notation.Word || len(arg.Text) > len("their") || notation.Exact(arg.Text, fillers) < 0 {
		return false
	}
	if rd.isItem(arg) {
		return false
	}
	switch d.kind {
	case hit, kick, playCombo:
		target, err := rd.s.find(arg)
		return err != nil || target < firstProp && rd.s.fighters[target].isHero()
	case strike, heal:
		_, err := rd.s.find(arg)
		return err != nil
	case grab:
		_, err := notation.Find(arg, "weapon", rd.s.weaponNames())
		return err != nil
	}
	return true
}

// withDifficulty reads dc=5, "dc 5" and a lone 5 as dn=5.
func withDifficulty(args []notation.Arg) []notation.Arg {
	isNumber := func(arg notation.Arg) bool { return arg.Kind == notation.Number }
	at := slices.IndexFunc(args, func(arg notation.Arg) bool { return notation.Exact(arg.Text, difficulties) >= 0 })
	switch {
	case at >= 0 && args[at].Kind == notation.Pair:
		args[at].Text = "dn"
		return args
	case at >= 0 && at+1 < len(args) && isNumber(args[at+1]):
		args = slices.Delete(args, at, at+1)
	default:
		at = slices.IndexFunc(args, isNumber)
		if at < 0 || slices.ContainsFunc(args[at+1:], isNumber) {
			return args
		}
	}
	args[at] = notation.Arg{Kind: notation.Pair, Text: "dn", Value: args[at].Text, At: args[at].At}
	return args
}

// numbersAsFaces makes each run of numbers the faces of the dice before it, or bare faces.
func numbersAsFaces(args []notation.Arg) (joined []notation.Arg) {
	for i, arg := range args {
		if arg.Kind != notation.Number {
			joined = append(joined, arg)
			continue
		}
		if i == 0 || !takesFaces(args[i-1]) {
			joined = append(joined, notation.Arg{Kind: notation.Faces, Text: arg.Text, At: arg.At})
		}
		last := &joined[len(joined)-1]
		last.Faces = append(last.Faces, arg.N)
	}
	return joined
}

func takesFaces(arg notation.Arg) bool {
	return arg.Kind == notation.Number || arg.Kind == notation.Dice && arg.Faces == nil
}

// numbersAsRolls reads numbers as what a table's dice show. One number for several dice is their total.
func (rd reader) numbersAsRolls(d deed, args []notation.Arg) ([]notation.Arg, error) {
	rolls := numbersAsFaces(args)
	for i := range rolls {
		roll := &rolls[i]
		wasBracketed := slices.ContainsFunc(args, func(arg notation.Arg) bool {
			return arg.At == roll.At && arg.Faces != nil
		})
		if len(roll.Faces) != 1 || wasBracketed {
			continue
		}
		n := roll.Faces[0]
		isBare := roll.Kind == notation.Faces && !(i > 0 && rd.isItem(rolls[i-1]))
		if d.kind == hit && isBare && n > 1 && n <= rd.s.fighters[d.actor].fury {
			return nil, notation.Errorf(notation.Ambiguous, roll.At,
				"%d could be %dd6 or the face of one die: say which", n, n)
		}
		// The rules give the number of dice of a strike and of a skill, and the total of one die is its face.
		if n > 0 && (roll.N > 1 || d.kind == strike || d.kind == check) {
			roll.Faces = []int{}
			roll.Total = n
		}
	}
	return rolls, nil
}

func (rd reader) isItem(arg notation.Arg) bool {
	return arg.Kind == notation.Word && (rd.s.findItem(arg) != none || rd.s.findWeapon(arg) != none)
}

// numberAsDice reads a number as how many dice to spend, where bout rolls them and the move names no dice.
func (rd reader) numberAsDice(d deed, args []notation.Arg) {
	if d.kind != hit && d.kind != boost && d.kind != block {
		return
	}
	at := slices.IndexFunc(args, func(arg notation.Arg) bool { return arg.Kind == notation.Number })
	namesDice := slices.ContainsFunc(args, func(arg notation.Arg) bool { return arg.Kind == notation.Dice })
	if at < 0 || namesDice || args[at].N < 1 || at > 0 && rd.isItem(args[at-1]) {
		return
	}
	args[at].Kind = notation.Dice
	args[at].Sides = 4
	if d.kind == hit && rd.s.fighters[d.actor].fury > 0 {
		args[at].Sides = 6
	}
}

// shownActor returns who is meant, of several who could make a move that is typed without a name: the one
// whom the prompt shows, unless only another has the faces or the combo that the move names.
func (rd reader) shownActor(d deed, seats []int, shown int, args []notation.Arg) int {
	able := slices.DeleteFunc(slices.Clone(seats), func(seat int) bool {
		f := &rd.s.fighters[seat]
		if d.kind == keep {
			_, err := readKeep(f, &engine.Args{Rest: numbersAsFaces(args)})
			return err != nil
		}
		return d.kind == playCombo && !rd.s.mayCombo(f, rd.s.combos[d.combo])
	})
	switch {
	case len(able) == 1:
		return able[0]
	case slices.Contains(seats, shown):
		return shown
	}
	return rd.s.due()
}
