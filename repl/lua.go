package repl

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/playtest"
	"github.com/bout/bout/scripts"
)

// This file makes the session a scripts.Table, and holds the commands that run Lua.

const maxNesting = 16

func (s *session) lua() *scripts.Driver {
	if s.driver == nil {
		s.driver = scripts.NewDriver(s, s.seed, func() context.Context { return s.ctx }, func(text string) {
			if s.luaOut == nil {
				s.out.Verbatim(screen.Plain, text)
				return
			}
			s.luaOut.Verbatim(screen.Plain, text)
			s.luaOut.Flush()
		})
	}
	return s.driver
}

func (s *session) nested(work func() error) error {
	if s.nesting == maxNesting {
		return fmt.Errorf("macros and sourced files are nested deeper than the limit of %d", maxNesting)
	}
	s.nesting++
	defer func() { s.nesting-- }()
	return work()
}

// asScript runs work with only the commands that touch no file.
func (s *session) asScript(work func() error) error {
	s.scripted++
	defer func() { s.scripted-- }()
	return s.nested(work)
}

func (s *session) evalLua(code string) error {
	if code == "" {
		return errors.New(`want lua CODE, as in: lua me.name. "help lua" has the rest`)
	}
	return s.asScript(func() error { return s.lua().Eval(code) })
}

func (s *session) source(args string) error {
	path := pathOf(args)
	if path == "" {
		return errors.New("want source FILE: Lua if it ends in .lua, and otherwise lines for the prompt")
	}
	if strings.EqualFold(filepath.Ext(path), ".lua") {
		script, err := scripts.Read(path)
		if err != nil {
			return err
		}
		return s.asScript(func() error { return s.lua().Run(script, filepath.Dir(path), nil) })
	}
	file, err := os.Open(path)
	if err != nil {
		return replays.Plain(err)
	}
	defer file.Close()
	return s.nested(func() error { return replays.Plain(s.follow(path, file)) })
}

func (s *session) macro(args string) error {
	name, body := splitName(args)
	if body == "" {
		return errors.New("want macro NAME LINE, with | between several lines, and $1 or $* for its arguments")
	}
	err := s.addCommand(name, body, func(args string) error { return s.nested(func() error { return s.runMacro(body, args) }) })
	if err == nil {
		s.out.Line(screen.Plain, "%s is now a command.", name)
	}
	return err
}

func (s *session) runMacro(body, args string) error {
	for line := range strings.SplitSeq(body, "|") {
		line = strings.TrimSpace(scripts.Expand(line, args))
		if err := s.execute(line); err != nil {
			return locate(err, "", 0, line)
		}
	}
	return nil
}

var commandName = regexp.MustCompile(`^\pL[\pL\pN_-]{0,19}$`)

func (s *session) addCommand(name, help string, run func(args string) error) error {
	if name = strings.ToLower(name); !commandName.MatchString(name) {
		return fmt.Errorf("got %q, want a command's name: a short word", name)
	}
	if notation.IsReserved(name) {
		return fmt.Errorf("%s is a built-in command: choose another name", name)
	}
	s.custom = slices.DeleteFunc(s.custom, func(c command) bool { return c.name == name })
	s.custom = append(s.custom, command{name: name, summary: help, group: own, run: run})
	return nil
}

// Define implements scripts.Table.
func (s *session) Define(name, help string, run func(args string) error) error {
	return s.addCommand(name, help, func(args string) error { return s.asScript(func() error { return run(args) }) })
}

// New implements scripts.Table.
func (s *session) New(name string, options scripts.Options) error {
	open := func(name string) (replays.Opened, error) { return replays.Open(name, 1, nil) }
	if options.Bundled {
		open = replays.Example
	}
	var r *replays.Record
	if game, err := games.Find(name); err == nil {
		r = replays.New(game)
	} else if opened, err := open(name); err == nil {
		r = opened.Record
	} else {
		return playtest.GameOrFile(name, err)
	}
	if err := r.AddRules(options.Rules); err != nil {
		return errors.New(err.Error())
	}
	if err := s.closeChange(""); err != nil {
		return err
	}
	if s.start(r); options.Seed != nil {
		s.seed = *options.Seed
	}
	s.unrecorded = s.unrecorded || options.Unrecorded
	return nil
}

// Seat implements scripts.Table.
func (s *session) Seat(name string, script *scripts.Script) error {
	if err := s.seat(scripts.Role{Name: name, Script: script}); err != nil {
		return errors.New(err.Error())
	}
	if s.seatedAt == nil {
		s.seatedAt = map[*scripts.Script]int{}
	}
	s.seatedAt[script], s.dirty = s.at.Depth(), s.dirty || !s.browsing
	return nil
}

// Play implements scripts.Table.
func (s *session) Play(line string) error {
	if strings.TrimSpace(line) == "" {
		return nil
	}
	if s.out.Pending() > 1<<20 {
		s.commit()
	}
	return locateTyped(s.execute(line), line)
}

// Finish implements scripts.Table.
func (s *session) Finish() error {
	if s.live.Next().Need == engine.Setup {
		return errors.New(s.live.Question())
	}
	defer s.seal()
	return s.advance(true)
}

// Save implements scripts.Table.
func (s *session) Save() (string, error) {
	if err := s.saveCommand(""); err != nil {
		return "", err
	}
	return s.file.Path, nil
}

// View implements scripts.Table.
func (s *session) View() (*engine.Match, int) {
	if s.live.Seats() == 0 {
		return s.matchAt(s.cursor), -1
	}
	return s.matchAt(s.cursor), s.speaker()
}
