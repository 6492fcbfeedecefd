package web

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
)

// This file does what the game master's "host" command asks of a room.

func (r *Room) showCompany(out *screen.Screen) {
	h := &r.hall
	h.Lock()
	defer h.Unlock()
	rows := new(screen.Table)
	for _, s := range h.roster {
		player, presence, due := "free", "", ""
		if holder := h.HolderOf(s.id); holder != nil {
			player = cmp.Or(holder.Name, "a guest")
			presence = "connected"
			if holder.sockets == 0 {
				presence = "away"
			}
		} else if !h.isFree(s) {
			player = "you"
		}
		if s.ask != "" {
			due = "the table waits"
		}
		rows.Add(screen.Plain, "  "+s.name, player, presence, due)
	}
	out.Table(rows)
	watching := 0
	for _, g := range h.Guests {
		if g.sockets > 0 && len(h.roster.of(g)) == 0 {
			watching++
		}
	}
	out.Line(screen.Plain, "%d watching.", watching)
	if h.IsLocked {
		out.Line(screen.Plain, `The table is locked. "host unlock" lets others in again.`)
	}
	out.Line(screen.Quiet, `"host links" shows the links again, and "help host" what else you can do.`)
}

func (r *Room) setLock(call *command.Call, isLocked bool) {
	r.hall.Lock()
	defer r.hall.Unlock()
	r.hall.IsLocked = isLocked
	if isLocked {
		call.Out.Line(screen.Plain, "The table is locked: nobody else can come, or take a seat.")
	} else {
		call.Out.Line(screen.Plain, "The table is open.")
	}
}

// renewLinks makes new links, and sends away whoever came by the old ones and has no seat.
func (r *Room) renewLinks() {
	h := &r.hall
	h.Lock()
	defer h.Unlock()
	h.JoinSecret = rand.Text()
	h.WatchSecret = rand.Text()
	h.Guests = slices.DeleteFunc(h.Guests, func(g *Guest) bool { return len(g.Fighters) == 0 })
}

// reseat takes seats from whoever has them. They are then free, kept for the game master, or reissued as a link.
func (r *Room) reseat(call *command.Call, verb, name string) error {
	h := &r.hall
	h.Lock()
	defer h.Unlock()
	if name == "" {
		return fmt.Errorf("want host %s NAME, with a fighter or a team", verb)
	}
	seats, err := h.roster.named(name)
	if err != nil {
		return err
	}
	token := rand.Text()
	successor := &Guest{Hash: Hash(token), Fighters: seats.ids(), MayJoin: true}
	for _, s := range seats {
		if holder := h.HolderOf(s.id); holder != nil {
			successor.Name = holder.Name
		}
		h.free(s.id)
	}
	names := notation.And(seats.names())
	switch verb {
	case "free":
		call.Out.Line(screen.Plain, "The seat of %s is free.", names)
	case "keep":
		h.Kept = append(h.Kept, seats.ids()...)
		call.Out.Line(screen.Plain, `You play %s, until "host free" offers the seat again.`, names)
	case "reissue":
		if err := h.admit(successor); err != nil {
			return err
		}
		call.Out.QR(r.link(token))
		call.Out.Verbatim(screen.Strong, "To play "+names+": "+r.link(token))
	}
	return nil
}
