package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bout/bout/docs"
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// luaDefinitions is the name of the file that describes the Lua API to an editor.
const luaDefinitions = "bout.d.lua"

func (a *app) showCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "show NAME",
		Short: "Print a bundled script, record or definition to start from, or a page of the manual",
		Example: examples(
			"bout show rival > mine.lua",
			"bout show hallway > mine.bout",
			"bout show cards",
			"bout show dragon",
			"bout show bout.d.lua > bout.d.lua",
			"bout show lua",
		),
		SuggestFor:        []string{"rules", "manual"},
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completing(showableNames),
		RunE:              a.do(func(args []string) error { return a.show(args[0]) }),
	}
}

func showableNames() []string {
	topics := engine.DefinitionTopics(games.BuiltIn())
	return slices.Concat(scriptNames(), replays.Examples(), docs.Pages(), []string{luaDefinitions}, topics)
}

func (a *app) show(name string) error {
	if example, err := replays.OpenExample(name); err == nil {
		defer example.Close()
		_, err = io.Copy(a.Out, example)
		return err
	}
	if script, err := scripts.Find(strings.TrimSuffix(name, ".lua")); err == nil {
		if script.Source == "" {
			return fmt.Errorf("%s is built in, and has no Lua to show", name)
		}
		return a.print(script.Source)
	}
	if name == luaDefinitions {
		return a.print(scripts.Definitions)
	}
	if page := docs.Page(name); page != "" {
		if !screen.IsTerminal(a.Out) {
			return a.print(page)
		}
		a.out.Markdown(page)
		return nil
	}
	content := engine.DefinitionsToCopy(name, games.BuiltIn())
	if len(content) == 0 {
		if closest := notation.Closest(name, showableNames()); closest != "" {
			return fmt.Errorf("nothing bundled is called %q; did you mean %s?", name, closest)
		}
		return fmt.Errorf(`nothing bundled is called %q: want a name from "bout list", a page such as lua, `+
			"or built-in content such as cards, classes, goons or abilities", name)
	}
	report.Definitions(a.out, content)
	return nil
}

func (a *app) print(text string) error {
	_, err := io.WriteString(a.Out, text)
	return err
}
