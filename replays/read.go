package replays

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/bout/bout/notation"
)

// A Reader reads the records of a file one by one, and verifies every line.
type Reader struct {
	lines       lineQueue
	parser      notation.Parser
	line        notation.Line     // the line in hand, parsed
	more        bool              // another record follows the one just read
	broken      error             // why the file cannot be read any further
	count       int               // records begun
	first, last int               // the lines of the record just read, without the empty ones round it
	scripts     []notation.Script // of the record that is being read

	// These are reused from record to record.
	builder  Builder
	verifier verifier
}

// NewReader returns a Reader of in. The name is for errors.
func NewReader(name string, in io.Reader) *Reader {
	return &Reader{lines: lineQueue{source: notation.NewSource(name, in)}}
}

// Read returns the next record, or io.EOF. With any other error it returns
// what came before the bad line, if that is anything, and stands at the next record.
func (r *Reader) Read() (*Record, error) {
	return r.readRecord(keepCanonical)
}

// Skim is a faster Read, for a record that is only looked up and is never shown or saved. It verifies as much,
// but the Text of a move may be left as the file has it.
func (r *Reader) Skim() (*Record, error) { return r.readKeepingEnd(keepAsWritten) }

// Scan is Read that keeps the final position, as Skim does, so that it need not be played again.
func (r *Reader) Scan() (*Record, error) { return r.readKeepingEnd(keepCanonical) }

func (r *Reader) readKeepingEnd(keep keeping) (*Record, error) {
	record, err := r.readRecord(keep)
	if err == nil {
		final := r.verifier.now
		record.Root.End().snapshot = &final
	}
	return record, err
}

func (r *Reader) readRecord(keep keeping) (*Record, error) {
	err := r.read(keep)
	if r.verifier.record != nil {
		r.verifier.record.Scripts = r.scripts
	}
	return r.verifier.record, err
}

// Check verifies the next record without keeping it, or returns io.EOF.
func (r *Reader) Check() error { return r.read(keepNothing) }

// Pick skips to the record with the given number, from 1, and reads it.
func (r *Reader) Pick(number int) (*Record, error) {
	if err := r.skipTo(number); err != nil {
		return nil, err
	}
	record, err := r.Read()
	if err == io.EOF && r.count == 0 {
		return nil, fmt.Errorf("%s: %w", r.lines.source.Name, ErrEmpty)
	} else if err == io.EOF {
		return nil, fmt.Errorf("%s holds %s, so there is no number %d",
			r.lines.source.Name, notation.Plural(r.count, "record"), number)
	}
	return record, err
}

// skipTo passes over the records before a number, bad ones too, unless the file cannot be read any further.
func (r *Reader) skipTo(number int) error {
	for r.count < number-1 && r.broken == nil && !r.lines.exhausted() {
		r.Check()
	}
	return r.broken
}

// ErrEmpty is the error for a file that holds no record.
var ErrEmpty = errors.New("there is no record in it")

// More reports whether another record follows the one just read.
func (r *Reader) More() bool { return r.more }

// read reads one record into the verifier, and returns its first error.
// After an error it goes on to the end of the record, so that the next one can be read.
func (r *Reader) read(keep keeping) (firstErr error) {
	r.verifier = verifier{keep: keep, spare: r.verifier.spare}
	r.builder = Builder{target: &r.verifier}
	r.more = false
	r.scripts = nil
	lines := 0 // of this record, without the empty ones
	for r.broken == nil {
		text, number, err := r.lines.next()
		if err == io.EOF {
			break
		}
		if err != nil {
			r.broken = Plain(err)
			return errors.Join(firstErr, r.broken)
		}
		if text == "" {
			continue
		}
		var parseErr error
		script := notation.OpenScript(text)
		if script != nil {
			r.line = notation.Line{Kind: notation.Statements} // Like a statement, a script is no heading.
		} else {
			r.line, parseErr = r.parser.Parse(text)
		}
		if parseErr == nil && isEmpty(&r.line) {
			continue
		}
		from := Origin{File: r.lines.source.Name, Line: number, Text: text}
		startsParagraph := lines > 0 && from.Line > r.last+1
		if r.builder.Ends(&r.line) || startsParagraph && r.builder.HeadsNext(&r.line, r.below) {
			r.lines.putBack(from)
			r.more = true
			break
		}
		if lines == 0 {
			r.first = from.Line
		}
		r.last = from.Line
		lines++
		if script != nil {
			firstErr = cmp.Or(firstErr, r.readScript(script, from))
			continue
		}
		if firstErr == nil {
			firstErr = r.take(&from, parseErr, lines)
		}
		if firstErr != nil {
			r.builder.skip(&r.line)
		}
	}
	if lines == 0 {
		return io.EOF
	}
	r.count++
	if firstErr != nil {
		return firstErr
	}
	return r.builder.Finish()
}

// below returns the text of the ith line after the one in hand.
func (r *Reader) below(i int) (string, bool) {
	line, ok := r.lines.peek(i)
	return line.Text, ok
}

// nextOpensWithGame reports whether the first tag of the record that follows is its Game tag.
func (r *Reader) nextOpensWithGame() bool {
	for i := 0; ; i++ {
		below, _ := r.lines.peek(i)
		line, _ := notation.Parse(below.Text)
		if line.Kind != notation.Blank || !line.HasComment {
			return line.Kind == notation.TagLine && notation.Same(line.Tag.Key, "Game")
		}
	}
}

// take gives the line in hand to the builder. Lines is how many the record then has.
func (r *Reader) take(from *Origin, parseErr error, lines int) error {
	if lines > notation.MaxRecordLines {
		return from.locate(errLongRecord())
	}
	b := &r.builder
	r.verifier.written = from.Text
	if err := b.take(&r.line, parseErr, from); err != nil {
		err = suggestWrap(err, &r.line, b.above, *from)
		return r.blameWrap(from.locate(err), *from, parseErr == nil)
	}
	if r.line.Kind == notation.Statements && !r.line.Numbered && r.isWrappedMove(b.above, *from) {
		return from.locate(notation.Errorf(notation.Ambiguous, 0, wrapMessage+", or else give it a number"))
	}
	b.above = *from
	return nil
}
