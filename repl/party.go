package repl

import (
	"cmp"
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

func (s *session) party(args string) error {
	verb, rest := splitName(args)
	switch {
	case args == "" || notation.Same(args, "list"):
		return s.listParties()
	case notation.Same(verb, "save") && rest != "":
		name, team := splitName(rest)
		return s.saveParty(name, withoutQuotes(team))
	case notation.Same(verb, "show") && rest != "":
		return s.showParty(pathOf(rest))
	}
	return errors.New(`want "party", "party save NAME [TEAM]" or "party show NAME"`)
}

func (s *session) listParties() error {
	entries, err := report.Parties()
	if len(entries) == 0 && err == nil {
		s.out.Line(screen.Plain, `No party has been saved yet: "party save NAME" keeps a team.`)
	}
	report.ShowParties(s.out, entries)
	return err
}

func (s *session) showParty(name string) error {
	p, err := party.Open(name)
	if err != nil {
		return err
	}
	s.out.Line(screen.Strong, "%s (%s), in %s", p.Name, p.Record.Game.Name, shortPath(p.Path, s.onTerminal))
	for _, n := range p.Record.Root.End().Path() {
		s.out.Indented("  ", screen.Plain, n.Text)
	}
	return nil
}

func (s *session) saveParty(name, team string) error {
	side, err := s.sideToKeep(team)
	if err != nil {
		return err
	}
	p, err := party.Of(name, s.record().Game, s.position(), side)
	if err != nil {
		return err
	}
	older, err := p.Save()
	if err != nil {
		return err
	}
	s.out.Line(screen.Plain, "Saved the party %s (%s) as %s",
		p.Name, notation.And(p.Fighters()), shortPath(p.Path, s.onTerminal))
	if older != "" {
		s.out.Line(screen.Quiet, "The one before is kept beside it as %s%s, and --party %s uses it.",
			older, replays.Extension, quoteSpaced(older))
	}
	return nil
}

// sideToKeep returns the side that is named, or else the only one that people play, or else the first.
func (s *session) sideToKeep(team string) (int, error) {
	p := s.position()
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
		if !s.fight.PlaysItself(seat) && !slices.Contains(played, p.Side(seat)) {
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

// partyOption matches "--party crew", "--party=crew", "party=crew" and "with crew" among the arguments of new.
var partyOption = regexp.MustCompile(`(?i)(?:^|\s)(?:--party(?:=|\s+|$)|party=)("[^"]*"|\S*)`)

// cutParty takes the party out of the arguments of new.
func cutParty(args string) (name, rest string, err error) {
	found := partyOption.FindAllStringSubmatch(args, -1)
	switch {
	case found == nil:
		return "", args, nil
	case len(found) > 1 || pathOf(found[0][1]) == "":
		return "", "", errors.New(`want --party and the name of one party: "party" lists them`)
	}
	return pathOf(found[0][1]), strings.TrimSpace(partyOption.ReplaceAllString(args, "")), nil
}

// startWithParty begins a new record: a party in the scenario that open finds for a name, or with "" in its own game.
func (s *session) startWithParty(partyName, name string, open func(string) (*replays.Record, error)) error {
	p, err := party.Open(partyName)
	if err != nil {
		return err
	}
	scenario, err := open(cmp.Or(name, p.Record.Game.Name))
	if err != nil {
		return err
	}
	r, remarks, err := p.Enter(scenario)
	if err != nil {
		return err
	}
	s.start(r, 0)
	for _, remark := range remarks {
		s.aside().Line(screen.Quiet, "%s", remark)
	}
	return nil
}

// newWithParty is the command new, where it names a party.
func (s *session) newWithParty(partyName, name, rules string) error {
	err := s.startWithParty(partyName, name, func(name string) (*replays.Record, error) {
		r, err := findRecord(name, false)
		if err != nil {
			return nil, err
		}
		if err := r.AddRules(rules); err != nil {
			return nil, errors.New(err.Error()) // Its place is within the rules, and not within the line.
		}
		return r, nil
	})
	if err != nil {
		return err
	}
	s.introduce()
	return s.resume()
}

// namesParty reports whether the word being typed after new is a party's name.
func namesParty(typed []string, word string) bool {
	return strings.HasPrefix(word, "party=") || len(typed) > 0 && typed[len(typed)-1] == "--party"
}

// partyArguments returns what can follow the typed arguments of the commands party and new.
func (s *session) partyArguments(command string, typed []string, word string) (words []string) {
	switch {
	case command == "new" && strings.HasPrefix(word, "party="):
		return partyNames("party=")
	case command == "new":
		return partyNames("")
	case len(typed) == 0:
		return []string{"save", "show"}
	case len(typed) == 1:
		return partyNames("")
	case len(typed) == 2 && notation.Same(typed[0], "save"):
		for _, side := range engine.Sides(s.position()) {
			words = append(words, notation.Quote(s.position().SideName(side)))
		}
	}
	return words
}

func partyNames(prefix string) []string {
	names, _ := party.Names() // What cannot be listed is not offered.
	for i, name := range names {
		names[i] = prefix + quoteSpaced(name)
	}
	return names
}

func quoteSpaced(name string) string {
	if strings.Contains(name, " ") {
		return `"` + name + `"`
	}
	return name
}
