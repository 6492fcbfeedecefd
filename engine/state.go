package engine

import "encoding/binary"

// MaxFighters is the most fighters that one fight can hold.
const MaxFighters = 250

// An Action answers a Step: the face of a die for a roll, and for a choice a
// number whose meaning is the game's own.
type Action uint64

// Need is what a State waits for.
type Need uint8

// The needs.
const (
	Choice  Need = iota
	Secret       // a choice that the other side must not see
	Opening      // a choice that anyone may make first; people go before scripts
	Partial      // the rest of a choice that takes several actions
	Roll
	Setup // more fighters
	Over
)

// IsChoice reports whether a seat must answer.
func (n Need) IsChoice() bool { return n < Roll }

// A Step is what a State needs next.
type Step struct {
	Need  Need
	Seat  int // who chooses or rolls; where several may choose, the first of them
	Sides int // of the die to roll
	Count int // the dice left in this roll, the next one included
}

// NoSide is the winner of a draw, and of a fight that is not over.
const NoSide = -1

// State is the fast side of a game: all that playing it needs, with no text.
// A seat is a fighter's index. A side is a team's.
type State interface {
	Next() Step
	// Legal appends the choices open to a seat; none if it may not act now.
	// Choices that differ only in which of two like targets they name are
	// listed once, and one with very many forms is listed in its useful forms.
	Legal(seat int, buf []Action) []Action
	// Apply answers the current step and returns the next. Log may be nil.
	Apply(a Action, log *Log) Step
	// Default returns the choice of the game's own sensible player. Chance is
	// a random number, which it may use to vary its play.
	Default(seat int, chance uint64) Action
	// Key appends bytes that are equal for two states of one fight exactly
	// when the same futures are open to both.
	Key(buf []byte) []byte

	// Actor returns the seat that makes a choice.
	Actor(a Action) int
	Seats() int
	Side(seat int) int
	// Winner returns the side that won, or NoSide.
	Winner() int
	// Round returns the number of the round in progress, from 1, or of the last one.
	Round() int
}

// AppendKey appends numbers to a Key.
func AppendKey(buf []byte, numbers ...int) []byte {
	for _, n := range numbers {
		buf = binary.AppendVarint(buf, int64(n))
	}
	return buf
}

// Bits packs flags into one number for a Key.
func Bits(flags ...bool) int {
	n := 0
	for _, flag := range flags {
		n <<= 1
		if flag {
			n++
		}
	}
	return n
}

// Share returns what the end of a fight gives a side: 1 for a win, 0 for a loss, and a half if nobody won.
func Share(end State, side int) float64 {
	switch end.Winner() {
	case side:
		return 1
	case NoSide:
		return 0.5
	}
	return 0
}

// IsOver reports whether the current fight has ended.
func IsOver(s State) bool { return s.Next().Need == Over }

// Sides returns the sides that have fighters, in the order of their first seats.
func Sides(s State) []int {
	var sides []int
	seen := map[int]bool{}
	for seat := range s.Seats() {
		if side := s.Side(seat); !seen[side] {
			seen[side] = true
			sides = append(sides, side)
		}
	}
	return sides
}

// Waiting returns the seats that have a choice to make.
func Waiting(s State) []int {
	var seats []int
	var legal []Action
	for seat := range s.Seats() {
		legal = s.Legal(seat, legal[:0])
		if len(legal) > 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}
