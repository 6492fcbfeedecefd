package duel

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Write(line []notation.Clause, a engine.Action) []notation.Clause {
	if s.next.Need == engine.Roll {
		clause := &line[len(line)-2+s.next.Seat]
		if s.rolled[s.next.Seat] == 0 {
			clause.Add(notation.Arg{Kind: notation.Faces})
		}
		last := &clause.Args[len(clause.Args)-1]
		last.Faces = append(last.Faces, int(a))
		return line
	}
	seat, c := split(a)
	chosen := s.chosen
	chosen[seat] = c
	if chosen[1-seat] == noCard {
		return line // The first card stays unwritten until the reveal.
	}
	for seat, c := range chosen {
		clause := notation.Act(s.Name(seat), s.cards[c].code, notation.Roll(0, s.die(seat)))
		clause.Joined = seat == 1
		line = append(line, clause)
	}
	return line
}

func (s *state) Label(a engine.Action) string {
	_, c := split(a)
	return s.cards[c].code
}

func (s *state) Describe(a engine.Action) engine.Option {
	_, c := split(a)
	return engine.Option{Text: s.cards[c].code, Verb: s.cards[c].code, Fields: engine.Object{
		engine.F("action", engine.Text(s.cards[c].code)), engine.F("name", engine.Text(s.cards[c].name)),
		engine.F("attack", engine.Bool(s.cards[c].attack)),
		engine.F("own", engine.Int(s.cards[c].own)), engine.F("other", engine.Int(s.cards[c].other)),
		engine.F("bonus", engine.Int(s.cards[c].bonus)),
		engine.F("uses", engine.Int(s.cards[c].uses)),
		engine.F("costs", engine.Int(s.cards[c].costs)),
	}}
}
