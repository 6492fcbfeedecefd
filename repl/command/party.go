package command

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/party"
)

func partyCommand(call *Call) error {
	verb, rest := splitName(call.Args)
	switch {
	case call.Args == "" || notation.Same(call.Args, "list"):
		return listParties(call)
	case notation.Same(verb, "save") && rest != "":
		name, team := splitName(rest)
		return saveParty(call, name, withoutQuotes(team))
	case notation.Same(verb, "show") && rest != "":
		return showParty(call, PathOf(rest))
	}
	return errors.New(`want "party", "party save NAME [TEAM]" or "party show NAME"`)
}

func listParties(call *Call) error {
	entries, err := report.Parties()
	if len(entries) == 0 && err == nil {
		call.Out.Line(screen.Plain, `No party has been saved yet: "party save NAME" keeps a team.`)
	}
	report.ShowParties(call.Out, entries)
	return err
}

func showParty(call *Call, name string) error {
	p, err := party.Open(name)
	if err != nil {
		return err
	}
	call.Out.Line(screen.Strong, "%s (%s), in %s",
		p.Name, p.Record.Game.Name, ShortPath(p.Path, call.options.OnTerminal))
	nobody, _ := party.ReadScenario(replays.New(p.Record.Game)) // It has no moves.
	alone, err := p.Enter(nobody)
	if err != nil {
		return err
	}
	for _, n := range alone.Record.Root.End().Path() {
		call.Out.Indented("  ", screen.Plain, n.Text)
	}
	if !alone.IsEarlier {
		return nil
	}
	for _, remark := range alone.Remarks {
		call.Out.Indented("", screen.Plain, remark)
	}
	for _, member := range p.Members() {
		call.Out.Indented("  ", screen.Plain, member.Name+" now: "+member.Text)
	}
	return nil
}

func showRemarks(call *Call, remarks []string) {
	for _, remark := range remarks {
		call.Aside.Line(screen.Quiet, "%s", remark)
	}
}

func saveParty(call *Call, name, teamName string) error {
	team, err := teamToKeep(call, teamName)
	if err != nil {
		return err
	}
	p := &party.Party{Name: name, Record: standingAlone(call)}
	if call.Fight().LookingBack() {
		p.Record = p.Record.Setup(call.Fight().Line())
		p.Record.SetTag("Result", "")
	}
	p.Record.SetTag(party.TeamTag, team)
	if len(p.Members()) == 0 {
		return fmt.Errorf("nobody of %s goes on to another fight, so there is no party to keep", team)
	}
	older, err := p.Save()
	if err != nil {
		return err
	}
	call.Out.Line(screen.Plain, "Saved the party %s (%s) as %s",
		p.Name, notation.And(p.Fighters()), ShortPath(p.Path, call.options.OnTerminal))
	if older != "" {
		call.Out.Line(screen.Quiet, "The one before is kept beside it as %s%s, and --party %s uses it.",
			older, replays.Extension, quoteSpaced(older))
	}
	if call.Fight().LookingBack() || call.options.NoRecord {
		return nil
	}
	call.Out.Line(screen.Quiet, "From now on it keeps up with this record by itself.")
	call.campaign = campaign{party: p, revision: call.Table.Revision()}
	return call.Edit(func(e *edit.Editor) error {
		return errors.Join(e.SetTag(party.Tag, p.Name), e.SetTag(party.TeamTag, team))
	})
}

// teamToKeep returns the team that is named, or else the record's own.
func teamToKeep(call *Call, name string) (string, error) {
	p := call.Position()
	team, err := party.TeamOf(call.Record(), p)
	if name == "" || p.Game().Party == nil || p.Seats() == 0 {
		return team, err
	}
	seats, err := engine.SeatsOf(p, name)
	if err != nil {
		return "", notation.WithoutPlace(err)
	}
	if p.Automatic(seats[0]) {
		return "", fmt.Errorf("%s leave the field when their fight is over, and make no party", p.SideName(p.Side(seats[0])))
	}
	return p.SideName(p.Side(seats[0])), nil
}

// partyOption matches "--party crew", "--party=crew" and "party=crew" among the arguments of new.
var partyOption = regexp.MustCompile(`(?i)(?:^|\s)(?:--party(?:=|\s+|$)|party=)("[^"]*"|\S*)`)

// cutParty takes the party out of the arguments of new.
func cutParty(args string) (name, rest string, err error) {
	found := partyOption.FindAllStringSubmatch(args, -1)
	switch {
	case found == nil:
		return "", args, nil
	case len(found) > 1 || PathOf(found[0][1]) == "":
		return "", "", errors.New(`want --party and the name of one party: "party" lists them`)
	}
	return PathOf(found[0][1]), strings.TrimSpace(partyOption.ReplaceAllString(args, "")), nil
}
