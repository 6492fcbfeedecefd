// Package library goes through many records: those of files and folders, or else the saved fights.
package library

import (
	"context"
	"time"

	"github.com/bout/bout/replays"
)

// An Item is one record and where it is.
type Item struct {
	Path    string    // of its file, or the name of a bundled example
	Number  int       // in the file, from 1
	Several bool      // the file holds other records too
	Changed time.Time // when the file was last written; zero for a bundled example
	Record  *replays.Record
}

// Walk visits each record that passes the filter. Sources are files, folders, or whatever else opens a record;
// with none it goes through the saved fights, the oldest first. What cannot be read is passed to skip, and the
// walk goes on. It stops at an error from visit, which it returns. It reads only a few records ahead, and calls
// visit and skip on the caller's goroutine.
func Walk(
	ctx context.Context, sources []string, filter Filter, visit func(Item) error, skip func(name string, err error),
) error {
	files, err := find(sources, savedOldestFirst)
	if err != nil {
		return err
	}
	s := scan[Item]{
		filter:    filter,
		read:      (*replays.Reader).Read,
		digest:    func(item Item) Item { return item },
		batchSize: 8,
	}
	return s.run(ctx, files, func(r result[Item]) error {
		if r.err != nil {
			skip(r.place.Path, r.err)
			return nil
		}
		return visit(r.value)
	})
}

// Summarize is a faster Walk, for a short summary of each record. The records are skimmed (see replays.Reader.Skim),
// summary runs on several goroutines, and the saved fights come in any order. The Item of what cannot be read
// has no Record.
func Summarize[T any](
	ctx context.Context, sources []string, filter Filter, summary func(Item) T, visit func(T), skip func(Item, error),
) error {
	files, err := find(sources, replays.SavedUnsorted)
	if err != nil {
		return err
	}
	s := scan[T]{filter: filter, read: (*replays.Reader).Skim, digest: summary, batchSize: 64}
	return s.run(ctx, files, func(r result[T]) error {
		if r.err != nil {
			skip(r.place, r.err)
		} else {
			visit(r.value)
		}
		return nil
	})
}
