package playtest

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

const defineWord = "define"

// changed returns a record in which something has another setting. It tries the set-up statements that name it,
// then a ruling of the game master, then a revision of the game's own content.
func changed(r *replays.Record, name string, setting notation.Arg) (*replays.Record, error) {
	r.SetTag("Result", "")
	result, editErr := edited(r, name, setting)
	if result != nil {
		return result, nil
	}
	result, rulingErr := overruled(r, name, setting)
	if rulingErr == nil {
		return result, nil
	}
	builtIn := builtInContent(r.Final())
	var revisionErr error
	for _, definition := range builtIn {
		if notation.Same(definition.Name, name) {
			result, revisionErr = revised(r, definition, setting)
		}
		if result != nil {
			return result, nil
		}
	}
	var names []string
	for _, definition := range r.Final().Definitions() {
		names = append(names, definition.Name)
	}
	switch closest := notation.Closest(name, names); {
	case revisionErr != nil:
		return nil, revisionErr
	case editErr != nil:
		return nil, editErr
	case closest != "" && notation.Exact(name, engine.Names(r.Final())) < 0:
		return nil, fmt.Errorf("no set-up statement names %s; did you mean %s?", name, closest)
	}
	return nil, fmt.Errorf("no set-up statement names %s, and %w", name, rulingErr)
}

// edited changes the last set-up statement that names something and can take the setting. If none can, the error
// is that of the earliest, which is the definition if there is one. If none names it, both results are nil.
func edited(r *replays.Record, name string, setting notation.Arg) (result *replays.Record, err error) {
	p := r.Final()
	for _, n := range slices.Backward(r.Root.End().Path()) {
		if n.IsMove {
			continue
		}
		original := n.Text
		clauses := n.Clauses()
		for i, clause := range clauses {
			at := slices.IndexFunc(clause.Args, func(arg notation.Arg) bool { return arg.Is(name) })
			if at < 1 {
				continue
			}
			line := slices.Clone(clauses)
			settings := withSetting(p, clause.Args[0], clause.Args[at+1:], setting)
			line[i].Args = slices.Concat(clause.Args[:at+1], settings)
			n.Text = notation.Print(line...)
			result, err = reread(r)
			n.Text = original
			if err == nil {
				return result, nil
			}
		}
	}
	return nil, err
}

// withSetting returns the arguments that follow the name in a statement, with one setting changed or added.
func withSetting(p engine.Position, word notation.Arg, args []notation.Arg, setting notation.Arg) []notation.Arg {
	old := slices.IndexFunc(args, func(arg notation.Arg) bool { return notation.Same(arg.Text, setting.Text) })
	if unkey := p.Game().Unkeyed; unkey != nil {
		unkeyed, found := unkey(word.Text, setting)
		if found {
			setting = unkeyed
			old = slices.IndexFunc(args, func(arg notation.Arg) bool { return arg.Kind == unkeyed.Kind })
		}
	}
	args = slices.Clone(args)
	if old < 0 {
		return append(args, setting)
	}
	args[old] = setting
	return args
}

// overruled makes the change as the game master would, for a field that no set-up statement takes.
func overruled(r *replays.Record, name string, setting notation.Arg) (*replays.Record, error) {
	p := r.Final()
	seats, err := engine.SeatsOf(p, name)
	if err != nil {
		return nil, err
	}
	copied := r.Setup(r.Root.End())
	for _, seat := range seats {
		ruling := notation.Act("gm", "set", notation.Name(p.Name(seat)), setting)
		copied.Root.End().Append(notation.Print(ruling), true)
	}
	return reread(copied)
}

func builtInContent(p engine.Position) []engine.Definition {
	return slices.DeleteFunc(slices.Clone(p.Definitions()), func(d engine.Definition) bool { return !d.BuiltIn })
}

// revised adds a statement that revises a definition, at the first place that takes it: the setting may name
// something that the record defines. The error is that of the place after the record's opening definitions.
func revised(r *replays.Record, definition engine.Definition, setting notation.Arg) (*replays.Record, error) {
	revision := notation.Say(defineWord, notation.Name(definition.Sort), notation.Name(definition.Name), setting)
	lines := r.Root.End().Path()
	var refusal error
	opening := true
	for place := 0; place <= len(lines); place++ {
		if place > 0 && !isDefinition(lines[place-1]) {
			opening = false
			continue
		}
		copied := r.Setup(r.Root)
		appendLines(copied, lines[:place])
		copied.Root.End().Append(notation.Print(revision), false)
		appendLines(copied, lines[place:])
		result, err := reread(copied)
		if err == nil {
			return result, nil
		}
		if opening {
			refusal = err
		}
	}
	return nil, refusal
}

func isDefinition(n *replays.Node) bool {
	clauses := n.Clauses()
	return !n.IsMove && len(clauses) > 0 && clauses[0].Args[0].Is(defineWord)
}

func appendLines(r *replays.Record, lines []*replays.Node) {
	end := r.Root.End()
	for _, line := range lines {
		end = end.Append(line.Text, line.IsMove)
	}
}

// reread writes a record and reads it again, which checks every line.
func reread(r *replays.Record) (*replays.Record, error) {
	text, err := r.Bytes()
	if err != nil {
		return nil, err
	}
	read, err := replays.NewReader("", bytes.NewReader(text)).Pick(1)
	if e, ok := errors.AsType[*notation.Error](err); ok {
		e.Line = 0 // It is no line of the user's file.
	}
	if err != nil {
		return nil, err
	}
	read.Scripts = r.Scripts // They keep their places in the user's file.
	return read, nil
}
