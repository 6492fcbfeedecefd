package duel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Name(seat int) string { return [...]string{"P1", "P2"}[seat] }

// Origin implements engine.Position. A duellist's name is that of the seat, and only the alias changes.
func (s *state) Origin(seat int) string { return "" }

func (s *state) Alias(seat int) string    { return cmp.Or(s.aliases[seat], s.Name(seat)) }
func (s *state) SideName(side int) string { return s.Name(side) }
func (s *state) Standing(seat int) bool   { return s.winner != 1-seat }

func (s *state) Fighter(seat int) engine.Object { return view{s}.fighter(seat) }
func (s *state) Question() string               { return view{s}.question() }
func (s *state) Board() engine.Board            { return view{s}.board() }

// Sheet implements engine.Sheeter. It counts only cards that have been revealed.
func (s *state) Sheet(seat int) [][2]string {
	return view{s}.sheet(seat)
}

// A view puts a position into words, fields and pictures. It changes nothing.
type view struct{ *state }

func (v view) fighter(seat int) engine.Object {
	var last engine.Value
	if c := v.last.cards[seat]; c != noCard {
		last = engine.Text(v.cards[c].code)
	}
	return engine.Object{
		engine.F("name", engine.Text(v.Name(seat))), engine.F("die", engine.Int(v.die(seat))), engine.F("last", last),
	}
}

func (s *state) Situation(int) engine.Object {
	return engine.Object{engine.F("incoming", nil), engine.F("knockdown", engine.Int(s.knockdown))}
}

func (s *state) Asking() string {
	if s.next.Need == engine.Secret {
		return "card"
	}
	return ""
}

func (v view) question() string {
	switch seat := v.next.Seat; {
	case v.next.Need == engine.Over:
		return "\"fight\" starts a rematch."
	case v.next.Need != engine.Roll:
		return "Each player picks a card: " + notation.Or(v.codes()) + "."
	case v.disadvantaged(seat):
		return fmt.Sprintf("%s's %s (at a disadvantage against %s)",
			v.Alias(seat), v.shown(seat).name, v.shown(1-seat).name)
	default:
		return fmt.Sprintf("%s's %s", v.Alias(seat), v.shown(seat).name)
	}
}

func (s *state) Summary() string {
	return fmt.Sprintf("%s d%d | %s d%d", s.Alias(0), s.die(0), s.Alias(1), s.die(1))
}

func (v view) board() engine.Board {
	var board engine.Board
	for seat := range 2 {
		piece := engine.Piece{Name: v.Alias(seat), Out: !v.Standing(seat), Cells: []engine.Cell{
			{Label: "die", Text: fmt.Sprintf("d%d", v.die(seat)), Dice: []engine.Die{{Sides: v.die(seat)}}},
			{Label: "last card"}, {Label: "rolled"},
		}}
		if c := v.last.cards[seat]; c != noCard {
			piece.Cells[1].Text = v.cards[c].name
			piece.Cells[1].Card = c.rank()
			piece.Cells[2].Text, piece.Cells[2].Dice = v.lastRoll(seat)
		}
		if v.die(seat) >= v.knockdown && v.next.Need != engine.Over {
			piece.Badges = []string{"can knock down"}
		}
		board.Groups = append(board.Groups, engine.Group{Pieces: []engine.Piece{piece}})
	}
	rounds := notation.Plural(v.round, "round")
	board.Notes = []string{fmt.Sprintf("%s played. An attack that connects with %d or more wins.", rounds, v.knockdown)}
	return board
}

func (v view) lastRoll(seat int) (text string, dice []engine.Die) {
	faces := v.faces[seat][:v.rolled[seat]]
	for i, face := range faces {
		dropped := i != slices.Index(faces, v.kept[seat])
		dice = append(dice, engine.Die{Sides: ladder[v.last.rung[seat]], Face: face, Dropped: dropped})
		text = notation.PrintFaces(faces)
	}
	return text, dice
}
