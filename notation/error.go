package notation

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
)

// Fault classifies an Error.
type Fault uint8

// The faults.
const (
	Invalid   Fault = iota // not notation, or a word that means nothing here
	Illegal                // understood, and against the rules
	Ambiguous              // could mean two things
	Stray                  // a closing word with no window or turn to close
)

// An Error is a fault at a place in the text.
type Error struct {
	Fault  Fault
	Msg    string
	At     int    // the byte offset in Source
	File   string // empty until located, and at the prompt
	Line   int    // from 1; 0 where there is no file
	Source string // the line's text

	Choices []string // the words that could stand at the place, where they are known
}

// Errorf returns an error at the given byte offset of a line that Locate names later.
func Errorf(fault Fault, at int, format string, args ...any) error {
	return &Error{Fault: fault, At: at, Msg: fmt.Sprintf(format, args...)}
}

// Unexpected returns the error for an argument that stands where want should.
func Unexpected(got Arg, want string) error {
	return Errorf(Invalid, got.At, "got %s, want %s", got, want)
}

// Locate ties err to a line of text. An error that has a place already keeps it.
func Locate(err error, file string, line int, source string) error {
	if err == nil {
		return nil
	}
	e, ok := errors.AsType[*Error](err)
	if !ok {
		e = &Error{Fault: Illegal, Msg: err.Error()}
	} else if e.Source != "" || e.Line > 0 {
		return err
	}
	return &Error{Fault: e.Fault, Msg: e.Msg, At: e.At, File: file, Line: line, Source: source}
}

// HasFault reports whether err is an Error of the given class.
func HasFault(err error, fault Fault) bool {
	var e *Error
	return errors.As(err, &e) && e.Fault == fault
}

// Error gives the place and the cause, then the line with a caret under the fault.
func (e *Error) Error() string {
	at := min(e.At, len(e.Source))
	before, after := e.Source[:at], e.Source[at:]
	text := e.Msg
	if e.Line > 0 {
		text = fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, utf8.RuneCountInString(before)+1, text)
	}
	if e.Source == "" {
		return text
	}
	const context = 56 // columns shown on each side of the caret
	before = excerpt(before)
	after = excerpt(after)
	if width := runewidth.StringWidth(before); width > context {
		before = runewidth.TruncateLeft(before, width-context, "...")
	}
	after = runewidth.Truncate(after, context, "...")
	return fmt.Sprintf("%s\n  %s%s\n  %s^", text, before, after, strings.Repeat(" ", runewidth.StringWidth(before)))
}

func excerpt(text string) string { return Safe(strings.ReplaceAll(text, "\t", " ")) }

// WithoutPlace drops the column of an error about text that was read apart from its line, such as a name or a setting.
// The column would otherwise be marked in the whole line, where it is wrong.
func WithoutPlace(err error) error { return errors.New(err.Error()) }
