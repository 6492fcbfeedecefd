package engine_test

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A spar is a whole game. Ann and Bob take turns to jab with a d4 or swing with a d8,
// and the first to deal 10 in all wins. A choice's Action is the index of its blow.
type spar struct {
	engine.Defaults
	dealt  [2]int
	turns  int // finished so far
	next   engine.Step
	winner int
}

const sparGoal = 10

var (
	blowNames = []string{"jab", "swing"}
	blowSides = []int{4, 8}
)

var sparGame = &engine.Game{
	Name:  "spar",
	Cap:   100,
	Start: func(engine.Rules, func(string) string) engine.Position { return &spar{winner: engine.NoSide} },
}

func (s *spar) Game() *engine.Game { return sparGame }

// The rules: engine.State.

func (s *spar) Next() engine.Step                 { return s.next }
func (s *spar) Actor(engine.Action) int           { return s.next.Seat }
func (s *spar) Seats() int                        { return 2 }
func (s *spar) Side(seat int) int                 { return seat }
func (s *spar) Winner() int                       { return s.winner }
func (s *spar) Round() int                        { return s.turns/2 + 1 }
func (s *spar) Default(int, uint64) engine.Action { return 1 }

func (s *spar) Legal(seat int, buf []engine.Action) []engine.Action {
	if s.next.Need != engine.Choice || seat != s.next.Seat {
		return buf
	}
	return append(buf, 0, 1)
}

func (s *spar) Apply(a engine.Action, log *engine.Log) engine.Step {
	seat := s.next.Seat
	if s.next.Need == engine.Choice {
		s.next = engine.Step{Need: engine.Roll, Seat: seat, Sides: blowSides[a], Count: 1}
		return s.next
	}
	s.dealt[seat] += int(a)
	log.Tell(engine.Event{Kind: "blow", Actor: engine.Seated(s, seat), Amount: int(a)}, "%s deals %d.", s.Name(seat), a)
	if s.dealt[seat] >= sparGoal {
		s.End(seat)
		log.TellResult(s)
		return s.next
	}
	s.turns++
	s.next = engine.Step{Need: engine.Choice, Seat: 1 - seat}
	return s.next
}

func (s *spar) Key(buf []byte) []byte {
	return engine.AppendKey(buf, s.dealt[0], s.dealt[1], int(s.next.Need), s.next.Seat, s.next.Sides, s.winner)
}

func (s *spar) CopyTo(engine.Position) engine.Position {
	copied := *s
	return &copied
}

// The notation: engine.Scribe.

func (s *spar) Perform(statement []notation.Clause, h *engine.Hand) error {
	return h.Each(statement, func(args *engine.Args) error {
		name, err := args.Name("a fighter")
		if err != nil {
			return err
		}
		seat, err := engine.FindSeat(s, name)
		if err != nil {
			return err
		}
		if s.Legal(seat, nil) == nil {
			return engine.Illegal(name.At, "it is not %s's turn", s.Name(seat))
		}
		word, err := args.Want("jab or swing", notation.Word)
		if err != nil {
			return err
		}
		blow, err := notation.Find(word, "blow", blowNames)
		if err != nil {
			return err
		}
		h.Do(engine.Action(blow))
		if err := h.Throw(args.Roll()); err != nil {
			return err
		}
		return args.Done("NAME BLOW DIE (FACE)")
	})
}

func (s *spar) Write(line []notation.Clause, a engine.Action) []notation.Clause {
	if s.next.Need == engine.Roll {
		return engine.WriteFace(line, a)
	}
	return append(line, notation.Act(s.Name(s.next.Seat), blowNames[a], notation.Roll(1, blowSides[a])))
}

func (s *spar) Label(a engine.Action) string           { return blowNames[a] }
func (s *spar) Describe(a engine.Action) engine.Option { return engine.Option{Text: s.Label(a)} }

func (s *spar) Menu(seat int, _ engine.Lists) (menu engine.Menu) {
	for _, a := range s.Legal(seat, nil) {
		menu.Add(engine.Form{Verb: s.Label(a), Label: s.Label(a)})
	}
	return menu
}

// What people and scripts see: engine.Viewer.

func (s *spar) Name(seat int) string     { return [...]string{"Ann", "Bob"}[seat] }
func (s *spar) Alias(seat int) string    { return s.Name(seat) }
func (s *spar) SideName(side int) string { return s.Name(side) }
func (s *spar) Standing(seat int) bool   { return s.winner != 1-seat }
func (s *spar) Asking() string           { return "blow" }
func (s *spar) Question() string         { return s.Name(s.next.Seat) + "'s blow" }
func (s *spar) Summary() string          { return s.View().Summary() }

// A boxer is the fighter whom a row describes.
type boxer struct {
	*spar
	seat int
}

var boxerStats = engine.Rows[boxer]{
	{Key: "name", Value: func(b boxer) engine.Value { return engine.Text(b.Name(b.seat)) }},
	{
		Key: "dealt", Label: "Dealt", Level: engine.OnCard,
		Value: func(b boxer) engine.Value { return engine.Int(b.dealt[b.seat]) },
	},
}

func (s *spar) Fighter(seat int) engine.Object { return boxerStats.Fields(boxer{s, seat}) }

func (s *spar) View() engine.View {
	return engine.NewView(s, func(seat int) []engine.Stat { return boxerStats.Stats(boxer{s, seat}) })
}

// The game master's rulings: engine.Referee.

func (s *spar) Remove(seat int) { s.End(1 - seat) }

func (s *spar) End(side int) {
	s.winner = side
	s.next = engine.Step{Need: engine.Over}
}

// A game that embeds Defaults needs only its rules, its notation and its words.
// A Hand then reads its lines and rulings, and a Match plays it out.
func ExampleDefaults() {
	position := sparGame.Start(nil, noTags)
	hand := engine.Hand{Writing: true}
	for _, text := range []string{"ann swing (7)", "Ann jab (2)", "gm give Bob sword", "bob jab (3)"} {
		line, _ := notation.Parse(text)
		next := position.CopyTo(nil)
		if err := hand.Play(next, line.Clauses); err != nil {
			fmt.Println(err)
			continue
		}
		position = next
		fmt.Println(notation.Print(hand.Written...))
	}

	match := engine.Match{Game: sparGame}
	match.Reset(position, 1, hand.Actions, hand.Rolls)
	if err := match.Play([]engine.Player{engine.Default{}, engine.Random{}}); err != nil {
		fmt.Println(err)
	}
	for _, event := range match.History() {
		fmt.Println(event.Text)
	}
	// Output:
	// Ann swing 1d8 (7)
	// it is not Ann's turn
	// this game has no items
	// Bob jab 1d4 (3)
	// Ann deals 1.
	// Bob deals 4.
	// Ann deals 2.
	// Victory for Ann.
}
