package repl

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// This file moves about in a record and reshapes its tree.

func (s *session) browse(n *replays.Node) error {
	s.leaveVariations()
	return s.send(live.Go{To: n})
}

// visit goes to a line and shows it with the position after it.
func (s *session) visit(n *replays.Node) error {
	if err := s.browse(n); err != nil {
		return err
	}
	if n.Parent == nil {
		s.out.Line(screen.Strong, "The start")
	} else {
		s.showLine(n)
	}
	if n.Number == 0 {
		report.Comments(s.out, "", s.record().Root.Comments)
	}
	s.showBoard()
	if others := len(n.Children) - 1; others > 0 {
		s.out.Line(screen.Quiet, `The next move has %s: "lines" lists them.`, notation.Plural(others, "variation"))
	}
	return nil
}

func (s *session) next(steps int) error {
	n := s.fight.Line()
	if n.Next() == nil {
		s.out.Line(screen.Plain, `This is the end of the line. A move or "play" goes on from here, and "back" steps back.`)
		return nil
	}
	for ; steps > 0 && n.Next() != nil; steps-- {
		n = n.Next()
	}
	return s.visit(n)
}

func (s *session) back(steps int) error {
	n := s.fight.Line()
	if n.Parent == nil {
		s.out.Line(screen.Plain, "This is the start.")
		return nil
	}
	for ; steps > 0 && n.Parent != nil; steps-- {
		n = n.Parent
	}
	return s.visit(n)
}

func (s *session) goTo(args string) error {
	end := s.fight.Line().End()
	args = strings.ToLower(args)
	if which, ok := strings.CutPrefix(args, "fight"); ok {
		return s.goToFight(strings.TrimSpace(which))
	}
	args = strings.TrimPrefix(args, "move ")
	switch args {
	case "last fight":
		return s.goToFight("last")
	case "end", "last":
		return s.visit(end)
	case "main":
		return s.visit(s.record().Root.End())
	case "start", "first":
		args = "0"
	}
	number, err := strconv.Atoi(strings.TrimSuffix(args, "."))
	if err != nil {
		return errors.New("want goto N, goto fight N, goto start, goto end, or goto main for the end of the main line")
	}
	if number > end.Number && s.record().Root.End().Number > end.Number {
		end = s.record().Root.End()
	}
	n, err := end.Move(number)
	if err != nil {
		return errors.New(err.Error())
	}
	return s.visit(n)
}

// fork returns the nearest place at or before the current one from which several lines go on.
func (s *session) fork() *replays.Node {
	n := s.fight.Line()
	for n != nil && len(n.Children) < 2 {
		n = n.Parent
	}
	return n
}

func (s *session) lines() error {
	if fork := s.fork(); fork != nil {
		table, path := new(screen.Table), s.fight.Line().Path()
		for i, n := range fork.Children {
			marker, about := " ", notation.Plural(n.End().Number-fork.Number, "move")
			if slices.Contains(path, n) {
				marker = ">"
			}
			if i == 0 {
				about = "main, " + about
			}
			table.Add(screen.Plain, fmt.Sprintf("%s line %d", marker, i+1), fmt.Sprintf("%s (%s)", n.Label(), about))
		}
		s.out.Table(table)
	}
	var later []string
	for n := s.fight.Line().Next(); n != nil; n = n.Next() {
		if len(n.Children) > 1 {
			later = append(later, strconv.Itoa(n.Number))
		}
	}
	if later != nil {
		s.out.Line(screen.Plain, "Further on, lines part after move %s.", notation.And(later))
	} else if s.fork() == nil {
		s.out.Line(screen.Plain, "There are no variations here. Step back and type another move to start one.")
	}
	return nil
}

func (s *session) line(number int) error {
	fork := s.fork()
	switch {
	case fork == nil:
		return errors.New(`no variation starts at or before this move: "lines" says where there are some`)
	case number > len(fork.Children):
		return fmt.Errorf("there is no line %d here: want 1 to %d", number, len(fork.Children))
	}
	return s.visit(fork.Children[number-1])
}

func (s *session) promote() error {
	branch := s.fight.Line().Branch()
	if branch == nil {
		return errors.New(`this is the main line already: enter a variation with "line N" first`)
	}
	if err := s.edit(func(e *edit.Editor) error { return e.Promote(branch) }); err != nil {
		return err
	}
	if s.fight.Line().Branch() == nil {
		s.out.Line(screen.Plain, "This is now the main line.")
	} else {
		s.out.Line(screen.Plain, "This line now comes first, within a variation. Promote it again to go higher.")
	}
	return nil
}

func (s *session) delete(args string) error {
	n := s.fight.Line()
	if notation.Same(args, "line") {
		if n = s.fight.Line().Branch(); n == nil {
			return errors.New(`this is the main line: "delete" alone removes this move and what follows`)
		}
	} else if args != "" {
		return errors.New(`want "delete" for this move and what follows, or "delete line" for the whole variation`)
	} else if n.Parent == nil {
		return errors.New("this is the start: go to the first move that is to be deleted")
	}
	s.leaveVariations()
	s.asked = ""
	err := s.edit(func(e *edit.Editor) error {
		e.Cut(n)
		return nil
	})
	if err != nil {
		return err
	}
	s.out.Line(screen.Plain, `Deleted %s from %s. "undo" brings them back.`, notation.Plural(n.End().Depth()-n.Parent.Depth(), "line"), n.Label())
	return nil
}
