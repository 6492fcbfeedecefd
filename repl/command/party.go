package command

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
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
	for _, n := range p.Record.Root.End().Path() {
		call.Out.Indented("  ", screen.Plain, n.Text)
	}
	return nil
}

func saveParty(call *Call, name, team string) error {
	side, err := sideToKeep(call, team)
	if err != nil {
		return err
	}
	p, err := party.Of(name, call.Record().Game, call.Position(), side)
	if err != nil {
		return err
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
	return nil
}

// sideToKeep returns the side that is named, or else the only one that people play, or else the first.
func sideToKeep(call *Call, team string) (int, error) {
	p := call.Position()
	if p.Seats() == 0 {
		return 0, errors.New("there are no fighters yet, so there is no party to keep")
	}
	if team != "" {
		seats, err := engine.SeatsOf(p, team)
		if err != nil {
			return 0, errors.New(err.Error()) // Its place is not within the line.
		}
		return p.Side(seats[0]), nil
	}
	var playable, played []int
	for seat := range p.Seats() {
		if !p.Automatic(seat) {
			playable = append(playable, p.Side(seat))
		}
		if !call.Fight().PlaysItself(seat) && !slices.Contains(played, p.Side(seat)) {
			played = append(played, p.Side(seat))
		}
	}
	switch {
	case len(played) == 1:
		return played[0], nil
	case len(playable) > 0:
		return playable[0], nil
	}
	return p.Side(0), nil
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
