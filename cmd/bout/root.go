package main

import (
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bout/bout/repl/report"
)

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // A double click on Windows opens the prompt.
	buildInfo, _ := debug.ReadBuildInfo()
	root := a.playCommand() // With no command, bout takes the flags of play.
	root.Use = "bout"
	root.Args = nil
	root.ValidArgsFunction = nil
	root.Version = version(buildInfo)
	root.Short = "Play, record, replay and analyse three tabletop fighting games"
	root.Long = root.Short + ".\nWith no command, bout opens the prompt with a duel ready.\n" +
		`"bout help start" is the first page of the manual.`
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SetIn(a.In)
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	addGroup(root, "Play", a.playCommand(), a.serveCommand(), a.listCommand(), a.showCommand())
	addGroup(root, "Study", a.replayCommand(), a.reviewCommand(), a.trainCommand(), a.statsCommand(),
		a.hintCommand(), a.oddsCommand())
	addGroup(root, "Records", a.exportCommand(), a.checkCommand(), a.fmtCommand())
	addGroup(root, "Scripts and design", a.simCommand(), a.tournamentCommand(), a.solveCommand(), a.runCommand())
	for _, c := range append([]*cobra.Command{root}, root.Commands()...) {
		report.RefuseRepeats(c.Flags())
	}
	root.SetHelpCommand(a.helpCommand(root))
	return root
}

// addGroup adds commands that --help lists under a title.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, c := range commands {
		c.GroupID = title
	}
	root.AddCommand(commands...)
}

// examples returns the Example of a command: its lines, indented.
func examples(lines ...string) string { return "  " + strings.Join(lines, "\n  ") }

// version names the release and the commit, as far as Go has put them into the program.
func version(info *debug.BuildInfo) string {
	const unknown = "(devel); build it with -buildvcs=true to name the commit"
	if info == nil {
		return unknown
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			return info.Main.Version + ", commit " + setting.Value
		}
	}
	if info.Main.Version == "" || info.Main.Version == "(devel)" {
		return unknown
	}
	return info.Main.Version
}
