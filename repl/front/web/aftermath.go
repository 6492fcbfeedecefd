package web

import (
	"context"
	"net/http"
	"time"

	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/ladder"
)

// An aftermath is what a page says of a fight that has ended. It is asked for, so that no move waits for it.
type aftermath struct {
	TurningPoint string `json:"turning_point"` // a sentence, or ""
	ladder.Step         // only for the table's owner, who can start another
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
	if g.IsOwner {
		after.Step = ladder.StepAfter(public, public.Final())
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
