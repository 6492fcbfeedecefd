package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bout/bout/docs"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
)

// helpCommand takes the place of cobra's, so that help knows the manual here as it does at the prompt.
func (a *app) helpCommand(root *cobra.Command) *cobra.Command {
	topics := func() []string {
		var names []string
		for _, c := range root.Commands() {
			names = append(names, c.Name())
		}
		return slices.Concat(names, docs.Pages())
	}
	return &cobra.Command{
		Use:               "help [COMMAND or TOPIC]",
		Short:             "Explain a command, or show a page of the manual",
		ValidArgsFunction: completing(topics),
		RunE: a.do(func(args []string) error {
			if command, _, err := root.Find(args); err == nil {
				command.InitDefaultHelpFlag()
				command.InitDefaultVersionFlag()
				return command.Help()
			}
			topic := strings.Join(args, " ")
			if docs.Page(topic) != "" {
				return a.show(topic)
			}
			section, found := docs.Find(topic, slices.Concat(games.Names(), docs.Pages())...)
			if !found {
				return fmt.Errorf("there is no help on %q%s", topic, notation.Advice(topic, topics()))
			}
			a.out.Markdown(section.Text)
			return nil
		}),
	}
}
