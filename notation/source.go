package notation

import (
	"bufio"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// A Source reads lines of text however they were saved: in UTF-8, UTF-16 or
// Windows-1252, with any line ends. It never waits for more than it must, so
// it can follow a pipe line by line.
type Source struct {
	Name string // for errors
	Line int    // the number of the last line read

	in      *bufio.Reader
	started bool
	text    string // read, and not yet returned
	valid   bool   // it is all UTF-8
	hasCR   bool   // it has a carriage return
	afterCR bool   // the last line ended in one, so a line feed that comes next is part of that ending
	err     error  // what comes after text
}

// NewSource returns a Source that reads r.
func NewSource(name string, r io.Reader) *Source {
	return &Source{Name: name, in: bufio.NewReaderSize(r, 32<<10)}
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
	if !s.valid && !utf8.ValidString(line) {
		line, _ = charmap.Windows1252.NewDecoder().String(line) // Every byte decodes.
	}
	return strings.TrimPrefix(line, "\uFEFF"), nil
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
	if !s.started {
		s.started = true
		s.detectUTF16()
	}
	_, s.err = s.in.Peek(1)
	if s.err != nil {
		return
	}
	chunk, _ := s.in.Peek(s.in.Buffered())
	s.text += string(chunk)
	s.valid = utf8.ValidString(s.text)
	s.hasCR = strings.Contains(s.text, "\r")
	s.in.Discard(len(chunk))
}

func (s *Source) detectUTF16() {
	first, err := s.in.Peek(1)
	if err != nil {
		s.in = bufio.NewReader(failing{err}) // Peek forgets the error, and a terminal would be read again.
		return
	} else if first[0] < 0xFE {
		return
	}
	if mark, _ := s.in.Peek(2); string(mark) == "\xFF\xFE" || string(mark) == "\xFE\xFF" {
		s.in = bufio.NewReader(unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(s.in))
	}
}

// failing is a reader that repeats an error.
type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }
