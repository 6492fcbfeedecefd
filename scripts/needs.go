package scripts

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/scripts/internal/sandbox"
)

// needs are the modules that a script may come to require: those that it has loaded, those that it or they name,
// and, where a name is computed, those that the strings in the source suggest.
// Other files of the folder are none of the record's business.
type needs struct {
	script   *Script
	env      *sandbox.Env // in which its top level has run, and may have changed package.path
	modules  []*module
	computes bool // one of them computes the name of a module
}

// runTopLevel runs the top level of a script in silence, so that it loads its modules.
func (s *Script) runTopLevel() *sandbox.Env {
	var host Host
	host.start()
	vm := host.vm
	vm.Provide("say", vm.NewFunction(func(*lua.LState) int { return 0 }))
	env := vm.NewEnv(s.Name, s.chunk)
	defer vm.End(vm.Begin(sandbox.Call{Env: env, Account: new(sandbox.Account)}))
	s.run(vm, nil) // A failure is reported when the script plays.
	return env
}

// gather fills in the modules. Words are strings from outside the script that it may make a module's name of.
func (n *needs) gather(words []string) error {
	n.modules = n.script.modules.loaded()
	if err := n.follow(&module{chunk: n.script.chunk}); err != nil {
		return err
	}
	for _, p := range n.script.parameters {
		words = append(words, p.value)
	}
	// The script's own strings count even if it is a module that computes, since it may pass them on.
	words = append(words, n.script.chunk.Texts...)
	for next := 0; ; next++ { // The list grows while it is gone through.
		if n.computes {
			n.guess(words, "")
			words = nil
		}
		if next == len(n.modules) {
			return nil
		}
		if err := n.follow(n.modules[next]); err != nil {
			return err
		}
	}
}

// follow adds what one module requires.
func (n *needs) follow(from *module) error {
	for _, name := range from.chunk.Requires {
		found, err := n.script.modules.find(n.env.FilesFor(name))
		if _, isMissing := errors.AsType[sandbox.NoModule](err); isMissing {
			continue // The script may do without it, and fails in the same way if it cannot.
		} else if err != nil {
			return err
		}
		n.add(found)
	}
	if from.chunk.ComputesRequire {
		n.computes = true
		n.guess(from.chunk.Texts, from.name)
	}
	return nil
}

func (n *needs) add(found *module) {
	if !slices.Contains(n.modules, found) {
		n.modules = append(n.modules, found)
	}
}

// guess adds the modules that some words may make the name of, in the module that is called owner.
// A library in a folder of its own may build on its own name, and is taken to stay within that folder.
func (n *needs) guess(words []string, owner string) {
	library, _, inFolder := strings.Cut(owner, ".")
	for _, word := range words {
		pattern := patternOf(word)
		if pattern == "" {
			continue
		}
		patterns := []string{pattern, strings.ToLower(pattern)}
		if inFolder {
			patterns = append(patterns, owner[:strings.LastIndexByte(owner, '.')+1]+pattern, owner+"."+pattern)
		}
		for _, pattern := range slices.Compact(patterns) {
			for _, name := range n.matching(pattern) {
				isOutside := inFolder && !strings.HasPrefix(name, library+".")
				if isOutside || name == n.script.nameInRecord() {
					continue
				}
				if found, err := n.script.modules.find([]string{name}); err == nil { // Otherwise the guess was wrong.
					n.add(found)
				}
			}
		}
	}
}

var (
	nameLike  = regexp.MustCompile(`^[\pL\pM\pN_./*-]*[\pL\pN][\pL\pM\pN_./*-]*$`)
	directive = regexp.MustCompile(`%\d*[sd]`)
)

// patternOf returns the names that a string may become, with * for what is added: "moves.*" for "moves." and for
// "moves.%s". It returns "" for one that is no part of a name.
func patternOf(word string) string {
	pattern := directive.ReplaceAllString(word, "*")
	if strings.Contains(word, "*") || !nameLike.MatchString(pattern) {
		return ""
	}
	pattern = strings.TrimPrefix(moduleName(pattern), ".")
	if strings.TrimRight(pattern, "._-") != pattern {
		pattern += "*"
	}
	if strings.TrimLeft(pattern, "_-") != pattern {
		pattern = "*" + pattern
	}
	return pattern
}

// matching returns the names of the files and held scripts that a pattern may stand for.
func (n *needs) matching(pattern string) []string {
	m := n.script.modules
	var names []string
	for _, glob := range n.env.FilesFor(pattern) {
		if m.folder != "" {
			files, _ := fs.Glob(os.DirFS(m.folder), strings.TrimPrefix(glob, "./")) // A bad pattern matches nothing.
			for _, file := range files {
				names = append(names, moduleName(file))
			}
		}
		for _, held := range m.held {
			if fits, _ := path.Match(moduleName(glob), held.Name); fits {
				names = append(names, held.Name)
			}
		}
	}
	return names
}
