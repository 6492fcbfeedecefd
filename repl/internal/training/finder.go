package training

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/foresight"
	"github.com/bout/bout/replays/library"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/replays/series"
	"github.com/bout/bout/scripts"
)

// A Finder gathers problems from records, one record at a time.
type Finder struct {
	Player   string        // whose mistakes; "" for those of every seat that a person played
	Patience time.Duration // once slow reviews have taken so long, no more are begun
	Coach    coach.Coach   // for those
	Judge    *review.Judge
	Schedule *Schedule

	Problems []*Problem
	Records  int      // that it was given
	LeftOut  []string // the sources that it had no time to review

	byKey   map[string]*Problem
	waiting []source // for a slow review
	marked  []source // they have a review's marks, but may have gone on since
}

// mostWaiting bounds the records of each kind that are held for a slow review.
const mostWaiting = 200

// A source is a record to take mistakes from.
type source struct {
	library.Item
	judged int // the moves whose mistakes have been taken
}

func (s source) name() string {
	if s.Number > 1 {
		return fmt.Sprintf("%s (record %d)", s.Path, s.Number)
	}
	return s.Path
}

// Add takes a record's mistakes if they can be had quickly, and otherwise leaves it to Finish.
// Records are to come the oldest first.
func (f *Finder) Add(item library.Item) {
	f.Records++
	s := source{Item: item}
	if _, err := (foresight.Source{Record: s.Record}).Director(); err != nil {
		return // Its moves cannot be judged.
	}
	if s.Record.Game.IsSolved() {
		f.keepMistakes(s, f.Judge.SolvedMistakes(s.Record))
		return
	}
	choices := review.Choices(s.Record)
	f.keepMistakes(s, choices)
	for _, c := range choices {
		if c.Mark != "" {
			s.judged = c.Line.Number
		}
	}
	switch {
	case len(f.wanted(s, choices)) == 0:
	case s.judged > 0:
		f.marked = append(f.marked, s)
	default:
		f.waiting = append(f.waiting, s)
	}
	for _, queue := range []*[]source{&f.waiting, &f.marked} {
		if len(*queue) > mostWaiting {
			f.leaveOut((*queue)[0])
			*queue = slices.Delete(*queue, 0, 1)
		}
	}
}

// Finish reviews the records that wait, for as long as its patience lasts: those without marks before the others,
// and the newest first. The only error is the context's.
func (f *Finder) Finish(ctx context.Context) error {
	start := time.Now()
	for _, s := range slices.Backward(slices.Concat(f.marked, f.waiting)) {
		if time.Since(start) >= f.Patience {
			f.leaveOut(s)
			continue
		}
		mistakes, err := review.Mistakes(ctx, f.Coach, foresight.Source{Record: s.Record})
		if err != nil && !review.IsBeyondCoach(err) {
			return err
		}
		f.keepMistakes(s, mistakes)
	}
	f.waiting = nil
	f.marked = nil
	return nil
}

// leaveOut takes from a record only the mistakes that the schedule remembers.
func (f *Finder) leaveOut(s source) {
	if s.judged == 0 {
		f.LeftOut = append(f.LeftOut, s.name())
	}
	choices := review.Choices(s.Record)
	for i := range choices {
		f.Schedule.recall(s.Record, &choices[i])
	}
	f.keepMistakes(s, choices)
}

func (f *Finder) keepMistakes(s source, choices []review.Choice) {
	for _, c := range f.wanted(s, choices) {
		if c.Mark != "" {
			f.keep(s.name(), s.Record, c)
		}
	}
}

// wanted returns the player's choices that are yet to be judged, in the fights that count.
func (f *Finder) wanted(s source, choices []review.Choice) (wanted []review.Choice) {
	fights := series.Of(s.Record).Fights
	for _, c := range choices {
		fight := slices.IndexFunc(fights, func(fight series.Fight) bool { return c.Line.Depth() <= fight.Last.Depth() })
		if c.Line.Number > s.judged && s.Counts(fight) && f.wants(s.Record, c) {
			wanted = append(wanted, c)
		}
	}
	return wanted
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
	setting, err := c.Setting(foresight.Source{Record: r})
	if err != nil {
		return // Its director fails, so no answer could be judged.
	}
	if f.byKey == nil {
		f.byKey = map[string]*Problem{}
	}
	key := keyOf(r, c)
	p := f.byKey[key]
	if p == nil {
		p = &Problem{Key: key}
		f.byKey[key] = p
		f.Problems = append(f.Problems, p)
	}
	p.Times++
	if c.Loss > p.Mistake.Loss {
		p.Position = c.Position
		p.Seat = c.Seat
		p.Setting = setting
		p.Mistake = c.Verdict
		p.Source = source
		p.Move = c.Line.Number
		p.LeadUp = leadUpTo(c)
	}
}
