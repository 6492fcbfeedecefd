package driver

import (
	"fmt"
	"io"
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// Records implements scripts.Table.
func (d *Driver) Records(name string, bundled bool) (scripts.Records, error) {
	var in *replays.Input
	var err error
	if bundled {
		in, err = replays.OpenExample(name)
	} else {
		in, err = replays.OpenInput(name, nil)
	}
	if err != nil {
		return nil, err
	}
	return &recordFile{Closer: in, driver: d, reader: replays.NewReader(in.Name, in)}, nil
}

// A recordFile is a file whose records a driver opens one after another.
type recordFile struct {
	io.Closer
	driver *Driver
	reader *replays.Reader
	number int // of the record last read
}

// Next implements scripts.Records.
func (f *recordFile) Next() (int, []notation.Tag, error) {
	call := f.driver.call()
	for call.Ctx.Err() == nil {
		record, err := f.reader.Read()
		if err == io.EOF {
			return 0, nil, err
		}
		f.number++
		if err != nil {
			call.Aside.Error(fmt.Errorf("record %d is skipped: %w", f.number, err))
			continue
		}
		tags := append(slices.Clone(record.Tags), notation.Tag{Key: "Game", Value: record.Game.Name})
		command.Study(call, record)
		return f.number, tags, nil
	}
	return 0, nil, call.Ctx.Err()
}
