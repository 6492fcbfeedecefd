// Package store keeps an open record saved: it chooses the file, and never writes over anyone else's work.
package store

import (
	"errors"
	"os"
	"strings"
	"time"

	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

// A Saver saves the record of one Editor.
type Saver struct {
	home Home

	editor   *edit.Editor
	file     *replays.File // nil until there is one
	source   *replays.File // from which the record was read, unless the Home names another
	inPlace  bool          // the file was there before
	scenario bool          // the file takes notes but no moves
	rulings  int           // the numbered lines that the scenario came with
	written  bool          // the file holds this record
	borrowed bool          // the record was read from where it cannot be saved, and its copy is not made yet
	copied   bool          // the record is worth a new file as it is
	off      bool          // nothing is saved until SaveAs
	draft    string        // the file in the data folder that this Saver made, if any
	revision int           // of the editor, at the last save; -1 if the record must be saved whatever its revision
}

// A Home says where a record goes that has no file yet.
type Home struct {
	Folder string        // the data folder
	File   *replays.File // unless nil, takes the record in place of a new file there
	Off    bool          // nothing is saved until SaveAs
	RunBy  string        // the Lua driver that is playing, if any
}

// An Outcome is what a save did that a person should hear of.
type Outcome struct {
	NewPath  string // the file, if the record was not in it before
	LeftPath string // a file that was left alone because something else had changed it
	IsCopy   bool   // the new file is a copy of one that stays as it is
}

// New returns a Saver that makes a file once there is something worth saving.
func New(editor *edit.Editor, home Home) *Saver {
	return &Saver{editor: editor, home: home, file: home.File, off: home.Off}
}

// An Opening says how a record that was read is opened. The zero value is to play on.
type Opening struct {
	ToStudy   bool
	IsDamaged bool // only the good part of its file was read
}

// Resume says that the record was read from somewhere. One that has moves, or is to be studied, is written back to its
// file, unless the Home names another. The first move or ruling in a scenario goes to a new file.
func (s *Saver) Resume(opened replays.Opened, how Opening) {
	hasMoves := opened.HasMoves()
	redirected := s.home.File != nil
	if !redirected {
		s.source = opened.File
	}
	switch {
	case opened.File != nil && (hasMoves || how.ToStudy) && !redirected:
		s.file = opened.File
		s.inPlace = true
		s.written = true
		s.scenario = !hasMoves
		if s.scenario {
			s.rulings = numberedLines(opened.Record)
		}
	case hasMoves && (how.IsDamaged || redirected):
		s.copied = true
		s.revision = -1
	case hasMoves:
		s.borrowed = true
	}
}

// Source returns the file from which the record was read, if it can go on there.
func (s *Saver) Source() string {
	if s.source == nil || s.off {
		return ""
	}
	return s.source.Path
}

// Keep makes a record worth a file as it is.
func (s *Saver) Keep() {
	if !s.written && !s.borrowed && !s.copied {
		s.copied = true
		s.revision = -1
	}
}

// KeepInSource says that the Source is the record's own file and no scenario, though nothing has been played.
func (s *Saver) KeepInSource() {
	s.file = s.source
	s.written = true
	s.scenario = false
}

func numberedLines(r *replays.Record) (count int) {
	for n := range r.Lines() {
		if n.IsMove {
			count++
		}
	}
	return count
}

// Follow makes the Saver save another editor's record in place of its own.
func (s *Saver) Follow(editor *edit.Editor) {
	s.editor = editor
	s.revision = -1
}

// Path returns the file that holds the record, or "".
func (s *Saver) Path() string {
	if !s.written {
		return ""
	}
	return s.file.Path
}

// Unsaved reports whether there are changes that belong in a file and are not there yet.
func (s *Saver) Unsaved() bool {
	wanted := s.written || s.copied || s.editor.Substantial()
	return wanted && !s.off && s.revision != s.editor.Revision()
}

// Save saves the record if it is Unsaved.
func (s *Saver) Save() (Outcome, error) {
	if !s.Unsaved() {
		return Outcome{}, nil
	}
	return s.write()
}

func (s *Saver) write() (outcome Outcome, err error) {
	if s.editor.IsDamaged() {
		return Outcome{}, errors.New("after that internal error the record is in doubt, so its file stays as it is")
	}
	record := s.editor.Record()
	if s.scenario && (record.HasMoves() || numberedLines(record) > s.rulings) {
		*s = Saver{editor: s.editor, home: s.home, copied: true, revision: -1}
	}
	s.stamp()
	before := s.Path()
	file := s.file
	if file == nil {
		file, err = s.saveDraft()
	} else {
		err = file.Save(record)
	}
	if errors.Is(err, replays.ErrChanged) {
		outcome.LeftPath = s.file.Path
		file, err = replays.SaveNumbered(record, strings.TrimSuffix(s.file.Path, replays.Extension)+"-copy")
	}
	if err != nil {
		return Outcome{}, err
	}
	s.savedTo(file)
	if file.Path != before {
		outcome.NewPath = file.Path
		outcome.IsCopy = s.borrowed
		s.borrowed = false
		s.remember()
	}
	return outcome, nil
}

func (s *Saver) saveDraft() (*replays.File, error) {
	file, err := replays.SaveIn(s.home.Folder, s.editor.Record())
	if err == nil {
		s.draft = file.Path
	}
	return file, err
}

// remember lets "list" and "last" find the file.
func (s *Saver) remember() {
	if s.file.Path != s.draft {
		replays.Remember(s.home.Folder, s.file.Path, s.draft) // The fight is saved, whether or not this works.
	}
}

func (s *Saver) savedTo(file *replays.File) {
	s.file = file
	s.written = true
	s.off = false
	s.revision = s.editor.Revision()
}

// stamp keeps the result true. A fight in a new file gets a date and a result in any case.
func (s *Saver) stamp() {
	if !s.inPlace && s.editor.Record().Tag("Date") == "" {
		s.editor.Stamp("Date", time.Now().Format(time.DateOnly))
	}
	if s.home.RunBy != "" && s.editor.Record().HasMoves() {
		s.editor.Stamp(replays.RunByTag, s.home.RunBy)
	}
	s.editor.StampResult(!s.inPlace)
}

// SaveAs saves the record now, and from now on, in a file that does not exist yet. With "", or the
// file that it has, the record stays where it is.
func (s *Saver) SaveAs(path string) (Outcome, error) {
	if path == "" || s.file != nil && SameFile(path, s.file.Path) {
		if s.written && s.revision == s.editor.Revision() {
			s.off = false
			return Outcome{}, nil
		}
		return s.write()
	}
	file, err := replays.NewFile(path)
	if err != nil {
		return Outcome{}, err
	}
	s.stamp()
	if err := file.Save(s.editor.Record()); err != nil {
		return Outcome{}, err
	}
	s.scenario = false
	s.borrowed = false
	s.savedTo(file)
	s.remember()
	return Outcome{NewPath: path}, nil
}

// Rescue is the last try for a record that cannot be saved where it should: it goes to the data folder.
// Whether or not that works, the record no longer counts as Unsaved.
func (s *Saver) Rescue() (path string, err error) {
	s.revision = s.editor.Revision()
	file, err := replays.SaveIn(s.home.Folder, s.editor.Record())
	if err != nil {
		return "", err
	}
	return file.Path, nil
}

// SameFile reports whether two paths lead to one file.
func SameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return a == b || errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
