package replays

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file recognises a line that a mail program has broken in two. The halves
// are never joined, since that would be a guess.

const (
	wrapMessage = "this line looks like the rest of the one above: if a mail program wrapped it, join the two"

	narrowestWrap = 65 // columns; most programs wrap at 72 to 78, and quote signs add some
	widestWrap    = 90
)

// isWrap reports whether a line ends where a mail program would have carried the first word of the next one down.
func isWrap(above, below Origin) bool {
	width := utf8.RuneCountInString(above.Text)
	if below.Line != above.Line+1 || width > widestWrap || width+len(below.Text) < narrowestWrap {
		return false
	}
	word, _, _ := strings.Cut(notation.Unmark(below.Text), " ")
	return word != "" && width+1+utf8.RuneCountInString(word) > narrowestWrap
}

// startAlike reports whether two lines have the same first word, as in a list of fighters.
func startAlike(above, below Origin) bool {
	first, _, _ := strings.Cut(notation.Unmark(above.Text), " ")
	return strings.HasPrefix(notation.Unmark(below.Text), first+" ")
}

func joinWrapped(above string, below Origin) string { return above + " " + notation.Unmark(below.Text) }

// suggestWrap adds to the error of a line that may be one half of a wrapped line.
func suggestWrap(err error, line *notation.Line, above, from Origin) error {
	e, ok := err.(*notation.Error)
	if !ok || e.Line > 0 || from.Line == 0 {
		return err
	}
	hinted := *e
	width := utf8.RuneCountInString(from.Text)
	_, joinErr := notation.Parse(joinWrapped(above.Text, from))
	switch {
	case !line.Numbered && line.Kind != notation.TagLine && joinErr == nil && isWrap(above, from) && !startAlike(above, from):
		hinted.Msg = strings.TrimSuffix(e.Msg, ".") + "; " + wrapMessage
	case e.At >= len(from.Text) && width >= narrowestWrap && width <= widestWrap:
		hinted.Msg += "; a mail program may have wrapped the line"
	}
	return &hinted
}

// blameWrap replaces the error of a line that is good once the lines below are joined to it.
func (r *Reader) blameWrap(err error, from Origin, parsed bool) error {
	const mostPieces = 8
	e, ok := errors.AsType[*notation.Error](err)
	if !ok || e.Line != from.Line {
		return err
	}
	joined := from.Text
	above := from
	for i := range mostPieces {
		below, ok := r.lines.peek(i)
		if !ok || !isWrap(above, below) || moveNumber(below) > 0 && r.line.Numbered {
			break
		}
		joined = joinWrapped(joined, below)
		if r.isMended(joined, parsed) {
			rest, _ := r.lines.peek(0)
			const format = wrapMessage + " (line %d alone: %s)"
			return rest.locate(notation.Errorf(notation.Invalid, 0, format, e.Line, e.Msg))
		}
		above = below
	}
	return err
}

// isMended reports whether text is good in place of the line that has just failed, in parsing or else in play.
func (r *Reader) isMended(text string, parsed bool) bool {
	line, err := notation.Parse(text)
	if err != nil || !parsed {
		return err == nil
	}
	if r.line.Kind != notation.Statements || r.builder.InHeader() {
		return false
	}
	return new(engine.Hand).Play(r.verifier.before.Position.CopyTo(nil), line.Clauses) == nil
}

// isWrappedMove reports whether an unnumbered line that was legal alone is the rest of a numbered one all the same:
// that ends in ";", or the numbers round it leave it no place.
func (r *Reader) isWrappedMove(above, from Origin) bool {
	if r.verifier.hand.Moves == 0 || !isWrap(above, from) {
		return false
	}
	number := moveNumber(above)
	if number == 0 {
		return false
	}
	below, _ := r.lines.peek(0)
	first, _ := notation.Parse(above.Text)
	unfinished := !first.HasComment && strings.HasSuffix(notation.Unmark(above.Text), ";")
	return unfinished || moveNumber(below) == number+1
}

var numberLabel = regexp.MustCompile(`^(?i:round)?\s*(\d{1,9})\s*[.):]\s*\pL`)

// moveNumber returns the number that a line was written with, or 0.
func moveNumber(line Origin) int {
	found := numberLabel.FindStringSubmatch(notation.Unmark(line.Text))
	if found == nil {
		return 0
	}
	number, _ := strconv.Atoi(found[1]) // Nine digits fit.
	return number
}
