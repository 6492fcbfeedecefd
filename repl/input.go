package repl

import (
	"cmp"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

// An input is where lines come from: a terminal, a pipe or a file.
type input interface {
	// answer returns the answer to a question.
	answer(question string, hidden bool) (string, error)
	// peek returns the next line that is more than a comment, if the input can see ahead and has one.
	peek() (string, bool)
	// place returns where the last line came from; line 0 for a terminal.
	place() (name string, line int)
}

// errDropped is the error of a line or a question that Ctrl-C dropped.
var errDropped = errors.New("dropped")

// ask asks until accept takes the answer. Only a person gets a second try.
func (s *session) ask(question string, hidden bool, accept func(answer string) error) error {
	for {
		answer, err := s.input.answer(question, hidden)
		if err != nil {
			return err
		}
		if err = accept(strings.TrimSpace(answer)); err == nil {
			return nil
		}
		if name, line := s.input.place(); line > 0 {
			return notation.Locate(errors.New(err.Error()), name, line, "")
		}
		s.out.Error(err)
	}
}

// A pipe is lines that nobody types: piped input, or a sourced file.
type pipe struct {
	session *session
	source  *notation.Source
	ahead   []pipedLine
	line    int
}

type pipedLine struct {
	text string
	line int
	err  error
}

// fill reads one line ahead.
func (p *pipe) fill() pipedLine {
	if n := len(p.ahead); n > 0 && p.ahead[n-1].err != nil {
		return p.ahead[n-1]
	}
	if p.source.Ready() {
		p.ahead = append(p.ahead, p.next())
	} else {
		p.ahead = append(p.ahead, p.await())
	}
	return p.ahead[len(p.ahead)-1]
}

func (p *pipe) next() pipedLine {
	text, err := p.source.Next()
	return pipedLine{text, p.source.Line, err}
}

// await saves and shows what is done, unless more input comes at once: saving rewrites the whole record.
func (p *pipe) await() pipedLine {
	const atOnce = 2 * time.Millisecond
	arrival := make(chan pipedLine, 1)
	go func() { arrival <- p.next() }()
	select {
	case line := <-arrival:
		return line
	case <-time.After(atOnce):
		p.session.commit()
		return <-arrival
	}
}

func (p *pipe) read() (string, error) {
	if len(p.ahead) == 0 {
		p.fill()
	}
	next := p.ahead[0]
	if next.err == nil {
		p.ahead, p.line = p.ahead[1:], next.line
	}
	return next.text, next.err
}

func isBlank(text string) bool {
	text = strings.TrimSpace(text)
	return text == "" || text[0] == '#' || strings.HasPrefix(text, "```")
}

func (p *pipe) peek() (string, bool) {
	for i := 0; ; i++ {
		if i == len(p.ahead) {
			p.fill()
		}
		if next := p.ahead[i]; next.err != nil || !isBlank(next.text) {
			return next.text, next.err == nil
		}
	}
}

func (p *pipe) answer(question string, hidden bool) (string, error) {
	for {
		text, err := p.read()
		if err == io.EOF {
			return "", errors.New("the input ends, want " + strings.TrimSuffix(question, ": "))
		} else if err != nil || hidden && !isBlank(text) {
			return text, err
		} else if !isBlank(text) {
			p.session.out.Verbatim(screen.Quiet, question+text)
			return text, nil
		}
	}
}

func (p *pipe) place() (string, int) { return p.source.Name, p.line }

// follow performs each line of a pipe, and stops at the first that is bad.
func (s *session) follow(name string, r io.Reader) error {
	p := &pipe{session: s, source: notation.NewSource(name, r)}
	outer := s.input
	defer func() { s.input = outer }()
	if s.input = p; outer == nil {
		if err := s.perform("the scripts' moves", s.resume); err != nil {
			return err
		}
	}
	for shown := time.Now(); ; {
		text, err := p.read()
		if err == io.EOF {
			break
		} else if err = cmp.Or(err, s.ctx.Err()); err != nil {
			return err
		}
		if strings.TrimSpace(text) == "" {
			continue
		}
		s.out.Verbatim(screen.Strong, "> "+text)
		line := p.line
		if err := s.execute(text); err != nil {
			return locate(err, name, line, text)
		}
		s.showQuestion()
		if backlog := s.out.Pending() + s.errs.Pending(); backlog > max(1<<16, 50*s.size) || s.unsaved() && s.announced == "" || time.Since(shown) > time.Second {
			if err := s.commit(); err != nil {
				return err
			}
			shown = time.Now()
		}
	}
	if err := s.perform("the scripts' moves", s.resumeAtEnd); err != nil {
		return err
	}
	return s.endPaste()
}

// locate ties an error to the line that caused it.
func locate(err error, name string, line int, text string) error {
	if _, ok := errors.AsType[unplaced](err); ok || err == errQuit || err == errDropped {
		return err
	}
	located, ok := errors.AsType[*notation.Error](err)
	switch {
	case ok && located.Line > 0:
		return err
	case ok && located.Source != "": // It is placed within a command's argument.
		moved := *located
		if offset := strings.Index(text, moved.Source); offset >= 0 {
			moved.At, moved.Source = moved.At+offset, text
		}
		moved.File, moved.Line = name, line
		return &moved
	case !ok && line == 0:
		return err
	}
	return notation.Locate(err, name, line, text)
}
