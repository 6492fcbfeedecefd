package main

import (
	"io"
	"sync"

	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/playtest"
)

// study returns the study of a plan, with the bar that shows its progress. Doing is what the bar calls the fights.
func (a *app) study(plan sim.Plan, f *simFlags, doing string) (playtest.Study, *stagedBar) {
	bar := &stagedBar{out: a.Err}
	return playtest.Study{
		Plan:       plan,
		Print:      a.scriptPrinter(),
		Progress:   bar.stage(doing),
		Learning:   bar.stage("learning"),
		Cache:      expert.CacheFolder(),
		PastLimits: f.pastLimits,
	}, bar
}

// A stagedBar shows the progress of whichever stage of some work has reported last, from any goroutine.
type stagedBar struct {
	out io.Writer

	lock  sync.Mutex
	doing string
	bar   *screen.Progress // nil before the first report
}

func (b *stagedBar) stage(doing string) func(done, total int) {
	return func(done, total int) {
		b.lock.Lock()
		defer b.lock.Unlock()
		if doing != b.doing {
			b.clear()
			b.doing = doing
			b.bar = screen.NewProgress(b.out, doing)
		}
		b.bar.Set(done, total)
	}
}

// clear removes the bar. No stage may be reporting.
func (b *stagedBar) clear() {
	if b.bar != nil {
		b.bar.Clear()
	}
}
