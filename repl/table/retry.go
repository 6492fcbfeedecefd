package table

import "github.com/bout/bout/engine"

// A Retry makes a line one seat's second try at a move of the record, whoever plays that seat.
// Scripts answer within the move, and make no move after it.
type Retry struct {
	Seat    int
	Secrets map[int]engine.Action // what the other seats chose in that round, by seat
}

// retry returns the Retry of the draft's line, or nil.
func (d *draft) retry() *Retry {
	if d.line == nil {
		return nil
	}
	return d.line.Retry
}

// speakerIn returns whose a move is that names nobody. The retry may be nil.
func (f *Fight) speakerIn(retry *Retry) int {
	if retry == nil {
		return f.Speaker()
	}
	return retry.Seat
}

// recordedSecret returns the choice that a seat made in the round that is tried again.
func (at *attempt) recordedSecret(seat int) (engine.Action, bool) {
	retry := at.draft.retry()
	isFirstRound := at.hand.Actions < at.position.Seats()
	if retry == nil || !isFirstRound {
		return 0, false
	}
	chosen, ok := retry.Secrets[seat]
	return chosen, ok
}
