package brawl

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// This file reads and writes the definition of an ability, and says who may hold it.

const longestNote = 200

var (
	landedEvents = eventsOf(onHit, onFell, onStrike, onStruck, onTurn, onDown)
	diceEvents   = eventsOf(onHit, onFell, onStrike, onStruck)

	// heldEvents has the events that can happen to each sort of holder.
	heldEvents = map[sort]eventSet{
		classSort:  eventsOf(onAlways, onAttack, onHit, onFell, onStruck, onTurn, onDown),
		weaponSort: eventsOf(onHit, onFell, onStruck, onTurn, onDown),
		goonSort:   eventsOf(onFell, onStrike, onStruck, onTurn, onDown),
	}
)

func (set eventSet) names() (names []string) {
	for on, name := range eventNames {
		if set.has(event(on)) {
			names = append(names, name)
		}
	}
	return names
}

// An effect is one word of an ability's definition, bound to that ability.
type effect struct {
	define.Setting
	events   eventSet     // where it has a meaning
	heroOnly bool         // it is about something that goons lack
	written  notation.Arg // with no Text if the ability lacks it
}

func flagEffect(key string, field *bool, events eventSet) effect {
	e := effect{Setting: define.Flag(key, field), events: events}
	if *field {
		e.written = notation.Name(key)
	}
	return e
}

func countEffect(key string, field *int, most int, events eventSet) effect {
	// An amount may be written with a plus sign, which define.Count refuses when there is an old value.
	read := func(arg notation.Arg) (notation.Arg, error) {
		*field = 0
		return engine.SetInt(field, arg, 0, most)
	}
	e := effect{Setting: define.Setting{Key: key, Read: read}, events: events}
	if *field > 0 {
		e.written = engine.IntSetting(key, *field)
	}
	return e
}

func forHeroes(e effect) effect {
	e.heroOnly = true
	return e
}

// effects lists every effect that there is.
func (c *content) effects(a *ability) []effect {
	damage := effect{
		Setting: define.Change("damage", &a.damage, maxHP),
		events:  eventsOf(onAttack, onHit, onStrike, onStruck),
	}
	if a.damage != 0 {
		damage.written = notation.Set("damage", signed(a.damage))
	}
	payback := countEffect("payback", &a.payback, maxHP, eventsOf(onStruck))
	payback.Read = a.readPayback
	if a.payback == allOfIt {
		payback.written = notation.Name("payback")
	}
	summon := effect{Setting: define.OneOf("summon", append(c.goonNames(), "none"), func(i int) {
		a.summon = i
		a.count = max(1, a.count)
	}), events: landedEvents}
	if a.count > 0 && a.summon < len(c.goons) {
		summon.written = notation.Set("summon", c.goons[a.summon].name)
	}
	note := effect{Setting: define.Setting{Key: "note", Read: a.readNote}, events: landedEvents | eventsOf(onAlways)}
	if a.note != "" {
		note.written = notation.Set("note", a.note)
	}
	whileStanding := landedEvents &^ eventsOf(onDown)
	return []effect{
		damage,
		flagEffect("pierce", &a.pierce, eventsOf(onHit, onStrike)),
		forHeroes(flagEffect("split", &a.split, eventsOf(onHit))),
		forHeroes(flagEffect("kill", &a.kill, eventsOf(onFell))),
		payback,
		countEffect("heal", &a.heal, maxHP, whileStanding),
		countEffect("heal_allies", &a.healAllies, maxHP, landedEvents),
		forHeroes(countEffect("fury", &a.fury, maxPool, whileStanding&^eventsOf(onStrike))),
		forHeroes(countEffect("clarity", &a.clarity, maxPool, whileStanding&^eventsOf(onStrike))),
		flagEffect("stun", &a.stun, eventsOf(onHit, onStrike, onStruck, onDown)),
		countEffect("harm", &a.harm, maxHP, landedEvents),
		countEffect("harm_all", &a.harmAll, maxHP, landedEvents),
		flagEffect("fury_block", &a.furyBlock, eventsOf(onAlways)),
		flagEffect("fours", &a.fours, eventsOf(onAlways)),
		flagEffect("shift", &a.shift, eventsOf(onAlways)),
		flagEffect("wound_rage", &a.woundRage, eventsOf(onAlways)),
		note,
		summon,
	}
}

func signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}

func (a *ability) readPayback(arg notation.Arg) (notation.Arg, error) {
	a.payback = allOfIt
	if arg.Kind == notation.Word {
		return notation.Name("payback"), nil
	}
	return engine.SetInt(&a.payback, arg, 0, maxHP)
}

func (a *ability) readNote(arg notation.Arg) (notation.Arg, error) {
	a.note = strings.TrimSpace(arg.Value)
	if a.note == "" || len([]rune(a.note)) > longestNote || strings.ContainsFunc(a.note, unicode.IsControl) {
		return arg, engine.Illegal(arg.At, `a note is one line of up to %d characters, as in note="the lights go out"`,
			longestNote)
	}
	written := notation.Set("note", a.note)
	if notation.Same(a.note, "none") {
		a.note = ""
	}
	return written, nil
}

func (c *content) draftAbility(d *draft) []define.Setting {
	old, a := place(&c.abilities, d.index, ability{name: d.name, aftereffects: aftereffects{summon: none}})
	a.stockWords = ""
	if a.count == 0 {
		a.summon = none
	}
	settings := []define.Setting{
		define.Required(define.OneOf("on", eventNames, func(i int) { a.on = event(i) })),
		define.OneOf("if", append(slices.Clip(conditionNames), "none"), func(i int) {
			a.when = facts(1<<i) & (diceFacts | halfHP)
		}),
	}
	for _, e := range c.effects(a) {
		settings = append(settings, a.notingCleared(e.Setting))
	}
	count := a.count
	d.finish = func() error {
		if d.gives("count") {
			a.count = count
		}
		if a.summon == none && a.count > 0 {
			return engine.Illegal(d.at("count"), "count= says how many are summoned, and there is no summon=")
		}
		if a.summon == none || a.summon == len(c.goons) {
			a.summon = 0
			a.count = 0
		}
		if err := c.checkAbility(a, d); err != nil {
			return err
		}
		return c.handOut(old, a, d.nameAt)
	}
	return append(settings, a.notingCleared(define.Count("count", &count, 0, engine.MaxFighters)))
}

// notingCleared returns the same setting, which also tells the ability when it is given as 0, false or none.
func (a *ability) notingCleared(setting define.Setting) define.Setting {
	return define.Setting{Key: setting.Key, Read: func(arg notation.Arg) (notation.Arg, error) {
		written, err := setting.Read(arg)
		if notation.Exact(written.Value, []string{"0", "false", "none"}) >= 0 {
			a.cleared = written
		}
		return written, err
	}}
}

// refuseEffects explains an ability's effect that is given straight to a goon, a class or a weapon.
func (c *content) refuseEffects(d *draft, settings []define.Setting) error {
	for _, e := range c.effects(new(ability)) {
		events := e.events & heldEvents[d.sort]
		isOwn := slices.ContainsFunc(settings, func(s define.Setting) bool { return s.Key == e.Key })
		if !d.gives(e.Key) || isOwn || events == 0 || e.heroOnly && d.sort == goonSort {
			continue
		}
		arg := d.given[d.find(e.Key)]
		return notation.Errorf(notation.Invalid, arg.At,
			`%s is an ability's effect: first "define ability NAME on=%s %s", then give the %s abilities=NAME`,
			e.Key, events.names()[0], arg.String(), sorts[d.sort])
	}
	return nil
}

// checkAbility refuses a condition or an effect that has no meaning at the ability's event.
func (c *content) checkAbility(a *ability, d *draft) error {
	on := eventNames[a.on]
	switch {
	case a.when != 0 && a.on == onAlways:
		return engine.Illegal(d.at("if"), "if=%s makes no sense with on=always, which takes no condition",
			a.condition())
	case a.when != 0 && a.on == onDown:
		return engine.Illegal(d.at("if"), "if=%s makes no sense with on=down, which takes no condition", a.condition())
	case a.when&diceFacts != 0 && !diceEvents.has(a.on):
		return engine.Illegal(d.at("if"), "if=%s makes no sense with on=%s, which has no dice: want if=half, or on=%s",
			a.condition(), on, notation.Or(diceEvents.names()))
	}
	effects := c.effects(a)
	var fitting []string
	for _, e := range effects {
		if e.events.has(a.on) {
			fitting = append(fitting, e.Key)
		}
	}
	for _, e := range effects {
		if e.written.Text != "" && !e.events.has(a.on) {
			return engine.Illegal(d.at(e.Key), "%s makes no sense with on=%s, which takes %s; %[1]s goes with on=%[4]s",
				e.Key, on, notation.Or(fitting), notation.Or(e.events.names()))
		}
	}
	if a.isIdle() && a.cleared.Text == "" {
		return engine.Illegal(d.nameAt, "%s does nothing: on=%s takes %s", a.name, on, notation.Or(fitting))
	}
	return nil
}

func (a *ability) condition() string { return conditionNames[bits.TrailingZeros8(uint8(a.when))] }

// checkHolder refuses abilities that would never do anything for a sort of holder.
func (c *content) checkHolder(of sort, name string, k *kit, at int) error {
	for _, a := range k.abilities {
		if !heldEvents[of].has(a.on) {
			return engine.Illegal(at, "the %s %s cannot hold %s, which is on=%s: a %[1]s's abilities are on=%[5]s",
				sorts[of], name, a.name, eventNames[a.on], notation.Or(heldEvents[of].names()))
		}
		for _, e := range c.effects(a) {
			if of == goonSort && e.heroOnly && e.written.Text != "" {
				return engine.Illegal(at, "the goon %s cannot hold %s: %s is for a class or a weapon",
					name, a.name, e.Key)
			}
		}
	}
	return nil
}

// handOut gives a revised ability to all that hold the old one, which is nil for a new ability.
func (c *content) handOut(old, revised *ability, at int) (err error) {
	if old == nil {
		return nil
	}
	swap := func(of sort, name string, k *kit) *kit {
		k = k.replacing(old, revised)
		if err == nil {
			err = c.checkHolder(of, name, k, at)
		}
		return k
	}
	for i, g := range c.goons {
		if slices.Contains(g.kit.abilities, old) {
			_, g = place(&c.goons, i, goonKind{})
			g.kit = swap(goonSort, g.name, g.kit)
		}
	}
	for i, w := range c.weapons {
		if slices.Contains(w.kit.abilities, old) {
			_, w = place(&c.weapons, i, weapon{})
			w.kit = swap(weaponSort, w.name, w.kit)
		}
	}
	for i, cl := range c.classes {
		if slices.Contains(cl.raging.abilities, old) {
			_, cl = place(&c.classes, i, class{})
			cl.equip(swap(classSort, cl.name, cl.calm), swap(classSort, cl.name, cl.rageOnly))
		}
	}
	return err
}

// kitSetting reads a list of abilities for a holder. One that starts with a plus sign adds to those that it holds.
func (c *content) kitSetting(key string, d *draft, field **kit) define.Setting {
	setting := define.SomeOf(key, c.abilityNames(), func(places []int) {
		abilities := make([]*ability, len(places))
		for i, at := range places {
			abilities[i] = c.abilities[at]
		}
		*field = newKit(abilities)
	})
	return define.Setting{Key: key, Read: func(arg notation.Arg) (notation.Arg, error) {
		held := *field
		list, adds := strings.CutPrefix(arg.Value, "+")
		if adds {
			arg.Value = strings.ReplaceAll(list, ",+", ",")
		}
		written, err := setting.Read(arg)
		if err != nil {
			return written, err
		}
		if adds {
			*field = newKit(slices.Concat(held.abilities, (*field).abilities))
			written.Value = "+" + written.Value
		}
		return written, c.checkHolder(d.sort, d.name, *field, arg.At)
	}}
}

func (c *content) abilitySettings(a *ability) []notation.Arg {
	settings := []notation.Arg{notation.Set("on", eventNames[a.on])}
	if a.when != 0 {
		settings = append(settings, notation.Set("if", a.condition()))
	}
	for _, e := range c.effects(a) {
		if e.written.Text != "" {
			settings = append(settings, e.written)
		}
	}
	if a.isIdle() {
		settings = append(settings, a.cleared)
	}
	if a.count > 1 {
		settings = append(settings, engine.IntSetting("count", a.count))
	}
	return settings
}
