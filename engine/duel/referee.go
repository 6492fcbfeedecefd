package duel

import (
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A ruling carries out "gm set" on one player.
type ruling struct {
	*state
	seat int
}

func (s *state) Set(seat int, setting notation.Arg) (notation.Arg, error) {
	return ruling{s, seat}.set(setting)
}

func (r ruling) set(setting notation.Arg) (notation.Arg, error) {
	switch notation.Fold(setting.Text) {
	case "die":
		return r.setDie(setting)
	case "last":
		return r.setLast(setting)
	case "name":
		return r.setAlias(setting)
	case "initiative":
		return setting, engine.Illegal(setting.At, "the duel has no initiative: both players choose at once")
	}
	return setting, notation.Unknown(setting, "field", []string{"die", "last", "name"})
}

func (r ruling) setDie(setting notation.Arg) (notation.Arg, error) {
	for rung, sides := range ladder {
		text := strconv.Itoa(sides)
		if setting.Value == text || notation.Same(setting.Value, "d"+text) {
			r.rung[r.seat] = rung
			return engine.IntSetting("die", sides), nil
		}
	}
	return setting, notation.Unexpected(setting, "die=4, 6, 8, 10, 12 or 20")
}

func (r ruling) setLast(setting notation.Arg) (notation.Arg, error) {
	c := r.findCard(setting.Value)
	r.last.cards[r.seat] = c
	if c != noCard {
		return notation.Set("last", r.cards[c].code), nil
	}
	if notation.Exact(setting.Value, []string{"null", "none"}) >= 0 {
		return notation.Set("last", "null"), nil
	}
	return setting, notation.Unexpected(setting, "last=null, or a card: "+r.cardList())
}

// setAlias changes what people call a player. Moves and scripts go on naming the seat.
func (r ruling) setAlias(setting notation.Arg) (notation.Arg, error) {
	if err := notation.CheckName(notation.Arg{Text: setting.Value, At: setting.At}, nil); err != nil {
		return setting, err
	}
	if notation.Exact(setting.Value, []string{r.Name(1 - r.seat), r.Alias(1 - r.seat)}) >= 0 {
		return setting, engine.Illegal(setting.At, "the other player is called %s", setting.Value)
	}
	own := *r.shared // Other copies of the state must keep theirs.
	own.aliases[r.seat] = setting.Value
	r.shared = &own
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
