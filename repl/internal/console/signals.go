package console

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// WatchEndSignals puts SIGTERM and SIGHUP off, so that the fight can be saved and the terminal restored.
// At either it cancels ctx and calls stopReading. Finish then lets the signal end the program.
func WatchEndSignals(stopReading func()) (ctx context.Context, finish func()) {
	const grace = 5 * time.Second // for a command that does not stop; the terminal is not raw while one runs
	signals := make(chan os.Signal, 1)
	for _, sig := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(sig) {
			signal.Notify(signals, sig)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	finished := make(chan struct{})
	watched := make(chan struct{})
	go func() {
		defer close(watched)
		defer signal.Stop(signals)
		select {
		case <-finished:
		case sig := <-signals:
			cancel()
			stopReading()
			select {
			case <-finished:
			case <-time.After(grace):
			}
			signal.Stop(signals)
			raise(sig)
		}
	}()
	return ctx, func() {
		close(finished)
		<-watched
		cancel()
	}
}

// raise sends the program a signal, so that its parent sees what ended it. Windows cannot, and there it just returns.
func raise(sig os.Signal) {
	const delivery = time.Second // Another thread may get it, and this one must not exit first.
	self, err := os.FindProcess(os.Getpid())
	if err == nil && self.Signal(sig) == nil {
		time.Sleep(delivery)
	}
}
