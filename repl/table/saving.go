package table

import (
	"cmp"

	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/replays"
)

// Saving is what a person should hear of the saves since they last did.
type Saving struct {
	store.Outcome
	Err error // why the record is not saved, if it should be
}

// An Opening says how a record that was read is opened.
type Opening = store.Opening

// Resume says where a record that was read from a file is saved.
// A record with moves goes on in place, and so does any that is to be studied.
func (t *Table) Resume(opened replays.Opened, how Opening) { t.saver.Resume(opened, how) }

// Save saves what is not saved yet, and returns the news.
func (t *Table) Save() Saving {
	t.save()
	news := t.news
	t.news = Saving{}
	return news
}

func (t *Table) save() {
	outcome, err := t.saver.Save()
	t.news.NewPath = cmp.Or(outcome.NewPath, t.news.NewPath)
	t.news.LeftPath = cmp.Or(t.news.LeftPath, outcome.LeftPath)
	t.news.IsCopy = t.news.IsCopy || outcome.IsCopy
	t.news.Err = err
}

// SaveAs saves the record now, and from now on, in a file that does not exist yet, or with "" where it is.
func (t *Table) SaveAs(path string) (store.Outcome, error) { return t.saver.SaveAs(path) }

// Rescue is the last try for a record that cannot be saved where it should: it goes to the data folder.
func (t *Table) Rescue() (path string, err error) { return t.saver.Rescue() }

// Path returns the file that holds the record, or "".
func (t *Table) Path() string { return t.saver.Path() }

// Unsaved reports whether there are changes that belong in a file and are not there yet.
func (t *Table) Unsaved() bool { return t.saver.Unsaved() }

// Source returns the file from which the record was read, if it can go on there.
func (t *Table) Source() string { return t.saver.Source() }

// Keep makes the record worth a file, though nothing has been played.
func (t *Table) Keep() { t.saver.Keep() }

// KeepInSource makes the Source the record's own file, though nothing has been played.
func (t *Table) KeepInSource() { t.saver.KeepInSource() }
