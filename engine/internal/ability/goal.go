package ability

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// GoalWord starts the statement that gives a side another way to win or to lose.
const GoalWord = "goal"

var goalKeys = []string{"fell", "protect", "rounds"}

// Goals holds a fight's deadlines. The fighters whom a goal names have that in their Marks.
// It is nil in a fight with no goal of any kind, and never changes once a fight has it.
type Goals struct {
	rounds []int // by side: the round at whose end it wins, or 0
}

// IsGoal reports whether a statement is a goal. The word gives way to a fighter or a move that has it as a name.
func IsGoal(args []notation.Arg, wordIsTaken bool) bool {
	hasKey := slices.ContainsFunc(args, func(arg notation.Arg) bool {
		return arg.Kind == notation.Pair && notation.Exact(arg.Text, goalKeys) >= 0
	})
	return args[0].Is(GoalWord) && (hasKey || !wordIsTaken)
}

// ReadGoal performs a goal statement. The caller then sees whether the fight is over.
func ReadGoal(f Fight, args *engine.Args, h *engine.Hand) error {
	word, _ := args.Take(notation.Word)
	if engine.IsOver(f) {
		return engine.Illegal(word.At, `this fight is over, and the next clears its goals: say "fight" first`)
	}
	name, err := args.Name("a side, as in: goal heroes rounds=4")
	if err != nil {
		return err
	}
	if f.Seats() == 0 {
		return engine.Illegal(name.At, "a goal comes after the fighters: bring in the side %s first", name.Text)
	}
	side, err := engine.FindSide(f, name)
	if err != nil {
		return err
	}
	goals := new(Goals)
	if old := f.Goals(); old != nil {
		goals.rounds = slices.Clone(old.rounds)
	}
	goals.rounds = append(goals.rounds, make([]int, max(0, side+1-len(goals.rounds)))...)
	settings, err := define.Read(args, []define.Setting{
		fightersSetting(f, "fell", side),
		fightersSetting(f, "protect", side),
		goals.roundsSetting(f, side),
	})
	if err != nil {
		return err
	}
	if len(settings) == 0 {
		return notation.Errorf(notation.Invalid, args.End, "a goal needs fell=NAME, protect=NAME or rounds=N")
	}
	f.SetGoals(goals)
	h.Declare(notation.Say(GoalWord, append([]notation.Arg{notation.Name(f.SideName(side))}, settings...)...))
	h.Log.Tell(engine.Event{Kind: "goal", Tone: engine.Climax}, "The goal of %s: %s.",
		engine.SideAlias(f, side), goalInWords(f, side))
	return nil
}

func (g *Goals) roundsSetting(f Fight, side int) define.Setting {
	return define.Setting{Key: "rounds", Read: func(arg notation.Arg) (notation.Arg, error) {
		rounds, err := engine.IntValue(arg, 0, mostRounds)
		if err != nil {
			return arg, err
		}
		if other := slices.Index(g.rounds, rounds); rounds > 0 && other >= 0 && other != side {
			return arg, engine.Illegal(arg.At, "the end of round %d is a win for %s already", rounds, f.SideName(other))
		}
		if rounds > 0 && rounds < f.Round() {
			return arg, engine.Illegal(arg.At, "round %d is over: this is round %d", rounds, f.Round())
		}
		g.rounds[side] = rounds
		return engine.IntSetting("rounds", rounds), nil
	}}
}

// fightersSetting reads fell= or protect=. The fighters that it names replace those that it named before.
func fightersSetting(f Fight, key string, side int) define.Setting {
	return define.Setting{Key: key, Read: func(arg notation.Arg) (notation.Arg, error) {
		var seats []int
		arg.Value = spelledOut(f, arg.Value)
		written, err := define.SomeOf(key, engine.Names(f), func(places []int) { seats = places }).Read(arg)
		if err != nil {
			return arg, err
		}
		for seat := range f.Seats() {
			isNamed := slices.Contains(seats, seat)
			if isNamed {
				if err := checkNamed(f, key, side, seat, arg.At); err != nil {
					return arg, err
				}
			}
			f.SetMarks(seat, f.Marks(seat).changed(func(own *Marks) {
				sides := &own.protectedBy
				if key == "fell" {
					sides = &own.toFellBy
				}
				*sides = slices.DeleteFunc(*sides, func(other int) bool { return other == side })
				if isNamed {
					*sides = append(*sides, side)
				}
			}))
		}
		return written, nil
	}}
}

// checkNamed refuses a fighter whom a side's fell= or protect= cannot name.
func checkNamed(f Fight, key string, side, seat, at int) error {
	marks := f.Marks(seat)
	switch {
	case key == "fell" && f.Side(seat) == side:
		return engine.Illegal(at, "%s is on the side %s: fell= names a foe, and protect= a friend",
			f.Name(seat), f.SideName(side))
	case key == "fell" && marks.isProtectedBy(side), key == "protect" && marks.isToFellBy(side):
		return engine.Illegal(at, "%s cannot both fell and protect %s", f.SideName(side), f.Name(seat))
	case !f.Standing(seat):
		return engine.Illegal(at, "%s is out already", f.Name(seat))
	}
	return nil
}

// spelledOut returns a list of fighters with the whole names that each beginning, range or team stands for.
func spelledOut(f Fight, list string) string {
	var names []string
	for word := range strings.SplitSeq(list, ",") {
		seats, err := engine.SeatsNamed(f, notation.Name(strings.TrimSpace(word)))
		if err != nil || word == "" || notation.Same(word, "none") {
			names = append(names, word)
			continue
		}
		for _, seat := range seats {
			names = append(names, f.Name(seat))
		}
	}
	return strings.Join(names, ",")
}

// Deadline returns the first round at whose end a side wins, and that side. The round is 0 if there is none.
func (g *Goals) Deadline() (round, side int) {
	if g == nil {
		return 0, engine.NoSide
	}
	side = engine.NoSide
	for other, rounds := range g.rounds {
		if rounds > 0 && (round == 0 || rounds < round) {
			round = rounds
			side = other
		}
	}
	return round, side
}

// AppendKey adds the goals to a position's Key. The round in progress matters only under a deadline.
func (g *Goals) AppendKey(buf []byte, round int) []byte {
	if last, _ := g.Deadline(); last > 0 {
		return engine.AppendKey(engine.AppendKey(buf, round), g.rounds...)
	}
	return buf
}

// HeldOut returns the side that wins because a round has ended, if one does, and tells of it.
func HeldOut(f Fight, ended int, log *engine.Log) (side int, isOver bool) {
	if f.Goals() == nil {
		return engine.NoSide, false
	}
	side = slices.Index(f.Goals().rounds, ended)
	for seat := range f.Seats() {
		if f.Side(seat) == side && f.Standing(seat) {
			log.Tell(engine.Event{Kind: "goal", Tone: engine.Climax}, "Round %d is over: time is up.", ended)
			return side, true
		}
	}
	return engine.NoSide, false
}

// Felled returns the sides that have felled all whom their goals name, and those that have lost someone
// whom they had to protect.
func Felled(f Fight) (winners, losers []int) {
	if f.Goals() == nil {
		return nil, nil
	}
	var room [4]int
	unfinished := room[:0]
	for seat := range f.Seats() {
		marks := f.Marks(seat)
		switch {
		case marks == nil:
		case f.Standing(seat):
			unfinished = append(unfinished, marks.toFellBy...)
		default:
			winners = append(winners, marks.toFellBy...)
			losers = append(losers, marks.protectedBy...)
		}
	}
	winners = slices.DeleteFunc(winners, func(side int) bool { return slices.Contains(unfinished, side) })
	slices.Sort(winners)
	slices.Sort(losers)
	return slices.Compact(winners), slices.Compact(losers)
}

// TellFelled says whose fall has settled a goal.
func TellFelled(f Fight, log *engine.Log) {
	if log == nil {
		return
	}
	var names []string
	for seat := range f.Seats() {
		if marks := f.Marks(seat); !f.Standing(seat) && (marks.IsToFell() || marks.IsToProtect()) {
			names = append(names, f.Alias(seat))
		}
	}
	log.Tell(engine.Event{Kind: "goal", Tone: engine.Harm}, "The fall of %s settles it.", notation.And(names))
}

// A goal is all that one side's goal statements have set, for showing.
type goal struct {
	fell, protect []string
	rounds        int
}

func goalOf(f Fight, side int) (g goal) {
	if goals := f.Goals(); goals != nil && side < len(goals.rounds) {
		g.rounds = goals.rounds[side]
	}
	for seat := range f.Seats() {
		marks := f.Marks(seat)
		if marks.isToFellBy(side) {
			g.fell = append(g.fell, f.Name(seat))
		}
		if marks.isProtectedBy(side) {
			g.protect = append(g.protect, f.Name(seat))
		}
	}
	return g
}

func (g goal) isEmpty() bool { return g.fell == nil && g.protect == nil && g.rounds == 0 }

func goalInWords(f Fight, side int) string {
	g := goalOf(f, side)
	var ways []string
	if g.fell != nil {
		ways = append(ways, "to fell "+notation.And(g.fell))
	}
	if g.rounds > 0 {
		ways = append(ways, fmt.Sprintf("to hold out until round %d ends", g.rounds))
	}
	if ways == nil {
		ways = []string{"to be the last standing"}
	}
	text := strings.Join(ways, ", or ")
	if g.protect != nil {
		text += ", without losing " + notation.Or(g.protect)
	}
	return text
}
