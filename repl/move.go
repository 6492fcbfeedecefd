package repl

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// A turn is a line being played on a copy of the position.
type turn struct {
	engine.Hand
	position engine.Position
	log      engine.Log
	said     []engine.Speech
}

func (s *session) newTurn(p engine.Position) *turn {
	t := &turn{position: p}
	t.Hand = engine.Hand{Log: &t.log, Writing: true, Rolls: s.point.Rolls, Speaker: s.speaker()}
	t.Roll = func(p engine.Position, step engine.Step) ([]int, error) { return s.faces(p, step, t.Rolls) }
	t.Secret = func(seat int) (engine.Action, error) { return s.otherSecret(t, seat) }
	t.Begin(p)
	return t
}

// speaker returns the first seat that a person plays among those that are due.
func (s *session) speaker() int {
	waiting := engine.Waiting(s.live)
	if i := slices.IndexFunc(waiting, func(seat int) bool { return !s.playsItself(s.live, seat) }); i >= 0 {
		return waiting[i]
	}
	return s.live.Next().Seat
}

// move plays a typed line of statements, whole or not at all, and lets scripts answer.
func (s *session) move(line notation.Line) error {
	clauses := line.Clauses
	t := s.newTurn(s.live.CopyTo(nil))
	err := t.Play(t.position, clauses)
	for s.closed > 0 && notation.HasFault(err, notation.Stray) {
		// The prompt has closed that window already.
		stray, _ := errors.AsType[*notation.Error](err)
		i := slices.IndexFunc(clauses, func(c notation.Clause) bool { return stray.At <= c.End })
		if clauses, s.closed = slices.Concat(clauses[:i], clauses[i+1:]), s.closed-1; len(clauses) == 0 {
			return s.keepComment(line)
		}
		t = s.newTurn(s.live.CopyTo(nil))
		err = t.Play(t.position, clauses)
	}
	if err != nil {
		if t.Actions > 0 {
			s.players = nil // A script may have been asked about a move that never was.
		}
		return err
	}
	s.closed = 0
	s.keep(t, false)
	if line.HasComment {
		s.comment(line.Comment)
	}
	if t.Moves == 0 {
		return nil // More set-up may follow.
	}
	return s.advance(false)
}

// keep puts a turn into the record and tells it.
func (s *session) keep(t *turn, joins bool) {
	s.changing()
	s.browsing, s.asked = false, ""
	if len(t.Written) > 0 {
		s.write(t, joins && s.open != nil)
	}
	s.live = t.position
	s.speak(t.said)
	s.out.Events("  ", t.log.Events)
}

func (s *session) write(t *turn, joins bool) {
	text := notation.Print(t.Written...)
	if joins = joins && len(s.open.Text)+len(text) < notation.MaxLineBytes/2; joins {
		s.open.Extend(t.Written)
	} else {
		s.seal()
		s.touch(s.at)
		s.base, s.open = s.point, s.at.Append(text, t.Moves > 0)
		s.open.Intro, s.intro = s.intro, nil
		s.size += 1 + 2*min(1, len(s.at.Children)-1)
		s.suspect = s.suspect || len(text) > notation.MaxLineBytes/2 || len(s.at.Children) > 1 && s.open.Nesting() > notation.MaxDepth
	}
	s.at, s.point, s.wanted, s.dirty = s.open, s.base.Copy(), true, true
	if err := s.point.Play(s.at, nil); err != nil {
		panic(fmt.Errorf("%q does not read back: %w", s.at.Text, err))
	}
	if s.at.StartsFight() {
		s.players = nil
	}
}

// seal ends the open line. If the record had that line already, it follows that one and keeps no twin.
func (s *session) seal() {
	n := s.open
	if s.open = nil; n == nil || n != s.at || len(n.Parent.Children) == 1 || len(s.outer) > 0 {
		return
	}
	siblings := n.Parent.Children[:len(n.Parent.Children)-1]
	i := slices.IndexFunc(siblings, func(other *replays.Node) bool {
		return replays.Unmarked(other.Clauses()) == replays.Unmarked(n.Clauses())
	})
	if i < 0 {
		s.out.Line(screen.Quiet, `This starts a variation. "lines" lists the others, and "promote" makes it the main line.`)
		return
	}
	n.Parent.Children, s.at = siblings, siblings[i]
	s.touch(s.at)
	if n.Text != replays.Unmarked(n.Clauses()) {
		s.at.Text = n.Text
	}
	for _, comment := range n.Comments {
		if !slices.Contains(s.at.Comments, comment) {
			s.at.Comments = append(s.at.Comments, comment)
		}
	}
}

func (s *session) speak(said []engine.Speech) {
	for _, speech := range said {
		s.comment(speech.Text)
		s.out.Indented("  ", screen.Note, speech.Text)
	}
}

// comment adds a comment to the current line.
func (s *session) comment(text string) {
	lines := replays.CommentLines(text)
	s.touch(s.at)
	s.at.Comments = append(s.at.Comments, lines...)
	s.size, s.suspect = s.size+len(lines), s.suspect || len(text) > notation.MaxLineBytes/2
}

// faces rolls the dice that are due, or asks for them. The nth die of a record
// is always the same, so a move that is undone and made again meets the same dice.
func (s *session) faces(p engine.Position, step engine.Step, rolled int) ([]int, error) {
	if s.ManualDice && s.scripted == 0 {
		if faces, err := s.askFaces(p, step); faces != nil || err != nil {
			return faces, err
		}
	}
	s.useSeed()
	dice, _ := engine.Streams(s.seed)
	dice = dice.Skip(rolled)
	faces := make([]int, step.Count)
	for i := range faces {
		faces[i] = dice.Die(step.Sides)
	}
	return faces, nil
}

// askFaces asks for the dice on the table. It returns nil if the answer is to roll them here.
func (s *session) askFaces(p engine.Position, step engine.Step) (faces []int, err error) {
	dice := notation.Roll(step.Count, step.Sides).String()
	if step.Count == 1 {
		dice = dice[1:]
	}
	err = s.ask(fmt.Sprintf("%s, %s: ", p.Question(), dice), false, func(answer string) error {
		if notation.Same(answer, "roll") {
			faces = nil
			return nil
		}
		line, err := notation.Parse("faces (" + strings.Trim(answer, "()[]") + ")")
		if err != nil || len(line.Clauses) != 1 || len(line.Clauses[0].Args) != 2 {
			return fmt.Errorf(`got %q, want %s from 1 to %d, or "roll"`, answer, notation.Plural(step.Count, "number"), step.Sides)
		}
		faces = line.Clauses[0].Args[1].Faces
		return engine.CheckDice(line.Clauses[0].Args[1], step.Count, step.Sides, p.Question)
	})
	return faces, err
}

// otherSecret returns the secret choice that a typed line leaves to a script,
// which sees the position as it was before the line.
func (s *session) otherSecret(t *turn, seat int) (engine.Action, error) {
	if !s.playsItself(s.live, seat) {
		name := s.live.Name(seat)
		return 0, fmt.Errorf(`want "vs" and %s's card too. For a script to play it: npc %s random. For two people to enter their cards unseen: secret`, name, name)
	}
	s.useSeed()
	m := s.matchAt(s.cursor)
	if t.Actions >= t.position.Seats() || engine.IsOver(s.live) { // It is not the line's first round.
		m.Reset(t.position.CopyTo(nil), s.seed, s.point.Actions+t.Actions, 0)
	}
	a, err := s.playerOf(m.Position, seat).Choose(m, seat)
	if t.said = append(t.said, m.Said...); err == nil || s.ctx.Err() != nil {
		return a, err
	}
	if !s.interactive || s.scripted > 0 {
		return 0, s.scriptFailure(err)
	}
	s.out.Error(err)
	return s.askSecret(seat, false)
}

func (s *session) askSecret(seat int, hidden bool) (a engine.Action, err error) {
	var labels []string
	for _, legal := range s.live.Legal(seat, nil) {
		labels = append(labels, s.live.Label(legal))
	}
	err = s.ask(fmt.Sprintf("%s's card (%s): ", s.live.Alias(seat), strings.Join(labels, " ")), hidden, func(answer string) error {
		actions, err := engine.Interpret(s.live, seat, answer)
		if err != nil {
			return errors.New("that is not one of the cards") // The slip would give the card away.
		}
		a = actions[0]
		return nil
	})
	return a, err
}

// secret plays a round in which each person enters a card unseen.
func (s *session) secret(string) error {
	if s.live.Next().Need != engine.Secret {
		return errors.New("nothing is chosen in secret now")
	}
	t := s.newTurn(s.live.CopyTo(nil))
	for _, seat := range engine.Waiting(s.live) {
		choose := t.Secret
		if !s.playsItself(s.live, seat) {
			choose = func(seat int) (engine.Action, error) { return s.askSecret(seat, true) }
		}
		a, err := choose(seat)
		if err != nil {
			return err
		}
		t.Do(a)
	}
	return s.finishTurn(t)
}

func (s *session) finishTurn(t *turn) error {
	if err := t.Finish(); err != nil {
		return err
	}
	s.keep(t, false)
	return s.advance(false)
}
