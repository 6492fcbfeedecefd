package command

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bout/bout/docs"
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/ladder"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/scripts"
)

// Complete returns the word being typed at the end of text, and what it could become.
func Complete(call *Call, text string) (word string, candidates []string) {
	typed, word := cutLastWord(text)
	return word, candidatesFor(word, wordsAfter(call, typed, word))
}

// wordsAfter returns the words that can follow those typed. They need not start with the word being typed.
func wordsAfter(call *Call, typed []string, word string) []string {
	moves := moveCompleter{call.Fight()}
	if len(typed) == 0 {
		options := moves.nextWords(nil)
		if word == "" && options != nil { // On an empty line, the commands would bury the moves.
			return options
		}
		return slices.Concat(options, call.commands.names(), []string{"gm"})
	}
	if command, _, ok := commandOf(call, typed[0]); ok {
		return argumentsOf(call, command.Name, typed[1:], word)
	}
	return append(moves.nextWords(typed), moves.keyWords(typed, word)...)
}

// cutLastWord splits text into the words that are finished and the one being typed, which may be empty.
func cutLastWord(text string) (typed []string, word string) {
	words := splitWords(text)
	last := len(words) - 1
	return words[:last], words[last]
}

// candidatesFor returns the options that start with a word, each once. A space follows each that is finished.
func candidatesFor(word string, options []string) (candidates []string) {
	offered := map[string]bool{}
	for _, option := range options {
		if !strings.HasSuffix(option, "/") && !strings.HasSuffix(option, "=") {
			option += " "
		}
		if offered[option] {
			continue
		}
		offered[option] = true
		if strings.HasPrefix(notation.Fold(option), notation.Fold(word)) && option == notation.Safe(option) {
			candidates = append(candidates, option)
		}
	}
	return candidates
}

// argumentsOf returns what can follow the typed arguments of a command.
func argumentsOf(call *Call, name string, typed []string, word string) []string {
	p := call.Position()
	game := call.Record().Game
	switch {
	case name == "party" || name == "new" && namesParty(typed, word):
		return partyArguments(call, name, typed, word)
	case (name == "next" || name == "back") && len(typed) == 1:
		return quotedFightersAndTeams(p)
	case name == "odds":
		return moveCompleter{call.Fight()}.nextWords(typed)
	case name == "npc" && len(typed) == 0:
		return quotedFightersAndTeams(p)
	case name == "npc" && len(typed) == 1:
		return slices.Concat(scripts.Names(game.Name), []string{scripts.Person}, pathsFor(word, ".lua"))
	case name == "npc" && len(typed) == 2:
		return []string{"quiet"}
	case name == "new" && len(typed) > 0:
		return append(houseRules(typed[0]), "--party")
	case len(typed) > 0:
		return nil
	}
	switch name {
	case "help":
		return slices.Concat(docs.Pages(), call.commands.names())
	case "rules":
		return slices.Concat(ruleTopics(call.Fight()), games.Names())
	case "new":
		return slices.Concat(games.Names(), []string{ladder.Word}, replays.Examples())
	case "open", "replay":
		return slices.Concat([]string{"last"}, replays.Examples(), pathsFor(word, replays.Extension))
	case "source", "save", "export":
		return pathsFor(word, "")
	case "vs":
		return slices.Concat(anyOpponent[:1], scripts.Names(game.Name), pathsFor(word, ".lua"))
	case "status":
		return quotedFightersAndTeams(p)
	case "hint", "say", "moves":
		return quotedFighters(p)
	}
	return fixedArguments[name]
}

// fixedArguments are the first arguments of the commands for which the fight makes no difference.
var fixedArguments = map[string][]string{
	"back":   {"mistake"},
	"delete": {"line"},
	"dice":   {"auto", "manual"},
	"goto":   {"start", "end", "main", "fight"},
	"mark":   {"!", "?", "!!", "??", "!?", "?!", "none"},
	"next":   {"mistake"},
	"review": {"all", "write", "clear"},
	"tag":    {"Event", "Date", "Rules"},
	"tutor":  {"on", "off"},
}

func houseRules(name string) (settings []string) {
	game, err := games.Find(name)
	if err != nil {
		return nil
	}
	for _, rule := range game.HouseRules {
		if rule.Values == nil {
			settings = append(settings, rule.Key+"=")
		}
		for _, value := range rule.Values {
			settings = append(settings, rule.Key+"="+value)
		}
	}
	return settings
}

// pathsFor returns the folders, and the files with an ending, in the folder that a path has reached.
func pathsFor(path, ending string) (paths []string) {
	folder, _ := filepath.Split(path)
	entries, _ := os.ReadDir(PathOf(folder + "."))
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case strings.HasPrefix(name, "."): // It is hidden.
		case entry.IsDir():
			paths = append(paths, folder+name+"/")
		case strings.HasSuffix(name, ending):
			paths = append(paths, folder+name)
		}
	}
	return paths
}

// partyArguments returns what can follow the typed arguments of the commands party and new.
func partyArguments(call *Call, command string, typed []string, word string) (words []string) {
	switch {
	case command == "new" && strings.HasPrefix(word, "party="):
		return partyNames("party=")
	case command == "new":
		return partyNames("")
	case len(typed) == 0:
		return []string{"save", "show"}
	case len(typed) == 1:
		return partyNames("")
	case len(typed) == 2 && notation.Same(typed[0], "save"):
		for _, side := range engine.Sides(call.Position()) {
			words = append(words, notation.Quote(call.Position().SideName(side)))
		}
	}
	return words
}

// namesParty reports whether the word being typed after new is a party's name.
func namesParty(typed []string, word string) bool {
	return strings.HasPrefix(word, "party=") || len(typed) > 0 && typed[len(typed)-1] == "--party"
}

func partyNames(prefix string) []string {
	names, _ := party.Names() // What cannot be listed is not offered.
	for i, name := range names {
		names[i] = prefix + quoteSpaced(name)
	}
	return names
}

// CompleteFor is Complete where a line is one seat's move, or one of some words.
func CompleteFor(call *Call, seat int, words []string, text string) (word string, candidates []string) {
	typed, word := cutLastWord(text)
	options, _ := moveCompleter{call.Fight()}.wordsInMove(seat, typed)
	if len(typed) == 0 && word != "" {
		options = append(options, words...)
	}
	return word, candidatesFor(word, options)
}
