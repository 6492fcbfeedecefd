package report

import (
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
	"github.com/bout/bout/replays/series"
)

// Heading shows what a record is.
func Heading(s *screen.Screen, r *replays.Record) {
	s.Line(screen.Strong, "%s (%s)", r.Title(), r.Game.Name)
	var tags []string
	for _, tag := range r.Tags {
		if tag.Key != "Event" && tag.Key != replays.ScriptSeedTag {
			tags = append(tags, tag.Key+": "+tag.Value)
		}
	}
	if tags != nil {
		s.Indented("", screen.Quiet, strings.Join(tags, " | "))
	}
	Series(s, series.Of(r))
	Comments(s, "", r.Root.Comments)
}

// Series shows who has won a series or leads it, if the record is one.
func Series(s *screen.Screen, played series.Series) {
	if played.Scored() {
		s.Indented("", screen.Climax, played.Verdict())
	}
}

// Comments shows comments, and narration as what it is.
func Comments(s *screen.Screen, indent string, comments []string) {
	for _, comment := range comments {
		switch passage := narration.Read(comment); passage.Kind {
		case narration.Scene:
			s.Indented(indent, screen.Climax, comment)
		case narration.Words:
			s.Indented(indent+"| ", screen.Note, passage.Text)
		case narration.Speech:
			s.Indented(indent, screen.Note, comment)
		default:
			s.Indented(indent+"# ", screen.Note, comment)
		}
	}
}

// Move shows one line with what happened and its comments.
func Move(s *screen.Screen, indent string, n *replays.Node, events []engine.Event) {
	Comments(s, indent, n.Intro)
	s.Indented(indent, screen.Strong, n.Label())
	s.Events(indent+"   ", events)
	Comments(s, indent+"   ", n.Comments)
}

// Narrate tells a record, variations included, up to a line of its main line, and draws the position there.
func Narrate(s *screen.Screen, r *replays.Record, last *replays.Node) error {
	const (
		deepestIndent = 6       // in levels of variations
		flushAfter    = 1 << 16 // bytes, so that a long record is not held whole
	)
	Heading(s, r)
	done := last == r.Root
	err := r.Walk(func(v replays.Visit) {
		done = done || v.Level == 0 && v.Node.Parent == last
		if done {
			return
		}
		indent := strings.Repeat("    ", min(v.Level, deepestIndent))
		if v.Node.Parent.Next() != v.Node {
			s.Indented(indent, screen.Quiet, "Instead:")
		}
		story := v.Story()
		if v.Node == last {
			story = v.Events // The position that is drawn has its window open.
		}
		Move(s, indent, v.Node, story)
		if s.Pending() > flushAfter {
			s.Flush()
		}
	})
	s.Blank()
	s.Board(r.At(last).Position.View())
	Series(s, series.UpTo(r, last))
	return err
}
