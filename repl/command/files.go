package command

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// files is what has been said of where a session's fights are saved.
type files struct {
	reserved *replays.File // what --record names, until a fight has been saved there
	saved    []string      // the files written
	failure  string        // the error last shown
	leaving  bool          // a second quit goes, though the fight is unsaved
	lost     bool          // a fight could not be saved where it should
}

// Saved returns the files that the session has made.
func (s *Session) Saved() []string { return s.files.saved }

// saveChanges saves the open record. It tells where that is first kept, and what has gone wrong.
func saveChanges(call *Call) {
	news := call.Table.Save()
	noteSave(call, news.Outcome)
	keepParty(call)
	if news.NewPath != "" {
		call.Out.Line(screen.Quiet, "Recording to %s", ShortPath(news.NewPath, call.options.OnTerminal))
	}
	if news.IsCopy && call.options.OnTerminal {
		call.Out.Line(screen.Note, `That is a copy with your changes, and the original stays as it is. `+
			`"last" now means this copy; "list" shows your other fights.`)
	}
	if news.Err == nil {
		call.files.failure = ""
	} else if news.Err.Error() != call.files.failure {
		call.files.failure = news.Err.Error()
		const advice = `The fight goes on, and "save FILE" keeps it somewhere else`
		call.Aside.Error(fmt.Errorf("not saved: %w\n%s", news.Err, advice))
	}
}

func noteSave(call *Call, outcome store.Outcome) {
	if outcome.LeftPath != "" {
		call.Aside.Line(screen.Harm,
			"%s was changed by something else. It is left as it is, and this fight goes on in %s.",
			outcome.LeftPath, outcome.NewPath)
	}
	if outcome.NewPath != "" {
		call.files.saved = append(call.files.saved, outcome.NewPath)
	}
}

// rescue keeps a record that could not be saved where it should. If it cannot be saved anywhere, it is printed.
func rescue(call *Call) {
	call.files.lost = true
	if path, err := call.Table.Rescue(); err == nil {
		call.Aside.Line(screen.Plain, "The fight is saved as %s instead.", path)
	} else if text, err := call.Record().Bytes(); err == nil {
		call.Aside.Line(screen.Harm, "The fight could not be saved. Here it is, to copy:")
		call.Aside.Verbatim(screen.Plain, string(text))
	}
}

func saveCommand(call *Call) error { return SaveAs(call, PathOf(call.Args)) }

// SaveAs saves the record in a file from now on, or with "" where it is.
func SaveAs(call *Call, path string) error {
	if path != "" && filepath.Ext(path) == "" && !isFolder(path) && !os.IsPathSeparator(path[len(path)-1]) {
		path += replays.Extension
	}
	outcome, err := call.Table.SaveAs(path)
	if err != nil {
		return err
	}
	noteSave(call, outcome)
	call.Out.Line(screen.Plain, "Saved as %s", call.Table.Path())
	return nil
}

func quitCommand(call *Call) error {
	call.Flush()
	if call.Table.Unsaved() && call.Who.Attended() && !call.files.leaving {
		call.files.leaving = true
		return errors.New(`the fight is not saved: "save FILE" keeps it somewhere else, or quit again`)
	}
	return ErrQuit
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// ShortPath returns a path with ~ for the home folder, if a person is to read it.
func ShortPath(path string, forPerson bool) string {
	if home, err := os.UserHomeDir(); forPerson && err == nil && strings.HasPrefix(path, home+"/") {
		return "~" + path[len(home):]
	}
	return path
}

// Folder returns the data folder, or "" if there is none.
func (s *Session) Folder() string { return s.options.Folder }

// HasNamedFile reports whether the user has said where the record goes.
func (s *Session) HasNamedFile() bool { return s.files.reserved != nil }

// Save saves the record. The game master hears of it with the next Flush.
func Save(s *Session) {
	saveChanges(&Call{Session: s, Ctx: context.Background(), Out: s.Errs, Aside: s.Errs})
}

// SaveFailure returns why the last save failed, or "".
func (s *Session) SaveFailure() string { return s.files.failure }
