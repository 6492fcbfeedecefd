package command

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// This file moves about in a record.

// browse goes to a line and shows nothing.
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
		return notation.WithoutPlace(err)
	}
	return visit(call, n)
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
