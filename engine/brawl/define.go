package brawl

import (
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

const (
	maxHP   = 10_000
	maxPool = 100
)

// A sort is what a definition defines.
type sort int

const (
	goonSort sort = iota
	classSort
	weaponSort
	comboSort
	abilitySort
	propSort
	statusSort
)

var sorts = []string{"goon", "class", "weapon", "combo", "ability", "prop", "status"}

// A ref names one thing that is defined.
type ref struct {
	sort  sort
	index int // among the things of its sort
}

// A definition is a statement that defined or revised something.
type definition struct {
	ref
	statement notation.Clause
	needs     []ref // what must be defined before it can be read
}

func (c *content) namesOfSort(of sort) []string {
	return [...]func() []string{
		c.goonNames, c.classNames, c.weaponNames, c.comboNames, c.abilityNames, c.propNames, c.statusNames,
	}[of]()
}

// A draft is a definition while it is read.
type draft struct {
	ref
	name    string
	nameAt  int
	given   []notation.Arg
	revises bool
	models  []ref        // what like= named
	finish  func() error // checks the settings together; it may be nil
}

func (d *draft) find(key string) int {
	return slices.IndexFunc(d.given, func(arg notation.Arg) bool { return notation.Same(arg.Text, key) })
}

func (d *draft) gives(key string) bool { return d.find(key) >= 0 }

// at returns the place of a setting, or of the name if it is not given.
func (d *draft) at(key string) int {
	return ability.PlaceOf(key, d.given, d.nameAt)
}

// like returns the setting that starts a definition as a copy of another.
func (d *draft) like(names []string, copyModel func(int)) define.Setting {
	return define.OneOf("like", names, func(i int) {
		d.models = []ref{{d.sort, i}}
		copyModel(i)
	})
}

// place puts in a list a thing that may be changed: a copy of the one at an index, or the blank one at the end.
// Copies of a state share the list, so it makes a new one.
func place[T any](list *[]*T, index int, blank T) (old, own *T) {
	*list = slices.Clone(*list)
	own = &blank
	if index == len(*list) {
		*list = append(*list, own)
		return nil, own
	}
	old = (*list)[index]
	*own = *old
	(*list)[index] = own
	return old, own
}

func (sr setupReader) readDefine(args *engine.Args) error {
	d, err := sr.readSubject(args)
	if err != nil {
		return err
	}
	grown, statement, err := sr.s.content.with(d, args)
	if err != nil {
		return err
	}
	sr.hand.Declare(statement)
	if d.revises {
		if notation.Print(grown.statementOf(d.ref)) == notation.Print(sr.s.statementOf(d.ref)) {
			return nil // A party and a scenario may both have it.
		}
		if user := sr.s.userOf(d.ref); user != "" {
			return engine.Illegal(d.nameAt, `%s is defined already, and in use by %s: give the new one another name, `+
				`or change the definition before that with "fix"`, d.name, user)
		}
	}
	grown.record(definition{d.ref, statement, append(grown.namedBy(d.ref), d.models...)})
	sr.s.content = grown
	sr.s.refitAll() // A status that was only a word may have abilities now.
	return nil
}

// readSubject reads the sort and the name of a definition.
func (sr setupReader) readSubject(args *engine.Args) (*draft, error) {
	place, err := define.Sort(args, sorts)
	if err != nil {
		return nil, err
	}
	of := sort(place)
	name, err := args.NewName("a name for the "+sorts[of], reservedFor(of))
	if err != nil {
		return nil, err
	}
	names := sr.s.namesOfSort(of)
	d := &draft{ref: ref{of, len(names)}, name: name.Text, nameAt: name.At, given: args.Rest}
	if old := notation.Exact(name.Text, names); old >= 0 {
		d.index = old
		d.name = names[old]
		d.revises = true
		return d, nil
	}
	// These are words of a move, as fighters' names are.
	isTyped := of == weaponSort || of == comboSort || of == propSort
	typed := slices.Concat(sr.s.weaponNames(), sr.s.comboNames(), sr.s.propNames(), sr.s.takenNames())
	switch {
	case isTyped && notation.Exact(name.Text, typed) >= 0:
		return nil, engine.Illegal(name.At, "%s is defined already: give the new one another name", name.Text)
	case (of == abilitySort || of == statusSort) && ability.CheckName(name) != nil:
		return nil, ability.CheckName(name)
	case len(names) >= ability.MostDefined:
		return nil, engine.Illegal(name.At, "a record holds at most %d definitions of one sort: that is the limit",
			ability.MostDefined)
	}
	return d, nil
}

// reservedFor returns the words that cannot name a thing of a sort.
func reservedFor(of sort) []string {
	switch of {
	case abilitySort, statusSort:
		return nil
	case propSort:
		return slices.Concat(tableWords, verbs, []string{"turkey"})
	}
	return slices.Concat(tableWords, verbs, []string{"crate", "trashcan", "bike", "turkey"})
}

// with reads the settings of a definition. It returns a copy of the content that has it, and its statement.
func (c *content) with(d *draft, args *engine.Args) (*content, notation.Clause, error) {
	grown := *c
	settings := [...]func(*draft) []define.Setting{
		grown.draftGoon, grown.draftClass, grown.draftWeapon, grown.draftCombo, grown.draftAbility, grown.draftProp,
		grown.draftStatus,
	}[d.sort](d)
	if err := c.refuseEffects(d, settings); err != nil {
		return nil, notation.Clause{}, err
	}
	like := d.find("like")
	if like >= 0 { // It is read first, so that the other settings change the copy.
		args.Rest = slices.Concat(d.given[like:like+1], d.given[:like], d.given[like+1:])
	}
	if like >= 0 || d.revises {
		for i := range settings {
			settings[i].Required = false
		}
	}
	written, err := define.Read(args, settings)
	if err == nil && d.finish != nil {
		err = d.finish()
	}
	if err == nil && d.sort == statusSort && len(written) == 0 {
		written = grown.statuses[d.index].WrittenRounds() // A key is what tells a definition from a move.
	}
	statement := notation.Say("define", notation.Name(sorts[d.sort]), notation.Name(d.name))
	statement.Args = append(statement.Args, written...)
	return &grown, statement, err
}

// record notes a definition that has been read, and brings up to date what is derived from all of them.
func (c *content) record(d definition) {
	c.definitions = append(slices.Clip(c.definitions), d)
	hash := fnv.New64a()
	fmt.Fprint(hash, c.fingerprint, notation.Print(d.statement))
	c.fingerprint = hash.Sum64()
	if d.sort != abilitySort {
		return
	}
	a := c.abilities[d.index]
	if a.On != onStrike {
		c.hitConditions |= a.If & ability.OfTheDice
	}
	if a.On != onHit {
		c.strikeConditions |= a.If & ability.OfTheDice
	}
	c.firesAtFalls = c.firesAtFalls || (a.On == onDown || a.On == onFell) && a.hasAftereffects
	c.firesAtTurns = c.firesAtTurns || a.On == onTurn
	c.firesAtBlocks = c.firesAtBlocks || a.On == onBlock
	c.hasOnceModifiers = c.hasOnceModifiers || a.Once && a.hasModifier()
}
