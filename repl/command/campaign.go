package command

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/party"
)

// This file takes a record, or a saved party, on to the next scenario.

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

// meet makes a scenario the next fight. With endsLast, a fight that is still going on is ended first.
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
	startRecord(call, entry.Record)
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
