package export

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/bout/bout/replays"
)

// ErrOnePage is the error for several records as HTML.
var ErrOnePage = errors.New("a web page plays one record, and pages cannot be joined into one file: " +
	"pick a record with --game N, or write them all as md, json or csv")

// A Batch writes records as they are read: JSON as a line each, CSV as one table whose first column is the record's
// number, and Markdown one after another. The numbers run on from file to file.
type Batch struct {
	Written int // how many records

	out     *bufio.Writer
	write   func(r *replays.Record, number int) error
	records int // so far, the bad ones too
}

const batchBufferSize = 64 << 10

// NewBatch returns a Batch that writes to w.
func NewBatch(ctx context.Context, w io.Writer, format string, options Options) (*Batch, error) {
	out := bufio.NewWriterSize(w, batchBufferSize)
	write, err := startAll(ctx, out, format, options)
	return &Batch{out: out, write: write}, err
}

// Add writes every record of a file. What is wrong with the file or a record is passed to skip, and the rest go on.
func (b *Batch) Add(ctx context.Context, in *replays.Input, skip func(error)) error {
	reader := replays.NewReader(in.Name, in)
	for number := 1; ctx.Err() == nil; number++ {
		record, err := reader.Read()
		if err == io.EOF {
			if number == 1 {
				skip(fmt.Errorf("%s: %w", in.Name, replays.ErrEmpty))
			}
			return nil
		}
		b.records++
		if err != nil {
			skip(fmt.Errorf("record %d is skipped: %w", number, err))
			continue
		}
		if err := cmp.Or(b.write(record.WithoutPrivate(), b.records), b.out.Flush()); err != nil {
			return err
		}
		b.Written++
	}
	return ctx.Err()
}

// startAll writes what comes before the records, and returns the function that writes each.
func startAll(
	ctx context.Context, w io.Writer, format string, options Options,
) (func(r *replays.Record, number int) error, error) {
	switch format {
	case "json":
		return func(r *replays.Record, number int) error { return writeJSONLine(ctx, w, r, number) }, nil
	case "csv":
		out, err := startCSV(w, slices.Concat([]string{"record"}, csvColumns), options)
		return func(r *replays.Record, number int) error {
			return writeRows(ctx, out, r, []string{strconv.Itoa(number)}, options)
		}, err
	case "md":
		separator := ""
		return func(r *replays.Record, _ int) error {
			_, err := io.WriteString(w, separator)
			separator = "\n---\n\n"
			return cmp.Or(err, Write(ctx, w, r, format, options))
		}, nil
	}
	return nil, ErrOnePage
}
