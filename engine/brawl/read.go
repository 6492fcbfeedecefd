package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/window"
	"github.com/bout/bout/notation"
)

// This file finds who does what in a clause, and whether it is their turn.

// A reader turns a statement into actions, which it plays through the hand.
type reader struct {
	s    *state
	hand *engine.Hand
}

func (rd reader) setup() setupReader { return setupReader(rd) }

func (rd reader) perform(statement []notation.Clause) error {
	return rd.hand.Each(statement, func(args *engine.Args) error {
		// A script's choice comes with its fighter's name in front, table words too.
		endsTurn := len(args.Rest) == 2 && (args.Rest[1].Is("end") || args.Rest[1].Is("refill"))
		if endsTurn && notation.Exact(args.Rest[0].Text, engine.Names(rd.s)) >= 0 {
			args.Take(notation.Word, notation.Number)
		}
		if first := args.Rest[0]; first.Kind == notation.Word && notation.Exact(first.Text, tableWords) >= 0 {
			args.Take(notation.Word)
			return rd.readTableWord(first, args)
		}
		if args.Rest[0].Is(ability.GoalWord) && ability.IsGoal(args.Rest, rd.s.isName(ability.GoalWord)) {
			return rd.readGoal(args)
		}
		if word, length := rd.setup().rosterWord(args.Rest); length > 0 {
			return rd.setup().readRoster(word, length, args)
		}
		return rd.readMove(args)
	})
}

// isName reports whether a fighter, a container or a combo is called by a word.
func (s *state) isName(word string) bool {
	return notation.Exact(word, slices.Concat(s.takenNames(), s.comboNames())) >= 0
}

func (rd reader) readGoal(args *engine.Args) error {
	if rd.s.inSetup() {
		return engine.Illegal(args.At(), "a goal comes after the fighters: bring in heroes and goons first")
	}
	return ability.ReadGoal(rd.s, args, rd.hand)
}

func (rd reader) readTableWord(word notation.Arg, args *engine.Args) error {
	name := notation.Fold(word.Text)
	switch name {
	case "hero":
		return rd.setup().readHero(args)
	case "goon":
		return rd.setup().readGoon(args)
	case "prop":
		return rd.setup().readProp(args)
	case "define":
		return rd.setup().readDefine(args)
	}
	if err := args.Done(name); err != nil {
		return err
	}
	closed := rd.rememberWindow()
	rd.closeBlow()
	switch name {
	case "rest":
		return rd.readRest(word.At)
	case "fight":
		return rd.readFight(word.At)
	case "end":
		return closed.Explain(rd.readEnd(word.At))
	}
	return closed.Explain(rd.readRefill(word.At))
}

func (rd reader) readRefill(at int) error {
	if rd.s.phase != keeping {
		return notation.Errorf(notation.Stray, at, "the refill comes after the goons' turn. %s", rd.s.Question())
	}
	rd.hand.Do(deed{kind: refill, actor: rd.s.due()}.action())
	return nil
}

func (rd reader) readEnd(at int) error {
	if rd.s.goonsStruck {
		rd.closeKeeping()
	}
	if (rd.s.phase == goonsTurn || rd.s.phase == keeping) && !rd.s.goonsStruck { // The turn has ended by itself.
		rd.hand.State(notation.Say("end"))
		rd.s.noteEnd()
		return nil
	}
	if rd.s.phase != heroesTurn || rd.s.inSetup() {
		return rd.notNow(at)
	}
	rd.hand.Do(deed{kind: end, actor: rd.s.due()}.action())
	return nil
}

// closeBlow lands an open hit or strike, as any statement that is no part of it does.
func (rd reader) closeBlow() {
	if rd.s.phase == hitting {
		rd.hand.Imply(deed{kind: land, actor: rd.s.attacker}.action())
	}
	for rd.s.phase == blocking {
		rd.hand.Imply(deed{kind: take, actor: rd.s.due()}.action())
	}
}

// rememberWindow returns the window that is open, if any is, for the refusal of a statement that closes it.
func (rd reader) rememberWindow() window.Open {
	switch rd.s.phase {
	case hitting:
		return window.Remember(rd.s, rd.hand, rd.s.Name(rd.s.attacker)+"'s hit")
	case blocking:
		return window.Remember(rd.s, rd.hand, rd.s.Name(rd.s.striker)+"'s strike")
	case keeping:
		return window.Remember(rd.s, rd.hand, "the choice of dice to keep")
	}
	return window.Open{}
}

func (rd reader) closeKeeping() {
	if rd.s.phase == keeping {
		rd.hand.Imply(deed{kind: refill, actor: rd.s.due()}.action())
	}
}

func (rd reader) notNow(at int) error {
	if rd.s.phase == finished {
		return engine.Illegal(at, "the fight is over. %s", rd.s.Question())
	}
	return engine.Illegal(at, "not now. %s", rd.s.Question())
}

// readVerb returns the deed that a word names, if it names one.
func (s *state) readVerb(word notation.Arg) (deed, bool) {
	if i := notation.Exact(word.Text, verbs); i >= 0 {
		return deed{kind: deedKind(i)}, true
	}
	i := slices.IndexFunc(s.combos, func(c *combo) bool { return notation.Same(c.name, word.Text) })
	return deed{kind: playCombo, combo: i}, i >= 0
}

// readDeed reads the actor, who may be left out, and the action.
func (rd reader) readDeed(args *engine.Args) (d deed, verb notation.Arg, err error) {
	if verb, err = args.Want("a name", notation.Word, notation.Number); err != nil {
		return d, verb, err
	}
	d, isVerb := rd.s.readVerb(verb)
	d.actor = none
	if isVerb {
		return d, verb, nil
	}
	actor, err := rd.findActor(verb)
	if notation.HasFault(err, notation.Invalid) {
		if spoken, isVerb := rd.readSpokenVerb(verb); isVerb {
			spoken.actor = none
			return spoken, verb, nil
		}
		return d, verb, notation.Unknown(verb, "fighter or action",
			slices.Concat(rd.s.targetNames(), verbs, rd.s.comboNames(), tableWords))
	} else if err != nil {
		return d, verb, err
	}
	if verb, err = args.Want("what "+rd.s.targetName(actor)+" does", notation.Word, notation.Number); err != nil {
		return d, verb, err
	}
	d, isVerb = rd.s.readVerb(verb)
	if !isVerb {
		d, isVerb = rd.readSpokenVerb(verb)
	}
	if !isVerb {
		return d, verb, notation.Unknown(verb, "action", slices.Concat(verbs, rd.s.comboNames(), rosterWords))
	}
	d.actor = actor
	return d, verb, nil
}

func (rd reader) readMove(args *engine.Args) error {
	d, verb, err := rd.readDeed(args)
	if err != nil {
		return err
	}
	namesWeapon := func(arg notation.Arg) bool { return rd.s.findWeapon(arg) != none }
	if d.kind == take && slices.ContainsFunc(args.Rest, namesWeapon) { // As in "take the knife".
		d.kind = grab
	}
	shown := rd.hand.Speaker
	actions := rd.hand.Actions
	closed := rd.rememberWindow()
	rd.makeWayFor(d.kind)
	if rd.hand.Actions > actions {
		shown = none // The prompt showed whose window it was, and that has closed.
	} else {
		closed = window.Open{}
	}
	if err := rd.checkMoment(d.kind, verb); err != nil {
		return closed.Explain(err)
	}
	if d.actor == none {
		seats := rd.possibleActors(d.kind)
		if len(seats) > 1 && rd.hand.Roll != nil && rd.s.Next().Need.IsChoice() {
			seats = []int{rd.shownActor(d, seats, shown, args.Rest)}
		}
		d.actor, err = rd.onlyActor(seats, verb)
		if err != nil {
			return err
		}
	}
	if err := rd.checkRole(d, verb); err != nil {
		return err
	}
	if err := rd.checkTurn(d, verb); err != nil {
		return closed.Explain(err)
	}
	args.Rest, err = rd.tidy(d, args.Rest)
	if err != nil {
		return err
	}
	return rd.readDetails(d, verb, args)
}

// makeWayFor closes the windows that a deed is no part of.
func (rd reader) makeWayFor(kind deedKind) {
	switch kind {
	case boost, kick, shift, land, block, take:
		return
	}
	rd.closeBlow()
	if kind != keep && kind != strike {
		rd.closeKeeping()
	}
	if kind != check && kind != grab && !rd.s.inSetup() {
		rd.s.begin()
	}
	hasFury := func(f fighter) bool { return f.hasFury() }
	if kind == strike && rd.s.phase == heroesTurn && rd.s.begun && !slices.ContainsFunc(rd.s.fighters, hasFury) {
		rd.hand.Imply(deed{kind: end, actor: rd.s.due()}.action())
	}
}

func (rd reader) checkMoment(kind deedKind, verb notation.Arg) error {
	var when string // the deed's moment, in words
	var now bool
	switch kind {
	case boost, kick, shift, land:
		when = "after a hit is rolled and before it lands"
		now = rd.s.phase == hitting
	case block, take:
		when = "after a strike is rolled and before it lands"
		now = rd.s.phase == blocking
	case strike:
		when = "in the goons' turn (after \"end\"), or in answer to a hit"
		now = rd.s.phase == goonsTurn || rd.s.phase == retaliating
	case keep:
		when = "between the goons' turn and the refill"
		now = rd.s.phase == keeping
	case drop:
		when = "when a container has just broken"
		now = rd.s.phase == dropping
	case heal:
		when = "when a container has just dropped a turkey"
		now = rd.s.phase == healing
	case check:
		return nil
	default:
		if rd.s.phase == heroesTurn && !rd.s.inSetup() || kind == grab && rd.s.betweenFights() {
			return nil
		}
		return rd.notNow(verb.At)
	}
	if now {
		return nil
	}
	fault := notation.Illegal
	if kind == land || kind == take {
		fault = notation.Stray
	}
	return notation.Errorf(fault, verb.At, "%q comes only %s. %s", verbs[kind], when, rd.s.Question())
}

// possibleActors returns who could be meant by a move without a name.
func (rd reader) possibleActors(kind deedKind) []int {
	if kind == drop {
		return []int{rd.s.owed[0]}
	}
	seats := engine.Waiting(rd.s)
	if rd.needsNoTurn(kind) {
		seats = nil
		rd.s.listHeroes(deed{}, false, func(d deed) { seats = append(seats, d.target) })
	}
	return seats
}

func (rd reader) onlyActor(seats []int, verb notation.Arg) (int, error) {
	if len(seats) == 1 {
		return seats[0], nil
	} else if len(seats) == 0 {
		return 0, engine.Illegal(verb.At, "no hero is standing")
	}
	var names []string
	for _, seat := range seats {
		names = append(names, rd.s.Name(seat))
	}
	return 0, notation.Errorf(notation.Ambiguous, verb.At, "say who does this: %s", notation.Or(names))
}

// checkRole refuses a deed that is not its actor's to do.
func (rd reader) checkRole(d deed, verb notation.Arg) error {
	name := rd.s.targetName(d.actor)
	if d.kind == drop {
		if d.actor == rd.s.owed[0] || d.actor == rd.s.attacker { // The hero who broke it may roll for it.
			return nil
		}
		return engine.Illegal(verb.At, "it is %s that drops now, not %s", rd.s.targetName(rd.s.owed[0]), name)
	}
	if d.actor >= firstProp {
		return engine.Illegal(verb.At, "%s is a container: all it can do is drop", name)
	}
	f := &rd.s.fighters[d.actor]
	switch {
	case f.isHero() && d.kind == strike:
		return engine.Illegal(verb.At, "%s is a hero: heroes hit, and goons strike", name)
	case !f.isHero() && d.kind != strike:
		return engine.Illegal(verb.At, "%s is a goon: all it can do is strike", name)
	}
	return nil
}

// checkTurn refuses a deed that its actor cannot do at this moment.
func (rd reader) checkTurn(d deed, verb notation.Arg) error {
	if d.kind == drop {
		return nil // A container has no turn.
	}
	switch f := &rd.s.fighters[d.actor]; {
	case !f.standing():
		return engine.Illegal(verb.At, "%s is out of the fight", f.name)
	case rd.needsNoTurn(d.kind) || rd.s.isDue(f):
		return nil
	}
	return rd.whyNotDue(d, verb)
}

// needsNoTurn reports whether any hero who stands may do a deed, whoever is due.
func (rd reader) needsNoTurn(kind deedKind) bool {
	return kind == check || kind == grab && rd.s.betweenFights()
}

// whyNotDue explains why a fighter for whom isDue is false may not act. It returns nil for the one
// whose hit or retaliation is being settled, of whom isDue knows nothing.
func (rd reader) whyNotDue(d deed, verb notation.Arg) error {
	f := &rd.s.fighters[d.actor]
	name := f.name
	switch {
	case !f.isHero() && !f.strikes():
		return engine.Illegal(verb.At, "%s has no Power, and never strikes", name)
	case f.stunned:
		return engine.Illegal(verb.At, "%s is stunned. %s", name, rd.s.Question())
	case rd.s.phase == heroesTurn && !rd.s.ready(f):
		return engine.Illegal(verb.At, "%s has no Fury left and no combo to play", name)
	case rd.s.phase == heroesTurn:
		return engine.Illegal(verb.At, "%s has acted in this lap. %s", name, rd.s.Question())
	case rd.s.phase == goonsTurn:
		return engine.Illegal(verb.At, "%s has struck already this turn, or must miss it. %s", name, rd.s.Question())
	case rd.s.phase == keeping:
		return engine.Illegal(verb.At, "%s has no Meter left to decide on", name)
	case rd.s.phase == blocking && d.kind == take:
		return notation.Errorf(notation.Stray, verb.At, "%s has no strike to take. %s", name, rd.s.Question())
	case rd.s.phase == blocking || d.actor != rd.s.due():
		return engine.Illegal(verb.At, "this is not for %s to do. %s", name, rd.s.Question())
	}
	return nil
}
