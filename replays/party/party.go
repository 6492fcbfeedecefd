// Package party takes a team from fight to fight. A party is a name for a campaign's record, as it was last played.
package party

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// The tags of a campaign.
const (
	Tag     = "Party" // the name under which it is kept
	TeamTag = "Team"  // the team that goes from scenario to scenario
)

// A Party is a record, and the name under which it is kept.
type Party struct {
	Name   string
	Path   string // empty until it is saved
	Record *replays.Record

	text       []byte // of its file, when that was last read or written; nil unless play is to change it
	isOriginal bool   // it is a set-up that no evening's record has, so it is kept as a version before it changes
}

// TeamOf returns the team whose campaign a record is: that of its tag, or else the first that people play.
func TeamOf(r *replays.Record, p engine.Position) (string, error) {
	if r.Game.Party == nil {
		return "", fmt.Errorf("a %s has no teams to take from fight to fight", r.Game.Name)
	}
	fates := r.Game.Fates(p)
	if len(fates) == 0 {
		return "", errors.New("there are no fighters yet")
	}
	isTagged := func(f engine.Fate) bool { return notation.Same(f.Team, r.Tag(TeamTag)) }
	isPlayed := func(f engine.Fate) bool {
		return !f.SitsOut && scripts.IsPerson(scriptOf(r.NPCs(), p, f, scripts.Person))
	}
	at := slices.IndexFunc(fates, isTagged)
	if at < 0 {
		if r.Tag(TeamTag) != "" && r.Tag(Tag) != "" {
			return "", fmt.Errorf("nobody is left in team %s", r.Tag(TeamTag))
		}
		at = max(0, slices.IndexFunc(fates, isPlayed))
	}
	return fates[at].Team, nil
}

// scriptOf returns what the pairs of an NPC tag give to a fighter, or else a fallback.
func scriptOf(pairs []notation.Arg, p engine.Position, f engine.Fate, fallback string) string {
	for _, pair := range slices.Backward(pairs) {
		if notation.Same(engine.NameNow(p, pair.Text), f.Name) || notation.Same(pair.Text, f.Team) {
			return pair.Value
		}
	}
	return fallback
}

// Members returns how those of the party stand who go on.
func (p *Party) Members() []engine.Fate {
	final := p.Record.Final()
	team, err := TeamOf(p.Record, final)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(p.Record.Game.Fates(final), func(f engine.Fate) bool { return f.Team != team || f.IsGone })
}

// Fighters returns the names of the party's members.
func (p *Party) Fighters() (names []string) {
	for _, member := range p.Members() {
		names = append(names, member.Name)
	}
	return names
}
