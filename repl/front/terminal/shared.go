package terminal

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/internal/console"
	"github.com/bout/bout/repl/screen"
)

// This file lets others move from their own devices while the game master types.

var errOvertaken = errors.New("the question changed while that was being typed, so nothing is done")

// An overtaking remembers when others last changed the open question.
type overtaking struct {
	question string // as it was last shown; see command.OpenQuestion
	at       time.Time
}

// read lets others have the session until a line has been typed.
func (t *terminal) read(read func(console.Prompt) (console.Entry, error), prompt string) (entry console.Entry, err error) {
	t.overtaking = overtaking{question: command.OpenQuestion(t.call)}
	painted := t.promptOf(prompt)
	t.call.Await(func() { entry, err = read(painted) })
	return entry, err
}

// isOvertaken reports whether a line would answer another question than the one for which it was typed.
func (t *terminal) isOvertaken(entry console.Entry) bool {
	const reactionTime = 600 * time.Millisecond
	isHasty := strings.TrimSpace(entry.Text) == "" && time.Since(t.overtaking.at) < reactionTime
	return !entry.Pasted && (entry.Stale || isHasty) && command.MayAnswer(t.call, entry.Text)
}

// interject is the session's Desk.
func (t *terminal) interject(work func(master *command.Call)) {
	master := *t.call
	master.Confirm = nil
	master.Ctx = context.Background()
	t.console.Interject(func() (console.Prompt, bool) {
		work(&master)
		master.Flush()
		question := command.OpenQuestion(t.call)
		hasChanged := question != t.overtaking.question
		if hasChanged {
			t.overtaking = overtaking{question: question, at: time.Now()}
		}
		return t.promptOf(t.prompt()), hasChanged
	})
}

// prompt is the usual one, or at a shared table the question that blocks the fight, which anyone there may answer first.
func (t *terminal) prompt() string {
	request, isBlocked := t.call.Fight().Blocked()
	if !isBlocked {
		return command.Prompt(t.call)
	}
	question := strings.TrimSuffix(command.QuestionOf(t.call, request), " ")
	if cut := strings.LastIndex(question, ", "); cut > 0 && !t.fits(question) {
		return screen.Truncate(question[:cut], t.call.Out.Width()-answerWidth-len(question[cut:])) + question[cut:] + " "
	}
	return question + " "
}
