package shonen

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Name(seat int) string     { return s.fighters[seat].name }
func (s *state) Alias(seat int) string    { return s.Name(seat) }
func (s *state) Origin(seat int) string   { return s.renames.Origin(s.Name(seat)) }
func (s *state) SideName(side int) string { return s.teams[side] }
func (s *state) Standing(seat int) bool   { return !s.fighters[seat].out }

func (s *state) Fighter(seat int) engine.Object   { return fighterStats.Fields(s.subject(seat)) }
func (s *state) Situation(seat int) engine.Object { return fieldStats.Fields(field{s, seat}) }
func (s *state) Summary() string                  { return s.View().Summary() }

func (s *state) View() engine.View {
	view := engine.NewView(s, func(seat int) []engine.Stat { return fighterStats.Stats(s.subject(seat)) })
	view.Field = fieldStats.Stats(field{s, nobody})
	view.Blow = s.comingBlow()
	view.Caption = s.caption()
	view.Status = s.Question()
	if s.blowIsOpen() {
		view.Status += fmt.Sprintf(" The cost to beat is %d.", s.combo)
	}
	if view.Need == engine.Opening {
		view.Turn = ""
	}
	for seat := range view.Fighters {
		view.Fighters[seat].Due = view.Need.IsChoice() && s.isDue(seat)
	}
	return view
}

// isDue reports whether a seat may answer the choice that is open.
func (s *state) isDue(seat int) bool {
	switch s.phase {
	case defending:
		return s.waitsFor(seat)
	case hurting:
		return seat == s.blow.target
	}
	return s.hasInitiative(seat)
}

func (s *state) caption() string {
	switch {
	case s.phase == hurting:
		return s.Name(s.blow.target) + " must escalate or fall"
	case s.phase == finished || s.holder == nobody:
		return ""
	}
	return s.Name(s.holder) + " has the initiative"
}

func (s *state) Asking() string {
	if !s.Next().Need.IsChoice() {
		return ""
	}
	return [...]string{initiative: "move", defending: "defense", hurting: "hurt"}[s.phase]
}

func (s *state) Question() string {
	step := s.Next()
	b := &s.blow
	switch {
	case step.Need == engine.Roll && s.rolling.kind == use:
		return s.rollingMoveInWords()
	case step.Need == engine.Roll:
		return s.Name(step.Seat) + "'s " + deedWords[s.rolling.kind]
	case step.Need == engine.Setup:
		return "A fight needs two teams: add a fighter, as in \"fighter Oni team=foes Club=atk6 Hide=def4\"."
	case step.Need == engine.Opening:
		return "Whoever acts first has the initiative."
	case step.Need == engine.Over:
		return s.aftermathInWords()
	case s.phase == defending:
		return fmt.Sprintf("%s may defend against %s's %s of %d (as it stands: %s).", s.Name(step.Seat),
			s.Name(b.actor), s.blowMove().name, b.roll, s.effectInWords(s.effect(b.roll)))
	case s.phase == hurting:
		return s.hurtInWords()
	case s.combo > 0:
		return fmt.Sprintf("%s has the initiative, and the cost to beat is %d.", s.Name(s.holder), s.combo)
	}
	return s.Name(s.holder) + " has the initiative."
}

func (s *state) hurtInWords() string {
	f := &s.fighters[s.blow.target]
	text := fmt.Sprintf("%s has %s to answer: escalate or succumb.", f.name, s.effectInWords(s.blow.hurts))
	if risk := s.scarWarning(f, s.blow.hurts); risk != "" {
		text += " Standing " + risk + "."
	}
	return text
}

func (s *state) rollingMoveInWords() string {
	f := &s.fighters[s.rolling.actor]
	m := &f.moves[s.rolling.n]
	if m.kind == defense {
		return fmt.Sprintf("%s's %s against %s", f.name, m.name, s.Name(s.blow.actor))
	}
	return fmt.Sprintf("%s's %s at %s", f.name, m.name, s.Name(s.rolling.target))
}

func (s *state) aftermathInWords() string {
	var owing []string
	for seat := range s.fighters {
		if s.Forced(seat) {
			owing = append(owing, s.Name(seat))
		}
	}
	if owing == nil {
		return "\"fight\" starts the next fight."
	}
	return fmt.Sprintf("Fallout is owed by %s. \"fight\" rolls it and starts the next fight.", notation.And(owing))
}
