package shonen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Write(line []notation.Clause, a engine.Action) []notation.Clause {
	if s.left > 0 {
		return engine.WriteFace(line, a)
	}
	d := unpack(a)
	if d.kind == decline && s.nextDefender(d.actor) != nobody {
		return line
	}
	clause := s.clause(d)
	clause.Joined = s.phase == defending && d.kind == use
	return append(line, clause)
}

func (s *state) clause(d deed) notation.Clause {
	f := &s.fighters[d.actor]
	clause := notation.Act(f.name, deedWords[d.kind])
	switch d.kind {
	case use:
		m := &f.moves[d.n]
		clause.Args[1].Text = m.name
		if m.kind != defense {
			clause.Add(notation.At(s.Name(d.target)))
		}
		clause.Add(notation.Roll(s.dice(f, m), 6))
	case take, decline:
		clause.Args[0].Text = s.Name(s.blow.target)
	case escalate:
		if d.n > 1 {
			clause.Add(notation.Arg{Kind: notation.Count, N: d.n})
		}
	case pass:
		clause.Add(notation.At(s.Name(d.target)))
	case fallout:
		clause.Add(notation.Roll(f.held(), 6))
	case scar:
		clause.Add(notation.Roll(1, 6))
	}
	return clause
}

func (s *state) Label(a engine.Action) string { return engine.OptionText(s.clause(unpack(a))) }

func (s *state) Describe(a engine.Action) engine.Option {
	d := unpack(a)
	f := &s.fighters[d.actor]
	action := deedWords[d.kind]
	var cost, dice int
	var note string
	var name, target engine.Value
	var acting []*ability
	switch d.kind {
	case use:
		m := &f.moves[d.n]
		acting = actingIn(f, m)
		action = moveKinds[m.kind].name
		name = engine.Text(m.name)
		cost = s.cost(f, m)
		dice = s.dice(f, m)
		note = fmt.Sprintf("%s, costs %d", action, cost)
		if m.kind != defense {
			target = engine.Text(s.Name(d.target))
		}
	case escalate:
		acting = slices.DeleteFunc(slices.Clone(f.abilities), func(a *ability) bool {
			return a.on != onEscalate || !f.canFire(a)
		})
		note = "one more die and toughness, and a die of fallout"
		if s.phase == initiative {
			cost = escalateCost
			note = fmt.Sprintf("costs %d; %s", escalateCost, note)
		}
	case pass:
		target = engine.Text(s.Name(d.target))
		note = "the combo goes on"
		if s.isFoe(d.actor, d.target) {
			note = "a turnover: everyone regains endurance"
		}
	case pay:
		note = fmt.Sprintf("pays %d of a debt of %d", min(f.debt, f.endurance), f.debt)
	case decline, take:
		note = "no defense: " + s.effectInWords(s.effect(s.blow.roll))
	case succumb:
		note = "out of the fight"
	case leave:
		note = "sits out the next fights, with no fallout"
	}
	if cost > 0 && f.debt > 0 {
		note += fmt.Sprintf(", after the debt of %d", f.debt)
	}
	for _, a := range acting {
		note += fmt.Sprintf("; %s (%s)", a.name, strings.TrimSuffix(a.meaning(), "."))
	}
	return engine.Option{Text: s.Label(a), Note: note, Fields: engine.Object{
		engine.F("action", engine.Text(action)), engine.F("name", name), engine.F("target", target),
		engine.F("cost", engine.Int(cost)), engine.F("dice", engine.Int(dice)),
	}}
}
