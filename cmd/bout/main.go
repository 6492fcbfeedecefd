// Command bout plays, records, replays and analyses three tabletop fighting games.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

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
	os.Exit(run(os.Args[1:], screen.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

// An app is one run of the program.
type app struct {
	screen.Streams
	out, errs *screen.Screen
	started   bool // the call was right as far as its flags and arguments go
}

func run(args []string, streams screen.Streams) (status int) {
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

// A runFunc is the RunE of a cobra.Command.
type runFunc = func(*cobra.Command, []string) error

// do adapts the work of a command, and notes that its call was accepted.
func (a *app) do(work func(args []string) error) runFunc {
	return func(_ *cobra.Command, args []string) error {
		a.started = true
		return work(args)
	}
}

// doUntilInterrupted adapts work that Ctrl-C should stop in good order.
func (a *app) doUntilInterrupted(work func(ctx context.Context, args []string) error) runFunc {
	return a.do(func(args []string) error {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
		defer stop()
		context.AfterFunc(ctx, stop) // A second Ctrl-C ends the program at once.
		return work(ctx, args)
	})
}
