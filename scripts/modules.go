package scripts

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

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
	name   string // as a record would hold it
	source string
	chunk  *sandbox.Chunk
	isHeld bool // it is the record's, and no file
}

// moduleName returns the name under which a record holds a file: "lib.util" for "./lib/util.lua".
func moduleName(file string) string {
	name := strings.TrimSuffix(strings.TrimPrefix(file, "./"), ".lua")
	return strings.ReplaceAll(name, "/", ".")
}

func fileOf(name string) string {
	return filepath.FromSlash(strings.ReplaceAll(name, ".", "/")) + ".lua"
}

// Find implements sandbox.Modules.
func (m *modules) Find(files []string) (*sandbox.Chunk, error) {
	found, err := m.find(files)
	if err != nil {
		return nil, err
	}
	return found.chunk, nil
}

// find tries all the files in the folder first, so that a record cannot replace a part of someone's own script.
func (m *modules) find(files []string) (*module, error) {
	var names []string
	for _, file := range files {
		if name := moduleName(file); notation.IsScriptName(name) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return nil, sandbox.NoModule("want a name such as util or lib.util, in or below the script's folder")
	}
	m.lock.Lock()
	defer m.lock.Unlock()
	for _, look := range []func(string) (*module, error){m.inFolder, m.inRecord} {
		for _, name := range names {
			if found, err := look(name); found != nil || err != nil {
				return found, err
			}
		}
	}
	tried := "the record holds no script " + names[0]
	if m.folder != "" {
		var paths []string
		for _, name := range names {
			paths = append(paths, filepath.Join(m.folder, fileOf(name)))
		}
		tried = "there is no file " + strings.Join(paths, " or ") + ", and " + tried
	}
	return nil, sandbox.NoModule(tried)
}

// inFolder returns nil if there is no such file.
func (m *modules) inFolder(name string) (*module, error) {
	if m.folder == "" {
		return nil, nil
	}
	if known := m.found[name]; known != nil && !known.isHeld {
		return known, nil
	}
	source, err := readWithin(m.folder, fileOf(name))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return m.add(notation.Script{Name: name, Source: source, File: filepath.Join(m.folder, fileOf(name))})
}

// inRecord returns nil if the record holds no such script.
func (m *modules) inRecord(name string) (*module, error) {
	i := notation.ScriptIndex(m.held, name)
	if i < 0 {
		return nil, nil
	}
	if known := m.found[m.held[i].Name]; known != nil {
		return known, nil
	}
	found, err := m.add(m.held[i])
	if err == nil {
		found.isHeld = true
	}
	return found, err
}

// add compiles a module and keeps it.
func (m *modules) add(script notation.Script) (*module, error) {
	chunk, err := compileHeld(script, sandbox.ModuleCompiler(m.revocable))
	if err != nil {
		return nil, err
	}
	if m.found == nil {
		m.found = map[string]*module{}
	}
	m.found[script.Name] = &module{name: script.Name, source: script.Source, chunk: chunk}
	return m.found[script.Name], nil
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
	d.env.UseModules(d.modules[folder])
}

// loaded returns the modules that have been found so far, in the order of their names.
func (m *modules) loaded() []*module {
	m.lock.Lock()
	defer m.lock.Unlock()
	return slices.SortedFunc(maps.Values(m.found), func(a, b *module) int { return strings.Compare(a.name, b.name) })
}
