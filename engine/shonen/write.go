package shonen

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Write(line []notation.Clause, a engine.Action) []notation.Clause {
	return writer{s}.write(line, a)
}

func (s *state) Label(a engine.Action) string { return engine.OptionText(writer{s}.clause(unpack(a))) }

func (s *state) Describe(a engine.Action) engine.Option {
	return writer{s}.describe(a)
}

// A writer turns actions into notation, and into the options that people and scripts choose from.
type writer struct{ *state }

func (w writer) write(line []notation.Clause, a engine.Action) []notation.Clause {
	if w.left > 0 {
		return engine.WriteFace(line, a)
	}
	d := unpack(a)
	if d.kind == decline && w.nextDefender(d.actor) != nobody {
		return line
	}
	clause := w.clause(d)
	clause.Joined = w.phase == defending && d.kind == use && !w.blow.isFurther
	return append(line, clause)
}

func (w writer) clause(d deed) notation.Clause {
	f := &w.fighters[d.actor]
	clause := notation.Act(f.name, deedWords[d.kind])
	switch d.kind {
	case use:
		m := &f.moves[d.n]
		clause.Args[1].Text = m.name
		if m.kind != defense {
			clause.Add(notation.At(w.Name(d.target)))
		}
		clause.Add(notation.Roll(w.dice(f, m), 6))
	case take, decline:
		clause.Args[0].Text = w.Name(w.blow.target)
	case escalate:
		if d.n > 1 {
			clause.Add(notation.Arg{Kind: notation.Count, N: d.n})
		}
	case pass:
		clause.Add(notation.At(w.Name(d.target)))
	case fallout:
		clause.Add(notation.Roll(f.held(), 6))
	case scar:
		clause.Add(notation.Roll(1, 6))
	}
	return clause
}

func (w writer) describe(a engine.Action) engine.Option {
	d := unpack(a)
	f := &w.fighters[d.actor]
	action := deedWords[d.kind]
	verb := action
	var cost, dice int
	var name, target string
	switch d.kind {
	case use:
		m := &f.moves[d.n]
		action = moveKinds[m.kind].name
		name = m.name
		verb = m.name
		cost = w.cost(f, m)
		dice = w.dice(f, m)
		if m.kind != defense {
			target = w.Name(d.target)
		}
	case escalate:
		if w.phase == initiative {
			cost = escalateCost
		}
	case pass:
		target = w.Name(d.target)
	}
	return engine.Option{Text: w.Label(a), Verb: verb, Target: target, Fields: engine.Object{
		engine.F("action", engine.Text(action)),
		engine.F("name", engine.TextOrNull(name)),
		engine.F("target", engine.TextOrNull(target)),
		engine.F("cost", engine.Int(cost)),
		engine.F("dice", engine.Int(dice)),
	}}
}
