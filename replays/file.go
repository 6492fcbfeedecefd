package replays

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"

	"github.com/bout/bout/notation"
)

// ErrChanged is the error of a save that would overwrite someone else's work.
var ErrChanged = errors.New("the file was changed by something else")

// A File is where one record is saved. It remembers what it last saw there,
// and never writes over anything else.
type File struct {
	Path        string
	seen        [sha256.Size]byte
	first, last int // the record's lines, among those of other records
}

// NewFile returns a File at a path where nothing is yet.
func NewFile(path string) (*File, error) {
	if path == "-" {
		return nil, errors.New(`records are saved to a file, and "-" is none`)
	} else if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder: want the name of a file", path)
	} else if err == nil && info.Size() > 0 {
		return nil, fmt.Errorf("%s exists already, and bout does not overwrite it: choose another name", path)
	}
	return &File{Path: path, seen: sha256.Sum256(nil), first: 1, last: math.MaxInt}, nil
}

// Save writes the record whole or not at all.
func (f *File) Save(r *Record) error {
	text, err := r.Bytes()
	if err != nil {
		return err
	}
	err = f.rewrite(func(w io.Writer, old io.Reader) error {
		if f.alone() {
			_, err := w.Write(text)
			return err
		}
		return f.splice(w, old, text)
	})
	if err == nil && f.last != math.MaxInt {
		f.last = f.first + bytes.Count(text, []byte("\n"))
	}
	return err
}

// splice copies the other records of the file round the new text of this one.
func (f *File) splice(w io.Writer, old io.Reader, text []byte) error {
	out, source := bufio.NewWriter(w), notation.NewSource(f.Path, old)
	for {
		line, err := source.Next()
		if err == io.EOF {
			return out.Flush()
		} else if err != nil {
			return err
		}
		if source.Line == f.first {
			if out.Write(text); f.last != math.MaxInt {
				out.WriteByte('\n')
			}
		} else if source.Line < f.first || source.Line > f.last {
			out.WriteString(line + "\n")
		}
	}
}

// alone reports whether the file holds no other record.
func (f *File) alone() bool { return f.first == 1 && f.last == math.MaxInt }

// rewrite replaces the file with what write makes of it, unless it has changed since it was last seen.
func (f *File) rewrite(write func(w io.Writer, old io.Reader) error) error {
	written := sha256.New()
	err := replace(f.Path, f.checkUnchanged, func(w io.Writer) error {
		old, err := os.Open(f.Path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		defer old.Close()
		return write(io.MultiWriter(w, written), old)
	})
	if err == nil {
		written.Sum(f.seen[:0])
	}
	return err
}

func (f *File) checkUnchanged() error {
	file, err := os.Open(f.Path)
	if errors.Is(err, fs.ErrNotExist) && f.alone() {
		return nil // Nobody's work is in the way.
	} else if errors.Is(err, fs.ErrNotExist) {
		return ErrChanged
	} else if err != nil {
		return err
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return err
	}
	if [sha256.Size]byte(hash.Sum(nil)) != f.seen {
		return ErrChanged
	}
	return nil
}

// Format copies every record of in to w in the canonical form.
func Format(w io.Writer, name string, in io.Reader) error {
	reader := NewReader(name, in)
	for first := true; first || reader.More(); first = false {
		record, err := reader.Pick(reader.count + 1)
		if err != nil {
			return err
		}
		text, err := record.Bytes()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if reader.More() {
			text = append(text, '\n')
		}
		if _, err := w.Write(text); err != nil {
			return err
		}
	}
	return nil
}

// FormatFile rewrites a file in the canonical form, unless it has that form already.
func FormatFile(path string) error {
	in, err := os.Open(path)
	if err != nil {
		return Plain(err)
	}
	before, after := sha256.New(), sha256.New()
	err = Format(after, path, io.TeeReader(in, before))
	in.Close()
	f := File{Path: path, seen: [sha256.Size]byte(before.Sum(nil))}
	if err != nil || f.seen == [sha256.Size]byte(after.Sum(nil)) {
		return err
	}
	return f.rewrite(func(w io.Writer, old io.Reader) error { return Format(w, path, old) })
}
