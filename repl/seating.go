package repl

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/scripts"
)

// A casting finds the scripts that the npc command names, and tells who plays whom.
type casting struct {
	fight      *table.Fight
	out, aside *screen.Screen
	onTerminal bool
	forScript  bool // a script gave the command, so it may name no file
}

// namesDirector reports whether a name after npc means the director.
// A fighter or a team comes first, even one still to come.
func (c casting) namesDirector(name string) bool {
	p := c.fight.Position()
	_, err := engine.SeatsOf(p, name)
	mayBeFighter := err == nil || p.Next().Need == engine.Setup
	return notation.Same(name, "director") && !mayBeFighter && !c.forScript
}

// scriptFor returns the script that the npc command names, or nil for a person.
func (c casting) scriptFor(word string) (*scripts.Script, error) {
	switch {
	case word == "":
		choices := append(scripts.Names(c.fight.Record().Game.Name), scripts.Person)
		return nil, fmt.Errorf("want npc NAME SCRIPT, where the script is a file, %s", notation.Or(choices))
	case scripts.IsPerson(pathOf(word)):
		return nil, nil
	case scripts.Holds(c.fight.Record().Scripts, pathOf(word)):
		return scripts.Embedded(c.fight.Record().Scripts, pathOf(word))
	case c.forScript && notation.Exact(strings.Split(word, ":")[0], scripts.Names("")) < 0:
		return nil, errors.New("a script seats a file with bout.npc")
	case c.forScript:
		return scripts.Find(word)
	}
	return scripts.LoadIn(c.fight.Record().Scripts, pathOf(word))
}

// cutQuiet takes the word "quiet" off the end of the script in an npc command.
// Where it stands alone, the script is the one that the name has already.
func (c casting) cutQuiet(name, args string) (script string, quiet bool) {
	words := splitWords(args)
	last := words[len(words)-1]
	if !notation.Same(last, "quiet") {
		return args, false
	}
	if _, err := os.Stat(pathOf(args)); err == nil {
		return args, false // It is a file's name.
	}
	script = strings.TrimSpace(strings.TrimSuffix(args, last))
	seats, err := engine.SeatsOf(c.fight.Position(), name)
	if script == "" && err == nil && c.fight.ScriptOf(seats[0]) != nil {
		script = c.fight.ScriptOf(seats[0]).Reference()
	}
	return script, true
}

// showSeated tells of the role that has just been given to a name, and of those that outrank it.
func (c casting) showSeated(name string) {
	p := c.fight.Position()
	if seats, err := engine.SeatsOf(p, name); err == nil {
		name = engine.TagName(p, name, seats)
	}
	roles := c.fight.Roles()
	given := len(roles) - 1
	for given > 0 && !notation.Same(roles[given].Name, name) {
		given--
	}
	c.showRole(roles[given])
	for _, own := range roles[given+1:] {
		c.out.Line(screen.Plain, "%s keeps the script %s.", aliasOf(p, own.Name), own.Script.Label())
	}
}

func (c casting) showRole(role scripts.Role) {
	if role.Script == nil {
		c.out.Line(screen.Plain, "A person plays %s.", aliasOf(c.fight.Position(), role.Name))
	} else {
		c.out.Line(screen.Plain, "The script %s plays %s.%s",
			role.Script.Label(), aliasOf(c.fight.Position(), role.Name), c.howToAnswer())
		c.showDialogueNote(role)
	}
}

func (c casting) howToAnswer() string {
	p := c.fight.Position()
	seat := c.fight.Speaker()
	if c.onTerminal && scriptMayOpen(c.fight) {
		return " " + enterOpens
	}
	if p.Next().Need != engine.Secret || c.fight.PlaysItself(seat) {
		return ""
	}
	example := p.Label(p.Legal(seat, nil)[0])
	return fmt.Sprintf(" Type your %s alone, such as %s.", table.SecretName(c.fight.Record().Game), example)
}

// seatedTag lists the roles as the NPC tag does, without those whose fighters have all gone to later roles.
func seatedTag(fight *table.Fight) string {
	p := fight.Position()
	roles := fight.Roles()
	cast := scripts.Cast(p, roles)
	var standing []scripts.Role
	for i, role := range roles {
		isToCome := engine.Holders(p, role.Name) == nil
		if isToCome || slices.Contains(cast, &roles[i]) {
			role.Name = engine.NameNow(p, role.Name)
			standing = append(standing, role)
		}
	}
	return scripts.Tag(standing)
}

func (c casting) showCast() {
	if len(c.fight.Roles()) > 0 {
		c.out.Line(screen.Plain, "Seated: %s", seatedTag(c.fight))
	}
	c.out.Line(screen.Plain, "npc NAME SCRIPT seats a file or one of these, and npc NAME %s takes the seat back:",
		scripts.Person)
	rows := new(screen.Table)
	for _, script := range c.fight.Record().Scripts {
		rows.Add(screen.Plain, "  "+script.Name, "Held by this record.")
	}
	for _, script := range scripts.Bundled() {
		if script.Check(c.fight.Record().Game) == nil {
			rows.Add(screen.Plain, "  "+script.Name, script.Summary)
		}
	}
	c.out.Table(rows)
}

// dialogue matches the two ways in which a script's source speaks: a call of say, and a text after a returned choice.
var dialogue = regexp.MustCompile(`(?m)\bsay\s*[("']|\breturn\s+[\w."']+(\([^()\n]*\))?,\s*["'\w]`)

// showDialogueNote says whether a role's script will put words in its fighter's mouth, if it has any.
func (c casting) showDialogueNote(role scripts.Role) {
	name := engine.NameNow(c.fight.Position(), role.Name)
	switch {
	case role.Script == nil:
	case c.fight.IsQuiet(role.Name):
		c.aside.Line(screen.Quiet, "%s writes no dialogue for %s.", role.Script.Label(), name)
	case dialogue.MatchString(role.Script.Source):
		c.aside.Line(screen.Quiet, "%s writes dialogue for %s. To stop that: npc %s quiet",
			role.Script.Label(), name, notation.Quote(name))
	}
}
