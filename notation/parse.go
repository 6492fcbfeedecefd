package notation

import (
	"strings"
	"unicode/utf8"
)

// This file parses one line by recursive descent, straight from its characters. Its first character says what it is:
//
//	line       = [tag | "(" | ")" | statements] ["#" comment]
//	tag        = "[" name quoted "]"
//	statements = [move number] clause {(";" | "vs") clause} ["-" prose]
//	clause     = argument {argument | glyph}
//	argument   = word ["=" value] | "@" name | dice [faces] | faces | count | number
//
// Arguments are in args.go and prose is in prose.go. A line that fails is parsed once more without its markup.

// A Parser parses lines. It reuses its memory, so a Line's clauses are good
// only until the next call.
type Parser struct {
	scanner
	clauses []Clause
	args    []Arg
	faces   []int
	lenient bool // the line has a part that takes any text, so markup there causes no error
}

// Parse parses one line of text into memory of its own.
func Parse(text string) (Line, error) { return new(Parser).Parse(text) }

// Parse parses one line of text.
func (p *Parser) Parse(text string) (line Line, err error) {
	if len(text) > MaxLineBytes {
		return Line{}, errLongLine()
	}
	// Saved records have no markup, so it is looked for only in a line that may have gone wrong.
	err = p.parse(text, &line)
	if err == nil && !p.lenient {
		return line, nil
	}
	bare := unmark(text)
	if len(bare.text) == len(text) {
		return line, err
	}
	line = Line{}
	err = p.parse(bare.text, &line)
	bare.relocate(&line, err)
	if bare.block && line.Kind == Blank && !line.HasComment {
		line.Kind = Fence
	}
	return line, err
}

func (p *Parser) parse(text string, line *Line) (err error) {
	p.scanner = scanner{text: text}
	p.clauses = p.clauses[:0]
	p.args = p.args[:0]
	p.faces = p.faces[:0]
	p.lenient = false
	switch r := p.next(); r {
	case endOfLine, '#':
	case '[':
		err = p.bracketed(line)
	case '(':
		p.advance()
		line.Kind = Open
	case ')':
		p.advance()
		line.Kind = Close
	default:
		p.lenient = r == '-' || r >= utf8.RuneSelf // A bullet or a joiner would pass for a name.
		line.Kind = Statements
		p.moveNumber(line)
		err = p.statements(line)
	}
	if err != nil {
		return err
	}
	return p.comment(line)
}

// bracketed parses a line that starts with "[".
func (p *Parser) bracketed(line *Line) (err error) {
	line.Kind = TagLine
	line.Tag, err = p.tag()
	if err == nil {
		return nil
	}
	key := line.Tag.Key
	isOneWord := line.Tag.Value == "" && p.accept(']')
	if isOneWord && Same(key, "End") {
		*line = Line{Kind: End}
		return nil
	}
	if isOneWord || key == "" || allDigits(key) {
		line.Kind = Statements // "[sic]" or "[4,8]" is no damaged tag, and must not start a record.
	}
	return err
}

func errLongLine() error {
	return Errorf(Invalid, 0, "this line is longer than the limit of %d KiB", MaxLineBytes>>10)
}

func (p *Parser) comment(line *Line) error {
	switch {
	case p.accept('#'):
		line.Comment = strings.TrimSpace(line.Comment + " " + strings.TrimSpace(p.text[p.at:]))
		line.HasComment = true
	case p.next() != endOfLine && (line.Kind == TagLine || line.Kind == End):
		return p.unexpected("one tag to a line")
	case p.next() != endOfLine:
		return p.unexpected("the bracket of a variation on a line of its own")
	}
	return nil
}

func (p *Parser) tag() (tag Tag, err error) {
	p.advance()
	p.next()
	tag.Key = p.nameRun()
	if tag.Key == "" {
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
	const word = "round"
	end := start + len(word)
	round := len(p.text) > end && p.text[start]|caseBit == 'r' && strings.EqualFold(p.text[start:end], word)
	if round {
		p.at = end
		p.next()
	}
	digits := p.digitRun()
	if digits == "" || !(p.accept('.') || p.accept(')') || round && p.accept(':')) {
		p.at = start
		return
	}
	line.Numbered = true
	line.FirstRound = round && number(digits) == 1
}

func (p *Parser) statements(line *Line) error {
	for joined := false; ; {
		p.clauses = append(p.clauses, Clause{Joined: joined})
		versus, err := p.clause(&p.clauses[len(p.clauses)-1])
		if err != nil {
			return err
		}
		line.Clauses = p.clauses
		joined = versus
		if versus {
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
	first := len(p.args)
	start := p.at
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
	c.Args = p.args[first:len(p.args):len(p.args)]
	if err == nil && len(c.Args) == 0 {
		if versus {
			return false, Errorf(Invalid, start, `want a move before "vs"`)
		}
		err = p.unexpected("a move")
	}
	return versus, err
}
