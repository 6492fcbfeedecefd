package shonen

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

const (
	escalateCost  = 1
	damagePerDebt = 3 // of a hinder
)

func (s *state) Next() engine.Step {
	switch {
	case s.left > 0:
		return engine.Step{Need: engine.Roll, Seat: s.rolling.actor, Sides: 6, Count: s.left}
	case s.phase == finished:
		return engine.Step{Need: engine.Over}
	case s.phase == defending:
		return engine.Step{Seat: s.nextDefender(nobody)}
	case s.phase == hurting:
		return engine.Step{Seat: s.blow.target}
	case s.holder != nobody:
		return engine.Step{Seat: s.holder}
	}
	first, rivals := s.standing()
	if !rivals {
		return engine.Step{Need: engine.Setup}
	}
	return engine.Step{Need: engine.Opening, Seat: first}
}

// standing returns the first fighter standing, and whether another team stands too.
func (s *state) standing() (first int, rivals bool) {
	first = nobody
	for i := range s.fighters {
		if s.fighters[i].out {
			continue
		}
		if first == nobody {
			first = i
		} else if s.Side(i) != s.Side(first) {
			return first, true
		}
	}
	return first, false
}

func (s *state) dice(f *fighter, m *move) int { return m.dice + f.boosts }

func (s *state) cost(f *fighter, m *move) int {
	if s.escalationCost {
		return s.dice(f, m)
	}
	return m.dice
}

func (f *fighter) affords(cost int) bool     { return f.endurance >= f.debt+cost }
func (s *state) mayEscalate(f *fighter) bool { return f.held() < s.mostHeld }

// spend pays a cost, and any debt with it.
func (f *fighter) spend(cost int) {
	f.endurance -= f.debt + cost
	f.debt = 0
}

// mayOpen reports whether f can add a move of this cost to the combo.
func (s *state) mayOpen(f *fighter, cost int) bool { return cost > s.combo && f.affords(cost) }

func (s *state) isFoe(seat, other int) bool {
	return !s.fighters[other].out && s.Side(other) != s.Side(seat)
}

func (s *state) hasInitiative(seat int) bool {
	return s.phase == initiative && (s.holder == seat || s.holder == nobody && !s.fighters[seat].out)
}

func (s *state) mayDefend(seat int) bool {
	return seat == s.blow.target || s.allyDefense && !s.fighters[seat].out && s.Side(seat) == s.Side(s.blow.target)
}

func (s *state) hasDefense(f *fighter) bool {
	for i := range f.moves {
		if m := &f.moves[i]; m.kind == defense && f.affords(s.cost(f, m)) {
			return true
		}
	}
	return false
}

// waitsFor reports whether the open window needs a seat's answer.
func (s *state) waitsFor(seat int) bool {
	f := &s.fighters[seat]
	return s.mayDefend(seat) && !f.declined && (seat == s.blow.target || s.hasDefense(f))
}

// nextDefender returns who is asked next, other than one seat: the target before its teammates.
func (s *state) nextDefender(except int) int {
	if s.blow.target != except && s.waitsFor(s.blow.target) {
		return s.blow.target
	}
	for seat := 0; s.allyDefense && seat < len(s.fighters); seat++ {
		if seat != except && s.waitsFor(seat) {
			return seat
		}
	}
	return nobody
}

func (s *state) Apply(a engine.Action, log *engine.Log) engine.Step {
	if s.left == 0 {
		s.begin(unpack(a), log)
		s.openNext(log)
		return s.Next()
	}
	pips, isTotal := engine.TotalOf(a)
	if isTotal {
		s.left = 1
	} else if log != nil {
		s.faces = append(s.faces, pips)
	}
	if s.defined != nil && !isTotal {
		s.shown = s.shown.with(pips)
	}
	s.total += pips
	s.left--
	if s.left == 0 {
		s.rolled(log)
		s.total = 0
		s.shown = 0
		s.openNext(log)
	}
	return s.Next()
}

// FacesMatter gives a reason only where an ability looks at the dice. Every roll of this game is a sum.
func (s *state) FacesMatter() string {
	if a := readsFaces(s); a != nil {
		return a.Name + " depends on them"
	}
	return ""
}

// begin carries a choice out, as far as any roll.
func (s *state) begin(d deed, log *engine.Log) {
	f := &s.fighters[d.actor]
	if s.phase == initiative {
		s.holder = d.actor
		s.begun = true
		s.handed = d.kind == pass && !s.isFoe(d.actor, d.target)
	}
	switch d.kind {
	case use:
		m := &f.moves[d.n]
		s.payDebt(f, f.debt, log)
		f.spend(s.cost(f, m))
		if m.kind != defense {
			s.raiseCombo(d.actor, s.cost(f, m))
		}
		s.roll(d, s.dice(f, m))
	case escalate:
		s.escalate(d.actor, d.n, log)
	case pass:
		s.pass(d, log)
	case pay:
		s.payDebt(f, min(f.debt, f.endurance), log)
	case take, decline:
		f.declined = true
		if d.kind == take || s.nextDefender(nobody) == nobody {
			s.land(log)
		}
	case succumb:
		f.out = true
		s.phase = initiative
		narrator{s, log}.tellSuccumb(f)
		s.dropFallenHolder()
		s.checkEnd(log)
	case fallout:
		s.roll(d, f.held())
	case scar:
		s.roll(d, 1)
	case leave:
		f.leaves = true
		narrator{s, log}.tellLeave(f)
	}
}

func (s *state) raiseCombo(seat, cost int) {
	if s.combo == 0 {
		s.soloist = seat
	} else if s.soloist != seat {
		s.soloist = nobody
	}
	s.combo = cost
}

// followsAlly reports whether someone other than a seat has made a move in this combo.
func (s *state) followsAlly(seat int) bool { return s.combo > 0 && s.soloist != seat }

// dropFallenHolder leaves an opening if the one who has the initiative is out.
func (s *state) dropFallenHolder() {
	if s.holder != nobody && !s.Standing(s.holder) {
		s.holder = nobody
		s.combo = 0
	}
}

// roll makes some dice due for a deed.
func (s *state) roll(d deed, dice int) {
	s.rolling = d
	s.left = dice
	s.faces = s.faces[:0]
}

// rolled carries a deed on once its last die has fallen.
func (s *state) rolled(log *engine.Log) {
	d := s.rolling
	f := &s.fighters[d.actor]
	switch {
	case d.kind == fallout:
		f.fallout = s.total
		narrator{s, log}.tellFallout(f)
	case d.kind == scar:
		f.scar = s.total
		f.base -= s.total
		f.scars += int32(s.total)
		narrator{s, log}.tellScar(f)
	case s.phase == defending:
		narrator{s, log}.tellMove(d)
		s.block(d, s.total, log)
		s.land(log)
		if s.landed == (landing{kind: attack}) {
			occasion{on: onParry, holder: d.actor, other: s.blow.actor, move: &f.moves[d.n]}.fire(s, log)
		}
	default:
		s.phase = defending
		s.blow = blow{actor: d.actor, target: d.target, move: d.n, roll: s.total}
		narrator{s, log}.tellMove(d)
		s.launch(log)
	}
}

// launch fires the abilities that meet a blow as it is rolled, before any defense.
func (s *state) launch(log *engine.Log) {
	if s.defined == nil {
		return
	}
	b := &s.blow
	m := s.blowMove()
	occasion{on: rollEvents[m.kind], holder: b.actor, other: b.target, move: m}.fire(s, log)
	if b.sweeps {
		s.spread()
	}
	if m.kind == attack {
		s.meetTarget(log)
	}
}

func (s *state) meetTarget(log *engine.Log) {
	occasion{on: onAttacked, holder: s.blow.target, other: s.blow.actor}.fire(s, log)
}

// block sets a defense's roll against the blow.
func (s *state) block(d deed, total int, log *engine.Log) {
	s.blow.blocked = total
	occasion{on: onDefense, holder: d.actor, other: s.blow.actor, move: &s.fighters[d.actor].moves[d.n]}.fire(s, log)
}

func (s *state) payDebt(f *fighter, amount int, log *engine.Log) {
	if amount > 0 {
		f.endurance -= amount
		f.debt -= amount
		narrator{s, log}.tellPay(f, amount)
	}
}

// blowMove is only for a blow that has no source.
func (s *state) blowMove() *move { return &s.fighters[s.blow.actor].moves[s.blow.move] }

func (s *state) blowKind() moveKind {
	if s.blow.source != nil {
		return attack
	}
	return s.blowMove().kind
}

func (s *state) blowName() string {
	if s.blow.source != nil {
		return s.blow.source.Name
	}
	return s.blowMove().name
}

// effect returns the hurts or the debt that this much of the blow would bring.
func (s *state) effect(damage int) int {
	if s.blowKind() == hinder {
		return (damage + damagePerDebt - 1) / damagePerDebt // rounded up
	}
	return damage / s.fighters[s.blow.target].toughness()
}

// land closes the window and lets what is left of the blow through.
func (s *state) land(log *engine.Log) {
	s.closeWindow()
	effect := s.effect(s.blow.damage())
	s.landed = landing{s.blowKind(), effect}
	narrator{s, log}.tellLanding(effect)
	s.inflict(effect, log)
}

// inflict gives the blow's target its debt or its hurts.
func (s *state) inflict(effect int, log *engine.Log) {
	b := &s.blow
	if s.blowKind() == hinder {
		s.fighters[b.target].debt += effect
		return
	}
	b.hurts = effect
	if effect > 0 {
		s.phase = hurting
		occasion{on: onWound, holder: b.actor, other: b.target, move: s.blowMove()}.fire(s, log)
		occasion{on: onHurt, holder: b.target, other: b.actor}.fire(s, log)
	}
}

func (s *state) closeWindow() {
	s.phase = initiative
	for i := range s.fighters {
		s.fighters[i].declined = false
	}
}

func (s *state) escalate(seat, times int, log *engine.Log) {
	f := &s.fighters[seat]
	if s.phase == initiative {
		s.payDebt(f, f.debt, log)
		f.spend(escalateCost)
		s.raiseCombo(seat, escalateCost)
	} else {
		s.blow.hurts -= times
		if s.blow.hurts == 0 {
			s.phase = initiative
		}
	}
	f.boosts += times
	f.fresh += times
	narrator{s, log}.tellEscalate(f, times)
	for later := times - 1; later >= 0; later-- {
		occasion{on: onEscalate, holder: seat, other: nobody, later: later}.fire(s, log)
	}
}

func (s *state) pass(d deed, log *engine.Log) {
	s.holder = d.target
	if s.Side(d.target) != s.Side(d.actor) {
		s.combo = 0
		s.round++
		for i := range s.fighters {
			if f := &s.fighters[i]; !f.out {
				f.endurance += f.toughness()
				if s.enduranceCap {
					f.endurance = min(f.endurance, f.toughness())
				}
			}
		}
	}
	narrator{s, log}.tellPass(d)
	if (s.defined != nil || s.isMarked || s.goals != nil) && s.isFoe(d.actor, d.target) {
		s.endRound(log)
	}
}

// endRound is what a turnover does to goals, abilities and statuses, in that order.
func (s *state) endRound(log *engine.Log) {
	if side, isOver := ability.HeldOut(s, s.round-1, log); isOver {
		s.round-- // The next one never begins.
		s.End(side)
		log.TellResult(s)
		return
	}
	for seat := range s.fighters {
		if s.Standing(seat) {
			occasion{on: onTurnover, holder: seat, other: nobody}.fire(s, log)
		}
	}
	ability.EndRound(s, log)
}

func (s *state) checkEnd(log *engine.Log) {
	if s.goals != nil {
		s.settleGoals(log)
	}
	first, rivals := s.standing()
	if rivals || s.phase == finished {
		return
	}
	if first == nobody {
		s.End(engine.NoSide)
	} else {
		s.End(s.Side(first))
	}
	log.TellResult(s)
}
