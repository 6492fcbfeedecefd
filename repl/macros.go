package repl

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// This file holds the commands that run other lines: lua, source and macro.

// The limits on what one typed line can set going.
const (
	maxNesting    = 16
	maxMacroLines = 10_000
)

func (d *driver) nested(work func() error) error {
	if d.nesting == maxNesting {
		return fmt.Errorf("macros and sourced files are nested deeper than the limit of %d", maxNesting)
	}
	d.nesting++
	defer func() { d.nesting-- }()
	return work()
}

func luaCommand(s *session, code string) error {
	if code == "" {
		return errors.New(`want lua CODE, as in: lua me.name. "help lua" has the rest`)
	}
	return s.driver.asScript(func() error { return s.driver.interpreter().Eval(code) })
}

func sourceCommand(s *session, path string) error {
	if path == "" {
		return errors.New("want source FILE: Lua if it ends in .lua, and otherwise lines for the prompt")
	}
	if strings.EqualFold(filepath.Ext(path), ".lua") {
		script, err := scripts.Read(path)
		if err != nil {
			return err
		}
		return s.driver.run(script, filepath.Dir(path), nil)
	}
	file, err := os.Open(path)
	if err != nil {
		return replays.Plain(err)
	}
	defer file.Close()
	return s.driver.nested(func() error { return replays.Plain(s.follow(path, file, false)) })
}

func macroCommand(s *session, args string) error {
	name, body := splitName(args)
	if body == "" {
		return errors.New("want macro NAME LINE, with | between several lines, and $1 or $* for its arguments")
	}
	run := func(args string) error {
		return s.driver.nested(func() error { return runMacro(s, body, args) })
	}
	if err := s.driver.addCommand(name, body, run); err != nil {
		return err
	}
	s.out.Line(screen.Plain, "%s is now a command.", name)
	return nil
}

func runMacro(s *session, body, args string) error {
	outer := s.driver.inMacro
	s.driver.inMacro = true
	defer func() { s.driver.inMacro = outer }()
	for line := range strings.SplitSeq(body, "|") {
		s.driver.macroLines++
		switch {
		case s.ctx.Err() != nil:
			return s.ctx.Err()
		case s.driver.macroLines > maxMacroLines:
			return fmt.Errorf("macros have run more lines than the limit of %d for one command", maxMacroLines)
		case len(line)+strings.Count(line, "$")*len(args) > notation.MaxLineBytes:
			return fmt.Errorf("this macro could make a line longer than the limit of %d KiB", notation.MaxLineBytes>>10)
		}
		line = strings.TrimSpace(scripts.Expand(line, args))
		if err := s.execute(line); err != nil {
			return locate(err, replays.Origin{Text: line})
		}
	}
	return nil
}

// commandName is compiled when it is needed, since that takes milliseconds.
var commandName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\pL[\pL\pN_-]{0,19}$`) })

func (d *driver) addCommand(name, help string, run func(args string) error) error {
	name = strings.ToLower(name)
	if !commandName().MatchString(name) {
		return fmt.Errorf("got %q, want a command's name: a short word", name)
	}
	if notation.IsReserved(name) {
		return fmt.Errorf("%s is a built-in command: choose another name", name)
	}
	d.commands[name] = command{
		name: name, summary: help, group: own, access: forScripts,
		run: func(_ *session, args string) error { return run(args) },
	}
	return nil
}
