package repl

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// maxAnalyses bounds the slow commands in one run of a script, whose own budget cannot count them.
const maxAnalyses = 5

// synonyms are other words for commands.
var synonyms = map[string]string{"exit": "quit", "?": "help", "again": "rematch"}

// commands returns bout's commands, and then the user's own.
func (s *session) commands() []command {
	all := builtIn()
	for _, name := range slices.Sorted(maps.Keys(s.driver.commands)) {
		all = append(all, s.driver.commands[name])
	}
	return all
}

// findCommand looks among the user's own commands first, which so keep their names if bout gains one like them.
func (s *session) findCommand(name string) (command, bool) {
	if c, ok := s.driver.commands[name]; ok {
		return c, true
	}
	for _, c := range builtIn() {
		if c.name == name {
			return c, true
		}
	}
	return command{}, false
}

func (s *session) commandNames() (names []string) {
	for _, c := range s.commands() {
		names = append(names, c.name)
	}
	return names
}

// commandOf returns the command that a line starts with. A fighter or a move of the same name comes first.
func (s *session) commandOf(text string) (c command, args string, ok bool) {
	text = s.spellOut(strings.TrimSpace(text))
	word, args := cutWord(text)
	c, ok = s.findCommand(word)
	if !ok {
		c, ok = s.findCommand(synonyms[word])
	}
	if !ok || c.group != own && s.givesWay(text) {
		return command{}, "", false
	}
	line, err := notation.Parse(text)
	if err != nil || args == "" && notation.IsReserved(text) {
		return c, args, true
	}
	isMove, _ := s.fight.Try(line.Clauses)
	return c, args, !isMove
}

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

// suggestCommand rewords the error of a line whose first word is a slip for a command.
// An error that has its line already needs no text.
func (s *session) suggestCommand(err error, text string) error {
	e, ok := errors.AsType[*notation.Error](err)
	if !ok || e.Fault != notation.Invalid {
		return err
	}
	if e.Source != "" {
		text = e.Source
	}
	words := strings.Fields(text)
	if len(words) == 0 || !s.isStrange(words[0]) {
		return err
	}
	reworded := *e
	if closest := notation.Closest(words[0], s.commandNames()); closest != "" {
		reworded.At = strings.Index(text, words[0])
		reworded.Msg = fmt.Sprintf("there is no command or move %q; did you mean %s?", words[0], closest)
	} else if len(words) == 1 {
		reworded.Msg = fmt.Sprintf(`%s. "help" lists the commands`, strings.TrimSuffix(e.Msg, "."))
	}
	return &reworded
}

// isStrange reports whether a word means nothing to the game, and is not even close to a word that does.
func (s *session) isStrange(word string) bool {
	const shortest = 3 // of a word that is told from a slip
	line, err := notation.Parse(word)
	if err != nil || len(word) < shortest || line.Kind != notation.Statements {
		return false
	}
	_, err = s.fight.Try(line.Clauses)
	e, ok := errors.AsType[*notation.Error](err)
	if !ok || e.Fault != notation.Invalid || e.At > 0 {
		return false
	}
	known := slices.Concat(s.nextWords(nil), engine.Names(s.position()), s.record().Game.TableWords)
	return notation.Closest(word, known) == ""
}

// splitName splits off a first word or a quoted name, before a space or an equals sign.
func splitName(args string) (name, rest string) {
	end := strings.IndexAny(args+" ", " \t=")
	name = args[:end]
	if strings.HasPrefix(args, `"`) && strings.Count(args, `"`) > 1 {
		end = strings.Index(args[1:], `"`) + 2
		name = args[1 : end-1]
	}
	return name, strings.TrimLeft(args[end:], " \t=")
}
