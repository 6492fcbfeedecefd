package repl

import (
	"fmt"
	"maps"
	"slices"
)

// maxAnalyses bounds the slow commands in one run of a script, whose own budget cannot count them.
const maxAnalyses = 5

// synonyms are other words for commands.
var synonyms = map[string]string{"exit": "quit", "?": "help", "again": "rematch"}

// A commandSet is the user's own commands by name. Its methods cover bout's commands too.
type commandSet map[string]command

// all returns bout's commands, and then the user's own.
func (set commandSet) all() []command {
	all := slices.Clone(builtIns)
	for _, name := range slices.Sorted(maps.Keys(set)) {
		all = append(all, set[name])
	}
	return all
}

// find looks among the user's own commands first, which so keep their names if bout gains one like them.
func (set commandSet) find(name string) (command, bool) {
	if c, ok := set[name]; ok {
		return c, true
	}
	for _, c := range builtIns {
		if c.name == name {
			return c, true
		}
	}
	return command{}, false
}

func (set commandSet) names() (names []string) {
	for _, c := range set.all() {
		names = append(names, c.name)
	}
	return names
}

func (s *session) commands() []command                     { return s.driver.commands.all() }
func (s *session) findCommand(name string) (command, bool) { return s.driver.commands.find(name) }
func (s *session) commandNames() []string                  { return s.driver.commands.names() }

func (s *session) runCommand(c command, args string) error {
	switch {
	case s.client.IsScript && c.access&forScripts == 0:
		return fmt.Errorf("a script may not use the command %s", c.name)
	case s.client.Side != "" && c.access&forSides == 0:
		return fmt.Errorf("only the game master may use the command %s", c.name)
	case c.form == "" && args != "" && c.group != own:
		return fmt.Errorf("%s takes nothing after it", c.name)
	}
	if s.client.IsScript && c.group == analysis {
		s.driver.analyses++
		if s.driver.analyses > maxAnalyses {
			return fmt.Errorf("past a script's budget of %d uses of hint and odds", maxAnalyses)
		}
	}
	return c.run(s, args)
}
