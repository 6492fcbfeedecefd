package scripts

import (
	"errors"
	"fmt"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts/internal/sandbox"
)

// Embedded resolves the value of a record's tag, parameters included, to one of the record's own scripts or else to
// a bundled one. It never opens a file. Held is the record's Scripts.
func Embedded(held []notation.Script, value string) (*Script, error) {
	name, parameters := cutParameters(value)
	i := notation.ScriptIndex(held, name)
	if i < 0 {
		return Find(value)
	}
	script := &Script{Name: held[i].Name, Source: held[i].Source, IsEmbedded: true}
	script.modules = &modules{held: held}
	var err error
	script.namesMemory = namesMemory.MatchString(script.Source)
	script.chunk, err = compileHeld(held[i], sandbox.Compile)
	if err != nil {
		return nil, err
	}
	return script.WithParameters(parameters)
}

// Holds reports whether a tag's value names one of a record's own scripts.
func Holds(held []notation.Script, value string) bool {
	name, _ := cutParameters(value)
	return notation.ScriptIndex(held, name) >= 0
}

// compileHeld compiles a record's script so that its errors give the record's file and line, if it was read from one.
func compileHeld(script notation.Script, compile sandbox.Compiler) (*sandbox.Chunk, error) {
	if script.File == "" {
		return compile(script.Name, script.Source)
	}
	return compile.Below(script.Line, script.File, script.Source)
}

// ParseEarlyRole is parseRole for a time when the record is not open yet. A name that is not found may be that of one
// of its scripts, so that error waits for Role.In, which must be called before the role is used.
func ParseEarlyRole(text string) (Role, error) {
	role, err := parseRole(text)
	missing, isMissing := errors.AsType[*missingError](err)
	if isMissing && notation.IsScriptName(missing.name) {
		_, asked := cutRole(text)
		role.Script = &Script{Name: missing.name, asked: asked, missing: err}
		return role, nil
	}
	return role, err
}

// loadNamed loads a script that a driver names, with any parameters: one of the record, a bundled one,
// or a file within its reach.
func (d *Driver) loadNamed(text string) (*Script, error) {
	if held := d.table.HeldScripts(); Holds(held, text) {
		return Embedded(held, text)
	}
	name, parameters := cutParameters(text)
	if path, err := d.reach(text, ".lua"); err == nil {
		return Read(path)
	}
	if bareName.MatchString(name) {
		return Find(text)
	}
	path, err := d.reach(name, ".lua")
	if err != nil {
		return nil, err
	}
	script, err := Read(path)
	if err != nil {
		return nil, err
	}
	return script.WithParameters(parameters)
}

// In returns the role as it is in a record that holds the given scripts.
func (r Role) In(held []notation.Script) (Role, error) {
	if r.Script == nil {
		return r, nil
	}
	if Holds(held, r.Script.asked) {
		script, err := Embedded(held, r.Script.asked)
		return Role{Name: r.Name, Script: script}, err
	}
	if r.Script.isFile() && len(held) > 0 {
		script := *r.Script
		script.modules = &modules{folder: script.modules.folder, held: held}
		r.Script = &script
	}
	return r, r.Script.missing
}

// IsMissing reports whether an error says that a name stands for no script.
func IsMissing(err error) bool {
	_, isMissing := errors.AsType[*missingError](err)
	return isMissing
}

// A missingError is the error for a name that is neither a file nor bundled.
type missingError struct{ name, advice string }

func (e *missingError) Error() string {
	return fmt.Sprintf("there is no file or bundled script %q%s", e.name, e.advice)
}
