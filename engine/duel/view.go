package duel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Name(seat int) string     { return [...]string{"P1", "P2"}[seat] }
func (s *state) Alias(seat int) string    { return cmp.Or(s.aliases[seat], s.Name(seat)) }
func (s *state) SideName(side int) string { return s.Name(side) }
func (s *state) Standing(seat int) bool   { return s.winner != 1-seat }

func (s *state) Fighter(seat int) engine.Object {
	var last engine.Value
	if c := s.last.cards[seat]; c != noCard {
		last = engine.Text(s.cards[c].code)
	}
	return engine.Object{
		engine.F("name", engine.Text(s.Name(seat))), engine.F("die", engine.Int(s.die(seat))), engine.F("last", last),
	}
}

func (s *state) Situation(int) engine.Object {
	return engine.Object{engine.F("incoming", nil), engine.F("knockdown", engine.Int(s.knockdown))}
}

func (s *state) Describe(a engine.Action) engine.Option {
	_, c := split(a)
	return engine.Option{Text: s.cards[c].code, Note: s.effectInWords(c), Fields: engine.Object{
		engine.F("action", engine.Text(s.cards[c].code)), engine.F("name", engine.Text(s.cards[c].name)),
		engine.F("attack", engine.Bool(s.cards[c].attack)),
		engine.F("own", engine.Int(s.cards[c].own)), engine.F("other", engine.Int(s.cards[c].other)),
	}}
}

func (s *state) Label(a engine.Action) string {
	_, c := split(a)
	return s.cards[c].code
}

func (s *state) Asking() string {
	if s.next.Need == engine.Secret {
		return "card"
	}
	return ""
}

func (s *state) Question() string {
	switch seat := s.next.Seat; {
	case s.next.Need == engine.Over:
		return "\"fight\" starts a rematch."
	case s.next.Need != engine.Roll:
		return "Each player picks a card: " + notation.Or(s.codes()) + "."
	case s.disadvantaged(seat):
		return fmt.Sprintf("%s's %s (at a disadvantage against %s)", s.Alias(seat), s.shown(seat).name, s.shown(1-seat).name)
	default:
		return fmt.Sprintf("%s's %s", s.Alias(seat), s.shown(seat).name)
	}
}

func (s *state) Summary() string {
	return fmt.Sprintf("%s d%d | %s d%d", s.Alias(0), s.die(0), s.Alias(1), s.die(1))
}

func (s *state) Board() engine.Board {
	var board engine.Board
	for seat := range 2 {
		piece := engine.Piece{Name: s.Alias(seat), Out: !s.Standing(seat), Cells: []engine.Cell{
			{Label: "die", Text: fmt.Sprintf("d%d", s.die(seat)), Dice: []engine.Die{{Sides: s.die(seat)}}},
			{Label: "last card"}, {Label: "rolled"},
		}}
		if c := s.last.cards[seat]; c != noCard {
			piece.Cells[1].Text = s.cards[c].name
			piece.Cells[1].Card = c.rank()
			piece.Cells[2].Text, piece.Cells[2].Dice = s.lastRoll(seat)
		}
		if s.die(seat) >= s.knockdown && s.next.Need != engine.Over {
			piece.Badges = []string{"can knock down"}
		}
		board.Groups = append(board.Groups, engine.Group{Pieces: []engine.Piece{piece}})
	}
	rounds := notation.Plural(s.round, "round")
	board.Notes = []string{fmt.Sprintf("%s played. An attack that connects with %d or more wins.", rounds, s.knockdown)}
	return board
}

func (s *state) lastRoll(seat int) (text string, dice []engine.Die) {
	faces := s.faces[seat][:s.rolled[seat]]
	for i, face := range faces {
		dropped := i != slices.Index(faces, s.kept[seat])
		dice = append(dice, engine.Die{Sides: ladder[s.last.rung[seat]], Face: face, Dropped: dropped})
		text = notation.PrintFaces(faces)
	}
	return text, dice
}
