package shonen

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
)

var figures = []string{"escalations", "succumbed %", "fallout rolled", "escalations carried", "scarred %", "died %"}

func (s *state) Figure(seat, i int) (int, bool) {
	f := &s.fighters[seat]
	band := &bands[bandOf(f.fallout)]
	values := [...]int{
		f.fresh,
		engine.Percent(f.out),
		f.fallout,
		band.boosts + band.hollow,
		engine.Percent(f.scar > 0),
		engine.Percent(f.dead()),
	}
	const firstOfAftermath = 2 // From here on, a figure needs the fight to be over.
	return values[i], i < firstOfAftermath || s.phase == finished
}

// Advisable keeps a fighter to its limit, and from handing the initiative round its team for nothing.
func (s *state) Advisable(seat int, a engine.Action) bool {
	d := unpack(a)
	f := &s.fighters[seat]
	switch {
	case d.kind == escalate:
		return f.limit == noLimit || f.fresh < f.limit
	case d.kind == pay:
		return s.enduranceCap // Otherwise a debt costs the same whenever it is paid.
	case d.kind == pass && !s.isFoe(seat, d.target):
		return !s.handed && s.mayGoOn(&s.fighters[d.target])
	}
	return true
}

// mayGoOn reports whether a fighter could add anything to the combo.
func (s *state) mayGoOn(f *fighter) bool {
	for i := range f.moves {
		if m := &f.moves[i]; m.kind != defense && s.mayOpen(f, s.cost(f, m)) {
			return true
		}
	}
	return s.escalationsLeft(f) > 0 && s.mayOpen(f, escalateCost)
}

// Toll is the fallout that the side's fighters can expect, on average. Past the
// first scar the table gets no worse, so a small slope keeps the cost rising.
func (s *state) Toll(side int) float64 {
	const (
		slope     = 0.1 // for each escalation beyond slopeFrom
		slopeFrom = 6
	)
	toll := 0.0
	members := 0
	for i := range s.fighters {
		if f := &s.fighters[i]; f.side == side {
			members++
			toll += float64(slope * float64(max(0, f.held()-slopeFrom)))
			for band, p := range s.oddsAt(f.held()) {
				toll += float64(p * bands[band].toll)
			}
		}
	}
	return toll / float64(max(1, members))
}

// narrow returns a position of only the two fighters of an attack or a hinder, which is quick to copy for each face.
// Its forecasts are the same, because in them only the target defends.
func narrow(p engine.Position, a engine.Action) (engine.Position, engine.Action) {
	s := stateOf(p)
	d := unpack(a)
	if d.kind != use || s.phase != initiative || s.maySweep(d) {
		return s, a
	}
	pair := *s
	pair.fighters = []fighter{s.fighters[d.actor], s.fighters[d.target]}
	pair.faces = nil
	pair.holder = 0
	pair.soloist = 0
	if s.followsAlly(d.actor) {
		pair.soloist = nobody
	}
	return &pair, deed{kind: use, actor: 0, target: 1, n: d.n}.action()
}

// maySweep reports whether a move could go at every foe.
func (s *state) maySweep(d deed) bool {
	f := &s.fighters[d.actor]
	m := &f.moves[d.n]
	return sumOf(s.waitingFor(moveEvents[m.kind], f, m), sweepEffect) > 0
}

func (s *state) Forecasts(a engine.Action) []engine.Forecast {
	d := unpack(a)
	title := s.Name(d.actor) + " " + s.Label(a)
	switch {
	case d.kind == fallout:
		return []engine.Forecast{{Title: title, Read: func(p engine.Position) engine.Outcome {
			return bandOutcome(p.(*state).fighters[d.actor].fallout)
		}}}
	case d.kind == escalate || d.kind == succumb:
		return falloutForecast(s, d)
	case d.kind == use && s.phase == defending, d.kind == decline, d.kind == take:
		return []engine.Forecast{blowForecast(title, deed{kind: take, actor: s.blow.target})}
	case d.kind != use:
		return nil
	}
	forecasts := []engine.Forecast{blowForecast(title+", no defense", deed{kind: take, actor: d.target})}
	target := &s.fighters[d.target]
	for i := range target.moves {
		if m := &target.moves[i]; m.kind == defense && target.affords(s.cost(target, m)) {
			reply := deed{kind: use, actor: d.target, n: i}
			forecasts = append(forecasts, blowForecast(title+" vs "+s.Label(reply.action()), reply))
		}
	}
	for seat := range s.fighters {
		if seat != d.target && s.isFoe(d.actor, seat) && s.maySweep(d) {
			forecasts = append(forecasts, sweepForecast(title+", on to "+s.Name(seat)+", no defense", seat))
		}
	}
	return forecasts
}

// blowForecast asks what comes of a blow, given its target's reply.
func blowForecast(title string, reply deed) engine.Forecast {
	return engine.Forecast{
		Title: title,
		Reply: func(p engine.Position) (engine.Action, bool) {
			s := stateOf(p)
			isOpen := s.phase == defending && s.blow.target == reply.actor
			f := &s.fighters[reply.actor]
			if reply.kind == use && !f.affords(s.cost(f, &f.moves[reply.n])) { // The blow has drained the defender.
				return deed{kind: take, actor: reply.actor}.action(), isOpen
			}
			return reply.action(), isOpen
		},
		Read: func(p engine.Position) engine.Outcome { return stateOf(p).landed.outcome() },
	}
}

// sweepForecast asks what comes of a sweep for a foe other than its first target.
func sweepForecast(title string, foe int) engine.Forecast {
	return engine.Forecast{Title: title, Read: func(p engine.Position) engine.Outcome {
		s := stateOf(p.CopyTo(nil))
		s.landed = landing{kind: attack}
		s.queue = slices.DeleteFunc(slices.Clone(s.queue), func(b blow) bool { return b.source != nil || b.target != foe })
		s.closeWindow()
		s.openNext(nil)
		if s.phase == defending {
			s.land(nil)
		}
		return s.landed.outcome()
	}}
}

func (l landing) outcome() engine.Outcome {
	key := "hurts"
	if l.kind == hinder {
		key = "debt"
	}
	return engine.Outcome{Rank: l.effect, Label: l.inWords(), Fields: engine.Object{engine.F(key, engine.Int(l.effect))}}
}

// falloutForecast asks what the fallout would be if the fight ended after d.
func falloutForecast(s *state, d deed) []engine.Forecast {
	held := s.fighters[d.actor].held() + d.n
	return []engine.Forecast{{
		Title: fmt.Sprintf("%s %s, then fallout on %dd6", s.Name(d.actor), deedWords[d.kind], held),
		Reply: func(p engine.Position) (engine.Action, bool) {
			p.End(engine.NoSide)
			return deed{kind: fallout, actor: d.actor}.action(), held > 0 && p.(*state).fighters[d.actor].fallout == 0
		},
		Read: func(p engine.Position) engine.Outcome { return bandOutcome(p.(*state).fighters[d.actor].fallout) },
	}}
}

func bandOutcome(total int) engine.Outcome {
	band := bandOf(total)
	fields := engine.Object{engine.F("band", engine.Text(bands[band].key))}
	return engine.Outcome{Rank: band, Label: bands[band].text, Fields: fields}
}
