package sandbox

import (
	"runtime"
	"time"
)

// A stopwatch measures the processor time of one goroutine, which stands still while a busy machine runs other work.
// The system counts that time by thread, so from its first lap until release the goroutine keeps its thread.
type stopwatch struct {
	holdsThread bool
	running     bool
	reading     time.Duration // of the thread's clock
}

// lap returns the time since the last lap. The first, and the first after a pause, is zero.
func (w *stopwatch) lap() time.Duration {
	if !w.holdsThread {
		runtime.LockOSThread()
		w.holdsThread = true
	}
	last := w.reading
	w.reading = threadTime()
	if !w.running {
		w.running = true
		return 0
	}
	return w.reading - last
}

func (w *stopwatch) pause() { w.running = false }

func (w *stopwatch) release() {
	if w.holdsThread {
		runtime.UnlockOSThread()
	}
}
