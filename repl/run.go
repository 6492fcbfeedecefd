package repl

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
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

// setUp opens what the options ask for, and reads the init file.
func (s *session) setUp() (err error) {
	if s.RecordTo != "" {
		if s.reserved, err = s.reserve(); err != nil {
			return err
		}
	}
	if err := s.load(s.Target, s.Number, s.Replay); err != nil {
		return err
	}
	if err := s.record.AddRules(s.Rules); err != nil {
		return err
	}
	if s.Seed != nil {
		s.seed = *s.Seed
	}
	if s.jump(s.at); s.At != nil {
		at, err := s.record.Root.End().Move(*s.At)
		if err != nil {
			return err
		}
		s.browse(at)
	}
	for _, role := range s.Roles {
		if err := s.seatFromFlag(role); err != nil {
			return err
		}
	}
	s.introduce()
	return s.readInit()
}

// reserve returns the file that --record names, or nil if that is the record being resumed.
func (s *session) reserve() (*replays.File, error) {
	if samePath(s.RecordTo, s.Target) {
		if opened, err := replays.Open(s.Target, s.Number, nil); err == nil && opened.HasMoves() {
			return nil, nil
		}
	}
	if folder := filepath.Dir(s.RecordTo); !isFolder(folder) {
		return nil, fmt.Errorf("cannot record to %s: there is no folder %s", s.RecordTo, folder)
	}
	return replays.NewFile(s.RecordTo)
}

// seatFromFlag lets a role wait for its game, which piped input may yet name.
func (s *session) seatFromFlag(role scripts.Role) error {
	err := s.seat(role)
	if err != nil && s.Target == "" && !s.interactive {
		s.waitingRoles = append(s.waitingRoles, role)
		return nil
	}
	return err
}

// seatWaiting seats the roles that waited, before the first statement is played.
func (s *session) seatWaiting() error {
	roles := s.waitingRoles
	s.waitingRoles = nil
	for _, role := range roles {
		if err := s.seat(role); err != nil {
			return scriptError{fmt.Errorf("--npc %s: %w", role.Name, err)}
		}
	}
	return nil
}

func (s *session) readInit() error {
	folder := os.Getenv("XDG_CONFIG_HOME")
	if folder == "" {
		folder, _ = os.UserConfigDir()
	}
	path := filepath.Join(folder, "bout", "init.lua")
	if _, err := os.Stat(path); folder == "" || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	outer := s.input
	defer func() { s.input = outer }()
	s.input = &pipe{session: s, source: notation.NewSource("", strings.NewReader(""))}
	err := s.perform(path, func() error { return s.source(path) })
	if err != nil && s.interactive {
		s.out.Error(err)
		return nil
	}
	return err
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
	if err := s.seatWaiting(); err != nil || s.at.IsMove || s.nesting > 0 && s.interactive {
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
	defer func() {
		if fault := recover(); fault != nil {
			if err = fmt.Errorf("internal error, and nothing has changed: %v", fault); s.current != nil {
				s.swap(s.current)
				s.current = nil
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

// prompt shows the position, and while browsing the place in the record.
func (s *session) prompt() string {
	text := s.live.Summary()
	if engine.IsOver(s.live) {
		text = "fight over"
	}
	if s.browsing || s.at.Next() != nil {
		text = fmt.Sprintf("%d/%d %s", s.at.Number, s.at.End().Number, text)
	}
	if s.at.Branch() != nil {
		text = "var " + text
	}
	return "[" + truncate(text, s.out.Width()*2/3-4) + "] > "
}
