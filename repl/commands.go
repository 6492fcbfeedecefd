package repl

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/bout/bout/notation"
)

// A command is a word of the prompt that is not notation.
type command struct {
	name, args, summary string
	group               string
	run                 func(args string) error
	private             bool // it reaches files or takes unmetered time, so scripts may not use it
}

// The groups of commands.
const playing, fights, study, analysis, lua, own = "Playing", "Fights", "Studying", "Analysis", "Scripting", "Your own"

// maxAnalyses bounds the slow commands in one run of a script, whose own budget cannot count them.
const maxAnalyses = 5

func (s *session) commands() []command {
	return append([]command{
		{"status", "", "draw the position", playing, s.status, false},
		{"moves", "[NAME]", "list what can be played now, and why anything cannot", playing, s.moves, false},
		{"log", "[N]", "show the moves so far, or the last N", playing, s.log, false},
		{"undo", "", "go back to a person's last decision, or undo an edit", playing, s.undo, false},
		{"redo", "", "put back what was undone", playing, s.redo, false},
		{"npc", "[NAME SCRIPT]", "give a fighter or a team to a script, reload it, or take it back with human", playing, s.npc, false},
		{"dice", "auto|manual", "let bout roll, or be asked for the dice on the table", playing, s.dice, true},
		{"roll", "DICE", "roll dice that are no part of the fight", playing, s.roll, false},
		{"secret", "", "play a round with each card entered unseen", playing, s.secret, true},
		{"rules", "[TOPIC]", "teach the game", playing, s.rules, false},
		{"help", "[TOPIC]", "explain a command or a topic", playing, s.help, false},
		{"quit", "", "leave; the fight is saved already", playing, s.quit, true},
		{"new", "[GAME] [KEY=VALUE]", "start a game or a scenario, with any house rules", fights, s.newFight, true},
		{"cast", "", "take the game's ready cast", fights, s.readyCast, true},
		{"open", "FILE", "resume a record, or play a scenario", fights, s.openCommand(false), true},
		{"replay", "[FILE]", "step through this record or another from its start", fights, s.openCommand(true), true},
		{"save", "[FILE]", "say where the record is, or keep it in another file from now on", fights, s.saveCommand, true},
		{"export", "FILE", "write a web page (.html), or .md, .json or .csv", fights, s.export, true},
		{"list", "", "list the saved fights and what is bundled", fights, s.list, true},
		{"next", "[N]", "step forward; so does Enter", study, s.next, false},
		{"back", "[N]", "step back", study, s.back, false},
		{"goto", "N|start|end|main", "go to the position after move N", study, s.goTo, false},
		{"play", "", "let scripts play on from here", study, s.play, false},
		{"note", "[TEXT]", `comment on this move; also "note remove [N]", "note replace N TEXT" and "note replace: TEXT"`, study, s.note, false},
		{"mark", "[NAME] !?|none", "mark this move with ! ? !! ?? !? or ?!", study, s.mark, false},
		{"tag", "[KEY VALUE]", `set a tag such as Event or P1; the value "" removes it`, study, s.tag, false},
		{"lines", "", "list the variations at the nearest fork", study, s.lines, false},
		{"line", "N", "enter one of them; line 1 is the main one", study, s.line, false},
		{"promote", "", "make this variation the main line", study, s.promote, false},
		{"delete", "[line]", "delete this move and what follows, or the whole variation", study, s.delete, false},
		{"hint", "[NAME]", "the best choices with their winning chances", analysis, s.hint, false},
		{"odds", "[DICE|MOVE]", "exact odds of dice, of a move, or of every choice", analysis, s.odds, false},
		{"review", "[all|write]", "judge each decision and each roll", analysis, s.review, true},
		{"lua", "CODE", "run Lua with the fight in reach", lua, s.evalLua, true},
		{"source", "FILE", "run a file of Lua, or of lines for the prompt", lua, s.source, true},
		{"macro", "NAME LINE", "make a command; | separates lines, and $1 or $* are its arguments", lua, s.macro, true},
	}, s.custom...)
}

// commandOf returns the command that a line starts with. A fighter or a move of the same name comes first.
func (s *session) commandOf(text string) (c command, args string, ok bool) {
	text = strings.TrimFunc(text, unicode.IsSpace)
	end := strings.IndexFunc(text+" ", unicode.IsSpace)
	word, args := strings.ToLower(text[:end]), strings.TrimSpace(text[end:])
	switch word {
	case "exit":
		word = "quit"
	case "?":
		word = "help"
	}
	for _, c = range slices.Backward(s.commands()) { // A user's own command keeps its name if bout gains one like it.
		if c.name == word {
			line, err := notation.Parse(text)
			if err != nil || args == "" && notation.IsReserved(text) {
				return c, args, true
			}
			isMove, _ := s.try(line)
			return c, args, !isMove
		}
	}
	return c, "", false
}

func (s *session) runCommand(c command, args string) error {
	if c.private && s.scripted > 0 {
		return fmt.Errorf("a script may not use the command %s", c.name)
	}
	if s.scripted > 0 && c.group == analysis {
		if s.analyses++; s.analyses > maxAnalyses {
			return fmt.Errorf("past a script's budget of %d uses of hint and odds", maxAnalyses)
		}
	}
	if c.args == "" && args != "" && c.group != own {
		return fmt.Errorf("%s takes nothing after it", c.name)
	}
	if c.name != "quit" {
		s.leaving = false
	}
	return c.run(args)
}

// suggestCommand rewords the error of a line whose first word is a slip for a command.
func (s *session) suggestCommand(err error, text string) error {
	e, ok := errors.AsType[*notation.Error](err)
	words := strings.Fields(text)
	if !ok || e.Fault != notation.Invalid || e.Line > 0 || len(words[0]) < 3 {
		return err
	}
	_, firstErr := s.try(notation.Line{Clauses: []notation.Clause{notation.Say(words[0])}})
	if !notation.HasFault(firstErr, notation.Invalid) || !strings.HasPrefix(firstErr.Error(), "there is no") || strings.Contains(firstErr.Error(), "did you mean") {
		return err
	}
	if closest := notation.Closest(words[0], s.commandNames()); closest != "" {
		return notation.Errorf(notation.Invalid, strings.Index(text, words[0]), "there is no command or move %q; did you mean %s?", words[0], closest)
	}
	if len(words) == 1 {
		return notation.Errorf(notation.Invalid, e.At, `%s. "help" lists the commands`, e.Msg)
	}
	return err
}

func (s *session) commandNames() (names []string) {
	for _, c := range s.commands() {
		names = append(names, c.name)
	}
	return names
}

func (s *session) quit(string) error {
	if s.commit(); s.unsaved() && s.interactive && !s.leaving {
		s.leaving = true
		return errors.New(`the fight is not saved: "save FILE" keeps it somewhere else, or quit again`)
	}
	return errQuit
}
