package repl

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/chzyer/readline"
	"github.com/mattn/go-runewidth"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// A terminal is a person typing. This is the only file that knows readline.
type terminal struct {
	session *session
	editor  *readline.Instance
	keys    *keyboard
	stdin   io.Closer
	asking  atomic.Bool // a question is open, so there is nothing to complete
}

// A keyboard mends the keys that readline gets wrong.
type keyboard struct {
	io.Reader
	lineEmpty atomic.Bool
}

func (k *keyboard) Read(buf []byte) (int, error) {
	for {
		n, err := k.Reader.Read(buf[:max(1, len(buf)/2)])
		keys := bytes.ReplaceAll(buf[:n], []byte{0}, nil) // Ctrl-Space would end the input.
		if k.lineEmpty.Load() {
			for deleteKey := []byte("\x1b[3~"); bytes.HasPrefix(keys, deleteKey); { // So would Delete.
				keys = keys[len(deleteKey):]
			}
		}
		if bytes.ContainsAny(keys, "\r\n") && len(keys) > 1 { // A tab in pasted text is a space.
			keys = bytes.ReplaceAll(keys, []byte("\t"), []byte(" "))
		}
		// Ctrl-C would only close an open menu of completions, so Ctrl-G does that first.
		keys = bytes.ReplaceAll(keys, []byte{readline.CharInterrupt}, []byte{readline.CharBell, readline.CharInterrupt})
		if len(keys) > 0 || err != nil {
			return copy(buf, keys), err
		}
	}
}

func (s *session) openTerminal() (t *terminal, err error) {
	t = &terminal{session: s, keys: &keyboard{Reader: s.streams.In}}
	stdin := readline.NewCancelableStdin(t.keys)
	config := &readline.Config{
		Stdin: stdin, HistoryFile: historyFile(), HistoryLimit: 1000, HistorySearchFold: true, DisableAutoSaveHistory: true,
		AutoComplete: t, InterruptPrompt: "^C", EOFPrompt: "\n",
		// Readline divides by zero if a candidate is wider than the screen.
		FuncGetWidth: func() int { return max(readline.GetScreenWidth(), narrowest) },
	}
	config.SetListener(func(line []rune, _ int, key rune) ([]rune, int, bool) {
		t.keys.lineEmpty.Store(len(line) == 0 || key == readline.CharEnter)
		return nil, 0, false
	})
	t.stdin = stdin
	t.editor, err = readline.NewEx(config)
	return t, err
}

const narrowest = 20

// historyFile returns the file that keeps typed lines, made private before readline makes it public.
func historyFile() string {
	home, err := replays.Home()
	if err != nil || os.MkdirAll(home, 0o777) != nil {
		return ""
	}
	file, err := os.OpenFile(filepath.Join(home, "history"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return ""
	}
	file.Close()
	return file.Name()
}

func (t *terminal) close() {
	t.stdin.Close()
	t.editor.Close()
	if path := t.editor.Config.HistoryFile; path != "" {
		os.Chmod(path, 0o600) // Readline makes a new file when it trims the old.
	}
}

func (t *terminal) read(prompt string) (string, error) {
	t.keys.lineEmpty.Store(true)
	t.editor.SetPrompt(t.session.out.Paint(screen.Strong, prompt))
	text, err := t.editor.Readline()
	if err == readline.ErrInterrupt {
		return "", errDropped
	}
	return text, err
}

// answer asks for what the fight is blocked on. After a wrong answer it is asked for again.
func (t *terminal) answer(request live.Request) error {
	s := t.session
	hidden := request.Need == live.Secret && !s.fight.PlaysItself(request.Seat)
	text, err := t.ask(s.questionOf(request), hidden)
	if err != nil {
		return err
	}
	if hidden {
		err = s.send(live.Answer(strings.TrimSpace(text)))
	} else {
		err = s.answer(text)
	}
	if _, blocked := s.fight.Blocked(); err == nil || !blocked || errors.Is(err, errQuit) {
		return err
	}
	s.out.Error(err)
	return nil
}

// agreesToCopy shows what is wrong with a file, and asks whether to go on from its last good line.
func (t *terminal) agreesToCopy(damage error) bool {
	t.session.out.Error(damage)
	text, err := t.ask("Leave the file as it is, and go on in a copy from its last good line? [Y/n] ", false)
	text = strings.ToLower(strings.TrimSpace(text))
	return err == nil && (text == "" || strings.HasPrefix(text, "y"))
}

func (t *terminal) ask(question string, hidden bool) (text string, err error) {
	out := t.session.out
	if room := out.Width() - 16; runewidth.StringWidth(question) > room { // A prompt must fit on one line.
		cut := max(0, strings.LastIndex(question, ", "))
		out.Indented("", screen.Strong, question[:cut])
		question = strings.TrimPrefix(question[cut:], ", ")
	}
	t.session.commit()
	t.asking.Store(true)
	defer t.asking.Store(false)
	if hidden {
		return t.readUnseen(question)
	}
	if text, err = t.read(question); err != nil {
		return "", errDropped
	}
	return text, nil
}

// readUnseen shows nothing of what is typed, not even how long it is.
func (t *terminal) readUnseen(question string) (string, error) {
	config := t.editor.GenPasswordConfig()
	config.Prompt, config.Stdout, config.FuncGetWidth = t.session.out.Paint(screen.Strong, question), t.editor.Config.Stdout, t.editor.Config.FuncGetWidth
	text, err := t.editor.ReadPasswordWithConfig(config)
	if err != nil {
		return "", errDropped
	}
	return string(text), nil
}

// Do completes a line for readline, which wants the rest of each candidate.
func (t *terminal) Do(line []rune, cursor int) (rests [][]rune, typed int) {
	if t.asking.Load() {
		return nil, 0
	}
	word, candidates := t.session.complete(string(line[:cursor]))
	typed = len([]rune(word))
	for _, candidate := range candidates {
		if runes := []rune(candidate); len(runes) >= typed && runewidth.StringWidth(candidate) < t.editor.Config.FuncGetWidth()-3 {
			rests = append(rests, runes[typed:])
		}
	}
	return rests, typed
}

func (s *session) runTerminal() error {
	t, err := s.openTerminal()
	if err != nil {
		return err
	}
	defer t.close()
	s.front = t
	s.onTerminal = true
	s.client = live.Client{Attended: true}
	if err := s.setUp(); err != nil {
		return s.end(err)
	}
	t.converse()
	return s.end(nil)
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
		var text string
		text, err = t.read(s.prompt())
		switch {
		case errors.Is(err, errDropped):
			continue
		case err != nil:
			text = "quit"
		case strings.TrimSpace(text) != "":
			t.editor.SaveHistory(text)
		}
		err = t.interruptibly(func() error { return locate(s.execute(text), replays.Origin{Text: text}) })
	}
}

// interruptibly runs a command that Ctrl-C can stop, and shows its error.
func (t *terminal) interruptibly(run func() error) error {
	s := t.session
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	s.ctx = ctx
	err := run()
	dropped := errors.Is(err, errDropped)
	switch {
	case errors.Is(err, errQuit):
		return err
	case ctx.Err() != nil:
		s.out.Line(screen.Plain, " Stopped. Every move so far is kept.")
	case dropped && s.position().Next().Need == engine.Choice && s.fight.PlaysItself(s.fight.Speaker()):
		s.out.Line(screen.Quiet, "That roll is dropped. Enter asks for it again.")
	case dropped:
		s.out.Line(screen.Quiet, "That move is dropped.")
	case err != nil:
		s.out.Error(err)
	}
	s.ctx = context.Background()
	s.showQuestion()
	return err
}
