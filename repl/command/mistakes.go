package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// A direction is a way to go through a record.
type direction int

const (
	forward  direction = 1
	backward direction = -1
)

// A mistakeTour is the mistakes of the main line, kept from one jump to the next.
type mistakeTour struct {
	reviewed   []reviewedLine // the main line that they were found in
	mistakes   []review.Choice
	shown      int  // the index of the last one that was jumped to, or -1
	isOnScreen bool // nothing else has been stepped to since that jump
}

// A reviewedLine is all of a line that a review depends on.
type reviewedLine struct {
	node *replays.Node
	text string
}

func reviewedLinesOf(r *replays.Record) []reviewedLine {
	header := r.Tag("Rules")
	for _, key := range r.Game.SeatTags {
		header += "\n" + r.Tag(key)
	}
	lines := []reviewedLine{{r.Root, header}}
	for n := r.Root.Next(); n != nil; n = n.Next() {
		lines = append(lines, reviewedLine{n, replays.Unmarked(n.Clauses())})
	}
	return lines
}

// find returns the index of the nearest mistake by a name, or by anyone, or -1.
// From a variation it looks from where that leaves the main line, so going back finds the mistake that it tries again.
func (t *mistakeTour) find(from *replays.Node, way direction, name string) int {
	inVariation := from.Branch() != nil
	for from.Branch() != nil {
		from = from.Branch().Parent
	}
	i := slices.IndexFunc(t.mistakes, func(c review.Choice) bool { return c.Line.Depth() > from.Depth() })
	if i < 0 {
		i = len(t.mistakes)
	}
	isAtShown := t.shown >= 0 && t.mistakes[t.shown].Line.Parent == from
	switch {
	case isAtShown && inVariation && way == backward:
		i = t.shown
	case isAtShown:
		i = t.shown + int(way)
	case way == backward:
		i--
	}
	for ; i >= 0 && i < len(t.mistakes); i += int(way) {
		if name == "" || t.mistakes[i].IsBy(name) {
			return i
		}
	}
	return -1
}

// mistakeAfter returns the mistake that was last jumped to, if it opens the move after a line.
func (t *mistakeTour) mistakeAfter(r *replays.Record, line *replays.Node) (review.Choice, bool) {
	c, ok := t.shownAfter(r, line)
	return c, ok && c.LeadIn == ""
}

// shownAfter returns the mistake that was last jumped to, if it is anywhere in the move after a line.
func (t *mistakeTour) shownAfter(r *replays.Record, line *replays.Node) (review.Choice, bool) {
	if len(t.mistakes) == 0 || t.shown < 0 {
		return review.Choice{}, false
	}
	c := t.mistakes[t.shown]
	return c, c.Line.Parent == line && slices.Equal(t.reviewed, reviewedLinesOf(r))
}

func nextCommand(call *Call) error { return step(call, forward, stepForward) }

func backCommand(call *Call) error { return step(call, backward, stepBack) }

// step reads the arguments of next and back: a number of steps, or "mistake" and perhaps a name.
func step(call *Call, way direction, take func(call *Call, steps int) error) error {
	word, name := cutWord(call.Args)
	if word == "mistake" {
		return goToMistake(call, way, PathOf(name))
	}
	if word != "" && strings.HasPrefix("mistakes", word) {
		return fmt.Errorf(`got %q, want a number from 1, or "mistake"`, call.Args)
	}
	steps, err := countOf(call.Args, 1)
	if err != nil {
		return err
	}
	return take(call, steps)
}

// mistakeOnScreen returns the mistake that the screen is about, whose move takes notes and marks, or nil.
func mistakeOnScreen(call *Call) *review.Choice {
	mistake, isBefore := call.tour.shownAfter(call.Record(), call.Fight().Line())
	if !isBefore || !call.tour.isOnScreen || call.isScript() {
		return nil
	}
	return &mistake
}

// findMistakes reviews the main line, unless it is as it was at the last jump.
func findMistakes(call *Call) error {
	lines := reviewedLinesOf(call.Record())
	if slices.Equal(lines, call.tour.reviewed) {
		return nil
	}
	source, err := sourceFor(call)
	if err != nil {
		return err
	}
	call.Flush()
	progress := screen.NewProgress(call.progressOut(), "reviewing")
	defer progress.Clear()
	mistakes, err := review.Mistakes(call.Ctx, coachFor(call, 0, progress), source)
	if err == nil {
		call.tour = mistakeTour{reviewed: lines, mistakes: mistakes, shown: -1}
	}
	return err
}

func goToMistake(call *Call, way direction, name string) error {
	if call.isScript() {
		return errors.New("a script may not look for mistakes, since that takes a review")
	}
	if err := findMistakes(call); err != nil {
		return err
	}
	i := call.tour.find(call.Fight().Line(), way, name)
	if i < 0 {
		return showNoMistake(call, way, name)
	}
	c := call.tour.mistakes[i]
	if err := visit(call, c.Line.Parent); err != nil {
		return err
	}
	call.tour.shown = i
	call.tour.isOnScreen = true
	call.Out.Line(screen.Harm, "Mistake %d of %d, in move %d: %s played %s%s, which gives up %s points.",
		i+1, len(call.tour.mistakes), c.Line.Number, c.Position.Alias(c.Seat), c.Played, c.Mark,
		review.Points(c.Loss, c.Margin))
	call.Out.Indented("", screen.Plain, c.Advice.WithMove(c.Better))
	if c.LeadIn == "" {
		call.Out.Line(screen.Quiet,
			`This is just before it. Type a move for %s to see how it would have gone, or "next" to see it played.`,
			c.Position.Alias(c.Seat))
		return nil
	}
	call.Out.Line(screen.Quiet,
		"It came within that move. To see how another answer would have gone, type the move up to there:")
	call.Out.Verbatim(screen.Plain, "  "+c.LeadIn)
	return nil
}

func showNoMistake(call *Call, way direction, name string) error {
	count := 0
	for _, c := range call.tour.mistakes {
		if name == "" || c.IsBy(name) {
			count++
		}
	}
	whose := ""
	if name != "" {
		whose = " by " + name
		p := call.Position()
		if _, err := engine.SeatsOf(p, name); err != nil && count == 0 && !isFighter(p, name) {
			unknown := notation.Unknown(notation.Name(name), "fighter or team", spokenNames(p))
			return notation.WithoutPlace(unknown)
		}
	}
	mistakes := notation.Plural(count, "mistake")
	switch {
	case count == 0:
		call.Out.Line(screen.Plain, "The review finds no mistake%s in the main line.", whose)
	case way == forward:
		call.Out.Line(screen.Plain,
			`There is no later mistake%s. "back mistake" goes back through %s.`, whose, mistakes)
	default:
		call.Out.Line(screen.Plain,
			`There is no earlier mistake%s. "next mistake" goes on through %s.`, whose, mistakes)
	}
	return nil
}
