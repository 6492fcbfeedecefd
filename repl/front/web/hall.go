package web

import (
	"slices"
	"sync"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
)

// A hall is the part of a room that needs no session, so that looking never waits for play.
// Whoever needs both takes the session first.
type hall struct {
	sync.Mutex
	Company
	roster   roster
	state    []byte // of the table, as JSON
	seating  []byte // as JSON
	place    string // changes whenever the fight moves on; see placeOf
	notices  []notice
	sockets  map[*socket]bool
	isClosed bool
}

// A notice is something said to the table that is no part of the record.
type notice struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
}

// notify adds a notice, and drops the oldest.
func (h *hall) notify(text string) {
	const mostKept = 5
	next := notice{Number: 1, Text: text}
	if len(h.notices) > 0 {
		next.Number = h.notices[len(h.notices)-1].Number + 1
	}
	h.notices = append(h.notices[max(0, len(h.notices)-mostKept+1):], next)
}

func (h *hall) isFree(s seat) bool { return h.HolderOf(s.id) == nil && !slices.Contains(h.Kept, s.id) }

// change changes the company, saves it, and tells everyone the news that edit returns. Edit runs while the hall is
// held. Then, unless nil, runs after it and makes the changes to the table that follow. The caller holds the session.
//
// On a server, a change that cannot be saved is taken back.
func (r *Room) change(edit func(h *hall) (news string, err error), then func()) error {
	r.hall.Lock()
	restore := r.hall.savepoint()
	news, err := edit(&r.hall)
	if news != "" {
		r.hall.notify(news)
	}
	r.hall.Unlock()
	if err != nil {
		return err
	}
	r.namePlayers()
	if then != nil {
		then()
	}
	r.session.Interject(func(master *command.Call) {
		if news != "" {
			master.Out.Line(screen.Note, "%s", news)
		}
	})
	if r.failure == nil || r.club == nil {
		return nil
	}
	r.hall.Lock()
	restore()
	r.hall.Unlock()
	return r.revert()
}

// savepoint returns a function that makes the company again what it is now.
func (h *hall) savepoint() (restore func()) {
	company := h.Company
	company.Guests = slices.Clone(h.Guests)
	notices := slices.Clone(h.notices)
	fighters := map[*Guest][]string{}
	for _, g := range h.Guests {
		fighters[g] = slices.Clone(g.Fighters)
	}
	return func() {
		h.Guests = company.Guests
		h.Kept = company.Kept
		h.Proposal = company.Proposal
		h.notices = notices
		for g, own := range fighters {
			g.Fighters = own
		}
	}
}
