package duel

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// A narrator tells one roll of a round, once the rules have judged it.
type narrator struct {
	*state
	why  verdict
	seat int // whose card succeeded, if one did
}

// tellRound tells each card with its roll, then who succeeded and why.
func (n narrator) tellRound(log *engine.Log) {
	if log == nil {
		return
	}
	var halves [2]string
	for i, c := range n.chosen {
		halves[i] = n.Alias(i) + " " + n.cards[c].short + n.rollInWords(i)
	}
	if n.why == rolledAgain {
		event := engine.Event{Kind: "reroll", Tone: engine.Quiet}
		event.Parts = []engine.Event{n.cardEvent(0), n.cardEvent(1)}
		log.Tell(event, "%s, %s: equal, roll again.", halves[0], halves[1])
		return
	}
	log.Tell(n.cardEvent(0), "%s vs %s.", halves[0], halves[1])
	log.Events = append(log.Events, n.cardEvent(1))
	event := engine.Event{Kind: "round", Tone: engine.Quiet}
	if n.why != standoff && n.why != bothFailed {
		event.Tone = engine.Harm
	}
	if n.why != standoff && n.why != bothFailed && n.why != traded {
		event.Actor = engine.Seated(n.state, n.seat)
		event.Targets = []engine.Who{engine.Seated(n.state, 1-n.seat)}
		event.Move = n.shown(n.seat).code
		event.Amount = n.kept[n.seat]
		if !n.shown(n.seat).attack {
			event.Tone = engine.Gain
		}
	}
	log.Tell(event, "%s%s", n.verdictInWords(), n.stepsInWords())
}

// cardEvent returns a seat's card with its roll. It is aimed if it is an attack that connects.
func (n narrator) cardEvent(seat int) engine.Event {
	c := n.shown(seat)
	event := engine.Event{
		Kind: "card", Actor: engine.Seated(n.state, seat), Targets: []engine.Who{engine.Seated(n.state, 1-seat)},
		Move: c.code, Verb: c.name, Card: n.chosen[seat].rank(),
	}
	if n.why == standoff {
		return event
	}
	event.Amount = n.kept[seat]
	event.Dice = rolledDice(n.state, seat)
	succeeds := n.why == traded || n.why != rolledAgain && n.why != bothFailed && seat == n.seat
	event.Aimed = c.attack && succeeds
	return event
}

func (n narrator) verdictInWords() string {
	own := n.shown(n.seat)
	other := n.shown(1 - n.seat)
	success := n.Alias(n.seat) + " " + own.verb()
	switch n.why {
	case standoff:
		return "No attack, so nothing changes"
	case bothFailed:
		return fmt.Sprintf("The %s needed %d and the %s %d, so nothing changes",
			own.name, own.needs, other.name, other.needs)
	case traded:
		if strings.HasSuffix(own.name, "Strike") && strings.HasSuffix(other.name, "Strike") {
			return "Equal Strikes: both connect"
		}
		return "Equal rolls: both connect"
	case madeRoll:
		return fmt.Sprintf("%s (%d or more)", success, own.needs)
	case otherFailed:
		return fmt.Sprintf("The %s needed %d, so %s", other.name, other.needs, success)
	case otherYieldsTie:
		if other.tie != tieLose {
			return "A tie goes to the attacker by house rule, so " + success
		}
		return fmt.Sprintf("The %s loses a tie, so %s", other.name, success)
	case otherIsWeak:
		return "The weaker card loses a tie, so " + success
	case winsTie:
		return fmt.Sprintf("The %s wins a tie, so %s", own.name, success)
	}
	return success
}

func (n narrator) stepsInWords() string {
	if n.next.Need == engine.Over {
		return fmt.Sprintf(" with %d: a knockdown (%d or more).", n.kept[n.seat], n.knockdown)
	}
	if n.round == n.rounds {
		return ". That was the last round."
	}
	steps := n.stepsSince(n.last.rung)
	if n.why == standoff || n.why == bothFailed {
		return "."
	}
	if c := n.shown(n.seat); n.why != traded && c.own == 0 && c.other == 0 {
		return "; the dice stay as they are."
	}
	if steps == nil {
		return "; the dice can step no further."
	}
	return ": " + strings.Join(steps, ", ") + "."
}

func (n narrator) rollInWords(seat int) string {
	if n.rolled[seat] == 0 {
		return ""
	}
	var remarks []string
	if bonus := n.bonus[seat]; bonus != 0 {
		remarks = append(remarks, bonusInWords(n.kept[seat]-bonus, bonus))
	}
	if n.rolled[seat] == 2 {
		dropped := max(n.faces[seat][0], n.faces[seat][1])
		remarks = append(remarks, fmt.Sprintf("drops %d: weak to %s", dropped, n.shown(1-seat).short))
	}
	if remarks == nil {
		return fmt.Sprintf(" %d", n.kept[seat])
	}
	return fmt.Sprintf(" %d (%s)", n.kept[seat], strings.Join(remarks, "; "))
}

// bonusInWords tells a face and what is added to it, since their sum may be a number that no die shows.
func bonusInWords(face, bonus int) string {
	if bonus < 0 {
		return fmt.Sprintf("rolls %d, minus %d", face, -bonus)
	}
	return fmt.Sprintf("rolls %d, plus %d", face, bonus)
}

// stepsSince words each die that has left a rung.
func (s *state) stepsSince(rungs [2]int) (steps []string) {
	for seat, before := range rungs {
		if before != s.rung[seat] {
			steps = append(steps, fmt.Sprintf("%s d%d -> d%d", s.Alias(seat), ladder[before], s.die(seat)))
		}
	}
	return steps
}

// tellAbility tells what an ability does, apart from statuses, which tell of themselves.
func (s *state) tellAbility(seat int, a *ability.Ability, log *engine.Log) {
	rest := *a
	clear(rest.Statuses[:])
	if !language.HasAftereffects(&rest) {
		return
	}
	event := engine.Event{Kind: "ability", Actor: engine.Seated(s, seat), Move: a.Name}
	log.Tell(event, "%s's %s: %s.", s.Alias(seat), a.Name, language.EffectsInWords(&rest, s.scope()))
}

// tellPlay tells what a card that is revealed costs, and adds to its roll.
func (s *state) tellPlay(seat int, log *engine.Log) {
	c := s.shown(seat)
	if log == nil || c.costs == 0 && c.bonus == 0 {
		return
	}
	var parts []string
	if c.costs > 0 {
		parts = append(parts, fmt.Sprintf("spends %d charge", c.costs))
	}
	if c.bonus != 0 {
		parts = append(parts, fmt.Sprintf("gives %+d to the roll", c.bonus))
	}
	event := engine.Event{Kind: "ability", Actor: engine.Seated(s, seat), Move: c.code}
	log.Tell(event, "%s's %s: %s.", s.Alias(seat), c.name, notation.And(parts))
}

// tellChanges tells where the abilities of a round have left the dice and the charges.
func (s *state) tellChanges(rungs, charges [2]int, log *engine.Log) {
	changes := s.stepsSince(rungs)
	for seat, before := range charges {
		if before != s.charge[seat] {
			changes = append(changes, fmt.Sprintf("%s charge %d -> %d", s.Alias(seat), before, s.charge[seat]))
		}
	}
	if changes != nil {
		log.Tell(engine.Event{Kind: "ability", Tone: engine.Quiet}, "%s.", strings.Join(changes, ", "))
	}
}
