package terminal

import (
	"errors"
	"strings"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/front/pipe"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

// paste performs lines that were pasted, as it would those of a file.
func (t *terminal) paste(call *command.Call, text string) error {
	isRecord := command.StartPaste(call, text)
	lines := pipe.New(call, "paste", strings.NewReader(text))
	lines.Person = func(request table.Request) error { return t.answer(call, request) }
	err := lines.Run()
	quits := errors.Is(err, command.ErrQuit)
	if err != nil {
		command.AbandonReading(call)
		t.unread.wasCut = !quits && lines.HasMore()
	}
	if !isRecord || quits {
		return err
	}
	seatErr := command.Perform(call, "the paste's scripts", command.SeatFromTag)
	if err != nil || seatErr != nil {
		return errors.Join(err, seatErr)
	}
	return t.resume(call)
}

// An unreadPaste is what is left of a paste, such as one whose first lines have answered questions.
type unreadPaste struct {
	text   string
	taken  int  // lines so far
	secret bool // it answered a hidden question, so it may answer only those
	wasCut bool // lines of it have been left out, and that is yet to be said
}

// takeAnswer takes the next line that is more than a comment.
func (u *unreadPaste) takeAnswer() (line string, ok bool) {
	for u.text != "" {
		line, u.text, _ = strings.Cut(u.text, "\n")
		u.taken++
		if !command.IsBlank(line) {
			return line, true
		}
	}
	return "", false
}

// takeAll returns the rest, or "". Blank lines stand for those that were taken, so that errors count from the top.
func (u *unreadPaste) takeAll() string {
	rest := *u
	*u = unreadPaste{}
	if strings.TrimSpace(rest.text) == "" {
		return ""
	}
	return strings.Repeat("\n", rest.taken) + rest.text
}

func (t *terminal) dropUnread() {
	wasCut := t.unread.wasCut
	if t.unread.takeAll() != "" || wasCut {
		t.call.Out.Line(screen.Quiet, "The rest of the paste is left out.")
	}
}
