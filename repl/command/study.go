package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

func browse(call *Call, n *replays.Node) error {
	leaveVariations(call)
	return call.Do(table.Go{To: n})
}

// visit goes to a line and shows it with the position after it.
func visit(call *Call, n *replays.Node) error {
	if err := browse(call, n); err != nil {
		return err
	}
	if n.Parent == nil {
		call.Out.Line(screen.Strong, "The start")
	} else {
		showLine(call, n)
	}
	if n.Number == 0 {
		report.Comments(call.Out, "", call.Record().Root.Comments)
	}
	ShowBoard(call)
	if others := len(n.Children) - 1; others > 0 {
		call.Out.Line(screen.Quiet, `The next move has %s: "lines" lists them.`, notation.Plural(others, "variation"))
	}
	return nil
}

func stepForward(call *Call, steps int) error {
	n := call.Fight().Line()
	if n.Next() == nil {
		call.Out.Line(screen.Plain,
			`This is the end of the line. A move or "play" goes on from here, and "back" steps back.`)
		return nil
	}
	for ; steps > 0 && n.Next() != nil; steps-- {
		n = n.Next()
	}
	return visit(call, n)
}

func stepBack(call *Call, steps int) error {
	n := call.Fight().Line()
	if n.Parent == nil {
		call.Out.Line(screen.Plain, "This is the start.")
		return nil
	}
	for ; steps > 0 && n.Parent != nil; steps-- {
		n = n.Parent
	}
	return visit(call, n)
}

func gotoCommand(call *Call) error { return goTo(call, call.Args) }

func goTo(call *Call, args string) error {
	end := call.Fight().Line().End()
	args = strings.ToLower(args)
	if which, ok := strings.CutPrefix(args, "fight"); ok {
		return goToFight(call, strings.TrimSpace(which))
	}
	args = strings.TrimPrefix(args, "move ")
	switch args {
	case "last fight":
		return goToFight(call, "last")
	case "end", "last":
		return visit(call, end)
	case "main":
		return visit(call, call.Record().Root.End())
	case "start", "first":
		args = "0"
	}
	number, err := strconv.Atoi(strings.TrimSuffix(args, "."))
	if err != nil {
		return errors.New("want goto N, goto fight N, goto start, goto end, or goto main for the end of the main line")
	}
	if number > end.Number && call.Record().Root.End().Number > end.Number {
		end = call.Record().Root.End()
	}
	n, err := end.Move(number)
	if err != nil {
		return errors.New(err.Error())
	}
	return visit(call, n)
}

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

// goToFight goes to a fight, given by its number or as "last", and stands after its set-up.
func goToFight(call *Call, which string) error {
	fights := series.UpTo(call.Record(), call.Fight().Line().End()).Fights
	number, err := strconv.Atoi(which)
	if which == "last" {
		number = len(fights)
	} else if err != nil {
		return errors.New("want goto fight N, or goto fight last")
	}
	if main := series.Of(call.Record()).Fights; number > len(fights) && len(main) > len(fights) {
		fights = main
	}
	if number < 1 || number > len(fights) {
		return fmt.Errorf("there is no fight %d: the record has %s", number, notation.Plural(len(fights), "fight"))
	}
	n := fights[number-1].First
	for next := n.Next(); next != nil && !next.IsMove && !next.StartsFight(); next = n.Next() {
		n = next
	}
	return visit(call, n)
}
