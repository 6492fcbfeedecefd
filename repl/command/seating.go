package command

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

// namesDirector reports whether a name after npc means the director.
// A fighter or a team comes first, even one still to come.
func namesDirector(call *Call, name string) bool {
	p := call.Position()
	_, err := engine.SeatsOf(p, name)
	mayBeFighter := err == nil || p.Next().Need == engine.Setup
	return notation.Same(name, "director") && !mayBeFighter && !call.isScript()
}

// scriptFor returns the script that the npc command names, or nil for a person.
func scriptFor(call *Call, word string) (*scripts.Script, error) {
	switch {
	case word == "":
		choices := append(scripts.Names(call.Record().Game.Name), scripts.Person)
		return nil, fmt.Errorf("want npc NAME SCRIPT, where the script is a file, %s", notation.Or(choices))
	case scripts.IsPerson(PathOf(word)):
		return nil, nil
	case scripts.Holds(call.Record().Scripts, PathOf(word)):
		return scripts.Embedded(call.Record().Scripts, PathOf(word))
	case call.isScript() && notation.Exact(strings.Split(word, ":")[0], scripts.Names("")) < 0:
		return nil, errors.New("a script seats a file with bout.npc")
	case call.isScript():
		return scripts.Find(word)
	}
	return scripts.Load(call.Record().Scripts, PathOf(word))
}

// cutQuiet takes the word "quiet" off the end of the script in an npc command.
// Where it stands alone, the script is the one that the name has already.
func cutQuiet(call *Call, name, args string) (script string, quiet bool) {
	words := splitWords(args)
	last := words[len(words)-1]
	if !notation.Same(last, "quiet") {
		return args, false
	}
	if _, err := os.Stat(PathOf(args)); err == nil {
		return args, false // It is a file's name.
	}
	script = strings.TrimSpace(strings.TrimSuffix(args, last))
	seats, err := engine.SeatsOf(call.Position(), name)
	if script == "" && err == nil && call.Fight().ScriptOf(seats[0]) != nil {
		script = call.Fight().ScriptOf(seats[0]).Reference()
	}
	return script, true
}

// showSeated tells of the role that has just been given to a name, and of those that outrank it.
func showSeated(call *Call, name string) {
	p := call.Position()
	if seats, err := engine.SeatsOf(p, name); err == nil {
		name = engine.TagName(p, name, seats)
	}
	roles := call.Fight().Roles()
	given := len(roles) - 1
	for given > 0 && !notation.Same(roles[given].Name, name) {
		given--
	}
	showRole(call, roles[given])
	for _, own := range roles[given+1:] {
		call.Out.Line(screen.Plain, "%s keeps the script %s.", aliasOf(p, own.Name), own.Script.Label())
	}
}

func showRole(call *Call, role scripts.Role) {
	if role.Script == nil {
		call.Out.Line(screen.Plain, "A person plays %s.", aliasOf(call.Position(), role.Name))
	} else {
		call.Out.Line(screen.Plain, "The script %s plays %s.%s",
			role.Script.Label(), aliasOf(call.Position(), role.Name), howToAnswer(call))
		showDialogueNote(call, role)
	}
}

func howToAnswer(call *Call) string {
	p := call.Position()
	seat := call.Fight().Speaker()
	if call.options.OnTerminal && scriptMayOpen(call.Fight()) {
		return " " + enterOpens
	}
	if p.Next().Need != engine.Secret || call.Fight().PlaysItself(seat) {
		return ""
	}
	example := p.Label(p.Legal(seat, nil)[0])
	return fmt.Sprintf(" Type your %s alone, such as %s.", table.SecretName(call.Record().Game), example)
}

// rolesInForce returns the roles under their names of today, without those whose fighters have all gone to later roles.
func rolesInForce(fight *table.Fight) (inForce []scripts.Role) {
	p := fight.Position()
	roles := fight.Roles()
	cast := scripts.Cast(p, roles)
	for i, role := range roles {
		isToCome := engine.Holders(p, role.Name) == nil
		if isToCome || slices.Contains(cast, &roles[i]) {
			role.Name = engine.NameNow(p, role.Name)
			inForce = append(inForce, role)
		}
	}
	return inForce
}

// castInWords says which scripts play whom. It is for a fight in which some do.
func castInWords(fight *table.Fight) string {
	var parts []string
	for _, role := range rolesInForce(fight) {
		player := "a person"
		if role.Script != nil {
			player = "the script " + role.Script.Label()
		}
		parts = append(parts, player+" plays "+aliasOf(fight.Position(), role.Name))
	}
	return notation.Capitalised(notation.And(parts)) + "."
}

func showCast(call *Call) {
	if len(call.Fight().Roles()) > 0 {
		call.Out.Line(screen.Plain, "Seated: %s", scripts.Tag(rolesInForce(call.Fight())))
	}
	call.Out.Line(screen.Plain, "npc NAME SCRIPT seats a file or one of these, and npc NAME %s takes the seat back:",
		scripts.Person)
	rows := new(screen.Table)
	for _, script := range call.Record().Scripts {
		rows.Add(screen.Plain, "  "+script.Name, "Held by this record.")
	}
	for _, script := range scripts.Bundled() {
		if script.Check(call.Record().Game) == nil {
			rows.Add(screen.Plain, "  "+script.Name, script.Summary)
		}
	}
	call.Out.Table(rows)
}

// dialogue matches the two ways in which a script's source speaks: a call of say, and a text after a returned choice.
var dialogue = regexp.MustCompile(`(?m)\bsay\s*[("']|\breturn\s+[\w."']+(\([^()\n]*\))?,\s*["'\w]`)

// showDialogueNote says whether a role's script will put words in its fighter's mouth, if it has any.
func showDialogueNote(call *Call, role scripts.Role) {
	name := engine.NameNow(call.Position(), role.Name)
	switch {
	case role.Script == nil:
	case call.Fight().IsQuiet(role.Name):
		call.Aside.Line(screen.Quiet, "%s writes no dialogue for %s.", role.Script.Label(), name)
	case dialogue.MatchString(role.Script.Source):
		call.Aside.Line(screen.Quiet, "%s writes dialogue for %s. To stop that: npc %s quiet",
			role.Script.Label(), name, notation.Quote(name))
	}
}
