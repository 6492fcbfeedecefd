// Package scripts lets Lua play fighters and drive fights, and holds the bundled scripts.
//
// A Script is compiled source, or a player that is built in. A Host makes a policy of it, which is an engine.Player
// that calls the script's hooks and shows them the fight as a scene. A Driver runs Lua that works the prompt instead,
// through a Table. All Lua runs in package sandbox.
package scripts

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts/internal/sandbox"
)

// Definitions describes the Lua API to editors that use LuaLS.
//
//go:embed bout.d.lua
var Definitions string

// A Script is a way to play fighters. Goroutines can share one that was loaded.
type Script struct {
	Name       string // a bundled name, or the path as it was given
	Game       string // the game that a bundled script is for; "" for any
	Summary    string // of a bundled script
	Source     string // empty for one that is built in
	Bundled    bool
	IsEmbedded bool // a record holds it

	parameters []parameter
	modules    *modules // nil for one that has no source
	asked      string   // what Load was given
	missing    error    // see ParseEarlyRole

	// A script has one of these three.
	chunk  *sandbox.Chunk
	native func(*Host, engine.Position) engine.Player // makes a player that is built in
	driven *driven

	namesMemory bool // its source may use me.memory or me.shared
}

// Load returns the script that a person names: one of those that the record holds, a bundled one, or a file, which
// can require the record's. Parameters may follow, as in bot.lua:bank=2,style=wild, unless all of that names a file.
func Load(held []notation.Script, text string) (*Script, error) {
	if Holds(held, text) {
		return Embedded(held, text)
	}
	name, parameters := cutParameters(text)
	if parameters != "" && (isFile(text) || isFile(text+".lua")) {
		name = text
		parameters = ""
	}
	script, err := load(name)
	if err != nil {
		return script, err
	}
	script.asked = text
	if !script.Bundled {
		script.modules.held = held
	}
	return script.WithParameters(parameters)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// load looks a name up as replays.OpenInput does: the file of that very name, then what is bundled, and only then
// the name with its ending. So expert.lua does not hide expert.
func load(name string) (*Script, error) {
	if isFile(name) {
		return Read(name)
	}
	script, notBundled := findBundled(name)
	if notBundled == nil {
		return script, nil
	}
	for _, path := range []string{name + ".lua", name} { // The last is for its error, if it is a folder.
		if script, err := Read(path); !errors.Is(err, fs.ErrNotExist) {
			return script, err
		}
	}
	return nil, notBundled
}

// Read returns the script in a file.
func Read(path string) (*Script, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
	}
	defer file.Close()
	script, err := ReadFrom(path, file)
	if err != nil {
		return script, err
	}
	script.modules.folder = filepath.Dir(path)
	return script, nil
}

// ReadFrom returns the script that r holds.
func ReadFrom(name string, r io.Reader) (*Script, error) {
	source, err := readSource(name, r)
	if err != nil {
		return nil, err
	}
	script := &Script{Name: name, Source: source}
	return script, script.compile()
}

func readSource(name string, r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, sandbox.MaxSource+1))
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, cmp.Or(errors.Unwrap(err), err))
	} else if len(data) > sandbox.MaxSource {
		return "", sandbox.TooLong(name)
	}
	return notation.Decode(name, data)
}

func (s *Script) compile() (err error) {
	s.modules = new(modules)
	s.namesMemory = namesMemory.MatchString(s.Source)
	s.chunk, err = sandbox.Compile(s.Name, s.Source)
	return err
}
