package engine

import "math/bits"

// A Stream is a sequence of random numbers (SplitMix64). Any place in it can
// be reached at once, which is how a move that is undone meets the same dice
// again. It is the same on every machine.
type Stream uint64

const streamStep = 0x9E3779B97F4A7C15

// Next returns the next number.
func (s *Stream) Next() uint64 {
	*s += streamStep
	z := uint64(*s)
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// Skip returns the stream as it will be after n numbers.
func (s Stream) Skip(n int) Stream { return s + Stream(n)*streamStep }

// At returns the number that comes after n others.
func (s Stream) At(n int) uint64 {
	s = s.Skip(n)
	return s.Next()
}

// Die returns a face of a die.
func (s *Stream) Die(sides int) int { return Pick(s.Next(), sides) + 1 }

// Pick maps a random number to one of 0 to n-1.
func Pick(chance uint64, n int) int {
	high, _ := bits.Mul64(chance, uint64(n))
	return int(high)
}

// Streams returns a fight's two streams. They are apart so that a script that
// draws more numbers cannot change the dice.
func Streams(seed uint64) (dice, players Stream) {
	s := Stream(seed)
	return Stream(s.Next()), Stream(s.Next())
}
