package table

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
)

// This file keeps the story in order when a correction makes a fight longer.

// An oldStory is what is remembered of the narration of a line that was corrected.
type oldStory struct {
	epilogues [][]string // a scene that was set after a fight's end, with the notes that follow it on its line
	lastWords []string   // the dialogue before those, which a script says again at the new end
	saidOnce  []string   // the dialogue that no fight repeats
}

func isScene(comment string) bool  { return narration.Read(comment).Kind == narration.Scene }
func isSpeech(comment string) bool { return narration.Read(comment).Kind == narration.Speech }

// readOldStory reads the lines from first to last.
func readOldStory(r *replays.Record, first, last *replays.Node) (story oldStory) {
	var inThisFight, repeated []string
	point := r.At(first.Parent)
	for _, n := range last.Path()[first.Depth()-1:] {
		point.Play(n, nil) // Every line was verified as it entered the tree.
		if n.StartsFight() {
			inThisFight = nil
		}
		notes := n.Notes()
		isOver := engine.IsOver(point.Position)
		if at := slices.IndexFunc(notes, isScene); isOver && at >= 0 {
			story.epilogues = append(story.epilogues, notes[at:])
			notes = notes[:at]
		}
		for _, note := range notes {
			if !isSpeech(note) {
				continue
			}
			if slices.Contains(inThisFight, note) {
				repeated = append(repeated, note)
			}
			if isOver {
				story.lastWords = append(story.lastWords, note)
			}
			inThisFight = append(inThisFight, note)
			story.saidOnce = append(story.saidOnce, note)
		}
	}
	isRepeated := func(note string) bool { return slices.Contains(repeated, note) }
	story.lastWords = slices.DeleteFunc(story.lastWords, isRepeated)
	story.saidOnce = slices.DeleteFunc(story.saidOnce, isRepeated)
	return story
}

// remember adds what another correction has found, since the first one's fight may not have ended yet.
func (s *oldStory) remember(more oldStory) {
	s.epilogues = append(s.epilogues, more.epilogues...)
	s.lastWords = append(s.lastWords, more.lastWords...)
	s.saidOnce = append(s.saidOnce, more.saidOnce...)
}

// linesOfFight returns the lines of this fight so far.
func (f *Fight) linesOfFight() []*replays.Node {
	return f.Line().Path()[f.Line().FightStart().Depth():]
}

// closeStory is called where a fight ends. It brings there what the old line had at its end.
func (f *Fight) closeStory() error {
	if len(f.oldStory.epilogues) == 0 && len(f.oldStory.saidOnce) == 0 && len(f.oldStory.lastWords) == 0 {
		return nil
	}
	return errors.Join(f.dropEchoes(), f.moveEpilogues())
}

// dropEchoes removes the dialogue that both the old line and a script have put into this fight.
// Last words stay at the later place, and all others at the earlier.
func (f *Fight) dropEchoes() (err error) {
	saidAt := map[string]*replays.Node{}
	for _, n := range f.linesOfFight() {
		for _, note := range n.Notes() {
			earlier := saidAt[note]
			isLastWord := slices.Contains(f.oldStory.lastWords, note)
			switch {
			case earlier == nil:
				saidAt[note] = n
			case isLastWord:
				err = errors.Join(err, f.removeNote(earlier, note))
				saidAt[note] = n
			case f.isCarrying() && slices.Contains(f.oldStory.saidOnce, note):
				err = errors.Join(err, f.removeNote(n, note))
			}
		}
	}
	return err
}

func (f *Fight) moveEpilogues() (err error) {
	for _, epilogue := range f.oldStory.epilogues {
		for _, n := range f.linesOfFight() {
			notes := n.Notes()
			at := slices.Index(notes, epilogue[0])
			if at < 0 || n == f.Line() || engine.IsOver(f.Record().At(n).Position) {
				continue
			}
			for _, note := range notes[at:] {
				if slices.Contains(epilogue, note) {
					err = errors.Join(err, f.removeNote(n, note), f.editor.Comment(note))
				}
			}
		}
	}
	return err
}

// removeNote takes the first note with a text from a line.
func (f *Fight) removeNote(n *replays.Node, text string) error {
	at := slices.Index(n.Notes(), text)
	if at < 0 {
		return nil
	}
	return f.editor.ReplaceNotes(n, at, at+1, nil)
}
