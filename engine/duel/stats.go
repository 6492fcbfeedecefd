package duel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// A subject is the player whom a row describes. No row may read chosen, which holds a card that waits.
type subject struct {
	*state
	seat int
}

// fighterStats describes a player, for JSON, Lua, sheets, boards, pages and the prompt.
// Both players have a row that either needs, so that the board has one set of columns.
var fighterStats = engine.Rows[subject]{
	{
		Key: "name", Label: "seat", Level: engine.OnSheet,
		Value: func(p subject) engine.Value { return engine.Text(p.Name(p.seat)) },
		Set:   subject.setAlias,
	},
	{
		Key: "die", Label: "die", Level: engine.OnCard,
		Value: func(p subject) engine.Value { return engine.Int(p.die(p.seat)) },
		Look:  subject.dieLook,
		Set:   subject.setDie,
	},
	{
		Key: "last", Label: "last card", Level: engine.OnBoard,
		Value: func(p subject) engine.Value { return engine.TextOrNull(p.lastCard().code) },
		Look:  func(p subject) engine.Look { return engine.Look{Text: p.lastCard().name} },
		Set:   subject.setLast,
	},
	{
		Key: "deck", Label: "deck", Level: engine.OnCard, Shape: engine.Note,
		Has:   func(p subject) bool { return p.hands[p.seat].deck != "" },
		Value: func(p subject) engine.Value { return engine.Text(p.hands[p.seat].deck) },
	},
	{
		Key: "charge", Label: "charge", Level: engine.OnCard, Shape: engine.Gauge,
		Has:   func(p subject) bool { return p.hands[0].fullCharge+p.hands[1].fullCharge > 0 },
		Value: func(p subject) engine.Value { return engine.Int(p.charge[p.seat]) },
		Look:  subject.chargeLook,
		Set:   subject.setCharge,
	},
	{
		Key: "uses_left", Label: "uses left", Level: engine.OnCard,
		Has:   func(p subject) bool { return p.hands[0].limited != nil || p.hands[1].limited != nil },
		Value: subject.usesValue,
		Look:  subject.usesLook,
	},
	{Key: "rolled", Label: "rolled", Level: engine.OnBoard, Look: subject.rolledLook},
	{Key: "played", Label: "played", Level: engine.OnSheet, Look: subject.playedLook},
	{
		Key: "threat", Level: engine.OnCard, Shape: engine.Badge,
		Has:  func(p subject) bool { return p.canKnockDown() && p.next.Need != engine.Over },
		Look: func(subject) engine.Look { return engine.Look{Text: "can knock down"} },
	},
	ability.StatusRow(func(p subject) (ability.Fight, *ability.Marks) { return p.state, p.marks[p.seat] }),
}

// fieldStats describes the fight as a whole. Its keys are those of a script's "fight".
var fieldStats = engine.Rows[*state]{
	{Key: "incoming", Value: func(*state) engine.Value { return nil }},
	{
		Key: "knockdown", Label: "knockdown", Level: engine.OnSheet,
		Value: func(s *state) engine.Value { return engine.Int(s.knockdown) },
	},
	ability.GoalRow(func(s *state) ability.Fight { return s }),
}

var noDesign design

// lastCard returns the card that was last revealed, or one with no name.
func (p subject) lastCard() *design {
	if c := p.last.cards[p.seat]; c != noCard {
		return &p.cards[c]
	}
	return &noDesign
}

// canKnockDown reports whether an attack that the player can make now could roll enough.
func (p subject) canKnockDown() bool {
	if p.isPlain {
		return p.die(p.seat) >= p.knockdown
	}
	return slices.ContainsFunc(p.playable(p.seat, nil), func(c card) bool {
		return p.cards[c].attack && p.die(p.seat)+p.bonusFor(p.seat, c) >= p.knockdown
	})
}

func (p subject) chargeLook() engine.Look {
	full := p.hands[p.seat].fullCharge
	if full == 0 {
		return engine.Look{}
	}
	return engine.Look{Text: fmt.Sprintf("%d/%d", p.charge[p.seat], full), Max: full}
}

func (p subject) usesValue() engine.Value {
	uses := engine.Object{}
	for _, c := range p.hands[p.seat].limited {
		uses = append(uses, engine.F(p.cards[c].code, engine.Int(p.usesLeft(p.seat, c))))
	}
	return uses
}

func (p subject) usesLook() engine.Look {
	var counts []string
	for _, c := range p.hands[p.seat].limited {
		counts = append(counts, fmt.Sprintf("%s %d", p.cards[c].code, p.usesLeft(p.seat, c)))
	}
	return engine.Look{Text: strings.Join(counts, ", ")}
}

func (p subject) dieLook() engine.Look {
	sides := p.die(p.seat)
	text := fmt.Sprintf("d%d", sides)
	reach := "too small for a knockdown"
	if p.canKnockDown() {
		reach = "can knock down"
	}
	detail := fmt.Sprintf("%s, %s (%d or more)", text, reach, p.knockdown)
	return engine.Look{Text: text, Brief: text, Detail: detail, Dice: engine.Unrolled(1, sides)}
}

func (p subject) rolledLook() engine.Look {
	if p.last.cards[p.seat] == noCard || p.rolled[p.seat] == 0 {
		return engine.Look{}
	}
	faces := p.faces[p.seat][:p.rolled[p.seat]]
	return engine.Look{Text: notation.PrintFaces(faces), Dice: rolledDice(p.state, p.seat)}
}

// playedLook counts only cards that have been revealed.
func (p subject) playedLook() engine.Look {
	var counts []string
	for _, c := range p.hands[p.seat].cards {
		counts = append(counts, fmt.Sprintf("%s %d", p.cards[c].code, p.played[p.seat][c]))
	}
	return engine.Look{Text: strings.Join(counts, ", ")}
}

// rolledDice returns a seat's last roll. Of two dice the higher is dropped, or the second if they are equal.
func rolledDice(s *state, seat int) []engine.Die {
	dice := engine.Rolled(ladder[s.last.rung[seat]], s.faces[seat][:s.rolled[seat]])
	if len(dice) == 2 {
		dice[oneIf(dice[1].Face >= dice[0].Face)].Dropped = true
	}
	return dice
}
