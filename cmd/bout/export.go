package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/export"
	"github.com/bout/bout/replays/library"
)

// exportFlags are the flags of the export command.
type exportFlags struct {
	flags
	to      string
	output  string
	all     bool
	force   bool
	options export.Options
}

func (a *app) exportCommand() *cobra.Command {
	var f exportFlags
	c := &cobra.Command{
		Use:   "export FILE --to html|md|json|csv",
		Short: "Write a record as a web page, Markdown, JSON or CSV",
		Example: examples(
			"bout export last -o fight.html",
			"bout export last --to md",
			"bout export club/ --all --to csv",
		),
		Args: func(c *cobra.Command, args []string) error {
			if f.all {
				return cobra.MinimumNArgs(1)(c, args)
			}
			return cobra.ExactArgs(1)(c, args)
		},
		ValidArgsFunction: completeRecords,
		RunE: a.doUntilInterrupted(func(ctx context.Context, args []string) error {
			format, err := f.format()
			if err != nil {
				return err
			}
			if f.all {
				return a.exportAll(ctx, library.Expand(args), format, &f)
			}
			return a.exportOne(ctx, args[0], format, &f)
		}),
	}
	set := c.Flags()
	set.StringVar(&f.to, "to", "", "the `FORMAT`: html, md, json or csv; -o's ending if left out")
	set.StringVarP(&f.output, "output", "o", "", "write to this `FILE`")
	set.BoolVar(&f.force, "force", false, "let -o replace a file that is not an export of bout's; never a record")
	set.BoolVar(&f.all, "all", false, "write every record of the files and folders, as json, csv or md")
	set.BoolVar(&f.options.NoReview, "no-review", false, "leave the chart of winning chances out of the page")
	set.BoolVar(&f.options.BOM, "bom", false, "start CSV with a byte-order mark, by which Excel knows UTF-8")
	set.BoolVar(&f.options.Story, "story", false, "write Markdown as a story: the moves in words, and the narration")
	c.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(export.Formats, cobra.ShellCompDirectiveNoFileComp))
	return f.add(c, "game")
}

// format returns the format that is asked for, and refuses flags that do not go with it.
func (f *exportFlags) format() (string, error) {
	format, err := export.Format(cmp.Or(f.to, filepath.Ext(f.output)))
	switch {
	case err != nil && f.to == "":
		return "", usagef("want --to %s", notation.Or(export.Formats))
	case err != nil:
		return "", usageError{err}
	case f.options.BOM && format != "csv":
		return "", usagef("--bom is only for csv")
	case f.options.Story && format != "md":
		return "", usagef("--story is only for md")
	case f.all && f.game.given:
		return "", usagef("--all writes every record, and --game one: leave one of them out")
	case f.all && format == "html":
		return "", usageError{export.ErrOnePage}
	}
	return format, nil
}

func (f *exportFlags) toFile() bool { return f.output != "" && f.output != "-" }

// writeExport gives write the file of --output, or else standard output.
func (a *app) writeExport(f *exportFlags, write func(io.Writer) error) error {
	if f.toFile() {
		return export.ToFile(f.output, f.force, write)
	}
	return write(screen.Guard(a.Out))
}

func (a *app) exportOne(ctx context.Context, name, format string, f *exportFlags) error {
	opened, err := a.open(name, &f.flags)
	if err != nil {
		return err
	}
	reviewing := screen.NewProgress(a.Err, "reviewing")
	defer reviewing.Clear()
	options := f.options
	options.Progress = reviewing.Set
	options.NoChart = func(reason error) { a.errs.Line(screen.Quiet, report.NoChart, reason) }
	if f.toFile() || !screen.IsTerminal(a.Out) { // A bar would break into text on the same terminal.
		writing := screen.NewProgress(a.Err, "writing")
		defer writing.Clear()
		options.LinesWritten = writing.Set
	}
	return a.writeExport(f, func(w io.Writer) error { return export.Write(ctx, w, opened.Record, format, options) })
}

// exportAll writes every record of files and folders. It goes on after a bad one.
func (a *app) exportAll(ctx context.Context, sources []string, format string, f *exportFlags) error {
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
		batch, err := export.NewBatch(ctx, w, format, f.options)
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
	err = a.writeExport(f, write)
	return cmp.Or(err, skipped)
}
