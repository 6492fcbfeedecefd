package scripts

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file holds the scripts that come with bout.

//go:embed bots
var bots embed.FS

// expertNames all mean the expert. Only the first is listed, but the tags of stored records hold the others.
var expertNames = []string{expertName, "optimal", "search"}

// Bundled returns the scripts that come with bout.
func Bundled() []*Script {
	all := []*Script{
		{
			Name:    "default",
			Summary: "The game's own plain play, which a script falls back on.",
			native:  func(*Host, engine.Position) engine.Player { return engine.Default{} },
		},
		{
			Name:    "random",
			Summary: "Any legal choice, with equal chance.",
			native:  (*Host).newRandom,
		},
		{
			Name:    expertName,
			Summary: "Plays perfectly if the fight can be solved, and otherwise learns it.",
			native:  (*Host).newExpert,
		},
	}
	files, _ := fs.Glob(bots, "bots/*/*.lua") // The folder is compiled in.
	for _, file := range files {
		source, _ := bots.ReadFile(file)
		summary, _, _ := strings.Cut(strings.TrimPrefix(string(source), "-- "), "\n")
		all = append(all, &Script{
			Name:    strings.TrimSuffix(path.Base(file), ".lua"),
			Game:    path.Base(path.Dir(file)),
			Summary: summary,
			Source:  string(source),
		})
	}
	for _, script := range all {
		script.Bundled = true
	}
	return all
}

// Names returns the bundled scripts that can play a game; with "", all of them.
func Names(game string) (names []string) {
	for _, script := range Bundled() {
		if game == "" || script.Game == "" || script.Game == game {
			names = append(names, script.Name)
		}
	}
	return names
}

// Find returns a bundled script, with any parameters after its name.
func Find(name string) (*Script, error) {
	name, parameters := cutParameters(name)
	script, err := findBundled(name)
	if err != nil {
		return nil, err
	}
	return script.WithParameters(parameters)
}

func findBundled(name string) (*Script, error) {
	if i := notation.Exact(name, expertNames); i > 0 {
		script, err := findBundled(expertName)
		script.Name = expertNames[i]
		return script, err
	}
	names := Names("")
	i := notation.Exact(name, names)
	if i < 0 {
		return nil, &missingError{name, notation.Advice(strings.TrimSuffix(name, ".lua"), names)}
	}
	script := Bundled()[i]
	if script.native != nil {
		return script, nil
	}
	return script, script.compile()
}
