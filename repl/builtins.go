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

// builtIns is set by init, since the commands refer back to it.
var builtIns []command

func init() { builtIns = builtIn() }

// builtIn returns bout's own commands, in the order in which help lists them.
func builtIn() []command {
	type S = *session
	return []command{
		{"status", "[NAME]", "draw the position, or a character sheet",
			playing, forAll, by(S.view, unquoted(view.statusOf))},
		{"moves", "[NAME]", "list what can be played now, and why anything cannot",
			playing, forAll, by(S.view, unquoted(view.moves))},
		{"log", "[N]", "show the moves so far, or the last N", playing, forAll, by(S.view, counted(view.log, 0))},
		{"undo", "", "go back to a person's last decision, or undo an edit", playing, forScripts, bare(undoCommand)},
		{"redo", "", "put back what was undone", playing, forScripts, bare(redoCommand)},
		{"npc", "[NAME SCRIPT]", "give a fighter or a team to a script, reload it, or take it back with human; " +
			"quiet at the end stops its dialogue", playing, forScripts, npcCommand},
		{"vs", "cpu|SCRIPT", "give the second side to a script", playing, forScripts, versusCommand},
		{"secret", "", "play a round with each card entered unseen", playing, forNobody, bare(secretCommand)},
		{"rules", "[TOPIC]", "teach the game", playing, forAll, rulesCommand},
		{"help", "[TOPIC]", "explain a command or a topic", playing, forAll, S.help},
		{"quit", "", "leave; the fight is saved already", playing, forNobody, bare(quitCommand)},

		{"new", "[GAME] [KEY=VALUE]", "start a game or a scenario, with any house rules or players' names",
			fights, forNobody, newCommand},
		{"rematch", "", `the same as "fight": start the next one; also again`, fights, forScripts, bare(rematchCommand)},
		{"match", "[N|off]", "make this record a best of N fights", fights, forScripts, matchCommand},
		{"resign", "[NAME]", "give up this fight; so does NAME resign", fights, forAll, unquoted(resignCommand)},
		{"score", "", "count each side's wins in this record", fights, forAll, by(S.view, bare(view.score))},
		{"cast", "", "take the game's ready cast", fights, forNobody, bare(castCommand)},
		{"open", "FILE", "resume a record, or play a scenario", fights, forNobody, openCommand},
		{"replay", "[FILE]", "step through this record or another from its start", fights, forNobody, replayCommand},
		{"save", "[FILE]", "say where the record is, or keep it in another file from now on",
			fights, forNobody, unquoted(saveCommand)},
		{"export", "FILE", "write a web page (.html), or .md, .json or .csv; --story after a .md tells it as a story, " +
			"and --force replaces a file that is no export",
			fights, forNobody, by(S.analyst, analyst.export)},
		{"list", "[FILE] [FILTER]", "list the saved fights and what is bundled; " +
			"takes --player, --event, --game, --date, --notes, -n and --all", fights, forNobody, listCommand},

		{"dice", "auto|manual [NAME]",
			"let bout roll, or be asked for the dice on the table: all, or a fighter's or a team's",
			mastering, forNobody, diceCommand},
		{"orders", "[NAME ORDER]", "answer for a fighter or a team ahead of time; none withdraws",
			mastering, forScripts, ordersCommand},
		{"fix", "N MOVE|FACES",
			`correct move N and keep what follows; also "fix N remove", "fix before N MOVE" and "fix SET-UP"`,
			mastering, forScripts, fixCommand},
		{"roll", "DICE", "roll dice that are no part of the fight", mastering, forScripts, rollCommand},
		{"scene", "TITLE", "give the fight a title in the story",
			mastering, forScripts, by(S.annotator, annotator.scene)},
		{"narrate", "TEXT", "add the game master's words to the story",
			mastering, forScripts, by(S.annotator, annotator.narrate)},
		{"say", "NAME TEXT", "add a character's line to the story",
			mastering, forScripts, by(S.annotator, annotator.say)},
		{"party", "[save|show NAME]", "list the parties, keep a team as one, or print one; new takes --party NAME",
			mastering, forNobody, by(S.partyKeeper, partyKeeper.party)},

		{"next", "[N|mistake]", `step forward; in a replay so do Enter and n; also "next mistake [NAME]"`,
			studying, forScripts, stepping(navigator.next, forward)},
		{"back", "[N|mistake]", `step back; in a replay so do b, p and prev; also "back mistake [NAME]"`,
			studying, forScripts, stepping(navigator.back, backward)},
		{"goto", "N|start|end|main", `go to the position after move N; also "goto fight N"`,
			studying, forScripts, by(S.navigator, navigator.goTo)},
		{"play", "", "let scripts play on from here", studying, forScripts, bare(playCommand)},
		{"note", "[TEXT]",
			`comment on this move; also "note remove [N]", "note replace N TEXT" and "note replace: TEXT"`,
			studying, forScripts, by(S.annotator, annotator.note)},
		{"mark", "[NAME] !?|none", "mark this move with ! ? !! ?? !? or ?!",
			studying, forScripts, by(S.annotator, annotator.mark)},
		{"tag", "[KEY VALUE]", `set a tag such as Event or P1; the value "" removes it`,
			studying, forScripts, by(S.annotator, annotator.tag)},
		{"lines", "", "list the variations at the nearest fork",
			studying, forAll, by(S.navigator, bare(navigator.lines))},
		{"line", "N", "enter one of them; line 1 is the main one",
			studying, forScripts, by(S.navigator, counted(navigator.line, 1))},
		{"promote", "", "make this variation the main line",
			studying, forScripts, by(S.navigator, bare(navigator.promote))},
		{"delete", "[line]", "delete this move and what follows, or the whole variation",
			studying, forScripts, by(S.navigator, navigator.delete)},

		{"hint", "[NAME]", "the best choices with their winning chances",
			analysis, forAll, coached(by(S.analyst, analyst.hint))},
		{"odds", "[DICE|MOVE]", "exact odds of dice, of a move, or of every choice",
			analysis, forAll, by(S.analyst, analyst.odds)},
		{"review", "[all|write|clear]", "judge each decision and each roll",
			analysis, forSides, coached(by(S.analyst, analyst.review))},
		{"coach", "[on|off]", "let players who oppose each other have hint and review before the end",
			analysis, forNobody, coachCommand},
		{"tutor", "[on|off]", "against a script, be warned of a bad move and take it back",
			analysis, forNobody, tutorCommand},

		{"why", "[NAME]", "show an NPC's last decision: what made it, its options and what it printed",
			scripting, forScripts, by(S.view, unquoted(view.why))},
		{"lua", "CODE", "run Lua with the fight in reach", scripting, forNobody, luaCommand},
		{"source", "FILE", "run a file of Lua, or of lines for the prompt",
			scripting, forNobody, unquoted(sourceCommand)},
		{"embed", "", "copy the scripts now seated, and their modules, into the record",
			scripting, forNobody, bare(embedCommand)},
		{"macro", "NAME LINE", "make a command; | separates lines, and $1 or $* are its arguments",
			scripting, forNobody, macroCommand},
	}
}

// A handler runs a command with the rest of its line. The functions below give commands typed arguments.
type handler func(s *session, args string) error

// by adapts a command that is run by one part of the prompt, and needs no more of the session than that.
func by[Part any](part func(*session) Part, run func(Part, string) error) handler {
	return func(s *session, args string) error { return run(part(s), args) }
}

// bare adapts a command that takes nothing. Its form is empty, so runCommand has refused any argument.
func bare[T any](run func(T) error) func(T, string) error {
	return func(on T, _ string) error { return run(on) }
}

// unquoted adapts a command that takes a name or a path, which may be in quotes.
func unquoted[T any](run func(T, string) error) func(T, string) error {
	return func(on T, args string) error { return run(on, pathOf(args)) }
}

// counted adapts a command that takes a number from 1, and gets fallback if that is left out.
func counted[T any](run func(T, int) error, fallback int) func(T, string) error {
	return func(on T, args string) error {
		if args == "" {
			return run(on, fallback)
		}
		n, err := strconv.Atoi(args)
		if err != nil || n < 1 {
			return fmt.Errorf("got %q, want a number from 1", args)
		}
		return run(on, n)
	}
}
