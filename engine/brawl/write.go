package brawl

import (
	"fmt"
	"slices"
	"strings"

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
		mean += float64(wr.s.hitEdge(f, f.weaponIn(d), 0).damage)
	case boost, block:
		cost = d.poolDice()
	case strike:
		mean += float64(f.kind.plus + f.edgeAt(onStrike, 0).damage)
	}
	if d.weapon {
		weapon = engine.Text(wr.s.weapons[f.weapon].name)
	}
	var item engine.Value
	if d.item {
		item = engine.Text(wr.s.propKinds[d.itemKind].name)
	}
	rage := (d.kind == boost || d.kind == block) && d.d4s > 0 && f.lastClarity(d.d4s)
	return engine.Option{Text: wr.label(a), Note: wr.note(d, rage), Fields: engine.Object{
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

// hitNote says what a hit must come to, and names the record's own abilities that bear on it.
// With any of those, the number is what the dice must show after every certain bonus.
func (wr writer) hitNote(d deed) string {
	f := &wr.s.fighters[d.actor]
	fewestDice := map[facts]int{pair: 2, run: 3}
	var certain, possible []string
	for _, a := range wr.s.abilitiesOf(f, f.weaponIn(d)) {
		bearsOnHit := (a.on == onHit || a.on == onAttack) && d.poolDice() >= fewestDice[a.when]
		switch {
		case a.stockWords != "" || a.isIdle() || !bearsOnHit:
		case a.fires(a.on, f.factsWith(0)):
			certain = append(certain, a.label())
		case a.when&diceFacts != 0:
			possible = append(possible, a.label()+" if "+a.condition())
		}
	}
	edge := wr.s.hitEdge(f, f.weaponIn(d), 0)
	needed := wr.s.toFell(d.target, edge.pierce)
	if certain != nil || possible != nil {
		needed = max(1, needed-edge.damage)
	}
	note := fmt.Sprintf("needs %d", needed)
	if d.target != wr.s.first(goons) {
		return note // "moves" puts all targets on one line, where the abilities are named once.
	}
	if certain != nil {
		note += " on the dice with " + notation.And(certain)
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

func (wr writer) note(d deed, rage bool) string {
	switch {
	case rage:
		return "brings a Rage"
	case d.kind == hit:
		return wr.hitNote(d)
	case d.kind == kick || d.kind == playCombo || d.kind == land:
		return fmt.Sprintf("fells %d", wr.s.fells(d))
	case d.kind == shift:
		return "makes " + wr.s.combos[d.combo].name
	case d.kind == keep && d.planned:
		return "towards " + wr.s.combos[d.combo].name
	case d.kind == keep:
		return "all; kept dice stay out of the pool"
	case d.kind == grab:
		return "free; to use it, name it in a hit or a block"
	case d.kind == wait:
		return "lets others act first; if every hero waits, the turn ends"
	case d.kind == end:
		return "ends the heroes' turn"
	}
	return ""
}
