package odds

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/bout/bout/notation"
)

// This file parses a dice expression by recursive descent. It adds up as it goes, so there is no tree:
//
//	expression = sum [comparison sum] [label]
//	sum        = {sign} product {sign {sign} product}
//	product    = operand {("*" | "x") operand}
//	operand    = "(" sum ")" | number | [number] "d" (number | "%") [selection]
//	selection  = ("k" | "kh" | "kl" | "d" | "dh" | "dl") [number]

const (
	maxConstant = 1_000_000_000
	maxFactor   = 1_000_000
)

const whatDiceCanHave = "Dice expressions can have dice (3d6, d%), numbers, + and -, brackets, " +
	"keeping (4d6k3, kh3, kl3), dropping (4d6dl1, dh1), multiplying by a number (2d6*2), one comparison (>= 7), " +
	"and a label at the end (for the door)"

var plainSigns = strings.NewReplacer(
	"≥", ">=", "≤", "<=", "≠", "!=", "−", "-", "–", "-", "—", "-", "×", "*", "\u00a0", " ", "\u202f", " ")

// Parse reads an expression such as "3d6+2", "4d6dl1", "2d6*2 for the door" or "9d6-7d6 >= 7".
func Parse(text string) (*Expression, error) {
	p := parser{text: plainSigns.Replace(text)}
	if err := p.expression(); err != nil {
		return nil, notation.Locate(err, "", 0, p.text)
	}
	return &p.Expression, nil
}

type parser struct {
	Expression
	text string
	at   int // the byte offset in text
	dice int // how many the expression has so far
}

// A part is the dice and the constant that some of the text adds up to.
type part struct {
	terms    []Term
	constant int
}

func (a *part) add(other part, negative bool, at int) error {
	for _, t := range other.terms {
		t.Negative = t.Negative != negative
		a.terms = append(a.terms, t)
	}
	if negative {
		a.constant -= other.constant
	} else {
		a.constant += other.constant
	}
	return checkConstant(a.constant, at)
}

func (a *part) multiply(other part, at int) error {
	if len(other.terms) > 0 {
		*a, other = other, *a // The dice go in a, and the factor in other.
	}
	factor := other.constant
	if len(other.terms) > 0 || len(a.terms) > 0 && factor < 1 {
		return notation.Errorf(notation.Invalid, at, "dice can only be multiplied by a number from 1 up")
	}
	for i, t := range a.terms {
		a.terms[i].Times = t.factor() * factor
		if a.terms[i].Times > maxFactor {
			return notation.Errorf(notation.Invalid, at, "this multiplies dice by more than the limit of %d", maxFactor)
		}
	}
	a.constant *= factor
	return checkConstant(a.constant, at)
}

func checkConstant(n, at int) error {
	if max(n, -n) > maxConstant {
		return notation.Errorf(notation.Invalid, at, "this number is past the limit of %d", maxConstant)
	}
	return nil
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

// acceptWord accepts letters only if no other letter follows, so that the "k" of "kick" keeps no dice.
func (p *parser) acceptWord(word string) bool {
	rest := p.text[p.skipSpace():]
	letters := rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsLetter))]
	return strings.EqualFold(letters, word) && p.accept(word)
}

func (p *parser) unexpected(want string) error {
	if p.skipSpace() == len(p.text) {
		return notation.Errorf(notation.Invalid, p.at, "the expression ends here, want %s", want)
	}
	got := []rune(p.text[p.at:])[0]
	return notation.Errorf(notation.Invalid, p.at, "got %q, want %s. %s", got, want, whatDiceCanHave)
}

func (p *parser) expression() error {
	whole, err := p.sum(0)
	if err != nil {
		return err
	}
	if p.comparison() {
		at := p.skipSpace()
		right, err := p.sum(0)
		if err != nil {
			return err
		}
		if err := whole.add(right, true, at); err != nil {
			return err
		}
		p.rightTerms = len(right.terms)
		p.rightConstant = -right.constant
	}
	p.Terms = whole.terms
	p.Constant = whole.constant
	return p.label()
}

var (
	// labelStart matches the space and the first letter of a label.
	labelStart = regexp.MustCompile(`^[ \t]\pL`)
	// purpose matches a label that says what the roll is for, where "keep" or "best" is an ordinary word.
	purpose = regexp.MustCompile(`(?i)^(for|to)\s`)
	// moreDice matches dice, sums and ways of rolling, wherever they stand in a label.
	moreDice = regexp.MustCompile(`(?i)\b\d*d(\d|%)|[+*/<>=]\s*\d|(\s-\s*|\bx\s*)\d|` +
		`\b((dis)?adv(antage)?|re-?roll\w*|explod\w*|(plus|minus|times) \d+)\b`)
	// modifier matches the words with which other dice rollers change a roll.
	modifier = regexp.MustCompile(`(?i)^(\pL{1,2}\d|(\pL|ro|rr|cs|cf|min\d*|max\d*|dis|vs|versus)($|[^\pL]))|` +
		`\b(keep\w*|drop\w*|highest|lowest|best|worst|plus|minus|times|twice|doubled?|half|halved|divided)\b`)
)

// label skips words after the expression. It refuses those that look meant to change the result.
func (p *parser) label() error {
	rest := p.text[p.skipSpace():]
	if rest == "" || rest[0] == '#' {
		return nil
	}
	if len(p.Terms) == 0 || !labelStart.MatchString(p.text[p.at-1:]) {
		return p.unexpected("+, - or one comparison")
	}
	found := moreDice.FindStringIndex(rest)
	if found == nil && !purpose.MatchString(rest) {
		found = modifier.FindStringIndex(rest)
	}
	if found == nil {
		return nil
	}
	return notation.Errorf(notation.Invalid, p.at+found[0],
		"got %q, want +, - or a label that leaves the roll as it is. %s",
		strings.TrimSpace(rest[found[0]:found[1]]), whatDiceCanHave)
}

func (p *parser) comparison() bool {
	spellings := [][2]string{
		{">=", ">="}, {"<=", "<="}, {"==", "="}, {"!=", "!="}, {"~=", "!="}, {">", ">"}, {"<", "<"}, {"=", "="},
	}
	for _, spelling := range spellings {
		if p.accept(spelling[0]) {
			p.Comparison = spelling[1]
			return true
		}
	}
	return false
}

// signs reads any run of + and -.
func (p *parser) signs() (negative, written bool) {
	for {
		if p.accept("-") {
			negative = !negative
		} else if !p.accept("+") {
			return negative, written
		}
		written = true
	}
}

func (p *parser) sum(depth int) (part, error) {
	var total part
	for first := true; ; first = false {
		negative, signed := p.signs()
		if !first && !signed {
			return total, nil
		}
		at := p.skipSpace()
		next, err := p.product(depth)
		if err != nil {
			return part{}, err
		}
		if err := total.add(next, negative, at); err != nil {
			return part{}, err
		}
	}
}

var timesSign = regexp.MustCompile(`(?i)^(\*|x\s*([\d(]|d[\d%]))`)

// repeats matches the "x4d6" of "6x4d6", which other rollers read as six rolls.
var repeats = regexp.MustCompile(`(?i)^x\s*\d+d`)

func (p *parser) product(depth int) (part, error) {
	total, err := p.operand(depth)
	if err != nil {
		return part{}, err
	}
	for timesSign.MatchString(p.text[p.skipSpace():]) {
		at := p.at
		if len(total.terms) == 0 && repeats.MatchString(p.text[at:]) {
			return part{}, notation.Errorf(notation.Invalid, at,
				"this may mean several rolls: roll each by itself, or write * to multiply one")
		}
		p.at++
		next, err := p.operand(depth)
		if err != nil {
			return part{}, err
		}
		if err := total.multiply(next, at); err != nil {
			return part{}, err
		}
	}
	return total, nil
}

func (p *parser) operand(depth int) (part, error) {
	at := p.skipSpace()
	if p.accept("(") {
		return p.bracketed(depth, at)
	}
	n, written := p.number()
	// The "d" of "4dF" starts dice, and that of "2d6+3 damage" a label.
	if written && p.touchesD() && p.accept("d") || p.acceptWord("d") {
		if !written {
			n = 1
		}
		t, err := p.term(n, at)
		return part{terms: []Term{t}}, err
	}
	if !written {
		return part{}, p.unexpected("dice such as 3d6, or a number")
	}
	return part{constant: n}, checkConstant(n, at)
}

func (p *parser) bracketed(depth, at int) (part, error) {
	if depth == notation.MaxDepth {
		return part{}, notation.Errorf(notation.Invalid, at, "brackets are nested deeper than the limit of %d", depth)
	}
	inner, err := p.sum(depth + 1)
	if err != nil || p.accept(")") {
		return inner, err
	}
	return part{}, p.unexpected(`")"`)
}

// touchesD reports whether a "d" comes next, with no space before it.
func (p *parser) touchesD() bool {
	return p.at < len(p.text) && (p.text[p.at] == 'd' || p.text[p.at] == 'D')
}

// number reads digits. One that is too large comes out past every limit.
func (p *parser) number() (n int, written bool) {
	start := p.skipSpace()
	p.at = len(p.text) - len(strings.TrimLeft(p.text[p.at:], "0123456789"))
	parsed, _ := strconv.ParseInt(p.text[start:p.at], 10, 32)
	return int(parsed), p.at > start
}

func (p *parser) term(dice, at int) (Term, error) {
	t := Term{Dice: dice, Keep: dice, Sides: 100}
	if !p.accept("%") {
		sides, written := p.number()
		if !written {
			return t, p.unexpected("the number of sides")
		}
		t.Sides = sides
	}
	p.dice += dice
	if p.dice > notation.MaxDice || t.Sides > notation.MaxSides {
		return t, notation.Errorf(notation.Invalid, at, "this is past the limit of %d dice of up to %d sides",
			notation.MaxDice, notation.MaxSides)
	}
	if t.Dice == 0 || t.Sides == 0 {
		return t, notation.Errorf(notation.Invalid, at, "want at least one die, of at least one side")
	}
	err := p.selection(&t, at)
	return t, err
}

// selection reads which of a term's dice are kept or dropped.
func (p *parser) selection(t *Term, at int) error {
	// "4d6d1" drops the lowest, but "4d6 d8" is more likely a forgotten plus.
	bareDrop := p.touchesD() && p.acceptWord("d")
	drops := true
	switch {
	case bareDrop || p.acceptWord("dl"):
	case p.acceptWord("dh"):
		t.Lowest = true
	case p.acceptWord("kh") || p.acceptWord("k"):
		drops = false
	case p.acceptWord("kl"):
		drops = false
		t.Lowest = true
	default:
		return nil
	}
	n, written := p.number()
	if !written {
		n = 1
	}
	all := notation.Plural(t.Dice, "die")
	switch {
	case drops && n >= t.Dice:
		return notation.Errorf(notation.Invalid, at, "cannot drop %d of %s: at least one must be left", n, all)
	case drops:
		t.Keep = t.Dice - n
	case n == 0 || n > t.Dice:
		return notation.Errorf(notation.Invalid, at, "cannot keep %d of %s: want 1 to %d", n, all, t.Dice)
	default:
		t.Keep = n
	}
	return nil
}
