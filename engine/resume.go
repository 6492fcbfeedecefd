package engine

import (
	"slices"

	"github.com/bout/bout/notation"
)

// Resumes reports whether a line begins with "gm resume", which takes back the end of a fight.
func Resumes(clauses []notation.Clause) bool {
	if len(clauses) == 0 {
		return false
	}
	args := clauses[0].Args
	return len(args) == 2 && args[0].Is("gm") && args[1].Is("resume")
}

// WithoutResult returns events without the last one that announces the end of a fight.
func WithoutResult(events []Event) []Event {
	for i, event := range slices.Backward(events) {
		if event.Kind == "over" {
			return slices.Concat(events[:i], events[i+1:])
		}
	}
	return events
}

// playResumed performs a line that begins with "gm resume". Who is standing is judged only at its end.
func (h *Hand) playResumed(clauses []notation.Clause) error {
	p := h.position
	at := clauses[0].Args[1].At
	if !IsOver(p) {
		return Illegal(at, "only a fight that has just ended can be resumed")
	}
	if !p.Reopen() {
		return Illegal(at, "this fight cannot be resumed")
	}
	written := notation.Act("gm", "resume")
	written.Glyph = clauses[0].Glyph
	h.State(written)
	h.Log.Tell(Event{Kind: "gm", Move: "resume"}, "The fight goes on.")
	h.resuming = true
	err := h.playClauses(clauses[1:])
	h.resuming = false
	if err != nil {
		return err
	}
	p.Resume(h.Log)
	if IsOver(p) {
		return Illegal(at, "the fight would end again at once: bring someone in on the same line, after a semicolon, "+
			"or change the goal that ended it")
	}
	return nil
}

// checkWhileResuming refuses a move on a line that resumes the fight, where nobody is due yet.
func checkWhileResuming(c notation.Clause) error {
	words := []string{"gm", "fighter", "hero", "goon", "prop", "define", "goal"}
	if notation.Exact(c.Args[0].Text, words) < 0 {
		return Illegal(c.Args[0].At, `only set-up and rulings may follow "gm resume" on its line`)
	}
	return nil
}
