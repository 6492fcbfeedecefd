package repl

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// This file names the players, and says which of them are scripts.

// anyOpponent are the words with which vs leaves the choice of a script to the game.
var anyOpponent = []string{"cpu", "computer", "bot", "ai"}

// versus gives the second side to a script.
func (s *session) versus(script string) error {
	p := s.position()
	sides := engine.Sides(p)
	if len(sides) != 2 {
		return fmt.Errorf("vs needs two sides, and this fight has %d: npc NAME SCRIPT seats a script", len(sides))
	}
	word, rest := cutWord(script)
	if word == "" || slices.Contains(anyOpponent, word) {
		script = strings.TrimSpace(cmp.Or(s.record().Game.Opponent, "default") + " " + rest)
	}
	return s.npc(notation.Quote(p.SideName(sides[1])) + " " + script)
}

// cutNames takes the players' names out of what follows the game in "new", which leaves the house rules.
// It returns the tags that give those names to the seats.
func cutNames(target, args string) (tags []notation.Tag, rules string, err error) {
	var names, others []string
	words := splitWords(args)
	for i, word := range words {
		isSetting := strings.Contains(word, "=") || i+1 < len(words) && strings.HasPrefix(words[i+1], "=")
		isValue := i > 0 && strings.HasSuffix(words[i-1], "=")
		if word == "" || isSetting || isValue {
			others = append(others, word)
		} else if !notation.Same(word, "vs") {
			names = append(names, strings.Trim(word, `",`))
		}
	}
	if names == nil {
		return nil, args, nil
	}
	r, err := findRecord(target, false)
	if err != nil {
		return nil, "", err
	}
	tags, err = nameSeats(r, names)
	return tags, strings.Join(others, " "), err
}

// nameSeats tries names on a record. A game that lets players have names reads them from a tag for each seat.
func nameSeats(r *replays.Record, names []string) (tags []notation.Tag, err error) {
	p := r.Final()
	for seat, name := range names {
		isNamed := func(rule engine.HouseRule) bool { return notation.Same(rule.Key, name) }
		if slices.ContainsFunc(r.Game.HouseRules, isNamed) {
			return nil, fmt.Errorf("%s is a house rule: want %s=VALUE", name, name)
		}
		if seat >= p.Seats() {
			return nil, fmt.Errorf("got %q, want a house rule as KEY=VALUE: no seat is left for that name", name)
		}
		if notation.Exact(name, names[:seat]) >= 0 {
			return nil, fmt.Errorf("two players are called %s: want a name for each", name)
		}
		tags = append(tags, notation.Tag{Key: p.Name(seat), Value: name})
		r.SetTag(p.Name(seat), name)
	}
	if err := r.Verify(); err != nil {
		return nil, errors.New(err.Error()) // Its place is not within the line.
	}
	p = r.Final()
	for seat, name := range names {
		if p.Alias(seat) != name {
			return nil, fmt.Errorf("got %q, want a house rule as KEY=VALUE: %s cannot take that name",
				name, p.Name(seat))
		}
	}
	return tags, nil
}

// namePlayers gives the names of the command line to the seats of the game that has just been opened.
func (s *session) namePlayers(names []string) error {
	if len(names) == 0 {
		return nil
	}
	r := replays.New(s.record().Game)
	if seats := r.Final().Seats(); len(names) > seats {
		return fmt.Errorf("got %s, but %s starts with %s to name",
			notation.Plural(len(names), "name"), r.Game.Name, notation.Plural(seats, "seat"))
	}
	tags, err := nameSeats(r, names)
	if err != nil {
		return err
	}
	return s.giveNames(tags)
}

// giveNames sets the tags that cutNames returned, as a part of opening the record.
func (s *session) giveNames(tags []notation.Tag) error {
	for _, tag := range tags {
		if err := s.edit(func(e *edit.Editor) error { return e.SetTag(tag.Key, tag.Value) }); err != nil {
			return err
		}
		s.takeAsOpened()
	}
	return nil
}

// aliasOf returns what people call a fighter or a team.
func (s *session) aliasOf(name string) string {
	if seat := notation.Exact(name, engine.Names(s.position())); seat >= 0 {
		return s.position().Alias(seat)
	}
	return name
}

// cutQuiet takes the word "quiet" off the end of the script in an npc command.
// Where it stands alone, the script is the one that the name has already.
func (s *session) cutQuiet(name, args string) (script string, quiet bool) {
	words := splitWords(args)
	last := words[len(words)-1]
	if !notation.Same(last, "quiet") {
		return args, false
	}
	if _, err := os.Stat(pathOf(args)); err == nil {
		return args, false // It is a file's name.
	}
	script = strings.TrimSpace(strings.TrimSuffix(args, last))
	seats, err := engine.SeatsOf(s.position(), name)
	if script == "" && err == nil && s.fight.ScriptOf(seats[0]) != nil {
		script = s.fight.ScriptOf(seats[0]).Reference()
	}
	return script, true
}

// dialogue matches the two ways in which a script's source speaks: a call of say, and a text after a returned choice.
var dialogue = regexp.MustCompile(`(?m)\bsay\s*[("']|\breturn\s+[\w."']+(\([^()\n]*\))?,\s*["'\w]`)

// showDialogueNote says whether a role's script will put words in its fighter's mouth, if it has any.
func (s *session) showDialogueNote(role scripts.Role) {
	switch {
	case role.Script == nil:
	case s.fight.IsQuiet(role.Name):
		s.aside().Line(screen.Quiet, "%s writes no dialogue for %s.", role.Script.Label(), role.Name)
	case dialogue.MatchString(role.Script.Source):
		s.aside().Line(screen.Quiet, "%s writes dialogue for %s. To stop that: npc %s quiet",
			role.Script.Label(), role.Name, notation.Quote(role.Name))
	}
}

// showNewcomers tells of the fighters that a line has brought into a team which a script was playing before.
func (s *session) showNewcomers(line *replays.Node) {
	if len(s.fight.Roles()) == 0 || line.Number == 0 {
		return
	}
	word, _ := cutWord(line.Text)
	if line.IsMove && !slices.Contains(s.record().Game.TableWords, word) {
		return
	}
	before := engine.Names(s.record().At(line.Parent).Position)
	p := s.record().At(line).Position
	roles := s.fight.Roles()
	joined := map[*scripts.Role][]string{}
	for seat, role := range scripts.Cast(p, roles) {
		if role != nil && role.Script != nil && role.Name != p.Name(seat) && !slices.Contains(before, p.Name(seat)) {
			joined[role] = append(joined[role], p.Name(seat))
		}
	}
	for i, role := range roles {
		if names := joined[&roles[i]]; names != nil {
			s.aside().Line(screen.Note, "The script %s plays %s, and so now %s. To take that back: npc %s %s",
				role.Script.Label(), role.Name, notation.And(names), notation.Quote(names[0]), scripts.Person)
		}
	}
}
