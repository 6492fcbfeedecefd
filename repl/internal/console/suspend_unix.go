//go:build unix

package console

import (
	"os"
	"os/signal"
	"time"

	"golang.org/x/sys/unix"
)

// canSuspend reports whether the program is a job that a shell could resume. The group that leads a session is none.
func canSuspend() bool {
	session, sessionErr := unix.Getsid(0)
	group, groupErr := unix.Getpgid(0)
	return sessionErr == nil && groupErr == nil && group != session
}

// stopJob stops the program's process group, as the terminal would, and returns once that is resumed.
func stopJob() {
	const delivery = time.Second // The system drops the signal if it is ignored, or if the shell has gone.
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, unix.SIGCONT)
	defer signal.Stop(resumed)
	if unix.Kill(0, unix.SIGTSTP) != nil {
		return
	}
	select {
	case <-resumed:
	case <-time.After(delivery):
	}
}
