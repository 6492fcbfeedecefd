package lobby

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/front/jsonlines"
	"github.com/bout/bout/repl/front/web"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// This file starts, reopens and cancels tables.

// A tableRequest asks for a new table.
type tableRequest struct {
	Secret string `json:"secret"` // of the lobby's link; a member's token will do in its place
	setUp
}

// A tableReply answers a tableRequest.
type tableReply struct {
	jsonlines.Links
	ID    string `json:"id"`
	Token string `json:"token"` // with which whoever has started the table is known there
}

var errNotAdmitted = web.Refuse(http.StatusForbidden, "that takes the link to the lobby")

func (l *Lobby) startTable(w http.ResponseWriter, request *http.Request) error {
	asked, err := web.ReadJSON[tableRequest](w, request)
	if err != nil {
		return err
	}
	token, err := l.ownerFor(asked.Secret, web.TokenOf(request))
	if err != nil {
		return err
	}
	if err := l.checkRoomFor(web.Hash(token)); err != nil {
		return err
	}
	record, err := l.recordFor(asked.setUp)
	if err != nil {
		return err
	}
	room, err := l.createTable(record, token, asked.Seat)
	if err != nil {
		return err
	}
	return web.WriteJSON(w, tableReply{Links: room.Links(), ID: room.ID(), Token: token})
}

// ownerFor returns the token of whoever may start a table. A program needs no name, and gets a token for that table alone.
func (l *Lobby) ownerFor(secret, held string) (token string, err error) {
	hasLink := web.SameSecret(secret, l.secret())
	m, err := l.recognise(held)
	switch {
	case err == nil && !m.IsAdmitted && !hasLink:
		return "", errNotAdmitted
	case !errors.Is(err, web.ErrNoToken):
		return held, err
	case !hasLink:
		return "", web.ErrBadLink
	case !l.newcomers.Allow():
		return "", web.ErrTooFast
	}
	return rand.Text(), nil
}

func (l *Lobby) checkRoomFor(owner string) error {
	isUnfinished := func(s web.Summary) bool { return s.Result == "" }
	if l.index.count(func(s web.Summary) bool { return isUnfinished(s) && s.Owner == owner }) >= mostTablesEach {
		return web.Refuse(http.StatusConflict, "you have started %d tables that are unfinished, which is the limit", mostTablesEach)
	}
	if l.index.count(isUnfinished) >= mostTables {
		return web.Refuse(http.StatusServiceUnavailable, "the server has its limit of %d unfinished tables", mostTables)
	}
	return nil
}

// createTable saves a new table, whole or not at all. Its first request reads it back, as any other that has been idle.
func (l *Lobby) createTable(record *replays.Record, token, seat string) (*web.Room, error) {
	room, session, err := l.newRoom(replays.Opened{Record: record})
	if err == nil {
		err = room.SeatOwner(token, seat)
	}
	if err != nil {
		l.erase(room, session.Table.Path())
		return nil, err
	}
	l.options.Log.Info("a table has started", "record", session.Table.Path(), "by", l.NameOf(web.Hash(token)))
	return room, nil
}

func (l *Lobby) erase(room *web.Room, path string) {
	if room != nil {
		l.index.forget(room.ID())
	}
	if path != "" {
		os.Remove(web.PrivatePath(l.options.Home, path))
		os.Remove(path)
	}
}

// newRoom gives a record a session and a room. The caller holds the session.
// What the session prints is dropped, since a script may print a secret.
func (l *Lobby) newRoom(opened replays.Opened) (*web.Room, *command.Session, error) {
	options := command.Options{Opened: &opened, Dice: "auto", Folder: l.options.Folder, Cache: l.options.Cache}
	session := command.NewSession(options, io.Discard)
	session.Turns = l.turns
	call := &command.Call{Session: session, Ctx: context.Background(), Out: screen.New(io.Discard), Aside: session.Errs}
	if err := command.Perform(call, "", func(call *command.Call) error { return command.Start(call, nil) }); err != nil {
		return nil, session, err
	}
	room, err := web.NewRoom(call, l.site, l)
	return room, session, err
}

// reopen brings a table into memory.
func (l *Lobby) reopen(id string) (*web.Room, error) {
	summary, exists := l.index.find(id)
	if !exists {
		return nil, web.ErrNoTable
	}
	if _, err := os.Stat(summary.Path); errors.Is(err, fs.ErrNotExist) {
		l.index.forget(id)
		return nil, web.ErrNoTable
	}
	opened, err := replays.Open(summary.Path, 1, nil)
	if err != nil {
		return nil, err
	}
	room, session, err := l.newRoom(opened)
	if err != nil {
		return nil, err
	}
	if room.ID() != id { // Another record has been put in its place.
		l.index.forget(id)
		return nil, web.ErrNoTable
	}
	room.Open()
	session.Release()
	return room, nil
}

// cancelTable deletes a table at which nothing has been played.
func (l *Lobby) cancelTable(w http.ResponseWriter, request *http.Request, m member) error {
	id := request.PathValue("table")
	if summary, _ := l.index.find(id); summary.Owner != m.hash {
		return web.Refuse(http.StatusForbidden, "only whoever has started a table may cancel it")
	}
	room, done, err := l.rooms.find(id)
	if err != nil {
		return err
	}
	defer done()
	err = room.Hold(request.Context(), func() error {
		summary, _ := l.index.find(id)
		if summary.HasMoves {
			return web.Refuse(http.StatusConflict, "that fight has begun: resign to end it")
		}
		room.Close()
		l.erase(room, summary.Path)
		return nil
	})
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}
