package repl

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// A store is where a fight is saved, and whether it has been.
type store struct {
	file       *replays.File // nil until there is one
	inPlace    bool          // the file was there before
	template   bool          // the file is a scenario, which takes notes but no moves
	unrecorded bool
	wanted     bool // something has been done that is worth a new file
	dirty      bool
	announced  string // the path last shown
	failure    string // the error last shown
	size       int    // at least the lines in the record
	suspect    bool   // the last change may have passed a limit
}

// commit saves, and only then shows what has been printed.
func (s *session) commit() error {
	if err := s.save(); err != nil && err.Error() != s.failure {
		s.failure = err.Error()
		s.aside().Error(fmt.Errorf("not saved: %w\nThe fight goes on, and \"save FILE\" keeps it somewhere else", err))
	}
	err := s.out.Flush()
	s.errs.Flush()
	return err
}

func (s *session) unsaved() bool {
	return s.dirty && !s.unrecorded && (s.wanted || s.announced != "")
}

func (s *session) save() (err error) {
	if !s.unsaved() {
		return nil
	}
	if s.template && s.record.HasMoves() {
		s.file, s.template, s.inPlace = nil, false, false
	}
	s.stamp()
	if s.file == nil {
		s.file, err = replays.SaveInHome(s.record)
	} else if err = s.file.Save(s.record); errors.Is(err, replays.ErrChanged) {
		err = s.saveBeside()
	}
	if err != nil {
		return err
	}
	if s.dirty, s.failure = false, ""; s.announced != s.file.Path {
		s.announced, s.saved = s.file.Path, append(s.saved, s.file.Path)
		s.out.Line(screen.Quiet, "Recording to %s", shortPath(s.file.Path, s.interactive))
	}
	return nil
}

// stamp keeps the result true. A fight in a new file gets a date and a result in any case.
func (s *session) stamp() {
	for _, tag := range [][2]string{{"Date", time.Now().Format(time.DateOnly)}, {"Result", "*"}} {
		if !s.inPlace && s.record.Tag(tag[0]) == "" {
			s.record.SetTag(tag[0], tag[1])
		}
	}
	s.record.UpdateResult()
}

// saveBeside leaves a file to whoever changed it, and goes on in a copy.
func (s *session) saveBeside() error {
	copied, err := replays.SaveNumbered(s.record, strings.TrimSuffix(s.file.Path, replays.Extension)+"-copy")
	if err != nil {
		return err
	}
	s.aside().Line(screen.Harm, "%s was changed by something else. It is left as it is, and this fight goes on in %s.", s.file.Path, copied.Path)
	s.file = copied
	return nil
}

// putAway is the last chance of a fight that is about to be closed. If it
// cannot be saved anywhere, it is printed.
func (s *session) putAway() {
	if s.commit(); !s.unsaved() {
		return
	}
	s.lost = true
	if file, err := replays.SaveInHome(s.record); err == nil {
		s.aside().Line(screen.Plain, "The fight is saved as %s instead.", file.Path)
	} else if text, err := s.record.Bytes(); err == nil {
		s.aside().Line(screen.Harm, "The fight could not be saved. Here it is, to copy:")
		s.aside().Verbatim(screen.Plain, string(text))
	}
	s.dirty = false
	s.commit()
}

func (s *session) saveCommand(path string) error {
	if path = pathOf(path); path != "" && filepath.Ext(path) == "" && !isFolder(path) && !os.IsPathSeparator(path[len(path)-1]) {
		path += replays.Extension
	}
	old := s.store
	if path != "" && (s.file == nil || !samePath(path, s.file.Path)) {
		file, err := replays.NewFile(path)
		if err != nil {
			return err
		}
		s.stamp()
		if err := file.Save(s.record); err != nil {
			return err
		}
		s.file, s.template, s.dirty = file, false, false
	} else {
		s.dirty = s.dirty || s.announced == ""
	}
	s.unrecorded, s.wanted = false, true
	mark := s.out.Pending()
	err := s.save()
	s.out.Retract(mark)
	if err != nil {
		s.store = old
		return err
	}
	s.announced = s.file.Path
	s.out.Line(screen.Plain, "Saved as %s", s.file.Path)
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func samePath(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return a == b || cmp.Or(errA, errB) == nil && os.SameFile(infoA, infoB)
}

// pathOf reads a path as a shell would: without its quotes, and with ~ for the home folder.
func pathOf(text string) string {
	if len(text) > 1 && (text[0] == '"' || text[0] == '\'') && text[len(text)-1] == text[0] {
		text = text[1 : len(text)-1]
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(text, "~/") {
		return filepath.Join(home, text[2:])
	}
	return text
}

func shortPath(path string, forPerson bool) string {
	if home, err := os.UserHomeDir(); forPerson && err == nil && strings.HasPrefix(path, home+"/") {
		return "~" + path[len(home):]
	}
	return path
}
