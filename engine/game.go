package engine

import (
	"github.com/bout/bout/notation"
)

// NextFight is the statement that begins another fight in the same record. It is the same in every game, so that
// a record can be divided into its fights without playing it.
const NextFight = "fight"

// A Game is one set of rules.
type Game struct {
	Name        string   // as in the Game tag
	Title       string   // of the published game
	Example     string   // a first line to type
	Opponent    string   // a bundled script to suggest as a first opponent
	Scenario    string   // the bundled scenario that stands in when no set-up is given; "" if none is needed
	TableWords  []string // those that start a statement with no actor
	SeatTags    []string // the tags that name each seat's player, by seat; nil if the set-up names the fighters
	PerFight    []string // the table words that set up what is gone after a fight; a match repeats them
	Respite     string   // the table word that heals those whom a fight has left unable to start another; "" if none can be
	UsualAsking string   // the Asking at which a fighter is free to act, and answers nothing
	SecretName  string   // what a choice that is made unseen is called; "" for "choice"
	HouseRules  []HouseRule
	KeyFigure   string // the one of Judge.Figures that a comparison shows, if any
	Hooks       []Hook
	Cap         int // the rounds after which a fight that no person plays is left unfinished
	// Start returns the position before any statement. The rules have been checked.
	Start   func(rules Rules, tag func(key string) string) Position
	Wording Wording
	// Status reads and carries out the rest of "gm status NAME", and returns it in canonical form.
	Status func(p Position, seat int, args *Args) ([]notation.Arg, error)

	// A game lacks those of the rest that are nil.

	Orders    *Orders
	Facts     *Facts
	Character *Character
	Cost      *Cost
	Solver    *Solver
	// Grid places a position among the few that the game has.
	Grid func(p Position) GridPosition
	// Secrets returns the secret choices of a position. A game with Secret steps must have it.
	Secrets func(p Position) Secrets
	// Party returns set-up statements, one to a line, that bring a side into a new record as it would enter the next
	// fight of this one, with the definitions that it needs. NoSide brings all who go on. It fails if that is not known yet.
	Party func(p Position, side int) ([]notation.Clause, error)
	// Fates returns how all stand who go from fight to fight. A game with a Party must have it.
	Fates func(p Position) []Fate
	// Foes is for a game whose foes outlast a fight too.
	Foes *Foes
	// Builds returns the build that a fighter has and every other legal one, leaving out those that only repeat
	// another. The error says why the fighter cannot be built anew here.
	Builds func(p Position, seat int) (present Build, others []Build, err error)
	// Unkeyed returns the argument that stands for a key=value setting in a set-up statement that starts with
	// the word, as x4 stands for a count. It is a count, or a word that comes right after the name.
	Unkeyed func(word string, setting notation.Arg) (arg notation.Arg, found bool)
	// Digest returns a shorter telling of a run of like moves, which led to p.
	Digest func(p Position, events []Event) []Event
	// Narrow leaves out the fighters on whom a choice's forecasts do not depend, so that they cost less.
	// It returns the choice as an action of the smaller position.
	Narrow func(p Position, a Action) (Position, Action)
}

// A Hook is a yes-or-no function that a script may define for one kind of decision.
type Hook struct {
	Name    string
	Asking  string // the kind of decision
	Yes, No string // the options that true and false stand for
}
