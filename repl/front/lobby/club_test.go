package lobby

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/internal/testhome"
	"github.com/bout/bout/repl/front/lobby/lobbytest"
	"github.com/bout/bout/repl/front/web"
)

// This file runs servers for the tests.

func TestMain(m *testing.M) {
	expert.Effort = 0.002
	testhome.Run(m)
}

type (
	body   = lobbytest.Body
	client = lobbytest.Client
	reply  = lobbytest.Reply
)

type club struct {
	t        *testing.T
	options  Options
	lobby    *Lobby
	stranger client
	secret   string
	log      strings.Builder // read it only once the server has stopped
	stop     func()
}

// serve starts a server on a folder with some files, given as names and texts in turn.
func serve(t *testing.T, files ...string) *club {
	c := &club{t: t}
	c.options = Options{Folder: t.TempDir(), Home: t.TempDir(), Address: web.Address{Text: "127.0.0.1:0"}}
	c.options.Log = slog.New(slog.NewTextHandler(&c.log, nil))
	for i := 0; i < len(files); i += 2 {
		if err := os.WriteFile(filepath.Join(c.options.Folder, files[i]), []byte(files[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c.start()
	return c
}

func (c *club) start() {
	l, err := Open(c.options)
	if err != nil {
		c.t.Fatal(err)
	}
	c.lobby = l
	c.stop = sync.OnceFunc(func() {
		c.stranger.HTTP.CloseIdleConnections()
		stopped, cancel := context.WithCancel(context.Background())
		cancel()
		l.ServeUntil(stopped)
	})
	c.t.Cleanup(c.stop)
	if c.secret == "" {
		c.stranger, c.secret = lobbytest.Follow(l.Link())
	}
}

// restart is as good as a kill, since stopping writes nothing.
func (c *club) restart() {
	c.stop()
	c.start()
}

func (c *club) must(r reply) reply {
	c.t.Helper()
	if r.Status/100 != 2 || r.Error.Message != "" {
		c.t.Fatalf("%d %.300s", r.Status, r.Body)
	}
	return r
}

func (c *club) member(name string) client {
	c.t.Helper()
	return c.stranger.As(c.must(c.stranger.Post("/enter", body{Secret: c.secret, Name: name})).Token)
}

// duel seats two members at a new table.
func (c *club) duel(first, second client) (id string) {
	c.t.Helper()
	table := c.must(first.Post("/tables", body{Scenario: "duel", Seat: "P1"}))
	c.must(second.Post("/t/"+table.ID+"/join", body{Secret: lobbytest.SecretOf(table.Join), Seat: "P2"}))
	return table.ID
}

func (c *club) record(id string) string {
	summary, _ := c.lobby.index.find(id)
	text, _ := os.ReadFile(summary.Path)
	return string(text)
}

// lobbyOf reads a member's lobby, with the folder as it is now.
func (c *club) lobbyOf(member client) reply {
	c.t.Helper()
	c.lobby.archive.Lock()
	c.lobby.archive.goodUntil = time.Time{}
	c.lobby.archive.Unlock()
	return c.must(member.Get("/lobby"))
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantIn(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("want %q in:\n%.3000s", part, text)
	}
}
