package duel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
)

// tellRound tells each card with its roll, then who succeeded and why.
func (s *state) tellRound(why verdict, seat int, log *engine.Log) {
	if log == nil {
		return
	}
	var halves [2]string
	for i, c := range s.chosen {
		halves[i] = s.Alias(i) + " " + s.cards[c].short + s.rollInWords(i)
	}
	if why == rolledAgain {
		event := engine.Event{Kind: "reroll", Tone: engine.Quiet}
		event.Dice = slices.Concat(rolledDice(s, 0), rolledDice(s, 1))
		log.Tell(event, "%s, %s: equal, roll again.", halves[0], halves[1])
		return
	}
	for i, c := range s.chosen {
		event := engine.Event{Kind: "card", Actor: s.Name(i), Target: s.Name(1 - i), Move: s.cards[c].code}
		if why != standoff {
			event.Amount = s.kept[i]
			event.Faces = slices.Clone(s.faces[i][:s.rolled[i]])
			event.Dice = rolledDice(s, i)
		}
		if i == 0 {
			log.Tell(event, "%s vs %s.", halves[0], halves[1])
		} else {
			log.Events = append(log.Events, event)
		}
	}
	event := engine.Event{Kind: "round", Tone: engine.Quiet}
	if why != standoff && why != bothFailed {
		event.Tone = engine.Harm
	}
	if why != standoff && why != bothFailed && why != traded {
		event.Actor = s.Name(seat)
		event.Target = s.Name(1 - seat)
		event.Move = s.shown(seat).code
		event.Amount = s.kept[seat]
		if !s.shown(seat).attack {
			event.Tone = engine.Gain
		}
	}
	log.Tell(event, "%s%s", s.verdictInWords(why, seat), s.stepsInWords(why, seat))
}

func (s *state) rollInWords(seat int) string {
	switch s.rolled[seat] {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf(" %d", s.kept[seat])
	}
	dropped := max(s.faces[seat][0], s.faces[seat][1])
	return fmt.Sprintf(" %d (drops %d: weak to %s)", s.kept[seat], dropped, s.shown(1-seat).short)
}

func (s *state) verdictInWords(why verdict, seat int) string {
	own, other := s.shown(seat), s.shown(1-seat)
	success := s.Alias(seat) + " " + own.verb()
	switch why {
	case standoff:
		return "No attack, so nothing changes"
	case bothFailed:
		return fmt.Sprintf("The %s needed %d and the %s %d, so nothing changes", own.name, own.needs, other.name, other.needs)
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

func (s *state) stepsInWords(why verdict, seat int) string {
	if s.next.Need == engine.Over {
		return fmt.Sprintf(" with %d: a knockdown (%d or more).", s.kept[seat], s.knockdown)
	}
	if s.round == s.rounds {
		return ". That was the last round."
	}
	var steps []string
	for i, before := range s.last.rung {
		if before != s.rung[i] {
			steps = append(steps, fmt.Sprintf("%s d%d -> d%d", s.Alias(i), ladder[before], s.die(i)))
		}
	}
	if why == standoff || why == bothFailed {
		return "."
	}
	if c := s.shown(seat); why != traded && c.own == 0 && c.other == 0 {
		return "; the dice stay as they are."
	}
	if steps == nil {
		return "; the dice can step no further."
	}
	return ": " + strings.Join(steps, ", ") + "."
}
