package export

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
	"github.com/bout/bout/replays/series"
)

// A chapter is one fight of a record's main line.
type chapter struct {
	lines  []*replays.Node // from the root or a "fight" on
	scene  string          // its title, or ""
	number int             // from 1
	end    engine.Position
}

// chaptersOf divides the main line into fights.
func chaptersOf(r *replays.Record) []chapter {
	var chapters []chapter
	for i, fight := range series.Of(r).Fights {
		chapters = append(chapters, chapter{lines: fight.Lines(), number: i + 1, end: fight.Final})
	}
	announced := "" // the title that the fight before has set for this one
	for i := range chapters {
		c := &chapters[i]
		c.scene = announced
		announced = ""
		for _, n := range c.lines {
			for _, title := range scenesOf(n) {
				between := i+1 < len(chapters) && engine.IsOver(r.At(n).Position)
				if between && announced == "" {
					announced = title // A scene that is set between two fights is the later one's.
				} else if !between && c.scene == "" {
					c.scene = title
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

// needHeadings is false for one untitled fight, whose heading is the record's own.
func needHeadings(chapters []chapter) bool {
	return len(chapters) > 1 || chapters[0].scene != ""
}

func (c chapter) title() string {
	if c.scene != "" {
		return c.scene
	}
	if billing := replays.Billing(c.end); billing != "" {
		return fmt.Sprintf("Fight %d: %s", c.number, billing)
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
