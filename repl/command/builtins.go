package command

import "github.com/bout/bout/engine"

// builtIn returns the commands of this package, in the order in which help lists them.
func builtIn() []Command {
	return []Command{
		{
			Name: "status", Form: "[NAME]", Group: Playing, Access: forAll, Run: statusCommand,
			Summary: "draw the position, or a character sheet",
		},
		{
			Name: "moves", Form: "[NAME]", Group: Playing, Access: forAll, Run: movesCommand,
			Summary: "list what can be played now, and why anything cannot",
		},
		{
			Name: "log", Form: "[N]", Group: Playing, Access: forAll, Run: logCommand,
			Summary: "show the moves so far, or the last N",
		},
		{
			Name: "undo", Group: Playing, Access: forScripts, Run: undoCommand,
			Summary: "go back to a person's last decision, or undo an edit",
		},
		{
			Name: "redo", Group: Playing, Access: forScripts, Run: redoCommand,
			Summary: "put back what was undone",
		},
		{
			Name: "npc", Form: "[NAME SCRIPT]", Group: Playing, Access: forScripts, Run: npcCommand,
			Summary: "give a fighter or a team to a script, reload it, or take it back with human; " +
				"quiet at the end stops its dialogue",
		},
		{
			Name: "vs", Form: "cpu|SCRIPT", Group: Playing, Access: forScripts, Run: versusCommand,
			Summary: "give the second side to a script",
		},
		{
			Name: "secret", Group: Playing, Run: secretCommand,
			Summary: "play a round with each card entered unseen",
		},
		{
			Name: "rules", Form: "[TOPIC]", Group: Playing, Access: forAll, Run: rulesCommand,
			Summary: "teach the game",
		},
		{
			Name: "help", Form: "[TOPIC]", Group: Playing, Access: forAll, Run: helpCommand,
			Summary: "explain a command or a topic",
		},
		{
			Name: "quit", Group: Playing, Run: quitCommand,
			Summary: "leave; the fight is saved already",
		},

		{
			Name: "new", Form: "[GAME] [KEY=VALUE]", Group: Fights, Run: newCommand,
			Summary: "start a game or a scenario, with any house rules or players' names",
		},
		{
			Name: engine.NextFight, Form: "[SCENARIO]", Group: Fights, Access: forPlayers, Run: fightCommand,
			Summary: "start the record's next fight, against the same foes in a match, or against a scenario's",
		},
		{
			Name: "match", Form: "[N|off]", Group: Fights, Access: forAll, Run: matchCommand,
			Summary: "show the score, or make this record a best of N fights",
		},
		{
			Name: "resign", Form: "[NAME]", Group: Fights, Access: forPlayers, Run: resignCommand,
			Summary: "give up this fight; so does NAME resign",
		},
		{
			Name: "cast", Group: Fights, Run: castCommand,
			Summary: "take the game's ready cast",
		},
		{
			Name: "open", Form: "FILE", Group: Fights, Run: openCommand,
			Summary: "resume a record, or play a scenario",
		},
		{
			Name: "replay", Form: "[FILE]", Group: Fights, Run: replayCommand,
			Summary: "step through this record or another from its start",
		},
		{
			Name: "save", Form: "[FILE]", Group: Fights, Run: saveCommand,
			Summary: "say where the record is, or keep it in another file from now on",
		},
		{
			Name: "export", Form: "FILE", Group: Fights, Run: exportCommand,
			Summary: "write a web page (.html), or .md, .json or .csv; --story after a .md tells it as a story, " +
				"and --force replaces a file that is no export",
		},
		{
			Name: "list", Form: "[FILE] [FILTER]", Group: Fights, Run: listCommand,
			Summary: "list the saved fights and what is bundled; " +
				"takes --player, --event, --of, --date, --notes, -n and --all",
		},

		{
			Name: "dice", Form: "auto|manual [NAME]", Group: Mastering, Run: diceCommand,
			Summary: "let bout roll, or be asked for the dice on the table: all, or a fighter's or a team's",
		},
		{
			Name: "orders", Form: "[NAME ORDER]", Group: Mastering, Access: forPlayers, Run: ordersCommand,
			Summary: "answer for a fighter or a team ahead of time; none withdraws",
		},
		{
			Name: "fix", Form: "N MOVE|FACES", Group: Mastering, Access: forScripts, Run: fixCommand,
			Summary: `correct move N and keep what follows; also "fix N remove", "fix before N MOVE" and "fix SET-UP"`,
		},
		{
			Name: "roll", Form: "DICE", Group: Mastering, Access: forPlayers, Run: rollCommand,
			Summary: "roll dice that are no part of the fight",
		},
		{
			Name: "scene", Form: "TITLE", Group: Mastering, Access: forScripts, Run: sceneCommand,
			Summary: "give the fight a title in the story",
		},
		{
			Name: "narrate", Form: "TEXT", Group: Mastering, Access: forScripts, Run: narrateCommand,
			Summary: "add the game master's words to the story",
		},
		{
			Name: "say", Form: "NAME TEXT", Group: Mastering, Access: forPlayers, Run: sayCommand,
			Summary: "add a character's line to the story",
		},
		{
			Name: "party", Form: "[save|show NAME]", Group: Mastering, Run: partyCommand,
			Summary: "list the parties, keep a team as one, or print one; new takes --party NAME",
		},

		{
			Name: "next", Form: "[N|mistake]", Group: Studying, Access: forScripts, Run: nextCommand,
			Summary: `step forward; in a replay so do Enter and n; also "next mistake [NAME]"`,
		},
		{
			Name: "back", Form: "[N|mistake]", Group: Studying, Access: forScripts, Run: backCommand,
			Summary: `step back; in a replay so do b, p and prev; also "back mistake [NAME]"`,
		},
		{
			Name: "goto", Form: "N|start|end|main", Group: Studying, Access: forScripts, Run: gotoCommand,
			Summary: `go to the position after move N; also "goto fight N"`,
		},
		{
			Name: "play", Group: Studying, Access: forScripts, Run: playCommand,
			Summary: "let scripts play on from here",
		},
		{
			Name: "note", Form: "[TEXT]", Group: Studying, Access: forScripts, Run: noteCommand,
			Summary: `comment on this move; also "note remove [N]", "note replace N TEXT" and "note replace: TEXT"`,
		},
		{
			Name: "mark", Form: "[NAME] !?|none", Group: Studying, Access: forScripts, Run: markCommand,
			Summary: "mark this move with ! ? !! ?? !? or ?!",
		},
		{
			Name: "tag", Form: "[KEY VALUE]", Group: Studying, Access: forScripts, Run: tagCommand,
			Summary: `set a tag such as Event or P1; the value "" removes it`,
		},
		{
			Name: "lines", Group: Studying, Access: forAll, Run: linesCommand,
			Summary: "list the variations at the nearest fork",
		},
		{
			Name: "line", Form: "N", Group: Studying, Access: forScripts, Run: lineCommand,
			Summary: "enter one of them; line 1 is the main one",
		},
		{
			Name: "promote", Group: Studying, Access: forScripts, Run: promoteCommand,
			Summary: "make this variation the main line",
		},
		{
			Name: "delete", Form: "[line]", Group: Studying, Access: forScripts, Run: deleteCommand,
			Summary: "delete this move and what follows, or the whole variation",
		},

		{
			Name: "hint", Form: "[NAME]", Group: Analysis, Access: forAll, Run: hintCommand,
			Summary: "the best choices with their winning chances",
		},
		{
			Name: "odds", Form: "[DICE|MOVE]", Group: Analysis, Access: forAll, Run: oddsCommand,
			Summary: "exact odds of dice, of a move, or of every choice",
		},
		{
			Name: "review", Form: "[all|write|clear]", Group: Analysis, Access: forOnlookers, Run: reviewCommand,
			Summary: "judge each decision and each roll",
		},
		{
			Name: "coach", Form: "[on|off]", Group: Analysis, Run: coachCommand,
			Summary: "let players who oppose each other have hint and review before the end",
		},
		{
			Name: "tutor", Form: "[on|off]", Group: Analysis, Run: tutorCommand,
			Summary: "against a script, be warned of a bad move and take it back",
		},

		{
			Name: "why", Form: "[NAME]", Group: Scripting, Access: forScripts, Run: whyCommand,
			Summary: "show an NPC's last decision: what made it, its options and what it printed",
		},
		{
			Name: "embed", Group: Scripting, Run: embedCommand,
			Summary: "copy the scripts now seated, and their modules, into the record",
		},
		{
			Name: "macro", Form: "NAME LINE", Group: Scripting, Run: macroCommand,
			Summary: "make a command; | separates lines, and $1 or $* are its arguments",
		},
	}
}
