package replays

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
)

// keeping says how much of a record's tree a verifier builds.
type keeping uint8

const (
	keepNothing   keeping = iota
	keepAsWritten         // numbered moves are not printed anew, which would take longer than checking them
	keepCanonical
)

// A verifier is the Target for a saved record: it wants every face written, and adds nothing.
type verifier struct {
	keep    keeping
	written string  // the line in hand, as the file has it
	record  *Record // nil until the header is complete
	hand    engine.Hand
	branch
	depth int             // of open variations
	spare engine.Position // memory for the next record
}

// A branch is the main line or an open variation, as far as it has been read.
type branch struct {
	now     Point
	before  Point // before the last line
	node    *Node
	hasLine bool
}

func (v *verifier) Game() *engine.Game { return games.Default() }

func (v *verifier) Try(clauses []notation.Clause) error {
	start := v.record
	if start == nil {
		start = New(v.Game())
	}
	return new(engine.Hand).Play(start.Start().Position, clauses)
}

func (v *verifier) Begin(h Header) error {
	v.record = New(h.Game)
	v.record.Tags = h.Tags
	v.record.Root.Comments = h.Comments
	v.node = v.record.Root
	v.now = v.record.Start()
	v.before.Position = v.spare
	return nil
}

func (v *verifier) Play(line *notation.Line, intro []string) error {
	scratch := v.before.Position
	v.before = v.now
	v.before.Position = v.now.Position.CopyTo(scratch)
	if v.depth == 0 {
		v.spare = v.before.Position
	}
	asWritten := v.keep == keepAsWritten && line.Numbered && !startsFight(line.Clauses)
	v.hand.Writing = v.keep != keepNothing && !asWritten
	if err := v.now.play(line.Clauses, &v.hand); err != nil {
		return err
	}
	v.hasLine = true
	if v.keep == keepNothing {
		return nil
	}
	text := v.written
	if !asWritten {
		text = notation.Print(v.hand.Written...)
	}
	v.node = v.node.Append(text, v.hand.Moves > 0)
	v.node.Intro = intro
	v.node.remember(v.now)
	if line.HasComment {
		v.node.Comments = []string{line.Comment}
	}
	return nil
}

func (v *verifier) Comment(text string) error {
	if v.keep != keepNothing {
		v.node.CommentBelow(text)
	}
	return nil
}

func (v *verifier) StepBack() (resume func()) {
	if !v.hasLine {
		return nil
	}
	outer := v.branch
	v.branch = branch{now: outer.before.Copy(), node: outer.node.Parent}
	if v.keep == keepNothing {
		v.node = outer.node
	}
	v.depth++
	return func() {
		v.branch = outer
		v.depth--
	}
}

func (v *verifier) End(result string) error { return CheckResult(result, v.now.Position) }
