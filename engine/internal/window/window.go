// Package window words the refusal of a move that is typed while a window is open.
//
// A statement that is no part of an open window closes it first, and is then judged. If it is refused, the whole
// line is taken back and the window is open again. The reason would then tell of something that has not happened,
// such as a hurt from a blow that has not landed, so the refusal describes the window instead.
package window

import (
	"errors"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// Open is a copy of a position whose window a statement is about to close. The zero value is no window.
type Open struct {
	position engine.Position
	name     string
}

// Remember copies a position, whose window has a name such as "Pip's Slap". It remembers nothing for
// a saved record, in which the window does close and the reason is true.
func Remember(p engine.Position, h *engine.Hand, name string) Open {
	if h.Roll == nil {
		return Open{}
	}
	return Open{position: p.CopyTo(nil), name: name}
}

// Explain rewords a refusal to say what is open and what can be typed. It keeps the fault and the place,
// by which the table decides whether to try the line again. With no window or no error it returns err.
func (w Open) Explain(err error) error {
	refusal, isRefusal := errors.AsType[*notation.Error](err)
	if w.position == nil || !isRefusal {
		return err
	}
	seat := w.position.Next().Seat
	verbs := w.position.Menu(seat, engine.Lists{}).Verbs()
	for i, verb := range verbs {
		verbs[i] = quoted(verb)
	}
	return notation.Errorf(refusal.Fault, refusal.At, "%s is still open: %s can say %s. %s",
		w.name, w.position.Name(seat), notation.Or(verbs), w.position.Question())
}

// quoted puts a verb in quotes, unless it is a name with spaces that has them already.
func quoted(verb string) string {
	if strings.HasPrefix(verb, `"`) {
		return verb
	}
	return `"` + verb + `"`
}
