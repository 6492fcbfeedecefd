package repl

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// files is where a session's fights are saved, and what has been said about that.
type files struct {
	saver    *store.Saver  // of the open record
	reserved *replays.File // what --record names, until a fight has been saved there
	saved    []string      // the files written
	failure  string        // the error last shown
	leaving  bool          // a second quit goes, though the fight is unsaved
	lost     bool          // a fight could not be saved where it should
}

// commit saves, and only then shows what has been printed.
func (s *session) commit() error {
	s.busy.end()
	outcome, err := s.files.saver.Save()
	s.noteSave(outcome)
	if outcome.NewPath != "" {
		s.out.Line(screen.Quiet, "Recording to %s", shortPath(outcome.NewPath, s.onTerminal))
	}
	if err == nil {
		s.files.failure = ""
	} else if err.Error() != s.files.failure {
		s.files.failure = err.Error()
		s.aside().Error(fmt.Errorf("not saved: %w\nThe fight goes on, and \"save FILE\" keeps it somewhere else", err))
	}
	err = s.out.Flush()
	s.errs.Flush()
	return err
}

func (s *session) noteSave(outcome store.Outcome) {
	if outcome.LeftPath != "" {
		s.aside().Line(screen.Harm,
			"%s was changed by something else. It is left as it is, and this fight goes on in %s.",
			outcome.LeftPath, outcome.NewPath)
	}
	if outcome.NewPath != "" {
		s.files.saved = append(s.files.saved, outcome.NewPath)
	}
}

// putAway is the last chance of a fight that is about to be closed. If it cannot be saved anywhere, it is printed.
func (s *session) putAway() {
	s.drop()
	s.commit()
	if !s.files.saver.Unsaved() {
		return
	}
	s.files.lost = true
	if path, err := s.files.saver.Rescue(); err == nil {
		s.aside().Line(screen.Plain, "The fight is saved as %s instead.", path)
	} else if text, err := s.record().Bytes(); err == nil {
		s.aside().Line(screen.Harm, "The fight could not be saved. Here it is, to copy:")
		s.aside().Verbatim(screen.Plain, string(text))
	}
	s.commit()
}

func (s *session) save(path string) error {
	if path != "" && filepath.Ext(path) == "" && !isFolder(path) && !os.IsPathSeparator(path[len(path)-1]) {
		path += replays.Extension
	}
	outcome, err := s.files.saver.SaveAs(path)
	if err != nil {
		return err
	}
	s.noteSave(outcome)
	s.out.Line(screen.Plain, "Saved as %s", s.files.saver.Path())
	return nil
}

func (s *session) quit() error {
	s.commit()
	if s.files.saver.Unsaved() && s.client.Attended && !s.files.leaving {
		s.files.leaving = true
		return errors.New(`the fight is not saved: "save FILE" keeps it somewhere else, or quit again`)
	}
	return errQuit
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func shortPath(path string, forPerson bool) string {
	if home, err := os.UserHomeDir(); forPerson && err == nil && strings.HasPrefix(path, home+"/") {
		return "~" + path[len(home):]
	}
	return path
}
