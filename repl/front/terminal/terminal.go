// Package terminal is the front end for a person typing.
package terminal

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"strings"
	"sync/atomic"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/internal/console"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// A terminal reads lines with an editor, and asks for what the fight is blocked on.
type terminal struct {
	call    *command.Call // its context is done once the program has been told to end
	console *console.Console
	asking  atomic.Bool // a question is open, so there is nothing to complete
	unread  unreadPaste

	overtaking overtaking
}

// Run is the loop of the prompt. Start opens the first record.
func Run(session *command.Session, in io.Reader, out io.Writer, start func(*command.Call) error) (err error) {
	t := new(terminal)
	t.console, err = console.Open(console.Options{
		In:          in,
		Dumb:        os.Getenv("TERM") == "dumb",
		HistoryFile: console.HistoryFile(),
		Complete:    t.complete,
	})
	if err != nil {
		return err
	}
	ctx, finish := console.WatchEndSignals(t.console.End)
	defer finish()
	defer t.console.Close()
	shown := screen.New(out)
	who := table.Client{Mode: table.Keyboard}
	t.call = &command.Call{Session: session, Ctx: ctx, Who: who, Out: shown, Aside: shown, Confirm: t.confirm}
	session.Desk = t.interject
	if err = start(t.call); err == nil {
		t.converse()
	}
	return command.Close(t.call, err)
}

func (t *terminal) complete(beforeCursor string) (word string, candidates []string) {
	if t.asking.Load() {
		return "", nil
	}
	t.call.Take(context.Background()) // It is called during a read.
	defer t.call.Release()
	return command.Complete(t.call, beforeCursor)
}

func (t *terminal) promptOf(text string) console.Prompt {
	out := t.call.Out
	return console.Prompt{Text: out.Paint(screen.Plain, text), Painted: out.Paint(screen.Strong, text)}
}

func (t *terminal) converse() {
	between := make(chan os.Signal, 1) // A Ctrl-C between a read and its command must not end the program.
	signal.Notify(between, os.Interrupt)
	defer signal.Stop(between)
	err := t.interruptibly(t.resume)
	for !errors.Is(err, command.ErrQuit) {
		t.call.Flush()
		err = t.performNext()
	}
}

func (t *terminal) resume(call *command.Call) error {
	return t.settle(call, command.Perform(call, command.ScriptsMoves, command.Resume))
}

// settle asks the questions that a line has led to, unless it has failed.
// At a shared table, the prompt itself asks for dice.
func (t *terminal) settle(call *command.Call, err error) error {
	if request, _ := call.Fight().Blocked(); call.Audience != nil && request.Need != table.Secret {
		return err
	}
	if err != nil {
		command.Drop(call)
		return err
	}
	return command.Settle(call, func(request table.Request) error { return t.answer(call, request) })
}

// performNext reads a line or a paste, and performs it.
func (t *terminal) performNext() error {
	if rest := t.unread.takeAll(); rest != "" {
		return t.interruptibly(func(call *command.Call) error { return t.paste(call, rest) })
	}
	entry, err := t.read(t.console.Read, t.prompt())
	from := replays.Origin{Text: entry.Text}
	switch {
	case errors.Is(err, console.ErrEnded):
		return command.ErrQuit
	case errors.Is(err, console.ErrInterrupted):
		return nil
	case err != nil:
		from.Text = "quit"
	case entry.Pasted:
		return t.interruptibly(func(call *command.Call) error { return t.paste(call, from.Text) })
	case strings.TrimSpace(from.Text) != "":
		t.console.Remember(from.Text)
	}
	return t.interruptibly(func(call *command.Call) error {
		if err == nil && t.isOvertaken(entry) {
			return errOvertaken
		}
		return command.Locate(t.settle(call, command.Execute(call, from)), from)
	})
}

// interruptibly runs a command that Ctrl-C can stop, and shows its error.
func (t *terminal) interruptibly(run func(*command.Call) error) error {
	ctx, stop := signal.NotifyContext(t.call.Ctx, os.Interrupt)
	defer stop()
	call := *t.call
	call.Ctx = ctx
	err := run(&call)
	switch {
	case errors.Is(err, command.ErrQuit):
		return err
	case t.call.Ctx.Err() != nil:
		return command.ErrQuit
	case ctx.Err() != nil:
		call.Out.Line(screen.Plain, " Stopped. Every move so far is kept.")
	case errors.Is(err, command.ErrDropped):
		command.ShowDropped(t.call)
	case err != nil:
		call.Out.Error(err)
	}
	if err != nil || t.unread.secret {
		t.dropUnread()
	}
	if _, isBlocked := t.call.Fight().Blocked(); !isBlocked {
		command.ShowQuestion(t.call)
	}
	return err
}
