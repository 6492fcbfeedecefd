package command

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

// This file puts scripts into the record: those that are seated, and those that are piped or pasted.

// An embedding is the scripts that the embed command has gathered.
type embedding struct {
	words   []string // from which a script may compute a module's name
	scripts []notation.Script
	partial []string // the scripts that may require more than was found
}

// add gathers a script with its modules, and returns what a tag is to call it.
func (m *embedding) add(script *scripts.Script) (string, error) {
	pack, err := script.Pack(m.words...)
	if err != nil {
		return "", err
	}
	for _, part := range pack.Scripts {
		i := notation.ScriptIndex(m.scripts, part.Name)
		if i < 0 {
			m.scripts = append(m.scripts, part)
		} else if m.scripts[i].Source != part.Source {
			return "", fmt.Errorf("two different scripts are called %s: rename one of the files", part.Name)
		}
	}
	if pack.MayLackModules && !slices.Contains(m.partial, script.Name) {
		m.partial = append(m.partial, script.Name)
	}
	return pack.Value, nil
}

// addRoles gathers the script of each role, and has the NPC tag name it.
func (m *embedding) addRoles(e *edit.Editor) error {
	for _, seat := range e.Seats() {
		if seat.Script == nil || seat.Script.Bundled || seat.Trial {
			continue
		}
		value, err := m.add(seat.Script)
		if err != nil {
			return err
		}
		if err := e.Credit(seat.Name, value); err != nil {
			return err
		}
	}
	return nil
}

// addDirector gathers the director, if there is one, and has its tag name it.
func (m *embedding) addDirector(e *edit.Editor, director *scripts.Script) error {
	if director == nil {
		return nil
	}
	value, err := m.add(director)
	if err != nil {
		return err
	}
	return e.SetTag(directing.Tag, value)
}

// namesIn returns the names of a record's game, fighters and teams.
func namesIn(r *replays.Record) []string {
	names := []string{r.Game.Name}
	p := r.Final()
	for seat := range p.Seats() {
		names = append(names, p.Name(seat), p.SideName(p.Side(seat)))
	}
	return names
}

// embedCommand copies the scripts that are seated into the record, so that it seats them again wherever it is opened.
func embedCommand(call *Call) error {
	gathered := embedding{words: namesIn(call.Record())}
	director := call.Fight().Director()
	if file := directing.FileOf(call.Record()); file != "" && director == nil {
		return fmt.Errorf(`the director is not seated, so it would be left out: `+
			`first "npc director %s", or "npc director off"`, file)
	}
	err := call.Edit(func(e *edit.Editor) error {
		if err := gathered.addRoles(e); err != nil {
			return err
		}
		if err := gathered.addDirector(e, director); err != nil {
			return err
		}
		if len(gathered.scripts) == 0 {
			return errors.New("no file is seated, and a bundled script needs no copy: npc NAME FILE seats one")
		}
		return e.Hold(gathered.scripts...)
	})
	if err != nil {
		return err
	}
	var names []string
	for _, script := range gathered.scripts {
		names = append(names, script.Name)
	}
	call.Out.Line(screen.Plain, "The record now holds %s.", notation.And(names))
	for _, name := range gathered.partial {
		call.Out.Line(screen.Note,
			"%s computes a module's name. If it may need one that is not listed, name that in a string of the script.",
			name)
	}
	return nil
}

// HoldScript puts a script that was piped or pasted into the record.
func HoldScript(call *Call, script notation.Script) error {
	return Perform(call, "script "+script.Name, func(call *Call) error {
		if builderOf(call).Ends(&notation.Line{Kind: notation.Statements}) {
			if err := readNextRecord(call); err != nil {
				return err
			}
		}
		if err := settleHeader(call); err != nil {
			return err
		}
		if err := call.Edit(func(e *edit.Editor) error { return e.Hold(script) }); err != nil {
			return err
		}
		call.Table.Keep() // A script is worth a file, though no line may follow it.
		return nil
	})
}
