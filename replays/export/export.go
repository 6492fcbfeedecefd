// Package export writes a record in forms that other people and programs read.
// In each of them, what a user wrote stays text.
package export

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/foresight"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/replays/series"
	"github.com/bout/bout/scripts"
)

// Formats are the names of the forms.
var Formats = []string{"html", "md", "json", "csv"}

// Format returns the canonical name of a form, given its name or a file's extension.
func Format(name string) (string, error) {
	name = strings.ToLower(strings.TrimPrefix(name, "."))
	if long, ok := map[string]string{"markdown": "md", "htm": "html"}[name]; ok {
		name = long
	}
	if notation.Exact(name, Formats) < 0 {
		return "", notation.Unknown(notation.Name(name), "format", Formats)
	}
	return name, nil
}

// Options adjust an export.
type Options struct {
	NoReview     bool                  // leaves the review out of the web page, and the turning points out of a story
	Progress     func(done, total int) // of the review; may be nil
	NoChart      func(reason error)    // is told if the page has to go without; may be nil
	Director     *scripts.Script       // as it is seated at a table; nil for the one that the record holds
	LinesWritten func(done, total int) // may be nil
	Workers      int                   // of the review; 0 for one on each core
	BOM          bool                  // starts CSV with a byte-order mark, by which Excel knows UTF-8
	Story        bool                  // makes Markdown a story: scenes, dialogue, turning points and knock-outs
}

// chartLimit is the most work that a page's chart may take, in seconds of one ordinary core.
// The coach's brief review takes under a third of that, so only a very long record goes without.
const chartLimit = 6.0

// Write writes a record in one of the Formats.
func Write(ctx context.Context, w io.Writer, r *replays.Record, format string, options Options) error {
	r = r.WithoutPrivate()
	switch {
	case format == "json":
		return writeJSON(ctx, w, r, options)
	case format == "csv":
		return writeCSV(ctx, w, r, options)
	case format == "md" && !options.Story:
		return writeMarkdown(ctx, w, r, options)
	}
	write := writeHTML
	if format == "md" {
		write = writeStory
		options.NoChart = nil // A story has no chart to miss.
	}
	report, err := briefReview(ctx, r, options)
	if err != nil {
		return err
	}
	return write(ctx, w, r, report, options)
}

// briefReview returns the review for a page or a story. It is nil if none is wanted, or the record can have none.
func briefReview(ctx context.Context, r *replays.Record, options Options) (*review.Report, error) {
	if options.NoReview {
		return nil, nil
	}
	c := coach.Coach{MostWork: review.Brief, ReviewLimit: chartLimit, Progress: options.Progress, Workers: options.Workers}
	report, err := review.OfSource(ctx, c, foresight.Source{Record: r, Seated: options.Director})
	if !errors.Is(err, review.ErrTooLong) && !review.IsBeyondCoach(err) {
		return report, err
	}
	if options.NoChart != nil {
		options.NoChart(err)
	}
	return nil, nil
}

// publicTags returns the tags that tell nothing of what is to come, as a seed does until the last fight is over.
func publicTags(r *replays.Record) []notation.Tag {
	hidden := []string{replays.ScriptSeedTag}
	if played := series.Of(r); !engine.IsOver(r.Final()) || played.BestOf > 0 && !played.Over() {
		hidden = append(hidden, "Seed")
	}
	return withoutTags(r.Tags, hidden...)
}

// byline returns the tags that the title and the outcome do not already show.
func byline(r *replays.Record) []notation.Tag { return withoutTags(publicTags(r), "Event", "Result") }

func withoutTags(tags []notation.Tag, keys ...string) []notation.Tag {
	return slices.DeleteFunc(slices.Clone(tags), func(tag notation.Tag) bool { return slices.Contains(keys, tag.Key) })
}

func verdict(p engine.Position) string {
	if !engine.IsOver(p) {
		return "The fight is not over."
	}
	return engine.Verdict(p)
}

// eventTexts returns the sentences of the events that have one.
func eventTexts(events []engine.Event) (lines []string) {
	for _, event := range events {
		if event.Text != "" {
			lines = append(lines, event.Text)
		}
	}
	return lines
}
