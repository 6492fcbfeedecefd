package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// A SideFile is what a shared table needs besides its record. It is private, since it holds secrets.
type SideFile struct {
	Company
	Sitting
}

// A Sitting is the part of a SideFile that is not about people.
type Sitting struct {
	Port      int             `json:"port,omitempty"`
	Opening   string          `json:"opening,omitempty"` // the record's first move, which tells it from a later one at its path
	Unwritten table.Unwritten `json:"unwritten"`
}

// PrivatePath returns the file in a data folder that belongs to a record, or to a folder of them.
func PrivatePath(home, path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	const nameLength = 32
	return filepath.Join(home, "hosting", Hash(path)[:nameLength]+".json")
}

// ReadPrivate reads such a file. It returns nil if there is none.
func ReadPrivate[T any](path string) (*T, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(text) == 0 {
		return nil, nil
	} else if err != nil {
		return nil, replays.Plain(err)
	}
	content := new(T)
	if err := json.Unmarshal(text, content); err != nil {
		return nil, fmt.Errorf("%s is damaged, and without it new links are made: %v", path, err)
	}
	return content, nil
}

// WritePrivate replaces such a file, whole or not at all. Only its owner can read it.
func WritePrivate(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return replays.Plain(err)
	}
	placeholder, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600) // The new file takes over its mode.
	if err != nil {
		return replays.Plain(err)
	}
	placeholder.Close()
	return replays.WriteFile(path, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

// A sideFileWriter writes a table's side file when that has changed.
type sideFileWriter struct {
	home    string // the data folder
	port    int
	record  string // the path of the record that it belongs to
	path    string
	held    table.Unwritten // as it stands in the file
	written string          // the file's text
}

// ReadSideFile returns the side file of the record that a table has just opened, or nil.
func ReadSideFile(home string, t *table.Table) (*SideFile, error) {
	if home == "" || t.Source() == "" {
		return nil, nil
	}
	side, err := ReadPrivate[SideFile](PrivatePath(home, t.Source()))
	if side == nil || side.Opening != "" && side.Opening != openingOf(t) {
		return nil, err
	}
	return side, nil
}

// openingOf returns the text of a record's first move, or "".
func openingOf(t *table.Table) string {
	n := t.SeenBy(master).Record().Root
	for n != nil && !n.IsMove {
		n = n.Next()
	}
	if n == nil {
		return ""
	}
	return n.WithoutDefinitions().Text
}

// write writes the side file, under the name that the record has now. Company is that part of it, as JSON.
func (w *sideFileWriter) write(t *table.Table, company []byte) error {
	if w.home == "" || t.Path() == "" {
		return nil
	}
	held := t.Unwritten()
	// Inputs that followed an earlier line are never restored, so a move need not rewrite the file only to clear them.
	// While the game master looks back, those at the end of the record must stay.
	hasOnlyMovedOn := len(held.Inputs) == 0 && held.After != w.held.After
	if hasOnlyMovedOn || t.SeenBy(master).LookingBack() {
		held = w.held
	}
	text := merge(company, encode(Sitting{Port: w.port, Opening: openingOf(t), Unwritten: held}))
	if string(text) == w.written && t.Path() == w.record {
		return nil
	}
	path := PrivatePath(w.home, t.Path())
	if err := WritePrivate(path, text); err != nil {
		return err
	}
	if w.path != "" && w.path != path {
		os.Remove(w.path) // The links now belong to the new record alone.
	}
	w.record = t.Path()
	w.path = path
	w.held = held
	w.written = string(text)
	return nil
}
