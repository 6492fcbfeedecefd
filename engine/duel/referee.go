package duel

import (
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Set(seat int, setting notation.Arg) (notation.Arg, error) {
	switch notation.Fold(setting.Text) {
	case "die":
		return s.setDie(seat, setting)
	case "last":
		return s.setLast(seat, setting)
	case "name":
		return s.setAlias(seat, setting)
	case "initiative":
		return setting, engine.Illegal(setting.At, "the duel has no initiative: both players choose at once")
	}
	return setting, notation.Unknown(setting, "field", []string{"die", "last", "name"})
}

func (s *state) setDie(seat int, setting notation.Arg) (notation.Arg, error) {
	for rung, sides := range ladder {
		text := strconv.Itoa(sides)
		if setting.Value == text || notation.Same(setting.Value, "d"+text) {
			s.rung[seat] = rung
			return engine.IntSetting("die", sides), nil
		}
	}
	return setting, notation.Unexpected(setting, "die=4, 6, 8, 10, 12 or 20")
}

func (s *state) setLast(seat int, setting notation.Arg) (notation.Arg, error) {
	c := s.findCard(setting.Value)
	s.last.cards[seat] = c
	if c != noCard {
		return notation.Set("last", s.cards[c].code), nil
	}
	if notation.Exact(setting.Value, []string{"null", "none"}) >= 0 {
		return notation.Set("last", "null"), nil
	}
	return setting, notation.Unexpected(setting, "last=null, or a card: "+s.cardList())
}

// setAlias changes what people call a player. Moves and scripts go on naming the seat.
func (s *state) setAlias(seat int, setting notation.Arg) (notation.Arg, error) {
	if err := notation.CheckName(notation.Arg{Text: setting.Value, At: setting.At}, nil); err != nil {
		return setting, err
	}
	if notation.Exact(setting.Value, []string{s.Name(1 - seat), s.Alias(1 - seat)}) >= 0 {
		return setting, engine.Illegal(setting.At, "the other player is called %s", setting.Value)
	}
	own := *s.table // Copies of the state share the table.
	own.aliases[seat] = setting.Value
	s.table = &own
	return notation.Set("name", setting.Value), nil
}

// SetsFormat2 implements engine.Extender.
func (s *state) SetsFormat2(setting notation.Arg) bool { return setting.Text != "die" }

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
