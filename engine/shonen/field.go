package shonen

import (
	"fmt"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// A field is the fight as one seat faces it. Only rows of the level InData may read the seat.
type field struct {
	*state
	seat int
}

// fieldStats describes the fight as a whole. Its keys are those of a script's "fight".
var fieldStats = engine.Rows[field]{
	{Key: "incoming", Value: field.incomingValue},
	{
		Key: "hurts", Label: "hurts", Level: engine.OnSheet,
		Value: func(f field) engine.Value { return engine.Int(f.hurtsComing()) },
		Look:  field.hurtsLook,
	},
	{Key: "initiative", Label: "initiative", Level: engine.OnSheet, Value: field.holderValue, Look: field.holderLook},
	{
		Key: "combo", Label: "cost to beat", Level: engine.OnSheet,
		Value: func(f field) engine.Value { return engine.Int(f.combo) },
		Look:  field.comboLook,
	},
	{Key: "fallout", Value: func(f field) engine.Value { return f.oddsAt(f.held()).fields() }},
	{Key: "fallout_next", Value: func(f field) engine.Value { return f.oddsAt(f.held() + 1).fields() }},
	{
		Key: "bench", Label: "Sitting out", Level: engine.OnBoard,
		Has:  func(f field) bool { return len(f.bench) > 0 },
		Look: func(f field) engine.Look { return engine.Look{Text: notation.And(f.allNames()[len(f.fighters):])} },
	},
	ability.GoalRow(func(f field) ability.Fight { return f.state }),
}

// held returns the escalations of the seat.
func (f field) held() int { return f.fighters[f.seat].held() }

func (s *state) blowIsOpen() bool { return s.phase == defending || s.phase == hurting }

// hurtsComing returns the hurts still to answer, or before a defense those that would land.
func (s *state) hurtsComing() int {
	switch {
	case !s.blowIsOpen():
		return 0
	case s.phase == defending && s.blowKind() == attack:
		return s.effect(s.blow.roll)
	}
	return s.blow.hurts
}

func (f field) incomingValue() engine.Value {
	if !f.blowIsOpen() {
		return nil
	}
	return engine.Object{
		engine.F("kind", engine.Text(moveKinds[f.blowKind()].name)),
		engine.F("from", engine.Text(f.Name(f.blow.actor))),
		engine.F("target", engine.Text(f.Name(f.blow.target))),
		engine.F("move", engine.Text(f.blowName())),
		engine.F("damage", engine.Int(f.blow.damage())),
		engine.F("hurts", engine.Int(f.hurtsComing())),
	}
}

func (f field) hurtsLook() engine.Look {
	if !f.blowIsOpen() {
		return engine.Look{}
	}
	look := engine.Look{Text: strconv.Itoa(f.hurtsComing()), Brief: fmt.Sprintf("facing %d", f.blow.roll)}
	if f.phase == hurting {
		look.Brief = notation.Plural(f.blow.hurts, "hurt")
	}
	return look
}

func (f field) holderValue() engine.Value {
	if f.holder == nobody {
		return nil
	}
	return engine.Text(f.Name(f.holder))
}

func (f field) holderLook() engine.Look {
	switch {
	case f.Next().Need == engine.Opening:
		return engine.Look{Text: "whoever acts first", Brief: "anyone opens"}
	case f.holder == nobody || f.phase == finished:
		return engine.Look{}
	}
	return engine.Look{Text: f.Name(f.holder)}
}

func (f field) comboLook() engine.Look {
	look := engine.Look{Text: strconv.Itoa(f.combo)}
	if f.combo > 0 && !f.blowIsOpen() {
		look.Brief = "beat " + look.Text
	}
	return look
}

// comingBlow returns nil unless a blow waits for a defense, or its hurts for an answer.
func (s *state) comingBlow() *engine.Blow {
	if !s.blowIsOpen() {
		return nil
	}
	b := &s.blow
	effect := b.hurts
	if s.phase == defending {
		effect = s.effect(b.damage())
	}
	aim := engine.Aim{Name: s.Name(b.target), Damage: b.damage(), Text: s.effectInWords(effect)}
	coming := &engine.Blow{From: s.Name(b.actor), Move: s.blowName(), Targets: []engine.Aim{aim}}
	for _, next := range s.queue {
		if next.source == nil && s.Standing(next.target) {
			text := s.effectInWords(next.roll / s.fighters[next.target].toughness())
			coming.Targets = append(coming.Targets, engine.Aim{Name: s.Name(next.target), Damage: next.roll, Text: text})
		}
	}
	return coming
}
