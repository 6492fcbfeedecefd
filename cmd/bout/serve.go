package main

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/repl/front/lobby"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

func (a *app) serveCommand() *cobra.Command {
	var options lobby.Options
	c := &cobra.Command{
		Use:   "serve FOLDER",
		Short: "Keep a lobby and its tables open, for players with browsers",
		Example: examples(
			"bout serve club",
			"bout serve club --host lan",
			"bout serve club --host 127.0.0.1:8080 --url https://example.org/bout",
		),
		Args: cobra.ExactArgs(1),
		RunE: a.do(func(args []string) error {
			options.Folder = args[0]
			return a.serve(options)
		}),
	}
	c.Flags().StringVar(&options.Address.Text, "host", "", "listen at this `ADDRESS`, lan or HOST:PORT, and not for this machine alone")
	c.Flags().StringVar(&options.Address.URL, "url", "", urlUsage)
	c.Flags().BoolVar(&options.Reissue, "reissue", false, "replace the link to the lobby; whoever has a name keeps it")
	return c
}

func (a *app) serve(options lobby.Options) (err error) {
	if options.Home, err = replays.Home(); err != nil {
		return err
	}
	options.Cache = expert.CacheFolder()
	options.Log = slog.New(slog.NewTextHandler(a.Err, nil))
	runtime.GOMAXPROCS(2 * runtime.GOMAXPROCS(0)) // A move then need not wait for a review's turn on a thread.
	debug.SetGCPercent(50)                        // Views and reviews make much garbage.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second signal ends the program at once.
	club, err := lobby.Open(options)
	if err != nil {
		return err
	}
	if !club.IsLocal() && screen.IsTerminal(a.Out) {
		a.out.QR(club.Link())
	}
	a.out.Verbatim(screen.Strong, club.Link())
	a.out.Flush()
	club.ServeUntil(ctx)
	return nil
}
