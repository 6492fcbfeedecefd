package duel

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

const unseated = -1

// A play is one player's half of a round, as it was written.
type play struct {
	seat  int
	card  card
	die   *notation.Arg // nil if none was written
	args  []notation.Arg
	bare  []*notation.Arg // numbers after the card, which are faces without their brackets
	glyph string
	end   int
}

// A reader performs statements: it checks each against the rules, and plays it through the hand.
// Rounds are read here and in names.go, definitions in define.go, and the rest of the set-up in setup.go.
type reader struct {
	*state
	hand *engine.Hand
}

func (s *state) Perform(statement []notation.Clause, h *engine.Hand) error {
	return reader{s, h}.readStatement(statement)
}

func (r reader) readStatement(statement []notation.Clause) error {
	first := &statement[0].Args[0]
	if first.Is("fight") && len(statement) == 1 {
		return r.hand.Each(statement, r.nextFight)
	}
	if r.isDefinition(statement) {
		return r.hand.Each(statement, r.define)
	}
	if len(statement) == 1 && r.isDeal(statement[0].Args) {
		return r.hand.Each(statement, r.deal)
	}
	if len(statement) == 1 && r.isGoal(statement[0].Args) {
		return r.hand.Each(statement, r.setGoal)
	}
	if len(statement) > 2 {
		return notation.Errorf(notation.Invalid, statement[2].Args[0].At,
			"a round has two cards, one on each side of \"vs\"")
	}
	plays := [2]play{{seat: unseated, card: noCard}, {seat: unseated, card: noCard}}
	for i := range statement {
		if err := r.readPlay(&statement[i], &plays[i]); err != nil {
			return err
		}
		if r.hand.ChoicesOnly && plays[i].hasFaces() { // The round may stop before it comes to them.
			return engine.ErrFaces
		}
	}
	if r.next.Need == engine.Over {
		return engine.Illegal(first.At, "the fight is over. %s \"fight\" starts a rematch", engine.Verdict(r.state))
	}
	if err := r.seatPlays(&plays); err != nil {
		return err
	}
	for i := range plays {
		if err := r.choose(&plays[i], plays[0].end); err != nil {
			return err
		}
	}
	if plays[0].seat == 1 {
		plays[0], plays[1] = plays[1], plays[0]
	}
	if r.hand.Writing {
		round := r.hand.Written[len(r.hand.Written)-2:]
		round[0].Glyph = plays[0].glyph
		round[1].Glyph = plays[1].glyph
	}
	return r.roll(&plays)
}

func (r reader) nextFight(args *engine.Args) error {
	word, _ := args.Take(notation.Word)
	if r.next.Need != engine.Over {
		return engine.Illegal(word.At, "this fight is not over: play it out, or stop it with \"gm end\"")
	}
	r.newFight()
	remark := ""
	if r.goals != nil {
		remark = " The last fight's goals are gone."
	}
	if !r.isPlain || r.goals != nil {
		r.ownShared()
		r.goals = nil
		r.arrange()
	}
	r.hand.Declare(notation.Say("fight"))
	r.hand.Log.Tell(engine.Event{Kind: "fight", Tone: engine.Climax},
		"A new fight begins, with both dice at d%d.%s", r.die(0), remark)
	return args.Done("fight")
}

func (r reader) readPlay(c *notation.Clause, p *play) error {
	p.args = c.Args
	p.glyph = c.Glyph
	p.end = c.End
	var room [4]*notation.Arg // keeps the words of a usual play off the heap
	words := room[:0]
	for i := range c.Args {
		switch arg := &c.Args[i]; {
		case arg.IsName():
			words = append(words, arg)
		case arg.Kind == notation.Dice && p.die == nil:
			p.die = arg
		case arg.Kind != notation.Faces:
			return notation.Unexpected(*arg, "a player, a card, one die and its faces, as in P1 HS d8 (4,8)")
		}
	}
	words = r.joinCardName(words)
	if n := len(words); n > 1 && words[n-1].Kind == notation.Number {
		words = r.takeBareFaces(words, p)
	}
	if len(words) == 0 && p.die != nil {
		dice := notation.Roll(p.die.N, p.die.Sides)
		return notation.Errorf(notation.Invalid, c.End,
			"want a card: %s. To roll dice outside the fight, type: roll %s",
			r.cardList(), dice)
	}
	if len(words) == 0 {
		return notation.Errorf(notation.Invalid, c.End, "want a card: %s", r.cardList())
	}
	last := words[len(words)-1]
	p.card = r.findCard(last.Text)
	if p.card == noCard {
		return r.wrongWord(words, c)
	}
	if len(words) == 1 {
		return nil
	}
	if err := r.readSeat(words[:len(words)-1], p); err != nil {
		return r.wrongName(words, err)
	}
	return nil
}

// takeBareFaces returns the words up to the card, and keeps the numbers that follow it as faces.
// After a player's name, 2 is still the card.
func (r reader) takeBareFaces(words []*notation.Arg, p *play) []*notation.Arg {
	last := len(words) - 1
	if r.findCard(words[last].Text) != noCard && r.readSeat(words[:last], new(play)) == nil {
		return words
	}
	isWord := func(word *notation.Arg) bool { return word.Kind != notation.Number }
	for end := 1; end <= last; end++ {
		isCard := r.findCard(words[end-1].Text) != noCard || words[end-1].Is("strike")
		if isCard && !slices.ContainsFunc(words[end:], isWord) {
			p.bare = append(p.bare, words[end:]...)
			return words[:end]
		}
	}
	return words
}

// seatPlays fills in the seats that were left out.
func (r reader) seatPlays(plays *[2]play) error {
	a, b := &plays[0], &plays[1]
	switch {
	case a.seat == unseated && b.seat == unseated && b.card == noCard:
		a.seat = r.hand.Speaker
	case a.seat == unseated && b.seat == unseated:
		a.seat = 0
	case a.seat == unseated:
		a.seat = 1 - b.seat
	case a.seat == b.seat:
		return engine.Illegal(b.args[0].At, "%s has two cards here: each player plays one", r.Name(a.seat))
	}
	b.seat = 1 - a.seat
	return nil
}

func (r reader) choose(p *play, end int) error {
	if p.card != noCard {
		if die := p.die; die != nil && die.Sides != r.die(p.seat) {
			return engine.Illegal(die.At, "%s holds a d%d, not a d%d", r.Name(p.seat), r.die(p.seat), die.Sides)
		}
		if err := r.objection(p.seat, p.card, p.args[0].At); err != nil {
			return err
		}
		r.hand.Do(choice(p.seat, p.card))
		return nil
	}
	if r.hand.Secret == nil {
		return engine.Illegal(end, "want \"vs\" and %s's card: a round has both", r.Name(p.seat))
	}
	a, err := r.hand.Secret(p.seat)
	if err == nil {
		p.end = end
		r.hand.Do(a)
	}
	return err
}

// roll hands out the written faces, group by group, for as long as the round wants dice.
func (r reader) roll(plays *[2]play) error {
	for r.next.Need == engine.Roll {
		p := &plays[r.next.Seat]
		if p.die != nil && p.die.N > r.next.Count {
			return engine.Illegal(p.die.At, "got %d dice, but %s rolls %d: the die gives only the size",
				p.die.N, r.Name(p.seat), r.next.Count)
		}
		if err := throwFaces(p.nextFaces(r.next.Count), r.hand); err != nil {
			return err
		}
	}
	for i := range plays {
		extra := plays[i].nextFaces(1)
		switch {
		case extra.faces == nil:
		case r.rolled[0] == 0:
			return engine.Illegal(extra.at, "neither card is an attack, so nothing is rolled: leave the faces out")
		default:
			return engine.Illegal(extra.at, "these faces are one roll too many: %s", r.rerollsInWords())
		}
	}
	return nil
}

// A writtenRoll is one bracket of a play: its faces, or a total in their place.
type writtenRoll struct {
	faces     []int // nil if the play has no more brackets
	total, at int
}

func throwFaces(roll writtenRoll, h *engine.Hand) error {
	if roll.total > 0 {
		return h.Throw(notation.Arg{Kind: notation.Faces, Total: roll.total, At: roll.at})
	}
	return h.ThrowFaces(roll.faces, roll.at)
}

// FacesMatter always gives a reason, since the duel never adds dice up.
func (s *state) FacesMatter() string { return "each face counts by itself, and the lower is kept" }

func (p *play) hasFaces() bool {
	return p.bare != nil || slices.ContainsFunc(p.args, func(arg notation.Arg) bool { return arg.Faces != nil })
}

// nextFaces takes a play's next bracket, or as many of its bare numbers as the roll has dice.
func (p *play) nextFaces(dice int) writtenRoll {
	if len(p.bare) > 0 {
		roll := writtenRoll{at: p.bare[0].At}
		for _, number := range p.bare[:min(dice, len(p.bare))] {
			roll.faces = append(roll.faces, number.N)
		}
		p.bare = p.bare[len(roll.faces):]
		return roll
	}
	for i := range p.args {
		if arg := &p.args[i]; arg.Faces != nil {
			p.args = p.args[i+1:]
			return writtenRoll{faces: arg.Faces, total: arg.Total, at: arg.At}
		}
	}
	return writtenRoll{at: p.end}
}
