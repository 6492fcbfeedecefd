package directing

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
)

// The budget for what a director returns at once.
const (
	maxLines = 100
	maxBytes = 8000
)

var errNotForDirector = errors.New("a director gives only set-up, gm statements and narration, within one fight")

// read returns the lines of text in canonical form, if they are legal at p. If they let a fight
// go on that has just ended, they become one line that begins with "gm resume".
func read(p engine.Position, text string) ([]engine.Cue, error) {
	if len(text) > maxBytes || strings.Count(text, "\n") > maxLines {
		return nil, fmt.Errorf("more than the budget of %d lines or %d bytes after one move", maxLines, maxBytes)
	}
	cues, err := parse(text)
	if err != nil {
		return nil, err
	}
	hasStatements := len(cues) > 1 // The first cue holds only comments.
	if !engine.IsOver(p) || !hasStatements {
		return check(p, cues)
	}
	resumed, resumeErr := check(p, resuming(cues))
	if resumeErr == nil {
		return resumed, nil
	}
	plain, err := check(p, cues)
	if err != nil && !engine.IsRuling(cues[1].Clauses[0]) {
		return nil, resumeErr // The lines bring in new fighters, so the error with "gm resume" is the apt one.
	}
	return plain, err
}

// parse returns a cue for the comments that come first, and one for each line of statements.
func parse(text string) ([]engine.Cue, error) {
	cues := []engine.Cue{{}}
	for _, source := range replays.CommentLines(text) {
		line, err := parseLine(source)
		if err != nil {
			return nil, refusal(source, err)
		}
		if len(line.Clauses) > 0 {
			cues = append(cues, engine.Cue{Clauses: line.Clauses})
		}
		if line.HasComment {
			last := &cues[len(cues)-1]
			last.Comments = append(last.Comments, line.Comment)
		}
	}
	return cues, nil
}

// parseLine reads a line of statements, or turns a scene, narrate or say command into its comment.
func parseLine(source string) (notation.Line, error) {
	word, rest, _ := strings.Cut(source, " ")
	rest = strings.TrimSpace(rest)
	var passage narration.Passage
	switch word {
	case "scene":
		passage = narration.Passage{Kind: narration.Scene, Text: unquoted(rest)}
	case "narrate":
		passage = narration.Passage{Kind: narration.Words, Text: rest}
	case "say":
		passage = speech(rest)
	default:
		line, err := notation.Parse(source)
		if err == nil && line.Kind != notation.Statements && line.Kind != notation.Blank {
			err = errNotForDirector
		}
		return line, err
	}
	if passage.Text == "" {
		return notation.Line{}, errors.New("want scene TITLE, narrate TEXT or say NAME TEXT")
	}
	return notation.Line{Comment: passage.Comment(), HasComment: true}, nil
}

// speech reads NAME TEXT, where a name of several words is in quotes.
func speech(args string) narration.Passage {
	name, text, _ := strings.Cut(args, " ")
	if quoted, ok := strings.CutPrefix(args, `"`); ok {
		name, text, _ = strings.Cut(quoted, `"`)
	}
	text = strings.TrimSpace(strings.TrimPrefix(text, ":"))
	return narration.Passage{Kind: narration.Speech, Speaker: strings.TrimSuffix(name, ":"), Text: unquoted(text)}
}

func unquoted(text string) string {
	if strings.Count(text, `"`) == 2 && strings.HasPrefix(text, `"`) && strings.HasSuffix(text, `"`) {
		return text[1 : len(text)-1]
	}
	return text
}

// resuming joins the statements into one line that takes back the end of the fight.
func resuming(cues []engine.Cue) []engine.Cue {
	var wave engine.Cue
	if !engine.Resumes(cues[1].Clauses) {
		wave.Clauses = []notation.Clause{notation.Act("gm", "resume")}
	}
	for _, cue := range cues[1:] {
		wave.Clauses = append(wave.Clauses, cue.Clauses...)
		wave.Comments = append(wave.Comments, cue.Comments...)
	}
	return []engine.Cue{cues[0], wave}
}

// check plays cues on a copy of p, and returns them as a record writes them.
func check(p engine.Position, cues []engine.Cue) ([]engine.Cue, error) {
	p = p.CopyTo(nil)
	cues = slices.Clone(cues)
	for i := 1; i < len(cues); i++ {
		clauses := cues[i].Clauses
		names := engine.Names(p)
		h := engine.DryHand()
		h.Writing = true
		err := h.Play(p, clauses)
		leavesFight := p.Seats() < len(names) || slices.ContainsFunc(clauses, startsNextFight)
		if h.Actions > 0 || errors.Is(err, engine.ErrDry) || leavesFight {
			err = errNotForDirector
		}
		if err != nil {
			return nil, refusal(notation.Print(clauses...), err)
		}
		cues[i].Clauses = h.Written
	}
	return cues, nil
}

func startsNextFight(c notation.Clause) bool { return c.Args[0].Is(engine.NextFight) }

// refusal does not wrap its cause, whose place is not within any line that a person gave.
func refusal(line string, cause error) error {
	return fmt.Errorf("%.120q, which is not legal: %.300s", line, cause.Error())
}
