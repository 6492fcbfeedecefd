// Package poll is how a test waits for something that gives no sign when it happens, such as a change in a file or a page.
// Where there is a channel or a pipe to block on, a test blocks on that.
package poll

import "time"

// Until checks a condition again and again, and reports whether it came to hold within a time limit.
func Until(limit time.Duration, holds func() bool) bool {
	const pause = 10 * time.Millisecond
	deadline := time.Now().Add(limit)
	for !holds() {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}
