// Package brawl implements "Beats of Rage": a few heroes against a crowd.
package brawl

import (
	"slices"
	"strings"
	"sync"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// builtIn is the game's content, written as a user would write more of it.
// It is part of Format 1.
const builtIn = `define weapon pipe die=d8 uses=3 targets=2
define weapon knife die=d6 uses=3 pierce
define class dragon hp=14 fury=8 clarity=4 like=dragon
define class besties hp=12 fury=6 clarity=6 like=besties
define class blaze hp=8 fury=7 clarity=3 like=blaze
define class brick hp=16 fury=8 clarity=4 like=brick
define goon puncher hp=3 power=d3 resilient
define goon clubber hp=6 power=d6 armor=2 drops=pipe
define goon cutter hp=4 power=2d6 resilient drops=knife
define goon shotgunner hp=6 power=2d6+2 strikes=all
define combo flurry faces=1,2,3,4 damage=3 targets=3
define combo fireball run=3 damage=4 class=dragon
define combo uppercut kind=3 damage=8 class=dragon`

const (
	pipe, knife = 0, 1 // their places among the weapons, for what containers drop
	bikeDie     = 12
	containerHP = 2
	turkeyBonus = 2
	blazeBonus  = 2
	brickGuard  = 2
	none        = -1
)

var (
	containers = []string{"crate", "trashcan"}
	skills     = []string{"smooth", "move", "groove", "prove"}
	tableWords = []string{"hero", "goon", "prop", "define", "end", "refill", "rest", "fight"}
	verbs      = []string{"hit", "boost", "kick", "shift", "land", "strike", "block", "take", "wait", "keep", "grab", "drop", "heal", "check"}
)

// An ability is what a built-in class always has, and what its Rage does.
type ability uint8

const (
	ordinary ability = iota
	dragon
	besties
	blaze
	brick
)

var abilities = [...]struct{ name, always, inFight, outside string }{
	ordinary: {"", "", "no more Clarity", "it shows"},
	dragon: {
		"dragon", "a hit of two or more dice, all even, may be split as a Kick",
		"knock-outs kill, and dice entering the Meter may shift by 1", "it shows",
	},
	besties: {"besties", "may block with one Fury d6 a strike", "damage taken is dealt back to the striker", "they argue"},
	blaze:   {"blaze", "every Clarity die is a 4", "+2 on each attack", "the fire will not go out"},
	brick:   {"brick", "Rage comes at half HP and not from Clarity", "2 less from each strike", "not a word comes out"},
}

type class struct {
	name              string
	hp, fury, clarity int
	like              ability
	index             int // among the classes; a hero with a maximum of their own has a copy with the same index
}

type goonKind struct {
	name              string
	hp, armor         int
	dice, sides, plus int // its Power
	resilient, all    bool
	drops             int // a weapon, or none
}

type weapon struct {
	name               string
	die, uses, targets int
	pierce             bool
}

type combo struct {
	name            string
	faces           meter // for a combo of fixed faces
	run, kind       int   // otherwise, the length of one of these
	damage, targets int
	class           *class // nil for any
}

// content holds what has been defined. It is shared between copies of a state,
// so its slices are clipped before they grow.
type content struct {
	classes []*class
	goons   []*goonKind
	weapons []*weapon
	combos  []*combo

	definitions []definition // of all that is not built in
}

func namesOf[T any](things []*T, name func(*T) string) []string {
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = name(thing)
	}
	return names
}

func (c *content) classNames() []string {
	return namesOf(c.classes, func(c *class) string { return c.name })
}
func (c *content) goonNames() []string {
	return namesOf(c.goons, func(g *goonKind) string { return g.name })
}
func (c *content) comboNames() []string {
	return namesOf(c.combos, func(c *combo) string { return c.name })
}
func (c *content) weaponNames() []string {
	return namesOf(c.weapons, func(w *weapon) string { return w.name })
}

// words returns what a new name must not read as.
func (c *content) words() []string {
	words := slices.Concat(tableWords, verbs, containers, []string{"bike", "turkey"}, c.comboNames(), c.weaponNames())
	for i, word := range words {
		words[i] = notation.Fold(word)
	}
	return words
}

// Game returns the crowd brawler.
func Game() *engine.Game {
	stock := sync.OnceValue(func() *content {
		s := &state{content: new(content)}
		for text := range strings.Lines(builtIn) {
			line, err := notation.Parse(strings.TrimSpace(text))
			if err == nil {
				err = new(engine.Hand).Play(s, line.Clauses)
			}
			if err != nil {
				panic(err) // The text is a constant that every test of this package reads.
			}
		}
		s.definitions = nil
		return s.content
	})
	return &engine.Game{
		Name: "brawl", Title: "Beats of Rage", Scenario: "hallway", Example: "hero Guy dragon; goon puncher x4",
		TableWords: tableWords, Figures: figures, KeyFigure: figures[0], Cap: 200,
		HouseRules: []engine.HouseRule{
			{Key: "combos", Values: []string{"both", "roll", "meter"}},
			{Key: "drops", Values: []string{"on", "off"}},
		},
		Start: func(rules engine.Rules, _ func(string) string) engine.Position {
			return &state{
				content: stock(), round: 1, winner: engine.NoSide,
				noMeter: rules["combos"] == "roll", noKick: rules["combos"] == "meter", noDrops: rules["drops"] == "off",
			}
		},
	}
}
