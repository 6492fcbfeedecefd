package brawl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// A subject is the fighter whom a row describes.
type subject struct {
	*fighter
	s *state
}

func (s *state) subject(seat int) subject { return subject{&s.fighters[seat], s} }

func ifHero(f subject) bool { return f.isHero() }
func ifGoon(f subject) bool { return !f.isHero() }

// fighterStats describes a fighter, for JSON, Lua, sheets, boards, pages and the prompt.
var fighterStats = engine.Rows[subject]{
	{Key: "name", Value: func(f subject) engine.Value { return engine.Text(f.name) }},
	{Key: "team", Value: subject.teamValue},
	{
		Key: "class", Label: "Class", Level: engine.OnCard, Shape: engine.Note, Has: ifHero,
		Value: func(f subject) engine.Value { return engine.Text(f.class.name) },
	},
	{
		Key: "kind", Label: "Kind", Level: engine.OnCard, Shape: engine.Note, Has: ifGoon,
		Value: func(f subject) engine.Value { return engine.Text(f.kind.name) },
		Look:  subject.kindLook,
	},
	{
		Key: "hp", Label: "HP", Level: engine.OnCard, Shape: engine.Life,
		Value: func(f subject) engine.Value { return engine.Int(f.hp) },
		Look:  subject.hpLook,
	},
	{Key: "max_hp", Value: func(f subject) engine.Value { return engine.Int(f.fullHP()) }},
	{Key: "out", Value: func(f subject) engine.Value { return engine.Bool(!f.standing()) }},

	{Key: "dead", Has: ifGoon, Value: func(f subject) engine.Value { return engine.Bool(f.dead) }},
	{
		Key: "power", Label: "Power", Level: engine.OnCard, Has: ifGoon,
		Value: func(f subject) engine.Value { return engine.Text(f.kind.power()) },
		Look:  subject.powerLook,
	},
	{
		Key: "armor", Label: "Armor", Level: engine.OnCard, Shape: engine.Badge, Has: ifGoon,
		Value: func(f subject) engine.Value { return engine.Int(f.kind.armor) },
	},
	{
		Key: "resilient", Label: "Resilient", Level: engine.OnCard, Shape: engine.Badge, Has: ifGoon,
		Value: func(f subject) engine.Value { return engine.Bool(f.kind.resilient) },
		Look: func(f subject) engine.Look {
			return badgeIf(f.kind.resilient, "resilient", "shrugs off a hit that does not knock it out")
		},
	},
	{
		Key: "strikes_all", Label: "Strikes", Level: engine.OnCard, Shape: engine.Badge, Has: ifGoon,
		Value: func(f subject) engine.Value { return engine.Bool(f.kind.all) },
		Look:  func(f subject) engine.Look { return badgeIf(f.kind.all, "strikes all", "every hero at once") },
	},
	{
		Key: "drops", Label: "Drops", Level: engine.OnSheet,
		Has:  func(f subject) bool { return !f.isHero() && f.kind.drops != none && !f.s.noDrops },
		Look: func(f subject) engine.Look { return engine.Look{Text: f.s.weapons[f.kind.drops].name} },
	},

	{
		Key: "fury", Label: "Fury", Level: engine.OnCard, Shape: engine.Pool, Has: ifHero,
		Value: func(f subject) engine.Value { return engine.Int(f.fury) },
		Look:  subject.furyLook,
		Set:   subject.setFury,
	},
	{
		Key: "rage_dice", Has: ifHero,
		Value: func(f subject) engine.Value { return engine.Int(f.rageDice) },
		Set: func(f subject, to notation.Arg) (notation.Arg, error) {
			return engine.SetInt(&f.rageDice, to, 0, maxPool)
		},
	},
	{
		Key: "clarity", Label: "Clarity", Level: engine.OnCard, Shape: engine.Pool, Has: ifHero,
		Value: func(f subject) engine.Value { return engine.Int(f.clarity) },
		Look:  subject.clarityLook,
		Set:   subject.setClarity,
	},
	{
		Key: "meter", Label: "Meter", Level: engine.OnCard, Has: ifHero,
		Hides: func(f subject) bool { return f.s.noMeter },
		Value: func(f subject) engine.Value { return engine.Ints(f.meter.faces()) },
		Look:  subject.meterLook,
		Set:   subject.setMeter,
	},
	{
		Key: "skills", Label: "Skills", Level: engine.OnSheet, Has: ifHero,
		Value: subject.skillsValue,
		Look:  func(f subject) engine.Look { return engine.Look{Text: f.skillsInWords()} },
	},
	{
		Key: "rage", Label: "In a Rage", Level: engine.OnCard, Shape: engine.Badge, Has: ifHero,
		Value: func(f subject) engine.Value { return engine.Bool(f.rage) },
		Look:  subject.rageLook,
		Set:   func(f subject, to notation.Arg) (notation.Arg, error) { return engine.SetBool(&f.rage, to) },
	},
	{
		Key: "weapon", Label: "Weapon", Level: engine.OnCard, Shape: engine.Badge, Has: ifHero,
		Value: subject.weaponValue,
		Look:  subject.weaponLook,
	},
	{
		Key: "uses", Has: ifHero,
		Value: func(f subject) engine.Value { return engine.Int(f.uses) },
		Set:   subject.setUses,
	},

	{
		Key: "abilities", Level: engine.OnCard, Shape: engine.Badge,
		Value: subject.abilitiesValue,
		Each:  subject.eachAbility,
	},
	ability.StatusRow(func(f subject) (ability.Fight, *ability.Marks) { return f.s, f.marks }),
	{
		Key: "stunned", Label: "Stunned", Level: engine.OnCard, Shape: engine.Badge,
		Value: func(f subject) engine.Value { return engine.Bool(f.stunned) },
		Look:  func(f subject) engine.Look { return badgeIf(f.stunned && f.standing(), "stunned", "loses a turn") },
		Set:   func(f subject, to notation.Arg) (notation.Arg, error) { return engine.SetBool(&f.stunned, to) },
	},
	{
		Key: "combos", Level: engine.OnBoard, Shape: engine.Badge,
		Has:  func(f subject) bool { return f.isHero() && !f.s.noMeter },
		Each: subject.eachCombo,
	},
}

// badgeIf returns the look of a badge that comes and goes.
func badgeIf(holds bool, text, detail string) engine.Look {
	if !holds {
		return engine.Look{}
	}
	return engine.Look{Text: text, Detail: detail}
}

func (f subject) teamValue() engine.Value {
	if f.isHero() {
		return engine.Text(heroesName)
	}
	return engine.Text(goonsName)
}

// kindLook shows a kind only on the sheet if the goon's name says it already.
func (f subject) kindLook() engine.Look {
	if notation.Same(f.stem(), f.kind.name) {
		return engine.Look{Detail: f.kind.name}
	}
	return engine.Look{Text: f.kind.name}
}

func (f subject) hpLook() engine.Look {
	now := strconv.Itoa(f.hp)
	full := strconv.Itoa(f.fullHP())
	look := engine.Look{Max: f.fullHP(), Text: now + "/" + full, Detail: now + " of " + full, Brief: now + "hp"}
	if f.dead {
		look.Text = "dead"
		look.Detail += ", dead"
	} else if !f.standing() {
		look.Detail += ", out"
	}
	return look
}

func (f subject) powerLook() engine.Look {
	power := f.kind.power()
	if !f.strikes() {
		return engine.Look{Text: power, Detail: "never strikes"}
	}
	least := max(0, f.kind.dice+f.kind.plus)
	most := max(0, f.kind.dice*f.kind.sides+f.kind.plus)
	return engine.Look{Text: power, Detail: fmt.Sprintf("%s: %d to %d damage", power, least, most)}
}

func (f subject) furyLook() engine.Look {
	pool := poolInWords(f.fighter)
	return engine.Look{
		Max: f.class.fury, Text: pool, Brief: pool, Detail: fmt.Sprintf("%s of %dd6", pool, f.class.fury),
		Dice: append(engine.Unrolled(f.fury, 6), engine.Unrolled(f.rageDice, 4)...),
	}
}

func (f subject) clarityLook() engine.Look {
	look := engine.Look{Max: f.class.clarity, Text: fmt.Sprintf("%dd4", f.clarity), Dice: engine.Unrolled(f.clarity, 4)}
	look.Detail = fmt.Sprintf("%s of %dd4", look.Text, f.class.clarity)
	if f.clarity > 0 {
		look.Brief = look.Text
	}
	return look
}

func (f subject) meterLook() engine.Look {
	faces := f.meter.faces()
	text := strings.ReplaceAll(f.meter.setting(), ",", " ")
	return engine.Look{Text: text, Detail: f.meter.String(), Dice: engine.Rolled(6, faces)}
}

func (f subject) skillsValue() engine.Value {
	ranks := make(engine.Object, len(skills))
	for i, skill := range skills {
		ranks[i] = engine.F(skill, engine.Int(f.skills[i]))
	}
	return ranks
}

func (f subject) rageLook() engine.Look {
	power := f.s.rageInWords(f.class)
	if !f.rage || !f.standing() {
		return engine.Look{Detail: power}
	}
	return engine.Look{Text: "RAGE", Brief: "RAGE", Detail: "NOW: " + power}
}

func (f subject) weaponValue() engine.Value {
	if f.weapon == none {
		return nil
	}
	return engine.Text(f.s.weapons[f.weapon].name)
}

func (f subject) weaponLook() engine.Look {
	if f.weapon == none {
		return engine.Look{Detail: "none"}
	}
	w := f.s.weapons[f.weapon]
	uses := notation.Plural(f.uses, "use")
	look := engine.Look{Text: fmt.Sprintf("%s (%s)", w.name, uses)}
	look.Detail = fmt.Sprintf("%s: +d%d, %s left", w.name, w.die, uses)
	if w.targets > 1 {
		look.Detail += fmt.Sprintf(", %d targets", w.targets)
	}
	if w.pierce {
		look.Detail += ", ignores armor"
	}
	return look
}

func (f subject) abilitiesValue() engine.Value {
	held := f.s.abilitiesOf(f.fighter, f.weapon)
	if len(held) == 0 {
		return ability.EmptyList
	}
	names := make(engine.List, len(held))
	for i, a := range held {
		names[i] = engine.Text(a.Name)
	}
	return names
}

// eachAbility gives a badge to each home-made ability that is held now. Those of a Rage are worded with the Rage.
func (f subject) eachAbility() (stats []engine.Stat) {
	for _, a := range f.s.abilitiesOf(f.fighter, f.weapon) {
		switch {
		case !a.isBuiltIn():
			look := engine.Look{Text: a.Name, Detail: f.s.abilityInWords(a)}
			if a.isUsedUp(f.marks) {
				look = engine.Look{Detail: look.Detail + "; used in this fight"}
			} else if slices.Contains(ability.Lent(f.s.statuses, f.marks), a.Name) {
				look.Text = "" // The status has the badge.
			}
			stats = append(stats, engine.Stat{Label: notation.Capitalised(a.Name), Look: look})
		case a.split && f.s.noKick: // A house rule has taken the Dragon Kick away.
		case !f.isHero():
			stats = append(stats, engine.Stat{Label: "Always", Look: engine.Look{Text: a.Name, Detail: a.stockWords}})
		case !slices.Contains(f.class.rageOnly.abilities, a):
			stats = append(stats, engine.Stat{Label: "Always", Look: engine.Look{Detail: a.stockWords}})
		}
	}
	return stats
}

// eachCombo gives a row to each combo that the hero knows, and a badge to those that are ready.
func (f subject) eachCombo() (stats []engine.Stat) {
	for _, c := range f.s.combos {
		if !f.knows(c) {
			continue
		}
		targets := notation.Plural(c.targets, "goon")
		look := engine.Look{Detail: fmt.Sprintf("%s: %s damage to %s", c.needs(), c.damage, targets)}
		if c.kit != emptyKit {
			look.Detail += ", with " + f.s.kitInWords(c.kit.abilities)
		}
		if f.standing() && f.s.phase != finished && f.s.mayCombo(f.fighter, c) {
			look.Text = c.name + " ready"
			look.Detail += "; ready"
		}
		stats = append(stats, engine.Stat{Label: notation.Capitalised(c.name), Look: look})
	}
	return stats
}
