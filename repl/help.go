package repl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/docs"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

func (s *session) help(topic string) error {
	if topic == "" {
		s.overview()
		return nil
	}
	if _, isCommand := s.findCommand(topic); !isCommand && synonyms[topic] != "" {
		topic = synonyms[topic]
	}
	table := new(screen.Table)
	listsAll := topic == "all" || topic == "commands"
	found := false
	for _, c := range s.commands() {
		if notation.Same(c.name, topic) || notation.Same(c.group, topic) || listsAll {
			table.Add(screen.Plain, strings.TrimSpace(c.name+" "+c.form), c.summary)
			found = true
		}
	}
	s.out.Table(table)
	if docs.Page(topic) != "" {
		s.showPage(strings.ToLower(topic), "help")
		return nil
	}
	if found {
		return nil
	}
	// A word that someone asks about is most likely a move, and then something else that is typed here.
	likeliestFirst := slices.Concat([]string{s.record().Game.Name, "prompt", "notation"}, docs.Pages())
	section, found := docs.Find(topic, likeliestFirst...)
	if !found {
		advice := notation.Advice(topic, slices.Concat(docs.Pages(), s.commandNames()))
		return fmt.Errorf("there is no help on %q%s", topic, advice)
	}
	s.out.Markdown(section.Text)
	return nil
}

// essentials are the commands that a newcomer needs, in the order in which they do.
var essentials = []string{"moves", "hint", "undo", "status", "rules", "vs", "new", "review", "quit"}

// overview leads with the essentials. A pipe, which cannot ask for more, also gets every command's name.
func (s *session) overview() {
	s.out.Line(screen.Plain, "Type a move, or one of these. Tab completes.")
	table := new(screen.Table)
	for _, name := range essentials {
		c, _ := s.findCommand(name)
		if s.client.Side == "" || c.access&forSides != 0 {
			table.Add(screen.Plain, strings.TrimRight("  "+c.name+" "+c.form, " "), c.summary)
		}
	}
	s.out.Table(table)

	var groups []string
	names := map[string][]string{}
	for _, c := range s.commands() {
		if names[c.group] == nil {
			groups = append(groups, c.group)
		}
		names[c.group] = append(names[c.group], c.name)
	}
	table = new(screen.Table)
	for _, group := range groups {
		if group == own || !s.onTerminal {
			table.Add(screen.Plain, "  "+group, strings.Join(names[group], ", "))
		}
	}
	s.out.Table(table)
	s.out.Line(screen.Plain, `For more, type "help" and a command's name, or one of these.`)
	table = new(screen.Table)
	table.Add(screen.Plain, "  commands", strings.ToLower(strings.Join(groups, ", "))+", all")
	table.Add(screen.Plain, "  guides", strings.Join(docs.Guides(), ", "))
	table.Add(screen.Plain, "  reference", strings.Join(docs.References(), ", "))
	s.out.Table(table)
}

// showPage shows a page's opening and its first section, and names the others.
func (s *session) showPage(name, verb string) {
	sections := docs.Sections(name)
	shown := min(2, len(sections))
	if !s.onTerminal {
		shown = len(sections)
	}
	var more []string
	for i, section := range sections {
		if i < shown {
			s.out.Markdown(section.Text)
		} else {
			more = append(more, strings.ToLower(section.Title))
		}
	}
	if more != nil {
		s.out.Line(screen.Quiet, `For more, type "%s" and one of: %s.`, verb, strings.Join(more, ", "))
	}
}
