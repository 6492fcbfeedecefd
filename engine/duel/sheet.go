package duel

import (
	"fmt"
	"strings"
)

// Sheet implements engine.Sheeter. It counts only cards that have been revealed.
func (s *state) Sheet(seat int) [][2]string {
	die := fmt.Sprintf("d%d, too small for a knockdown (%d or more)", s.die(seat), s.knockdown)
	if s.die(seat) >= s.knockdown {
		die = fmt.Sprintf("d%d, can knock down (%d or more)", s.die(seat), s.knockdown)
	}
	rows := [][2]string{{"seat", s.Name(seat)}, {"die", die}}
	if c := s.last.cards[seat]; c != noCard {
		rows = append(rows, [2]string{"last card", s.cards[c].name})
	}
	var counts []string
	for c, times := range s.played[seat][:s.size] {
		counts = append(counts, fmt.Sprintf("%s %d", s.cards[c].code, times))
	}
	return append(rows, [2]string{"played", strings.Join(counts, ", ")})
}
