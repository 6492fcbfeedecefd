package scripts

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/bout/bout/notation"
)

// A Pack is a script with its modules, in the form in which a record holds them.
type Pack struct {
	Value   string            // what a tag calls it, with its parameters
	Scripts []notation.Script // the script first
	// MayLackModules is set if it computes a module's name, which may come to be one that nothing foretold.
	MayLackModules bool
}

// Pack returns what a record must hold to seat the script again by itself. For a bundled script that is nothing.
// Words are any others from which it may compute a module's name, such as the names of the fighters.
func (s *Script) Pack(words ...string) (Pack, error) {
	if s.Bundled {
		return Pack{Value: s.Label()}, nil
	}
	if s.modules == nil {
		return Pack{}, fmt.Errorf("%s is made of a driver's functions, and has no source of its own", s.Name)
	}
	main := notation.Script{Name: s.nameInRecord(), Source: endLine(s.Source)}
	pack := Pack{Value: main.Name + s.parameterSuffix(), Scripts: []notation.Script{main}}
	needs := &needs{script: s, env: s.runTopLevel()}
	if err := needs.gather(words); err != nil {
		return Pack{}, err
	}
	for _, found := range needs.modules {
		pack.Scripts = append(pack.Scripts, notation.Script{Name: found.name, Source: endLine(found.source)})
	}
	pack.MayLackModules = needs.computes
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
