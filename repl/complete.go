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
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// complete returns the word being typed at the end of text, and what it could become.
func (s *session) complete(text string) (word string, candidates []string) {
	words := splitWords(text)
	word, words = words[len(words)-1], words[:len(words)-1]
	var options []string
	if len(words) == 0 {
		if options = s.nextWords(nil); word != "" || options == nil {
			options = slices.Concat(options, s.commandNames(), []string{"gm"})
		}
	} else if c, _, ok := s.commandOf(words[0]); ok {
		options = s.argumentsOf(c.name, words[1:], word)
	} else {
		options = s.nextWords(words)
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

func (s *session) names(withSides bool) (names []string) {
	for seat := range s.position().Seats() {
		if names = append(names, notation.Quote(s.position().Name(seat))); withSides {
			names = append(names, notation.Quote(s.position().SideName(s.position().Side(seat))))
		}
	}
	return names
}

func (s *session) argumentsOf(name string, typed []string, word string) []string {
	switch {
	case name == "party" || name == "new" && namesParty(typed, word):
		return s.partyArguments(name, typed, word)
	case (name == "next" || name == "back") && len(typed) == 1:
		return s.names(true)
	case name == "odds":
		return s.nextWords(typed)
	case name == "npc" && len(typed) == 0:
		return s.names(true)
	case name == "npc" && len(typed) == 1:
		return slices.Concat(scripts.Names(s.record().Game.Name), []string{scripts.Person}, pathsFor(word, ".lua"))
	case name == "npc" && len(typed) == 2:
		return []string{"quiet"}
	case name == "new" && len(typed) > 0:
		return append(houseRules(typed[0]), "--party")
	case len(typed) > 0:
		return nil
	}
	switch name {
	case "help":
		return slices.Concat(docs.Pages(), s.commandNames())
	case "rules":
		return slices.Concat(s.ruleTopics(), games.Names())
	case "new":
		return slices.Concat(games.Names(), replays.Examples())
	case "open", "replay":
		return slices.Concat([]string{"last"}, replays.Examples(), pathsFor(word, replays.Extension))
	case "source", "save", "export":
		return pathsFor(word, "")
	case "vs":
		return slices.Concat(anyOpponent[:1], scripts.Names(s.record().Game.Name), pathsFor(word, ".lua"))
	case "status":
		return s.names(true)
	case "hint", "say", "moves":
		return s.names(false)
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

// nextWords returns the words that can follow those typed in a move that is legal now.
func (s *session) nextWords(typed []string) (words []string) {
	p := s.position()
	if len(typed) > 0 && notation.Same(typed[0], "gm") {
		return [][]string{{"set", "remove", "give", "end"}, s.names(false), nil}[min(len(typed)-1, 2)]
	}
	secret, seats := p.Next().Need == engine.Secret, engine.Waiting(p)
	answering := slices.IndexFunc(typed, func(word string) bool { return notation.Same(word, "vs") })
	if secret && answering >= 0 {
		named := func(seat int) bool { return notation.Same(typed[0], p.Name(seat)) }
		seats, typed = slices.DeleteFunc(seats, named), typed[answering+1:]
	}
	for _, seat := range seats {
		if len(typed) == 0 && answering < 0 && s.fight.PlaysItself(seat) && seat != s.fight.Speaker() {
			continue
		}
		bare := len(seats) == 1 || secret
		// Where many may act, each line starts with a name, so only the choices of the one named are written out.
		name := notation.Quote(p.Name(seat))
		if !bare && len(typed) == 0 {
			words = append(words, name)
			continue
		}
		if !bare && !notation.Same(typed[0], name) {
			continue
		}
		for _, line := range s.linesOf(seat, bare) {
			if secret && answering < 0 && !s.fight.FacesScript() {
				line = append(line, "vs")
			}
			words = append(words, s.following(line, typed, secret)...)
		}
	}
	if len(typed) == 0 && answering < 0 {
		for _, word := range s.record().Game.TableWords {
			if _, err := s.fight.Try([]notation.Clause{notation.Say(word)}); err == nil || p.Next().Need == engine.Setup && notation.HasFault(err, notation.Invalid) {
				words = append(words, word)
			}
		}
		_, defines := p.(engine.Definer)
		if defines && p.Next().Need == engine.Setup && !slices.Contains(words, "define") {
			words = append(words, "define")
		}
	}
	return words
}

// linesOf returns a seat's choices as words, with its name in front, and also without where that can be left out.
func (s *session) linesOf(seat int, bare bool) (lines [][]string) {
	for _, a := range s.position().Legal(seat, nil) {
		words := splitWords(s.position().Label(a))
		if lines = append(lines, append([]string{notation.Quote(s.position().Name(seat))}, words...)); bare {
			lines = append(lines, words)
		}
	}
	return lines
}

// following returns the word of a line that comes after those typed, if they fit it.
// Choices list only one of several like targets, so any target fits, and each that is legal is offered.
func (s *session) following(line, typed []string, skipDice bool) (words []string) {
	at := 0
	for _, word := range typed {
		if skipDice && isDice(word) {
			continue
		}
		if at == len(line) || !notation.Same(word, line[at]) && !(word[0] == '@' && line[at][0] == '@') {
			return nil
		}
		at++
	}
	if at == len(line) {
		return nil
	} else if words = line[at : at+1 : at+1]; line[at][0] != '@' {
		return words
	}
	listed, _ := notation.Parse(line[at])
	seat, err := engine.FindSeat(s.position(), listed.Clauses[0].Args[0])
	for other := 0; err == nil && other < s.position().Seats(); other++ {
		if s.position().Automatic(other) && s.position().Standing(other) && s.position().Side(other) == s.position().Side(seat) {
			words = append(words, notation.At(s.position().Name(other)).String())
		}
	}
	return words
}
