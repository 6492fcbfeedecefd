package brawl

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
)

// A diceSum is some dice of one size and a number, as in 2d8+1. There may be no dice.
type diceSum struct{ dice, sides, plus int }

func (d diceSum) mean() int { return d.dice*(d.sides+1)/2 + d.plus }

func (d diceSum) String() string {
	if d.dice == 0 {
		return strconv.Itoa(d.plus)
	}
	text := fmt.Sprintf("d%d", d.sides)
	if d.dice > 1 {
		text = strconv.Itoa(d.dice) + text
	}
	if d.plus != 0 {
		text += fmt.Sprintf("%+d", d.plus)
	}
	return text
}

// read takes the dice of a setting. Want says what the setting takes.
func (d *diceSum) read(key string, arg notation.Arg, want string) (notation.Arg, error) {
	var ok bool
	d.dice, d.sides, d.plus, ok = parseDice(arg.Value)
	if !ok {
		return arg, notation.Unexpected(arg,
			fmt.Sprintf("%s, within the limit of %d dice of %d sides", want, notation.MaxDice, notation.MaxSides))
	}
	return notation.Set(key, d.String()), nil
}

// parseDice reads "d6", "2d8+1" or "3d4-2".
func parseDice(text string) (dice, sides, plus int, ok bool) {
	var err error
	if sign := strings.IndexAny(text, "+-"); sign >= 0 {
		plus, err = strconv.Atoi(text[sign:])
		if err != nil || plus > maxHP || plus < -maxHP {
			return 0, 0, 0, false
		}
		text = text[:sign]
	}
	line, err := notation.Parse(text)
	if err != nil || len(line.Clauses) != 1 || len(line.Clauses[0].Args) != 1 {
		return 0, 0, 0, false
	}
	arg := line.Clauses[0].Args[0]
	return arg.DiceCount(), arg.Sides, plus, arg.Kind == notation.Dice
}
