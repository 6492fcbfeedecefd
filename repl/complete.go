package repl

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bout/bout/docs"
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/scripts"
)

// A completer says what Tab can make of a line: a command, its arguments, or a move.
type completer struct {
	fight      *live.Fight
	classifier classifier
}

// complete returns the word being typed at the end of text, and what it could become.
func (c completer) complete(text string) (word string, candidates []string) {
	words := splitWords(text)
	word, words = words[len(words)-1], words[:len(words)-1]
	var options []string
	if len(words) == 0 {
		options = moveCompleter{c.fight}.nextWords(nil)
		if word != "" || options == nil {
			options = slices.Concat(options, c.classifier.commands.names(), []string{"gm"})
		}
	} else if command, _, ok := c.classifier.commandOf(words[0]); ok {
		options = c.argumentsOf(command.name, words[1:], word)
	} else {
		options = moveCompleter{c.fight}.nextWords(words)
	}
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
	return word, candidates
}

// splitWords splits at the spaces outside quotes. The last word is empty after a space.
func splitWords(text string) (words []string) {
	start, quoted := 0, false
	for i, r := range text {
		if quoted = quoted != (r == '"'); r == ' ' && !quoted {
			if i > start {
				words = append(words, text[start:i])
			}
			start = i + 1
		}
	}
	return append(words, text[start:])
}

func (c completer) names(withSides bool) (names []string) {
	for seat := range c.fight.Position().Seats() {
		if names = append(names, notation.Quote(c.fight.Position().Name(seat))); withSides {
			names = append(names, notation.Quote(c.fight.Position().SideName(c.fight.Position().Side(seat))))
		}
	}
	return names
}

func (c completer) argumentsOf(name string, typed []string, word string) []string {
	switch {
	case name == "party" || name == "new" && namesParty(typed, word):
		return c.partyArguments(name, typed, word)
	case (name == "next" || name == "back") && len(typed) == 1:
		return c.names(true)
	case name == "odds":
		return moveCompleter{c.fight}.nextWords(typed)
	case name == "npc" && len(typed) == 0:
		return c.names(true)
	case name == "npc" && len(typed) == 1:
		return slices.Concat(scripts.Names(c.fight.Record().Game.Name), []string{scripts.Person}, pathsFor(word, ".lua"))
	case name == "npc" && len(typed) == 2:
		return []string{"quiet"}
	case name == "new" && len(typed) > 0:
		return append(houseRules(typed[0]), "--party")
	case len(typed) > 0:
		return nil
	}
	switch name {
	case "help":
		return slices.Concat(docs.Pages(), c.classifier.commands.names())
	case "rules":
		return slices.Concat(ruleTopics(c.fight), games.Names())
	case "new":
		return slices.Concat(games.Names(), replays.Examples())
	case "open", "replay":
		return slices.Concat([]string{"last"}, replays.Examples(), pathsFor(word, replays.Extension))
	case "source", "save", "export":
		return pathsFor(word, "")
	case "vs":
		return slices.Concat(anyOpponent[:1], scripts.Names(c.fight.Record().Game.Name), pathsFor(word, ".lua"))
	case "status":
		return c.names(true)
	case "hint", "say", "moves":
		return c.names(false)
	}
	return map[string][]string{
		"dice": {"auto", "manual"}, "goto": {"start", "end", "main", "fight"}, "review": {"all", "write", "clear"}, "delete": {"line"},
		"mark": {"!", "?", "!!", "??", "!?", "?!", "none"}, "tag": {"Event", "Date", "Rules"},
		"next": {"mistake"}, "back": {"mistake"}, "tutor": {"on", "off"},
	}[name]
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
	entries, _ := os.ReadDir(pathOf(folder + "."))
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() && name[0] != '.' {
			paths = append(paths, folder+name+"/")
		} else if strings.HasSuffix(name, ending) && name[0] != '.' {
			paths = append(paths, folder+name)
		}
	}
	return paths
}

// partyArguments returns what can follow the typed arguments of the commands party and new.
func (c completer) partyArguments(command string, typed []string, word string) (words []string) {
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
		for _, side := range engine.Sides(c.fight.Position()) {
			words = append(words, notation.Quote(c.fight.Position().SideName(side)))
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
