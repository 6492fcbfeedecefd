package coach

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
)

// InParallel does some tasks, by their numbers, on up to so many goroutines, which are numbered too.
// It returns the context's error, or else that of the first task to have one. Progress may be nil.
func InParallel(
	ctx context.Context, workers, tasks int, progress func(done, total int), do func(worker, task int) error,
) error {
	var taken atomic.Int64
	var hasFailed atomic.Bool
	failures := make([]error, tasks)
	work := func(worker int) {
		for ctx.Err() == nil && !hasFailed.Load() {
			task := int(taken.Add(1)) - 1
			if task >= tasks {
				return
			}
			failures[task] = do(worker, task)
			if failures[task] != nil {
				hasFailed.Store(true)
			}
			if worker == 0 && progress != nil {
				progress(task+1, tasks)
			}
		}
	}
	var others sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
	others.Wait()
	return cmp.Or(ctx.Err(), cmp.Or(failures...))
}
