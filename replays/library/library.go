// Package library goes through many records: those of files and folders, or else the saved fights.
package library

import (
	"context"
	"slices"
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

	file  int  // its index among those that are gone through
	named bool // the file is itself a source
	share share
}

// Counts reports whether the record's fight with an index counts here. It is false for one that counts in a copy.
func (item Item) Counts(fight int) bool { return !slices.Contains(item.share.leftOut, fight) }

// SeriesCounts is Counts for the record's fights as a whole.
func (item Item) SeriesCounts() bool { return !item.share.isCopy }

// A place is where a record is, among the files that are gone through.
type place struct {
	file, number int
	isNamed      bool
}

func (item Item) place() place { return place{item.file, item.Number, item.named} }

// Summarize visits a short summary of each record, copies too. Sources are as for Played, but the saved fights come
// in any order. The records are skimmed (see replays.Reader.Skim), and summary runs on several goroutines.
// The Item of what cannot be read has no Record.
func Summarize[T any](
	ctx context.Context, sources []string, summary func(Item) T, visit func(T), skip func(Item, error),
) error {
	files, err := find(sources, replays.SavedUnsorted)
	if err != nil {
		return err
	}
	s := scan[T]{read: (*replays.Reader).Skim, digest: summary, batchSize: 64}
	return s.run(ctx, files, func(r result[T]) error {
		if r.err != nil {
			skip(r.place, r.err)
		} else {
			visit(r.value)
		}
		return nil
	})
}
