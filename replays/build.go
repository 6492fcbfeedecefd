package replays

import "github.com/bout/bout/notation"

// take adds one line to the record. Err is the parser's verdict on it.
func (b *builder) take(line *notation.Line, err error) error {
	if err == nil && (line.Kind == notation.Fence || line.Kind == notation.Blank && !line.HasComment) {
		return nil
	}
	b.content = true
	if b.lines++; b.lines > notation.MaxRecordLines {
		return errLongRecord()
	}
	if b.record == nil {
		if taken, err := b.takeHeader(line, err); taken || err != nil {
			return err
		}
	}
	if err != nil {
		return err
	}
	switch line.Kind {
	case notation.Statements:
		err = b.play(line)
	case notation.Open:
		err = b.open()
	case notation.Close:
		err = b.close()
	}
	if err == nil && line.HasComment && b.keep {
		b.comment(line)
	}
	return err
}

func (b *builder) play(line *notation.Line) error {
	b.played = true
	scratch := b.before.Position
	b.before = b.now
	b.before.Position = b.now.Position.CopyTo(scratch)
	b.hand.Writing, b.hand.Actions, b.hand.Rolls = b.keep, b.now.Actions, b.now.Rolls
	if err := b.hand.Play(b.now.Position, line.Clauses); err != nil {
		return err
	}
	if len(b.outer) == 0 {
		b.spare = b.before.Position
	}
	b.now.Actions, b.now.Rolls, b.hasLine = b.hand.Actions, b.hand.Rolls, true
	if b.keep {
		b.node = b.node.Append(notation.Print(b.hand.Written...), b.hand.Moves > 0)
		b.node.Intro, b.intro = b.intro, nil
		b.node.remember(b.now)
	}
	return nil
}

func (b *builder) open() error {
	if !b.hasLine {
		return notation.Errorf(notation.Invalid, 0, "a variation replaces the line before it, and there is none")
	}
	if len(b.outer) == notation.MaxDepth {
		return errDeep()
	}
	b.outer = append(b.outer, b.branch)
	if b.branch = (branch{now: b.before.Copy(), opened: b.here()}); b.keep {
		b.node = b.outer[len(b.outer)-1].node.Parent
	}
	return nil
}

func (b *builder) close() error {
	if len(b.outer) == 0 {
		return notation.Errorf(notation.Invalid, 0, `this ")" closes no variation`)
	}
	if !b.hasLine {
		return notation.Errorf(notation.Invalid, 0, "this variation holds no move")
	}
	b.branch, b.outer = b.outer[len(b.outer)-1], b.outer[:len(b.outer)-1]
	return nil
}

func (b *builder) comment(line *notation.Line) {
	if len(b.outer) > 0 && !b.hasLine {
		b.intro = append(b.intro, line.Comment)
		return
	}
	if len(b.node.Comments) == 0 && !b.node.IsMove && line.Kind != notation.Statements {
		b.node.below = true
	}
	b.node.Comments = append(b.node.Comments, line.Comment)
}

func (b *builder) finish() error {
	if b.record == nil {
		if err := b.begin(false); err != nil {
			return err
		}
	}
	if len(b.outer) > 0 {
		return b.locateAt(b.opened, notation.Errorf(notation.Invalid, 0, `this variation is never closed: want a line ")"`))
	}
	if at := *b.placeOf("Result"); at.line > 0 {
		if err := CheckResult(b.record.Tag("Result"), b.now.Position); err != nil {
			return b.locateValue(at, err)
		}
	}
	return nil
}
