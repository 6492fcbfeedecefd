package edit

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// A Correction changes the past of the line that the editor is on.
type Correction struct {
	Old     *replays.Node     // the line to replace, or to go in front of
	Insert  bool              // Old stays, after the new line
	Clauses []notation.Clause // the new line; none to take Old out
	KeepOld bool              // the old line stays as a variation even if all that follows fits
}

// A Misfit is a line that a correction has made illegal.
type Misfit struct {
	Line *replays.Node // in the old line
	Why  error
}

// An Outcome is what came of a Correction.
type Outcome struct {
	Line       *replays.Node   // the new one; nil if a line was taken out
	Kept       int             // the later moves of the editor's line that still fit
	Stop       *Misfit         // where that line no longer fits; the editor stands before it
	Variations []Misfit        // where others no longer do
	LosesMore  bool            // the old line has something that is lost, besides what follows Stop
	Skipped    []*replays.Node // the lines that went with one that was taken out
	KeptOld    bool            // the old line is a variation now
}

// Correct puts a new line into the record, and after it a copy of each later line that is still legal.
// The copies replace the old lines only if nothing is lost by that.
func (e *Editor) Correct(c Correction) (Outcome, error) {
	parent := c.Old.Parent
	siblings := slices.Clip(parent.Children)
	index := slices.Index(siblings, c.Old)
	replaced := []*replays.Node{c.Old}
	later := c.Old.Children
	if c.Insert {
		replaced = append(replaced, c.Old.Alternatives()...)
		later = replaced
	}
	g := newGraft(e.place.Line)
	e.touch(parent)
	parent.Children = nil
	at, point, err := g.begin(e.record.At(parent), c)
	if err != nil {
		return Outcome{}, err
	}
	if len(c.Clauses) == 0 {
		later = g.skipMisfits(point, later)
	}
	g.copyLines(at, point, later)
	if stop := g.outcome.Stop; stop != nil && len(parent.Children) == 0 {
		return Outcome{}, fmt.Errorf("without it, %s would not be legal: %v", stop.Line.Label(), stop.Why)
	}
	g.outcome.LosesMore = c.KeepOld || len(g.outcome.Variations) > 0 || len(g.outcome.Skipped) > 0
	g.outcome.KeptOld = g.outcome.LosesMore || g.outcome.Stop != nil
	if !g.outcome.KeptOld {
		isReplaced := func(n *replays.Node) bool { return slices.Contains(replaced, n) }
		siblings = slices.DeleteFunc(slices.Clone(siblings), isReplaced)
	}
	parent.Children = slices.Concat(siblings[:index], parent.Children, siblings[index:])
	e.substantial = true
	if g.standAt != nil {
		e.Go(g.standAt, e.place.Browsing && g.outcome.Stop == nil)
	}
	return g.outcome, e.measure()
}

// A graft copies old lines onto a corrected one.
type graft struct {
	current *replays.Node          // where the editor stands
	onLine  map[*replays.Node]bool // the line through current, to its end
	standAt *replays.Node          // where it will; nil if that is before the correction
	outcome Outcome
}

func newGraft(current *replays.Node) *graft {
	g := &graft{current: current, onLine: map[*replays.Node]bool{}}
	for _, n := range current.End().Path() {
		g.onLine[n] = true
	}
	return g
}

// begin writes the new line, if there is one, and returns the place from which the old ones go on.
func (g *graft) begin(point replays.Point, c Correction) (*replays.Node, replays.Point, error) {
	at := c.Old.Parent
	if len(c.Clauses) == 0 {
		at.Comments = slices.Concat(at.Comments, c.Old.Notes()) // They may be the story, which goes on.
	} else {
		line, err := readBack(point, c.Clauses)
		if err != nil {
			return nil, point, err
		}
		at = at.Append(line.text, line.isMove)
		point = line.after
		g.outcome.Line = at
		if !c.Insert {
			at.CopyNotes(c.Old)
		}
	}
	if g.current == c.Old {
		g.standAt = at
	}
	return at, point, nil
}

// skipMisfits passes over the few lines after a removal that only answered it. It returns the lines as they are
// unless one that fits follows those.
func (g *graft) skipMisfits(point replays.Point, lines []*replays.Node) []*replays.Node {
	const mostSkipped = 6
	var skipped []*replays.Node
	for rest := lines; len(rest) == 1 && len(skipped) <= mostSkipped; rest = rest[0].Children {
		err := new(point.Copy()).Play(rest[0], nil)
		if err == nil {
			g.outcome.Skipped = skipped
			return rest
		}
		if rest[0] == g.current {
			break
		}
		skipped = append(skipped, rest[0])
	}
	return lines
}

// Inherit gives the current line the notes of an old one that it stands for.
func (e *Editor) Inherit(old *replays.Node) {
	e.touch(e.place.Line)
	e.place.Line.CopyNotes(old)
	delete(e.steps, e.place.Line) // Scripts work out what they were asked there.
}

// Prune removes a variation that the editor is not in.
func (e *Editor) Prune(branch *replays.Node) {
	e.touch(branch.Parent)
	branch.Parent.Children = without(branch.Parent.Children, branch)
}

// copyLines copies a continuation and its variations to follow a new line.
func (g *graft) copyLines(to *replays.Node, point replays.Point, lines []*replays.Node) {
	for len(lines) > 0 {
		main, after := g.copyLine(to, point, lines[0])
		if main == nil {
			g.abandon(to, lines[1:]) // A variation must not become the main line unasked.
			return
		}
		for _, other := range lines[1:] {
			g.copyLines(to, point, []*replays.Node{other})
		}
		to = main
		point = after
		lines = lines[0].Children
	}
}

// abandon notes that variations stay behind with the old line. The editor cannot go on standing in one.
func (g *graft) abandon(fork *replays.Node, variations []*replays.Node) {
	if slices.ContainsFunc(variations, func(n *replays.Node) bool { return g.onLine[n] }) {
		g.standAt = fork
	}
}

// copyLine copies one line, or returns nil if it no longer fits.
func (g *graft) copyLine(to *replays.Node, point replays.Point, old *replays.Node) (*replays.Node, replays.Point) {
	after := point.Copy()
	hand := &engine.Hand{Writing: true}
	if err := after.Play(&replays.Node{Text: old.Text}, hand); err != nil {
		misfit := Misfit{Line: old, Why: err}
		if g.onLine[old] {
			g.outcome.Stop = &misfit
			g.standAt = to
		} else {
			g.outcome.Variations = append(g.outcome.Variations, misfit)
		}
		return nil, point
	}
	n := to.Append(notation.Print(hand.Written...), hand.Moves > 0)
	n.CopyNotes(old)
	if g.onLine[old] && n.IsMove {
		g.outcome.Kept++
	}
	if old == g.current {
		g.standAt = n
	}
	return n, after
}
