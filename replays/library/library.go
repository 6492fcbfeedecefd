// Package library goes through many records: those of files and folders, or else the saved fights.
package library

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/bout/bout/replays"
)

// An Item is one record and where it is.
type Item struct {
	Path   string // of its file, or the name of a bundled example
	Number int    // in the file, from 1
	Record *replays.Record
}

// Walk visits each record that passes the filter. Sources are files, folders, or whatever else opens a record;
// with none it goes through the saved fights, the oldest first. What cannot be read is passed to skip, and the
// walk goes on. It stops at an error from visit, which it returns.
func Walk(
	ctx context.Context, sources []string, filter Filter, visit func(Item) error, skip func(name string, err error),
) error {
	var paths []string
	if len(sources) == 0 {
		saved, err := replays.Saved()
		if err != nil {
			return err
		}
		slices.Reverse(saved)
		paths = saved
	}
	for _, source := range sources {
		if info, err := os.Stat(source); err != nil || !info.IsDir() {
			paths = append(paths, source)
			continue
		}
		filepath.WalkDir(source, func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				skip(path, replays.Plain(err))
			} else if !entry.IsDir() && filepath.Ext(path) == replays.Extension {
				paths = append(paths, path)
			}
			return nil
		})
	}
	for _, path := range paths {
		if err := walkFile(ctx, path, filter, visit, skip); err != nil {
			return err
		}
	}
	return nil
}

func walkFile(ctx context.Context, path string, filter Filter, visit func(Item) error, skip func(string, error)) error {
	in, err := replays.OpenInput(path, nil)
	if err != nil {
		skip(path, err)
		return nil
	}
	defer in.Close()
	reader := replays.NewReader(in.Name, in)
	for number := 1; ctx.Err() == nil; number++ {
		record, err := reader.Read()
		switch {
		case err == io.EOF && number == 1:
			skip(in.Name, fmt.Errorf("%s: %w", in.Name, replays.ErrEmpty))
		case err != nil:
			skip(in.Name, err)
		case filter.Matches(record):
			if err := visit(Item{in.Name, number, record}); err != nil {
				return err
			}
		}
		if !reader.More() {
			return nil
		}
	}
	return ctx.Err()
}
