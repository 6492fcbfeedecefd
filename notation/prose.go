package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// This file reads a round written as prose, the card duel's own style:
//
//	Round 1: d8 Throw vs d8 Block - at a disadvantage . (7) vs (8 and 2) - thrown
//
// A dash ends the clauses, "(...) vs (...)" gives their faces, and the rest is a comment.

// dashEndsCards tells that dash from the sign of a number.
func (p *Parser) dashEndsCards() bool {
	after := p.scanner
	after.advance()
	r, _ := after.peek()
	return !isDigit(r)
}

// word consumes a bare word. After "vs" it stops at a dash that cannot be part
// of a name: one at its end, or any once the clause has opened with a die.
func (p *Parser) word(joined bool, first int) string {
	start := p.at
	text := p.nameRun()
	dieFirst := len(p.args) > first && p.args[first].Kind == Dice
	if joined && text[0] != '-' && (text[len(text)-1] == '-' || dieFirst && strings.Contains(text, "-")) {
		p.at = start
		return p.run(func(r rune) bool { return r != '-' && isNameRune(r) })
	}
	return text
}

const versusWord = `\s(?:vs\.?|v|versus)\s`

var (
	// anotherRound matches a move that has run into the remarks on the one before, its line end lost.
	anotherRound = regexp.MustCompile(`(?i)(?:\bround\s*\d+\s*[:.)]|\b\d+[.)]\s|;)\s*[^\s.]+(?:\s+[^\s.]+){0,5}` +
		versusWord +
		`|\bd\d+(?:\s+\pL+){1,2}` + versusWord + `+d\d+\s+\pL|\bp1\s[^.]*` + versusWord + `+p2\s+\pL`)
	// strayFaces matches faces, or their beginning, that are not half of a pair.
	strayFaces = regexp.MustCompile(`(?i)[(\[]\s*\d\d?(?:(?:\s|,|and)+\d\d?)*(?:\s|,|and)*(?:[)\]]|$)`)
)

// A span is a part of the line, in bytes.
type span struct{ start, end int }

func (p *Parser) prose(line *Line) error {
	p.lenient = true
	left := &line.Clauses[len(line.Clauses)-2]
	right := &line.Clauses[len(line.Clauses)-1]
	p.advance() // the dash
	remarks := []span{{start: p.at}}
	for p.next() != endOfLine && !strings.HasPrefix(p.text[p.at:], "# ") {
		at := p.at
		first, second, ok := p.facesVersusFaces()
		if !ok {
			p.at = at
			p.advance()
			continue
		}
		remarks[len(remarks)-1].end = at
		remarks = append(remarks, span{start: p.at})
		left.Add(first)
		right.Add(second)
	}
	last := &remarks[len(remarks)-1]
	last.end = p.at
	if err := p.checkRemarks(remarks, hasFaces(left) || hasFaces(right)); err != nil {
		return err
	}
	p.at = len(p.text)
	last.end = p.at
	var pieces []string
	for _, remark := range remarks {
		if piece := trimRemark(p.text[remark.start:remark.end]); piece != "" {
			pieces = append(pieces, piece)
		}
	}
	line.Comment = strings.Join(pieces, " - ")
	line.HasComment = len(pieces) > 0
	return nil
}

func hasFaces(c *Clause) bool {
	return slices.ContainsFunc(c.Args, func(arg Arg) bool { return arg.Faces != nil })
}

// checkRemarks refuses a move or faces that would pass for a comment. A pair of faces stands between each two remarks.
func (p *Parser) checkRemarks(remarks []span, rolled bool) error {
	const ifRemark = `; if it is a remark, put "# " before it`
	const secondRound = "this looks like another round, which wants a line of its own"
	const unpaired = "faces after the dash come in a pair, as in (7) vs (8,2)"
	for _, remark := range remarks {
		text := p.text[remark.start:remark.end]
		if found := anotherRound.FindStringIndex(text); found != nil {
			return Errorf(Ambiguous, remark.start+found[0], secondRound+ifRemark)
		}
		if found := strayFaces.FindStringIndex(text); found != nil && !rolled {
			return Errorf(Ambiguous, remark.start+found[0], unpaired+ifRemark)
		}
	}
	if len(remarks) > 2 {
		return Errorf(Ambiguous, remarks[1].end, "this round has its faces already"+ifRemark)
	}
	return nil
}

// trimRemark takes off the dashes and stops that part a remark from the rest, but not the sign or point of a number.
func trimRemark(text string) string {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \t-.", plain(r)) }
	text = strings.TrimRightFunc(text, isSeparator)
	rest := strings.TrimLeftFunc(text, isSeparator)
	if leadingDigits(rest) == 0 {
		return rest
	}
	_, signSize := utf8.DecodeLastRuneInString(text[:len(text)-len(rest)])
	return strings.TrimSpace(text[len(text)-len(rest)-signSize:])
}

func (p *Parser) facesVersusFaces() (first, second Arg, ok bool) {
	if first, ok = p.proseFaces(); !ok {
		return
	}
	p.next()
	if word := p.run(isNameRune); word == "" || !isVersus(word) {
		return first, second, false
	}
	p.accept('.')
	second, ok = p.proseFaces()
	return
}

func (p *Parser) proseFaces() (Arg, bool) {
	if r := p.next(); r != '(' && r != '[' {
		return Arg{}, false
	}
	at := p.at
	faces, err := p.faceList()
	return Arg{Kind: Faces, Faces: faces, At: at}, err == nil
}
