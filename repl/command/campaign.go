package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/scripts"
)

// This file takes a record on to the next scenario, and keeps its party up with it.

// A campaign is the party that follows the open record.
type campaign struct {
	party    *party.Party // nil if none does
	revision int          // of the table, when it last followed
	// opening is what --party has still to do once there is someone to ask for dice.
	opening []func(*Call) error
}

// MeetIfScenario makes a file the next fight if it is a scenario, and a campaign's fight has just ended.
func MeetIfScenario(call *Call, path string) (isOne bool, err error) {
	game := call.Record().Game
	if game.Party == nil || !engine.IsOver(call.Position()) || !replays.HasExtension(path) {
		return false, nil
	}
	opened, err := replays.Open(path, 1, nil)
	if err != nil || opened.Game != game || opened.More || opened.HasMoves() || opened.Final().Seats() == 0 {
		return false, nil
	}
	return true, meet(call, opened.Record, false)
}

func meet(call *Call, r *replays.Record, endsLast bool) error {
	team, err := party.TeamOf(call.Record(), call.Position())
	if err != nil {
		return fmt.Errorf(`%w: "new" starts a record of its own`, err)
	}
	scenario, err := party.ReadScenario(r)
	if err != nil {
		return err
	}
	leaveVariations(call)
	if err := call.Do(table.Meet{Scenario: scenario, Team: team, EndsLast: endsLast}); err != nil {
		return err
	}
	return whenSettled(call, func(call *Call) error {
		if rules := r.Tag("Rules"); rules != "" && rules != call.Record().Tag("Rules") {
			call.Aside.Line(screen.Harm, `A record has one set of house rules, so the scenario's are left out: %s. `+
				`"party save" and "new SCENARIO --party" go on under them.`, rules)
		}
		showIdleTags(call)
		if call.options.OnTerminal {
			return showStatus(call)
		}
		return nil
	})
}

// startWithParty opens a party's campaign in a new file. Its next fight is the scenario that open finds for a name.
// With no name, a fight that was left unfinished goes on.
func startWithParty(call *Call, partyName, name string, open func(string) (*replays.Record, error)) error {
	p, err := party.Open(partyName)
	if err != nil {
		return err
	}
	entry := &party.Entry{Record: p.Record}
	var opening []func(*Call) error
	isSuspended := table.IsSuspended(p.Record)
	if isSuspended && name != "" {
		return fmt.Errorf(`a correction of %s is unfinished, and later lines wait for it: "--party %s" with no scenario takes it up`,
			p.Name, quoteSpaced(partyName))
	}
	isUnderWay := !engine.IsOver(p.Record.Final()) && party.IsBegun(p.Record, p.Record.Root.End())
	if name != "" || !isUnderWay && !isSuspended {
		scenario, err := nextScenario(p, name, open)
		if err != nil {
			return err
		}
		if owesRealDice(call, p) {
			entry, err = p.Await(scenario)
			opening = append(opening, func(call *Call) error { return meet(call, scenario.Record, true) })
		} else {
			entry, err = p.Continue(scenario, call.looseDie)
		}
		if err != nil {
			return err
		}
	}
	if seed := call.options.Seed; seed != nil && entry.Record.Tag("Seed") != "" {
		entry.Record.SetTag("Seed", strconv.FormatUint(*seed, 10))
	}
	if !p.IsKept() {
		entry.Record.SetTag(party.Tag, "")
		entry.Remarks = append(entry.Remarks, fmt.Sprintf(`%s stays as it is: "party save NAME" keeps what happens now.`, partyName))
	}
	startRecord(call, entry.Record, 0, false)
	if luck, isTagged := table.LuckOf(entry.Record); isTagged {
		call.Table.SetLuck(luck, true)
	}
	if p.IsKept() {
		call.campaign = campaign{party: p}
	}
	call.campaign.opening = opening
	showRemarks(call, entry.Remarks)
	return nil
}

// nextScenario reads the scenario of a name, or else an empty one. An empty one has the party's house rules.
func nextScenario(p *party.Party, name string, open func(string) (*replays.Record, error)) (*party.Scenario, error) {
	r, err := open(cmp.Or(name, p.Record.Game.Name))
	if err != nil {
		return nil, err
	}
	if r.Root.Next() == nil && r.Tag("Rules") == "" {
		r.SetTag("Rules", p.Record.Tag("Rules"))
	}
	return party.ReadScenario(r)
}

// owesRealDice reports whether a party's last fight has left a roll whose faces are to be asked for.
func owesRealDice(call *Call, p *party.Party) bool {
	rollers := rollersIn(call, p.Record, false)
	final := p.Record.Final()
	return slices.ContainsFunc(p.Owed(), func(roll party.OwedRoll) bool { return rollers.Includes(final, roll.Seat) })
}

// openNextFight does what --party has left for later, each step once the one before has its answers.
func openNextFight(call *Call) (err error) {
	steps := call.campaign.opening
	call.campaign.opening = nil
	for i := 0; err == nil && i < len(steps); i++ {
		err = whenSettled(call, steps[i])
	}
	return err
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
	ours, theirs := call.Record().Root.End().Path(), p.Record.Root.End().Path()
	goesOnFromTheirs := len(theirs) <= len(ours) && slices.EqualFunc(ours[:len(theirs)], theirs, isSameLine)
	if goesOnFromTheirs && (p.Record.HasMoves() || len(theirs) == len(ours)) {
		call.campaign = campaign{party: p}
	} else if !call.replaying {
		call.Aside.Line(screen.Quiet, "The party %s does not stand where this record ends, so playing here leaves it alone.", p.Name)
	}
}

// keepParty is called after a save.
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
