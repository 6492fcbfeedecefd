package web

import (
	"bytes"
	"context"
	"net/http"
	"strings"
	"sync"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/export"
	"github.com/bout/bout/replays/foresight"
	"github.com/bout/bout/replays/library"
)

// This file sends what a guest can take home: the record and its replay. All of it is made from the public record.

// A replayCache keeps the last replay that was made, since everyone opens it at once when a fight ends.
type replayCache struct {
	sync.Mutex
	of   Souvenir
	page []byte
}

// A Souvenir is a record as its players may have it.
type Souvenir struct {
	Name      string // for its file; it holds nothing that a user wrote
	Text      string
	HasReview bool // its replay may say how to play
}

// SouvenirOf returns what players may have of a record, up to a line.
// The review is left out of a directed one, since it would have to do without the director.
func SouvenirOf(record *replays.Record, last *replays.Node, mayBeCoached bool) (Souvenir, error) {
	public, _ := record.Public(last)
	public.SetTag("Result", "*") // The record's own may tell of later lines.
	public.UpdateResult()
	text, err := public.Bytes()
	hasReview := mayBeCoached && engine.IsOver(public.Final()) && !wasDirected(record)
	name := strings.TrimPrefix(library.Date(record.Tag("Date"))+"-"+record.Game.Name, "-")
	return Souvenir{Name: name, Text: string(text), HasReview: hasReview}, err
}

// wasDirected reports whether a record has a director, even one that cannot be read, or has had one.
func wasDirected(record *replays.Record) bool {
	director, err := foresight.Source{Record: record}.Director()
	return director != nil || err != nil || record.Tag(directing.PastTag) != ""
}

// Replay returns the souvenir as a page. Its review waits its turn among the analyses.
func (s Souvenir) Replay(ctx context.Context, turns *command.Turns) ([]byte, error) {
	record, err := replays.NewReader("record", strings.NewReader(s.Text)).Pick(1)
	if err != nil {
		return nil, err
	}
	done, err := turns.Take(ctx)
	if err != nil {
		return nil, Refuse(http.StatusServiceUnavailable, "%v", err)
	}
	defer done()
	var page bytes.Buffer
	err = export.Write(ctx, &page, record, "html", export.Options{NoReview: !s.HasReview, Workers: turns.Workers()})
	return page.Bytes(), err
}

// Send answers with the souvenir as a file to save.
func (s Souvenir) Send(w http.ResponseWriter) error {
	w.Header().Set("Content-Disposition", `attachment; filename="`+s.Name+replays.Extension+`"`)
	return Write(w, "text/plain; charset=utf-8", []byte(s.Text))
}

func (r *Room) souvenir(ctx context.Context) (souvenir Souvenir, err error) {
	err = r.Hold(ctx, func() error {
		t := r.session.Table
		fight := t.SeenBy(master)
		souvenir, err = SouvenirOf(fight.Record(), fight.Line(), t.MayBeCoached(spectator) && fight.Director() == nil)
		return err
	})
	return souvenir, err
}

func sendRecord(w http.ResponseWriter, request *http.Request, r *Room, _ *Guest) error {
	souvenir, err := r.souvenir(request.Context())
	if err != nil {
		return err
	}
	return souvenir.Send(w)
}

func showReplay(w http.ResponseWriter, request *http.Request, r *Room, _ *Guest) error {
	souvenir, err := r.souvenir(request.Context())
	if err != nil {
		return err
	}
	page, err := r.lastReplay.replay(request.Context(), souvenir, r.session.Turns)
	if err != nil {
		return err
	}
	return Write(w, HTML, page)
}

func (c *replayCache) replay(ctx context.Context, souvenir Souvenir, turns *command.Turns) ([]byte, error) {
	c.Lock()
	defer c.Unlock()
	if c.of != souvenir {
		page, err := souvenir.Replay(ctx, turns)
		if err != nil {
			return nil, err
		}
		c.of = souvenir
		c.page = page
	}
	return c.page, nil
}
