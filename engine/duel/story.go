package duel

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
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
	var steps []string
	for i, before := range n.last.rung {
		if before != n.rung[i] {
			steps = append(steps, fmt.Sprintf("%s d%d -> d%d", n.Alias(i), ladder[before], n.die(i)))
		}
	}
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
	switch n.rolled[seat] {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf(" %d", n.kept[seat])
	}
	dropped := max(n.faces[seat][0], n.faces[seat][1])
	return fmt.Sprintf(" %d (drops %d: weak to %s)", n.kept[seat], dropped, n.shown(1-seat).short)
}
