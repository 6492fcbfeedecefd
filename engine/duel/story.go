package duel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// tellRound tells each card with its roll, then who succeeded and why.
func (s *state) tellRound(why verdict, seat int, log *engine.Log) {
	if log == nil {
		return
	}
	var halves [2]string
	for i, c := range s.chosen {
		halves[i] = s.Alias(i) + " " + cards[c].short + s.rollInWords(i)
	}
	if why == tiedThrows {
		event := engine.Event{Kind: "reroll", Tone: engine.Quiet}
		event.Dice = slices.Concat(rolledDice(s, 0), rolledDice(s, 1))
		log.Tell(event, "%s, %s: equal, roll again.", halves[0], halves[1])
		return
	}
	for i, c := range s.chosen {
		event := engine.Event{Kind: "card", Actor: s.Name(i), Target: s.Name(1 - i), Move: cards[c].code}
		if why != standoff {
			event.Amount, event.Faces = s.kept[i], slices.Clone(s.faces[i][:s.rolled[i]])
			event.Dice = rolledDice(s, i)
		}
		if i == 0 {
			log.Tell(event, "%s vs %s.", halves[0], halves[1])
		} else {
			log.Events = append(log.Events, event)
		}
	}
	event := engine.Event{Kind: "round", Tone: engine.Quiet}
	if why != standoff {
		event.Tone = engine.Harm
	}
	if why != standoff && why != traded {
		event.Actor, event.Target, event.Move, event.Amount = s.Name(seat), s.Name(1-seat), cards[s.chosen[seat]].code, s.kept[seat]
		if !cards[s.chosen[seat]].attack {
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
	return fmt.Sprintf(" %d (drops %d: weak to %s)", s.kept[seat], dropped, cards[s.chosen[1-seat]].short)
}

func (s *state) verdictInWords(why verdict, seat int) string {
	who, verb := s.Alias(seat), "connects"
	if s.chosen[seat] == block {
		verb = "blocks"
	}
	switch why {
	case standoff:
		return "No attack, so nothing changes"
	case traded:
		return "Equal Strikes: both connect"
	case dodged:
		return fmt.Sprintf("%s dodges (%d or more)", who, dodgeRoll)
	case dodgeFailed:
		return fmt.Sprintf("The Dodge needed %d, so %s connects", dodgeRoll, who)
	case wonTie:
		if s.disadvantaged(seat) {
			return fmt.Sprintf("A tie goes to the attacker by house rule, so %s %s", who, verb)
		}
		return fmt.Sprintf("The weaker card loses a tie, so %s %s", who, verb)
	}
	return who + " " + verb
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
	if why == standoff {
		return "."
	} else if steps == nil {
		return "; the dice can step no further."
	}
	return ": " + strings.Join(steps, ", ") + "."
}

// effectInWords says what a card does, for the list of moves.
func effectInWords(c card) string {
	var parts, weak []string
	if own := cards[c].own; own != 0 {
		parts = append(parts, fmt.Sprintf("own die %+d", own))
	}
	if other := cards[c].other; other != 0 {
		parts = append(parts, fmt.Sprintf("theirs %+d", other))
	}
	text := cards[c].name + ": " + strings.Join(parts, ", ")
	for against, is := range cards[c].weakTo {
		if is {
			weak = append(weak, cards[against].code)
		}
	}
	if weak == nil {
		return fmt.Sprintf("%s; needs %d or more", text, dodgeRoll)
	}
	return text + "; weak to " + notation.And(weak)
}
