package shonen

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// Each function here returns at once without a log, before it formats anything.

func (s *state) tellJoin(f *fighter, log *engine.Log) {
	log.Tell(engine.Event{Kind: "join", Actor: f.name, Tone: engine.Quiet},
		"%s joins team %s with toughness %d.", f.name, s.teams[f.side], f.toughness())
}

func (s *state) tellMove(d deed, log *engine.Log) {
	if log == nil {
		return
	}
	f := &s.fighters[d.actor]
	m := &f.moves[d.n]
	event := engine.Event{
		Kind:   moveKinds[m.kind].name,
		Actor:  f.name,
		Target: s.Name(s.blow.target),
		Move:   m.name,
		Amount: s.total,
		Faces:  slices.Clone(s.faces),
	}
	what := [...]string{attack: "attacks " + event.Target, defense: "defends", hinder: "hinders " + event.Target}[m.kind]
	log.Tell(event, "%s %s with %s: %s (%d endurance left).", f.name, what, m.name, s.rollInWords(), f.endurance)
}

// rollInWords shows the sum of the roll that has just ended, or only its total if that was called.
func (s *state) rollInWords() string {
	if len(s.faces) == 0 {
		return fmt.Sprint(s.total)
	}
	return engine.Sum(s.faces)
}

func (s *state) effectInWords(effect int) string {
	switch {
	case s.blowKind() == hinder && effect == 0:
		return "no debt"
	case s.blowKind() == hinder:
		return fmt.Sprintf("a debt of %d", effect)
	case effect < 4:
		return [...]string{"no hurt", "one hurt", "two hurts", "three hurts"}[effect]
	}
	return notation.Plural(effect, "hurt")
}

func (s *state) tellLanding(effect int, log *engine.Log) {
	if log == nil {
		return
	}
	b := &s.blow
	target := &s.fighters[b.target]
	sum := fmt.Sprint(b.roll)
	if b.stopped() > b.roll {
		sum = fmt.Sprintf("%d - %d leaves 0", b.roll, b.stopped())
	} else if b.blocked > 0 {
		sum = fmt.Sprintf("%d - %d = %d", b.roll, b.stopped(), b.damage())
	}
	if b.pierce > 0 && b.blocked > 0 {
		sum = fmt.Sprintf("The defense of %d, less %d pierced, stops %d: %s", b.blocked, b.pierce, b.stopped(), sum)
	}
	event := engine.Event{Kind: "hurt", Actor: s.Name(b.actor), Target: target.name, Amount: effect}
	if effect > 0 {
		event.Tone = engine.Harm
	}
	if s.blowKind() == hinder {
		event.Kind = "debt"
		log.Tell(event, "%s, divided by 3: %s for %s.", sum, s.effectInWords(effect), target.name)
	} else {
		log.Tell(event, "%s against toughness %d: %s.", sum, target.toughness(), s.effectInWords(effect))
	}
}

func (s *state) tellEscalate(f *fighter, times int, log *engine.Log) {
	if log != nil {
		log.Tell(engine.Event{Kind: "escalate", Actor: f.name, Amount: times, Tone: engine.Gain},
			"%s escalates: toughness %d, +%s on every move.", f.name, f.toughness(), notation.Plural(f.boosts, "die"))
	}
}

func (s *state) tellSuccumb(f *fighter, log *engine.Log) {
	if log != nil {
		log.Tell(engine.Event{Kind: "succumb", Actor: f.name, Tone: engine.Harm}, "%s succumbs.", f.name)
	}
}

func (s *state) tellPay(f *fighter, amount int, log *engine.Log) {
	if log == nil {
		return
	}
	event := engine.Event{Kind: "pay", Actor: f.name, Amount: amount}
	if f.debt == 0 {
		log.Tell(event, "%s pays off a debt of %d.", f.name, amount)
	} else {
		log.Tell(event, "%s pays %d and still owes %d.", f.name, amount, f.debt)
	}
}

func (s *state) tellPass(d deed, log *engine.Log) {
	if log == nil {
		return
	}
	event := engine.Event{Kind: "pass", Actor: s.Name(d.actor), Target: s.Name(d.target), Tone: engine.Quiet}
	if s.isFoe(d.actor, d.target) {
		event.Kind = "turnover"
		log.Tell(event, "Turnover: %s has the initiative, and all regain endurance.", event.Target)
	} else {
		log.Tell(event, "%s passes to %s. The cost to beat is %d.", event.Actor, event.Target, s.combo)
	}
}

func (s *state) tellFallout(f *fighter, log *engine.Log) {
	if log != nil {
		log.Tell(engine.Event{Kind: "fallout", Actor: f.name, Amount: f.fallout, Faces: slices.Clone(s.faces)},
			"Fallout for %s, %s: %s.", f.name, s.rollInWords(), bands[bandOf(f.fallout)].text)
	}
}

func (s *state) tellScar(f *fighter, log *engine.Log) {
	if log == nil {
		return
	}
	event := engine.Event{Kind: "scar", Actor: f.name, Amount: f.scar, Faces: []int{f.scar}, Tone: engine.Harm}
	if f.dead() {
		log.Tell(event, "%s loses %d toughness, has none left, and dies.", f.name, f.scar)
	} else {
		log.Tell(event, "%s loses %d toughness for good, and is down to %d.", f.name, f.scar, f.base)
	}
}

func (s *state) tellLeave(f *fighter, log *engine.Log) {
	if log != nil {
		log.Tell(engine.Event{Kind: "leave", Actor: f.name}, "%s leaves the story.", f.name)
	}
}

func (s *state) tellNextFight(log *engine.Log) {
	if log == nil {
		return
	}
	text := "A new fight begins."
	for i := range s.fighters {
		if f := &s.fighters[i]; f.boosts > 0 {
			text += fmt.Sprintf(" %s carries %s.", f.name, notation.Plural(f.boosts, "escalation"))
		} else if f.hollow > 0 {
			text += fmt.Sprintf(" %s carries %d escalations that add nothing.", f.name, f.hollow)
		}
	}
	log.Tell(engine.Event{Kind: "fight", Tone: engine.Climax}, "%s", text)
}
