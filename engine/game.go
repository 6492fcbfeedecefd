package engine

import (
	"cmp"
	"strconv"
	"strings"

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

// A HouseRule is a setting that changes a game.
type HouseRule struct {
	Key      string
	Values   []string // the default first; nil for a number
	Min, Max int      // a number's range
	Default  int      // a number's value if it is not set; one below Min is no value
}

// Rules holds the house rules in force, by key.
type Rules map[string]string

// Number returns a numeric rule, or fallback if it is not set.
func (r Rules) Number(key string, fallback int) int {
	if n, err := strconv.Atoi(r[key]); err == nil {
		return n
	}
	return fallback
}

// InForce returns every house rule of the game with its value under some rules.
func (g *Game) InForce(rules Rules) Object {
	fields := Object{}
	for _, rule := range g.HouseRules {
		var value Value
		if rule.Values != nil {
			value = Text(cmp.Or(rules[rule.Key], rule.Values[0]))
		} else if n := rules.Number(rule.Key, rule.Default); n >= rule.Min {
			value = Int(n)
		}
		fields = append(fields, F(rule.Key, value))
	}
	return fields
}

// ParseRules checks house rules written as key=value words, and returns them
// with their canonical text. Of two with one key, the later stands.
func (g *Game) ParseRules(text string) (Rules, string, error) {
	rules := Rules{}
	if strings.TrimSpace(text) == "" {
		return rules, "", nil
	}
	line, err := notation.Parse(text)
	if err != nil || len(line.Clauses) != 1 || line.HasComment {
		return nil, "", notation.Errorf(notation.Invalid, 0, "got house rules %q, want key=value words", text)
	}
	keys := make([]string, len(g.HouseRules))
	for i, rule := range g.HouseRules {
		keys[i] = rule.Key
	}
	for _, arg := range line.Clauses[0].Args {
		i := notation.Exact(arg.Text, keys)
		if i < 0 {
			return nil, "", notation.Unknown(arg, g.Name+" house rule", keys)
		}
		arg.Value = strings.TrimSuffix(arg.Value, ",")
		if rules[keys[i]], err = g.HouseRules[i].check(arg); err != nil {
			return nil, "", err
		}
	}
	var words []string
	for _, key := range keys {
		if value, ok := rules[key]; ok {
			words = append(words, key+"="+value)
		}
	}
	return rules, strings.Join(words, " "), nil
}

func (r HouseRule) check(arg notation.Arg) (string, error) {
	if r.Values == nil && hasSign(arg.Value) {
		return "", notation.Unexpected(arg, r.Key+" set to the number itself, without a sign")
	}
	if r.Values == nil {
		n, err := IntValue(arg, r.Min, r.Max)
		return strconv.Itoa(n), err
	}
	if i := notation.Exact(arg.Value, r.Values); i >= 0 {
		return r.Values[i], nil
	}
	return "", notation.Unexpected(arg, r.Key+" set to "+notation.Or(r.Values))
}
