package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/scripts"
)

// This file keeps a server's table going. It has no game master, but an owner who may free seats and give them to scripts.

// SeatOwner admits whoever has started the table, in a seat or with "" in none. The caller holds the session.
func (r *Room) SeatOwner(token, seat string) error {
	hash := Hash(token)
	r.hall.Lock()
	r.hall.Guests = append(r.hall.Guests, &Guest{Hash: hash, Name: r.club.NameOf(hash), MayJoin: true, IsOwner: true})
	r.hall.Unlock()
	r.refreshNow()
	if r.failure != nil {
		return ErrNotSaved
	}
	_, err := r.seatClaimant(Claim{Secret: token, Seat: seat}, "")
	return err
}

// steward does what the owner of such a table asks: "free NAME" or "script NAME".
func (r *Room) steward(args string) error {
	verb, name, _ := strings.Cut(args, " ")
	if verb != "free" && verb != "script" {
		return errors.New("want host free NAME, or host script NAME")
	}
	if r.isSettled() {
		return errSettled
	}
	name = strings.Trim(name, ` "`)
	if verb == "script" {
		return r.giveToScript(name)
	}
	fight := r.session.Table.SeenBy(master)
	p := fight.Position()
	if seat, err := engine.FindSeat(p, notation.Name(name)); err == nil && fight.IsNPC(seat) && !p.Automatic(seat) {
		return r.unseatScript(p.Name(seat))
	}
	return r.unseatGuests(name)
}

// unseatGuests frees the seats of a fighter or a team.
func (r *Room) unseatGuests(name string) error {
	free := func(h *hall) (news string, err error) {
		seats, err := h.roster.named(name)
		if err != nil {
			return "", err
		}
		for _, s := range seats {
			h.free(s.id)
		}
		return fmt.Sprintf("The seat of %s is free.", notation.And(seats.names())), nil
	}
	return r.change(free, nil)
}

// unseatScript makes a script's fighter a free seat.
func (r *Room) unseatScript(fighter string) error {
	announce := func(*hall) (string, error) { return fmt.Sprintf("The seat of %s is free.", fighter), nil }
	unseat := func(call *command.Call) error { return call.Do(table.Seat{Role: scripts.Role{Name: fighter}}) }
	var failure error
	err := r.change(announce, func() {
		r.session.Interject(func(master *command.Call) { failure = command.Perform(master, "", unseat) })
	})
	return cmp.Or(err, failure)
}

// giveToScript takes the seats of a fighter or a team from their guests, and seats the game's usual opponent there.
func (r *Room) giveToScript(name string) error {
	var seats roster
	free := func(h *hall) (news string, err error) {
		if seats, err = h.roster.named(name); err != nil {
			return "", err
		}
		if len(seats) == len(h.roster) {
			return "", errors.New("that would leave nobody but scripts at the table")
		}
		for _, s := range seats {
			h.free(s.id)
		}
		return fmt.Sprintf("A script now plays %s.", notation.And(seats.names())), nil
	}
	var failure error
	err := r.change(free, func() {
		r.session.Interject(func(master *command.Call) {
			failure = seatScript(master, seats.names(), master.Record().Game.Opponent)
		})
	})
	return cmp.Or(err, failure)
}

var errSettled = Refuse(http.StatusConflict, "this fight is over, so its seats stay as they are")

// isSettled reports whether a server's table has its result, which a change of seats would take from its players.
func (r *Room) isSettled() bool {
	fight := r.session.Table.SeenBy(master)
	return r.club != nil && engine.IsOver(fight.Position()) && !fight.MatchGoesOn()
}

// seatScript gives fighters to a bundled script, or with "" to the default player.
func seatScript(master *command.Call, fighters []string, name string) error {
	script, err := scripts.Find(cmp.Or(name, "default"))
	if err != nil {
		return err
	}
	return command.Perform(master, "a script's seat", func(call *command.Call) error {
		for i, fighter := range fighters {
			role := scripts.Role{Name: fighter, Script: script}
			if err := call.Do(table.Seat{Role: role, PlayOn: i == len(fighters)-1}); err != nil {
				return err
			}
		}
		return nil
	})
}

// standInForScripts gives the default player each choice that would otherwise wait for a game master for ever:
// that of a script which has failed, or which is a file.
func (r *Room) standInForScripts(master *command.Call) {
	if r.club == nil {
		return
	}
	for range master.Position().Seats() { // The default player's move may bring another failed script to its turn.
		stuck := stuckNPCs(master.Fight())
		if stuck == nil || seatScript(master, stuck, "") != nil {
			return
		}
		r.log.Warn("a script has failed or is not embedded, so the default player stands in",
			"fight", master.Record().Title(), "npc", master.Record().Tag("NPC"))
		r.hall.Lock()
		r.hall.notify(fmt.Sprintf("The script of %s has failed, so the default player takes over.", notation.And(stuck)))
		r.hall.Unlock()
	}
}

// stuckNPCs returns the names of the NPCs that are due, and that no script will answer for.
func stuckNPCs(fight *table.Fight) (names []string) {
	blocked, isBlocked := fight.Blocked()
	for _, request := range fight.Pending() {
		isHandedOver := !fight.PlaysItself(request.Seat) || isBlocked && blocked.Seat == request.Seat
		if fight.IsNPC(request.Seat) && isHandedOver {
			names = append(names, request.Name)
		}
	}
	return names
}
