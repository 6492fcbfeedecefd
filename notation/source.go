package notation

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// A Source reads lines of text however they were saved: in UTF-8, UTF-16 or
// Windows-1252, with any line ends. It never reads further than it must, so
// it can follow a pipe line by line.
type Source struct {
	Name    string // for errors
	Line    int    // the number of the last line read
	in      *bufio.Reader
	started bool
	afterCR bool
	partial []byte
}

// NewSource returns a Source that reads r.
func NewSource(name string, r io.Reader) *Source {
	return &Source{Name: name, in: bufio.NewReaderSize(r, 64<<10)}
}

// Next returns the next line without its ending, or io.EOF.
func (s *Source) Next() (string, error) {
	s.detectUTF16()
	s.partial = s.partial[:0]
	for {
		chunk, err := s.chunk()
		if err == io.EOF && len(s.partial) > 0 {
			return s.finish(s.partial), nil
		} else if err != nil {
			return "", err
		}
		end := lineEnd(chunk)
		if len(s.partial)+end > MaxLineBytes {
			return "", Locate(errLongLine(), s.Name, s.Line+1, "")
		}
		s.partial = append(s.partial, chunk[:end]...)
		s.afterCR = end < len(chunk) && chunk[end] == '\r'
		s.in.Discard(min(end+1, len(chunk)))
		if end < len(chunk) {
			return s.finish(s.partial), nil
		}
	}
}

// Ready reports whether Next would return without waiting for more input.
func (s *Source) Ready() bool {
	chunk, _ := s.in.Peek(s.in.Buffered())
	if s.afterCR {
		chunk = bytes.TrimPrefix(chunk, []byte("\n"))
	}
	return lineEnd(chunk) < len(chunk)
}

// chunk returns the bytes at hand, past the LF of a CRLF.
func (s *Source) chunk() ([]byte, error) {
	for {
		first, err := s.in.Peek(1)
		if err != nil {
			return nil, err
		}
		if !s.afterCR || first[0] != '\n' {
			return s.in.Peek(s.in.Buffered())
		}
		s.afterCR = false
		s.in.Discard(1)
	}
}

func lineEnd(chunk []byte) int {
	for i, b := range chunk {
		if b == '\n' || b == '\r' {
			return i
		}
	}
	return len(chunk)
}

func (s *Source) finish(line []byte) string {
	s.Line++
	return strings.TrimPrefix(Decode(line), "\uFEFF")
}

func (s *Source) detectUTF16() {
	if s.started {
		return
	}
	s.started = true
	if first, _ := s.in.Peek(1); len(first) == 0 || first[0] < 0xFE {
		return
	}
	if mark, _ := s.in.Peek(2); string(mark) == "\xFF\xFE" || string(mark) == "\xFE\xFF" {
		s.in = bufio.NewReader(unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(s.in))
	}
}

// Decode returns text that is UTF-8 as it is, and reads any other as Windows-1252.
func Decode(text []byte) string {
	if !utf8.Valid(text) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // Every byte decodes.
	}
	return string(text)
}
