package duel

import (
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Set(seat int, setting notation.Arg) (notation.Arg, error) {
	p := subject{s, seat}
	if set := fighterStats.Setter(p, setting); set != nil {
		return set(p, setting)
	}
	if notation.Same(setting.Text, "initiative") {
		return setting, engine.Illegal(setting.At, "the duel has no initiative: both players choose at once")
	}
	return setting, notation.Unknown(setting, "field", slices.Sorted(slices.Values(fighterStats.Settable(p))))
}

func (p subject) setDie(setting notation.Arg) (notation.Arg, error) {
	for rung, sides := range ladder {
		text := strconv.Itoa(sides)
		if setting.Value == text || notation.Same(setting.Value, "d"+text) {
			p.rung[p.seat] = rung
			return engine.IntSetting("die", sides), nil
		}
	}
	return setting, notation.Unexpected(setting, "die=4, 6, 8, 10, 12 or 20")
}

func (p subject) setLast(setting notation.Arg) (notation.Arg, error) {
	c := p.findCard(setting.Value)
	p.last.cards[p.seat] = c
	if c != noCard {
		return notation.Set("last", p.cards[c].code), nil
	}
	if notation.Exact(setting.Value, []string{"null", "none"}) >= 0 {
		return notation.Set("last", "null"), nil
	}
	return setting, notation.Unexpected(setting, "last=null, or a card: "+p.cardList())
}

func (p subject) setCharge(setting notation.Arg) (notation.Arg, error) {
	if p.hands[p.seat].fullCharge == 0 && setting.Value != "0" {
		return setting, engine.Illegal(setting.At, "%s has no card with a cost, and so keeps no charge", p.Name(p.seat))
	}
	return engine.SetInt(&p.charge[p.seat], setting, 0, p.hands[p.seat].fullCharge)
}

// setAlias changes what people call a player. Moves and scripts go on naming the seat.
func (p subject) setAlias(setting notation.Arg) (notation.Arg, error) {
	if err := notation.CheckName(notation.Arg{Text: setting.Value, At: setting.At}, nil); err != nil {
		return setting, err
	}
	if notation.Exact(setting.Value, []string{p.Name(1 - p.seat), p.Alias(1 - p.seat)}) >= 0 {
		return setting, engine.Illegal(setting.At, "the other player is called %s", setting.Value)
	}
	p.ownShared()
	p.aliases[p.seat] = setting.Value
	return notation.Set("name", setting.Value), nil
}

func (s *state) Remove(seat int) {
	if s.next.Need == engine.Over {
		s.End(engine.NoSide)
	} else {
		s.End(1 - seat)
	}
}

func (s *state) Give(_ int, item notation.Arg) (string, error) {
	return "", engine.Illegal(item.At, "the duel has no items")
}

func (s *state) End(side int) {
	s.winner = side
	s.chosen = [2]card{noCard, noCard}
	s.next = engine.Step{Need: engine.Over}
}
