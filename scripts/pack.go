package scripts

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bout/bout/notation"
)

// A Pack is a script with its modules, in the form in which a record holds them.
type Pack struct {
	Value   string            // what a tag calls it, with its parameters
	Scripts []notation.Script // the script first
	// MayLackModules is set if it computes a module's name. Of those modules it has only the ones loaded so far.
	MayLackModules bool
}

// Pack returns what a record must hold to seat the script again by itself. For a bundled script that is nothing.
func (s *Script) Pack() (Pack, error) {
	if s.Bundled {
		return Pack{Value: s.Label()}, nil
	}
	if s.modules == nil {
		return Pack{}, fmt.Errorf("%s is made of a driver's functions, and has no source of its own", s.Name)
	}
	main := notation.Script{Name: s.nameInRecord(), Source: endLine(s.Source)}
	pack := Pack{Value: main.Name + s.parameterSuffix(), Scripts: []notation.Script{main}}
	pack.MayLackModules = s.chunk.ComputesRequire
	for todo := slices.Concat(s.chunk.Requires, s.modules.loaded()); len(todo) > 0; todo = todo[1:] {
		name := moduleName(todo[0])
		if notation.ScriptIndex(pack.Scripts[1:], name) >= 0 {
			continue
		}
		found, err := s.modules.find(name)
		if errors.Is(err, errNoModule) {
			continue // The script may do without it, and fails in the same way if it cannot.
		}
		if err != nil {
			return Pack{}, err
		}
		pack.Scripts = append(pack.Scripts, notation.Script{Name: name, Source: endLine(found.source)})
		pack.MayLackModules = pack.MayLackModules || found.chunk.ComputesRequire
		todo = append(todo, found.chunk.Requires...)
	}
	return pack, nil
}

// nameInRecord makes a file's name into one that a record allows, and that hides no bundled script.
func (s *Script) nameInRecord() string {
	if s.IsEmbedded {
		return s.Name
	}
	name := strings.Map(func(r rune) rune {
		if r == '-' || notation.IsScriptName("_"+string(r)) {
			return r
		}
		return '_'
	}, strings.TrimSuffix(filepath.Base(s.Name), ".lua"))
	if !notation.IsScriptName(name) || IsPerson(name) || notation.Exact(name, Names("")) >= 0 {
		return "my-" + name
	}
	return name
}

func endLine(source string) string {
	if source == "" || strings.HasSuffix(source, "\n") {
		return source
	}
	return source + "\n"
}

// loaded returns the names of the modules that have been found so far.
func (m *modules) loaded() []string {
	m.lock.Lock()
	defer m.lock.Unlock()
	return slices.Sorted(maps.Keys(m.found))
}
