package repl

import (
	"errors"
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/scripts"
)

// This file holds the commands that say who plays, and how.

func (s *session) undo() error {
	s.leaveVariations()
	return s.send(live.Undo{})
}

func (s *session) redo() error {
	s.leaveVariations()
	return s.send(live.Redo{})
}

func (s *session) secret() error { return s.submit(live.SecretRound{}) }

func (s *session) play() error {
	s.asked = ""
	return s.submit(live.PlayOn{})
}

func (s *session) npc(args string) error {
	if args == "" {
		s.showCast()
		return nil
	}
	name, word := splitName(args)
	if s.namesDirector(name) && word != "" {
		return s.npcDirector(pathOf(word))
	}
	word, quiet := s.cutQuiet(name, word)
	script, err := s.scriptFor(word)
	if err != nil {
		return err
	}
	seat := live.Seat{Role: scripts.Role{Name: name, Script: script}, PlayOn: !s.fight.Browsing()}
	updates, err := s.fight.Submit(s.ctx, s.client, live.SeatWithVoice{Seat: seat, Quiet: quiet}, s.label)
	if _, scriptFailed := errors.AsType[*live.ScriptError](err); err == nil || scriptFailed {
		s.showSeated()
	}
	s.show(updates)
	if err != nil {
		return err
	}
	return s.settle()
}

// namesDirector reports whether a name after npc means the director. A fighter or a team comes first, even one still to come.
func (s *session) namesDirector(name string) bool {
	_, err := engine.SeatsOf(s.position(), name)
	return notation.Same(name, "director") && err != nil && s.position().Next().Need != engine.Setup && !s.client.IsScript
}

func (s *session) npcDirector(name string) error {
	if err := s.seatDirector(name); err != nil {
		return err
	}
	if director := s.fight.Director(); director != nil {
		s.out.Line(screen.Plain, "The script %s directs.", director.Label())
	} else {
		s.out.Line(screen.Plain, "Nobody directs.")
	}
	return nil
}

// scriptFor returns the script that the npc command names, or nil for a person.
func (s *session) scriptFor(word string) (*scripts.Script, error) {
	switch {
	case word == "":
		choices := append(scripts.Names(s.record().Game.Name), scripts.Person)
		return nil, fmt.Errorf("want npc NAME SCRIPT, where the script is a file, %s", notation.Or(choices))
	case scripts.IsPerson(pathOf(word)):
		return nil, nil
	case scripts.Holds(s.record().Scripts, pathOf(word)):
		return scripts.Embedded(s.record().Scripts, pathOf(word))
	case s.client.IsScript && notation.Exact(strings.Split(word, ":")[0], scripts.Names("")) < 0:
		return nil, errors.New("a script seats a file with bout.npc")
	case s.client.IsScript:
		return scripts.Find(word)
	}
	return scripts.LoadIn(s.record().Scripts, pathOf(word))
}

// showSeated tells of the role that was given last.
func (s *session) showSeated() {
	roles := s.fight.Roles()
	role := roles[len(roles)-1]
	if role.Script == nil {
		s.out.Line(screen.Plain, "A person plays %s.", s.aliasOf(role.Name))
	} else {
		s.out.Line(screen.Plain, "The script %s plays %s.%s", role.Script.Label(), s.aliasOf(role.Name), s.howToAnswer())
		s.showDialogueNote(role)
	}
}

func (s *session) howToAnswer() string {
	p := s.position()
	seat := s.fight.Speaker()
	if p.Next().Need != engine.Secret || s.fight.PlaysItself(seat) {
		return ""
	}
	return " Type your card alone, such as " + p.Label(p.Legal(seat, nil)[0]) + "."
}

func (s *session) showCast() {
	if roles := s.fight.Roles(); len(roles) > 0 {
		s.out.Line(screen.Plain, "Seated: %s", scripts.Tag(roles))
	}
	s.out.Line(screen.Plain, "npc NAME SCRIPT seats a file or one of these, and npc NAME %s takes the seat back:", scripts.Person)
	table := new(screen.Table)
	for _, script := range s.record().Scripts {
		table.Add(screen.Plain, "  "+script.Name, "Held by this record.")
	}
	for _, script := range scripts.Bundled() {
		if script.Check(s.record().Game) == nil {
			table.Add(screen.Plain, "  "+script.Name, script.Summary)
		}
	}
	s.out.Table(table)
}
