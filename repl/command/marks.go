package command

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// This file puts marks such as !? on the actions of a move.

// markCommand reads a mark, or "none", and before or after it whose action gets it.
func markCommand(call *Call) error {
	mark := ""
	var who []string
	for _, word := range strings.Fields(call.Args) {
		switch {
		case !notation.IsGlyph(word) && !removesMark(word):
			who = append(who, word)
		case mark != "":
			return fmt.Errorf("got both %s and %s, want one mark", mark, word)
		default:
			mark = word
		}
	}
	return SetMark(call, PathOf(strings.Join(who, " ")), mark)
}

func removesMark(word string) bool { return notation.Exact(word, []string{"none", "remove"}) >= 0 }

// SetMark marks one action of the line under discussion. Who is its actor or its number, or "" for the likeliest.
func SetMark(call *Call, who, mark string) error {
	n := call.Fight().Line()
	if mistake := mistakeOnScreen(call); mistake != nil {
		n = mistake.Line
	}
	if !n.IsMove {
		return errors.New("a mark goes on a move: step to one first")
	}
	if !notation.IsGlyph(mark) && !removesMark(mark) {
		return errors.New("want mark [NAME] and one of ! ? !! ?? !? ?!, or none")
	}
	clauses := n.Clauses()
	i, err := markedClause(call, clauses, who)
	if err != nil {
		return err
	}
	indexes := []int{i}
	if removesMark(mark) {
		mark = ""
	}
	if mark == "" && who == "" {
		for i := range clauses {
			indexes = append(indexes, i)
		}
	}
	if err := call.Edit(func(e *edit.Editor) error { return markLine(e, n, mark, indexes) }); err != nil {
		return err
	}
	call.Out.Indented("", screen.Plain, n.Label())
	return nil
}

// markLine marks clauses of any line, and leaves the editor where it stands.
func markLine(e *edit.Editor, n *replays.Node, mark string, indexes []int) error {
	here := *e.Place()
	if here.Line != n {
		e.Go(n, true)
		defer e.Go(here.Line, here.Browsing)
	}
	return e.Mark(mark, indexes...)
}

// clauseOf returns the index of a mistake among the clauses of its line, or -1 if it is not written out.
func clauseOf(mistake *review.Choice) int {
	leadIn, _ := notation.Parse(mistake.LeadIn) // It is a part of a verified line.
	for i, clause := range mistake.Line.Clauses() {
		if i >= len(leadIn.Clauses) && clause.Args[0].Text == mistake.Position.Name(mistake.Seat) {
			return i
		}
	}
	return -1
}

// markedClause finds a clause by its number or its actor.
// With neither, it is the mistake on the screen, or else the first that a person played.
func markedClause(call *Call, clauses []notation.Clause, who string) (int, error) {
	if number, err := strconv.Atoi(who); err == nil && number >= 1 && number <= len(clauses) {
		return number - 1, nil
	}
	if mistake := mistakeOnScreen(call); who == "" && mistake != nil && clauseOf(mistake) >= 0 {
		return clauseOf(mistake), nil
	}
	p := call.Position()
	var actors []string
	for i, clause := range clauses {
		actors = append(actors, clause.Args[0].Text)
		for seat := range p.Seats() {
			isMeant := who == "" && !call.Fight().PlaysItself(seat) || notation.Same(who, p.Alias(seat))
			if isMeant && p.Name(seat) == actors[i] {
				return i, nil
			}
		}
	}
	if who == "" {
		return 0, nil
	}
	i, err := notation.Find(notation.Name(who), "actor in this move called", actors)
	if err != nil {
		return 0, notation.WithoutPlace(err)
	}
	return i, nil
}
