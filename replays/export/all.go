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

// WriteAll writes every record of a file as it is read: JSON as a line each, CSV as one table whose first column is
// the record's number, and Markdown one after another. A bad record is passed to skip, and the rest go on.
func WriteAll(
	ctx context.Context, w io.Writer, in *replays.Input, format string, options Options, skip func(int, error),
) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	write, err := startAll(ctx, buffered, format, options)
	if err != nil {
		return err
	}
	reader := replays.NewReader(in.Name, in)
	for number := 1; ctx.Err() == nil; number++ {
		record, err := reader.Read()
		switch {
		case err == io.EOF && number == 1:
			return fmt.Errorf("%s: %w", in.Name, replays.ErrEmpty)
		case err == io.EOF:
			return buffered.Flush()
		case err != nil:
			skip(number, err)
			continue
		}
		if err := cmp.Or(write(record, number), buffered.Flush()); err != nil {
			return err
		}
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
