package replays

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// ErrChanged is the error of a save that would overwrite someone else's work.
var ErrChanged = errors.New("the file was changed by something else")

// A File is where one record is saved. It remembers what it last saw there,
// and never writes over anything else.
type File struct {
	Path  string
	seen  [sha256.Size]byte
	place *place // nil if the file holds no other record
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
	return &File{Path: path, seen: sha256.Sum256(nil)}, nil
}

// Save writes the record whole or not at all.
func (f *File) Save(r *Record) error {
	text, err := r.Bytes()
	if err != nil {
		return err
	}
	if f.alone() {
		return f.rewrite(func(w io.Writer, _ io.Reader) error {
			_, err := w.Write(text)
			return err
		})
	}
	text = append(text, f.place.separator(r)...)
	err = f.rewrite(func(w io.Writer, old io.Reader) error { return f.place.splice(w, old, text) })
	if err == nil {
		f.place.last = f.place.first + bytes.Count(text, []byte("\n")) - 1
	}
	return err
}

// Swap replaces a file that holds old, or nothing, with text. If it holds anything else, the error is ErrChanged.
func Swap(path string, old, text []byte) error {
	f := File{Path: path, seen: sha256.Sum256(old)}
	return WriteFileIf(path, f.checkUnchanged, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

// alone reports whether the file holds no other record.
func (f *File) alone() bool { return f.place == nil }

// rewrite replaces the file with what write makes of it, unless it has changed since it was last seen.
func (f *File) rewrite(write func(w io.Writer, old io.Reader) error) error {
	written := sha256.New()
	err := WriteFileIf(f.Path, f.checkUnchanged, func(w io.Writer) error {
		old, err := os.Open(f.Path)
		if errors.Is(err, fs.ErrNotExist) {
			return write(io.MultiWriter(w, written), bytes.NewReader(nil))
		} else if err != nil {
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
	return reformFile(path, func(w io.Writer, in io.Reader) error { return Format(w, path, in) })
}

// reformFile replaces a file with what reform makes of it, unless that is the same.
func reformFile(path string, reform func(io.Writer, io.Reader) error) error {
	in, err := os.Open(path)
	if err != nil {
		return Plain(err)
	}
	before, after := sha256.New(), sha256.New()
	err = reform(after, io.TeeReader(in, before))
	in.Close()
	f := File{Path: path, seen: [sha256.Size]byte(before.Sum(nil))}
	if err != nil || f.seen == [sha256.Size]byte(after.Sum(nil)) {
		return err
	}
	return f.rewrite(reform)
}
