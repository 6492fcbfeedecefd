package duel

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// A state is a position of the duel. Its arrays are by seat.
type state struct {
	engine.Defaults
	*shared
	first  int       // the rung on which the dice start
	rung   [2]int    // each die's place on the ladder
	chosen [2]card   // this round's cards; noCard until a seat chooses
	faces  [2][2]int // of the roll in progress, or of the last one
	kept   [2]int    // the roll that counts: the lower of two faces, with the bonus once both have fallen
	rolled [2]int    // how many of those have fallen
	next   engine.Step
	round  int // rounds finished
	winner int
	last   reveal
	played [2][maxCards]int32 // how often each card has been revealed
	before [2]card            // the cards of the round before the last reveal
	bonus  [2]int             // added to this round's rolls
	charge [2]int
	marks  [2]*ability.Marks
}

// A reveal is what lay on the table in the last round.
type reveal struct {
	cards [2]card
	rung  [2]int
}

// A choice's Action has the card in its low bits, and the seat in the bit above them.
const (
	cardBits = 5
	cardMask = 1<<cardBits - 1
)

func choice(seat int, c card) engine.Action    { return engine.Action(seat)<<cardBits | engine.Action(c) }
func split(a engine.Action) (seat int, c card) { return int(a >> cardBits & 1), card(a & cardMask) }

func (s *state) newFight() {
	marks := [2]*ability.Marks{s.marks[0].AfterFight(), s.marks[1].AfterFight()}
	*s = state{marks: marks, shared: s.shared, first: s.first, rung: [2]int{s.first, s.first}, winner: engine.NoSide}
	s.last.cards = [2]card{noCard, noCard}
	s.awaitCards()
}

func (s *state) awaitCards() {
	s.chosen = [2]card{noCard, noCard}
	s.next = engine.Step{Need: engine.Secret}
}

func (s *state) Next() engine.Step { return s.next }
func (s *state) Seats() int        { return 2 }
func (s *state) Side(seat int) int { return seat }
func (s *state) Winner() int       { return s.winner }
func (s *state) die(seat int) int  { return ladder[s.rung[seat]] }

func (s *state) Actor(a engine.Action) int {
	seat, _ := split(a)
	return seat
}

func (s *state) Round() int {
	if s.next.Need == engine.Over {
		return s.round
	}
	return s.round + 1
}

func (s *state) Legal(seat int, buf []engine.Action) []engine.Action {
	if s.next.Need != engine.Secret || s.chosen[seat] != noCard {
		return buf
	}
	if s.isPlain {
		return append(buf, s.hands[seat].choices...)
	}
	for _, c := range s.hands[seat].cards {
		if s.canAfford(seat, c) {
			buf = append(buf, choice(seat, c))
		}
	}
	return buf
}

// Default plays any card that it can with equal chance.
func (s *state) Default(seat int, chance uint64) engine.Action {
	cards := s.hands[seat].cards
	if !s.isPlain {
		cards = s.playable(seat, make([]card, 0, maxHand))
	}
	return choice(seat, cards[engine.Pick(chance, len(cards))])
}

func (s *state) Apply(a engine.Action, log *engine.Log) engine.Step {
	if s.next.Need == engine.Roll {
		s.fall(int(a), log)
		return s.next
	}
	seat, c := split(a)
	s.chosen[seat] = c
	if s.chosen[1-seat] == noCard {
		s.next.Seat = 1 - seat
		return s.next
	}
	s.played[0][s.chosen[0]]++
	s.played[1][s.chosen[1]]++
	if !s.isPlain {
		s.startRound(log)
	}
	s.last = reveal{s.chosen, s.rung}
	s.rolled = [2]int{}
	if oneIf(s.shown(0).attack)+oneIf(s.shown(1).attack) > 0 { // Either is an attack. See oneIf for the form.
		s.awaitRoll(0)
	} else {
		s.endRound(standoff, 0, log)
	}
	return s.next
}

func (s *state) disadvantaged(seat int) bool { return s.shown(seat).weakTo[s.chosen[1-seat]] }

// shown returns the card that a seat has revealed.
func (s *state) shown(seat int) *design { return &s.cards[s.chosen[seat]] }

func (s *state) awaitRoll(seat int) {
	dice := 1 + oneIf(s.disadvantaged(seat))
	s.next = engine.Step{Need: engine.Roll, Seat: seat, Sides: s.die(seat), Count: dice}
	s.kept[seat] = s.die(seat)
}

// oneIf returns 1 for true and 0 for false, and compiles to no branch. A branch on random cards is often
// mispredicted, so Apply, resolve and judge combine their tests by arithmetic. With ||, && and if in those
// three, BenchmarkDuel in package sim takes 3 to 6% longer.
func oneIf(is bool) (n int) {
	if is {
		n = 1
	}
	return n
}

// fall takes the face of one die.
func (s *state) fall(face int, log *engine.Log) {
	seat := s.next.Seat
	s.faces[seat][s.rolled[seat]] = face
	s.kept[seat] = min(s.kept[seat], face)
	s.rolled[seat]++
	s.next.Count--
	if s.next.Count > 0 {
		return
	}
	s.kept[seat] += s.bonus[seat]
	if seat == 0 {
		s.awaitRoll(1)
	} else {
		s.resolve(log)
	}
}

func (s *state) resolve(log *engine.Log) {
	why, seat := s.judge()
	c := s.shown(seat)
	knocksDown := s.kept[seat] >= s.knockdown
	switch {
	case why == rolledAgain:
		narrator{s, why, seat}.tellRound(log)
		s.rolled = [2]int{}
		s.awaitRoll(0)
		return
	case why == bothFailed:
	case why == traded && knocksDown && s.drawOnDoubleKO:
		s.next.Need = engine.Over
	case why == traded:
		s.step(0, +1, +1)
	case oneIf(c.attack)+oneIf(knocksDown) == 2: // Both hold. See oneIf for the form.
		s.next.Need = engine.Over
		s.winner = seat
	default:
		s.step(seat, c.own, c.other)
	}
	s.endRound(why, seat, log)
}

// step moves a seat's die and the other's along the ladder.
func (s *state) step(seat, own, other int) {
	if s.round+1 == s.rounds {
		return // The dice do not step in the round that ends the fight.
	}
	s.rung[seat] = onLadder(s.rung[seat] + own)
	s.rung[1-seat] = onLadder(s.rung[1-seat] + other)
}

func onLadder(rung int) int { return min(max(rung, 0), len(ladder)-1) }

func (s *state) endRound(why verdict, seat int, log *engine.Log) {
	s.round++
	if log != nil {
		narrator{s, why, seat}.tellRound(log)
	}
	switch {
	case s.next.Need == engine.Over:
		s.End(s.winner)
		log.TellResult(s)
	case s.round == s.rounds:
		side, _ := ability.HeldOut(s, s.round, log)
		s.End(side)
		log.TellResult(s)
	case s.isPlain:
		s.awaitCards()
	default:
		s.finishRound(why, seat, log)
		s.awaitCards()
	}
}

func (s *state) Key(buf []byte) []byte {
	buf = append(buf, byte(s.rung[0]), byte(s.rung[1]), byte(s.next.Need), byte(s.winner),
		byte(s.chosen[0]), byte(s.chosen[1]))
	for seat := range 2 {
		if s.next.Need == engine.Roll && s.rolled[seat] > 0 {
			buf = append(buf, byte(s.rolled[seat]), byte(s.kept[seat]))
		}
	}
	if s.rounds > 0 {
		buf = engine.AppendKey(buf, s.round)
	}
	if !s.isPlain {
		buf = s.appendDials(buf)
	}
	if s.setupKey != standard.key {
		buf = append(buf, s.setupKey...)
	}
	return buf
}

func (s *state) CopyTo(scratch engine.Position) engine.Position {
	into, ok := scratch.(*state)
	if !ok {
		into = new(state)
	}
	*into = *s
	return into
}
