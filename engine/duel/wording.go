package duel

import "github.com/bout/bout/engine"

func choiceInWords(p engine.Position, a engine.Action) string {
	_, mine := split(a)
	return "Play " + p.(*state).cards[mine].name
}

// stakesOf says how a card meets the other seat's best mix. A card counters those that are weak to it.
func stakesOf(p engine.Position, a engine.Action, mix []engine.Rated) []engine.Stake {
	if mix == nil {
		return nil
	}
	s := p.(*state)
	seat, mine := split(a)
	rival := s.Alias(1-seat) + "'s best mix"
	weak := engine.Stake{Before: rival + " counters it", After: "of the time", Scale: engine.Chance, IsBad: true}
	strong := engine.Stake{Before: "it counters " + rival, After: "of the time", Scale: engine.Chance}
	for _, rated := range mix {
		_, theirs := split(rated.Action)
		if s.cards[mine].weakTo[theirs] {
			weak.Amount += rated.Often
		}
		if s.cards[theirs].weakTo[mine] {
			strong.Amount += rated.Often
		}
	}
	return []engine.Stake{strong, weak}
}
