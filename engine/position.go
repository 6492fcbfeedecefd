package engine

import (
	"github.com/bout/bout/notation"
)

// Position is a State with its text side.
type Position interface {
	State
	Judge
	Scribe
	Viewer
	Referee
	Game() *Game
	// Rules returns the house rules that the fight started with.
	Rules() Rules
	// Definitions returns the game's content with all that the record has defined,
	// each after those that it names, the built-in first.
	Definitions() []Definition
	// CopyTo returns a copy, in the memory of scratch unless that is nil.
	CopyTo(scratch Position) Position
}

// Scribe translates between actions and notation.
type Scribe interface {
	// Perform plays one statement through h. After an error the position is spoilt.
	Perform(statement []notation.Clause, h *Hand) error
	// Write adds an action to the line being written. It is called before Apply.
	Write(line []notation.Clause, a Action) []notation.Clause
	// Label returns a legal choice as notation, without the actor or the faces.
	Label(a Action) string
	// Describe returns a legal choice as scripts see it.
	Describe(a Action) Option
	// Menu describes all of a seat's moves, also those that Legal folds away and those between fights.
	// It adds to lists the candidates that other seats' menus may share.
	Menu(seat int, lists Lists) Menu
	// Closer returns the action with which a seat lets an open window close, if one is open.
	Closer(seat int) (Action, bool)
	// FacesMatter says why the roll that is due needs each of its faces, as in "they enter the Meter".
	// It returns "" if the total is enough, and Apply then takes a CalledTotal in place of all the dice.
	FacesMatter() string
	// Forced reports whether a seat has nothing to choose, so that nobody is asked. See Formality.
	Forced(seat int) bool
}

// An Option is a choice described.
type Option struct {
	Text   string // notation without the actor or the faces
	Verb   string
	Target string // the name of the first, if it has any
	Note   string // what a standing order does; a move's note is in its Form
	Fields Object // for scripts
}

// Viewer shows a position. Nothing that it returns reveals a secret choice.
type Viewer interface {
	Name(seat int) string
	// Origin is a fighter's ID where that is not its name, and otherwise "".
	Origin(seat int) string
	// Alias is what people call a seat, where that is not its name.
	Alias(seat int) string
	SideName(side int) string
	Standing(seat int) bool
	// Automatic reports whether a seat plays itself until someone takes it over.
	Automatic(seat int) bool
	// Fighter returns the keys of a seat's stats. It formats no text, since scripts read it in simulations.
	Fighter(seat int) Object
	// Situation returns the game's own fields for a script at the given seat.
	Situation(seat int) Object
	// Asking names the kind of decision that is due, in one word.
	Asking() string
	// Question says who must do what, or whose dice are about to be rolled.
	Question() string
	// View returns all that is drawn of the position.
	View() View
	// Summary is that of the View.
	Summary() string
	// Legend explains the aim of the game to a spectator, and each word that its stats and its narration use.
	Legend() []Term
}

// Referee carries out the game master's rulings.
type Referee interface {
	// Set overwrites one field of a fighter and returns the setting in its canonical form.
	Set(seat int, setting notation.Arg) (notation.Arg, error)
	// Remove takes a fighter out of the fight.
	Remove(seat int)
	// Give hands a fighter an item and returns the item's name.
	Give(seat int, item notation.Arg) (string, error)
	// End stops the fight with the given winner, or NoSide.
	End(side int)
	// Reopen takes the result back, and reports false if it is too late for that.
	Reopen() bool
	// Resume carries on after a ruling, which may have closed a window or ended the fight.
	Resume(log *Log)
}

// WinnerName returns the winning side's name, or "".
func WinnerName(p Position) string {
	if p.Winner() == NoSide {
		return ""
	}
	return p.SideName(p.Winner())
}

// Snapshot returns a position as JSON shows it.
func Snapshot(game *Game, p Position) Object {
	fighters := make(List, p.Seats())
	for seat := range fighters {
		fighters[seat] = p.Fighter(seat)
	}
	return Object{
		{"game", Text(game.Name)}, {"over", Bool(IsOver(p))}, {"winner", TextOrNull(WinnerName(p))},
		{"round", Int(p.Round())}, {"asking", TextOrNull(p.Asking())}, {"fighters", fighters},
	}
}

// SideAlias is what people call a side: its fighter's alias, where the side is named after one.
func SideAlias(p Position, side int) string {
	for seat := range p.Seats() {
		if p.Side(seat) == side && p.Name(seat) == p.SideName(side) {
			return p.Alias(seat)
		}
	}
	return p.SideName(side)
}
