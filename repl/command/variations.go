package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// This file lists, enters, promotes and deletes the lines of a record.

// nearestFork returns the nearest place at or before the current one from which several lines go on.
func nearestFork(call *Call) *replays.Node {
	n := call.Fight().Line()
	for n != nil && len(n.Children) < 2 {
		n = n.Parent
	}
	return n
}

func linesCommand(call *Call) error {
	if fork := nearestFork(call); fork != nil {
		rows := new(screen.Table)
		path := call.Fight().Line().Path()
		for i, n := range fork.Children {
			marker := " "
			about := notation.Plural(n.End().Number-fork.Number, "move")
			if slices.Contains(path, n) {
				marker = ">"
			}
			if i == 0 {
				about = "main, " + about
			}
			rows.Add(screen.Plain, fmt.Sprintf("%s line %d", marker, i+1), fmt.Sprintf("%s (%s)", n.Label(), about))
		}
		call.Out.Table(rows)
	}
	var later []string
	for n := call.Fight().Line().Next(); n != nil; n = n.Next() {
		if len(n.Children) > 1 {
			later = append(later, strconv.Itoa(n.Number))
		}
	}
	if later != nil {
		call.Out.Line(screen.Plain, "Further on, lines part after move %s.", notation.And(later))
	} else if nearestFork(call) == nil {
		call.Out.Line(screen.Plain, "There are no variations here. Step back and type another move to start one.")
	}
	return nil
}

func lineCommand(call *Call) error {
	number, err := countOf(call.Args, 1)
	if err != nil {
		return err
	}
	fork := nearestFork(call)
	switch {
	case fork == nil:
		return errors.New(`no variation starts at or before this move: "lines" says where there are some`)
	case number > len(fork.Children):
		return fmt.Errorf("there is no line %d here: want 1 to %d", number, len(fork.Children))
	}
	return visit(call, fork.Children[number-1])
}

func promoteCommand(call *Call) error {
	branch := call.Fight().Line().Branch()
	if branch == nil {
		return errors.New(`this is the main line already: enter a variation with "line N" first`)
	}
	if err := call.Edit(func(e *edit.Editor) error { return e.Promote(branch) }); err != nil {
		return err
	}
	if call.Fight().Line().Branch() == nil {
		call.Out.Line(screen.Plain, "This is now the main line.")
	} else {
		call.Out.Line(screen.Plain, "This line now comes first, within a variation. Promote it again to go higher.")
	}
	return nil
}

func deleteCommand(call *Call) error {
	n := call.Fight().Line()
	if notation.Same(call.Args, "line") {
		n = n.Branch()
		if n == nil {
			return errors.New(`this is the main line: "delete" alone removes this move and what follows`)
		}
	} else if call.Args != "" {
		return errors.New(`want "delete" for this move and what follows, or "delete line" for the whole variation`)
	} else if n.Parent == nil {
		return errors.New("this is the start: go to the first move that is to be deleted")
	}
	leaveVariations(call)
	call.asked = ""
	err := call.Edit(func(e *edit.Editor) error {
		e.Cut(n)
		return nil
	})
	if err != nil {
		return err
	}
	deleted := notation.Plural(n.End().Depth()-n.Parent.Depth(), "line")
	call.Out.Line(screen.Plain, `Deleted %s from %s. "undo" brings them back.`, deleted, n.Label())
	return nil
}
