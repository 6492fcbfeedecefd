package command

import (
	"fmt"
	"maps"
	"slices"

	"github.com/bout/bout/repl/table"
)

// A Command is a word of the prompt that is not notation.
type Command struct {
	Name    string
	Form    string // of its arguments; "" if it takes none
	Summary string
	Group   string
	Access  Access
	Run     func(*Call) error
}

// The groups of commands, as help lists them.
const (
	Playing   = "Playing"
	Fights    = "Fights"
	Mastering = "GM"
	Studying  = "Studying"
	Analysis  = "Analysis"
	Scripting = "Scripting"
	own       = "Your own"
)

// Access says who may use a command, besides the game master. What it may then do is the table's to decide.
type Access uint8

// The kinds of access.
const (
	forScripts Access = 1 << iota // it reaches no file, and its time is bounded
	forSides
	forWatchers  // it only looks
	forPlayers   = forScripts | forSides
	forOnlookers = forSides | forWatchers
	forAll       = forPlayers | forWatchers
)

func (a Access) admits(who table.Client) bool {
	switch {
	case who.Mode == table.Script:
		return a&forScripts != 0
	case who.Watches:
		return a&forWatchers != 0
	}
	return who.IsMaster() || a&forSides != 0
}

// maxAnalyses bounds the slow commands in one run of a script, whose own budget cannot count them.
const maxAnalyses = 5

// spent counts what the line in hand has set going.
type spent struct{ analyses, macroLines int }

// synonyms are other words for commands.
var synonyms = map[string]string{"exit": "quit", "?": "help", "again": "fight", "rematch": "fight", "score": "match"}

// A commandSet is bout's commands and the user's own.
type commandSet struct {
	builtIn []Command
	own     map[string]Command
}

// all returns bout's commands, and then the user's own.
func (set commandSet) all() []Command {
	all := slices.Clone(set.builtIn)
	for _, name := range slices.Sorted(maps.Keys(set.own)) {
		all = append(all, set.own[name])
	}
	return all
}

// find looks among the user's own commands first, which so keep their names if bout gains one like them.
func (set commandSet) find(name string) (Command, bool) {
	if c, ok := set.own[name]; ok {
		return c, true
	}
	for _, c := range set.builtIn {
		if c.Name == name {
			return c, true
		}
	}
	return Command{}, false
}

func (set commandSet) names() (names []string) {
	for _, c := range set.all() {
		names = append(names, c.Name)
	}
	return names
}

// Names returns the name of each command.
func (s *Session) Names() []string { return s.commands.names() }

func runCommand(call *Call, c Command, args string) error {
	switch {
	case !c.Access.admits(call.Who) && call.isScript():
		return fmt.Errorf("a script may not use the command %s", c.Name)
	case call.Who.Watches && c.Access&forSides != 0 && !c.Access.admits(call.Who):
		return fmt.Errorf("a spectator may only look, and not use the command %s", c.Name)
	case !c.Access.admits(call.Who):
		return fmt.Errorf("only the game master may use the command %s", c.Name)
	case c.Form == "" && args != "" && c.Group != own:
		return fmt.Errorf("%s takes nothing after it", c.Name)
	}
	if call.isScript() && c.Group == Analysis {
		call.spent.analyses++
		if call.spent.analyses > maxAnalyses {
			return fmt.Errorf("past a script's budget of %d uses of hint and odds", maxAnalyses)
		}
	}
	if c.Group == Analysis {
		done, err := call.Turns.Take(call.Ctx)
		if err != nil {
			return err
		}
		defer done()
	}
	withArgs := *call
	withArgs.Args = args
	return c.Run(&withArgs)
}
