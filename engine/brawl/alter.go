package brawl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file sets the fields that no fight changes by itself.

var (
	heroBuildKeys = []string{"name", "team", "max_hp", "class", "weapon", "skills"}
	goonBuildKeys = []string{"name", "team", "max_hp", "kind", "power", "armor", "resilient", "strikes_all"}
)

// valueOf returns the value of key=value as a name.
func valueOf(arg notation.Arg) notation.Arg { return notation.Arg{Text: arg.Value, At: arg.At} }

func (gm referee) alter(seat int, arg notation.Arg) (notation.Arg, error) {
	f := &gm.s.fighters[seat]
	f.altered = true
	switch key := notation.Fold(arg.Text); {
	case key == "name":
		return gm.rename(f, valueOf(arg))
	case key == "team":
		team := gm.s.SideName(gm.s.Side(seat))
		if !notation.Same(arg.Value, team) {
			return arg, engine.Illegal(arg.At, "%s stays among the %s: heroes and goons fight by different rules. "+
				`To change sides, use "gm remove" and bring in a new hero or goon`, f.name, team)
		}
		return notation.Set(key, team), nil
	case f.isHero():
		return gm.alterHero(f, key, arg)
	default:
		return gm.alterGoon(f, key, arg)
	}
}

func (gm referee) rename(f *fighter, name notation.Arg) (notation.Arg, error) {
	if !notation.Same(name.Text, f.name) {
		if err := gm.s.checkNewName(name); err != nil {
			return name, err
		}
	}
	gm.s.renames = gm.s.renames.With(f.name, name.Text)
	f.name = name.Text
	f.number = 0
	return notation.Set("name", f.name), nil
}

func (gm referee) alterHero(f *fighter, key string, arg notation.Arg) (notation.Arg, error) {
	switch key {
	case "max_hp":
		maximum, err := engine.IntValue(arg, 1, maxHP)
		f.setClass(f.class, maximum)
		f.hp = min(f.hp, maximum)
		return engine.IntSetting(key, maximum), err
	case "class":
		i, err := notation.Find(valueOf(arg), "class", gm.s.classNames())
		if err != nil {
			return arg, err
		}
		gm.s.changeClass(f, gm.s.classes[i])
		return notation.Set(key, f.class.name), nil
	case "weapon":
		return gm.setWeapon(f, valueOf(arg))
	}
	return f.setSkills(arg)
}

func (gm referee) setWeapon(f *fighter, name notation.Arg) (notation.Arg, error) {
	names := append(gm.s.weaponNames(), "none", "null")
	w := notation.Exact(name.Text, names)
	switch {
	case w < 0:
		return name, notation.Unknown(name, "weapon", names[:len(names)-1])
	case w >= len(gm.s.weapons):
		f.weapon = none
		f.uses = 0
	case w != f.weapon:
		f.weapon = w
		f.uses = gm.s.weapons[w].uses
	}
	return notation.Set("weapon", names[w]), nil
}

func (f *fighter) setSkills(arg notation.Arg) (notation.Arg, error) {
	ranks := strings.Split(arg.Value, ",")
	if len(ranks) != len(skills) {
		return arg, notation.Unexpected(arg, "the ranks of "+notation.And(skills)+", as in skills=-1,1,1,2")
	}
	spread := newSpread()
	for i, text := range ranks {
		rank, err := strconv.ParseInt(text, 10, 8)
		if err != nil || !spread.place(i, int8(rank)) {
			return arg, badSpread(arg)
		}
		ranks[i] = strconv.Itoa(int(rank))
	}
	f.skills = spread.ranks
	return notation.Set("skills", strings.Join(ranks, ",")), nil
}

func (gm referee) alterGoon(f *fighter, key string, arg notation.Arg) (written notation.Arg, err error) {
	kind := *f.kind // Other goons and other copies of the state share the old one.
	switch key {
	case "kind":
		return gm.setKind(f, valueOf(arg))
	case "max_hp":
		written, err = engine.SetInt(&kind.hp, arg, 1, maxHP)
		f.hp = min(f.hp, kind.hp)
	case "power":
		written, err = kind.readPower(arg)
	case "armor":
		written, err = engine.SetInt(&kind.armor, arg, 0, maxHP)
	case "resilient":
		written, err = engine.SetBool(&kind.resilient, arg)
	case "strikes_all":
		written, err = engine.SetBool(&kind.all, arg)
	}
	f.kind = gm.sharedKind(kind)
	return written, err
}

func (gm referee) setKind(f *fighter, name notation.Arg) (notation.Arg, error) {
	i, err := notation.Find(name, "kind of goon", gm.s.goonNames())
	if err != nil {
		return name, err
	}
	formerMaximum := f.kind.hp
	f.kind = gm.s.goons[i]
	f.keepWounds(formerMaximum)
	return notation.Set("kind", f.kind.name), nil
}

// sharedKind returns one pointer for equal kinds, since goons count as alike by that pointer.
func (gm referee) sharedKind(kind goonKind) *goonKind {
	if i := slices.IndexFunc(gm.s.goons, func(g *goonKind) bool { return *g == kind }); i >= 0 {
		return gm.s.goons[i]
	}
	for i := range gm.s.fighters {
		if other := gm.s.fighters[i].kind; other != nil && *other == kind {
			return other
		}
	}
	return &kind
}

// appendBuild appends to a Key what can have been altered in a fighter.
func (f *fighter) appendBuild(buf []byte) []byte {
	buf = appendText(buf, f.name)
	if g := f.kind; g != nil {
		buf = appendText(buf, g.name)
		return engine.AppendKey(buf, g.hp, g.armor, g.dice, g.sides, g.plus, engine.Bits(g.resilient, g.all))
	}
	for _, rank := range f.skills {
		buf = engine.AppendKey(buf, int(rank))
	}
	return engine.AppendKey(buf, f.class.index, f.class.hp)
}

func appendText(buf []byte, text string) []byte {
	return append(engine.AppendKey(buf, len(text)), text...)
}
