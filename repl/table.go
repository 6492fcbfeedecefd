package repl

import (
	"fmt"
	"strconv"
)

// A command is a word of the prompt that is not notation.
type command struct {
	name, form, summary string
	group               string
	access              access
	run                 handler
}

// The groups of commands, as help lists them.
const (
	playing   = "Playing"
	fights    = "Fights"
	mastering = "GM"
	studying  = "Studying"
	analysis  = "Analysis"
	scripting = "Scripting"
	own       = "Your own"
)

// access says who may use a command, besides the game master.
type access uint8

const (
	forScripts access = 1 << iota // it reaches no file, and its time is bounded
	forSides                      // it only looks, and shows nothing that a player must not know
	forAll     = forScripts | forSides
	forNobody  = access(0)
)

// builtIn returns bout's own commands, in the order in which help lists them.
func builtIn() []command {
	type S = *session
	return []command{
		{"status", "[NAME]", "draw the position, or a character sheet", playing, forAll, unquoted(S.statusOf)},
		{"moves", "[NAME]", "list what can be played now, and why anything cannot", playing, forAll, unquoted(S.moves)},
		{"log", "[N]", "show the moves so far, or the last N", playing, forAll, counted(S.log, 0)},
		{"undo", "", "go back to a person's last decision, or undo an edit", playing, forScripts, bare(S.undo)},
		{"redo", "", "put back what was undone", playing, forScripts, bare(S.redo)},
		{"npc", "[NAME SCRIPT]", "give a fighter or a team to a script, reload it, or take it back with human; " +
			"quiet at the end stops its dialogue", playing, forScripts, S.npc},
		{"vs", "cpu|SCRIPT", "give the second side to a script", playing, forScripts, S.versus},
		{"secret", "", "play a round with each card entered unseen", playing, forNobody, bare(S.secret)},
		{"rules", "[TOPIC]", "teach the game", playing, forAll, S.rules},
		{"help", "[TOPIC]", "explain a command or a topic", playing, forAll, S.help},
		{"quit", "", "leave; the fight is saved already", playing, forNobody, bare(S.quit)},

		{"new", "[GAME] [KEY=VALUE]", "start a game or a scenario, with any house rules or players' names",
			fights, forNobody, S.newFight},
		{"rematch", "", "start the next fight of this record; so does again", fights, forScripts, bare(S.rematch)},
		{"match", "[N|off]", "make this record a best of N fights", fights, forScripts, matchCommand},
		{"resign", "[NAME]", "give up this fight; so does NAME resign", fights, forAll, unquoted(S.resign)},
		{"score", "", "count each side's wins in this record", fights, forAll, bare(S.score)},
		{"cast", "", "take the game's ready cast", fights, forNobody, bare(S.readyCast)},
		{"open", "FILE", "resume a record, or play a scenario", fights, forNobody, S.open},
		{"replay", "[FILE]", "step through this record or another from its start", fights, forNobody, S.replay},
		{"save", "[FILE]", "say where the record is, or keep it in another file from now on", fights, forNobody, unquoted(S.save)},
		{"export", "FILE", "write a web page (.html), or .md, .json or .csv; --story after a .md tells it as a story", fights, forNobody, S.export},
		{"list", "[FILE] [FILTER]", "list the saved fights and what is bundled; " +
			"takes --player, --event, --game, --date, --notes, -n and --all", fights, forNobody, S.list},

		{"dice", "auto|manual [NAME]", "let bout roll, or be asked for the dice on the table: all, or a fighter's or a team's", mastering, forNobody, S.dice},
		{"orders", "[NAME ORDER]", "answer for a fighter or a team ahead of time; none withdraws", mastering, forScripts, S.orders},
		{"fix", "N MOVE|FACES", `correct move N and keep what follows; also "fix N remove", "fix before N MOVE" and "fix SET-UP"`, mastering, forScripts, S.fix},
		{"roll", "DICE", "roll dice that are no part of the fight", mastering, forScripts, S.roll},
		{"scene", "TITLE", "give the fight a title in the story", mastering, forScripts, S.scene},
		{"narrate", "TEXT", "add the game master's words to the story", mastering, forScripts, S.narrate},
		{"say", "NAME TEXT", "add a character's line to the story", mastering, forScripts, S.say},
		{"party", "[save|show NAME]", "list the parties, keep a team as one, or print one; new takes --party NAME", mastering, forNobody, S.party},

		{"next", "[N|mistake]", `step forward; in a replay so do Enter and n; also "next mistake [NAME]"`,
			studying, forScripts, stepping(S.next, forward)},
		{"back", "[N|mistake]", `step back; in a replay so do b, p and prev; also "back mistake [NAME]"`,
			studying, forScripts, stepping(S.back, backward)},
		{"goto", "N|start|end|main", `go to the position after move N; also "goto fight N"`,
			studying, forScripts, S.goTo},
		{"play", "", "let scripts play on from here", studying, forScripts, bare(S.play)},
		{"note", "[TEXT]", `comment on this move; also "note remove [N]", "note replace N TEXT" and "note replace: TEXT"`, studying, forScripts, S.note},
		{"mark", "[NAME] !?|none", "mark this move with ! ? !! ?? !? or ?!", studying, forScripts, S.mark},
		{"tag", "[KEY VALUE]", `set a tag such as Event or P1; the value "" removes it`, studying, forScripts, S.tag},
		{"lines", "", "list the variations at the nearest fork", studying, forAll, bare(S.lines)},
		{"line", "N", "enter one of them; line 1 is the main one", studying, forScripts, counted(S.line, 1)},
		{"promote", "", "make this variation the main line", studying, forScripts, bare(S.promote)},
		{"delete", "[line]", "delete this move and what follows, or the whole variation", studying, forScripts, S.delete},

		{"hint", "[NAME]", "the best choices with their winning chances", analysis, forAll, S.hint},
		{"odds", "[DICE|MOVE]", "exact odds of dice, of a move, or of every choice", analysis, forAll, S.odds},
		{"review", "[all|write|clear]", "judge each decision and each roll", analysis, forSides, S.review},
		{"tutor", "[on|off]", "against a script, be warned of a bad move and take it back", analysis, forNobody, S.setTutor},

		{"why", "[NAME]", "show an NPC's last decision: what made it, its options and what it printed",
			scripting, forScripts, unquoted(S.why)},
		{"lua", "CODE", "run Lua with the fight in reach", scripting, forNobody, S.lua},
		{"source", "FILE", "run a file of Lua, or of lines for the prompt", scripting, forNobody, unquoted(S.source)},
		{"embed", "", "copy the scripts now seated, and their modules, into the record", scripting, forNobody, bare(S.embed)},
		{"macro", "NAME LINE", "make a command; | separates lines, and $1 or $* are its arguments", scripting, forNobody, S.macro},
	}
}

// A handler runs a command with the rest of its line. The functions below give commands typed arguments.
type handler func(s *session, args string) error

// bare adapts a command that takes nothing. Its form is empty, so runCommand has refused any argument.
func bare(run func(*session) error) handler {
	return func(s *session, _ string) error { return run(s) }
}

// unquoted adapts a command that takes a name or a path, which may be in quotes.
func unquoted(run func(*session, string) error) handler {
	return func(s *session, args string) error { return run(s, pathOf(args)) }
}

// counted adapts a command that takes a number from 1, and gets fallback if that is left out.
func counted(run func(*session, int) error, fallback int) handler {
	return func(s *session, args string) error {
		if args == "" {
			return run(s, fallback)
		}
		n, err := strconv.Atoi(args)
		if err != nil || n < 1 {
			return fmt.Errorf("got %q, want a number from 1", args)
		}
		return run(s, n)
	}
}
