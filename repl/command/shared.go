package command

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// This file lets two front ends share a session. Only one holds it at a time: at first, whoever made it.

// An Audience follows a session's table from other devices.
type Audience interface {
	// Hear is told what anyone may know of an input, before that is saved.
	Hear(public []table.Update)
	// Refresh is called after each save. It fails if what the audience would need after a crash cannot be kept.
	Refresh() error
	// Awaited names those of the audience for whom the table waits, or returns "".
	Awaited() string
}

// Take waits until the session is free, and holds it.
func (s *Session) Take(ctx context.Context) error {
	select {
	case <-s.free:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Release lets go of the session.
func (s *Session) Release() { s.free <- struct{}{} }

// Await lets others have the session during a wait.
func (s *Session) Await(wait func()) {
	s.Release()
	defer s.Take(context.Background())
	wait()
}

// Interject does work as the game master, for another front end. What it prints is shown to the game master.
func (s *Session) Interject(work func(master *Call)) {
	if s.Desk != nil {
		s.Desk(work)
		return
	}
	out := screen.New(io.Discard)
	master := &Call{Session: s, Ctx: context.Background(), Out: out, Aside: s.Errs}
	work(master)
	master.Flush()
}

// Announce shows updates.
func Announce(call *Call, updates []table.Update) { announce(call, updates) }

// OpenQuestion tells the window or the roll that is open from any other. It is "" if there is none.
func OpenQuestion(call *Call) string {
	fight := call.Fight()
	request, isBlocked := fight.Blocked()
	if _, inWindow := fight.Closer(); !isBlocked && !inWindow {
		return ""
	}
	return fmt.Sprint(fight.Line().Label(), request, fight.Speaker())
}

// MayAnswer reports whether a line could be taken for the answer to a question: it is no command and no ruling.
func MayAnswer(call *Call, text string) bool {
	_, _, isCommand := commandOf(call, text)
	word, _ := cutWord(text)
	return !isCommand && word != "gm" || strings.EqualFold(strings.TrimSpace(text), "roll")
}

// refreshAudience is called after a save.
func refreshAudience(call *Call) {
	if call.Audience == nil {
		return
	}
	if err := call.Audience.Refresh(); err != nil {
		call.Errs.Error(err)
	}
}

// progressOut returns where a progress bar may be drawn now. Another's request must not spoil the line being typed.
func (s *Session) progressOut() io.Writer {
	if s.current != nil && !s.current.Who.IsMaster() {
		return io.Discard
	}
	return s.stderr
}

// showSecretsAwaited is Enter where the others choose on their own devices.
func showSecretsAwaited(call *Call) {
	p := call.Position()
	seat := call.Fight().Speaker()
	call.Out.Line(screen.Quiet, `To choose for someone, type it alone, as in "%s %s". "secret" asks for it unseen.`,
		p.Name(seat), p.Label(engine.SeenBy(p, seat).Legal(seat, nil)[0]))
}

// Folder returns the data folder, or "" if there is none.
func (s *Session) Folder() string { return s.options.Folder }

// HasNamedFile reports whether the user has said where the record goes.
func (s *Session) HasNamedFile() bool { return s.files.reserved != nil }

// Save saves the record. The game master hears of it with the next Flush.
func Save(s *Session) {
	saveChanges(&Call{Session: s, Ctx: context.Background(), Out: s.Errs, Aside: s.Errs})
}

// Reopen drops all that is not in the record's file.
func Reopen(call *Call) error {
	opened, err := replays.Open(call.Table.Path(), 1, nil)
	if err != nil {
		return err
	}
	luck, isTagged := table.LuckOf(opened.Record)
	if !isTagged {
		luck = table.Unseeded()
	}
	call.Table = table.New(opened.Record, call.tableOptions(luck))
	call.Table.Resume(opened, false, false)
	call.Table.Keep(true)
	return nil
}

// SaveFailure returns why the last save failed, or "".
func (s *Session) SaveFailure() string { return s.files.failure }
