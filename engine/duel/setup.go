package duel

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// This file reads "deck", "goal" and "gm status", and makes a state an ability.Fight.

// isTaken reports whether a word is also a card or a player.
func (s *state) isTaken(word notation.Arg) bool {
	_, notAPlayer := engine.FindSeat(s, word)
	return notAPlayer == nil || s.findCard(word.Text) != noCard
}

// isDeal reports whether a statement gives a seat a deck. The word gives way to a card or a player of that name.
func (s *state) isDeal(args []notation.Arg) bool {
	if !args[0].Is(deckWord) {
		return false
	}
	namesDeck := len(args) == 3 && (args[2].Is("none") || s.findDeck(args[2].Text) != nil)
	return namesDeck || !s.isTaken(args[0])
}

func (s *state) isGoal(args []notation.Arg) bool {
	return args[0].Is(ability.GoalWord) && ability.IsGoal(args, s.isTaken(args[0]))
}

func (r reader) deal(args *engine.Args) error {
	word, _ := args.Take(notation.Word)
	player, err := args.Name("a player, as in: deck P1 boxer")
	if err != nil {
		return err
	}
	seat, err := engine.FindSeat(r.state, player)
	if err != nil {
		return err
	}
	names := append(r.Decks(), "none")
	name, err := args.Name(define.Or(names))
	if err != nil {
		return err
	}
	place := notation.Exact(name.Text, names)
	if place < 0 {
		return notation.Unknown(name, deckWord, names)
	}
	if r.isUnderWay() {
		return engine.Illegal(word.At, "this fight has begun: choose a deck before its first round "+
			`("fix before 1 deck ..."), or after it is over`)
	}
	r.ownShared()
	r.hands[seat].deck = ""
	if place < len(r.decks) {
		r.hands[seat].deck = names[place]
	}
	if err := r.rearrange(name.At); err != nil {
		return err
	}
	r.hand.Declare(notation.Say(deckWord, notation.Name(r.Name(seat)), notation.Name(names[place])))
	held := notation.And(r.codesOf(r.hands[seat].cards))
	event := engine.Event{Kind: deckWord, Actor: engine.Seated(r.state, seat), Move: r.hands[seat].deck}
	if event.Move == "" {
		r.hand.Log.Tell(event, "%s has no deck, and holds %s.", r.Alias(seat), held)
	} else {
		r.hand.Log.Tell(event, "%s takes the deck %s: %s.", r.Alias(seat), event.Move, held)
	}
	return args.Done("deck PLAYER NAME")
}

// unkeyed lets P1.deck=boxer stand for the name in "deck P1 boxer".
func unkeyed(word string, setting notation.Arg) (notation.Arg, bool) {
	return notation.Name(setting.Value), word == deckWord && notation.Same(setting.Text, deckWord)
}

func (r reader) setGoal(args *engine.Args) error {
	isRounds := func(arg notation.Arg) bool { return notation.Same(arg.Text, "rounds") }
	wrong := slices.IndexFunc(args.Rest, func(arg notation.Arg) bool { return arg.Kind == notation.Pair && !isRounds(arg) })
	if wrong >= 0 {
		return notation.Unexpected(args.Rest[wrong], "rounds=N: a duel has nobody else to fell or protect")
	}
	if !slices.ContainsFunc(args.Rest, isRounds) {
		return notation.Errorf(notation.Invalid, args.End, "a goal needs a player and rounds=N, as in: goal P1 rounds=5")
	}
	r.ownShared()
	if err := ability.ReadGoal(r.state, args, r.hand); err != nil {
		return err
	}
	r.setLimit()
	r.setKey()
	return nil
}

// setLimit ends the fight at the house rule's limit or at a goal's, whichever comes first.
func (s *shared) setLimit() {
	s.rounds = s.houseRules.Number("rounds", 0)
	s.deadlineWinner = engine.NoSide
	if round, side := s.goals.Deadline(); round > 0 && (s.rounds == 0 || round <= s.rounds) {
		s.rounds = round
		s.deadlineWinner = side
	}
}

func ruleOnStatus(p engine.Position, seat int, args *engine.Args) ([]notation.Arg, error) {
	s := p.(*state)
	at := args.At()
	written, err := ability.RuleOnStatus(s, seat, args)
	if err != nil {
		return nil, err
	}
	s.ownShared()
	s.arrange()
	return written, s.checkSize(at)
}

func (s *state) Statuses() []*ability.Status             { return s.book.Statuses }
func (s *state) Marks(seat int) *ability.Marks           { return s.marks[seat] }
func (s *state) SetMarks(seat int, marks *ability.Marks) { s.marks[seat] = marks }
func (s *state) Goals() *ability.Goals                   { return s.goals }
func (s *state) SetGoals(goals *ability.Goals)           { s.goals = goals }

// IsLate holds once both cards are revealed, so a status that an ability gives counts from the next round.
func (s *state) IsLate() bool { return s.chosen[0] != noCard && s.chosen[1] != noCard }
