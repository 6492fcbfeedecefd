package shonen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// The standing orders. A fighter has at most one of the three about defense.
const (
	neverDefend    = "never-defend"
	defendHurts    = "defend-hurts"
	defendFinisher = "defend-finishers"
	alwaysEscalate = "always-escalate"
)

// orderWords gives each word that an order may have its meaning, or "" where it has none of its own.
var orderWords = func() map[string]string {
	meanings := map[string]string{}
	for meaning, spellings := range map[string]string{
		"never":    "never no not don't dont",
		"defend":   "defend defends defense defence defenses block guard",
		"take":     "take",
		"hurt":     "hurt hurts hurting",
		"finish":   "finish finishes finisher finishers finishing lethal fatal ko",
		"escalate": "escalate escalates",
		"": "always only against a an the blow blows that would if when it me do within to up my " +
			"limit from all everything hits",
	} {
		for word := range strings.FieldsSeq(spellings) {
			meanings[word] = meaning
		}
	}
	return meanings
}()

var ordersByMeaning = map[string]string{
	"never defend": neverDefend, "take": neverDefend, "defend hurt": defendHurts,
	"defend finish": defendFinisher, "escalate": alwaysEscalate,
}

var orderForms = []engine.Option{
	{Text: "never defend", Note: "takes every attack and hinder"},
	{Text: "defend hurts", Note: "defends against an attack that would hurt, and takes the rest"},
	{Text: "defend finishers", Note: "defends against more hurts than the limit has left, and takes the rest"},
	{
		Text: "always escalate",
		Note: fmt.Sprintf("escalates up to the limit (%d without one), then asks", usualLimit),
	},
}

func addOrder(_ engine.Position, _ int, orders []string, text string) ([]string, error) {
	order, found := readOrder(text)
	if !found {
		var forms []string
		for _, form := range orderForms {
			forms = append(forms, fmt.Sprintf("%q", form.Text))
		}
		return nil, fmt.Errorf("there is no order %q; want %s", text, notation.Or(forms))
	}
	kept := slices.DeleteFunc(slices.Clone(orders), func(old string) bool {
		return (old == alwaysEscalate) == (order == alwaysEscalate)
	})
	return append(kept, order), nil
}

func readOrder(text string) (order string, found bool) {
	var meanings []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(notation.Fold(text), "-", " ")) {
		meaning, known := orderWords[word]
		if !known {
			return "", false
		}
		if meaning != "" {
			meanings = append(meanings, meaning)
		}
	}
	order, found = ordersByMeaning[strings.Join(meanings, " ")]
	return order, found
}

func obey(p engine.Position, seat int, orders []string) (engine.Action, bool) {
	s := stateOf(p)
	switch {
	case s.left > 0:
		return 0, false
	case s.phase == hurting && seat == s.blow.target:
		obeys := slices.Contains(orders, alwaysEscalate) && s.escalationsLeft(&s.fighters[seat]) > 0
		return deed{kind: escalate, actor: seat, n: 1}.action(), obeys
	case s.phase != defending || !s.waitsFor(seat):
		return 0, false
	}
	hurts := 0
	if s.blowKind() == attack {
		hurts = s.effect(s.blow.roll)
	}
	finishes := hurts > s.escalationsLeft(&s.fighters[s.blow.target])
	answer := deed{kind: decline, actor: seat}
	switch {
	case slices.Contains(orders, defendHurts):
		if hurts > 0 {
			answer = strongestDefense(s, seat)
		}
	case slices.Contains(orders, defendFinisher):
		if finishes {
			answer = strongestDefense(s, seat)
		}
	case !slices.Contains(orders, neverDefend):
		return 0, false
	}
	return answer.action(), true
}

// strongestDefense returns the defense with the most dice that a fighter can afford, or else declines.
func strongestDefense(s *state, seat int) deed {
	f := &s.fighters[seat]
	best := deed{kind: decline, actor: seat}
	for i := range f.moves {
		m := &f.moves[i]
		if m.kind == defense && f.affords(s.cost(f, m)) && (best.kind == decline || m.dice > f.moves[best.n].dice) {
			best = deed{kind: use, actor: seat, n: i}
		}
	}
	return best
}
