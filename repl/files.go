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
	runBy    string        // the script of "bout run", whose fights are marked as its own
	failure  string        // the error last shown
	willCopy bool          // the open record cannot be saved in place, and its copy is not made yet
	leaving  bool          // a second quit goes, though the fight is unsaved
	lost     bool          // a fight could not be saved where it should
}

// saveChanges saves the open record. It tells on out where that is first kept, and on aside what has gone wrong.
func (f *files) saveChanges(out, aside *screen.Screen, onTerminal bool) {
	outcome, err := f.saver.Save()
	isCopy := f.willCopy && outcome.NewPath != ""
	f.noteSave(outcome, aside)
	if outcome.NewPath != "" {
		out.Line(screen.Quiet, "Recording to %s", shortPath(outcome.NewPath, onTerminal))
	}
	if isCopy && onTerminal {
		out.Line(screen.Note, `That is a copy with your changes, and the original stays as it is. `+
			`"last" now means this copy; "list" shows your other fights.`)
	}
	if err == nil {
		f.failure = ""
	} else if err.Error() != f.failure {
		f.failure = err.Error()
		aside.Error(fmt.Errorf("not saved: %w\nThe fight goes on, and \"save FILE\" keeps it somewhere else", err))
	}
}

func (f *files) noteSave(outcome store.Outcome, aside *screen.Screen) {
	if outcome.LeftPath != "" {
		aside.Line(screen.Harm,
			"%s was changed by something else. It is left as it is, and this fight goes on in %s.",
			outcome.LeftPath, outcome.NewPath)
	}
	if outcome.NewPath != "" {
		f.willCopy = false
		f.saved = append(f.saved, outcome.NewPath)
	}
}

// rescue keeps a record that could not be saved where it should. If it cannot be saved anywhere, it is printed.
func (f *files) rescue(r *replays.Record, aside *screen.Screen) {
	f.lost = true
	if path, err := f.saver.Rescue(); err == nil {
		aside.Line(screen.Plain, "The fight is saved as %s instead.", path)
	} else if text, err := r.Bytes(); err == nil {
		aside.Line(screen.Harm, "The fight could not be saved. Here it is, to copy:")
		aside.Verbatim(screen.Plain, string(text))
	}
}

func saveCommand(s *session, path string) error {
	if path != "" && filepath.Ext(path) == "" && !isFolder(path) && !os.IsPathSeparator(path[len(path)-1]) {
		path += replays.Extension
	}
	outcome, err := s.files.saver.SaveAs(path)
	if err != nil {
		return err
	}
	s.files.noteSave(outcome, s.aside())
	s.out.Line(screen.Plain, "Saved as %s", s.files.saver.Path())
	return nil
}

func quitCommand(s *session) error {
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
