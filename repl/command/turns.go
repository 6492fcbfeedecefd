package command

import (
	"context"
	"errors"
	"time"
)

// Turns has the analyses of many tables run one at a time on one core, so that play keeps the others.
// A nil Turns holds nothing back.
type Turns struct {
	busy     chan struct{}
	learning chan struct{} // for scripts, which cannot be told to try again
}

// NewTurns returns Turns for tables to share.
func NewTurns() *Turns { return &Turns{busy: make(chan struct{}, 1), learning: make(chan struct{}, 1)} }

// Take waits for a turn, but not for long.
func (t *Turns) Take(ctx context.Context) (done func(), err error) {
	const longestWait = 5 * time.Second
	if t == nil {
		return func() {}, nil
	}
	select {
	case t.busy <- struct{}{}:
		return func() { <-t.busy }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(longestWait):
		return nil, errors.New("the coach is busy at other tables: try again in a moment")
	}
}

// Workers returns how many cores an analysis may take, or 0 for all.
func (t *Turns) Workers() int {
	if t == nil {
		return 0
	}
	return 1
}
