package training

import (
	"context"
	"slices"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/scripts"
)

// A Finder gathers problems from records, one record at a time.
type Finder struct {
	Player   string        // whose mistakes; "" for those of every seat that a person played
	Patience time.Duration // once slow reviews have taken so long, no more are begun
	Coach    review.Coach  // for those
	Judge    *review.Judge
	Schedule *Schedule

	Problems []*Problem
	Records  int      // that it was given
	LeftOut  []string // the sources that it had no time to review

	byKey   map[string]*Problem
	waiting []unreviewed
}

// mostWaiting bounds the records that are held for a slow review.
const mostWaiting = 200

// An unreviewed is a record that only a slow review can judge.
type unreviewed struct {
	source string
	record *replays.Record
}

// Add takes a record's mistakes if they can be had quickly, and otherwise leaves it to Finish.
// Records are to come the oldest first.
func (f *Finder) Add(source string, r *replays.Record) {
	f.Records++
	if review.IsExact(r) {
		f.keepMistakes(source, r, f.Judge.SolvedMistakes(r))
		return
	}
	choices := review.Choices(r)
	if slices.ContainsFunc(choices, func(c review.Choice) bool { return c.Mark != "" }) {
		f.keepMistakes(source, r, choices)
		return
	}
	if slices.ContainsFunc(choices, func(c review.Choice) bool { return f.wants(r, c) }) {
		f.waiting = append(f.waiting, unreviewed{source, r})
	}
	if len(f.waiting) > mostWaiting {
		f.leaveOut(f.waiting[0])
		f.waiting = slices.Delete(f.waiting, 0, 1)
	}
}

// Finish reviews the records that wait, the newest first, for as long as its patience lasts.
// The only error is the context's.
func (f *Finder) Finish(ctx context.Context) error {
	start := time.Now()
	for _, u := range slices.Backward(f.waiting) {
		if time.Since(start) >= f.Patience {
			f.leaveOut(u)
			continue
		}
		mistakes, err := f.Coach.Mistakes(ctx, u.record)
		if err != nil {
			return err
		}
		f.keepMistakes(u.source, u.record, mistakes)
	}
	f.waiting = nil
	return nil
}

// leaveOut takes from a record only the mistakes that the schedule remembers.
func (f *Finder) leaveOut(u unreviewed) {
	f.LeftOut = append(f.LeftOut, u.source)
	choices := review.Choices(u.record)
	for i := range choices {
		f.Schedule.recall(u.record, &choices[i])
	}
	f.keepMistakes(u.source, u.record, choices)
}

func (f *Finder) keepMistakes(source string, r *replays.Record, choices []review.Choice) {
	for _, c := range choices {
		if c.Mark != "" && f.wants(r, c) {
			f.keep(source, r, c)
		}
	}
}

func (f *Finder) wants(r *replays.Record, c review.Choice) bool {
	script, isSeated := scriptAt(r, c)
	switch {
	case f.Player != "":
		return c.IsBy(f.Player) || notation.Same(script, f.Player)
	case isSeated:
		return scripts.IsPerson(script)
	}
	return !c.Position.Automatic(c.Seat)
}

// scriptAt returns what a record's NPC tag says of the seat that made a choice.
func scriptAt(r *replays.Record, c review.Choice) (script string, isSeated bool) {
	for _, pair := range slices.Backward(r.NPCs()) {
		seats, err := engine.SeatsOf(c.Position, pair.Text)
		if err == nil && slices.Contains(seats, c.Seat) {
			return pair.Value, true
		}
	}
	return "", false
}

func (f *Finder) keep(source string, r *replays.Record, c review.Choice) {
	if f.byKey == nil {
		f.byKey = map[string]*Problem{}
	}
	key := keyOf(r, c)
	p := f.byKey[key]
	if p == nil {
		p = &Problem{Key: key, Game: r.Game}
		f.byKey[key] = p
		f.Problems = append(f.Problems, p)
	}
	p.Times++
	if c.Loss > p.Mistake.Loss {
		p.Position = c.Position
		p.Seat = c.Seat
		p.Mistake = c.Verdict
		p.Source = source
		p.Move = c.Line.Number
		p.LeadUp = leadUpTo(c)
	}
}
