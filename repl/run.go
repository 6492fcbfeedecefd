// Package repl puts a prompt together: a session of commands, and the front end that gives it lines.
package repl

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/front/driver"
	"github.com/bout/bout/repl/front/jsonlines"
	"github.com/bout/bout/repl/front/pipe"
	"github.com/bout/bout/repl/front/terminal"
	"github.com/bout/bout/repl/front/web"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// Run runs the prompt: for a program, with line editing on a terminal, or otherwise on piped input.
func Run(options command.Options, streams screen.Streams) error {
	options.OnTerminal = !options.JSON && screen.IsTerminal(streams.In) && screen.IsTerminal(streams.Out)
	host := &web.Host{URL: options.URL}
	defer host.Close()
	session, lua := newSession(options, streams.Err, host.Command())
	start := func(call *command.Call) error {
		if err := command.Start(call, streams.In); err != nil {
			return err
		}
		if err := readInit(call, lua); err != nil || options.Host == "" {
			return err
		}
		return host.Start(call, options.Host)
	}
	switch {
	case options.JSON:
		return jsonlines.Run(session, streams.In, streams.Out, start)
	case options.OnTerminal:
		return terminal.Run(session, streams.In, streams.Out, start)
	}
	call := unattended(session, streams.Out)
	session.Desk = func(work func(*command.Call)) {
		master := *call
		master.Who.Mode = table.Program
		work(&master)
		master.Flush()
	}
	err := start(call)
	if err == nil {
		err = follow(pipe.New(call, "stdin", streams.In))
	}
	return command.Close(call, err)
}

func follow(lines *pipe.Pipe) error {
	if err := lines.Resume(); err != nil {
		return err
	}
	return lines.Run()
}

// RunScript runs a Lua script that drives fights. Verbose tells the fights too.
func RunScript(
	script *scripts.Script, args []string, verbose bool, options command.Options, streams screen.Streams,
) error {
	options.RunBy = filepath.Base(script.Name)
	session, lua := newSession(options, streams.Err)
	call := unattended(session, streams.Out)
	session.LuaOut = call.Out
	if !verbose {
		call.Out = screen.New(io.Discard)
	}
	err := command.Perform(call, script.Name, func(call *command.Call) error {
		return lua.Run(call, script, filepath.Dir(script.Name), args)
	})
	err = command.Close(call, err)
	if saved := session.Saved(); !verbose && len(saved) > 0 {
		call.Errs.Line(screen.Quiet, "Saved %s, the last as %s",
			notation.Plural(len(saved), "fight"), saved[len(saved)-1])
	}
	call.Errs.Flush()
	return errors.Join(err, session.LuaOut.Flush())
}

// newSession returns a session that also has the commands which need a front end of their own.
func newSession(options command.Options, stderr io.Writer, more ...command.Command) (*command.Session, *driver.Driver) {
	options.Folder, _ = replays.Home() // Without one, the first save says so.
	options.Cache = expert.CacheFolder()
	lua := new(driver.Driver)
	sourceCommand := func(call *command.Call) error { return source(call, lua, command.PathOf(call.Args)) }
	more = append(more,
		command.Command{
			Name: "lua", Form: "CODE", Group: command.Scripting, Run: lua.Eval,
			Summary: "run Lua with the fight in reach",
		},
		command.Command{
			Name: "source", Form: "FILE", Group: command.Scripting, Run: sourceCommand,
			Summary: "run a file of Lua, or of lines for the prompt",
		},
	)
	lua.Session = command.NewSession(options, stderr, more...)
	return lua.Session, lua
}

// unattended returns a call whose results nobody is there to react to.
func unattended(session *command.Session, out io.Writer) *command.Call {
	who := table.Client{Mode: table.Pipe}
	return &command.Call{
		Session: session, Ctx: context.Background(), Who: who, Out: screen.New(out), Aside: session.Errs,
	}
}
