package brawl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Write(line []notation.Clause, a engine.Action) []notation.Clause {
	if s.roll.left > 0 {
		return engine.WriteFace(line, a)
	}
	d := unpack(a)
	if d.kind == stage || d.kind == keepNothing && s.othersWaiting(d.actor) {
		return line
	}
	clause := s.clause(d)
	if d.kind == block && len(line) > 0 {
		last := line[len(line)-1]
		clause.Joined = last.Args[last.Verb].Is("strike")
	}
	return append(line, clause)
}

func (s *state) othersWaiting(seat int) bool {
	for other := range s.fighters {
		if other != seat && s.fighters[other].waiting {
			return true
		}
	}
	return false
}

func (s *state) picksOf(d deed) []pick {
	if d.planned {
		return s.plan(d, nil)
	}
	return s.picks
}

func (s *state) verb(d deed) string {
	switch d.kind {
	case playCombo:
		return s.combos[d.combo].name
	case end:
		return "end"
	case refill, keepNothing:
		return "refill"
	}
	return verbs[d.kind]
}

// targetsOf returns whom a deed names.
func (s *state) targetsOf(d deed) []pick {
	switch {
	case d.kind == kick:
		return s.picksOf(d)
	case d.kind == hit || d.kind == playCombo:
		return append([]pick{{target: d.target}}, s.picksOf(d)...)
	case d.kind == heal || d.kind == strike && !s.fighters[d.actor].kind.all:
		return []pick{{target: d.target}}
	}
	return nil
}

// facesOf returns the faces of the Meter that a deed names.
func (s *state) facesOf(d deed) (faces []int) {
	if d.kind == playCombo {
		return s.combos[d.combo].form(d.form).faces()
	} else if d.kind == shift || d.kind == keep {
		for _, p := range s.picksOf(d) {
			faces = append(faces, p.amount)
		}
	}
	return faces
}

func (s *state) clause(d deed) notation.Clause {
	if d.kind >= end {
		return notation.Say(s.verb(d))
	}
	clause := notation.Act(s.Name(d.actor), s.verb(d))
	switch d.kind {
	case drop:
		clause.Args[0].Text = s.targetName(d.target)
	case grab:
		clause.Add(notation.Name(s.weapons[d.grabbed].name))
	case check:
		clause.Add(engine.IntSetting("dn", d.difficulty))
	}
	for _, p := range s.targetsOf(d) {
		if clause.Add(notation.At(s.targetName(p.target))); d.kind == kick {
			clause.Add(notation.Arg{Kind: notation.Number, N: p.amount})
		}
	}
	if faces := s.facesOf(d); faces != nil {
		clause.Add(notation.Arg{Kind: notation.Faces, Faces: faces})
	}
	for _, h := range s.handfuls(d) {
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

func (s *state) Label(a engine.Action) string { return engine.OptionText(s.clause(unpack(a))) }

func (s *state) Describe(a engine.Action) engine.Option {
	d := unpack(a)
	f := &s.fighters[d.actor]
	action, cost, dice, targets := s.verb(d), 0, 0, engine.List{}
	var name, target, weapon engine.Value
	for _, p := range s.targetsOf(d) {
		targets = append(targets, engine.Text(s.targetName(p.target)))
		target = targets[0]
	}
	mean := 0.0
	for _, h := range s.handfuls(d) {
		if dice += h.dice; h.fixed {
			mean += float64(4 * h.dice)
		} else {
			mean += float64(float64(h.dice*(h.sides+1)) / 2)
		}
	}
	switch d.kind {
	case playCombo:
		action, name, mean = "combo", engine.Text(action), float64(f.comboDamage(s.combos[d.combo]))
	case grab:
		name = engine.Text(s.weapons[d.grabbed].name)
	case hit:
		cost, mean = d.poolDice(), mean+float64(s.hitEdge(f, f.weaponIn(d), 0).damage)
	case boost, block:
		cost = d.poolDice()
	case strike:
		mean += float64(f.kind.plus + f.edgeAt(onStrike, 0).damage)
	}
	if d.weapon {
		weapon = engine.Text(s.weapons[f.weapon].name)
	}
	rage := (d.kind == boost || d.kind == block) && d.d4s > 0 && f.lastClarity(d.d4s)
	return engine.Option{Text: s.Label(a), Note: s.note(d, rage), Fields: engine.Object{
		engine.F("action", engine.Text(action)), engine.F("name", name), engine.F("target", target), engine.F("targets", targets),
		engine.F("cost", engine.Int(cost)), engine.F("dice", engine.Int(dice)), engine.F("mean", engine.Float(mean)),
		engine.F("weapon", weapon), engine.F("bike", engine.Bool(d.item)), engine.F("rage", engine.Bool(rage)),
		engine.F("faces", engine.Ints(s.facesOf(d))), engine.F("fells", engine.Int(s.fells(d))),
	}}
}

// fells counts the targets that a deed with no dice to roll knocks out.
func (s *state) fells(d deed) (n int) {
	targets, damage, pierce := s.targetsOf(d), s.blow.damage, s.blow.pierce
	switch d.kind {
	case playCombo:
		damage, pierce = s.fighters[d.actor].comboDamage(s.combos[d.combo]), false
	case land:
		targets = s.aimed
	case kick:
	default:
		return 0
	}
	for _, p := range targets {
		if cmp.Or(p.amount, damage) >= s.toFell(p.target, pierce) {
			n++
		}
	}
	return n
}

// hitNote says what a hit must come to, and names the record's own abilities that bear on it.
// With any of those, the number is what the dice must show after every sure bonus.
func (s *state) hitNote(d deed) string {
	f := &s.fighters[d.actor]
	fewestDice := map[facts]int{pair: 2, run: 3}
	var sure, possible []string
	for _, a := range s.abilitiesOf(f, f.weaponIn(d)) {
		bearsOnHit := (a.on == onHit || a.on == onAttack) && d.poolDice() >= fewestDice[a.when]
		switch {
		case a.stockWords != "" || a.isIdle() || !bearsOnHit:
		case a.fires(a.on, f.factsWith(0)):
			sure = append(sure, a.label())
		case a.when&diceFacts != 0:
			possible = append(possible, a.label()+" if "+a.condition())
		}
	}
	edge := s.hitEdge(f, f.weaponIn(d), 0)
	needed := s.toFell(d.target, edge.pierce)
	if sure != nil || possible != nil {
		needed = max(1, needed-edge.damage)
	}
	note := fmt.Sprintf("needs %d", needed)
	if d.target != s.first(goons) {
		return note // "moves" puts all targets on one line, where the abilities are named once.
	}
	if sure != nil {
		note += " on the dice with " + notation.And(sure)
	}
	if possible != nil {
		note += "; " + strings.Join(possible, ", ")
	}
	return note
}

// label returns an ability's name, with its change to the damage if it has one.
func (a *ability) label() string {
	if a.damage == 0 {
		return title(a.name)
	}
	return title(a.name) + " " + signed(a.damage)
}

func (s *state) note(d deed, rage bool) string {
	switch {
	case rage:
		return "brings a Rage"
	case d.kind == hit:
		return s.hitNote(d)
	case d.kind == kick || d.kind == playCombo || d.kind == land:
		return fmt.Sprintf("fells %d", s.fells(d))
	case d.kind == shift:
		return "makes " + s.combos[d.combo].name
	case d.kind == keep && d.planned:
		return "towards " + s.combos[d.combo].name
	case d.kind == keep:
		return "all; kept dice stay out of the pool"
	case d.kind == grab:
		return "free"
	case d.kind == end:
		return "ends the heroes' turn"
	}
	return ""
}
