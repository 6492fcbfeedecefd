package command

import (
	"context"
	"io"

	"github.com/bout/bout/repl/screen"
)

// This file lets two front ends share a session. Only one holds it at a time: at first, whoever made it.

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
