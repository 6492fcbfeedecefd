package replays

import (
	"bufio"
	"bytes"
	"io"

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

// splice copies the text of a file as UTF-8, but for the lines of the place. Text takes their line ends.
func (p *place) splice(w io.Writer, old io.Reader, text []byte) error {
	in := &rawLines{reader: bufio.NewReader(notation.Decoded(old)), lineEnd: "\n"}
	out := bufio.NewWriter(w)
	for line := 1; line <= p.last; line++ {
		raw, err := in.next()
		if err != nil {
			return err
		}
		if line < p.first {
			out.Write(raw)
		}
	}
	out.Write(bytes.ReplaceAll(text, []byte("\n"), []byte(in.lineEnd)))
	if _, err := io.Copy(out, in.reader); err != nil {
		return err
	}
	return out.Flush() // It reports the error of any write.
}

// rawLines splits text where a notation.Source does, and keeps the line ends.
type rawLines struct {
	reader  *bufio.Reader
	lineEnd string // the last one read
	line    []byte
}

// next returns a line with its ending, good until the next call. Past the end it is empty.
func (in *rawLines) next() ([]byte, error) {
	in.line = in.line[:0]
	for {
		b, err := in.reader.ReadByte()
		if err == io.EOF {
			return in.line, nil
		}
		if err != nil {
			return nil, err
		}
		if b != '\r' && b != '\n' {
			in.line = append(in.line, b)
			continue
		}
		in.lineEnd = string(b)
		following, _ := in.reader.Peek(1) // The next read meets any error again.
		if b == '\r' && string(following) == "\n" {
			in.reader.Discard(1)
			in.lineEnd = "\r\n"
		}
		in.line = append(in.line, in.lineEnd...)
		return in.line, nil
	}
}
