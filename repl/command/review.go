package command

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/replays/series"
)

// cutSeed takes "--seed N", for the coach's dice, off the end of a command's arguments.
func cutSeed(args string) (rest string, seed uint64, err error) {
	rest, number, given := strings.Cut(args, "--seed")
	if !given {
		return args, 0, nil
	}
	seed, err = strconv.ParseUint(strings.TrimLeft(number, " ="), 10, 64)
	if err != nil {
		return "", 0, fmt.Errorf("got --seed%s, want a whole number at the end of the line", number)
	}
	return strings.TrimSpace(rest), seed, nil
}

func reviewCommand(call *Call) error { return coached(call, runReview) }

func runReview(call *Call) error {
	args := call.Args
	args, seed, err := cutSeed(args)
	if err != nil {
		return err
	}
	mode := strings.ToLower(strings.TrimLeft(args, "-"))
	switch mode {
	case "", "all":
		_, err := showReview(call, seed, mode == "all")
		return err
	case "write", "w", "clear":
		if !call.Who.IsMaster() {
			return errors.New("only the game master may change the marks")
		}
		if mode == "clear" {
			return clearReview(call)
		}
		return writeReview(call, seed)
	}
	return errors.New(`want review, "review all" for every move, "review write" to put the marks into the record, ` +
		`or "review clear" to take them out`)
}

func showReview(call *Call, seed uint64, all bool) (*review.Report, error) {
	source, err := sourceFor(call)
	if err != nil {
		return nil, err
	}
	call.Flush()
	progress := screen.NewProgress(call.progressOut(), "reviewing")
	result, err := review.OfSource(call.Ctx, coachFor(call, seed, progress), source)
	progress.Clear()
	if err != nil {
		return nil, err
	}
	report.Review(call.Out, result, all)
	report.Series(call.Out, series.Of(call.Record()))
	return result, nil
}

func writeReview(call *Call, seed uint64) error {
	result, err := showReview(call, seed, false)
	if err != nil {
		return err
	}
	if err := call.Edit(func(e *edit.Editor) error { return e.Annotate(result.Write) }); err != nil {
		return err
	}
	call.Out.Line(screen.Plain, "The marks are in the record.")
	return nil
}

func clearReview(call *Call) error {
	lines := 0
	erase := func(r *replays.Record, touch func(*replays.Node)) { lines = review.Erase(r, touch) }
	if err := call.Edit(func(e *edit.Editor) error { return e.Annotate(erase) }); err != nil {
		return err
	}
	call.Out.Line(screen.Plain, "The review's marks are taken out of %s.", notation.Plural(lines, "move"))
	return nil
}
