package duel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// maxDialSettings is the most ways in which the dials of both seats can be set, so that a fight is solved in seconds.
const maxDialSettings = 64

// A dial is one small number, besides its die, that a seat takes from round to round: its charge, the uses of a card,
// its last card, whether an ability is spent, or the rounds left of a status. The solver knows none of these by name.
// It counts through every setting of the dials, and solves each pair of dice at each.
type dial struct {
	name string
	size int                               // it reads from 0, as at the start of a fight, to size-1
	get  func(s *state, seat int) int      // how it reads
	set  func(s *state, seat, reading int) // only for a dial that reads 0
	show func(reading int) engine.Value    // nil to show the number
}

func (s *shared) dialsFor(h *hand, r reach) (dials []dial) {
	if h.fullCharge > 0 {
		dials = append(dials, chargeDial(h.fullCharge))
	}
	for _, c := range h.limited {
		dials = append(dials, usesDial(c, &s.cards[c]))
	}
	if followed := r.followed(); followed != nil {
		dials = append(dials, lastCardDial(followed, s.codesOf(followed)))
	}
	for _, a := range r.abilities {
		if a.Once {
			dials = append(dials, onceDial(a.Name))
		}
	}
	for _, d := range r.statuses {
		if r.isAffectedBy(d.status) {
			dials = append(dials, statusDial(d))
		}
	}
	return dials
}

func chargeDial(full int) dial {
	return dial{
		name: "charge",
		size: full + 1,
		get:  func(s *state, seat int) int { return s.charge[seat] },
		set:  func(s *state, seat, charge int) { s.charge[seat] = charge },
	}
}

func usesDial(c card, own *design) dial {
	return dial{
		name: own.code + " used",
		size: own.uses + 1,
		get:  func(s *state, seat int) int { return min(int(s.played[seat][c]), own.uses) },
		set:  func(s *state, seat, times int) { s.played[seat][c] = int32(times) },
	}
}

// lastCardDial reads 0 for any card that no ability follows.
func lastCardDial(followed []card, codes []string) dial {
	return dial{
		name: "after",
		size: len(followed) + 1,
		get:  func(s *state, seat int) int { return slices.Index(followed, s.last.cards[seat]) + 1 },
		set:  func(s *state, seat, reading int) { s.last.cards[seat] = followed[reading-1] },
		show: func(reading int) engine.Value {
			if reading == 0 {
				return nil
			}
			return engine.Text(codes[reading-1])
		},
	}
}

func onceDial(name string) dial {
	return dial{
		name: name + " used",
		size: 2,
		get:  func(s *state, seat int) int { return oneIf(s.marks[seat].HasSpent(name)) },
		set:  func(s *state, seat, _ int) { s.marks[seat] = s.marks[seat].Spending(name) },
	}
}

// statusDial reads the rounds that are left of a status, and one more than the most for no limit.
func statusDial(d duration) dial {
	name := d.status.Name
	endless := d.rounds + 1
	return dial{
		name: name,
		size: endless + oneIf(d.isEndless),
		get: func(s *state, seat int) int {
			held, has := s.marks[seat].Find(name)
			if has && held.Rounds == 0 {
				return endless
			}
			return held.Rounds
		},
		set: func(s *state, seat, reading int) {
			s.marks[seat] = s.marks[seat].With(ability.Held{Name: name, Rounds: reading % endless})
		},
		show: func(reading int) engine.Value {
			if reading == endless {
				return engine.Text("for good")
			}
			return engine.Int(reading)
		},
	}
}

// dialSettings returns in how many ways the dials can be set. It stops counting far above the limit.
func (s *shared) dialSettings() int {
	const countless = 1_000_000
	ways := 1
	for seat := range s.hands {
		for _, d := range s.hands[seat].dials {
			ways = min(ways*d.size, countless)
		}
	}
	return ways
}

func (s *state) checkSize(at int) error {
	if s.dialSettings() <= maxDialSettings {
		return nil
	}
	var factors []string
	for seat := range s.hands {
		for _, d := range s.hands[seat].dials {
			factors = append(factors, fmt.Sprintf("%s %s (%d)", s.Name(seat), d.name, d.size))
		}
	}
	return engine.Illegal(at, "this fight would be too large to solve: the states of %s multiply to more than %d, "+
		"which is the limit", notation.And(factors), maxDialSettings)
}

// dialSetting returns the readings of all dials as the digits of one number.
func (s *state) dialSetting() (number int) {
	for seat := range s.hands {
		for i := range s.hands[seat].dials {
			d := &s.hands[seat].dials[i]
			number = number*d.size + d.get(s, seat)
		}
	}
	return number
}

// turnDials gives a setting to a state whose dials all read 0.
func (s *state) turnDials(number int) {
	for seat := 1; seat >= 0; seat-- {
		for _, d := range slices.Backward(s.hands[seat].dials) {
			if reading := number % d.size; reading > 0 {
				d.set(s, seat, reading)
			}
			number /= d.size
		}
	}
}

// appendDials adds the dials to a Key, and during a roll what the rest of the round depends on.
func (s *state) appendDials(buf []byte) []byte {
	buf = engine.AppendKey(buf, s.dialSetting())
	if s.next.Need == engine.Roll {
		buf = engine.AppendKey(buf, s.bonus[0], s.bonus[1], int(s.before[0]), int(s.before[1]))
	}
	return buf
}

func (d *dial) value(reading int) engine.Value {
	if d.show == nil {
		return engine.Int(reading)
	}
	return d.show(reading)
}

// Dials implements engine.GridPosition.
func (s *state) Dials() (fields engine.Object) {
	for seat := range s.hands {
		for _, d := range s.hands[seat].dials {
			fields = append(fields, engine.F(s.Name(seat)+" "+d.name, d.value(d.get(s, seat))))
		}
	}
	return fields
}

// dialsInWords words the dials that do not read 0.
func (s *state) dialsInWords() string {
	var words []string
	for seat := range s.hands {
		for _, d := range s.hands[seat].dials {
			if reading := d.get(s, seat); reading > 0 {
				words = append(words, fmt.Sprintf("%s %s %v", s.Name(seat), d.name, d.value(reading)))
			}
		}
	}
	return strings.Join(words, ", ")
}
