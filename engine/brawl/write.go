package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A writer puts a state into notation: actions as clauses, labels and options, and the party and definitions.
type writer struct{ s *state }

func (wr writer) write(line []notation.Clause, a engine.Action) []notation.Clause {
	if wr.s.roll.left > 0 {
		return engine.WriteFace(line, a)
	}
	d := unpack(a)
	if d.kind == stage || d.kind == keepNothing && wr.othersWaiting(d.actor) {
		return line
	}
	clause := wr.clause(d)
	if d.kind == block && len(line) > 0 {
		last := line[len(line)-1]
		clause.Joined = last.Args[last.Verb].Is("strike")
	}
	return append(line, clause)
}

func (wr writer) othersWaiting(seat int) bool {
	for other := range wr.s.fighters {
		if other != seat && wr.s.fighters[other].waiting {
			return true
		}
	}
	return false
}

func (wr writer) verb(d deed) string {
	switch d.kind {
	case playCombo:
		return wr.s.combos[d.combo].name
	case end:
		return "end"
	case refill, keepNothing:
		return "refill"
	}
	return verbs[d.kind]
}

// facesOf returns the faces of the Meter that a deed names.
func (wr writer) facesOf(d deed) (faces []int) {
	if d.kind == playCombo {
		return wr.s.combos[d.combo].form(d.form).faces()
	} else if d.kind == shift || d.kind == keep {
		for _, p := range wr.s.picksOf(d) {
			faces = append(faces, p.amount)
		}
	}
	return faces
}

func (wr writer) clause(d deed) notation.Clause {
	if d.kind >= end {
		return notation.Say(wr.verb(d))
	}
	clause := notation.Act(wr.s.Name(d.actor), wr.verb(d))
	switch d.kind {
	case drop:
		clause.Args[0].Text = wr.s.targetName(d.target)
	case grab:
		clause.Add(notation.Name(wr.s.weapons[d.grabbed].name))
	case check:
		clause.Add(engine.IntSetting("dn", d.difficulty))
	}
	for _, p := range wr.s.targetsOf(d) {
		clause.Add(notation.At(wr.s.targetName(p.target)))
		if d.kind == kick {
			clause.Add(notation.Arg{Kind: notation.Number, N: p.amount})
		}
	}
	if faces := wr.facesOf(d); faces != nil {
		clause.Add(notation.Arg{Kind: notation.Faces, Faces: faces})
	}
	for _, h := range wr.s.handfuls(d) {
		if h.dice == 0 {
			continue
		}
		if h.word != "" {
			clause.Add(notation.Name(h.word))
		}
		dice := notation.Roll(h.dice, h.sides)
		if h.fixed {
			dice.Faces = slices.Repeat([]int{4}, h.dice)
		}
		clause.Add(dice)
	}
	return clause
}

func (wr writer) label(a engine.Action) string { return engine.OptionText(wr.clause(unpack(a))) }

func (wr writer) describe(a engine.Action) engine.Option {
	d := unpack(a)
	f := &wr.s.fighters[d.actor]
	action := wr.verb(d)
	targets := engine.List{}
	var cost, dice int
	var name, target, weapon engine.Value
	for _, p := range wr.s.targetsOf(d) {
		targets = append(targets, engine.Text(wr.s.targetName(p.target)))
		target = targets[0]
	}
	mean := 0.0
	for _, h := range wr.s.handfuls(d) {
		dice += h.dice
		if h.fixed {
			mean += float64(4 * h.dice)
		} else {
			mean += float64(float64(h.dice*(h.sides+1)) / 2)
		}
	}
	switch d.kind {
	case playCombo:
		name = engine.Text(action)
		action = "combo"
		mean = float64(f.comboDamage(wr.s.combos[d.combo]))
	case grab:
		name = engine.Text(wr.s.weapons[d.grabbed].name)
	case hit:
		cost = d.poolDice()
		mean += float64(wr.s.hitModifier(f, f.weaponIn(d), 0).damage)
	case boost, block:
		cost = d.poolDice()
	case strike:
		mean += float64(f.kind.plus + f.modifierAt(onStrike, 0).damage)
	}
	if d.weapon {
		weapon = engine.Text(wr.s.weapons[f.weapon].name)
	}
	var item engine.Value
	if d.item {
		item = engine.Text(wr.s.propKinds[d.itemKind].name)
	}
	rage := (d.kind == boost || d.kind == block) && d.d4s > 0 && f.lastClarity(d.d4s)
	first, _ := target.(engine.Text)
	return engine.Option{Text: wr.label(a), Verb: wr.verb(d), Target: string(first), Fields: engine.Object{
		engine.F("action", engine.Text(action)),
		engine.F("name", name),
		engine.F("target", target),
		engine.F("targets", targets),
		engine.F("cost", engine.Int(cost)),
		engine.F("dice", engine.Int(dice)),
		engine.F("mean", engine.Float(mean)),
		engine.F("weapon", weapon),
		engine.F("item", item),
		engine.F("bike", engine.Bool(d.item)),
		engine.F("rage", engine.Bool(rage)),
		engine.F("faces", engine.Ints(wr.facesOf(d))),
		engine.F("fells", engine.Int(wr.s.fells(d))),
	}}
}
