package notation

import "strings"

// A Parser parses lines. It reuses its memory, so a Line's clauses are good
// only until the next call.
type Parser struct {
	scanner
	clauses []Clause
	args    []Arg
	faces   []int
}

// Parse parses one line of text into memory of its own.
func Parse(text string) (Line, error) { return new(Parser).Parse(text) }

// Parse parses one line of text.
func (p *Parser) Parse(text string) (Line, error) {
	if len(text) > MaxLineBytes {
		return Line{}, errLongLine()
	}
	p.scanner = scanner{text: text}
	p.clauses, p.args, p.faces = p.clauses[:0], p.args[:0], p.faces[:0]
	var line Line
	var err error
	switch r := p.next(); {
	case r == endOfLine || r == '#':
	case strings.HasPrefix(text[p.at:], "```") || strings.HasPrefix(text[p.at:], "~~~"):
		return Line{Kind: Fence}, nil
	case r == '[':
		line.Kind = TagLine
		line.Tag, err = p.tag()
	case p.accept('('):
		line.Kind = Open
	case p.accept(')'):
		line.Kind = Close
	default:
		line.Kind = Statements
		p.moveNumber(&line)
		err = p.statements(&line)
	}
	if err == nil {
		err = p.comment(&line)
	}
	return line, err
}

func errLongLine() error {
	return Errorf(Invalid, 0, "this line is longer than the limit of %d KiB", MaxLineBytes>>10)
}

func (p *Parser) comment(line *Line) error {
	switch {
	case p.accept('#'):
		line.Comment = strings.TrimSpace(line.Comment + " " + strings.TrimSpace(p.text[p.at:]))
		line.HasComment = true
	case p.next() != endOfLine && line.Kind == TagLine:
		return p.unexpected("one tag to a line")
	case p.next() != endOfLine:
		return p.unexpected("the bracket of a variation on a line of its own")
	}
	return nil
}

func (p *Parser) tag() (tag Tag, err error) {
	p.advance()
	p.next()
	if tag.Key = p.nameRun(); tag.Key == "" {
		return tag, p.unexpected(`a tag's name, as in [Event "Friday ladder"]`)
	}
	if p.next() != '"' {
		return tag, p.unexpected("the tag's value in double quotes")
	}
	if tag.Value, err = p.quoted(); err == nil && !p.accept(']') {
		err = p.unexpected(`"]" to end the tag (a quote inside it is written \")`)
	}
	return tag, err
}

// moveNumber skips "3.", "3)" or "Round 3:".
func (p *Parser) moveNumber(line *Line) {
	start := p.at
	round := len(p.text) > start+5 && p.text[start]|0x20 == 'r' && strings.EqualFold(p.text[start:start+5], "round")
	if round {
		p.at += 5
		p.next()
	}
	digits := p.digitRun()
	if digits == "" || !(p.accept('.') || p.accept(')') || round && p.accept(':')) {
		p.at = start
		return
	}
	line.Numbered, line.FirstRound = true, round && number(digits) == 1
}

func (p *Parser) statements(line *Line) error {
	for joined := false; ; {
		p.clauses = append(p.clauses, Clause{Joined: joined})
		versus, err := p.clause(&p.clauses[len(p.clauses)-1])
		if err != nil {
			return err
		}
		line.Clauses = p.clauses
		if joined = versus; joined {
			continue
		}
		if p.next() == '-' {
			return p.prose(line)
		}
		if !p.accept(';') || p.next() == endOfLine || p.next() == '#' {
			return nil
		}
	}
}

// clause parses up to the end of a clause, and reports whether "vs" ended it.
func (p *Parser) clause(c *Clause) (versus bool, err error) {
	p.next()
	first, start := len(p.args), p.at
	for !versus && err == nil {
		if p.plainWords() {
			c.End = p.at - 1
		}
		r := p.next()
		if r == endOfLine || r == '#' || r == ';' || r == '-' && c.Joined && p.dashEndsCards() {
			break
		}
		if r == '!' || r == '?' {
			err = p.glyph(c, len(p.args)-first)
		} else if versus, err = p.arg(r, first, c.Joined); !versus {
			c.End = p.at
		}
	}
	if c.Args = p.args[first:len(p.args):len(p.args)]; err == nil && len(c.Args) == 0 {
		if versus {
			return false, Errorf(Invalid, start, `want a move before "vs"`)
		}
		err = p.unexpected("a move")
	}
	return versus, err
}
