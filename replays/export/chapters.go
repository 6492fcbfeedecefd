package export

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
	"github.com/bout/bout/replays/series"
)

// A chapter is one fight of a record's main line.
type chapter struct {
	lines  []*replays.Node // from the root or a "fight" on
	scene  string          // its title, or ""
	titled *replays.Node   // the line whose notes set that scene
	number int             // from 1
	end    engine.Position
}

// chaptersOf divides the main line into fights.
func chaptersOf(r *replays.Record) []chapter {
	var chapters []chapter
	for i, fight := range series.Of(r).Fights {
		chapters = append(chapters, chapter{lines: fight.Lines(), number: i + 1, end: fight.Final})
	}
	for i, c := range chapters {
		for _, n := range c.lines {
			for _, title := range scenesOf(n) {
				owner := &chapters[i]
				if i+1 < len(chapters) && engine.IsOver(r.At(n).Position) && !goesOn(n) {
					owner = &chapters[i+1] // A scene that is set between two fights is the later one's.
				} else if n.Number > c.lines[0].Number {
					continue // It titles only what follows it.
				}
				if owner.scene == "" {
					owner.scene = title
					owner.titled = n
				}
			}
		}
	}
	return chapters
}

func scenesOf(n *replays.Node) (titles []string) {
	for _, comment := range n.Notes() {
		if passage := narration.Read(comment); passage.Kind == narration.Scene {
			titles = append(titles, passage.Text)
		}
	}
	return titles
}

// notesBesideHeadings returns a line's notes as Markdown, without the scenes that are chapters' headings.
func notesBesideHeadings(n *replays.Node, chapters []chapter) (notes []string) {
	for _, comment := range n.Notes() {
		passage := narration.Read(comment)
		isHeading := func(c chapter) bool { return c.titled == n && c.scene == passage.Text }
		switch {
		case passage.Kind != narration.Scene:
			notes = append(notes, escape(comment))
		case !slices.ContainsFunc(chapters, isHeading):
			notes = append(notes, "### "+escape(passage.Text))
		}
	}
	return notes
}

// needHeadings is false for one untitled fight, whose heading is the record's own.
func needHeadings(chapters []chapter) bool {
	return len(chapters) > 1 || chapters[0].scene != ""
}

func (c chapter) title() string {
	if c.scene != "" {
		return c.scene
	}
	if title := matchupTitle(c.end); title != "" {
		return fmt.Sprintf("Fight %d: %s", c.number, title)
	}
	return fmt.Sprintf("Fight %d", c.number)
}

func (c chapter) heading() string { return "## " + escape(c.title()) }

func (c chapter) result() string { return "**" + escape(verdict(c.end)) + "**" }

// overall returns the paragraph that says who has won a series or leads it, or "" for a single fight.
func overall(r *replays.Record) string {
	text := series.Of(r).Verdict()
	if text == "" {
		return ""
	}
	return "**" + escape(text) + "**"
}
