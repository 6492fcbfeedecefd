package notation

import (
	"bufio"
	"io"
	"strings"
)

// A Source reads lines of text with any line ends, and refuses one that is not UTF-8 once it is Decoded.
// It never waits for more than it must, so it can follow a pipe line by line.
type Source struct {
	Name string // for errors
	Line int    // the number of the last line read

	in      *bufio.Reader
	text    string // read, and not yet returned
	hasCR   bool   // it has a carriage return
	afterCR bool   // the last line ended in one, so a line feed that comes next is part of that ending
	err     error  // what comes after text
}

// NewSource returns a Source that reads r.
func NewSource(name string, r io.Reader) *Source {
	return &Source{Name: name, in: bufio.NewReader(Decoded(r))}
}

// Next returns the next line without its ending, or io.EOF.
func (s *Source) Next() (string, error) {
	end := s.lineEnd()
	for ; end < 0 && s.err == nil && len(s.text) <= MaxLineBytes; end = s.lineEnd() {
		s.fill()
	}
	line := s.text
	switch {
	case end > MaxLineBytes || end < 0 && len(line) > MaxLineBytes:
		return "", Locate(errLongLine(), s.Name, s.Line+1, "")
	case end >= 0:
		s.afterCR = line[end] == '\r'
		s.text = line[end+1:]
		line = line[:end]
	case line == "" || s.err != io.EOF:
		return "", s.err
	default:
		s.text = ""
	}
	s.Line++
	if err := checkUTF8(s.Name, s.Line, line); err != nil {
		return "", err
	}
	return strings.TrimPrefix(line, "\uFEFF"), nil // Files that were joined have a mark each.
}

// Ready reports whether Next would return without waiting for more input.
func (s *Source) Ready() bool { return s.lineEnd() >= 0 || s.err != nil }

// lineEnd skips the LF of a CRLF, and returns where the next line ends, or -1.
func (s *Source) lineEnd() int {
	if s.afterCR && s.text != "" {
		s.text = strings.TrimPrefix(s.text, "\n")
		s.afterCR = false
	}
	if s.hasCR {
		return strings.IndexAny(s.text, "\r\n")
	}
	return strings.IndexByte(s.text, '\n')
}

// fill adds to text whatever input has arrived, and waits only if none has.
func (s *Source) fill() {
	_, s.err = s.in.Peek(1)
	if s.err != nil {
		return
	}
	chunk, _ := s.in.Peek(s.in.Buffered())
	s.text += string(chunk)
	s.hasCR = strings.Contains(s.text, "\r")
	s.in.Discard(len(chunk))
}
