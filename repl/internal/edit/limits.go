package edit

import (
	"bytes"
	"fmt"

	"github.com/bout/bout/notation"
)

// headerLines is more than the lines that a file has besides its tags and moves, and the tags that saving adds.
const headerLines = 10

// grow counts lines that were added. Only near the limit does it measure the record itself.
func (e *Editor) grow(lines int) error {
	e.size += lines
	if e.size+len(e.record.Tags)+headerLines <= notation.MaxRecordLines {
		return nil
	}
	return e.measure()
}

// measure writes the record out, which fails if it is past any limit.
func (e *Editor) measure() error {
	text, err := e.record.Bytes()
	e.size = bytes.Count(text, []byte("\n"))
	return err
}

func checkLength(line string) error {
	if len(line) > notation.MaxLineBytes {
		return fmt.Errorf("a line would be longer than the limit of %d KiB", notation.MaxLineBytes>>10)
	}
	return nil
}
