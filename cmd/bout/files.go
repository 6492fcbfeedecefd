package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/export"
	"github.com/bout/bout/replays/library"
)

// expandPatterns replaces each pattern such as *.bout with its files, which the shells of Windows do not.
// A name that a file has stays as it is, and so does a pattern that matches nothing.
func expandPatterns(names []string) (expanded []string) {
	for _, name := range names {
		matches, _ := filepath.Glob(name) // A malformed pattern matches nothing.
		_, err := os.Lstat(name)
		if err == nil {
			expanded = append(expanded, name)
			continue
		}
		wantsHidden := strings.HasPrefix(filepath.Base(name), ".")
		shown := slices.DeleteFunc(matches, func(match string) bool {
			return !wantsHidden && strings.HasPrefix(filepath.Base(match), ".")
		})
		if len(shown) == 0 {
			shown = []string{name}
		}
		expanded = append(expanded, shown...)
	}
	return expanded
}

// eachFile does work on every file, and goes on after a bad one.
func (a *app) eachFile(work func(*replays.Input) error) func(names []string) error {
	return func(names []string) (failure error) {
		for _, name := range expandPatterns(names) {
			in, err := replays.OpenInput(name, a.In)
			if err == nil {
				err = work(in)
				in.Close()
			}
			if err != nil && err != errReported {
				a.errs.Error(err)
			}
			if a.errs.Flush(); cmp.Or(err, a.out.Flush()) != nil {
				failure = errReported
			}
		}
		return failure
	}
}

func (a *app) checkCommand() *cobra.Command {
	var f flags
	return f.add(&cobra.Command{
		Use: "check FILE...", Short: "Verify every line of every record",
		Args: cobra.MinimumNArgs(1), ValidArgsFunction: completeRecords,
		RunE: a.do(a.eachFile(func(in *replays.Input) error {
			if !f.game.given {
				return a.check(in)
			}
			_, err := in.Load(f.game.value)
			if err == nil {
				a.out.Line(screen.Plain, "%s: record %d is ok", in.Name, f.game.value)
			}
			return err
		})),
	}, "game")
}

func (a *app) check(in *replays.Input) error {
	reader, records, bad := replays.NewReader(in.Name, in), 0, 0
	for err := reader.Check(); err != io.EOF; err = reader.Check() {
		if records++; err != nil {
			bad++
			a.errs.Error(err)
			a.errs.Flush()
		}
	}
	switch {
	case records == 0:
		return fmt.Errorf("%s: %w", in.Name, replays.ErrEmpty)
	case bad == 0:
		a.out.Line(screen.Plain, "%s: ok, %s", in.Name, notation.Plural(records, "record"))
		return nil
	case records > 1:
		a.errs.Line(screen.Plain, "%s: %d bad of %d records", in.Name, bad, records)
	}
	return errReported
}

func (a *app) fmtCommand() *cobra.Command {
	var f flags
	var write bool
	c := &cobra.Command{
		Use: "fmt FILE...", Short: "Print records in the canonical form",
		Args: cobra.MinimumNArgs(1), ValidArgsFunction: completeRecords,
		RunE: a.do(a.eachFile(func(in *replays.Input) error {
			switch {
			case write && in.Path == "":
				return fmt.Errorf("%s is no file of yours, so it cannot be rewritten: leave out -w", in.Name)
			case f.game.given:
				return a.formatOne(in, f.game.value, write)
			case !write:
				return replays.Format(screen.Guard(a.Out), in.Name, in)
			}
			in.Close()
			return replays.FormatFile(in.Path)
		})),
	}
	c.Flags().BoolVarP(&write, "write", "w", false, "rewrite the files in place")
	return f.add(c, "game")
}

func (a *app) formatOne(in *replays.Input, number int, write bool) error {
	opened, err := in.Load(number)
	if err != nil {
		return err
	} else if write {
		return opened.File.Save(opened.Record)
	}
	text, err := opened.Bytes()
	if err == nil {
		_, err = screen.Guard(a.Out).Write(text)
	}
	return err
}

func (a *app) exportCommand() *cobra.Command {
	var f flags
	var to, path string
	var all bool
	var options export.Options
	c := &cobra.Command{
		Use: "export FILE --to html|md|json|csv", Short: "Write a record as a web page, Markdown, JSON or CSV",
		Example: "  bout export last -o fight.html\n  bout export last --to md\n" +
			"  bout export club/ --all --to csv",
		Args: func(c *cobra.Command, args []string) error {
			if all {
				return cobra.MinimumNArgs(1)(c, args)
			}
			return cobra.ExactArgs(1)(c, args)
		},
		ValidArgsFunction: completeRecords,
		RunE: a.doUntilInterrupted(func(ctx context.Context, args []string) error {
			format, err := export.Format(cmp.Or(to, filepath.Ext(path)))
			if to == "" && err != nil {
				return usagef("want --to %s", notation.Or(export.Formats))
			} else if err != nil {
				return usageError{err}
			}
			if options.BOM && format != "csv" {
				return usagef("--bom is only for csv")
			}
			if options.Story && format != "md" {
				return usagef("--story is only for md")
			}
			switch {
			case all && f.game.given:
				return usagef("--all writes every record, and --game one: leave one of them out")
			case all && format == "html":
				return usageError{export.ErrOnePage}
			case all:
				return a.exportAll(ctx, expandPatterns(args), path, format, options)
			}
			opened, err := a.open(args[0], &f)
			if err != nil {
				return err
			}
			progress := screen.NewProgress(a.Err, "reviewing")
			defer progress.Clear()
			options.Progress = progress.Set
			options.NoChart = func() { a.errs.Line(screen.Quiet, report.NoChart) }
			toOutput := path == "" || path == "-"
			if !toOutput || !screen.IsTerminal(a.Out) { // A bar would break into text on the same terminal.
				writing := screen.NewProgress(a.Err, "writing")
				defer writing.Clear()
				options.LinesWritten = writing.Set
			}
			write := func(w io.Writer) error { return export.Write(ctx, w, opened.Record, format, options) }
			if toOutput {
				return write(screen.Guard(a.Out))
			}
			return export.ToFile(path, write)
		}),
	}
	c.Flags().StringVar(&to, "to", "", "the `FORMAT`: html, md, json or csv; -o's ending if left out")
	c.Flags().StringVarP(&path, "output", "o", "", "write to this `FILE`")
	c.Flags().BoolVar(&all, "all", false, "write every record of the files and folders, as json, csv or md")
	c.Flags().BoolVar(&options.NoReview, "no-review", false, "leave the chart of winning chances out of the page")
	c.Flags().BoolVar(&options.BOM, "bom", false, "start CSV with a byte-order mark, by which Excel knows UTF-8")
	c.Flags().BoolVar(&options.Story, "story", false, "write Markdown as a story: the moves in words, and the narration")
	c.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(export.Formats, cobra.ShellCompDirectiveNoFileComp))
	return f.add(c, "game")
}

// exportAll writes every record of files and folders to path, or to standard output. It goes on after a bad one.
func (a *app) exportAll(ctx context.Context, sources []string, path, format string, options export.Options) error {
	var skipped error
	skip := func(err error) {
		a.errs.Error(err)
		a.errs.Flush()
		skipped = errReported
	}
	names, err := library.Files(sources)
	if err != nil {
		skip(err)
	}
	write := func(w io.Writer) error {
		batch, err := export.NewBatch(ctx, w, format, options)
		if err != nil {
			return err
		}
		for _, name := range names {
			in, err := replays.OpenInput(name, a.In)
			if err != nil {
				skip(err)
				continue
			}
			err = batch.Add(ctx, in, skip)
			in.Close()
			if err != nil {
				return err
			}
		}
		if batch.Written == 0 { // An earlier export is not replaced by an empty one.
			return cmp.Or(skipped, fmt.Errorf("there is no record in %s", notation.Or(sources)))
		}
		return nil
	}
	if path == "" || path == "-" {
		err = write(screen.Guard(a.Out))
	} else {
		err = export.ToFile(path, write)
	}
	return cmp.Or(err, skipped)
}
