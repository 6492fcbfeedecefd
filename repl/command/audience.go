package command

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

// This file holds what a session does differently while others follow its table from their own devices.

// An Audience follows a session's table from other devices.
type Audience interface {
	// Hear is told what anyone may know of an input, before that is saved.
	Hear(public []table.Update)
	// Refresh is called after each save. It fails if what the audience would need after a crash cannot be kept.
	Refresh() error
	// Awaited names those of the audience for whom the table waits, or returns "".
	Awaited() string
}

// OpenQuestion tells the window or the roll that is open from any other. It is "" if there is none.
func OpenQuestion(call *Call) string {
	fight := call.Fight()
	request, isBlocked := fight.Blocked()
	if _, inWindow := fight.Closer(); !isBlocked && !inWindow {
		return ""
	}
	return fmt.Sprint(fight.Line().Label(), request, fight.Speaker())
}

// MayAnswer reports whether a line could be taken for the answer to a question: it is no command and no ruling.
func MayAnswer(call *Call, text string) bool {
	_, _, isCommand := commandOf(call, text)
	word, _ := cutWord(text)
	return !isCommand && word != "gm" || strings.EqualFold(strings.TrimSpace(text), "roll")
}

// refreshAudience is called after a save.
func refreshAudience(call *Call) {
	if call.Audience == nil {
		return
	}
	if err := call.Audience.Refresh(); err != nil {
		call.Errs.Error(err)
	}
}

// showSecretsAwaited is Enter where the others choose on their own devices.
func showSecretsAwaited(call *Call) {
	p := call.Position()
	seat := call.Fight().Speaker()
	call.Out.Line(screen.Quiet, `To choose for someone, type it alone, as in "%s %s". "secret" asks for it unseen.`,
		p.Name(seat), p.Label(engine.SeenBy(p, seat).Legal(seat, nil)[0]))
}
