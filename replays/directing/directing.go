// Package directing seats a script as the director of a record, and turns what it returns into lines.
package directing

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// Tag is the tag that names a record's director.
const Tag = "Director"

// Of returns the script that a record's Director tag names, or nil. It opens no file.
// The tag may also be a plain credit, so a name that is no script's is an error only in a record that holds scripts.
func Of(r *replays.Record) (*scripts.Script, error) {
	name := strings.TrimSpace(r.Tag(Tag))
	if name == "" || len(r.Scripts) == 0 || FileOf(r) != "" {
		return nil, nil
	}
	script, err := scripts.Embedded(r.Scripts, name)
	if err != nil {
		return nil, fmt.Errorf("the %s tag: %w", Tag, err)
	}
	return script, script.CheckDirects()
}

// FileOf returns the value of a record's Director tag if it names a file, and otherwise "".
func FileOf(r *replays.Record) string {
	name := r.Tag(Tag)
	if strings.Contains(name, ".lua") && !scripts.Holds(r.Scripts, name) {
		return name
	}
	return ""
}

// Load returns the director that a user names: a script of the record, or else a file. "off" gives nil.
func Load(r *replays.Record, name string) (*scripts.Script, error) {
	if scripts.IsPerson(name) {
		return nil, nil
	}
	script, err := scripts.Load(r.Scripts, name)
	if err != nil {
		return nil, err
	}
	return script, script.CheckDirects()
}

type director struct {
	*scripts.Director
	host  *scripts.Host
	roles []scripts.Role
}

// New returns a director for fights that are like p. The fighters that it brings in are played by their roles.
func New(host *scripts.Host, script *scripts.Script, p engine.Position, roles []scripts.Role) engine.Director {
	return director{Director: host.Director(script, p), host: host, roles: roles}
}

func (d director) PlayerFor(p engine.Position, seat int) engine.Player {
	role := scripts.Cast(p, d.roles)[seat]
	if role == nil || role.Script == nil {
		return engine.Default{}
	}
	return d.host.Player(role.Script, p)
}

func (d director) Direct(m *engine.Match) ([]engine.Cue, error) {
	text, err := d.Ask(m)
	if err != nil || text == "" {
		return nil, err
	}
	cues, err := read(m.Position, text)
	if err != nil {
		return nil, fmt.Errorf("%s: direct returned %w", d.Place(), err)
	}
	d.host.CountLines(len(cues), m.Position)
	return cues, nil
}
