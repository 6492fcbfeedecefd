package repl

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/console"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// A terminal is the front end for a person typing.
type terminal struct {
	session *session
	console *console.Console
	ctx     context.Context // done once the program has been told to end
	asking  atomic.Bool     // a question is open, so there is nothing to complete
	unread  unreadPaste
}

func (s *session) runTerminal() (err error) {
	t := &terminal{session: s}
	t.console, err = console.Open(console.Options{
		In:          s.streams.In,
		Dumb:        os.Getenv("TERM") == "dumb",
		HistoryFile: historyFile(),
		Complete:    t.complete,
	})
	if err != nil {
		return err
	}
	ctx, finish := watchEndSignals(t.console.End)
	defer finish()
	defer t.console.Close()
	t.ctx = ctx
	s.ctx = ctx
	s.front = t
	s.onTerminal = true
	s.client = table.Client{Attended: true, Types: true}
	if err := s.startup.setUp(); err != nil {
		return s.end(err)
	}
	t.converse()
	return s.end(nil)
}

// historyFile returns the file that keeps typed lines, made private before readline makes it public.
func historyFile() string {
	home, err := replays.Home()
	if err != nil || os.MkdirAll(home, 0o700) != nil {
		return ""
	}
	file, err := os.OpenFile(filepath.Join(home, "history"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return ""
	}
	file.Close()
	return file.Name()
}

func (t *terminal) complete(beforeCursor string) (word string, candidates []string) {
	if t.asking.Load() {
		return "", nil
	}
	return t.session.completer().complete(beforeCursor)
}

func (t *terminal) promptOf(text string) console.Prompt {
	out := t.session.out
	return console.Prompt{Text: out.Paint(screen.Plain, text), Painted: out.Paint(screen.Strong, text)}
}

// converse is the loop of the prompt.
func (t *terminal) converse() {
	s := t.session
	between := make(chan os.Signal, 1) // A Ctrl-C between a read and its command must not end the program.
	signal.Notify(between, os.Interrupt)
	defer signal.Stop(between)
	err := t.interruptibly(func() error { return s.perform(scriptsMoves, s.resume) })
	for !errors.Is(err, errQuit) {
		s.commit()
		err = t.performNext()
	}
}

// performNext reads a line or a paste, and performs it.
func (t *terminal) performNext() error {
	s := t.session
	if rest := t.unread.takeAll(); rest != "" {
		return t.interruptibly(func() error { return t.paste(rest) })
	}
	entry, err := t.console.Read(t.promptOf(s.view().prompt()))
	text := entry.Text
	switch {
	case errors.Is(err, console.ErrEnded):
		return errQuit
	case errors.Is(err, console.ErrInterrupted):
		return nil
	case err != nil:
		text = "quit"
	case entry.Pasted:
		return t.interruptibly(func() error { return t.paste(text) })
	case strings.TrimSpace(text) != "":
		t.console.Remember(text)
	}
	return t.interruptibly(func() error { return locate(s.execute(text), replays.Origin{Text: text}) })
}

// interruptibly runs a command that Ctrl-C can stop, and shows its error.
func (t *terminal) interruptibly(run func() error) error {
	s := t.session
	ctx, stop := signal.NotifyContext(t.ctx, os.Interrupt)
	defer stop()
	s.ctx = ctx
	err := run()
	dropped := errors.Is(err, errDropped)
	switch {
	case errors.Is(err, errQuit):
		return err
	case t.ctx.Err() != nil:
		return errQuit
	case ctx.Err() != nil:
		s.out.Line(screen.Plain, " Stopped. Every move so far is kept.")
	case dropped && s.position().Next().Need == engine.Choice && s.fight.PlaysItself(s.fight.Speaker()):
		s.out.Line(screen.Quiet, "That roll is dropped. Enter asks for it again.")
		s.asked = s.position().Question() // It is a script's, and not for the person to answer.
	case dropped:
		s.out.Line(screen.Quiet, "That move is dropped.")
	case err != nil:
		s.out.Error(err)
	}
	if err != nil || t.unread.secret {
		t.dropUnread()
	}
	s.ctx = context.Background()
	s.showQuestion()
	return err
}
