package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file finds who does what in a clause, and whether it is their turn.

func (s *state) Perform(statement []notation.Clause, h *engine.Hand) error {
	return h.Each(statement, func(args *engine.Args) error {
		// A script's choice comes with its fighter's name in front, table words too.
		endsTurn := len(args.Rest) == 2 && (args.Rest[1].Is("end") || args.Rest[1].Is("refill"))
		if endsTurn && notation.Exact(args.Rest[0].Text, engine.Names(s)) >= 0 {
			args.Take(notation.Word, notation.Number)
		}
		if first := args.Rest[0]; first.Kind == notation.Word && notation.Exact(first.Text, tableWords) >= 0 {
			args.Take(notation.Word)
			return s.readTableWord(first, args, h)
		}
		if word, length := s.rosterWord(args.Rest); length > 0 {
			return s.readRoster(word, length, args, h)
		}
		return s.readMove(args, h)
	})
}

func (s *state) readTableWord(word notation.Arg, args *engine.Args, h *engine.Hand) error {
	name := notation.Fold(word.Text)
	switch name {
	case "hero":
		return s.readHero(args, h)
	case "goon":
		return s.readGoon(args, h)
	case "prop":
		return s.readProp(args, h)
	case "define":
		return s.readDefine(args, h)
	}
	if err := args.Done(name); err != nil {
		return err
	}
	doomed := s.doomed()
	s.closeBlow(h)
	if doomed != nil && s.phase == finished && name == "end" {
		return s.answerFirst(doomed, word.At)
	}
	switch name {
	case "rest":
		return s.readRest(word.At, h)
	case "fight":
		return s.readFight(word.At, h)
	case "end":
		return s.readEnd(word.At, h)
	}
	if s.phase != keeping {
		return notation.Errorf(notation.Stray, word.At, "the refill comes after the goons' turn. %s", s.Question())
	}
	h.Do(deed{kind: refill, actor: s.due()}.action())
	return nil
}

func (s *state) readEnd(at int, h *engine.Hand) error {
	if s.goonsStruck {
		s.closeKeeping(h)
	}
	if (s.phase == goonsTurn || s.phase == keeping) && !s.goonsStruck { // The turn has ended by itself.
		h.State(notation.Say("end"))
		return nil
	}
	if s.phase != heroesTurn || s.inSetup() {
		return s.notNow(at)
	}
	h.Do(deed{kind: end, actor: s.due()}.action())
	return nil
}

// closeBlow lands an open hit or strike, as any statement that is no part of it does.
func (s *state) closeBlow(h *engine.Hand) {
	if s.phase == hitting {
		h.Imply(deed{kind: land, actor: s.attacker}.action())
	}
	for s.phase == blocking {
		h.Imply(deed{kind: take, actor: s.due()}.action())
	}
}

// doomed returns the heroes whom an open strike puts out as it stands.
func (s *state) doomed() (seats []int) {
	if s.phase != blocking {
		return nil
	}
	for _, p := range s.aimed {
		if f := &s.fighters[p.target]; f.standing() && f.incoming >= f.hp {
			seats = append(seats, p.target)
		}
	}
	return seats
}

// answerFirst refuses a statement that fails because it would let a strike put heroes out.
// The strike stays open when a line is refused, so the error must not tell of it as past.
func (s *state) answerFirst(doomed []int, at int) error {
	var names []string
	for _, seat := range doomed {
		names = append(names, s.Name(seat))
	}
	return engine.Illegal(at, "%s's strike must be answered first, and as it stands would put %s out",
		s.Name(s.striker), notation.And(names))
}

func (s *state) closeKeeping(h *engine.Hand) {
	if s.phase == keeping {
		h.Imply(deed{kind: refill, actor: s.due()}.action())
	}
}

func (s *state) notNow(at int) error {
	if s.phase == finished {
		return engine.Illegal(at, "the fight is over. %s", s.Question())
	}
	return engine.Illegal(at, "not now. %s", s.Question())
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
func (s *state) readDeed(args *engine.Args) (d deed, verb notation.Arg, err error) {
	if verb, err = args.Want("a name", notation.Word, notation.Number); err != nil {
		return d, verb, err
	}
	d, isVerb := s.readVerb(verb)
	d.actor = none
	if isVerb {
		return d, verb, nil
	}
	actor, err := s.findActor(verb)
	if notation.HasFault(err, notation.Invalid) {
		if spoken, isVerb := s.readSpokenVerb(verb); isVerb {
			spoken.actor = none
			return spoken, verb, nil
		}
		return d, verb, notation.Unknown(verb, "fighter or action", slices.Concat(s.targetNames(), verbs, s.comboNames(), tableWords))
	} else if err != nil {
		return d, verb, err
	}
	if verb, err = args.Want("what "+s.targetName(actor)+" does", notation.Word, notation.Number); err != nil {
		return d, verb, err
	}
	d, isVerb = s.readVerb(verb)
	if !isVerb {
		d, isVerb = s.readSpokenVerb(verb)
	}
	if !isVerb {
		return d, verb, notation.Unknown(verb, "action", slices.Concat(verbs, s.comboNames(), rosterWords))
	}
	d.actor = actor
	return d, verb, nil
}

func (s *state) readMove(args *engine.Args, h *engine.Hand) error {
	d, verb, err := s.readDeed(args)
	if err != nil {
		return err
	}
	shown := h.Speaker
	actions := h.Actions
	doomed := s.doomed()
	s.makeWayFor(d.kind, h)
	if h.Actions > actions {
		shown = none // The prompt showed whose window it was, and that has closed.
	}
	err = s.checkMoment(d.kind, verb)
	isActorOut := slices.Contains(doomed, d.actor) && !s.Standing(d.actor)
	if isActorOut || err != nil && doomed != nil && s.phase == finished {
		return s.answerFirst(doomed, verb.At)
	}
	if err != nil {
		return err
	}
	if d.actor == none {
		seats := s.possibleActors(d.kind)
		if len(seats) > 1 && h.Roll != nil && s.Next().Need.IsChoice() {
			seats = []int{s.shownActor(d, seats, shown, args.Rest)}
		}
		d.actor, err = s.onlyActor(seats, verb)
		if err != nil {
			return err
		}
	}
	if err := s.checkActor(d, verb); err != nil {
		return err
	}
	args.Rest, err = s.tidy(d, args.Rest, h)
	if err != nil {
		return err
	}
	return s.readDetails(d, verb, args, h)
}

// makeWayFor closes the windows that a deed is no part of.
func (s *state) makeWayFor(kind deedKind, h *engine.Hand) {
	switch kind {
	case boost, kick, shift, land, block, take:
		return
	}
	if s.closeBlow(h); kind != keep && kind != strike {
		s.closeKeeping(h)
	}
	if kind != check && kind != grab && !s.inSetup() {
		s.begin()
	}
	hasFury := func(f fighter) bool { return f.hasFury() }
	if kind == strike && s.phase == heroesTurn && s.begun && !slices.ContainsFunc(s.fighters, hasFury) {
		h.Imply(deed{kind: end, actor: s.due()}.action())
	}
}

func (s *state) checkMoment(kind deedKind, verb notation.Arg) error {
	var when string // the deed's moment, in words
	var now bool
	switch kind {
	case boost, kick, shift, land:
		when, now = "after a hit is rolled and before it lands", s.phase == hitting
	case block, take:
		when, now = "after a strike is rolled and before it lands", s.phase == blocking
	case strike:
		when, now = "in the goons' turn (after \"end\"), or in answer to a hit", s.phase == goonsTurn || s.phase == retaliating
	case keep:
		when, now = "between the goons' turn and the refill", s.phase == keeping
	case drop:
		when, now = "when a container has just broken", s.phase == dropping
	case heal:
		when, now = "when a container has just dropped a turkey", s.phase == healing
	case check:
		return nil
	default:
		if s.phase == heroesTurn && !s.inSetup() || kind == grab && s.betweenFights() {
			return nil
		}
		return s.notNow(verb.At)
	}
	if now {
		return nil
	}
	fault := notation.Illegal
	if kind == land || kind == take {
		fault = notation.Stray
	}
	return notation.Errorf(fault, verb.At, "%q comes only %s. %s", verbs[kind], when, s.Question())
}

// possibleActors returns who could be meant by a move without a name.
func (s *state) possibleActors(kind deedKind) []int {
	if kind == drop {
		return []int{s.owed[0]}
	}
	seats := engine.Waiting(s)
	if s.needsNoTurn(kind) {
		seats = nil
		s.listHeroes(deed{}, false, func(d deed) { seats = append(seats, d.target) })
	}
	return seats
}

func (s *state) onlyActor(seats []int, verb notation.Arg) (int, error) {
	if len(seats) == 1 {
		return seats[0], nil
	} else if len(seats) == 0 {
		return 0, engine.Illegal(verb.At, "no hero is standing")
	}
	var names []string
	for _, seat := range seats {
		names = append(names, s.Name(seat))
	}
	return 0, notation.Errorf(notation.Ambiguous, verb.At, "say who does this: %s", notation.Or(names))
}

// checkActor refuses a deed that is not its actor's to do, at all or at this moment.
func (s *state) checkActor(d deed, verb notation.Arg) error {
	name := s.targetName(d.actor)
	if d.kind == drop {
		if d.actor == s.owed[0] || d.actor == s.attacker { // The hero who broke it may roll for it.
			return nil
		}
		return engine.Illegal(verb.At, "it is %s that drops now, not %s", s.targetName(s.owed[0]), name)
	}
	if d.actor >= firstProp {
		return engine.Illegal(verb.At, "%s is a container: all it can do is drop", name)
	}
	f := &s.fighters[d.actor]
	switch {
	case f.isHero() && d.kind == strike:
		return engine.Illegal(verb.At, "%s is a hero: heroes hit, and goons strike", name)
	case !f.isHero() && d.kind != strike:
		return engine.Illegal(verb.At, "%s is a goon: all it can do is strike", name)
	case !f.standing():
		return engine.Illegal(verb.At, "%s is out of the fight", name)
	case s.needsNoTurn(d.kind) || s.isDue(f):
		return nil
	}
	return s.whyNotDue(d, verb)
}

// needsNoTurn reports whether any hero who stands may do a deed, whoever is due.
func (s *state) needsNoTurn(kind deedKind) bool {
	return kind == check || kind == grab && s.betweenFights()
}

// whyNotDue explains why a fighter for whom isDue is false may not act. It returns nil for the one
// whose hit or retaliation is being settled, of whom isDue knows nothing.
func (s *state) whyNotDue(d deed, verb notation.Arg) error {
	f := &s.fighters[d.actor]
	name := f.name
	switch {
	case f.stunned:
		return engine.Illegal(verb.At, "%s is stunned. %s", name, s.Question())
	case s.phase == heroesTurn && !s.ready(f):
		return engine.Illegal(verb.At, "%s has no Fury left and no combo to play", name)
	case s.phase == heroesTurn:
		return engine.Illegal(verb.At, "%s has acted in this lap. %s", name, s.Question())
	case s.phase == goonsTurn:
		return engine.Illegal(verb.At, "%s has struck already this turn. %s", name, s.Question())
	case s.phase == keeping:
		return engine.Illegal(verb.At, "%s has no Meter left to decide on", name)
	case s.phase == blocking && d.kind == take:
		return notation.Errorf(notation.Stray, verb.At, "%s has no strike to take. %s", name, s.Question())
	case s.phase == blocking || d.actor != s.due():
		return engine.Illegal(verb.At, "this is not for %s to do. %s", name, s.Question())
	}
	return nil
}
