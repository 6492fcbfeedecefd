package replays

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/bout/bout/notation"
)

// A place is where a record lies among the others of its file.
type place struct {
	first, last int  // its lines, from 1
	marked      bool // it ends with notation.EndMark, after which the next record may begin in any way
	tagsFollow  bool // the next record begins with a tag other than Game, which only a statement parts from this one's
	touchesNext bool // no empty line stands before the next record
}

// place returns where the record just read lies.
func (r *Reader) place() *place {
	p := &place{first: r.first, last: r.last}
	if r.more {
		next, _ := r.lines.peek(0)
		p.marked = r.builder.ended
		p.tagsFollow = !r.nextOpensWithGame()
		p.touchesNext = next.Line == r.last+1
	}
	return p
}

// separator returns the lines that must follow a record, so that the next one reads as it did.
func (p *place) separator(r *Record) string {
	var lines string
	if p.marked || p.tagsFollow && r.Root.Next() == nil {
		lines = notation.EndMark + "\n"
	}
	if p.touchesNext {
		lines += "\n"
	}
	return lines
}

// splice copies a file byte for byte, but for the lines of the place. Text takes their encoding and line ends.
func (p *place) splice(w io.Writer, old io.Reader, text []byte) error {
	in := newRawLines(old)
	out := bufio.NewWriter(w)
	out.WriteString(in.byteOrderMark)
	for line := 1; line <= p.last; line++ {
		raw, err := in.next()
		if err != nil {
			return err
		}
		if line < p.first {
			out.Write(raw)
		}
	}
	text, err := in.encoding.NewEncoder().Bytes(bytes.ReplaceAll(text, []byte("\n"), []byte(in.lineEnd)))
	if err != nil {
		return err
	}
	out.Write(text)
	if _, err := io.Copy(out, in.reader); err != nil {
		return err
	}
	return out.Flush() // It reports the error of any write.
}

// rawLines splits a file where a notation.Source does, without decoding it.
type rawLines struct {
	reader        *bufio.Reader
	byteOrderMark string
	encoding      encoding.Encoding
	cr, lf        string // as the encoding writes them
	lineEnd       string // the last one read, decoded
	line          []byte
}

func newRawLines(r io.Reader) *rawLines {
	in := &rawLines{reader: bufio.NewReader(r), encoding: encoding.Nop, cr: "\r", lf: "\n", lineEnd: "\n"}
	switch {
	case in.accept("\xFF\xFE"):
		in.encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
		in.cr = "\r\x00"
		in.lf = "\n\x00"
	case in.accept("\xFE\xFF"):
		in.encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
		in.cr = "\x00\r"
		in.lf = "\x00\n"
	default:
		in.accept("\uFEFF")
	}
	in.byteOrderMark = string(in.line)
	return in
}

// accept adds the given bytes to the line, if they come next.
func (in *rawLines) accept(want string) bool {
	next, _ := in.reader.Peek(len(want)) // The next read meets any error again.
	if string(next) != want {
		return false
	}
	in.line = append(in.line, want...)
	in.reader.Discard(len(want))
	return true
}

// next returns a line with its ending, good until the next call. Past the end it is empty.
func (in *rawLines) next() ([]byte, error) {
	in.line = in.line[:0]
	for {
		unit, err := in.reader.Peek(len(in.lf))
		if err == io.EOF {
			return in.line, nil
		}
		if err != nil {
			return nil, err
		}
		isCR := string(unit) == in.cr
		isLF := string(unit) == in.lf
		in.line = append(in.line, unit...)
		in.reader.Discard(len(unit))
		switch {
		case isLF:
			in.lineEnd = "\n"
		case isCR && in.accept(in.lf):
			in.lineEnd = "\r\n"
		case isCR:
			in.lineEnd = "\r"
		default:
			continue
		}
		return in.line, nil
	}
}
