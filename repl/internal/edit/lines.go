package edit

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// A Move is what has been played from the editor's place.
type Move struct {
	Clauses  []notation.Clause // none for a choice that is not written down
	Position engine.Position   // after it
	Steps    []*Step
	Intro    []string // the comments that open its variation
	Apart    bool     // it starts a variation even if the record has the same line already
}

// An openLine is the line that was written last, which answers in its window may still join.
type openLine struct {
	node   *replays.Node
	before replays.Point
	apart  bool
}

// Joinable reports whether the last line is open, and has room for more clauses.
func (e *Editor) Joinable(clauses []notation.Clause) bool {
	return e.open != nil && len(e.open.node.Text)+len(notation.Print(clauses...)) < notation.MaxLineBytes/2
}

// Write adds a move, to the open line if there is one. Otherwise it opens a new line, which is a variation
// if the record goes on from here already.
func (e *Editor) Write(m Move) error {
	e.changing()
	steps := slices.Concat(e.place.Steps, m.Steps)
	if len(m.Clauses) == 0 {
		e.place = &Place{Line: e.place.Line, Point: e.place.Point, Position: m.Position, Steps: steps}
		return nil
	}
	before := e.place.Point
	clauses := m.Clauses
	if e.open != nil {
		before = e.open.before
		clauses = slices.Concat(e.open.node.Clauses(), clauses)
	}
	line, err := readBack(before, clauses)
	if err != nil {
		return err
	}
	if e.open == nil {
		if err := e.appendLine(line, m); err != nil {
			return err
		}
	}
	n := e.open.node
	e.touch(n)
	n.Rewrite(line.text)
	e.steps[n] = slices.Concat(e.steps[n], steps)
	e.place = &Place{Line: n, Point: line.after, Position: m.Position}
	e.substantial = true
	return checkLength(n.Label())
}

// A readLine is a line as the reader of the file will take it.
type readLine struct {
	text   string // in the canonical form
	isMove bool
	after  replays.Point
}

// readBack reads clauses as a file's reader would, so that what is saved is what "bout fmt" prints.
func readBack(before replays.Point, clauses []notation.Clause) (readLine, error) {
	draft := &replays.Node{Text: notation.Print(clauses...)}
	if err := checkLength(draft.Text); err != nil {
		return readLine{}, err
	}
	after := before.Copy()
	hand := &engine.Hand{Writing: true}
	if err := after.Play(draft, hand); err != nil {
		return readLine{}, fmt.Errorf("internal error: %q does not read back: %v", draft.Text, err)
	}
	return readLine{
		text:   notation.Print(hand.Written...),
		isMove: hand.Moves > 0,
		after:  after,
	}, nil
}

func (e *Editor) appendLine(line readLine, m Move) error {
	parent := e.place.Line
	e.touch(parent)
	n := parent.Append(line.text, line.isMove)
	n.Intro = m.Intro
	e.open = &openLine{node: n, before: e.place.Point, apart: m.Apart}
	added := 1 + len(m.Intro)
	if len(parent.Children) > 1 {
		added += 2 // the "(" and ")" lines
		if n.Nesting() > notation.MaxDepth {
			return e.measure()
		}
	}
	return e.grow(added)
}

// AddSteps notes that scripts were asked at the end of the current line, with no move to show for it.
func (e *Editor) AddSteps(steps []*Step) {
	e.changing()
	moved := *e.place
	moved.Steps = slices.Concat(moved.Steps, steps)
	e.place = &moved
}

// Seal ends the open line and returns it, or nil if none was open. If the record has the same line
// already, the editor follows that one and keeps no twin.
func (e *Editor) Seal() (line *replays.Node, startsVariation bool) {
	open := e.open
	if open == nil {
		return nil, false
	}
	e.open = nil
	n := open.node
	older := n.Parent.Children[:len(n.Parent.Children)-1]
	if len(older) == 0 || open.apart {
		return n, false
	}
	bare := replays.Unmarked(n.Clauses())
	i := slices.IndexFunc(older, func(other *replays.Node) bool { return replays.Unmarked(other.Clauses()) == bare })
	if i < 0 {
		return n, true
	}
	e.touch(n.Parent)
	n.Parent.Children = slices.Clip(older)
	e.merge(n, older[i], n.Text != bare)
	return older[i], false
}

// merge gives an old line what its twin has, and moves there.
func (e *Editor) merge(twin, old *replays.Node, marked bool) {
	e.touch(old)
	if marked {
		clauses := old.Clauses()
		for i, clause := range twin.Clauses() {
			if clause.Glyph != "" {
				clauses[i] = clause
			}
		}
		old.Text = notation.Print(clauses...)
	}
	for _, comment := range twin.Comments {
		if !slices.Contains(old.Comments, comment) {
			old.Comments = append(old.Comments, comment)
		}
	}
	e.steps[old] = e.steps[twin]
	moved := *e.place
	moved.Line = old
	e.place = &moved
}

// Cut removes a line and all that follows it, and goes to the line before.
func (e *Editor) Cut(n *replays.Node) {
	e.touch(n.Parent)
	n.Parent.Children = without(n.Parent.Children, n)
	e.substantial = true
	e.Go(n.Parent, e.place.Browsing)
}

// Promote puts a variation first among the lines that part where it does.
func (e *Editor) Promote(branch *replays.Node) error {
	fork := branch.Parent
	e.touch(fork)
	fork.Children = slices.Insert(without(fork.Children, branch), 0, branch)
	e.substantial = true
	if e.AtEnd() {
		if err := e.adoptTrialSeats(); err != nil {
			return err
		}
	}
	return e.measure() // The old main line now lies a level deeper.
}

func without(lines []*replays.Node, n *replays.Node) []*replays.Node {
	return slices.DeleteFunc(slices.Clone(lines), func(line *replays.Node) bool { return line == n })
}
