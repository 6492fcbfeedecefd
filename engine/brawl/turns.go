package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

func (s *state) Next() engine.Step {
	switch r := &s.roll; {
	case r.left > 0:
		return engine.Step{Need: engine.Roll, Seat: r.deed.actor, Sides: r.handfuls[r.at].sides, Count: r.left}
	case len(s.picks) > 0:
		return engine.Step{Need: engine.Partial, Seat: r.deed.actor}
	case s.phase == finished:
		return engine.Step{Need: engine.Over}
	case s.inSetup():
		return engine.Step{Need: engine.Setup}
	}
	return engine.Step{Seat: s.due()}
}

func (s *state) inSetup() bool {
	return !s.begun && (s.first(heroes) == none || s.first(goons) == none)
}

// due returns the first seat that has a choice.
func (s *state) due() int {
	switch s.phase {
	case hitting, dropping, healing:
		return s.attacker
	case retaliating:
		return s.owed[0]
	}
	for seat := range s.fighters {
		if s.isDue(&s.fighters[seat]) {
			return seat
		}
	}
	return s.first(heroes) // Only the refill, or the end of the turn, is left.
}

func (s *state) isDue(f *fighter) bool {
	switch s.phase {
	case heroesTurn:
		return !f.acted && s.ready(f)
	case goonsTurn:
		return !f.acted && f.standing() && f.strikes()
	}
	return f.waiting
}

func (s *state) anyDue() bool {
	for i := range s.fighters {
		if s.isDue(&s.fighters[i]) {
			return true
		}
	}
	return false
}

func (f *fighter) hasFury() bool {
	return f.standing() && !f.stunned && f.fury+f.lentFury+f.rageDice > 0
}

func (s *state) ready(f *fighter) bool {
	return f.isHero() && f.standing() && !f.stunned && (f.hasFury() || s.hasCombo(f))
}

// begin starts the fight, once.
func (s *state) begin() {
	if s.begun {
		return
	}
	s.begun = true
	s.refitAll() // A hero may have been rebuilt.
	for i := range s.fighters {
		s.fighters[i].recover()
	}
}

// recover gives back what checks took during set-up.
func (f *fighter) recover() {
	if f.lentClarity > 0 && f.clarity == 0 {
		f.rage = f.isBattered()
	}
	f.fury += f.lentFury
	f.clarity += f.lentClarity
	f.lentFury = 0
	f.lentClarity = 0
}

// isBattered reports whether a hero has the wounds that bring their class its Rage.
func (f *fighter) isBattered() bool {
	return f.class.calm.woundRage && f.standing() && 2*f.hp <= f.class.hp
}

// carryOn moves to whatever follows a blow that has landed.
func (s *state) carryOn(log *engine.Log) {
	if s.checkEnd(log) {
		return
	}
	for _, target := range s.owed {
		if target < firstProp && s.fighters[target].stunned && s.Standing(s.attacker) {
			s.narrator(log).tellStunned(&s.fighters[target], "cannot strike back")
		}
	}
	s.owed = slices.DeleteFunc(s.owed, func(target int) bool {
		return !s.Standing(s.attacker) || target < firstProp && !s.fighters[target].mayRetaliate()
	})
	switch {
	case len(s.owed) > 0 && s.owed[0] >= firstProp:
		s.openContainer(log)
	case len(s.owed) > 0:
		s.phase = retaliating
	case s.inGoonsTurn:
		s.phase = goonsTurn
		if !s.anyDue() && !s.endByDeadline(log) {
			s.openKeeping()
		}
	default:
		s.phase = heroesTurn
		s.nextLap(log)
	}
}

func (f *fighter) mayRetaliate() bool { return f.standing() && !f.stunned && f.strikes() }

func (s *state) checkEnd(log *engine.Log) bool {
	if s.goals != nil && s.endByFall(log) {
		return true
	}
	hero := s.first(heroes)
	if hero != none && s.begun && s.fighters[hero].class.fury == 0 { // Those who do not fight cannot carry on alone.
		hero = slices.IndexFunc(s.fighters, func(f fighter) bool { return f.isHero() && f.standing() && f.class.fury > 0 })
	}
	switch goon := s.first(goons); {
	case hero != none && goon != none:
		return false
	case hero != none:
		s.End(heroes)
	case goon != none:
		s.End(goons)
	default:
		s.End(engine.NoSide)
	}
	log.TellResult(s)
	return true
}

// nextLap starts another lap, or ends the turn, once everyone who is ready has acted.
func (s *state) nextLap(log *engine.Log) {
	if s.anyDue() {
		return
	}
	again := s.lapHasBlows
	s.clearActed()
	if !again || !s.anyDue() {
		s.endHeroesTurn(log)
	}
}

func (s *state) clearActed() {
	s.lapHasBlows = false
	for i := range s.fighters {
		s.fighters[i].acted = false
	}
}

func (s *state) endHeroesTurn(log *engine.Log) {
	s.clearActed()
	s.phase = goonsTurn
	s.inGoonsTurn = true
	s.goonsStruck = false
	log.Tell(engine.Event{Kind: "turn", Tone: engine.Quiet}, "The goons' turn.")
	if s.firesAtTurns {
		s.fireTurn(log)
	}
	anyStunned := false
	for i := range s.fighters {
		f := &s.fighters[i]
		if f.stunned {
			if !f.isHero() {
				s.narrator(log).tellStunned(f, "misses this turn")
			}
			f.stunned = false
			f.acted = !f.isHero()
			anyStunned = true
		}
	}
	if s.firesAtTurns || anyStunned || !s.anyDue() {
		s.carryOn(log) // The fight may be over, or nobody left to strike.
	}
}

// noteEnd takes "end" for the whole goons' turn where no goon has any Power, so that another "end" is the next round's.
func (s *state) noteEnd() {
	for i := range s.fighters {
		if f := &s.fighters[i]; f.standing() && f.strikes() {
			return
		}
	}
	s.goonsStruck = true
}

// fireTurn fires the abilities of those who stand as the goons' turn starts, in the order of their seats.
func (s *state) fireTurn(log *engine.Log) {
	for seat := range len(s.fighters) {
		f := &s.fighters[seat]
		if f.standing() && s.first(1-s.Side(seat)) != none {
			holder := source{seat: seat, weapon: f.weapon}
			s.fire(trigger{source: holder, on: onTurn, other: none, isStunned: f.stunned}, log)
		}
	}
}

func (s *state) openKeeping() {
	s.phase = keeping
	for i := range s.fighters {
		f := &s.fighters[i]
		f.waiting = f.standing() && f.meter.size() > 0
	}
}

func (s *state) refill(log *engine.Log) {
	if s.endByDeadline(log) { // A goal may have been set since the goons' turn ended.
		return
	}
	if s.isMarked {
		ability.EndRound(s, log)
	}
	for i := range s.fighters {
		f := &s.fighters[i]
		f.waiting = false
		if !f.isHero() || !f.standing() {
			continue
		}
		f.meter = f.kept
		f.kept = meter{}
		f.fury = max(0, f.class.fury-f.meter.size())
		f.rageDice = 0
		f.clarity = f.class.clarity
		f.regainedFury = 0
		f.regainedClarity = 0
		if f.lostClarity() {
			f.rageDice = f.class.clarity
			f.clarity = 0
		}
	}
	s.clearActed()
	s.phase = heroesTurn
	s.inGoonsTurn = false
	s.round++
	s.narrator(log).tellRefill()
	for i := range s.fighters {
		if f := &s.fighters[i]; f.stunned && f.isHero() {
			s.narrator(log).tellStunned(f, "misses this turn")
		}
	}
	s.nextLap(log)
}
