package shonen

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A narrator tells what the rules have just done. A simulation has no log, so each method that it can reach
// returns at once without one, before it formats anything.
type narrator struct {
	*state
	log *engine.Log // may be nil
}

// who returns a fighter as a party to an event.
func (s *state) who(f *fighter) engine.Who {
	for seat := range s.fighters {
		if &s.fighters[seat] == f {
			return engine.Seated(s, seat)
		}
	}
	return engine.Unseated(f.name)
}

func (n narrator) tellJoin(f *fighter) {
	n.log.Tell(engine.Event{Kind: "join", Actor: n.who(f), Tone: engine.Quiet},
		"%s joins team %s with toughness %d.", f.name, n.teams[f.side], f.toughness())
}

func (n narrator) tellMove(d deed) {
	if n.log == nil {
		return
	}
	f := &n.fighters[d.actor]
	m := &f.moves[d.n]
	event := engine.Event{
		Kind:    moveKinds[m.kind].name,
		Actor:   n.who(f),
		Targets: []engine.Who{engine.Seated(n.state, n.blow.target)},
		Move:    m.name,
		Amount:  n.total,
		Dice:    engine.Rolled(6, n.faces),
		Verb:    m.name,
		Aimed:   m.kind != defense,
		Total:   n.total,
	}
	what := [...]string{
		attack:  "attacks " + event.Target().Name,
		defense: "defends",
		hinder:  "hinders " + event.Target().Name,
	}[m.kind]
	n.log.Tell(event, "%s %s with %s: %s (%d endurance left).", f.name, what, m.name, n.rollInWords(), f.endurance)
}

// rollInWords shows the sum of the roll that has just ended, or only its total if that was called.
func (n narrator) rollInWords() string {
	if len(n.faces) == 0 {
		return fmt.Sprint(n.total)
	}
	return engine.Sum(n.faces)
}

func (s *state) effectInWords(effect int) string { return landing{s.blowKind(), effect}.inWords() }

func (l landing) inWords() string {
	switch {
	case l.kind == hinder && l.effect == 0:
		return "no debt"
	case l.kind == hinder:
		return fmt.Sprintf("a debt of %d", l.effect)
	case l.effect < 4:
		return [...]string{"no hurt", "one hurt", "two hurts", "three hurts"}[l.effect]
	}
	return notation.Plural(l.effect, "hurt")
}

func (n narrator) tellLanding(effect int) {
	if n.log == nil {
		return
	}
	b := &n.blow
	target := &n.fighters[b.target]
	sum := fmt.Sprint(b.roll)
	if b.stopped() > b.roll {
		sum = fmt.Sprintf("%d - %d leaves 0", b.roll, b.stopped())
	} else if b.blocked > 0 {
		sum = fmt.Sprintf("%d - %d = %d", b.roll, b.stopped(), b.damage())
	}
	if b.pierce > 0 && b.blocked > 0 {
		sum = fmt.Sprintf("The defense of %d, less %d pierced, stops %d: %s", b.blocked, b.pierce, b.stopped(), sum)
	}
	event := n.blowEvent("hurt")
	event.Amount = effect
	if effect > 0 {
		event.Tone = engine.Harm
	}
	if n.blowKind() == hinder {
		event.Kind = "debt"
		n.log.Tell(event, "%s, divided by 3: %s for %s.", sum, n.effectInWords(effect), target.name)
	} else {
		n.log.Tell(event, "%s against toughness %d: %s.", sum, target.toughness(), n.effectInWords(effect))
	}
}

// tellFiring leaves changes of status to package ability.
func (n narrator) tellFiring(x firing) {
	if n.log == nil {
		return
	}
	parts := *x.told
	if x.ability.Note != "" {
		parts = append(parts, x.ability.Note)
	}
	if len(parts) == 0 {
		return
	}
	text := strings.Join(parts, "; ")
	if !strings.ContainsAny(text[len(text)-1:], ".!?") { // A note may have its own full stop.
		text += "."
	}
	event := engine.Event{Kind: "ability", Actor: engine.Seated(n.state, x.holder), Move: x.ability.Name}
	if x.other != nobody {
		event.Targets = []engine.Who{engine.Seated(n.state, x.other)}
	}
	n.log.Tell(event, "%s's %s: %s", event.Actor.Name, x.ability.Name, text)
}

// blowEvent returns an event from the open blow's actor to its target.
func (n narrator) blowEvent(kind string) engine.Event {
	target := engine.Seated(n.state, n.blow.target)
	return engine.Event{Kind: kind, Actor: engine.Seated(n.state, n.blow.actor), Targets: []engine.Who{target}}
}

func (n narrator) tellSweep() {
	if n.log == nil {
		return
	}
	event := n.blowEvent("sweep")
	event.Move = n.blowName()
	event.Amount = n.blow.roll
	n.log.Tell(event, "%s's %s of %d goes on to %s.", event.Actor.Name, event.Move, event.Amount, event.Target().Name)
}

func (n narrator) tellDirectHurts() {
	if n.log == nil {
		return
	}
	event := n.blowEvent("hurt")
	event.Move = n.blowName()
	event.Amount = n.blow.hurts
	event.Tone = engine.Harm
	n.log.Tell(event, "%s takes %s from %s.", event.Target().Name, n.effectInWords(event.Amount), event.Move)
}

func (n narrator) tellBeaten(seat int) {
	if n.log != nil {
		n.log.Tell(engine.Event{Kind: "goal", Actor: engine.Seated(n.state, seat), Tone: engine.Harm},
			"%s is out: the one whom team %s had to protect has fallen.", n.Name(seat), n.SideName(n.Side(seat)))
	}
}

func (n narrator) tellEscalate(f *fighter, times int) {
	if n.log == nil {
		return
	}
	event := engine.Event{Kind: "escalate", Actor: n.who(f), Amount: times, Verb: "escalates", Tone: engine.Gain}
	if times > 1 {
		event.Verb = fmt.Sprintf("escalates %d times", times)
	}
	n.log.Tell(event, "%s escalates: toughness %d, +%s on every move.",
		f.name, f.toughness(), notation.Plural(f.boosts, "die"))
}

func (n narrator) tellSuccumb(f *fighter) {
	if n.log != nil {
		n.log.Tell(engine.Event{Kind: "succumb", Actor: n.who(f), Verb: "succumbs", Tone: engine.Harm},
			"%s succumbs.", f.name)
	}
}

func (n narrator) tellPay(f *fighter, amount int) {
	if n.log == nil {
		return
	}
	event := engine.Event{Kind: "pay", Actor: n.who(f), Amount: amount, Verb: "pays debt"}
	if f.debt == 0 {
		n.log.Tell(event, "%s pays off a debt of %d.", f.name, amount)
	} else {
		n.log.Tell(event, "%s pays %d and still owes %d.", f.name, amount, f.debt)
	}
}

func (n narrator) tellPass(d deed) {
	if n.log == nil {
		return
	}
	from := engine.Seated(n.state, d.actor)
	to := engine.Seated(n.state, d.target)
	event := engine.Event{Kind: "pass", Actor: from, Targets: []engine.Who{to}, Verb: "goes on", Tone: engine.Quiet}
	if to != from {
		event.Verb = "passes"
		event.Aimed = true
	}
	if n.isFoe(d.actor, d.target) {
		event.Kind = "turnover"
		n.log.Tell(event, "Turnover: %s has the initiative, and all regain endurance.", to.Name)
	} else {
		n.log.Tell(event, "%s passes to %s. The cost to beat is %d.", from.Name, to.Name, n.combo)
	}
}

func (n narrator) tellFallout(f *fighter) {
	if n.log == nil {
		return
	}
	event := engine.Event{
		Kind: "fallout", Actor: n.who(f), Amount: f.fallout,
		Dice: engine.Rolled(6, n.faces), Verb: "rolls fallout", Total: f.fallout,
	}
	n.log.Tell(event, "Fallout for %s, %s: %s.", f.name, n.rollInWords(), bands[bandOf(f.fallout)].text)
}

func (n narrator) tellScar(f *fighter) {
	if n.log == nil {
		return
	}
	event := engine.Event{
		Kind: "scar", Actor: n.who(f), Amount: f.scar, Tone: engine.Harm,
		Dice: engine.Rolled(6, []int{f.scar}), Verb: "is scarred", Total: f.scar,
	}
	if f.dead() {
		n.log.Tell(event, "%s loses %d toughness, has none left, and dies.", f.name, f.scar)
	} else {
		n.log.Tell(event, "%s loses %d toughness for good, and is down to %d.", f.name, f.scar, f.base)
	}
}

func (n narrator) tellLeave(f *fighter) {
	if n.log != nil {
		n.log.Tell(engine.Event{Kind: "leave", Actor: n.who(f)}, "%s leaves the story.", f.name)
	}
}

func (n narrator) tellNextFight() {
	if n.log == nil {
		return
	}
	text := "A new fight begins."
	for i := range n.fighters {
		if f := &n.fighters[i]; f.boosts > 0 {
			text += fmt.Sprintf(" %s carries %s.", f.name, notation.Plural(f.boosts, "escalation"))
		} else if f.hollow > 0 {
			text += fmt.Sprintf(" %s carries %d escalations that add nothing.", f.name, f.hollow)
		}
	}
	n.log.Tell(engine.Event{Kind: "fight", Tone: engine.Climax}, "%s", text)
}
