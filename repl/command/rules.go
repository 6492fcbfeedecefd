package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/docs"
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

func rulesCommand(call *Call) error {
	topic := call.Args
	game := call.Record().Game.Name
	definitions := call.Position().Definitions()
	if topic == "" || notation.Same(topic, game) {
		showPage(call, game, "rules")
		if own := ownOf(definitions); len(own) > 0 {
			call.Out.Line(screen.Plain, "This record defines:")
			report.Meanings(call.Out, own)
		}
		return nil
	}
	if notation.Exact(topic, games.Names()) >= 0 {
		showPage(call, strings.ToLower(topic), "rules")
		return nil
	}

	about := engine.DefinitionsAbout(topic, definitions)
	section, found := docs.Find(topic, game)
	if notation.Exact(topic, designTopics) >= 0 {
		section, found = docs.Find(topic, "define")
	}
	if !found && len(about) == 0 {
		section, found = docs.Find(topic, append([]string{"define"}, games.Names()...)...)
	}
	if !found && len(about) == 0 {
		return fmt.Errorf("the rules say nothing of %q%s", topic, notation.Advice(topic, ruleTopics(call.Fight())))
	}
	// The manual knows nothing of what a record defines or changes, and could contradict it.
	if found && len(ownOf(about)) == 0 {
		call.Out.Markdown(section.Text)
	}
	report.Meanings(call.Out, about)
	return nil
}

// designTopics are explained with the definitions, though a game's own page may mention them.
var designTopics = strings.Fields("goal goals status statuses charge deck decks define")

// ownOf returns the definitions that a record made or changed.
func ownOf(definitions []engine.Definition) []engine.Definition {
	return slices.DeleteFunc(slices.Clone(definitions), func(d engine.Definition) bool { return d.BuiltIn })
}

// ruleTopics returns what the rules command can explain in a fight.
func ruleTopics(fight *table.Fight) (topics []string) {
	for _, section := range docs.Sections(fight.Record().Game.Name)[1:] {
		topics = append(topics, strings.ToLower(section.Title))
	}
	topics = append(topics, engine.DefinitionTopics(ownOf(fight.Position().Definitions()))...)
	slices.Sort(topics)
	return slices.Compact(topics)
}
