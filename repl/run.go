package repl

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/scripts"
)

var errQuit = errors.New("quit")

// Run runs the prompt: with line editing on a terminal, and otherwise on piped input.
func Run(options Options, streams Streams) error {
	s := newSession(options, streams)
	if s.interactive = screen.IsTerminal(streams.In) && screen.IsTerminal(streams.Out); !s.interactive {
		err := s.setUp()
		if err == nil {
			err = s.follow("stdin", streams.In)
		}
		return s.end(err)
	}
	t, err := s.openTerminal()
	if err != nil {
		return err
	}
	defer t.close()
	s.input = t
	if err := s.setUp(); err != nil {
		return s.end(err)
	}
	s.converse(t)
	return s.end(nil)
}

// RunScript runs a Lua script that drives fights. Verbose tells the fights too.
func RunScript(script *scripts.Script, args []string, verbose bool, options Options, streams Streams) error {
	s := newSession(options, streams)
	s.input = &pipe{session: s, source: notation.NewSource("", strings.NewReader(""))}
	shown := s.out
	if !verbose {
		s.out = screen.New(io.Discard)
	}
	s.luaOut = shown
	err := s.perform(script.Name, func() error {
		return s.asScript(func() error { return s.lua().Run(script, filepath.Dir(script.Name), args) })
	})
	err = s.end(err)
	if !verbose && len(s.saved) > 0 {
		s.errs.Line(screen.Quiet, "Saved %s, the last as %s", notation.Plural(len(s.saved), "fight"), s.saved[len(s.saved)-1])
	}
	s.errs.Flush()
	return errors.Join(err, shown.Flush())
}

func (s *session) end(err error) error {
	if s.putAway(); s.interactive && s.announced != "" {
		s.out.Line(screen.Quiet, "The fight is in %s", shortPath(s.announced, true))
	}
	if err == errQuit || err == errDropped {
		err = nil
	}
	if err == nil && s.lost {
		err = errors.New("a fight could not be saved where it should have been")
	}
	return errors.Join(err, s.commit())
}

// resume lets scripts move, unless the record was opened to be looked at.
func (s *session) resume() error {
	if s.browsing || s.at.Next() != nil {
		return nil
	}
	return s.advance(false)
}

// resumeAtEnd lets scripts play from a set-up that the input ends with.
func (s *session) resumeAtEnd() error {
	if err := s.applyWaiting(); err != nil || s.at.IsMove || s.nesting > 0 && s.interactive {
		return err
	}
	return s.resume()
}

// execute performs one line: a command, or notation.
func (s *session) execute(text string) error {
	return s.perform(strings.TrimSpace(text), func() error {
		c, args, isCommand := s.commandOf(text)
		if s.leaving = s.leaving && isCommand; isCommand {
			return s.runCommand(c, args)
		} else if strings.TrimSpace(text) == "" {
			return s.enter()
		}
		return s.suggestCommand(s.notation(text), text)
	})
}

// perform runs work as one step for undo, unless it is part of a larger one. It turns a panic into an error.
func (s *session) perform(what string, work func() error) (err error) {
	if s.scripted > 0 {
		defer s.seal()
		return work()
	}
	mark, from := s.out.Pending(), s.at
	s.analyses = 0
	defer func() {
		if fault := recover(); fault != nil {
			if err = fmt.Errorf("internal error, and nothing has changed: %v", fault); s.current != nil {
				s.dropChange()
			}
		}
	}()
	err = work()
	if what == "" && s.at != from {
		what = s.at.Label()
	}
	if limit := s.closeChange(what); limit != nil {
		s.out.Retract(mark)
		return limit
	}
	return err
}
