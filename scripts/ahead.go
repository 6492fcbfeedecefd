package scripts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/engine/search"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts/internal/sandbox"
)

// What looking ahead costs a script, in instructions. The work is counted and never timed, so a seed repeats.
const (
	lookCost   = 200     // each call
	optionCost = 20      // each legal choice that a move is compared with
	typedCost  = 400     // a move that must be read as notation
	stepCost   = 10      // each face or action that is tried, besides one for each fighter
	eventCost  = 50      // each event in the history of a copy
	mixCost    = 2000    // each rating, which is all that it costs in a solved game
	rateCost   = 400_000 // about, where the chances are estimated

	// instructionWork is what one instruction stands for, in the coach's seconds of one ordinary core.
	instructionWork = 50e-9
)

// aheadField returns those of a scene's unlisted fields that serve looking ahead.
func (s *scene) aheadField(key string) (lua.LValue, bool) {
	h := s.viewer.host
	switch key {
	case "odds":
		return h.method(key, 1, (*scene).odds), true
	case "after":
		return h.method(key, 1, (*scene).after), true
	case "rate":
		return h.method(key, 0, (*scene).rate), true
	case "rules":
		if s.details().lists[key] == nil {
			s.more.lists[key] = h.value("fight.rules", houseRules(s.position()))
		}
		return s.more.lists[key], true
	case "me", "due":
		switch {
		case s.seat < 0:
			return lua.LNil, true
		case key == "me":
			return s.fighter(s.viewpoint()), true
		case s.undecidable() != nil:
			return lua.LNil, true
		}
		return s.fighter(s.seat), true
	}
	return lua.LNil, false
}

func houseRules(p engine.Position) engine.Object { return p.Game().InForce(p.Rules()) }

// method returns a function that is called as fight:name(...), with at most so many arguments.
// It is tied to no scene, because a scene is reused for later decisions.
func (h *Host) method(name string, most int, do func(*scene, *lua.LState) (lua.LValue, error)) lua.LValue {
	if h.methods[name] != nil {
		return h.methods[name]
	}
	if h.methods == nil {
		h.methods = map[string]lua.LValue{}
	}
	h.methods[name] = h.vm.NewFunction(func(L *lua.LState) int {
		s, ok := sceneOf(L.Get(1))
		if !ok {
			L.RaiseError("call it with a colon, as fight:%s(...)", name)
		}
		h.warnOfExtras(L, "fight:"+name, 1+most)
		h.vm.Charge(L, lookCost)
		if s.at != len(s.match.Trail) && s.details().position == nil {
			h.vm.Charge(L, s.at*stepCost) // A scene that was kept is rebuilt from the start.
		}
		err := s.undecidable()
		if err != nil {
			L.RaiseError("fight:%s: %v", name, err)
		}
		result, err := do(s, L)
		if err != nil {
			L.RaiseError("fight:%s: %v", name, err)
		}
		return sandbox.Return(L, result)
	})
	return h.methods[name]
}

func sceneOf(value lua.LValue) (*scene, bool) {
	view, ok := sandbox.ViewOf(value)
	if !ok {
		return nil, false
	}
	s, ok := view.Fields().(*scene)
	return s, ok
}

// undecidable returns the reason, if the scene's seat has no decision to look ahead from.
func (s *scene) undecidable() error {
	p := s.position()
	if engine.IsOver(p) {
		return errors.New("the fight is over")
	}
	if !p.Next().Need.IsChoice() || len(s.legal()) == 0 {
		return fmt.Errorf("there is nothing to decide. %s", p.Question())
	}
	return nil
}

// moveText returns the move that a method was given: text, or an entry of fight.details.
func (s *scene) moveText(L *lua.LState) (string, error) {
	h := s.viewer.host
	move := L.Get(2)
	if view, ok := sandbox.ViewOf(move); ok {
		if text, isOption := view.Fields().Field("text"); isOption {
			move = text
		}
	}
	text, ok := move.(lua.LString)
	if !ok || text == "" {
		return "", fmt.Errorf("got %.80s, want a move, such as one of fight.options", h.vm.Show(move, 1))
	}
	return string(text), h.vm.Spend(byteCost * len(text))
}

// actionsOf returns the actions of a move of the scene's seat.
func (s *scene) actionsOf(text string) ([]engine.Action, error) {
	vm := s.viewer.host.vm
	p := s.position()
	legal := s.legal()
	if err := vm.Spend(optionCost*len(legal) + stepCost*p.Seats()); err != nil {
		return nil, err
	}
	labels := make([]string, len(legal))
	for i, a := range legal {
		labels[i] = p.Label(a)
		if labels[i] == text {
			return []engine.Action{a}, nil
		}
	}
	if err := vm.Spend(typedCost); err != nil {
		return nil, err
	}
	actions, err := engine.Interpret(p, s.seat, text)
	if err != nil {
		return nil, fmt.Errorf("%.80q is not legal for %s: %.300s\nThe legal choices are %s",
			text, p.Name(s.seat), err.Error(), notation.And(labels))
	}
	return actions, nil
}

// odds is fight:odds(move). The result is nil for a legal move that rolls nothing.
func (s *scene) odds(L *lua.LState) (lua.LValue, error) {
	text, err := s.moveText(L)
	if err != nil {
		return nil, err
	}
	tables, err := s.forecast(text)
	if err != nil || tables == nil {
		return lua.LNil, err
	}
	fields := odds.Fields(tables, func(p *big.Rat) engine.Value {
		number, _ := p.Float64()
		return engine.Float(number)
	})
	return s.viewer.host.value("the odds", fields), nil
}

func (s *scene) forecast(text string) ([]odds.Table, error) {
	vm := s.viewer.host.vm
	p := s.position()
	ctx := odds.WithMeter(context.Background(), func(faces int) error {
		return vm.Spend(faces * (stepCost + p.Seats()))
	})
	actions, illegal := s.actionsOf(text)
	if illegal == nil {
		return odds.Choice(ctx, p, actions)
	}
	// The odds command takes more than one choice: both cards of a round, or a move without its dice,
	// which it reads again with each choice's dice.
	if err := vm.Spend(len(s.legal()) * (typedCost + byteCost*len(text))); err != nil {
		return nil, err
	}
	tables, err := odds.Ask(ctx, p, s.seat, text)
	if err != nil {
		return nil, cmp.Or(vm.Err(), illegal)
	}
	return tables, nil
}

// rate is fight:rate().
func (s *scene) rate(*lua.LState) (lua.LValue, error) {
	h := s.viewer.host
	p := s.position()
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	meter := func(work float64) {
		h.vm.Excuse() // Play-outs are counted in full, so a slow machine must not fail them by the clock.
		if err := h.vm.Spend(int(work / instructionWork)); err != nil {
			stop(err)
		}
	}
	adviser := coach.Coach{Seed: s.ownSeed(), Ration: &coach.Ration{Work: rateCost * instructionWork, Meter: meter}}
	var setting coach.Setting
	var err error
	if p.Game().IsSolved() {
		h.solve(p)
		adviser.Oracles = &h.oracles
	} else if setting, err = s.setting(); err != nil {
		return nil, err
	}
	if err := h.vm.Spend(mixCost); err != nil {
		return nil, err
	}
	counsel, err := adviser.Hint(ctx, setting, p, s.seat)
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return h.value("a rating", coach.Fields(counsel.Choices)), nil
}

// A Foresight returns the director of a match, as it stands after some of its trail and with those events behind it.
// The director is nil if there is none.
type Foresight func(m *engine.Match, at int, past []engine.Event) (search.Director, error)

// setting returns who takes part in the play-outs from a scene. The time that they take to get ready is not the script's.
func (s *scene) setting() (setting coach.Setting, err error) {
	h := s.viewer.host
	defer h.vm.Excuse()
	if setting.Expert, err = h.learned(s.position(), h.pupil()); err != nil {
		return setting, err
	}
	if h.Foresight == nil || h.isDirecting {
		return setting, nil
	}
	m, at := s.match, s.at
	if from := s.viewer.origin; from != nil {
		m, at = from.match, from.at
	}
	director, err := h.Foresight(m, min(at, len(m.Trail)), s.eventsSoFar())
	if director != nil {
		setting.Director = func() search.Director { return director } // A ration is spent on one goroutine.
	}
	return setting, err
}

// ownSeed returns a new seed for each look ahead from a scene. It comes from the decision's own random number,
// so it repeats under the fight's seed, and has nothing to do with the real dice or with math.random.
func (s *scene) ownSeed() uint64 {
	const apart = 0x6C6F6F6B61686561 // from the other users of that number
	s.details().looks++
	return engine.Stream(s.chance ^ apart).At(s.more.looks)
}

// continueLooks keeps a new scene of the same decision from drawing the seeds that an earlier one has drawn.
func (s *scene) continueLooks(earlier *scene) {
	if earlier != nil && earlier.more != nil && earlier.chance == s.chance {
		s.details().looks = earlier.more.looks
	}
}
