package web

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/time/rate"
)

// The limits, which docs/hosting.md states.
const (
	mostBodyBytes    = 8 << 10
	mostNameLength   = 24 // characters
	mostGuests       = 100
	mostSocketsEach  = 8
	mostSockets      = 2000 // of a whole site
	mostConnections  = 4000 // of a whole site, besides its sockets
	requestsASecond  = 50   // of one guest, and the joins of one table
	mostRequestBurst = 200
	longestWait      = 15 * time.Second // for a table that is busy
	longestWrite     = 10 * time.Second
)

// longestFarewell is how long a site that closes waits for its sockets. A phone that sleeps never answers.
const longestFarewell = 250 * time.Millisecond

// NewLimiter returns the limit on the rate of one client's requests.
func NewLimiter() *rate.Limiter { return rate.NewLimiter(requestsASecond, mostRequestBurst) }

// chargeFor counts the time for which a guest has held a table as requests, so that they can hold it a fifth of the time.
func chargeFor(limiter *rate.Limiter, spent time.Duration) {
	const factor = 5 // A second of the table's time costs the requests of five.
	limiter.ReserveN(time.Now(), min(mostRequestBurst, int(factor*requestsASecond*spent.Seconds())))
}

// A Refusal is an error with its HTTP status.
type Refusal struct {
	Status int
	Reason string
}

func (r *Refusal) Error() string { return r.Reason }

// Refuse returns a Refusal.
func Refuse(status int, format string, args ...any) error {
	return &Refusal{Status: status, Reason: fmt.Sprintf(format, args...)}
}

// The refusals that several requests share.
var (
	ErrNoToken  = Refuse(http.StatusUnauthorized, "this device has no place here: open your link again")
	ErrBadLink  = Refuse(http.StatusForbidden, "that link is not, or no longer, good: ask for a new one")
	ErrTooFast  = Refuse(http.StatusTooManyRequests, "that is past the limit of %d requests a second: wait a moment", requestsASecond)
	ErrNoTable  = Refuse(http.StatusNotFound, "there is no such table: ask for a new link")
	errTooBusy  = Refuse(http.StatusServiceUnavailable, "the table is busy, and nothing has changed: try again")
	errClosed   = Refuse(http.StatusServiceUnavailable, "the table has closed")
	errLocked   = Refuse(http.StatusForbidden, "the table is locked")
	ErrNotSaved = Refuse(http.StatusInsufficientStorage,
		"the server cannot save, perhaps because its disk is full, so nothing has changed")
)

func statusOf(err error) int {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Status
	}
	return http.StatusInternalServerError
}
