package library

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"

	"github.com/bout/bout/replays"
)

// A scan reads batches of files on every core, and hands on what it makes of their records in order.
type scan[T any] struct {
	read      func(*replays.Reader) (*replays.Record, error)
	digest    func(Item) T
	batchSize int // how many files a goroutine takes, and how many results it may be ahead
}

// A result is the digest of a record, or else why a record or a file could not be read.
type result[T any] struct {
	value T
	place Item // without its Record
	err   error
}

// run passes each result to take, in the order of the files. Each batch has a channel of its own, and the queue
// of those channels keeps the order and limits how many batches are read at once.
func (s scan[T]) run(ctx context.Context, files []file, take func(result[T]) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	batches := make(chan chan result[T], runtime.GOMAXPROCS(0))
	go func() {
		defer close(batches)
		for batch := range slices.Chunk(files, s.batchSize) {
			results := make(chan result[T], s.batchSize)
			if !send(ctx, batches, results) {
				return
			}
			go s.readBatch(ctx, batch, results)
		}
	}()
	for results := range batches {
		for r := range results {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := take(r); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// send sends a value, unless ctx ends first.
func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

// readBufferSize is so large that a Reader makes no buffer of its own, which costs more than reading a short file.
const readBufferSize = 32 << 10

func (s scan[T]) readBatch(ctx context.Context, batch []file, results chan<- result[T]) {
	defer close(results)
	buffer := bufio.NewReaderSize(nil, readBufferSize)
	for _, f := range batch {
		if ctx.Err() == nil {
			s.readFile(ctx, f, buffer, results)
		}
	}
}

func (s scan[T]) readFile(ctx context.Context, f file, buffer *bufio.Reader, results chan<- result[T]) {
	place := Item{Path: f.name, file: f.index, named: !f.plain}
	fail := func(err error) { send(ctx, results, result[T]{place: place, err: err}) }
	defer func() {
		if fault := recover(); fault != nil { // The program's own guard does not reach this goroutine.
			fail(fmt.Errorf("%s: internal error: %v", f.name, fault))
		}
	}()
	in, changed, err := f.open()
	if err != nil {
		fail(err)
		return
	}
	defer in.Close()
	place.Path = in.Name
	place.Changed = changed
	buffer.Reset(in)
	reader := replays.NewReader(in.Name, buffer)
	for more := true; more && ctx.Err() == nil; more = reader.More() {
		record, err := s.read(reader)
		place.Number++
		place.Several = place.Several || reader.More()
		switch {
		case err == io.EOF:
			fail(fmt.Errorf("%s: %w", in.Name, replays.ErrEmpty))
		case err != nil:
			fail(err)
		default:
			item := place
			item.Record = record
			send(ctx, results, result[T]{value: s.digest(item), place: place})
		}
	}
}
