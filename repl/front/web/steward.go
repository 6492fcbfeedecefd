package web

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/scripts"
)

// This file keeps a table going that has no game master.

// steward does what the owner of such a table asks: "free NAME" or "script NAME".
func (r *Room) steward(args string) error {
	verb, name, _ := strings.Cut(args, " ")
	if verb != "free" && verb != "script" {
		return errors.New("want host free NAME, or host script NAME")
	}
	var seats roster
	var failure error
	err := r.change(func(h *hall) (_ string, err error) {
		if seats, err = h.roster.named(strings.Trim(name, ` "`)); err != nil {
			return "", err
		}
		if verb == "script" && len(seats) == len(h.roster) {
			return "", errors.New("that would leave nobody but scripts at the table")
		}
		for _, s := range seats {
			h.free(s.id)
		}
		if verb == "script" {
			return fmt.Sprintf("A script now plays %s.", notation.And(seats.names())), nil
		}
		return fmt.Sprintf("The seat of %s is free.", notation.And(seats.names())), nil
	}, func() {
		if verb == "script" {
			r.session.Interject(func(master *command.Call) {
				failure = SeatScript(master, seats.names(), master.Record().Game.Opponent)
			})
		}
	})
	return cmp.Or(err, failure)
}

// SeatScript gives fighters to a bundled script, or with "" to the default player.
func SeatScript(master *command.Call, fighters []string, name string) error {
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
	for range master.Position().Seats() {
		var orphans []string
		for _, request := range master.Fight().Pending() {
			if master.Fight().IsNPC(request.Seat) && !master.Fight().PlaysItself(request.Seat) {
				orphans = append(orphans, request.Name)
			}
		}
		if orphans == nil || SeatScript(master, orphans, "") != nil {
			return
		}
		r.hall.Lock()
		r.hall.notify(fmt.Sprintf("The script of %s has failed, so the default player takes over.", notation.And(orphans)))
		r.hall.Unlock()
	}
}
