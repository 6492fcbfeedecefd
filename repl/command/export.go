package command

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/export"
)

func exportCommand(call *Call) error {
	path, asStory, force := cutExportFlags(call.Args)
	format, err := export.Format(filepath.Ext(path))
	if err != nil {
		return fmt.Errorf("want export FILE, where the name ends in .%s", strings.Join(export.Formats, ", ."))
	}
	if asStory && format != "md" {
		return fmt.Errorf("--story is only for .md, and this is .%s", format)
	}
	call.Flush()
	progress := screen.NewProgress(call.progressOut(), "reviewing")
	defer progress.Clear()
	writing := screen.NewProgress(call.progressOut(), "writing")
	defer writing.Clear()
	call.Edit(func(e *edit.Editor) error {
		e.StampResult(false)
		return nil
	})
	err = export.ToFile(path, force, func(w io.Writer) error {
		options := export.Options{Progress: progress.Set, LinesWritten: writing.Set, Story: asStory}
		options.NoChart = func(reason error) { call.Aside.Line(screen.Quiet, report.NoChart, reason) }
		options.Director = call.Fight().Director()
		return export.Write(call.Ctx, w, call.Record(), format, options)
	})
	if err == nil {
		call.Out.Line(screen.Plain, "Wrote %s", path)
	}
	return err
}

// cutExportFlags reads the arguments of export: a path, with --story and --force before or after it.
func cutExportFlags(args string) (path string, asStory, force bool) {
	cut := func(flag string) bool {
		rest, before := strings.CutPrefix(args, flag+" ")
		rest, after := strings.CutSuffix(rest, " "+flag)
		args = strings.TrimSpace(rest)
		return before || after
	}
	asStory = cut("--story")
	force = cut("--force")
	asStory = cut("--story") || asStory // --force may have stood outside it.
	return PathOf(args), asStory, force
}
