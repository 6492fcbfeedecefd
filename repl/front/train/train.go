// Package train is the front end that sets a player the positions in which they went wrong.
package train

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"slices"
	"sync"
	"time"

	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/internal/training"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/library"
	"github.com/bout/bout/replays/review"
)

// A RecordWalk calls visit with each record to look through, the oldest first.
type RecordWalk func(ctx context.Context, visit func(library.Item) error) (library.Census, error)

// Options holds the settings of a sitting over one's own mistakes.
type Options struct {
	Records  RecordWalk
	Player   string        // whose mistakes and schedule; empty for those of every seat that a person played
	Filtered bool          // Records passes over the fights that a filter does not match
	Count    int           // the most positions to set
	All      bool          // also those that are not due yet
	Patience time.Duration // for reviews that are slow
}

// A trainer is one Run.
type trainer struct {
	Options
	streams    screen.Streams
	out, errs  *screen.Screen
	onTerminal bool
	view       *command.Call // of the problem in hand
	judge      review.Judge
	schedule   training.Schedule
	path       string // of the schedule; "" if it cannot be kept
	sitting    *training.Sitting
}

// Run sets positions in which mistakes were made, and grades the answers. It changes no record.
func Run(options Options, streams screen.Streams) error {
	t := &trainer{Options: options, streams: streams, out: screen.New(streams.Out), errs: screen.New(streams.Err)}
	t.judge = training.NewJudge()
	t.loadSchedule()
	err := t.run()
	t.errs.Flush()
	return errors.Join(err, t.out.Flush())
}

func (t *trainer) run() error {
	found, err := t.find()
	if err != nil {
		return err
	}
	t.showLeftOut(found.LeftOut)
	if len(found.Problems) == 0 {
		t.showNoMistakes(found)
		return nil
	}
	due := t.schedule.Order(found.Problems)
	if !t.All {
		due = slices.DeleteFunc(due, t.isResting)
	}
	t.out.Line(screen.Plain, "%s with a mistake in %s.",
		notation.Plural(len(found.Problems), "position"), notation.Plural(found.Records, "record"))
	if len(due) > 0 {
		t.sitting = training.NewSitting(due[:min(len(due), t.Count)])
		if err := t.sit(); err != nil {
			return err
		}
		t.showSummary()
	}
	t.showOutlook(found.Problems)
	return nil
}

func (t *trainer) isResting(p *training.Problem) bool { return t.schedule.DueAt(p).After(time.Now()) }

func (t *trainer) find() (*training.Finder, error) {
	const unknownTotal = -1
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	progress := screen.NewProgress(t.streams.Err, "looking for mistakes")
	defer progress.Clear()
	finder := &training.Finder{Player: t.Player, Patience: t.Patience, Judge: &t.judge, Schedule: &t.schedule}
	finder.Coach = coach.Coach{MostWork: review.Brief, Progress: progress.Set}
	census, err := t.Records(ctx, func(item library.Item) error {
		progress.Set(finder.Records, unknownTotal)
		finder.Add(item)
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	report.NotCounted(t.out, 0, census)
	return finder, finder.Finish(ctx)
}

func (t *trainer) loadSchedule() {
	t.schedule.Player = t.Player
	var err error
	var setAside string
	t.path, err = training.SchedulePath()
	if err == nil {
		setAside, err = t.schedule.Load(t.path)
	}
	t.showScheduleTrouble(setAside, err)
}

// note saves a grade at once, so that no way of leaving loses it.
func (t *trainer) note(p *training.Problem, grade training.Grade) {
	note := sync.OnceFunc(func() { t.schedule.Note(p, grade, time.Now()) })
	if t.path != "" {
		t.showScheduleTrouble(t.schedule.Update(t.path, note))
	}
	note() // This sitting needs the grade even if the file cannot have it.
}

// showScheduleTrouble says what went wrong with the schedule's file. After an error the file is left alone.
func (t *trainer) showScheduleTrouble(setAside string, err error) {
	if setAside != "" {
		t.errs.Line(screen.Harm, "The schedule was damaged, and is set aside as %s.", setAside)
	}
	if err != nil {
		t.errs.Line(screen.Harm, "The schedule is not kept: %v", err)
		t.path = ""
	}
	t.errs.Flush()
}

func (t *trainer) showLeftOut(sources []string) {
	if len(sources) == 0 {
		return
	}
	t.out.Line(screen.Quiet, `Left out for lack of time to review: %s, such as %s. `+
		`"bout review -w FILE" writes marks that are read at once, and --wait gives more time.`,
		notation.Plural(len(sources), "record"), command.ShortPath(sources[0], true))
}

func (t *trainer) showNoMistakes(found *training.Finder) {
	const play = `Play a few, as with "bout play duel --npc P2=reader", and come back.`
	records := notation.Plural(found.Records-len(found.LeftOut), "record")
	switch {
	case found.Records == 0 && t.Filtered:
		t.out.Line(screen.Plain, `No fight matches the filters. "bout list" shows the saved fights.`)
	case found.Records == 0:
		t.out.Line(screen.Plain, `No fights were found, so there are no mistakes to train on. %s`, play)
	case t.Player != "":
		t.out.Line(screen.Plain, "No mistakes by %s were found in %s. Play more fights, and come back.",
			t.Player, records)
	default:
		t.out.Line(screen.Plain, `No mistakes by people were found in %s. Play more fights and come back, `+
			`or name a script or its fighter with --player.`, records)
	}
}

func (t *trainer) showSummary() {
	s := t.sitting
	t.out.Blank()
	if s.Answered() == 0 {
		t.out.Line(screen.Strong, "No position was answered.")
		return
	}
	t.out.Line(screen.Strong, "%d of %d right at the first try; %d close, %d wrong, %d skipped.",
		s.Firsts[training.Right], s.Answered(), s.Firsts[training.Close], s.Firsts[training.Wrong], s.Skipped)
	if s.Retried > 0 {
		t.out.Line(screen.Plain, "You put %d of %d right at a later try.", s.Mended, s.Retried)
	}
	if s.Firsts[training.Wrong] > 0 {
		t.out.Line(screen.Plain, "What was wrong comes first next time.")
	}
}

// showOutlook says when there is more to do.
func (t *trainer) showOutlook(problems []*training.Problem) {
	if due := slices.DeleteFunc(slices.Clone(problems), t.isResting); len(due) > 0 {
		t.out.Line(screen.Plain, "Still due: %s.", notation.Plural(len(due), "position"))
		return
	}
	byDue := func(a, b *training.Problem) int { return t.schedule.DueAt(a).Compare(t.schedule.DueAt(b)) }
	next := t.schedule.DueAt(slices.MinFunc(problems, byDue))
	t.out.Line(screen.Plain, "Nothing is due until %s. --all sets the positions anyway.", next.Format(time.DateOnly))
}
