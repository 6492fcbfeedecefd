// Package shonen implements "Anime Fighting Game": teams trade moves, and a
// fighter who is hurt either drops out or grows stronger and pays for it afterwards.
package shonen

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

const (
	defaultBudget    = 12
	defaultToughness = 7
	maxMoveDice      = 6
	// No move may pass the notation's limit on dice.
	maxEscalations = notation.MaxDice - maxMoveDice
	maxNumber      = 1_000_000
	noLimit        = -1
	nobody         = -1
)

var (
	verbs      = []string{"pass", "escalate", "succumb", "take", "pay", "fallout", "scar", "leave"}
	tableWords = []string{"fighter", "fight", ability.GoalWord}
	// words cannot be names. A stored record may have a fighter or a move called goal.
	words = append(verbs[:len(verbs):len(verbs)], "fighter", "fight")
)

// shared holds what never changes in a record.
type shared struct {
	houseRules                                engine.Rules
	escalationCost, enduranceCap, allyDefense bool
	mostHeld                                  int
	odds                                      []bandOdds // by escalations held
}

type moveKind uint8

const (
	attack moveKind = iota
	defense
	hinder
)

var moveKinds = [...]struct{ code, name string }{{"atk", "attack"}, {"def", "defense"}, {"hin", "hinder"}}

type move struct {
	name string
	kind moveKind
	dice int // as built

	abilities []*ability.Ability
}

type fighter struct {
	name  string
	side  int
	moves []move // shared between copies, never changed
	limit int    // the escalations that they will take in one fight, or noLimit

	abilities []*ability.Ability // shared like moves
	marks     *ability.Marks

	base      int // toughness without escalations
	endurance int
	debt      int
	boosts    int // escalations that add dice and toughness
	hollow    int // carried escalations that add nothing
	fresh     int // escalations taken in this fight
	out       bool
	declined  bool // has let the open window go

	fallout  int // the total rolled after this fight; 0 before the roll
	scar     int // the toughness lost to it
	leaves   bool
	newcomer bool // joined after the fight ended
	sitsOut  bool // goes to the bench when the next fight starts
	killed   bool // by a ruling, whatever the toughness

	scars  int32 // all the toughness that fallout has taken
	budget int32 // the dice that its moves may take; small, so that it fills padding
}

func (f *fighter) toughness() int { return f.base + f.boosts }
func (f *fighter) held() int      { return f.boosts + f.hollow }
func (f *fighter) dead() bool     { return f.base <= 0 || f.killed }

// A phase is what the fight waits for, apart from dice.
type phase uint8

const (
	initiative phase = iota // also set-up, while there is one team
	defending               // a blow has been rolled, and its window is open
	hurting                 // the blow's target must escalate or succumb
	finished
)

// A blow is an attack or a hinder on its way, or hurts that an ability deals.
type blow struct {
	actor, target, move int
	roll, blocked       int
	hurts               int              // still to answer
	pierce              int              // how much of a defense it ignores
	sweeps              bool             // it goes at every foe
	isFurther           bool             // it is a sweep that has passed its first target
	source              *ability.Ability // what deals the hurts, if no move does
}

// A landing is what came of a move.
type landing struct {
	kind   moveKind
	effect int // the hurts or the debt
}

func (b *blow) damage() int { return max(0, b.roll-b.stopped()) }

// stopped returns how much of the defense counts.
func (b *blow) stopped() int { return max(0, b.blocked-b.pierce) }

// A state is a position of the game. Its rules are in rules.go and legal.go.
type state struct {
	engine.Defaults
	*shared
	teams    []string // shared between copies, so never changed in place
	fighters []fighter
	bench    []fighter // those who sit out, rested; shared like teams
	renames  engine.Renames
	defined  []*ability.Ability // shared like teams
	statuses []*ability.Status  // those that are defined; shared like teams
	goals    *ability.Goals
	isMarked bool // someone may have a status
	revised  bool // a team, a build or the bench has changed since the set-up, or there are abilities
	phase    phase
	holder   int // who has the initiative; nobody before the opening
	combo    int // the cost to beat
	soloist  int // who has made every move of the combo; nobody once an ally has joined in
	blow     blow
	queue    []blow  // those that wait for it; shared like teams
	landed   landing // the last, for forecasts
	handed   bool    // the holder has it from an ally, and has done nothing with it
	begun    bool    // someone has acted in this fight
	round    int     // turnovers so far, plus one
	winner   int

	rolling deed    // what the dice are for
	left    int     // dice still to fall
	total   int     // of the dice that have fallen
	faces   []int   // kept only for a log
	shown   faceSet // kept only where abilities are defined
}

type deedKind uint8

const (
	use deedKind = iota
	escalate
	pass
	pay
	take
	decline // one defender's part of take
	succumb
	fallout
	scar
	leave
)

// A deed is an action unpacked.
type deed struct {
	kind          deedKind
	actor, target int
	n             int // the move's index, or how many escalations
}

// An Action has a byte each for a deed's kind, actor and target, from the lowest up, and n above them.
const (
	actorShift  = 8
	targetShift = 16
	nShift      = 24
)

func (d deed) action() engine.Action {
	return engine.Action(d.kind) | engine.Action(d.actor)<<actorShift |
		engine.Action(d.target)<<targetShift | engine.Action(d.n)<<nShift
}

func unpack(a engine.Action) deed {
	return deed{
		kind:   deedKind(a),
		actor:  int(uint8(a >> actorShift)),
		target: int(uint8(a >> targetShift)),
		n:      int(a >> nShift),
	}
}

func (s *state) Seats() int        { return len(s.fighters) }
func (s *state) Side(seat int) int { return s.fighters[seat].side }
func (s *state) Winner() int       { return s.winner }
func (s *state) Round() int        { return s.round }

func (s *state) Actor(a engine.Action) int { return unpack(a).actor }

func (s *state) CopyTo(scratch engine.Position) engine.Position {
	into, ok := scratch.(*state)
	if !ok {
		into = new(state)
	}
	fighters := append(into.fighters[:0], s.fighters...)
	faces := append(into.faces[:0], s.faces...)
	*into = *s
	into.fighters = fighters
	into.faces = faces
	return into
}
