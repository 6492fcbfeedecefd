// Package brawl implements "Beats of Rage": a few heroes against a crowd.
package brawl

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// builtIn is the game's content, written as a user would write more of it.
// It is part of Format 1.
const builtIn = `define weapon pipe die=d8 uses=3 targets=2
define weapon knife die=d6 uses=3 pierce
define ability dragon-kick on=hit if=evens split
define ability dragon-kill on=fell kill
define ability dragon-shift on=always shift
define ability besties-block on=always fury_block
define ability besties-payback on=struck payback
define ability blaze-fours on=always fours
define ability blaze-fire on=attack damage=+2
define ability brick-temper on=always wound_rage
define ability brick-guard on=struck damage=-2
define class dragon hp=14 fury=8 clarity=4 abilities=dragon-kick rage=dragon-kill,dragon-shift
define class besties hp=12 fury=6 clarity=6 abilities=besties-block rage=besties-payback
define class blaze hp=8 fury=7 clarity=3 abilities=blaze-fours rage=blaze-fire
define class brick hp=16 fury=8 clarity=4 abilities=brick-temper rage=brick-guard
define goon puncher hp=3 power=d3 resilient
define goon clubber hp=6 power=d6 armor=2 drops=pipe
define goon cutter hp=4 power=2d6 resilient drops=knife
define goon shotgunner hp=6 power=2d6+2 strikes=all
define combo flurry faces=1,2,3,4 damage=3 targets=3
define combo fireball run=3 damage=4 class=dragon
define combo uppercut kind=3 damage=8 class=dragon
define prop bike die=d12
define prop crate hp=2
define prop trashcan hp=2`

// stockWords is how the published game puts its abilities.
var stockWords = map[string]string{
	"dragon-kick":     "a hit of two or more dice, all even, may be split as a Kick",
	"dragon-kill":     "knock-outs kill",
	"dragon-shift":    "dice entering the Meter may shift by 1",
	"besties-block":   "may block with one Fury d6 a strike",
	"besties-payback": "damage taken is dealt back to the striker",
	"blaze-fours":     "every Clarity die is a 4",
	"blaze-fire":      "+2 on each attack",
	"brick-temper":    "Rage comes at half HP and not from Clarity",
	"brick-guard":     "2 less from each strike",
}

// stockOutbursts is how a Rage shows outside a fight.
var stockOutbursts = map[string]string{
	"besties": "they argue",
	"blaze":   "the fire will not go out",
	"brick":   "not a word comes out",
}

const (
	pipe, knife    = 0, 1 // their places among the weapons, for what containers drop
	builtInClasses = 4
	builtInCombos  = 3
	usualUses      = 3
	turkeyBonus    = 2
	none           = -1
)

var (
	skills     = []string{"smooth", "move", "groove", "prove"}
	tableWords = []string{"hero", "goon", "prop", "define", "end", "refill", "rest", "fight"}
	verbs      = []string{
		"hit", "boost", "kick", "shift", "land", "strike", "block", "take", "wait", "keep", "grab",
		"drop", "heal", "check",
	}
)

type class struct {
	name              string
	hp, fury, clarity int
	index             int    // among the classes; a hero with a maximum of their own has a copy with the same index
	models            []int  // the classes that it is like, the nearest last, whose combos it knows
	calm, rageOnly    *kit   // from abilities= and from rage=
	raging            *kit   // both together
	outside           string // how its Rage shows outside a fight
}

// equip gives a class its abilities.
func (cl *class) equip(calm, rageOnly *kit) {
	cl.calm = calm
	cl.rageOnly = rageOnly
	cl.raging = newKit(slices.Concat(calm.abilities, rageOnly.abilities))
}

// model returns the class that like= named. There must be one.
func (cl *class) model() int { return cl.models[len(cl.models)-1] }

type goonKind struct {
	name           string
	hp, armor      int
	diceSum        // its Power; with no dice, it never strikes
	resilient, all bool
	drops          int // a weapon, or none
	kit            *kit
}

type weapon struct {
	name               string
	die, uses, targets int
	pierce             bool
	kit                *kit
}

type combo struct {
	name      string
	faces     meter // for a combo of fixed faces
	run, kind int   // otherwise, the length of one of these
	damage    diceSum
	targets   int
	kit       *kit
	class     *class // nil for any
}

// content holds what has been defined. It is shared between copies of a state,
// so a definition makes a new one and changes nothing in the old.
type content struct {
	classes []*class
	goons   []*goonKind
	weapons []*weapon
	combos  []*combo

	abilities []*trait
	statuses  []*ability.Status
	propKinds []*propKind

	definitions []definition // of all that is not built in
	fingerprint uint64       // of those

	// These let a fight skip the work for what no ability asks about.
	hitConditions, strikeConditions ability.Conditions
	firesAtFalls, firesAtTurns      bool
	firesAtBlocks, hasOnceModifiers bool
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

func (c *content) abilityNames() []string {
	return namesOf(c.abilities, func(a *trait) string { return a.Name })
}
func (c *content) statusNames() []string { return ability.StatusNames(c.statuses) }

// abilityNamed takes a name that is spelt as it was defined.
func (c *content) abilityNamed(name string) *trait {
	return c.abilities[slices.IndexFunc(c.abilities, func(a *trait) bool { return a.Name == name })]
}

func (c *content) propNames() []string {
	return namesOf(c.propKinds, func(p *propKind) string { return p.name })
}

// words returns what a new name must not read as.
func (c *content) words() []string {
	words := slices.Concat(tableWords, verbs, []string{"turkey"}, c.propNames(), c.comboNames(), c.weaponNames())
	for i, word := range words {
		words[i] = notation.Fold(word)
	}
	return words
}

// stock returns the built-in content.
var stock = sync.OnceValue(func() *content {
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
	for _, a := range s.abilities {
		a.stockWords = stockWords[a.Name]
	}
	for _, cl := range s.classes {
		cl.outside = cmp.Or(stockOutbursts[cl.name], cl.outside)
	}
	return s.content
})
