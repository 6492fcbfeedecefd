package engine

import (
	"slices"
	"strings"

	"github.com/bout/bout/notation"
)

// A Definition is one piece of a game's content, such as a card or an ability.
type Definition struct {
	Sort      string // the word after "define"
	Name      string
	Statement notation.Clause // whole: under a new name it defines the same thing again
	Meaning   string          // what it is or does, and when, in a sentence or two
	Needs     []string        // the names of the definitions that the statement refers to
	Unnamed   bool            // it comes into play with what it Needs, though no line names it
	BuiltIn   bool            // it is part of the game, and the record has not changed it
}

// SortInPlural returns the word for all definitions of this one's sort, as in "classes".
func (d Definition) SortInPlural() string {
	if stem, ok := strings.CutSuffix(d.Sort, "y"); ok {
		return stem + "ies"
	}
	if strings.HasSuffix(d.Sort, "s") {
		return d.Sort + "es"
	}
	return d.Sort + "s"
}

// isAbout reports whether a topic is a definition's sort or name, or the longer name that its statement gives it.
func (d Definition) isAbout(topic string) bool {
	words := []string{d.Name, d.Sort, d.SortInPlural()}
	for _, arg := range d.Statement.Args {
		if arg.Kind == notation.Pair && arg.Text == "name" {
			firstWord, _, _ := strings.Cut(arg.Value, " ")
			words = append(words, arg.Value, firstWord)
		}
	}
	return notation.Exact(topic, words) >= 0
}

// DefinitionsAbout returns those that a topic names.
func DefinitionsAbout(topic string, all []Definition) []Definition {
	return slices.DeleteFunc(slices.Clone(all), func(d Definition) bool { return !d.isAbout(topic) })
}

// DefinitionsToCopy returns those that a topic names, with all that they need.
func DefinitionsToCopy(topic string, all []Definition) (found []Definition) {
	var needed []string
	for _, d := range slices.Backward(all) {
		if d.isAbout(topic) || slices.Contains(needed, d.Name) {
			found = append(found, d)
			needed = append(needed, d.Needs...)
		}
	}
	slices.Reverse(found)
	return found
}

// DefinitionTopics returns every topic for which DefinitionsAbout finds something.
func DefinitionTopics(all []Definition) (topics []string) {
	for _, d := range all {
		topics = append(topics, d.SortInPlural(), d.Name)
	}
	slices.Sort(topics)
	return slices.Compact(topics)
}

// IsDefinition reports whether a clause is a "define" with settings, and so no move by a fighter of that name.
func IsDefinition(c notation.Clause) bool {
	isSetting := func(arg notation.Arg) bool { return arg.Kind == notation.Pair }
	return len(c.Args) > 0 && c.Args[0].Is("define") && slices.ContainsFunc(c.Args, isSetting)
}
