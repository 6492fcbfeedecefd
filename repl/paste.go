package repl

import (
	"errors"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// paste is what it takes to read a whole record that is pasted or piped into the prompt.
type paste struct {
	transcribing bool // the input is a saved record so far, so nothing is added to it
	hasGame      bool
	lateRules    string          // a Rules tag that waits for the Game tag
	claim        func() error    // checks the Result tag
	outer        []*replays.Node // the lines that open variations replace
	intro        []string
	closed       int           // the windows that the prompt has closed since the last typed move
	base         replays.Point // before the open line
}

// notation performs any line of the notation.
func (s *session) notation(text string) error {
	line, err := notation.Parse(text)
	if err == nil && line.Kind != notation.TagLine && line.Kind != notation.Blank {
		err = s.applyWaiting()
	}
	if err == nil {
		switch line.Kind {
		case notation.Statements:
			if err = s.moveWhenDue(line); err == nil {
				return nil
			}
		case notation.TagLine:
			err = s.pasteTag(line.Tag, text)
		case notation.Open:
			err = s.openVariation()
		case notation.Close:
			err = s.closeVariation()
		}
	}
	if line.Kind == notation.Statements && s.isTitle(text, line, err) {
		s.comment(text)
		s.out.Line(screen.Quiet, "That is no move, so it is kept as the fight's title.")
		return nil
	} else if err != nil {
		return err
	}
	return s.keepComment(line)
}

func (s *session) keepComment(line notation.Line) error {
	if !line.HasComment {
		return nil
	}
	if s.inEmptyVariation() {
		s.intro = append(s.intro, line.Comment)
	} else {
		s.comment(line.Comment)
	}
	return nil
}

func (s *session) isTitle(text string, line notation.Line, err error) bool {
	_, isNotation := errors.AsType[*notation.Error](err)
	if s.record.Root.Next() != nil || s.hasGame || s.scripted > 0 || !isNotation || !replays.MayBeTitle(text, err) {
		return false
	}
	if next, ok := s.input.peek(); ok {
		following, _ := notation.Parse(next)
		return following.Kind == notation.TagLine || following.FirstRound
	}
	// On a terminal there is no next line to go by, so only "A vs B" will do, where neither side is near a move.
	if !s.interactive || len(line.Clauses) != 2 || !line.Clauses[1].Joined {
		return false
	}
	for _, clause := range line.Clauses {
		clause.Joined = false
		_, err := engine.Interpret(s.live, 0, notation.Print(clause))
		if !notation.HasFault(err, notation.Invalid) || len(clause.Args) == 1 && strings.Contains(err.Error(), "did you mean") {
			return false
		}
	}
	return true
}

func (s *session) pasteTag(tag notation.Tag, text string) (err error) {
	key, value := replays.TagKey(tag.Key), strings.TrimSpace(tag.Value)
	if s.record.Root.Next() != nil || key == "Game" && s.hasGame {
		if err := s.endPaste(); err != nil {
			return err
		}
		s.start(replays.New(games.Default()))
	}
	s.transcribing = len(s.roles)+len(s.waitingRoles) == 0 && !s.interactive
	switch key {
	case "Game":
		return s.pasteGame(value)
	case "Format":
		return replays.CheckFormat(value)
	case "Result":
		name, line := s.input.place()
		s.claim = func() error {
			return notation.Locate(replays.CheckResult(value, s.record.Final()), name, line, text)
		}
		return nil
	case "Rules":
		if s.lateRules = value + " " + s.lateRules; s.hasGame {
			return s.applyLateRules()
		}
		return nil
	case "Seed":
		if seed, err := strconv.ParseUint(value, 10, 64); err == nil && s.Seed == nil {
			s.seed = seed
		}
	}
	return s.setTag(key, tag.Value)
}

func (s *session) pasteGame(name string) error {
	game, err := games.Find(name)
	if err != nil {
		return err
	}
	if s.hasGame = true; game != s.record.Game {
		s.record.SetTag("Rules", "")
		s.record.Game, s.journal = game, journal{}
		s.jump(s.record.Root)
	}
	return s.applyLateRules()
}

func (s *session) applyLateRules() error {
	rules := s.lateRules
	if s.lateRules = ""; rules == "" {
		return nil
	}
	defer s.jump(s.at)
	s.touchTags()
	return s.record.AddRules(rules)
}

// endPaste checks what a record that has ended must satisfy.
func (s *session) endPaste() error {
	claim := s.claim
	if s.claim = nil; s.interactive {
		return nil
	} else if len(s.outer) > 0 {
		return errors.New(`a variation is never closed: want a line ")"`)
	} else if claim == nil || !s.transcribing {
		return nil
	}
	return claim()
}

// inEmptyVariation reports whether a variation has been opened and has no line yet.
func (s *session) inEmptyVariation() bool {
	return len(s.outer) > 0 && s.at == s.outer[len(s.outer)-1].Parent
}

func (s *session) openVariation() error {
	if s.at.Parent == nil || s.inEmptyVariation() {
		return errors.New("a variation replaces the line before it, and there is none")
	}
	s.outer = append(s.outer, s.at)
	s.jump(s.at.Parent)
	return nil
}

func (s *session) closeVariation() error {
	if len(s.outer) == 0 {
		return errors.New(`this ")" closes no variation`)
	}
	if s.inEmptyVariation() {
		return errors.New("this variation holds no move")
	}
	s.jump(s.outer[len(s.outer)-1])
	s.outer = s.outer[:len(s.outer)-1]
	return nil
}
