package brawl

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// This file holds the settings of goons, classes, weapons, combos and props.

func (c *content) draftGoon(d *draft) []define.Setting {
	models := c.goons
	like := d.like(c.goonNames(), func(i int) {
		*c.goons[d.index] = *models[i]
		c.goons[d.index].name = d.name
	})
	_, g := place(&c.goons, d.index, goonKind{name: d.name, drops: none, kit: emptyKit})
	return []define.Setting{
		like,
		define.Required(define.Count("hp", &g.hp, 1, maxHP)),
		{Key: "power", Required: true, Read: g.readPower},
		define.Count("armor", &g.armor, 0, maxHP),
		define.Flag("resilient", &g.resilient),
		define.OneOf("strikes", []string{"one", "all"}, func(i int) { g.all = i == 1 }),
		define.OneOf("drops", append(c.weaponNames(), "none"), func(i int) {
			g.drops = i
			if i == len(c.weapons) {
				g.drops = none
			}
		}),
		c.kitSetting("abilities", d, &g.kit),
	}
}

func (c *content) draftClass(d *draft) []define.Setting {
	models := c.classes
	like := d.like(c.classNames(), func(i int) {
		cl := c.classes[d.index]
		*cl = *models[i]
		cl.name = d.name
		cl.index = d.index
		if i != d.index {
			cl.models = append(slices.Clip(cl.models), i)
		}
		// A built-in model lends no number where all three are given, so hp=+12 is 12 there. Stored records rely on it.
		ownNumbers := i < builtInClasses && d.gives("hp") && d.gives("fury") && d.gives("clarity")
		if ownNumbers {
			cl.hp = 0
			cl.fury = 0
			cl.clarity = 0
		}
	})
	blank := class{name: d.name, index: d.index, calm: emptyKit, rageOnly: emptyKit, outside: "it shows"}
	_, cl := place(&c.classes, d.index, blank)
	d.finish = func() error {
		cl.equip(cl.calm, cl.rageOnly)
		return nil
	}
	return []define.Setting{
		define.Required(define.Count("hp", &cl.hp, 1, maxHP)),
		define.Required(define.Count("fury", &cl.fury, 0, maxPool)),
		define.Required(define.Count("clarity", &cl.clarity, 0, maxPool)),
		like,
		c.kitSetting("abilities", d, &cl.calm),
		c.kitSetting("rage", d, &cl.rageOnly),
	}
}

func (c *content) draftWeapon(d *draft) []define.Setting {
	models := c.weapons
	like := d.like(c.weaponNames(), func(i int) {
		*c.weapons[d.index] = *models[i]
		c.weapons[d.index].name = d.name
	})
	_, w := place(&c.weapons, d.index, weapon{name: d.name, uses: usualUses, targets: 1, kit: emptyKit})
	return []define.Setting{
		like,
		define.Required(dieSetting(&w.die)),
		define.Count("uses", &w.uses, 1, maxHP),
		define.Count("targets", &w.targets, 1, engine.MaxFighters),
		define.Flag("pierce", &w.pierce),
		c.kitSetting("abilities", d, &w.kit),
	}
}

func dieSetting(field *int) define.Setting {
	return define.Setting{Key: "die", Read: func(arg notation.Arg) (notation.Arg, error) {
		dice, sides, plus, ok := parseDice(arg.Value)
		if !ok || dice != 1 || plus != 0 {
			return arg, notation.Unexpected(arg,
				fmt.Sprintf("one die of up to %d sides, as in die=d10", notation.MaxSides))
		}
		*field = sides
		return dieArg(sides), nil
	}}
}

func dieArg(sides int) notation.Arg { return notation.Set("die", fmt.Sprintf("d%d", sides)) }

func (c *content) draftCombo(d *draft) []define.Setting {
	_, co := place(&c.combos, d.index, combo{name: d.name, targets: 1, kit: emptyKit})
	if d.gives("faces") || d.gives("run") || d.gives("kind") {
		co.faces = meter{}
		co.run = 0
		co.kind = 0
	}
	d.finish = func() error {
		if co.patterns() != 1 {
			return engine.Illegal(d.nameAt, "a combo needs exactly one of faces=1,1,2, run=3 and kind=3")
		}
		return nil
	}
	return []define.Setting{
		{Key: "faces", Read: func(arg notation.Arg) (written notation.Arg, err error) {
			co.faces, err = parseMeter(arg)
			return notation.Set("faces", co.faces.setting()), err
		}},
		define.Count("run", &co.run, 1, 6),
		define.Count("kind", &co.kind, 1, maxPool),
		{Key: "damage", Required: true, Read: co.readDamage},
		define.Count("targets", &co.targets, 1, engine.MaxFighters),
		define.OneOf("class", append(c.classNames(), "none"), func(i int) {
			if i < len(c.classes) {
				co.class = c.classes[i]
				return
			}
			co.class = nil
		}),
		c.kitSetting("abilities", d, &co.kit),
	}
}

// dropWords are what a container may drop other than a weapon, in the order of their constants, from -1 down.
var dropWords = []string{"none", "turkey", "random"}

func (c *content) draftProp(d *draft) []define.Setting {
	_, p := place(&c.propKinds, d.index, propKind{name: d.name, drops: randomDrop})
	if d.gives("hp") || d.gives("die") {
		p.hp = 0
		p.die = 0
	}
	d.finish = func() error {
		switch {
		case (p.hp > 0) == (p.die > 0):
			return engine.Illegal(d.nameAt,
				"a prop needs exactly one of hp=2, for a container, and die=d12, for an item")
		case p.die > 0 && d.gives("drops"):
			return engine.Illegal(d.at("drops"), "only a container drops anything, and that has hp= in place of die=")
		}
		return nil
	}
	return []define.Setting{
		define.Count("hp", &p.hp, 1, maxHP),
		define.OneOf("drops", append(c.weaponNames(), dropWords...), func(i int) {
			p.drops = i
			if i >= len(c.weapons) {
				p.drops = len(c.weapons) - i - 1
			}
		}),
		dieSetting(&p.die),
	}
}

func (g *goonKind) readPower(arg notation.Arg) (notation.Arg, error) {
	if arg.Value == "0" {
		g.diceSum = diceSum{}
		return notation.Set("power", "0"), nil
	}
	return g.diceSum.read("power", arg, "dice such as power=2d8+1, or power=0 for one that never strikes")
}

func (g *goonKind) power() string { return g.diceSum.String() }

func (co *combo) readDamage(arg notation.Arg) (notation.Arg, error) {
	if _, err := strconv.Atoi(arg.Value); err != nil {
		return co.damage.read("damage", arg, "a number, or dice such as damage=2d6+1")
	}
	co.damage = diceSum{plus: co.damage.mean()}
	return engine.SetInt(&co.damage.plus, arg, 0, maxHP)
}
