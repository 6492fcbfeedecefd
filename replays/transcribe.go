package replays

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// ContinuesLine reports whether the action that is due belongs on the line of
// the one before: a roll, the rest of a choice, or an answer in an open window.
func ContinuesLine(p engine.Position) bool { return engine.InMidMove(p) }

// Transcribe writes the fight that m has played after the main line, whose last position it began from.
func (r *Record) Transcribe(m *engine.Match) {
	start := r.Root.End()
	at := start
	p := r.At(at).Position
	var line []notation.Clause
	var comments []string
	flush := func() {
		if len(line) > 0 {
			at = at.Append(notation.Print(line...), true)
			at.Comments = comments
			line = nil
			comments = nil
		}
	}
	said := m.Said
	cues := m.Cues
	for i, a := range m.Trail {
		if !ContinuesLine(p) {
			flush()
		}
		for ; len(said) > 0 && said[0].Index <= i; said = said[1:] {
			comments = append(comments, CommentLines(said[0].Text)...)
		}
		line = p.Write(line, a)
		p.Apply(a, nil)
		for ; len(cues) > 0 && cues[0].Index == i+1; cues = cues[1:] {
			if len(cues[0].Clauses) > 0 {
				flush()
			}
			line = append(line, cues[0].Clauses...)
			comments = append(comments, cues[0].Comments...)
			cues[0].Perform(p, nil)
		}
	}
	for _, lastWords := range said {
		comments = append(comments, CommentLines(lastWords.Text)...)
	}
	flush()
	if len(m.Cues) > 0 {
		r.classifyAfter(start)
	}
	r.SetTag("Result", Result(p))
}

// classifyAfter finds out which of the lines after start are set-up.
func (r *Record) classifyAfter(start *Node) {
	point := r.At(start)
	var h engine.Hand
	for n := start.Next(); n != nil; n = n.Next() {
		point.Play(n, &h) // The line has been played before.
		n.IsMove = h.Moves > 0
		n.Number = n.Parent.Number
		if n.IsMove {
			n.Number++
		}
	}
}
