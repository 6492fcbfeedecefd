package brawl

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

const (
	heroes = 0
	goons  = 1
	// A target is a seat, or firstProp plus a container's index.
	firstProp = 256
)

// The names of the sides.
const (
	heroesName = "heroes"
	goonsName  = "goons"
)

type fighter struct {
	name   string
	class  *class    // nil for a goon
	kind   *goonKind // nil for a hero
	number int       // that ends a goon's name; 0 for a name of its own
	hp     int
	dead   bool
	acted  bool // in this lap, or in this goons' turn

	altered bool // the name, class, kind or skills have been changed
	sitsOut bool
	stunned bool // until the heroes' turn ends; a goon then misses its strike

	marks      *ability.Marks
	statusKits *statusKits // nil unless a status lends abilities

	fury, rageDice, clarity int
	rage, rageComing        bool
	ragedIn                 int   // the round; 0 for never
	meter, kept             meter // kept is what stays at the next refill
	weapon, uses            int   // weapon is none with empty hands
	skills                  [4]int8

	regainedFury, regainedClarity int8 // through abilities, in this round

	// Spent on checks during set-up, and given back when the fight begins.
	lentFury, lentClarity int

	// A hero's part in the open window.
	waiting                    bool
	incoming                   int // the damage that is not yet blocked
	blockedFury, blockedWeapon bool
	hasBlocked                 bool // kept only where an ability waits for a block
}

func (f *fighter) isHero() bool   { return f.class != nil }
func (f *fighter) standing() bool { return f.hp > 0 }

// strikes reports whether a fighter is a goon with any Power.
func (f *fighter) strikes() bool { return f.kind != nil && f.kind.dice > 0 }

func (f *fighter) fullHP() int {
	if f.isHero() {
		return f.class.hp
	}
	return f.kind.hp
}

// stem returns a goon's name without its number.
func (f *fighter) stem() string {
	if f.number == 0 {
		return f.name
	}
	return strings.TrimSuffix(f.name, strconv.Itoa(f.number))
}

type phase uint8

const (
	heroesTurn  phase = iota // also set-up, until both sides have someone
	hitting                  // a hit is rolled and has not landed
	dropping                 // a broken container must be rolled for
	healing                  // it dropped a turkey
	retaliating              // a goon must strike back
	blocking                 // a strike is rolled and has not landed
	goonsTurn
	keeping
	finished
)

// A pick is one part of a choice that has many: a target, a target's share of a Kick, or a face.
type pick struct{ target, amount int }

func isPicked(picks []pick, target int) bool {
	return slices.ContainsFunc(picks, func(p pick) bool { return p.target == target })
}

// A blow is a hit or a strike on its way.
type blow struct {
	damage   int
	poolDice int
	weapon   int                // whose die is in it, or none
	dice     ability.Conditions // of the pool dice or the Power
	pierce   bool               // a hit ignores armor, and a strike cannot be blocked
	shifted  bool
}

// A state is a position of the brawl. Its methods are the rules; entry.go names the types that do the rest.
type state struct {
	*content
	houseRules               engine.Rules
	noMeter, noKick, noDrops bool

	fighters []fighter
	bench    []fighter // the heroes who sit out; copies of a state share it, so it is replaced and never changed
	renames  engine.Renames
	goals    *ability.Goals
	isMarked bool // someone has had marks in this fight
	props    []container
	ground   []int // the weapons lying about
	items    []int // the kinds of the items on the field, in rising order; shared like the bench

	phase       phase
	begun       bool
	lapHasBlows bool // something other than a wait was done in this lap
	goonsStruck bool // the goons' turn has had its first strike
	inGoonsTurn bool
	round       int
	winner      int

	attacker int // the hero whose hit is being settled
	striker  int // the goon whose strike is being settled
	blow     blow
	aimed    []pick // the hit's targets
	entering []int  // the faces that the hit puts in the Meter
	owed     []int  // the containers to drop, then the goons to retaliate
	picks    []pick // of a choice still being made

	roll  roll
	faces []int // of the roll in progress
}

func (s *state) Seats() int  { return len(s.fighters) }
func (s *state) Winner() int { return s.winner }
func (s *state) Round() int  { return s.round }

func (s *state) Side(seat int) int {
	if s.fighters[seat].isHero() {
		return heroes
	}
	return goons
}

// first returns the first fighter of a side who is standing, or none.
func (s *state) first(side int) int {
	for seat := range s.fighters {
		if s.Side(seat) == side && s.fighters[seat].standing() {
			return seat
		}
	}
	return none
}

func (s *state) count(side int) (standing int) {
	for seat := range s.fighters {
		if s.Side(seat) == side && s.fighters[seat].standing() {
			standing++
		}
	}
	return standing
}

func (s *state) Actor(a engine.Action) int { return unpack(a).actor }

func (s *state) CopyTo(scratch engine.Position) engine.Position {
	into, ok := scratch.(*state)
	if !ok {
		into = new(state)
	}
	own := *into
	*into = *s
	into.fighters = append(own.fighters[:0], s.fighters...)
	into.props = append(own.props[:0], s.props...)
	into.aimed = append(own.aimed[:0], s.aimed...)
	into.picks = append(own.picks[:0], s.picks...)
	into.ground = append(own.ground[:0], s.ground...)
	into.owed = append(own.owed[:0], s.owed...)
	into.entering = append(own.entering[:0], s.entering...)
	into.faces = append(own.faces[:0], s.faces...)
	return into
}

// Key is in stored training schedules, so a position keeps its bytes from release to release.
func (s *state) Key(buf []byte) []byte {
	buf = binary.LittleEndian.AppendUint64(buf, s.fingerprint)
	buf = engine.AppendKey(buf, int(s.phase), s.winner, len(s.fighters), s.roll.left,
		engine.Bits(s.begun, s.lapHasBlows, s.goonsStruck, s.inGoonsTurn))
	if s.roll.left > 0 {
		buf = engine.AppendKey(engine.AppendKey(buf, int(s.roll.deed.action())), s.faces...)
		if s.roll.deed.kind == hit {
			buf = engine.AppendKey(buf, s.blow.weapon)
		}
	}
	if s.phase > heroesTurn && s.phase < goonsTurn {
		buf = engine.AppendKey(buf, s.attacker, s.striker, s.blow.damage, s.blow.poolDice, int(s.blow.dice))
		buf = engine.AppendKey(buf, s.blow.weapon, engine.Bits(s.blow.pierce, s.blow.shifted))
	}
	for _, list := range [][]int{s.ground, s.items, s.owed, s.entering} {
		buf = engine.AppendKey(engine.AppendKey(buf, len(list)), list...)
	}
	for _, list := range [][]pick{s.aimed, s.picks} {
		buf = engine.AppendKey(buf, len(list))
		for _, p := range list {
			buf = engine.AppendKey(buf, p.target, p.amount)
		}
	}
	for _, prop := range s.props {
		buf = engine.AppendKey(buf, prop.hp)
	}
	for i := range s.fighters {
		f := &s.fighters[i]
		buf = engine.AppendKey(buf, f.hp, f.fury, f.rageDice, f.clarity, f.weapon, f.uses, f.incoming,
			f.lentFury, f.lentClarity, int(f.regainedFury), int(f.regainedClarity),
			engine.Bits(f.hasBlocked, f.marks != nil, f.stunned, f.altered, f.dead, f.acted, f.rage, f.rageComing,
				f.waiting, f.blockedFury, f.blockedWeapon))
		if f.marks != nil {
			buf = appendText(buf, f.marks.Key())
		}
		if f.altered {
			buf = f.appendBuild(buf)
		}
		for face := range f.meter {
			buf = engine.AppendKey(buf, int(f.meter[face]), int(f.kept[face]))
		}
	}
	return s.goals.AppendKey(buf, s.round)
}

func (s *state) Name(seat int) string { return s.fighters[seat].name }

func (s *state) Origin(seat int) string { return s.renames.Origin(s.Name(seat)) }

func (s *state) Alias(seat int) string { return s.Name(seat) }

func (s *state) SideName(side int) string { return [...]string{heroesName, goonsName}[side] }

func (s *state) Standing(seat int) bool { return s.fighters[seat].standing() }

func (s *state) Automatic(seat int) bool { return s.Side(seat) == goons }
