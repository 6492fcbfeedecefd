package notation

import "strings"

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

func (p *Parser) prose(line *Line) error {
	left, right := &line.Clauses[len(line.Clauses)-2], &line.Clauses[len(line.Clauses)-1]
	var pieces []string
	start := p.at
	keep := func(end int) {
		piece := strings.TrimFunc(p.text[start:end], func(r rune) bool { return strings.ContainsRune(" \t-.", plain(r)) })
		if piece != "" {
			pieces = append(pieces, piece)
		}
	}
	for p.next() != endOfLine {
		at := p.at
		if first, second, ok := p.facesVersusFaces(); ok {
			left.Add(first)
			right.Add(second)
			keep(at)
			start = p.at
		} else {
			p.at = at
			p.advance()
		}
	}
	keep(p.at)
	line.Comment, line.HasComment = strings.Join(pieces, " - "), len(pieces) > 0
	return nil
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
