package scripts

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
)

// An origin is the real decision from which copies of a fight descend. Their trails all start there.
type origin struct {
	position engine.Position // as the seat may see it
	seat     int
	events   []engine.Event // that led to it
	match    *engine.Match
	at       int // the length of its trail
}

// viewpoint returns the seat whose allies and foes a scene lists. In a copy it stays with the fighter who looked ahead.
func (s *scene) viewpoint() int {
	if s.viewer.origin != nil {
		return s.viewer.origin.seat
	}
	return s.seat
}

// origin returns what the copies that are made from a scene descend from.
func (s *scene) origin() *origin {
	if s.viewer.origin != nil {
		return s.viewer.origin
	}
	if s.details().origin == nil {
		s.more.origin = &origin{
			position: s.position().CopyTo(nil), seat: s.seat, events: s.eventsSoFar(), match: s.match, at: s.at,
		}
	}
	return s.more.origin
}

// eventsSoFar returns the events up to the scene's moment, which the match may have left behind.
func (s *scene) eventsSoFar() []engine.Event {
	var later engine.Log
	if s.at < len(s.match.Trail) {
		p := s.match.Recall(s.at)
		for _, a := range s.match.Trail[s.at:] {
			p.Apply(a, &later)
		}
	}
	events := s.match.History()
	return slices.Clone(events[:len(events)-len(later.Events)])
}

// after is fight:after(move).
func (s *scene) after(L *lua.LState) (lua.LValue, error) {
	text, err := s.moveText(L)
	if err != nil {
		return nil, err
	}
	actions, err := s.actionsOf(text)
	if err != nil {
		return nil, err
	}
	v := s.viewer
	if s.viewer.origin == nil && s.details().origin == nil {
		v.host.vm.Charge(L, len(s.match.History()))
	}
	from := s.origin()
	dice, players := engine.Streams(s.ownSeed())
	m := &engine.Match{Game: s.match.Game, Past: func() []engine.Event { return from.events }}
	m.Reset(from.position, players.Next(), 0, 0)
	if v.origin != nil {
		m.Position = s.match.Position.CopyTo(m.Position)
		m.Trail = slices.Clone(s.match.Trail)
	}
	inherited := len(m.Trail)
	for _, a := range actions {
		m.Apply(a)
	}
	seat := v.playToDecision(m, from.seat, dice)
	v.host.vm.Charge(L, inherited/8+(len(m.Trail)-inherited)*(stepCost+m.Position.Seats()))
	_, fight := (&viewer{host: v.host, origin: from}).scene(m, seat)
	return fight, nil
}

// playToDecision plays a copy through rolls, formalities and the secret choices of others, and returns the seat
// that must then decide. That is own wherever it may go first, and once the fight is over.
func (v *viewer) playToDecision(m *engine.Match, own int, dice engine.Stream) (due int) {
	p := m.Position
	for len(m.Trail) < engine.MaxActions {
		step := p.Next()
		if step.Need == engine.Roll {
			m.Apply(engine.Action(dice.Die(step.Sides)))
			continue
		}
		if !step.Need.IsChoice() {
			break
		}
		anyOrder := step.Need == engine.Secret || step.Need == engine.Opening
		if anyOrder && len(m.Legal(own)) > 0 && !p.Forced(own) {
			break
		}
		formality, isForced := engine.Formality(p, step.Seat)
		switch {
		case step.Need == engine.Secret:
			m.Apply(v.expertChoice(engine.SeenBy(p, step.Seat), step.Seat, m.Chance()))
		case isForced:
			m.Apply(formality)
		default:
			return step.Seat
		}
	}
	return own
}
