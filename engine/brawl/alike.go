package brawl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/numbers"
	"github.com/bout/bout/notation"
)

// This file finds one goon or container for a word that fits several: a kind, or a range as the board shows it.

// fitting returns the goons and containers that a word fits, the fallen too.
func (rd reader) fitting(word string) (targets []int) {
	word = notation.Fold(word)
	if word == "" {
		return nil
	}
	singular := strings.TrimSuffix(word, "s")
	for seat := range rd.s.fighters {
		f := &rd.s.fighters[seat]
		if f.isHero() {
			continue
		}
		begins := strings.HasPrefix(notation.Fold(f.name), word)
		isOne := notation.Same(f.kind.name, word) || notation.Exact(singular, []string{f.kind.name, f.stem()}) >= 0
		ranges, hasStem := strings.CutPrefix(word, notation.Fold(f.stem()))
		if begins || isOne || hasStem && inSpans(f.number, ranges) {
			targets = append(targets, seat)
		}
	}
	for i, prop := range rd.s.props {
		if strings.HasPrefix(notation.Fold(prop.name), word) {
			targets = append(targets, firstProp+i)
		}
	}
	return targets
}

// inSpans reports whether a number is among some that are written as in "1-3,7".
func inSpans(number int, text string) bool {
	for span := range strings.SplitSeq(text, ",") {
		first, last, ok := numbers.Span(span)
		if ok && max(1, first) <= number && number <= last {
			return true
		}
	}
	return false
}

// alike reports whether it makes no difference which of two targets is hit.
func (s *state) alike(a, b int) bool {
	if a >= firstProp || b >= firstProp {
		return min(a, b) >= firstProp && s.hpOf(a) == s.hpOf(b) && s.dropsOf(a) == s.dropsOf(b)
	}
	return s.fighters[a].likeness() == s.fighters[b].likeness()
}

// A likeness is equal for goons that differ only in their numbers.
type likeness struct {
	stem    string
	kind    *goonKind
	hp      int
	dead    bool
	stunned bool
	marks   string
}

func (f *fighter) likeness() likeness {
	return likeness{f.stem(), f.kind, f.hp, f.dead, f.stunned && f.standing(), f.marks.Key()}
}

// unlike returns the first of each set of like targets.
func (rd reader) unlike(targets []int) (firsts []int) {
	for _, target := range targets {
		if !slices.ContainsFunc(firsts, func(first int) bool { return rd.s.alike(first, target) }) {
			firsts = append(firsts, target)
		}
	}
	return firsts
}

// findTarget is find for the target of a blow, where any one of several like targets will do, if it is not among picks.
func (rd reader) findTarget(name notation.Arg, picks []pick) (int, error) {
	target, err := rd.s.find(name)
	if err == nil {
		return target, nil
	}
	targets := rd.fitting(name.Text)
	if targets == nil {
		return 0, err
	}
	targets = slices.DeleteFunc(targets, func(target int) bool {
		return rd.s.hpOf(target) == 0 || slices.ContainsFunc(picks, func(p pick) bool { return p.target == target })
	})
	if len(targets) == 0 {
		return 0, engine.Illegal(name.At, "no %s is left to hit; want %s", name.Text, rd.targetList())
	}
	if rd.s.phase == hitting && slices.Contains(targets, rd.s.aimed[0].target) {
		return rd.s.aimed[0].target, nil // A Kick must name the hit's own target.
	}
	targets = rd.unlike(targets)
	if len(targets) == 1 {
		return targets[0], nil
	}
	var choices []string
	for _, target := range targets {
		choices = append(choices, rd.s.targetName(target)+" ("+strconv.Itoa(rd.s.hpOf(target))+" HP)")
	}
	return 0, notation.Errorf(notation.Ambiguous, name.At, "%q could be %s", name.Text, notation.Or(choices))
}

// findActor is find for whoever acts, where any one of several like goons that have yet to strike will do.
func (rd reader) findActor(name notation.Arg) (int, error) {
	actor, err := rd.s.find(name)
	if err == nil {
		return actor, nil
	}
	goons := slices.DeleteFunc(rd.fitting(name.Text), func(seat int) bool {
		if seat >= firstProp || !rd.s.Standing(seat) {
			return true
		}
		return rd.s.fighters[seat].acted || rd.s.phase == retaliating && seat != rd.s.owed[0]
	})
	isHero := slices.ContainsFunc(rd.s.fighters, func(f fighter) bool {
		return f.isHero() && strings.HasPrefix(notation.Fold(f.name), notation.Fold(name.Text))
	})
	if len(rd.unlike(goons)) == 1 && !isHero {
		return goons[0], nil
	}
	return 0, err
}
