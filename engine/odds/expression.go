// Package odds works out exact chances: of dice expressions, and of how a
// choice in a fight will turn out.
package odds

import (
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
)

// A Term is some dice of one size in an expression.
type Term struct {
	Dice, Sides int
	Keep        int  // how many count; Dice unless some are dropped
	Lowest      bool // the lowest are kept, not the highest
	Negative    bool
}

// An Expression is a sum of dice and a constant. With a comparison, it is the
// left side minus the right, to be compared with zero.
type Expression struct {
	Terms      []Term
	Constant   int
	Comparison string // "", ">=", "<=", ">", "<", "=" or "!="
}

const maxConstant = 1_000_000_000

// Parse reads an expression such as "3d6+2", "2d8kl1" or "9d6-7d6 >= 7".
func Parse(text string) (*Expression, error) {
	plain := strings.NewReplacer("≥", ">=", "≤", "<=", "≠", "!=", "−", "-", "–", "-", "—", "-", "\u00a0", " ").Replace(text)
	p := parser{text: plain}
	err := p.sum(false, 0)
	if err == nil && p.comparison() {
		err = p.sum(true, 0)
	}
	if err == nil && p.skipSpace() < len(p.text) {
		err = p.unexpected("+, - or one comparison")
	}
	if err != nil {
		return nil, notation.Locate(err, "", 0, plain)
	}
	return &p.Expression, nil
}

type parser struct {
	Expression
	text string
	at   int
	dice int
}

func (p *parser) skipSpace() int {
	p.at = len(p.text) - len(strings.TrimLeft(p.text[p.at:], " \t"))
	return p.at
}

func (p *parser) accept(word string) bool {
	end := p.skipSpace() + len(word)
	if end > len(p.text) || !strings.EqualFold(p.text[p.at:end], word) {
		return false
	}
	p.at = end
	return true
}

func (p *parser) unexpected(want string) error {
	if p.skipSpace() == len(p.text) {
		return notation.Errorf(notation.Invalid, p.at, "the expression ends here, want %s", want)
	}
	return notation.Errorf(notation.Invalid, p.at, "got %q, want %s", []rune(p.text[p.at:])[0], want)
}

func (p *parser) comparison() bool {
	for _, spelling := range [][2]string{{">=", ">="}, {"<=", "<="}, {"==", "="}, {"!=", "!="}, {"~=", "!="}, {">", ">"}, {"<", "<"}, {"=", "="}} {
		if p.accept(spelling[0]) {
			p.Comparison = spelling[1]
			return true
		}
	}
	return false
}

func (p *parser) sum(negative bool, depth int) error {
	for first := true; ; first = false {
		sign, signed := negative, false
		for minus := p.accept("-"); minus || p.accept("+"); minus = p.accept("-") {
			sign, signed = sign != minus, true
		}
		if !first && !signed {
			return nil
		}
		if err := p.operand(sign, depth); err != nil {
			return err
		}
	}
}

func (p *parser) operand(negative bool, depth int) error {
	at := p.skipSpace()
	if p.accept("(") {
		if depth == notation.MaxDepth {
			return notation.Errorf(notation.Invalid, at, "brackets are nested deeper than the limit of %d", notation.MaxDepth)
		}
		if err := p.sum(negative, depth+1); err != nil || p.accept(")") {
			return err
		}
		return p.unexpected(`")"`)
	}
	n, written := p.number()
	if p.accept("d") {
		if !written {
			n = 1
		}
		return p.term(Term{Dice: n, Keep: n, Negative: negative}, at)
	}
	if !written {
		return p.unexpected("dice such as 3d6, or a number")
	}
	if negative {
		n = -n
	}
	if p.Constant += n; max(n, -n, p.Constant, -p.Constant) > maxConstant {
		return notation.Errorf(notation.Invalid, at, "this number is past the limit of %d", maxConstant)
	}
	return nil
}

// number reads digits. One that is too large comes out past every limit.
func (p *parser) number() (n int, written bool) {
	start := p.skipSpace()
	p.at = len(p.text) - len(strings.TrimLeft(p.text[p.at:], "0123456789"))
	parsed, _ := strconv.ParseInt(p.text[start:p.at], 10, 32)
	return int(parsed), p.at > start
}

func (p *parser) term(t Term, at int) error {
	var written bool
	if t.Sides, written = p.number(); !written {
		return p.unexpected("the number of sides")
	}
	if t.Lowest = p.accept("kl"); t.Lowest || p.accept("kh") {
		if t.Keep, written = p.number(); !written {
			t.Keep = 1
		}
	}
	switch p.dice += t.Dice; {
	case p.dice > notation.MaxDice || t.Sides > notation.MaxSides:
		return notation.Errorf(notation.Invalid, at, "this is past the limit of %d dice of up to %d sides", notation.MaxDice, notation.MaxSides)
	case t.Dice == 0 || t.Sides == 0:
		return notation.Errorf(notation.Invalid, at, "want at least one die, of at least one side")
	case t.Keep == 0 || t.Keep > t.Dice:
		return notation.Errorf(notation.Invalid, at, "cannot keep %d of %s: want 1 to %d", t.Keep, notation.Plural(t.Dice, "die"), t.Dice)
	}
	p.Terms = append(p.Terms, t)
	return nil
}

// Holds reports whether a value of the expression satisfies its comparison.
func (e *Expression) Holds(value int) bool {
	switch {
	case e.Comparison == "!=":
		return value != 0
	case value < 0:
		return strings.HasPrefix(e.Comparison, "<")
	case value > 0:
		return strings.HasPrefix(e.Comparison, ">")
	}
	return strings.HasSuffix(e.Comparison, "=")
}
