package amend

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// replaceMove finds the place of typed clauses in a line. One clause replaces only its like, so that a
// defence can be corrected without typing the attack again. Several replace all from there on.
func replaceMove(before engine.Position, old *replays.Node, typed notation.Line) (Amendment, error) {
	clauses := old.Clauses()
	isRuling := engine.IsRuling(typed.Clauses[0])
	if before.Next().Need == engine.Secret && len(clauses) > 1 && clauses[1].Joined && !isRuling {
		return replaceSecrets(before, old, typed), nil
	}
	if isRuling && engine.IsRuling(clauses[0]) { // One ruling may have been written as many.
		return Amendment{Old: old, Head: typed.Clauses, Comment: typed.Comment}, nil
	}
	var firstErr error
	for _, i := range placesFor(before, clauses, typed.Clauses[0]) {
		head, err := headAt(before, clauses, i, typed.Clauses)
		if err != nil && i < len(clauses) && len(typed.Clauses) == 1 {
			withDice, retryErr := headAt(before, clauses, i, withOldDice(typed.Clauses[0], clauses[i]))
			if retryErr == nil {
				head = withDice
				err = nil
			}
		}
		if err != nil {
			if firstErr == nil {
				firstErr = err
			}
			continue
		}
		end := len(clauses)
		if len(typed.Clauses) == 1 {
			end = min(i+1, end)
		}
		keepMarks(head[i:], clauses[i:end])
		return Amendment{
			Old:     old,
			Head:    head,
			Tail:    clauses[end:],
			Rolls:   rollsOf(clauses[i:end]),
			Comment: typed.Comment,
		}, nil
	}
	return Amendment{}, Refusal(old, firstErr)
}

// replaceSecrets corrects a round of secret choices. One can change the dice of both, so the other
// loses its own, and gets them back if it still wants the same.
func replaceSecrets(before engine.Position, old *replays.Node, typed notation.Line) Amendment {
	a := Amendment{Old: old, Head: old.Clauses(), Comment: typed.Comment}
	for _, r := range rollsIn(a.Head) {
		a.Rolls = append(a.Rolls, OldRoll{Arg: *r.arg, Owner: a.Head[r.clause].Args[0].Text})
	}
	actor := typed.Clauses[0].Args[0]
	i := slices.IndexFunc(a.Head, func(c notation.Clause) bool { return sameFighter(before, c.Args[0], actor) })
	if i < 0 || len(typed.Clauses) > 1 {
		keepMarks(typed.Clauses, a.Head)
		a.Head = typed.Clauses
		return a
	}
	isDice := func(arg notation.Arg) bool { return arg.Kind == notation.Dice }
	for j := range a.Head {
		a.Head[j].Args = slices.DeleteFunc(a.Head[j].Args, isDice)
	}
	keepMarks(typed.Clauses, a.Head[i:])
	typed.Clauses[0].Joined = a.Head[i].Joined
	a.Head[i] = typed.Clauses[0]
	return a
}

// Refusal words why a correction at a line breaks the rules.
func Refusal(old *replays.Node, cause error) error {
	place := "in the set-up"
	if old.IsMove {
		place = fmt.Sprintf("at move %d", old.Number)
	}
	return fmt.Errorf("that does not fit %s, so nothing has changed: %v", place, cause)
}

// withOldDice returns a typed clause that says only what differs, with the dice of the one that it replaces.
func withOldDice(typed, old notation.Clause) []notation.Clause {
	if i := slices.IndexFunc(old.Args, func(arg notation.Arg) bool { return arg.Kind == notation.Dice }); i >= 0 {
		typed.Args = slices.Concat(typed.Args, old.Args[i:])
	}
	return []notation.Clause{typed}
}

// placesFor returns the indexes that a typed clause might take in a line, the likeliest first.
func placesFor(before engine.Position, clauses []notation.Clause, typed notation.Clause) []int {
	var sameAction, sameActor, others []int
	for i, c := range clauses {
		switch {
		case !sameFighter(before, c.Args[0], typed.Args[0]):
			others = append(others, i)
		case len(c.Args) > 1 && len(typed.Args) > 1 && notation.Same(c.Args[1].Text, typed.Args[1].Text):
			sameAction = append(sameAction, i)
		case i == 0 && answersWindow(before, clauses, []notation.Clause{typed}):
			others = append(others, i) // It adds to the fighter's own move, as a boost does.
		default:
			sameActor = append(sameActor, i)
		}
	}
	return slices.Concat(sameAction, sameActor, others, []int{len(clauses)})
}

func sameFighter(p engine.Position, a, b notation.Arg) bool {
	first, errA := engine.FindSeat(p, a)
	second, errB := engine.FindSeat(p, b)
	return notation.Same(a.Text, b.Text) || errA == nil && errB == nil && first == second
}

// headAt returns the first i clauses of a line and then the typed ones, if those can stand there.
func headAt(
	before engine.Position, clauses []notation.Clause, i int, typed []notation.Clause,
) ([]notation.Clause, error) {
	head := slices.Concat(clauses[:i], typed)
	replaces := i < len(clauses) && (i == 0 || sameFighter(before, clauses[i].Args[0], typed[0].Args[0]))
	if i < len(clauses) && clauses[i].Joined {
		head[i].Joined = true
		if play(before, head) == nil {
			return head, nil
		}
		head[i].Joined = false
	}
	if !replaces && !answersWindow(before, clauses[:i], typed) {
		return nil, errors.New("that cannot be a part of this move")
	}
	return head, play(before, head)
}

// play tries clauses on a copy, as far as the first roll or secret choice that they leave out.
func play(p engine.Position, clauses []notation.Clause) error {
	err := engine.DryHand().Play(p.CopyTo(nil), clauses)
	if err == nil || errors.Is(err, engine.ErrDry) {
		return nil
	}
	return errors.New(err.Error()) // Its place may be in the old line or in the typed one.
}

// answersWindow reports whether typed clauses answer the window that the start of a line leaves open.
func answersWindow(before engine.Position, start, typed []notation.Clause) bool {
	p := before.CopyTo(nil)
	h := engine.DryHand()
	if h.Play(p, start) != nil || !replays.ContinuesLine(p) {
		return false
	}
	closedIt := false
	h.Watch = func(engine.Position, engine.Action) { closedIt = closedIt || h.Moves == 0 }
	h.Play(p, typed) // What counts is how far it gets.
	return h.Moves > 0 && !closedIt
}

// keepMarks gives each new clause that has no mark the mark of the one that it replaces.
func keepMarks(clauses, old []notation.Clause) {
	for i := range min(len(clauses), len(old)) {
		if clauses[i].Glyph == "" {
			clauses[i].Glyph = old[i].Glyph
			clauses[i].Verb = min(old[i].Verb, len(clauses[i].Args)-1)
		}
	}
}

func rollsOf(clauses []notation.Clause) (rolls []OldRoll) {
	for _, roll := range rollsIn(clauses) {
		rolls = append(rolls, OldRoll{Arg: *roll.arg})
	}
	return rolls
}

// HasRolls reports whether any dice fell in some clauses.
func HasRolls(clauses []notation.Clause) bool { return len(rollsIn(clauses)) > 0 }
