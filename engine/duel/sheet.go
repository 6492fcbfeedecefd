package duel

import (
	"fmt"
	"strings"
)

func (v view) sheet(seat int) [][2]string {
	die := fmt.Sprintf("d%d, too small for a knockdown (%d or more)", v.die(seat), v.knockdown)
	if v.die(seat) >= v.knockdown {
		die = fmt.Sprintf("d%d, can knock down (%d or more)", v.die(seat), v.knockdown)
	}
	rows := [][2]string{{"seat", v.Name(seat)}, {"die", die}}
	if c := v.last.cards[seat]; c != noCard {
		rows = append(rows, [2]string{"last card", v.cards[c].name})
	}
	var counts []string
	for c, times := range v.played[seat][:v.size] {
		counts = append(counts, fmt.Sprintf("%s %d", v.cards[c].code, times))
	}
	return append(rows, [2]string{"played", strings.Join(counts, ", ")})
}
