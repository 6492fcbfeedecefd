package replays

import (
	"errors"
	"fmt"
	"io"

	"github.com/bout/bout/notation"
)

// A Reader reads the records of a file one by one, and verifies every line.
type Reader struct {
	source *notation.Source
	parser notation.Parser
	text   string        // the line in hand
	line   notation.Line // the same, parsed
	held   bool          // it belongs to the next record
	failed bool          // the source gives no more
	broken error         // why, unless it has simply ended
	count  int           // records begun

	// These are reused from record to record.
	builder  Builder
	verifier verifier
}

// NewReader returns a Reader of in. The name is for errors.
func NewReader(name string, in io.Reader) *Reader {
	return &Reader{source: notation.NewSource(name, in)}
}

// Read returns the next record, or io.EOF. With any other error it returns
// what came before the bad line, if that is anything, and stands at the next record.
func (r *Reader) Read() (*Record, error) {
	err := r.read(true)
	return r.verifier.record, err
}

// Check verifies the next record without keeping it, or returns io.EOF.
func (r *Reader) Check() error { return r.read(false) }

// Pick skips to the record with the given number, from 1, and reads it.
func (r *Reader) Pick(number int) (*Record, error) {
	if err := r.skipTo(number); err != nil {
		return nil, err
	}
	record, err := r.Read()
	if err == io.EOF && r.count == 0 {
		return nil, fmt.Errorf("%s: %w", r.source.Name, ErrEmpty)
	} else if err == io.EOF {
		return nil, fmt.Errorf("%s holds %s, so there is no number %d", r.source.Name, notation.Plural(r.count, "record"), number)
	}
	return record, err
}

// skipTo passes over the records before a number, bad ones too, unless the file cannot be read any further.
func (r *Reader) skipTo(number int) error {
	for r.count < number-1 && !r.failed {
		r.Check()
	}
	return r.broken
}

// ErrEmpty is the error for a file that holds no record.
var ErrEmpty = errors.New("there is no record in it")

// More reports whether another record follows the one just read.
func (r *Reader) More() bool { return r.held }

// next parses the next line into r.line. An error of the source ends the reading.
func (r *Reader) next() (err error) {
	if r.failed {
		return io.EOF
	}
	if !r.held {
		r.text, err = r.source.Next()
		if err != nil {
			r.failed = true
			return err
		}
	}
	r.held = false
	r.line, err = r.parser.Parse(r.text)
	return err
}

// read reads one record into the verifier, and returns its first error.
func (r *Reader) read(keep bool) (first error) {
	r.verifier = verifier{keep: keep, spare: r.verifier.spare}
	r.builder = Builder{target: &r.verifier}
	lines := 0 // that are more than blank
	for {
		parseErr := r.next()
		if parseErr == io.EOF {
			break
		}
		if r.failed {
			r.broken = Plain(parseErr)
			return errors.Join(first, r.broken)
		}
		if r.builder.Ends(&r.line) {
			r.held = true
			break
		}
		if parseErr != nil || !isEmpty(&r.line) {
			lines++
		}
		if first == nil {
			first = r.take(parseErr, lines)
		}
		if first != nil {
			r.builder.skip(&r.line)
		}
	}
	if lines == 0 {
		return io.EOF
	}
	r.count++
	if first != nil {
		return first
	}
	return r.builder.Finish()
}

// take gives the line in hand to the builder. Lines is how many the record then has.
func (r *Reader) take(parseErr error, lines int) error {
	from := Origin{File: r.source.Name, Line: r.source.Line, Text: r.text}
	if lines > notation.MaxRecordLines {
		return from.locate(errLongRecord())
	}
	if err := r.builder.Take(&r.line, parseErr, from); err != nil {
		return from.locate(err)
	}
	return nil
}
