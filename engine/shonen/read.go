package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

var deedWords = [...]string{
	escalate: "escalate", pass: "pass", pay: "pay", take: "take", decline: "take",
	succumb: "succumb", fallout: "fallout", scar: "scar", leave: "leave",
}

func (s *state) Perform(statement []notation.Clause, h *engine.Hand) error {
	return h.Each(statement, func(args *engine.Args) error {
		switch first := args.Rest[0]; {
		case first.Is("fighter"):
			args.Take(notation.Word)
			return s.readFighter(args, h)
		case first.Is("fight"):
			args.Take(notation.Word)
			return s.readFight(first.At, args, h)
		}
		if verb, found := s.interludeVerb(args.Rest); found {
			return s.readInterlude(verb, args, h)
		}
		if side, found := s.wholeTeam(args.Rest); found {
			return s.readTeamLeave(side, args, h)
		}
		if isDefinition(s, args.Rest) {
			return readDefinition(s, args, h)
		}
		if h.Roll != nil {
			args.Rest = s.understand(*args, h.TableDice)
		}
		return s.readMove(args, h)
	})
}

func (s *state) readMove(args *engine.Args, h *engine.Hand) error {
	d, verb, err := s.readDeed(args)
	if err != nil {
		return err
	}
	f := &s.fighters[d.actor]
	switch {
	case d.kind == take:
		err = s.readTake(d, verb, h)
	case d.kind == use && f.moves[d.n].kind == defense:
		err = s.readDefense(d, verb, args, h)
	default:
		s.closeImplied(h)
		if d.kind == fallout || d.kind == scar || d.kind == leave {
			err = s.readAftermath(d, verb, args, h)
		} else if s.phase == hurting && d.actor == s.blow.target && (d.kind == escalate || d.kind == succumb) {
			err = s.readAnswer(d, args, h)
		} else {
			err = s.readInitiative(d, verb, args, h)
		}
	}
	if err != nil {
		return err
	}
	return args.Done("NAME MOVE @TARGET DICE (FACES), or NAME pass @TARGET")
}

// closeImplied closes an open window, as any statement that is no part of it does.
func (s *state) closeImplied(h *engine.Hand) {
	if s.phase == defending {
		h.Imply(deed{kind: take, actor: s.blow.target}.action())
	}
}

// readDeed reads the actor, who may be left out, and the action.
func (s *state) readDeed(args *engine.Args) (d deed, verb notation.Arg, err error) {
	verb, err = args.Want("a fighter's name", notation.Word, notation.Number)
	if err != nil {
		return d, verb, err
	}
	named := len(args.Rest) > 0 && args.Rest[0].IsName()
	d.actor, err = engine.FindSeat(s, verb)
	exact := err == nil && notation.Same(verb.Text, s.Name(d.actor))
	implied := s.impliedActor(verb)
	switch {
	case implied != nobody && !(named && exact):
		d.actor = implied
	case notation.Exact(verb.Text, verbs) >= 0:
		return d, verb, notation.Errorf(notation.Invalid, verb.At, "say who does this, as in: NAME %s. %s", verb.Text, s.Question())
	case notation.HasFault(err, notation.Invalid):
		known := slices.Concat(engine.Names(s), s.dueMoves(), tableWords)
		return d, verb, notation.Unknown(verb, "fighter or statement", known)
	case err != nil:
		return d, verb, err
	default: // The first word was the actor, so the verb follows.
		verb, err = args.Want("what "+s.Name(d.actor)+" does", notation.Word, notation.Number)
		if err != nil {
			return d, verb, err
		}
	}
	if kind := notation.Exact(verb.Text, deedWords[:]); kind > 0 {
		d.kind = deedKind(kind)
		return d, verb, nil
	}
	moves := s.fighters[d.actor].moveNames()
	d.n, err = notation.Find(verb, "move", moves)
	if notation.HasFault(err, notation.Invalid) {
		advice := notation.Advice(verb.Text, append(moves, verbs...))
		err = notation.Errorf(notation.Invalid, verb.At, "%s has no move %q%s", s.Name(d.actor), verb.Text, advice)
	}
	return d, verb, err
}

func (f *fighter) moveNames() []string {
	names := make([]string, len(f.moves))
	for i, m := range f.moves {
		names[i] = m.name
	}
	return names
}

func (s *state) dueMoves() []string {
	if step := s.Next(); step.Need.IsChoice() {
		return s.fighters[step.Seat].moveNames()
	}
	return nil
}

// impliedActor returns who must be meant by an action with no name before it.
func (s *state) impliedActor(verb notation.Arg) int {
	step := s.Next()
	isVerb := notation.Exact(verb.Text, verbs) >= 0
	if step.Need == engine.Choice {
		seat := step.Seat
		if isVerb && s.phase == defending && (verb.Is("pass") || verb.Is("pay")) {
			seat = s.holder
		}
		if isVerb || notation.Exact(verb.Text, s.fighters[seat].moveNames()) >= 0 {
			return seat
		}
	}
	owner := nobody
	for seat := range s.fighters {
		if notation.Exact(verb.Text, s.fighters[seat].moveNames()) < 0 {
			continue
		}
		if owner != nobody {
			return nobody
		}
		owner = seat
	}
	return owner
}

func (s *state) readTake(d deed, verb notation.Arg, h *engine.Hand) error {
	if s.phase != defending {
		return notation.Errorf(notation.Stray, verb.At, "there is no attack or hinder to take. %s", s.Question())
	}
	if !s.mayDefend(d.actor) {
		return engine.Illegal(verb.At, "this move is aimed at %s, not at %s", s.Name(s.blow.target), s.Name(d.actor))
	}
	h.Do(d.action())
	return nil
}

func (s *state) readDefense(d deed, verb notation.Arg, args *engine.Args, h *engine.Hand) error {
	f := &s.fighters[d.actor]
	m := &f.moves[d.n]
	if s.phase != defending {
		return onlyAnAnswer(m, verb.At)
	}
	if !s.mayDefend(d.actor) && s.allyDefense {
		return engine.Illegal(verb.At, "only %s or a teammate who is standing may defend", s.Name(s.blow.target))
	} else if !s.mayDefend(d.actor) {
		return engine.Illegal(verb.At, "only the target, %s, may defend", s.Name(s.blow.target))
	}
	if err := s.whyNot(f, m.name, s.cost(f, m), false, verb.At); err != nil {
		return err
	}
	h.Do(d.action())
	return h.Throw(args.Roll())
}

func (s *state) readAnswer(d deed, args *engine.Args, h *engine.Hand) error {
	if d.kind == escalate {
		count, written := args.Take(notation.Count)
		d.n = 1
		if written {
			d.n = count.N
		}
		if d.n < 1 || d.n > s.blow.hurts {
			return engine.Illegal(count.At, "%s has %s to answer, and escalates once for each", s.Name(d.actor), notation.Plural(s.blow.hurts, "hurt"))
		}
		if err := s.whyNotEscalate(&s.fighters[d.actor], d.n, count.At); err != nil {
			return err
		}
	}
	h.Do(d.action())
	return nil
}

func (s *state) readInitiative(d deed, verb notation.Arg, args *engine.Args, h *engine.Hand) (err error) {
	f := &s.fighters[d.actor]
	switch {
	case s.phase == finished:
		return engine.Illegal(verb.At, "the fight is over. %s", s.Question())
	case s.phase == hurting || s.Next().Need == engine.Setup:
		return engine.Illegal(verb.At, "not yet. %s", s.Question())
	case f.out:
		return engine.Illegal(verb.At, "%s is out of the fight", f.name)
	case d.kind == succumb:
		return engine.Illegal(verb.At, "%s is not hurt, and only a hurt fighter succumbs (\"gm remove\" overrules that)", f.name)
	case !s.hasInitiative(d.actor):
		return engine.Illegal(verb.At, "%s has the initiative, and must pass it before %s can act", s.Name(s.holder), f.name)
	case d.kind == pay && f.debt == 0:
		return engine.Illegal(verb.At, "%s has no debt to pay", f.name)
	case d.kind == escalate:
		d.n = 1
		err = s.whyNot(f, "escalate", escalateCost, true, verb.At)
		if err == nil {
			err = s.whyNotEscalate(f, 1, verb.At)
		}
	case d.kind == use:
		m := &f.moves[d.n]
		err = s.whyNot(f, m.name, s.cost(f, m), true, verb.At)
		if err == nil {
			d.target, err = s.readTarget(d, args)
		}
	case d.kind == pass:
		d.target, err = s.readTarget(d, args)
	}
	if err != nil {
		return err
	}
	h.Do(d.action())
	if d.kind == use {
		return h.Throw(args.Roll())
	}
	return nil
}

func (s *state) readTarget(d deed, args *engine.Args) (int, error) {
	i := slices.IndexFunc(args.Rest, func(arg notation.Arg) bool {
		return arg.Kind == notation.Target || arg.Kind == notation.Word
	})
	if i < 0 {
		return s.onlyTarget(d, args.At())
	}
	name := args.Rest[i]
	args.Rest = slices.Concat(args.Rest[:i], args.Rest[i+1:])
	target, err := engine.FindSeat(s, name)
	switch {
	case err != nil:
		return 0, err
	case s.fighters[target].out:
		return 0, engine.Illegal(name.At, "%s is out of the fight", s.Name(target))
	case d.kind == use && !s.isFoe(d.actor, target):
		return 0, engine.Illegal(name.At, "%s is on %s's team: attacks and hinders name opponents only", s.Name(target), s.Name(d.actor))
	}
	return target, nil
}

func (s *state) onlyTarget(d deed, at int) (target int, err error) {
	var names []string
	for seat := range s.fighters {
		if s.isFoe(d.actor, seat) || d.kind == pass && seat != d.actor && s.Standing(seat) {
			target = seat
			names = append(names, notation.At(s.Name(seat)).String())
		}
	}
	if len(names) != 1 {
		err = notation.Errorf(notation.Ambiguous, at, "name the target: %s", notation.Or(names))
	}
	return target, err
}
