package stats

import (
	"context"
	"slices"

	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// A reviewQueue keeps the latest few fights of a game that is not solved, where a review takes seconds.
type reviewQueue struct {
	most     int
	progress func(done, total int)
	waiting  []waitingFight // the oldest first
}

type waitingFight struct {
	entry  Entry
	record *replays.Record
	first  *replays.Node
	side   string
}

func (q *reviewQueue) add(r *replays.Record, f fight, side int, entry Entry) {
	at, _ := slices.BinarySearchFunc(q.waiting, entry, func(w waitingFight, e Entry) int { return w.entry.compare(e) })
	q.waiting = slices.Insert(q.waiting, at, waitingFight{entry, r, f.First, f.Final.SideName(side)})
	if len(q.waiting) > q.most {
		q.waiting = slices.Delete(q.waiting, 0, 1)
	}
}

// review returns the entries with their figures, which are those of the player's whole side.
func (q *reviewQueue) review(ctx context.Context) (entries []Entry, isExact bool, err error) {
	isExact = true
	reports := map[*replays.Record]*review.Report{}
	for i, w := range q.waiting {
		if q.progress != nil {
			q.progress(i, len(q.waiting))
		}
		if reports[w.record] == nil {
			reports[w.record], err = review.Of(ctx, coach.Coach{MostWork: review.Brief}, w.record)
			if review.IsBeyondCoach(err) {
				reports[w.record] = new(review.Report)
			} else if err != nil {
				return nil, false, err
			}
		}
		for _, f := range reports[w.record].Fights {
			at := slices.IndexFunc(f.Sides, func(side review.Side) bool { return side.Name == w.side })
			if at < 0 || f.LastLine().FightStart() != w.first {
				continue
			}
			w.entry.GivenUp = f.Sides[at].GivenUp
			w.entry.Luck = f.Sides[at].Luck
			entries = append(entries, w.entry)
			isExact = isExact && f.Exact
		}
	}
	return entries, isExact, nil
}
