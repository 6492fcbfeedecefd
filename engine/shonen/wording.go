package shonen

import (
	"fmt"

	"github.com/bout/bout/engine"
)

func choiceInWords(p engine.Position, a engine.Action) string {
	s := stateOf(p)
	switch d := unpack(a); d.kind {
	case use:
		m := &s.fighters[d.actor].moves[d.n]
		if m.kind == defense {
			return "Defend with " + m.name
		}
		if m.kind == hinder {
			return fmt.Sprintf("Hinder %s with %s", s.Name(d.target), m.name)
		}
		return fmt.Sprintf("Attack %s with %s", s.Name(d.target), m.name)
	case escalate:
		return "Escalate"
	case pass:
		return "Pass the initiative to " + s.Name(d.target)
	case pay:
		return "Pay the debt"
	case take, decline:
		if d.actor != s.blow.target {
			return "Let the blow through"
		}
		return "Take the blow"
	case succumb:
		return "Give up the fight"
	}
	return "Play " + s.Label(a)
}

func stakesOf(p engine.Position, a engine.Action, _ []engine.Rated) []engine.Stake {
	s := stateOf(p)
	d := unpack(a)
	switch s.phase {
	case defending:
		return append(s.defenseStakes(d), s.costStake(d))
	case hurting:
		stays := engine.Bits(d.kind == escalate)
		return []engine.Stake{{Before: "it keeps you in the fight", Scale: engine.Truth, Amount: float64(stays)}}
	case initiative:
		return s.initiativeStakes(d)
	}
	return nil
}

// costStake is for a move, or for a deed that is free.
func (s *state) costStake(d deed) engine.Stake {
	stake := engine.Stake{Before: "it costs", After: "endurance", IsBad: true}
	if f := &s.fighters[d.actor]; d.kind == use {
		stake.Amount = float64(s.cost(f, &f.moves[d.n]))
	}
	return stake
}

// blowEffect is the hurts or the debt of the blow that has just landed.
func blowEffect(p engine.Position) int { return stateOf(p).landed.effect }

// defenseStakes says what comes of the blow, if nobody else defends.
func (s *state) defenseStakes(d deed) []engine.Stake {
	blow := blowForecast("", deed{kind: take, actor: s.blow.target})
	effect := engine.Stake{
		Before: "it lets through", After: "hurts on average", Scale: engine.Mean, IsBad: true,
		Forecast: blow.Measuring(blowEffect),
	}
	if s.blowKind() == hinder {
		effect.Before = "it lets through a debt of"
		effect.After = "on average"
		return []engine.Stake{effect}
	}
	if d.actor != s.blow.target || s.defined != nil { // An ability may change what a hurt does.
		return []engine.Stake{effect}
	}
	bearable := s.escalationsLeft(&s.fighters[d.actor])
	finish := engine.Stake{
		Before: "the blow is then more than you can bear", After: "of the time", Scale: engine.Chance, IsBad: true,
		Forecast: blow.Measuring(func(p engine.Position) int { return engine.Bits(blowEffect(p) > bearable) }),
	}
	if d.kind != use {
		finish.Never = "it cannot finish you"
	}
	return []engine.Stake{finish, effect}
}

func (s *state) initiativeStakes(d deed) []engine.Stake {
	f := &s.fighters[d.actor]
	hurts := engine.Stake{Before: "unless defended, it deals", After: "hurts on average", Scale: engine.Mean}
	debt := engine.Stake{Before: "unless defended, it brings a debt of", After: "on average", Scale: engine.Mean}
	grows := engine.Stake{Before: "it adds a die to each of your moves", Scale: engine.Truth}
	switch d.kind {
	case use:
		effect := blowForecast("", deed{kind: take, actor: d.target}).Measuring(blowEffect)
		if f.moves[d.n].kind == hinder {
			debt.Forecast = effect
		} else {
			hurts.Forecast = effect
		}
	case escalate:
		after := stateOf(s.CopyTo(nil))
		after.Apply(d.action(), nil)
		grows.Amount = float64(engine.Bits(after.fighters[d.actor].boosts == f.boosts+1))
	}
	stakes := []engine.Stake{hurts, debt, grows}
	if d.kind == use || d.kind == pass {
		stakes = append(stakes, s.costStake(d))
	}
	if d.kind == pass || d.kind == escalate {
		spares := engine.Stake{Before: "it spares you an escalation", Scale: engine.Truth}
		spares.Amount = float64(engine.Bits(d.kind == pass))
		stakes = append(stakes, spares)
	}
	return stakes
}
