package expert

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
)

// positionOf plays the lines of a record, of whose tags it knows Game and Rules.
func positionOf(t testing.TB, record string) engine.Position {
	var p engine.Position
	tags := map[string]string{}
	for text := range strings.Lines(record) {
		line, err := notation.Parse(strings.TrimSpace(text))
		if line.Kind == notation.TagLine {
			tags[line.Tag.Key] = line.Tag.Value
		}
		if err == nil && line.Kind == notation.Statements {
			if p == nil {
				game, _ := games.Find(tags["Game"])
				rules, _, _ := game.ParseRules(tags["Rules"])
				p = game.Start(rules, func(string) string { return "" })
			}
			err = new(engine.Hand).Play(p, line.Clauses)
		}
		if err != nil {
			t.Fatalf("%v in\n%s", err, record)
		}
	}
	return p
}

// A caster makes up fights.
type caster struct {
	random engine.Stream
	text   strings.Builder
}

func (c *caster) between(least, most int) int     { return least + c.random.Die(most-least+1) - 1 }
func (c *caster) oneIn(n int) bool                { return c.random.Die(n) == 1 }
func (c *caster) oneOf(words ...string) string    { return words[c.between(0, len(words)-1)] }
func (c *caster) line(format string, args ...any) { fmt.Fprintf(&c.text, format+"\n", args...) }

var casters = map[string]func(*caster){"brawl": (*caster).brawl, "shonen": (*caster).shonen}

func madeUp(game string, seed uint64) string {
	c := &caster{random: engine.Stream(engine.Stream(seed).At(0))}
	c.line("[Game %q]", game)
	casters[game](c)
	return c.text.String()
}

func (c *caster) brawl() {
	c.line("[Rules %q]", c.oneOf("", "", "", "combos=roll drops=off", "combos=roll drops=off", "drops=off", "combos=roll"))
	heroes := [...]int{1, 1, 1, 1, 2, 2, 3, 4}[c.between(0, 7)]
	for i := range heroes {
		class := c.oneOf("dragon", "besties", "blaze", "brick")
		if c.oneIn(6) {
			c.line("define class own%d like=%s hp=%d fury=%d clarity=%d", i, class, c.between(8, 20), c.between(5, 9), c.between(2, 6))
			class = fmt.Sprint("own", i)
		}
		c.line("hero H%c %s", 'a'+i, class)
	}
	kinds := c.between(1, 4)
	budget := heroes * c.between(45, 150) / kinds // of about the damage that it takes, and twice what is dealt
	for i := range kinds {
		name, size := c.goon(i)
		c.line("goon %s x%d", name, max(1, budget/size))
	}
	if c.oneIn(4) {
		c.line("prop %s", c.oneOf("crate", "bike", "trashcan"))
	}
}

func (c *caster) goon(i int) (name string, size int) {
	if c.oneIn(2) {
		name = c.oneOf("puncher", "puncher", "clubber", "cutter", "shotgunner")
		return name, map[string]int{"puncher": 5, "clubber": 12, "cutter": 10, "shotgunner": 15}[name]
	}
	name = fmt.Sprint("kind", string(rune('a'+i)))
	hp := c.between(2, 12)
	extras := c.oneOf("", "", " resilient", " resilient", " drops=pipe")
	if c.oneIn(8) {
		hp = c.between(20, 60)
		extras = c.oneOf("", " strikes=all")
	}
	if c.oneIn(5) {
		effect := c.oneOf("on=strike heal=2", "on=struck payback=1", "on=strike damage=+2 if=half", "on=down harm=2", "on=turn heal=3")
		c.line("define ability trick%d %s", i, effect)
		extras += fmt.Sprint(" abilities=trick", i)
	}
	dice, sides, armor := c.between(1, 2), 2*c.between(2, 4), max(0, c.between(-2, 2))
	c.line("define goon %s hp=%d power=%dd%d armor=%d%s", name, hp, dice, sides, armor, extras)
	return name, hp + armor + dice*(sides+1)/2
}

func (c *caster) shonen() {
	c.line("[Rules %q]", c.oneOf("", "", "", "", "", "ally-defense=on", "endurance-cap=on", "escalation-cost=on"))
	c.line("define ability keen on=attack damage=+2")
	c.line("define ability sap on=wound drain=2")
	size := [...]int{1, 1, 1, 2, 2, 3, 3, 4, 5}[c.between(0, 8)]
	foes := size
	if c.oneIn(3) {
		foes = c.between(1, size)
	}
	for i := range size {
		c.fighter(fmt.Sprintf("A%c", 'a'+i), "one", 0)
	}
	for i := range foes {
		c.fighter(fmt.Sprintf("B%c", 'a'+i), "two", (size-foes)*c.between(1, 3)/foes)
	}
}

func (c *caster) fighter(name, team string, edge int) {
	moves := fmt.Sprintf("M0=atk%d", c.between(3, 6))
	if c.oneIn(8) {
		moves += c.oneOf("+keen", "+sap")
	}
	kinds := []string{"def", "atk", c.oneOf("hin", "hin", "atk", "def")}
	for i, kind := range kinds {
		if !c.oneIn(6 - i) {
			moves += fmt.Sprintf(" M%d=%s%d", i+1, kind, c.between(2-i/2, 5))
		}
	}
	c.line("fighter %s team=%s budget=24 toughness=%d limit=%d %s", name, team,
		7+edge+c.between(-1, 1)*engine.Bits(c.oneIn(4)), max(0, 3+c.between(-2, 2)*engine.Bits(c.oneIn(2))+edge/2), moves)
}
