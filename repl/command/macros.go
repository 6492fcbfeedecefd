package command

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// This file holds the ways in which one line runs others: macros, and the user's Lua.

// The limits on what one typed line can set going.
const (
	maxNesting    = 16
	maxMacroLines = 10_000
)

// Nested runs work one level deeper in macros and sourced files.
func Nested(call *Call, work func(*Call) error) error {
	if call.nesting == maxNesting {
		return fmt.Errorf("macros and sourced files are nested deeper than the limit of %d", maxNesting)
	}
	deeper := *call
	deeper.nesting++
	return asCurrent(&deeper, work)
}

// AsScript runs work with only the commands that touch no file, and as one step for undo.
func AsScript(call *Call, work func() error) error {
	if !call.isScript() {
		Drop(call)
		defer func() { call.Table.Commit(call.label) }()
	}
	script := *call
	script.Who = table.Client{Mode: table.Script}
	return Nested(&script, func(*Call) error { return work() })
}

func macroCommand(call *Call) error {
	name, body := splitName(call.Args)
	if body == "" {
		return errors.New("want macro NAME LINE, with | between several lines, and $1 or $* for its arguments")
	}
	run := func(call *Call) error {
		return Nested(call, func(call *Call) error { return runMacro(call, strings.Split(body, "|"), call.Args) })
	}
	if err := call.Define(name, body, run); err != nil {
		return err
	}
	call.Out.Line(screen.Plain, "%s is now a command.", name)
	return nil
}

// runMacro runs lines. If one leaves the fight blocked, the rest wait for the answer.
func runMacro(outer *Call, lines []string, args string) error {
	call := *outer
	call.inMacro = true
	wasBlocked := call.isBlocked()
	for i, line := range lines {
		if call.isBlocked() && !wasBlocked {
			return whenSettled(&call, func(later *Call) error {
				deep := *later
				deep.nesting = call.nesting
				return runMacro(&deep, lines[i:], args)
			})
		}
		call.spent.macroLines++
		switch {
		case call.Ctx.Err() != nil:
			return call.Ctx.Err()
		case call.spent.macroLines > maxMacroLines:
			return fmt.Errorf("macros have run more lines than the limit of %d for one command", maxMacroLines)
		case len(line)+strings.Count(line, "$")*len(args) > notation.MaxLineBytes:
			return fmt.Errorf("this macro could make a line longer than the limit of %d KiB", notation.MaxLineBytes>>10)
		}
		call.Ahead = slices.Values(lines[i+1:])
		from := replays.Origin{Text: strings.TrimSpace(scripts.Expand(line, args))}
		if err := Perform(&call, from.Text, func(call *Call) error { return runLine(call, from) }); err != nil {
			return Locate(err, from)
		}
	}
	return nil
}

// commandName is compiled when it is needed, since that takes milliseconds.
var commandName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\pL[\pL\pN_-]{0,19}$`) })

// Define adds a command of the user's own.
func (s *Session) Define(name, help string, run func(*Call) error) error {
	name = strings.ToLower(name)
	if !commandName().MatchString(name) {
		return fmt.Errorf("got %q, want a command's name: a short word", name)
	}
	if notation.IsReserved(name) {
		return fmt.Errorf("%s is a built-in command: choose another name", name)
	}
	s.commands.own[name] = Command{Name: name, Summary: help, Group: own, Access: forScripts, Run: run}
	return nil
}
