package engine

import (
	"errors"
	"slices"

	"github.com/bout/bout/notation"
)

// A Hand plays lines of notation on a position. The zero Hand suits a saved
// record: it wants every face written, and neither writes nor tells anything.
type Hand struct {
	Log *Log
	// Roll supplies the faces that a line leaves out. It returns step.Count of them,
	// or only the CalledTotal of them all.
	Roll func(p Position, step Step) ([]int, error)
	// Secret supplies a secret choice that a line leaves out.
	Secret func(seat int) (Action, error)
	// Speaker is the seat that a lone secret choice with no name belongs to.
	Speaker int
	// TableDice is set at a prompt where people roll, so that a bare number can be what the dice show.
	TableDice bool
	// ChoicesOnly refuses all that a player may not decide: set-up, rulings, and the faces of dice.
	ChoicesOnly bool
	// RollsOwn, unless nil, says for which seats ChoicesOnly does take faces.
	RollsOwn func(p Position, seat int) bool
	// Watch sees each action before it is applied.
	Watch func(p Position, a Action)
	// Writing turns on Written, the canonical form of what was played.
	Writing bool
	Written []notation.Clause

	Actions int // how many actions have been applied, rolls included
	Rolls   int // how many dice have fallen
	Moves   int // how many clauses of the last line were not set-up

	position Position
	resuming bool // the line began with "gm resume"
	declared bool // it has a statement that is no action of the rules
}

// ErrDry is the error with which a DryHand stops.
var ErrDry = errors.New("the line goes on to a roll or a secret choice")

// The refusals of a Hand that takes ChoicesOnly.
var (
	ErrNoChoice = errors.New("only the game master may do that")
	ErrFaces    = errors.New("a choice cannot name the faces of its dice: leave them out")
)

// DryHand returns a Hand that plays a line as far as it goes without a roll or a secret choice that it leaves out.
func DryHand() *Hand {
	return &Hand{
		Roll:   func(Position, Step) ([]int, error) { return nil, ErrDry },
		Secret: func(int) (Action, error) { return 0, ErrDry },
	}
}

// LowestFaces is a Hand's Roll for a trial, in which every die shows 1.
func LowestFaces(_ Position, step Step) ([]int, error) {
	return slices.Repeat([]int{1}, step.Count), nil
}

// Begin starts a new line on p.
func (h *Hand) Begin(p Position) {
	h.position = p
	h.Written = nil
	h.Moves = 0
	h.declared = false
}

// Play performs a line on p. After an error p is spoilt, so play on a copy.
func (h *Hand) Play(p Position, clauses []notation.Clause) error {
	h.Begin(p)
	if h.ChoicesOnly && slices.ContainsFunc(clauses, IsRuling) {
		return ErrNoChoice
	}
	if Resumes(clauses) {
		return h.playResumed(clauses)
	}
	err := h.playClauses(clauses)
	if h.ChoicesOnly && h.declared {
		return ErrNoChoice
	}
	return err
}

// PlayWithin performs clauses as a part of the statement in hand.
func (h *Hand) PlayWithin(clauses []notation.Clause) error { return h.playClauses(clauses) }

func (h *Hand) playClauses(clauses []notation.Clause) error {
	p := h.position
	for len(clauses) > 0 {
		if h.resuming {
			if err := checkWhileResuming(clauses[0]); err != nil {
				return err
			}
		}
		if seats := Resigners(p, clauses[0]); seats != nil {
			err := h.Each(clauses[:1], func(args *Args) error { return h.resign(seats, args.At()) })
			if err != nil {
				return err
			}
			clauses = clauses[1:]
			continue
		}
		ruling := IsRuling(clauses[0])
		end := 1 // A statement takes in the clauses that "vs" joins to it.
		for end < len(clauses) && clauses[end].Joined && !ruling {
			end++
		}
		var err error
		if ruling {
			err = h.Each(clauses[:end], h.overrule)
		} else {
			err = p.Perform(clauses[:end], h)
		}
		if err != nil {
			return err
		}
		clauses = clauses[end:]
	}
	return nil
}

// Each performs clauses one by one, and carries each glyph over to what was written.
func (h *Hand) Each(clauses []notation.Clause, perform func(*Args) error) error {
	for _, c := range clauses {
		if err := perform(&Args{Rest: c.Args, End: c.End}); err != nil {
			return err
		}
		if c.Glyph != "" && len(h.Written) > 0 {
			h.Written[len(h.Written)-1].Glyph = c.Glyph
		}
	}
	return nil
}

// Do applies an action that the line spells out.
func (h *Hand) Do(a Action) {
	if h.Writing {
		h.Written = h.position.Write(h.Written, a)
	}
	h.Moves++
	h.Imply(a)
}

// Imply applies an action that goes without saying, such as the closing of a window.
func (h *Hand) Imply(a Action) {
	if h.Watch != nil {
		h.Watch(h.position, a)
	}
	h.Actions++
	h.position.Apply(a, h.Log)
}

// Declare writes a set-up statement.
func (h *Hand) Declare(c notation.Clause) {
	h.declared = true
	if h.Writing {
		h.Written = append(h.Written, c)
	}
}

// State writes a move that is no action of the rules.
func (h *Hand) State(c notation.Clause) {
	h.Moves++
	h.Declare(c)
}

// Throw answers the roll that is due with the faces of arg, which may be dice,
// bare faces, or empty but for its place in the line.
func (h *Hand) Throw(arg notation.Arg) error {
	step := h.position.Next()
	if (arg.Faces != nil || arg.Total > 0) && h.refusesFaces(step.Seat) {
		return ErrFaces
	}
	if arg.Total > 0 {
		return h.throwTotal(arg)
	}
	if err := CheckDice(arg, step.Count, step.Sides, h.position.Question); err != nil {
		return err
	}
	return h.ThrowFaces(arg.Faces, arg.At)
}

// ThrowFaces is Throw for bare faces, or nil, at a place in the line.
func (h *Hand) ThrowFaces(faces []int, at int) error {
	step := h.position.Next()
	if faces != nil && h.refusesFaces(step.Seat) {
		return ErrFaces
	}
	if err := checkFaces(faces, at, step.Count, step.Sides, h.position.Question); err != nil {
		return err
	}
	if faces == nil {
		if h.Roll == nil {
			return notation.Errorf(notation.Illegal, at, "the faces of %s are missing: a saved move has them, as in %s",
				h.position.Question(), sampleRoll(step))
		}
		var err error
		faces, err = h.Roll(h.position, step)
		if err != nil {
			return err
		}
	}
	for _, face := range faces {
		h.Do(Action(face))
		h.Rolls++
		if _, isTotal := TotalOf(Action(face)); isTotal {
			h.Rolls += step.Count - 1
		}
	}
	return nil
}

func (h *Hand) refusesFaces(seat int) bool {
	return h.ChoicesOnly && (h.RollsOwn == nil || !h.RollsOwn(h.position, seat))
}

// Finish makes every roll that is due.
func (h *Hand) Finish() error {
	for h.position.Next().Need == Roll {
		if err := h.Throw(notation.Arg{}); err != nil {
			return err
		}
	}
	return nil
}

// sampleRoll shows how the roll that is due is written with its faces.
func sampleRoll(step Step) notation.Arg {
	const mostShown = 12
	faces := slices.Repeat([]int{1}, min(step.Count, mostShown))
	return notation.Arg{Kind: notation.Dice, N: step.Count, Sides: step.Sides, Faces: faces}
}

// CheckDice compares the dice and faces that were written with the roll that the rules want.
func CheckDice(arg notation.Arg, count, sides int, what func() string) error {
	// Dice with no number, as in d6 (2,5), leave the count to their faces.
	statesCount := arg.N > 0 || arg.Faces == nil && count > 1
	if arg.Kind == notation.Dice && (arg.Sides != sides || statesCount && arg.DiceCount() != count) {
		return notation.Errorf(notation.Illegal, arg.At, "got %s, but %s is %dd%d",
			notation.Roll(arg.N, arg.Sides), what(), count, sides)
	}
	return checkFaces(arg.Faces, arg.At, count, sides, what)
}

func checkFaces(faces []int, at, count, sides int, what func() string) error {
	if faces != nil && len(faces) != count {
		return notation.Errorf(notation.Illegal, at, "got %s, but %s is %dd%d: want %s",
			notation.Plural(len(faces), "face"), what(), count, sides, notation.Plural(count, "face"))
	}
	for _, face := range faces {
		if face < 1 || face > sides {
			return notation.Errorf(notation.Illegal, at, "a d%d cannot show %d: want 1 to %d", sides, face, sides)
		}
	}
	return nil
}

// WriteFace gives a face to the first dice of the line's last clause that still lack one.
func WriteFace(line []notation.Clause, face Action) []notation.Clause {
	if len(line) == 0 {
		return line
	}
	args := line[len(line)-1].Args
	for i := range args {
		if args[i].Kind != notation.Dice || len(args[i].Faces) >= args[i].N || args[i].Total > 0 {
			continue
		}
		if total, isTotal := TotalOf(face); isTotal {
			args[i].Faces = []int{}
			args[i].Total = total
		} else {
			args[i].Faces = append(args[i].Faces, int(face))
		}
		break
	}
	return line
}
