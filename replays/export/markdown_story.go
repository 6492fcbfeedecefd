package export

import (
	"context"
	"io"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
)

// A story is the main line of a record as paragraphs of Markdown: what happened, and the narration.
type story struct {
	chapters   []chapter
	current    int // the index of the chapter being written
	paragraphs []string
	titled     bool // the scene that is this chapter's heading has been passed
	decided    bool // this chapter's result has been told
}

func writeStory(ctx context.Context, w io.Writer, r *replays.Record, options Options) error {
	s := &story{chapters: chaptersOf(r)}
	s.add("# " + escape(r.Title()))
	s.open(0)
	s.narrate(r.Root)
	err := walk(ctx, r, options, func(v replays.Visit) {
		if v.Level > 0 {
			return
		}
		if s.hasNext() && v.Node == s.chapters[s.current+1].lines[0] {
			s.nextChapter()
		}
		s.tell(v.Story())
		s.narrate(v.Node)
	})
	if err != nil {
		return err
	}
	s.close()
	s.add(overall(r))
	_, err = io.WriteString(w, strings.Join(s.paragraphs, "\n\n")+"\n")
	return err
}

func (s *story) add(paragraph string) {
	if paragraph != "" {
		s.paragraphs = append(s.paragraphs, paragraph)
	}
}

func (s *story) hasNext() bool { return s.current+1 < len(s.chapters) }

func (s *story) open(index int) {
	s.current = index
	s.titled = false
	s.decided = false
	if needHeadings(s.chapters) {
		s.add(s.chapters[index].heading())
	}
}

func (s *story) close() {
	if !s.decided {
		s.add(s.chapters[s.current].result())
	}
}

func (s *story) nextChapter() {
	s.close()
	s.open(s.current + 1)
}

// tell adds the events of one line as a paragraph.
func (s *story) tell(events []engine.Event) {
	var sentences []string
	for _, event := range events {
		switch {
		case event.Text == "":
		case event.Kind == "gm" && (event.Move == "set" || event.Move == "end"):
			// These are bookkeeping, worded as notation. The result that follows "end" is told.
		case event.Kind == "over":
			sentences = append(sentences, "**"+escape(event.Text)+"**")
			s.decided = true
		default:
			sentences = append(sentences, escape(event.Text))
		}
	}
	s.add(strings.Join(sentences, " "))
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
			s.add("> " + escape(passage.Speaker) + `: "` + escape(passage.Text) + `"`)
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
