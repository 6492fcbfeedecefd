package games

import "github.com/bout/bout/engine"

// BuiltIn returns the content that every game has before a record defines any.
func BuiltIn() (content []engine.Definition) {
	for _, game := range all {
		noTags := func(string) string { return "" }
		content = append(content, game.Start(engine.Rules{}, noTags).Definitions()...)
	}
	return content
}
