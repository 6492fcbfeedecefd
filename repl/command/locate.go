package command

import (
	"errors"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// An unplaced error belongs to no place in the line that brought it to light.
type unplaced struct{ error }

// Locate ties an error to the line that caused it.
func Locate(err error, from replays.Origin) error {
	_, isUnplaced := errors.AsType[unplaced](err)
	_, isScripts := errors.AsType[*table.ScriptError](err)
	if err == nil || isUnplaced || isScripts || errors.Is(err, ErrQuit) || errors.Is(err, ErrDropped) {
		return err
	}
	located, ok := errors.AsType[*notation.Error](err)
	switch {
	case ok && located.Line > 0:
		return err
	case ok && located.Source != "": // It is placed within a command's argument.
		moved := *located
		if offset := strings.Index(from.Text, moved.Source); offset >= 0 {
			moved.At += offset
			moved.Source = from.Text
		}
		moved.File = from.File
		moved.Line = from.Line
		return &moved
	case !ok && from.Line == 0:
		return err
	}
	return notation.Locate(err, from.File, from.Line, from.Text)
}
