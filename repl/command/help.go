package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/docs"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

func helpCommand(call *Call) error {
	topic := call.Args
	if topic == "" {
		showOverview(call)
		return nil
	}
	if _, isCommand := call.commands.find(topic); !isCommand && synonyms[topic] != "" {
		topic = synonyms[topic]
	}
	table := new(screen.Table)
	listsAll := topic == "all" || topic == "commands"
	found := false
	for _, c := range call.commands.all() {
		if notation.Same(c.Name, topic) || notation.Same(c.Group, topic) || listsAll {
			table.Add(screen.Plain, strings.TrimSpace(c.Name+" "+c.Form), c.Summary)
			found = true
		}
	}
	call.Out.Table(table)
	if docs.Page(topic) != "" {
		showPage(call, strings.ToLower(topic), "help")
		return nil
	}
	if found {
		return nil
	}
	// A word that someone asks about is most likely a move, and then something else that is typed here.
	likeliestFirst := slices.Concat([]string{call.Record().Game.Name, "prompt", "notation"}, docs.Pages())
	section, found := docs.Find(topic, likeliestFirst...)
	if !found {
		advice := notation.Advice(topic, slices.Concat(docs.Pages(), call.commands.names()))
		return fmt.Errorf("there is no help on %q%s", topic, advice)
	}
	call.Out.Markdown(section.Text)
	return nil
}

// essentials are the commands that a newcomer needs, in the order in which they do.
var essentials = []string{"moves", "hint", "undo", "status", "rules", "vs", "new", "review", "quit"}

// showOverview leads with the essentials. A pipe, which cannot ask for more, also gets every command's name.
func showOverview(call *Call) {
	call.Out.Line(screen.Plain, "Type a move, or one of these. Tab completes.")
	table := new(screen.Table)
	for _, name := range essentials {
		c, _ := call.commands.find(name)
		if c.Access.admits(call.Who) {
			table.Add(screen.Plain, strings.TrimRight("  "+c.Name+" "+c.Form, " "), c.Summary)
		}
	}
	call.Out.Table(table)

	var groups []string
	names := map[string][]string{}
	for _, c := range call.commands.all() {
		if !c.Access.admits(call.Who) {
			continue
		}
		if names[c.Group] == nil {
			groups = append(groups, c.Group)
		}
		names[c.Group] = append(names[c.Group], c.Name)
	}
	table = new(screen.Table)
	for _, group := range groups {
		if group == own || !call.options.OnTerminal {
			table.Add(screen.Plain, "  "+group, strings.Join(names[group], ", "))
		}
	}
	call.Out.Table(table)
	call.Out.Line(screen.Plain, `For more, type "help" and a command's name, or one of these.`)
	table = new(screen.Table)
	table.Add(screen.Plain, "  commands", strings.ToLower(strings.Join(groups, ", "))+", all")
	table.Add(screen.Plain, "  guides", strings.Join(docs.Guides(), ", "))
	table.Add(screen.Plain, "  reference", strings.Join(docs.References(), ", "))
	call.Out.Table(table)
}

// showPage shows a page's opening and its first section, and names the others.
func showPage(call *Call, name, verb string) {
	sections := docs.Sections(name)
	shown := min(2, len(sections))
	if !call.options.OnTerminal {
		shown = len(sections)
	}
	var more []string
	for i, section := range sections {
		if i < shown {
			call.Out.Markdown(section.Text)
		} else {
			more = append(more, strings.ToLower(section.Title))
		}
	}
	if more != nil {
		call.Out.Line(screen.Quiet, `For more, type "%s" and one of: %s.`, verb, strings.Join(more, ", "))
	}
}
