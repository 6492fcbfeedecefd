package replays

import (
	"errors"
	"fmt"
	"io"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A Reader reads the records of a file one by one, and verifies every line.
type Reader struct {
	source  *notation.Source
	parser  notation.Parser
	text    string          // the line in hand
	held    bool            // it belongs to the next record
	failed  bool            // the source gives no more
	broken  error           // why, unless it has simply ended
	count   int             // records begun
	checker *builder        // reused from record to record
	spare   engine.Position // memory for the next record
}

// NewReader returns a Reader of in. The name is for errors.
func NewReader(name string, in io.Reader) *Reader {
	return &Reader{source: notation.NewSource(name, in)}
}

// Read returns the next record, or io.EOF. With any other error it returns
// what came before the bad line, if that is anything, and stands at the next record.
func (r *Reader) Read() (*Record, error) {
	b := builder{Reader: r, keep: true}
	err := b.read()
	return b.record, err
}

// Check verifies the next record without keeping it, or returns io.EOF.
func (r *Reader) Check() error {
	if r.checker == nil {
		r.checker = new(builder)
	}
	*r.checker = builder{Reader: r, header: header{tags: r.checker.tags[:0]}}
	return r.checker.read()
}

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

// next returns the next line, parsed. An error of the source ends the reading.
func (r *Reader) next() (line notation.Line, err error) {
	if r.failed {
		return line, io.EOF
	}
	if !r.held {
		if r.text, err = r.source.Next(); err != nil {
			r.failed = true
			return line, err
		}
	}
	r.held = false
	return r.parser.Parse(r.text)
}

func (r *Reader) locate(err error) error {
	return notation.Locate(err, r.source.Name, r.source.Line, r.text)
}

// A place is a line of the file, kept for an error that shows only later.
type place struct {
	line int
	text string
}

func (r *Reader) here() place { return place{r.source.Line, r.text} }

func (r *Reader) locateAt(at place, err error) error {
	return notation.Locate(err, r.source.Name, at.line, at.text)
}

// A builder reads one record.
type builder struct {
	*Reader
	header
	keep    bool // build the tree
	record  *Record
	hand    engine.Hand
	branch           // the line being read
	outer   []branch // the lines that it is a variation of
	content bool     // something other than blank lines has been seen
	played  bool     // a statement has been seen
	lines   int
}

// A branch is the main line or an open variation.
type branch struct {
	now, before Point // before the last line, if there is one
	node        *Node
	hasLine     bool
	intro       []string
	opened      place
}

func (b *builder) read() (first error) {
	for {
		line, err := b.next()
		if err == io.EOF {
			break
		} else if b.failed {
			b.broken = Plain(err)
			return errors.Join(first, b.broken)
		}
		if line.Kind == notation.TagLine && (b.played || b.hasGame && notation.Same(line.Tag.Key, "Game")) {
			b.held = true
			break
		}
		if first == nil {
			if err = b.take(&line, err); err != nil {
				first = b.locate(err)
			}
		}
		// After an error the lines are only skimmed, to find where the next record starts.
		b.hasGame = b.hasGame || line.Kind == notation.TagLine && notation.Same(line.Tag.Key, "Game")
		b.played = b.played || first != nil && line.Kind == notation.Statements
	}
	if !b.content {
		return io.EOF
	}
	if b.count++; first != nil {
		return first
	}
	return b.finish()
}
