package export

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/replays/series"
)

// A story is the main line of a record as paragraphs of Markdown: its narration, and what mattered in each fight.
type story struct {
	title      string
	chapters   []chapter
	current    int // the index of the chapter being written
	turning    []*replays.Node
	teller     *teller
	paragraphs []string
	titled     bool // the scene that is this chapter's heading has been passed
	decided    bool // this chapter's result has been told
}

func writeStory(ctx context.Context, w io.Writer, r *replays.Record, report *review.Report, options Options) error {
	s := &story{title: titleOf(r), chapters: chaptersOf(r), turning: turningPoints(report)}
	s.add("# " + escape(s.title))
	s.open(0)
	s.narrate(r.Root)
	err := walk(ctx, r, options, func(v replays.Visit) {
		if v.Level > 0 {
			return
		}
		isNext := s.hasNext() && v.Node == s.chapters[s.current+1].lines[0]
		s.teller.follow(v, slices.Contains(s.turning, v.Node))
		if slices.ContainsFunc(v.All(), func(e engine.Event) bool { return e.Kind == "over" }) {
			s.close()
		}
		if isNext {
			s.nextChapter()
		}
		s.narrate(v.Node)
	})
	if err != nil {
		return err
	}
	s.close()
	s.add(overall(r))
	s.addStandings(r)
	_, err = io.WriteString(w, strings.Join(s.paragraphs, "\n\n")+"\n")
	return err
}

func turningPoints(report *review.Report) (lines []*replays.Node) {
	if report == nil {
		return nil
	}
	for _, fight := range report.Fights {
		isWon := slices.ContainsFunc(fight.Sides, func(s review.Side) bool { return s.End == 1 })
		if fight.Turning == nil || !isWon {
			continue
		}
		if line, err := fight.LastLine().End().Move(fight.Turning.Move); err == nil {
			lines = append(lines, line)
		}
	}
	return lines
}

// flush adds what the teller has told so far.
func (s *story) flush() {
	if s.teller != nil {
		s.paragraphs = append(s.paragraphs, s.teller.takeParagraphs()...)
	}
}

// add adds a paragraph after all that the teller has told, unless it is empty.
func (s *story) add(paragraph string) {
	s.flush()
	if paragraph != "" {
		s.paragraphs = append(s.paragraphs, paragraph)
	}
}

func (s *story) hasNext() bool { return s.current+1 < len(s.chapters) }

func (s *story) open(index int) {
	s.current = index
	s.titled = false
	s.decided = false
	c := s.chapters[index]
	if needHeadings(s.chapters) && (len(s.chapters) > 1 || c.scene != s.title) {
		s.add(c.heading())
	}
	s.flush()
	s.teller = newTeller(c.end)
}

func (s *story) close() {
	if !s.decided {
		s.add(s.chapters[s.current].result())
	}
	s.decided = true
}

func (s *story) nextChapter() {
	s.close()
	s.open(s.current + 1)
}

// narrate adds a line's narration, and leaves its other notes out.
func (s *story) narrate(n *replays.Node) {
	for _, comment := range n.Notes() {
		switch passage := narration.Read(comment); passage.Kind {
		case narration.Scene:
			s.setScene(passage.Text)
		case narration.Words:
			s.add(escape(passage.Text))
		case narration.Speech:
			s.add("> " + escape(s.teller.nameOf(passage.Speaker)) + `: "` + escape(passage.Text) + `"`)
		}
	}
}

// setScene writes a scene's title, unless that is a chapter's heading. The next chapter's title opens that chapter.
func (s *story) setScene(title string) {
	if s.decided && s.hasNext() && title == s.chapters[s.current+1].scene {
		s.nextChapter()
	}
	if !s.titled && title == s.chapters[s.current].scene {
		s.titled = true
		return
	}
	s.add("### " + escape(title))
}

func (s *story) addStandings(r *replays.Record) {
	var items []string
	for _, one := range standingsOf(r, s.chapters) {
		items = append(items, "- **"+escape(one.Name)+"**: "+escape(one.Text)+".")
	}
	if items != nil {
		s.add("## How everyone stands")
		s.add(strings.Join(items, "\n"))
	}
}

// titleOf returns what a record is called as a story.
func titleOf(r *replays.Record) string {
	chapters := chaptersOf(r)
	if name := r.Tag("Party"); name != "" && len(chapters) > 1 {
		return "The campaign of " + name
	}
	if len(chapters) == 1 {
		return cmp.Or(r.Tag("Event"), chapters[0].scene, matchupTitle(r.Final()), r.Title())
	}
	if sides := sidesOf(chapters[0].end); r.Tag("Event") == "" && series.Of(r).IsCampaign && len(sides) > 0 {
		return "The campaign of " + sides[0]
	}
	return r.Title()
}
