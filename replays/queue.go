package replays

import (
	"io"
	"slices"

	"github.com/bout/bout/notation"
)

// A lineQueue reads the lines of a file, and can look at those to come.
type lineQueue struct {
	source *notation.Source
	ahead  []Origin
	taken  int   // how many of ahead have been returned
	err    error // what comes after them
}

// next takes the next line and returns it with its number, or io.EOF.
func (q *lineQueue) next() (text string, number int, err error) {
	if q.taken < len(q.ahead) {
		line := &q.ahead[q.taken]
		q.taken++
		return line.Text, line.Line, nil
	}
	if q.taken > 0 {
		q.ahead = q.ahead[:0]
		q.taken = 0
	}
	if q.err != nil {
		return "", 0, q.err
	}
	text, q.err = q.source.Next()
	return text, q.source.Line, q.err
}

// putBack undoes the last call of next.
func (q *lineQueue) putBack(line Origin) {
	if q.taken > 0 {
		q.taken--
		return
	}
	q.ahead = slices.Insert(q.ahead, 0, line)
}

// peek returns the line that comes after skipping some, if there is one.
func (q *lineQueue) peek(skip int) (Origin, bool) {
	if q.taken > len(q.ahead)/2 {
		q.ahead = slices.Delete(q.ahead, 0, q.taken-1) // The last one taken may yet be put back.
		q.taken = 1
	}
	for q.taken+skip >= len(q.ahead) {
		var text string
		if q.err == nil {
			text, q.err = q.source.Next()
		}
		if q.err != nil {
			return Origin{}, false
		}
		q.ahead = append(q.ahead, Origin{File: q.source.Name, Line: q.source.Line, Text: text})
	}
	return q.ahead[q.taken+skip], true
}

// drain passes over the lines that are left, and returns the error that ends them.
func (q *lineQueue) drain() error {
	for q.err == nil {
		_, q.err = q.source.Next()
	}
	return q.err
}

// exhausted reports whether the file has ended.
func (q *lineQueue) exhausted() bool { return q.err == io.EOF && q.taken == len(q.ahead) }
