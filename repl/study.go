package repl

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

// A navigator moves about in a record and reshapes its tree.
type navigator struct {
	fight           *table.Fight
	out             *screen.Screen
	view            view
	send            func(table.Input) error
	edit            editFunc
	leaveVariations func() // ends any variation that is being typed
}

func (nav navigator) browse(n *replays.Node) error {
	nav.leaveVariations()
	return nav.send(table.Go{To: n})
}

// visit goes to a line and shows it with the position after it.
func (nav navigator) visit(n *replays.Node) error {
	if err := nav.browse(n); err != nil {
		return err
	}
	if n.Parent == nil {
		nav.out.Line(screen.Strong, "The start")
	} else {
		nav.view.showLine(n)
	}
	if n.Number == 0 {
		report.Comments(nav.out, "", nav.fight.Record().Root.Comments)
	}
	nav.view.showBoard()
	if others := len(n.Children) - 1; others > 0 {
		nav.out.Line(screen.Quiet, `The next move has %s: "lines" lists them.`, notation.Plural(others, "variation"))
	}
	return nil
}

func (nav navigator) next(steps int) error {
	n := nav.fight.Line()
	if n.Next() == nil {
		nav.out.Line(screen.Plain,
			`This is the end of the line. A move or "play" goes on from here, and "back" steps back.`)
		return nil
	}
	for ; steps > 0 && n.Next() != nil; steps-- {
		n = n.Next()
	}
	return nav.visit(n)
}

func (nav navigator) back(steps int) error {
	n := nav.fight.Line()
	if n.Parent == nil {
		nav.out.Line(screen.Plain, "This is the start.")
		return nil
	}
	for ; steps > 0 && n.Parent != nil; steps-- {
		n = n.Parent
	}
	return nav.visit(n)
}

func (nav navigator) goTo(args string) error {
	end := nav.fight.Line().End()
	args = strings.ToLower(args)
	if which, ok := strings.CutPrefix(args, "fight"); ok {
		return nav.goToFight(strings.TrimSpace(which))
	}
	args = strings.TrimPrefix(args, "move ")
	switch args {
	case "last fight":
		return nav.goToFight("last")
	case "end", "last":
		return nav.visit(end)
	case "main":
		return nav.visit(nav.fight.Record().Root.End())
	case "start", "first":
		args = "0"
	}
	number, err := strconv.Atoi(strings.TrimSuffix(args, "."))
	if err != nil {
		return errors.New("want goto N, goto fight N, goto start, goto end, or goto main for the end of the main line")
	}
	if number > end.Number && nav.fight.Record().Root.End().Number > end.Number {
		end = nav.fight.Record().Root.End()
	}
	n, err := end.Move(number)
	if err != nil {
		return errors.New(err.Error())
	}
	return nav.visit(n)
}

// fork returns the nearest place at or before the current one from which several lines go on.
func (nav navigator) fork() *replays.Node {
	n := nav.fight.Line()
	for n != nil && len(n.Children) < 2 {
		n = n.Parent
	}
	return n
}

func (nav navigator) lines() error {
	if fork := nav.fork(); fork != nil {
		rows := new(screen.Table)
		path := nav.fight.Line().Path()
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
		nav.out.Table(rows)
	}
	var later []string
	for n := nav.fight.Line().Next(); n != nil; n = n.Next() {
		if len(n.Children) > 1 {
			later = append(later, strconv.Itoa(n.Number))
		}
	}
	if later != nil {
		nav.out.Line(screen.Plain, "Further on, lines part after move %s.", notation.And(later))
	} else if nav.fork() == nil {
		nav.out.Line(screen.Plain, "There are no variations here. Step back and type another move to start one.")
	}
	return nil
}

func (nav navigator) line(number int) error {
	fork := nav.fork()
	switch {
	case fork == nil:
		return errors.New(`no variation starts at or before this move: "lines" says where there are some`)
	case number > len(fork.Children):
		return fmt.Errorf("there is no line %d here: want 1 to %d", number, len(fork.Children))
	}
	return nav.visit(fork.Children[number-1])
}

func (nav navigator) promote() error {
	branch := nav.fight.Line().Branch()
	if branch == nil {
		return errors.New(`this is the main line already: enter a variation with "line N" first`)
	}
	if err := nav.edit(func(e *edit.Editor) error { return e.Promote(branch) }); err != nil {
		return err
	}
	if nav.fight.Line().Branch() == nil {
		nav.out.Line(screen.Plain, "This is now the main line.")
	} else {
		nav.out.Line(screen.Plain, "This line now comes first, within a variation. Promote it again to go higher.")
	}
	return nil
}

func (nav navigator) delete(args string) error {
	n := nav.fight.Line()
	if notation.Same(args, "line") {
		n = n.Branch()
		if n == nil {
			return errors.New(`this is the main line: "delete" alone removes this move and what follows`)
		}
	} else if args != "" {
		return errors.New(`want "delete" for this move and what follows, or "delete line" for the whole variation`)
	} else if n.Parent == nil {
		return errors.New("this is the start: go to the first move that is to be deleted")
	}
	nav.leaveVariations()
	*nav.view.asked = ""
	err := nav.edit(func(e *edit.Editor) error {
		e.Cut(n)
		return nil
	})
	if err != nil {
		return err
	}
	deleted := notation.Plural(n.End().Depth()-n.Parent.Depth(), "line")
	nav.out.Line(screen.Plain, `Deleted %s from %s. "undo" brings them back.`, deleted, n.Label())
	return nil
}

// goToFight goes to a fight, given by its number or as "last", and stands after its set-up.
func (nav navigator) goToFight(which string) error {
	fights := series.UpTo(nav.fight.Record(), nav.fight.Line().End()).Fights
	number, err := strconv.Atoi(which)
	if which == "last" {
		number = len(fights)
	} else if err != nil {
		return errors.New("want goto fight N, or goto fight last")
	}
	if main := series.Of(nav.fight.Record()).Fights; number > len(fights) && len(main) > len(fights) {
		fights = main
	}
	if number < 1 || number > len(fights) {
		return fmt.Errorf("there is no fight %d: the record has %s", number, notation.Plural(len(fights), "fight"))
	}
	n := fights[number-1].First
	for next := n.Next(); next != nil && !next.IsMove && !next.StartsFight(); next = n.Next() {
		n = next
	}
	return nav.visit(n)
}
