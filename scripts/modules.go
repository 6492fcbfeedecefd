package scripts

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts/internal/sandbox"
)

// modules are what one script can require. Each is read and compiled once, and goroutines can share them.
type modules struct {
	folder    string // "" for a script that is no file, and so may open none
	held      []notation.Script
	revocable bool // they are a driver's

	lock  sync.Mutex
	found map[string]*module
}

type module struct {
	source string
	chunk  *sandbox.Chunk
}

// moduleName returns the one spelling of a module's name: "lib.util" for "lib/util" and "./lib/util.lua" too.
func moduleName(written string) string {
	name := strings.TrimSuffix(strings.TrimPrefix(written, "./"), ".lua")
	return strings.ReplaceAll(name, "/", ".")
}

// Find implements sandbox.Modules.
func (m *modules) Find(name string) (*sandbox.Chunk, error) {
	found, err := m.find(moduleName(name))
	if err != nil {
		return nil, err
	}
	return found.chunk, nil
}

// errNoModule is wrapped by the error for a name that stands for nothing.
var errNoModule = errors.New("there is no such module")

func (m *modules) find(name string) (*module, error) {
	if !notation.IsScriptName(name) {
		return nil, fmt.Errorf("%w: want a name such as util or lib.util, in or below the script's folder", errNoModule)
	}
	m.lock.Lock()
	defer m.lock.Unlock()
	if known := m.found[name]; known != nil {
		return known, nil
	}
	script, err := m.read(name)
	if err != nil {
		return nil, err
	}
	chunk, err := compileHeld(script, sandbox.ModuleCompiler(m.revocable))
	if err != nil {
		return nil, err
	}
	if m.found == nil {
		m.found = map[string]*module{}
	}
	m.found[name] = &module{source: script.Source, chunk: chunk}
	return m.found[name], nil
}

// read looks in the folder first, so that a record cannot replace a part of someone's own script.
func (m *modules) read(name string) (notation.Script, error) {
	tried := "the record holds no script " + name
	if m.folder != "" {
		file := filepath.FromSlash(strings.ReplaceAll(name, ".", "/")) + ".lua"
		path := filepath.Join(m.folder, file)
		source, err := readWithin(m.folder, file)
		if !errors.Is(err, fs.ErrNotExist) {
			return notation.Script{Name: name, Source: source, File: path}, err
		}
		tried = "there is no file " + path + ", and " + tried
	}
	if i := notation.ScriptIndex(m.held, name); i >= 0 {
		return m.held[i], nil
	}
	return notation.Script{}, fmt.Errorf("%w: %s", errNoModule, tried)
}

// readWithin reads a plain file that no link leads out of the folder to.
func readWithin(folder, name string) (string, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return "", err
	}
	defer root.Close()
	info, err := root.Stat(name)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, errors.Unwrap(err))
	}
	if !info.Mode().IsRegular() { // Opening a named pipe would wait for ever.
		return "", fmt.Errorf("%s is not a plain file", name)
	}
	file, err := root.Open(name)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, errors.Unwrap(err))
	}
	defer file.Close()
	return readSource(name, file)
}

func (s *Script) isFile() bool { return s.modules != nil && s.modules.folder != "" }

// requireFrom makes a driver's require look in a folder.
func (d *Driver) requireFrom(folder string) {
	if d.modules[folder] == nil {
		d.modules[folder] = &modules{folder: folder, revocable: true}
	}
	d.env.Modules = d.modules[folder]
}
