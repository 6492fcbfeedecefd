// Command bout plays, records, replays and analyses three tabletop fighting games.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/bout/bout/repl"
	"github.com/bout/bout/repl/screen"
)

// The exit statuses.
const (
	badInput    = 1
	wrongCall   = 2
	interrupted = 130
)

// A usageError is a wrong call, found after the flags were parsed.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported is the error of a command that has shown what was wrong.
var errReported = errors.New("reported")

func main() {
	os.Exit(run(os.Args[1:], repl.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

// An app is one run of the program.
type app struct {
	repl.Streams
	out, errs *screen.Screen
	started   bool // the call was right as far as its flags and arguments go
}

func run(args []string, streams repl.Streams) (status int) {
	a := &app{Streams: streams, out: screen.New(streams.Out), errs: screen.New(streams.Err)}
	defer a.errs.Flush()
	defer func() {
		if fault := recover(); fault != nil {
			a.errs.Error(fmt.Errorf("bout: internal error: %v", fault))
			status = badInput
		}
	}()
	root := a.rootCommand()
	root.SetArgs(shieldExpressions(args))
	command, err := root.ExecuteC()
	err = errors.Join(err, a.out.Flush())
	_, wrong := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errReported):
	case errors.Is(err, context.Canceled):
		return interrupted
	case wrong || !a.started:
		a.errs.Error(fmt.Errorf("%w\nUsage: %s\nSee \"%s --help\"", err, command.UseLine(), command.CommandPath()))
		return wrongCall
	default:
		a.errs.Error(err)
	}
	return badInput
}

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	buildInfo, _ := debug.ReadBuildInfo()
	root := a.playCommand()
	root.Use, root.Args, root.ValidArgsFunction, root.Version = "bout", nil, nil, version(buildInfo)
	root.Short = "Play, record, replay and analyse three tabletop fighting games"
	root.Long = root.Short + ".\nWith no command, bout opens the prompt with a duel ready.\n" +
		`"bout show start" is the first page of the manual.`
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetIn(a.In)
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	addGroup(root, "Play", a.playCommand(), a.listCommand(), a.showCommand())
	addGroup(root, "Study", a.replayCommand(), a.reviewCommand(), a.trainCommand(), a.statsCommand(),
		a.hintCommand(), a.oddsCommand())
	addGroup(root, "Records", a.exportCommand(), a.checkCommand(), a.fmtCommand())
	addGroup(root, "Scripts and design", a.simCommand(), a.tournamentCommand(), a.solveCommand(), a.runCommand())
	return root
}

// addGroup adds commands that --help lists under a title.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, c := range commands {
		c.GroupID = title
	}
	root.AddCommand(commands...)
}

// do adapts the work of a command.
func (a *app) do(work func(args []string) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		a.started = true
		return work(args)
	}
}

// doUntilInterrupted adapts work that Ctrl-C should stop in good order.
func (a *app) doUntilInterrupted(work func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return a.do(func(args []string) error {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
		defer stop()
		context.AfterFunc(ctx, stop) // A second Ctrl-C ends the program at once.
		return work(ctx, args)
	})
}

// version names the release and the commit, as far as Go has put them into the program.
func version(info *debug.BuildInfo) string {
	const unknown = "(devel); build it with -buildvcs=true to name the commit"
	if info == nil {
		return unknown
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			return info.Main.Version + ", commit " + setting.Value
		}
	}
	if info.Main.Version == "" || info.Main.Version == "(devel)" {
		return unknown
	}
	return info.Main.Version
}
