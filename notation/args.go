package notation

import "strings"

// This file parses the pieces of a clause.

// plainWords takes the words that have no special case: ASCII letters and digits,
// with one space and more of the clause after them. Saved files are mostly
// those, so this is where reading them is made quick. It reports whether it took any.
func (p *Parser) plainWords() (took bool) {
	for text := p.text; ; took = true {
		at := p.at
		if at < len(text) && text[at] == ' ' {
			at++
		}
		end := at
		for end < len(text) && asciiName[text[end]] && text[end] != '-' {
			end++
		}
		if end == at || end+1 >= len(text) || text[end] != ' ' {
			return took
		}
		moreFollows := asciiName[text[end+1]] || text[end+1] == '('
		mayBeVersus := text[at]|caseBit == 'v'
		if !moreFollows || mayBeVersus {
			return took
		}
		arg := p.add(Word, at)
		arg.Text = text[at:end]
		arg.classify()
		if arg.Kind == Dice && checkDice(arg) != nil {
			p.args = p.args[:len(p.args)-1]
			return took
		}
		p.at = end + 1
	}
}

// glyph parses a mark such as "!?", which belongs after the argument before it.
func (p *Parser) glyph(c *Clause, argsSoFar int) error {
	at := p.at
	glyph := p.run(func(r rune) bool { return r == '!' || r == '?' })
	if !IsGlyph(glyph) || c.Glyph != "" || argsSoFar == 0 {
		return Errorf(Invalid, at, "want at most one mark, after the action: !, ?, !!, ??, !? or ?!")
	}
	c.Glyph = glyph
	c.Verb = argsSoFar - 1
	return nil
}

// arg parses the argument that starts with r, in the clause that starts at p.args[first].
func (p *Parser) arg(r rune, first int, joined bool) (versus bool, err error) {
	at := p.at
	var arg *Arg
	switch {
	case r == '(' || r == '[':
		if last := len(p.args) - 1; last < first || p.args[last].Kind != Dice || p.args[last].Faces != nil {
			p.add(Faces, at)
		}
		return false, p.facesOrTotal(&p.args[len(p.args)-1])
	case r == '@':
		p.advance()
		p.add(Target, at).Text, err = p.name("a name after @", isNameRune)
		return false, err
	case r == '"':
		arg = p.add(Word, at)
		arg.Text, err = p.quoted()
	case isNameRune(r):
		text := p.word(joined, first)
		if isVersus(text) {
			p.accept('.')
			return true, nil
		}
		text += p.restOfList(first)
		arg = p.add(Word, at)
		arg.Text = text
		arg.classify()
		if arg.Kind == Dice {
			err = checkDice(arg)
		}
	default:
		return false, p.unexpected("a name, dice, (faces), @target or key=value")
	}
	end := p.at
	if err == nil && p.next() == '=' {
		p.advance()
		arg.Kind = Pair
		arg.Value, err = p.name("a value after =", isValueRune)
		if strings.HasSuffix(arg.Value, ",") {
			arg.Value += p.spacedItems()
		}
	} else {
		p.at = end
	}
	return false, err
}

// spacedItems takes the " b," of "key=a, b, c": what follows a value's last comma, as long as it has a comma itself.
// The "c" stays an argument, since only the statement's reader knows whether it is an item or a word of the statement.
func (p *Parser) spacedItems() string {
	var items strings.Builder
	for {
		end := p.at
		p.next()
		item := p.run(isValueRune)
		if !strings.Contains(item, ",") {
			p.at = end
			return items.String()
		}
		items.WriteString(item)
		if !strings.HasSuffix(item, ",") {
			return items.String()
		}
	}
}

// restOfList takes the ",3,5-7" of "Puncher1,3,5-7" in a statement of the game master, and a comma between two names.
func (p *Parser) restOfList(first int) string {
	if !strings.HasPrefix(p.text[p.at:], ",") || len(p.args) < first+2 || !p.args[first].Is("gm") {
		return ""
	}
	list := p.run(func(r rune) bool { return r == ',' || r == '-' || isDigit(r) })
	return strings.TrimSuffix(list, ",")
}

func (p *Parser) add(kind Kind, at int) *Arg {
	p.args = append(p.args, Arg{})
	arg := &p.args[len(p.args)-1]
	arg.Kind = kind
	arg.At = at
	return arg
}

func isVersus(word string) bool {
	if word[0]|caseBit != 'v' {
		return false
	}
	return len(word) == 1 || strings.EqualFold(word, "vs") || strings.EqualFold(word, "versus")
}

func checkDice(arg *Arg) error {
	switch {
	case arg.N > MaxDice || arg.Sides > MaxSides:
		return Errorf(Invalid, arg.At, "%s is past the limit of %d dice of up to %d sides", arg.Text, MaxDice, MaxSides)
	case arg.Sides == 0 || arg.N == 0 && isDigit(rune(arg.Text[0])):
		return Errorf(Invalid, arg.At, "%s is no roll: want at least one die, of at least one side", arg.Text)
	}
	return nil
}

// facesOrTotal parses what is in the brackets after dice: their faces, or "=15" for their total alone.
func (p *Parser) facesOrTotal(arg *Arg) (err error) {
	start := p.scanner
	p.advance()
	if !p.accept('=') {
		p.scanner = start
		arg.Faces, err = p.faceList()
		return err
	}
	p.next()
	arg.Faces = []int{}
	arg.Total = number(p.digitRun())
	if arg.Total == 0 {
		return p.unexpected("a total from 1, as in (=15)")
	}
	if !p.accept(')') && !p.accept(']') {
		return p.unexpected(`")" after the total`)
	}
	return nil
}

// faceList parses "(4,8)", "(4 8)", "(4 and 8)" or "[4,8]".
func (p *Parser) faceList() ([]int, error) {
	closer := ')'
	if p.next() == '[' {
		closer = ']'
	}
	p.advance()
	first := len(p.faces)
	for {
		if !isDigit(p.next()) {
			return nil, p.unexpected("the number on a die")
		}
		if len(p.faces)-first == MaxDice {
			return nil, Errorf(Invalid, p.at, "more faces than the limit of %d dice in one roll", MaxDice)
		}
		p.faces = append(p.faces, number(p.digitRun()))
		r := p.next()
		if r == closer || r == ',' {
			p.advance()
		}
		if r == closer {
			return p.faces[first:len(p.faces):len(p.faces)], nil
		}
		comma := r == ','
		if isDigit(p.next()) {
			continue
		} else if len(p.text) >= p.at+3 && strings.EqualFold(p.text[p.at:p.at+3], "and") {
			p.at += 3
		} else if !comma {
			return nil, p.unexpected(`"` + string(closer) + `" after the faces`)
		}
	}
}
