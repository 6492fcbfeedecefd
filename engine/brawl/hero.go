package brawl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

func (sr setupReader) readHero(args *engine.Args) error {
	name, err := args.NewName("the hero's name", sr.s.words())
	if err != nil {
		return err
	}
	if err := sr.s.checkFree(name); err != nil {
		return err
	}
	if len(sr.s.fighters)+len(sr.s.bench) >= engine.MaxFighters {
		return tooMany(name.At, "fighters")
	}
	i, err := readOneOf(args, "class", sr.s.classNames())
	if err != nil {
		return err
	}
	f := fighter{name: name.Text, class: sr.s.classes[i], weapon: none}
	skillsGiven, err := sr.readHeroSettings(&f, args)
	if err != nil {
		return err
	}
	f.freshen()
	sr.hand.Declare(sr.s.heroStatement(&f, skillsGiven > 0))
	if f.sitsOut {
		sr.s.bench = append(slices.Clip(sr.s.bench), f)
	} else {
		sr.s.fighters = append(sr.s.fighters, f)
	}
	tellJoin(&f, sr.hand.Log)
	if sr.hand.Log != nil && sr.hand.Roll != nil && skillsGiven < len(skills)-1 { // Three skills settle the fourth.
		joined := &sr.hand.Log.Events[len(sr.hand.Log.Events)-1]
		joined.Text += fmt.Sprintf(" Skills: %s (%q changes them).", f.skillsInWords(), f.name+" rebuild smooth=2")
	}
	return nil
}

func tellJoin(f *fighter, log *engine.Log) {
	event := engine.Event{Kind: "join", Actor: engine.Unseated(f.name), Tone: engine.Quiet}
	if f.sitsOut {
		event.Kind = sitOutWord
		log.Tell(event, "%s the %s sits out.", f.name, notation.Capitalised(f.class.name))
		return
	}
	log.Tell(event, "%s the %s joins: %d HP, %d Fury, %d Clarity.",
		f.name, notation.Capitalised(f.class.name), f.hp, f.fury, f.clarity)
}

// readHeroSettings reads a new hero's skills and what they carry, and returns how many skills were given.
func (sr setupReader) readHeroSettings(f *fighter, args *engine.Args) (skillsGiven int, err error) {
	at := args.At()
	hp := none
	maximum := 0
	skills := newSpread()
	_, err = define.Read(args, append(skills.settings(),
		define.Count("hp", &hp, 0, maxHP),
		define.Count("max_hp", &maximum, 1, maxHP),
		define.OneOf("weapon", sr.s.weaponNames(), func(i int) { f.weapon = i }),
		define.Count("uses", &f.uses, 1, maxHP),
		define.Flag(sitOutWord, &f.sitsOut),
	))
	if err != nil {
		return 0, err
	}
	if f.weapon == none && f.uses > 0 {
		return 0, engine.Illegal(at, "uses= counts the uses of a weapon, and there is no weapon=")
	}
	if f.weapon != none && f.uses == 0 {
		f.uses = sr.s.weapons[f.weapon].uses
	}
	if maximum > 0 {
		f.setClass(f.class, maximum)
	}
	f.hp = hp
	if hp == none {
		f.hp = f.class.hp
	}
	f.skills = skills.filled(firstSpread)
	return skills.given(), nil
}

// setClass gives a hero a class with a maximum of HP. Copies of a state share classes, so it changes none.
func (f *fighter) setClass(c *class, maximum int) {
	own := *c
	own.hp = maximum
	f.class = &own
	f.altered = true
}

// freshen fills a hero's pools, empties the Meter and ends a Rage.
func (f *fighter) freshen() {
	*f = fighter{
		name: f.name, class: f.class, skills: f.skills, hp: f.hp, weapon: f.weapon, uses: f.uses,
		fury: f.class.fury, clarity: f.class.clarity, altered: f.altered, sitsOut: f.sitsOut,
		marks: f.marks, statusKits: f.statusKits,
	}
	f.rage = f.isBattered()
}

// firstSpread is the skills of a hero who names none.
var firstSpread = [4]int8{-1, 1, 1, 2}

// A spread is a hero's skills while they are read.
type spread struct {
	ranks [4]int8 // 0 for a skill that has not been given
	left  []int8
}

func newSpread() *spread { return &spread{left: slices.Clone(firstSpread[:])} }

func (p *spread) given() int { return len(p.ranks) - len(p.left) }

// place gives a skill a rank, if that rank is left.
func (p *spread) place(skill int, rank int8) bool {
	at := slices.Index(p.left, rank)
	if at < 0 {
		return false
	}
	p.ranks[skill] = rank
	p.left = slices.Delete(p.left, at, at+1)
	return true
}

func (p *spread) settings() []define.Setting {
	settings := make([]define.Setting, len(skills))
	for i, skill := range skills {
		settings[i] = define.Setting{Key: skill, Read: func(arg notation.Arg) (notation.Arg, error) {
			n, err := engine.IntValue(arg, -1, 2)
			if err != nil || !p.place(i, int8(n)) {
				return arg, badSpread(arg)
			}
			return arg, nil
		}}
	}
	return settings
}

func badSpread(arg notation.Arg) error {
	return engine.Illegal(arg.At, "got %s, but a hero spreads -1, 1, 1 and 2 over the four skills", arg)
}

// filled returns the skills, where those that were left out take the ranks that remain, lowest first,
// in the order of their former ranks.
func (p *spread) filled(former [4]int8) [4]int8 {
	order := []int{0, 1, 2, 3}
	slices.SortStableFunc(order, func(a, b int) int { return int(former[a] - former[b]) })
	ranks := p.ranks
	left := p.left
	for _, skill := range order {
		if ranks[skill] == 0 {
			ranks[skill] = left[0]
			left = left[1:]
		}
	}
	return ranks
}

func (f *fighter) skillSettings() []notation.Arg {
	settings := make([]notation.Arg, len(skills))
	for i, skill := range skills {
		settings[i] = engine.IntSetting(skill, int(f.skills[i]))
	}
	return settings
}

func (f *fighter) skillsInWords() string {
	words := make([]string, len(skills))
	for i, skill := range skills {
		words[i] = fmt.Sprintf("%s %d", notation.Capitalised(skill), f.skills[i])
	}
	return strings.Join(words, ", ")
}
