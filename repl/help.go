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
	found := false
	for _, c := range s.commands() {
		if notation.Same(c.name, topic) || notation.Same(c.group, topic) || topic == "all" || topic == "commands" {
			table.Add(screen.Plain, strings.TrimSpace(c.name+" "+c.form), c.summary)
			found = true
		}
	}
	s.out.Table(table)
	if page := docs.Page(topic); page != "" {
		s.showPage(strings.ToLower(topic), "help")
	} else if found {
		return nil
	} else if section, ok := docs.Find(topic, append([]string{s.record().Game.Name}, docs.Pages()...)...); ok {
		s.out.Markdown(section.Text)
	} else {
		return fmt.Errorf("there is no help on %q%s", topic, notation.Advice(topic, slices.Concat(docs.Pages(), s.commandNames())))
	}
	return nil
}

func (s *session) overview() {
	s.out.Line(screen.Plain, `Type a move, or one of these. "moves" lists the moves that are legal now, and Tab completes them.`)
	table, group, names := new(screen.Table), "", []string(nil)
	for _, c := range append(s.commands(), command{}) {
		if c.group != group && names != nil {
			table.Add(screen.Plain, "  "+group, strings.Join(names, ", "))
			names = nil
		}
		group, names = c.group, append(names, c.name)
	}
	s.out.Table(table)
	s.out.Line(screen.Plain, `"help undo" explains a command, and "help all" every one. The manual: help and one of %s.`,
		strings.Join(docs.Pages(), ", "))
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
