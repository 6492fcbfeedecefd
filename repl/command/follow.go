package command

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/scripts"
)

// This file keeps a saved party up with the record in which it plays.

// A campaign is the party that follows the open record.
type campaign struct {
	party    *party.Party // nil if none does
	revision int          // of the table, when it last followed
	// opening is what --party has still to do once there is someone to ask for dice.
	opening []func(*Call) error
}

// findParty lets a party follow the record that has just been opened, if that is where it was last played.
func findParty(call *Call) {
	name := call.Record().Tag(party.Tag)
	if name == "" || call.options.Opened != nil || call.options.NoRecord || call.options.RunBy != "" {
		return
	}
	p, err := party.Open(name)
	if err != nil || !p.IsKept() || store.SameFile(p.Path, call.Table.Source()) {
		return
	}
	isSameLine := func(a, b *replays.Node) bool { return replays.Unmarked(a.Clauses()) == replays.Unmarked(b.Clauses()) }
	ours := call.Record().Root.End().Path()
	theirs := p.Record.Root.End().Path()
	goesOnFromTheirs := len(theirs) <= len(ours) && slices.EqualFunc(ours[:len(theirs)], theirs, isSameLine)
	if goesOnFromTheirs && (p.Record.HasMoves() || len(theirs) == len(ours)) {
		call.campaign = campaign{party: p}
	} else if !call.replaying {
		call.Aside.Line(screen.Quiet, "The party %s does not stand where this record ends, so playing here leaves it alone.", p.Name)
	}
}

// keepParty brings the party's file up to date. It is called after a save.
func keepParty(call *Call) {
	c := &call.campaign
	t := call.Table
	if c.party == nil || t.Path() == "" || t.Unsaved() || t.Revision() == c.revision {
		return
	}
	c.revision = t.Revision()
	master := call.backstage()
	if master.Record().Tag(party.Tag) == "" { // That has been undone.
		return
	}
	err := c.party.Follow(standingAlone(master))
	if errors.Is(err, replays.ErrChanged) {
		call.Aside.Line(screen.Harm, `The party %[1]s has been changed elsewhere, and no longer keeps up with this record. `+
			`"party save %[1]s" makes it do so.`, quoteSpaced(c.party.Name))
		*c = campaign{}
	} else if err != nil {
		call.Aside.Error(fmt.Errorf("the party %s is not up to date: %w", c.party.Name, err))
	}
}

// standingAlone returns the record with the files that are seated embedded, as far as they can be. It shares its lines.
func standingAlone(call *Call) *replays.Record {
	r := *call.Record()
	r.Tags = slices.Clone(r.Tags)
	gathered := embedding{words: namesIn(&r)}
	isFile := func(s *scripts.Script) bool { return s != nil && !s.Bundled && !s.IsEmbedded }
	for _, role := range call.Fight().Roles() {
		if !isFile(role.Script) {
			continue
		}
		if value, err := gathered.add(role.Script); err == nil {
			r.SetTag("NPC", scripts.TagWith(r.NPCs(), role.Name, value))
		}
	}
	if director := call.Fight().Director(); isFile(director) {
		if value, err := gathered.add(director); err == nil {
			r.SetTag(directing.Tag, value)
		}
	}
	r.Scripts = notation.WithScripts(r.Scripts, gathered.scripts...)
	return &r
}
