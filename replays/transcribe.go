package replays

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// ContinuesLine reports whether the action that is due belongs on the line of
// the one before: a roll, the rest of a choice, or an answer in an open window.
func ContinuesLine(p engine.Position) bool {
	step := p.Next()
	if step.Need == engine.Roll || step.Need == engine.Partial {
		return true
	}
	if !step.Need.IsChoice() {
		return false
	}
	_, inWindow := p.Closer(step.Seat)
	return inWindow
}

// Transcribe writes the fight that m has played after the main line, whose last position it began from.
func (r *Record) Transcribe(m *engine.Match) {
	at := r.Root.End()
	p := r.At(at).Position
	var line []notation.Clause
	var comments []string
	flush := func() {
		if len(line) > 0 {
			at = at.Append(notation.Print(line...), true)
			at.Comments, line, comments = comments, nil, nil
		}
	}
	said := m.Said
	for i, a := range m.Trail {
		if !ContinuesLine(p) {
			flush()
		}
		for ; len(said) > 0 && said[0].Index <= i; said = said[1:] {
			comments = append(comments, CommentLines(said[0].Text)...)
		}
		line = p.Write(line, a)
		p.Apply(a, nil)
	}
	for _, lastWords := range said {
		comments = append(comments, CommentLines(lastWords.Text)...)
	}
	flush()
	r.SetTag("Result", Result(p))
}
