package notation

import "math"

// classify tells dice, counts and numbers from other bare words.
func (a *Arg) classify() {
	text := a.Text
	if text == "" {
		return
	}
	switch digits := leadingDigits(text); {
	case digits == len(text):
		a.Kind = Number
		a.N = number(text)
	case text[digits]|caseBit == 'd' && allDigits(text[digits+1:]):
		a.Kind = Dice
		a.N = number(text[:digits])
		a.Sides = number(text[digits+1:])
	case text[0] == '-' && allDigits(text[1:]):
		a.Kind = Number
		a.N = -number(text[1:])
	case text[0]|caseBit == 'x' && allDigits(text[1:]):
		a.Kind = Count
		a.N = number(text[1:])
	}
}

func kindOf(word string) Kind {
	arg := Name(word)
	arg.classify()
	return arg.Kind
}

func leadingDigits(text string) (n int) {
	for n < len(text) && isDigit(rune(text[n])) {
		n++
	}
	return n
}

func allDigits(text string) bool { return text != "" && leadingDigits(text) == len(text) }

// number converts digits. One too large for any rule comes out as the largest
// 32-bit number, which every range check then refuses.
func number(digits string) int {
	var n int64
	for i := range len(digits) {
		n = min(10*n+int64(digits[i]-'0'), math.MaxInt32)
	}
	return int(n)
}
