// Package lobby serves a folder of tables that have no game master. Each is a room of package web.
package lobby

import (
	"context"
	"embed"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/time/rate"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/front/web"
	"github.com/bout/bout/replays"
)

// The limits, which docs/hosting.md states.
const (
	mostMembers       = 5000
	mostTablesEach    = 50    // unfinished, that one member has started
	mostTables        = 10000 // unfinished
	mostTablesAtOnce  = 1000  // in memory
	mostFightsListed  = 1000
	usualIdleTime     = time.Minute
	longestLastAnswer = 5 * time.Second // for the requests that are under way when the server stops
)

// Options are the settings of a Lobby.
type Options struct {
	Folder   string // of the records
	Home     string // the data folder, which keeps what is private
	Cache    string // the folder that keeps what the expert has learned; "" for none
	Address  web.Address
	Reissue  bool          // makes a new link to the lobby
	IdleTime time.Duration // after which a table that nobody uses leaves memory; 0 for the usual
	Log      *slog.Logger
}

// A Lobby is a running server. It is the web.Club of its tables.
type Lobby struct {
	*register
	*index
	options   Options
	site      *web.Site
	rooms     *rooms
	archive   archive
	turns     *command.Turns
	newcomers *rate.Limiter // for all who have no name
}

//go:embed page
var pageFiles embed.FS

var page = web.NewPage(pageFiles, "lobby.html", []string{"lobby.css"}, []string{"start.js", "ladder.js", "lists.js", "lobby.js"})

// Open starts to serve a folder, which it makes if need be.
func Open(options Options) (l *Lobby, err error) {
	if err := os.MkdirAll(options.Folder, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the folder %w", replays.Plain(err))
	}
	if options.Folder, err = filepath.Abs(options.Folder); err != nil {
		return nil, err
	}
	l = &Lobby{options: options, turns: command.NewTurns(), newcomers: web.NewLimiter()}
	if l.register, err = openRegister(web.PrivatePath(options.Home, options.Folder)); err != nil {
		return nil, err
	}
	if err := l.listen(); err != nil {
		l.register.close()
		return nil, err
	}
	l.index = readIndex(options)
	l.rooms = newRooms(l.reopen, options.IdleTime)
	l.site.HandleTables(l.rooms.find)
	l.site.Handle("GET /{$}", page.Serve)
	l.site.Handle("POST /enter", l.enter)
	l.site.Handle("GET /lobby", l.forMember(l.showOverview))
	l.site.Handle("POST /tables", l.startTable)
	l.site.Handle("DELETE /t/{table}", l.forMember(l.cancelTable))
	l.site.Handle("GET /fights/{fight}/replay", l.forMember(l.showReplay))
	l.site.Handle("GET /fights/{fight}/record", l.forMember(l.sendRecord))
	l.site.Serve()
	tables := l.index.count(func(web.Summary) bool { return true })
	options.Log.Info("serving", "folder", options.Folder, "at", l.site.Base(), "tables", tables)
	return l, nil
}

func (l *Lobby) listen() (err error) {
	address := l.options.Address
	address.Port = l.register.roll.Port
	if l.site, err = web.Listen(address); err != nil {
		return err
	}
	l.site.Log = l.options.Log
	if err := l.register.settle(l.site.Port(), l.options.Reissue); err != nil {
		l.site.Close(0)
		return err
	}
	return nil
}

// Link returns the link to the lobby.
func (l *Lobby) Link() string { return l.site.Base() + "/#" + l.register.secret() }

// IsLocal reports whether only this machine can follow the link.
func (l *Lobby) IsLocal() bool { return l.site.IsLocal() }

// Home implements web.Club.
func (l *Lobby) Home() string { return l.options.Home }

// ServeUntil waits for a context to end, and then stops. All that was acknowledged is saved already.
func (l *Lobby) ServeUntil(ctx context.Context) {
	<-ctx.Done()
	l.site.Close(longestLastAnswer)
	l.register.close()
	l.options.Log.Info("stopped")
}
