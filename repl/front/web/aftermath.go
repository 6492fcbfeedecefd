package web

import (
	"context"
	"net/http"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/ladder"
)

// An aftermath is what a page says of a fight that has ended. It is asked for, so that no move waits for it.
type aftermath struct {
	TurningPoint string       `json:"turning_point"` // a sentence, or ""
	Rung         *ladder.Rung `json:"rung"`          // for the climber to play next, on a server
	IsRetry      bool         `json:"retry"`         // that is the rung which has just been lost
	IsTop        bool         `json:"top"`           // the last rung has just been won
}

func showAftermath(w http.ResponseWriter, request *http.Request, r *Room, g *Guest) error {
	var public *replays.Record
	err := r.Hold(request.Context(), func() error {
		fight := r.session.Table.SeenBy(master)
		public, _ = fight.Record().Public(fight.Line())
		return nil
	})
	if err != nil {
		return err
	}
	var after aftermath
	if rung, isRung := ladder.RungOf(public); isRung && g.IsOwner && engine.IsOver(public.Final()) {
		after.IsRetry = !ladder.IsWon(public.Final())
		if after.IsRetry {
			after.Rung = &rung
		} else if next, isThere := ladder.Above(rung.Game, rung.Number); isThere {
			after.Rung = &next
		} else {
			after.IsTop = true
		}
	}
	after.TurningPoint = r.turningPoint(request.Context(), public)
	return WriteJSON(w, after)
}

// turningPoint returns "" if the coach is busy at other tables, since the page's buttons wait for the answer.
func (r *Room) turningPoint(ctx context.Context, public *replays.Record) string {
	const longestWait = 500 * time.Millisecond
	waiting, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	done, err := r.session.Turns.Take(waiting)
	if err != nil {
		return ""
	}
	defer done()
	return report.TurningPoint(ctx, public)
}
