package brawl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

const (
	maxHP      = 10_000
	maxPool    = 100
	maxDefined = 250 // of each sort
)

// A sort is what a definition defines.
type sort int

const (
	goonSort sort = iota
	classSort
	weaponSort
	comboSort
)

var sorts = []string{goonSort: "goon", classSort: "class", weaponSort: "weapon", comboSort: "combo"}

// A definition is the statement that defined something.
type definition struct {
	sort      sort
	index     int // among the things of its sort
	statement notation.Clause
}

func (c *content) namesOfSort(of sort) []string {
	return [...]func() []string{c.goonNames, c.classNames, c.weaponNames, c.comboNames}[of]()
}

func (s *state) readDefine(args *engine.Args, h *engine.Hand) error {
	word, err := args.Want(notation.Or(sorts), notation.Word)
	if err != nil {
		return err
	}
	of := sort(notation.Exact(word.Text, sorts))
	if of < 0 {
		return notation.Unknown(word, "definition of", sorts)
	}
	reserved := slices.Concat(tableWords, verbs, containers, []string{"bike", "turkey"})
	name, err := args.NewName("a name for the "+sorts[of], reserved)
	if err != nil {
		return err
	}
	names := s.namesOfSort(of)
	if old := notation.Exact(name.Text, names); old >= 0 {
		return s.readRepeat(of, old, name, args, h)
	}
	isTyped := of == weaponSort || of == comboSort // These are words of a move, as fighters' names are.
	if isTyped && notation.Exact(name.Text, slices.Concat(s.weaponNames(), s.comboNames(), s.takenNames())) >= 0 {
		return definedAlready(name)
	}
	if len(names) >= maxDefined {
		return engine.Illegal(name.At, "a record holds at most %d definitions of one sort: that is the limit", maxDefined)
	}
	grown, statement, err := s.content.with(of, name, args)
	if err != nil {
		return err
	}
	grown.definitions = append(slices.Clip(grown.definitions), definition{of, len(names), statement})
	s.content = grown
	h.Declare(statement)
	return nil
}

func definedAlready(name notation.Arg) error {
	return engine.Illegal(name.At, "%s is defined already: give the new one another name", name.Text)
}

// readRepeat lets a definition pass that says the same as the old one, as a party's and a scenario's may.
func (s *state) readRepeat(of sort, old int, name notation.Arg, args *engine.Args, h *engine.Hand) error {
	name.Text = s.namesOfSort(of)[old]
	grown, statement, err := s.content.with(of, name, args)
	if err != nil || !grown.lastRepeats(of, old) {
		return definedAlready(name)
	}
	h.Declare(statement)
	h.Format2 = true
	return nil
}

// lastRepeats reports whether the last thing of a sort is the same as an older one.
func (c *content) lastRepeats(of sort, old int) bool {
	switch of {
	case goonSort:
		return *c.goons[old] == *c.goons[len(c.goons)-1]
	case weaponSort:
		return *c.weapons[old] == *c.weapons[len(c.weapons)-1]
	case comboSort:
		return *c.combos[old] == *c.combos[len(c.combos)-1]
	}
	last := *c.classes[len(c.classes)-1]
	last.index = old
	return *c.classes[old] == last
}

// with reads the settings of a definition. It returns a copy of the content that has it, and its statement.
func (c *content) with(of sort, name notation.Arg, args *engine.Args) (*content, notation.Clause, error) {
	grown := *c
	add := [...]func(string) []define.Setting{grown.addGoon, grown.addClass, grown.addWeapon, grown.addCombo}[of]
	written, err := define.Read(args, add(name.Text))
	if err == nil && of == comboSort && grown.combos[len(grown.combos)-1].patterns() != 1 {
		err = engine.Illegal(name.At, "a combo needs exactly one of faces=1,1,2, run=3 and kind=3")
	}
	statement := notation.Say("define", notation.Name(sorts[of]), notation.Name(name.Text))
	statement.Args = append(statement.Args, written...)
	return &grown, statement, err
}

func (c *content) addGoon(name string) []define.Setting {
	g := &goonKind{name: name, drops: none}
	c.goons = append(slices.Clip(c.goons), g)
	return []define.Setting{
		define.Required(define.Count("hp", &g.hp, 1, maxHP)),
		{Key: "power", Required: true, Read: g.readPower},
		define.Count("armor", &g.armor, 0, maxHP),
		define.Flag("resilient", &g.resilient),
		define.OneOf("strikes", []string{"one", "all"}, func(i int) { g.all = i == 1 }),
		define.OneOf("drops", c.weaponNames(), func(i int) { g.drops = i }),
	}
}

func (c *content) addClass(name string) []define.Setting {
	cl := &class{name: name, index: len(c.classes)}
	c.classes = append(slices.Clip(c.classes), cl)
	var likes []string
	for _, a := range abilities[1:] {
		likes = append(likes, a.name)
	}
	return []define.Setting{
		define.Required(define.Count("hp", &cl.hp, 1, maxHP)),
		define.Required(define.Count("fury", &cl.fury, 1, maxPool)),
		define.Required(define.Count("clarity", &cl.clarity, 0, maxPool)),
		define.OneOf("like", likes, func(i int) { cl.like = ability(i + 1) }),
	}
}

func (c *content) addWeapon(name string) []define.Setting {
	w := &weapon{name: name, uses: 3, targets: 1}
	c.weapons = append(slices.Clip(c.weapons), w)
	return []define.Setting{
		{Key: "die", Required: true, Read: func(arg notation.Arg) (notation.Arg, error) {
			dice, sides, plus, ok := parseDice(arg.Value)
			if w.die = sides; !ok || dice != 1 || plus != 0 {
				return arg, notation.Unexpected(arg, fmt.Sprintf("one die of up to %d sides, as in die=d10", notation.MaxSides))
			}
			return notation.Set("die", fmt.Sprintf("d%d", sides)), nil
		}},
		define.Count("uses", &w.uses, 1, maxHP),
		define.Count("targets", &w.targets, 1, engine.MaxFighters),
		define.Flag("pierce", &w.pierce),
	}
}

func (c *content) addCombo(name string) []define.Setting {
	co := &combo{name: name, targets: 1}
	c.combos = append(slices.Clip(c.combos), co)
	return []define.Setting{
		{Key: "faces", Read: func(arg notation.Arg) (written notation.Arg, err error) {
			co.faces, err = parseMeter(arg)
			return notation.Set("faces", co.faces.setting()), err
		}},
		define.Count("run", &co.run, 1, 6),
		define.Count("kind", &co.kind, 1, maxPool),
		define.Required(define.Count("damage", &co.damage, 1, maxHP)),
		define.Count("targets", &co.targets, 1, engine.MaxFighters),
		define.OneOf("class", c.classNames(), func(i int) { co.class = c.classes[i] }),
	}
}

func (g *goonKind) readPower(arg notation.Arg) (notation.Arg, error) {
	var ok bool
	if g.dice, g.sides, g.plus, ok = parseDice(arg.Value); !ok {
		return arg, notation.Unexpected(arg, fmt.Sprintf("dice such as power=2d8+1, within the limit of %d dice of %d sides", notation.MaxDice, notation.MaxSides))
	}
	return notation.Set("power", g.power()), nil
}

func (g *goonKind) power() string {
	text := fmt.Sprintf("d%d", g.sides)
	if g.dice > 1 {
		text = strconv.Itoa(g.dice) + text
	}
	if g.plus != 0 {
		text += fmt.Sprintf("%+d", g.plus)
	}
	return text
}

// parseDice reads "d6", "2d8+1" or "3d4-2".
func parseDice(text string) (dice, sides, plus int, ok bool) {
	var err error
	if sign := strings.IndexAny(text, "+-"); sign >= 0 {
		if plus, err = strconv.Atoi(text[sign:]); err != nil || plus > maxHP || plus < -maxHP {
			return 0, 0, 0, false
		}
		text = text[:sign]
	}
	line, err := notation.Parse(text)
	if err != nil || len(line.Clauses) != 1 || len(line.Clauses[0].Args) != 1 {
		return 0, 0, 0, false
	}
	arg := line.Clauses[0].Args[0]
	return arg.DiceCount(), arg.Sides, plus, arg.Kind == notation.Dice
}
