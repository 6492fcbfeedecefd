package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/window"
	"github.com/bout/bout/notation"
)

var deedWords = [...]string{
	escalate: "escalate", pass: "pass", pay: "pay", take: "take", decline: "take",
	succumb: "succumb", fallout: "fallout", scar: "scar", leave: "leave",
}

// A reader performs statements: it checks each against the rules, and plays it through the hand.
// Moves are read here, and the other statements in setup.go, interlude.go, aftermath.go, define.go and marks.go.
type reader struct {
	*state
	hand *engine.Hand
}

func (s *state) Perform(statement []notation.Clause, h *engine.Hand) error {
	return h.Each(statement, reader{s, h}.readClause)
}

// readClause finds out which statement a clause is, and performs it.
func (r reader) readClause(args *engine.Args) error {
	switch first := args.Rest[0]; {
	case first.Is("fighter") || first.Is("hero") && r.hand.Roll != nil && r.declaresHero(args.Rest):
		args.Take(notation.Word)
		namesTeam := slices.ContainsFunc(args.Rest, func(arg notation.Arg) bool { return notation.Same(arg.Text, "team") })
		if first.Is("hero") && !namesTeam {
			args.Rest = append(slices.Clip(args.Rest), notation.Set("team", "heroes"))
		}
		return r.readFighter(args)
	case first.Is("fight"):
		args.Take(notation.Word)
		return r.readFight(first.At, args)
	}
	if verb, found := r.interludeVerb(args.Rest); found {
		return r.readInterlude(verb, args)
	}
	if side, found := r.wholeTeam(args.Rest); found && args.Rest[1].Is("fallout") {
		return r.readTeamFallout(side, args)
	} else if found {
		return r.readTeamLeave(side, args)
	}
	if r.isDefinition(args.Rest) {
		return r.readDefinition(args)
	}
	if r.isGoal(args.Rest) {
		return r.readGoal(args)
	}
	if r.hand.Roll != nil { // A person typed this. A saved record is never reworded.
		args.Rest = rewording{r.state, r.hand.TableDice}.understand(*args)
	}
	return r.readMove(args)
}

func (r reader) readMove(args *engine.Args) error {
	d, verb, err := r.readDeed(args)
	if err != nil {
		return err
	}
	f := &r.fighters[d.actor]
	switch {
	case d.kind == take:
		err = r.readTake(d, verb)
	case d.kind == use && f.moves[d.n].kind == defense:
		err = r.readDefense(d, verb, args)
	default:
		err = r.readAfterWindow(d, verb, args)
	}
	if err != nil {
		return err
	}
	return args.Done("NAME MOVE @TARGET DICE (FACES), or NAME pass @TARGET")
}

// readAfterWindow reads a move that is no part of a window, and so first closes any that is open.
func (r reader) readAfterWindow(d deed, verb notation.Arg, args *engine.Args) error {
	closed := r.closeWindows()
	isAnswer := d.kind == escalate || d.kind == succumb
	switch {
	case d.kind == fallout || d.kind == scar || d.kind == leave:
		return r.readAftermath(d, verb, args)
	case isAnswer && r.phase == hurting && d.actor == r.blow.target:
		return r.readAnswer(d, args)
	case !r.hasInitiative(d.actor):
		return closed.Explain(r.readInitiative(d, verb, args))
	}
	return r.readInitiative(d, verb, args)
}

// closeWindows lets an open blow land undefended, and then the rest of a sweep. It returns the first window.
func (r reader) closeWindows() (first window.Open) {
	if r.phase == defending {
		first = window.Remember(r.state, r.hand, r.Name(r.blow.actor)+"'s "+r.blowName())
	}
	for r.phase == defending {
		r.hand.Imply(deed{kind: take, actor: r.blow.target}.action())
	}
	return first
}

// readDeed reads the actor, who may be left out, and the action.
func (r reader) readDeed(args *engine.Args) (d deed, verb notation.Arg, err error) {
	verb, err = args.Want("a fighter's name", notation.Word, notation.Number)
	if err != nil {
		return d, verb, err
	}
	named := len(args.Rest) > 0 && args.Rest[0].IsName()
	d.actor, err = engine.FindSeat(r.state, verb)
	exact := err == nil && notation.Same(verb.Text, r.Name(d.actor))
	implied := r.impliedActor(verb)
	switch {
	case implied != nobody && !(named && exact):
		d.actor = implied
	case notation.Exact(verb.Text, verbs) >= 0:
		return d, verb, notation.Errorf(notation.Invalid, verb.At, "say who does this, as in: NAME %s. %s",
			verb.Text, r.Question())
	case notation.HasFault(err, notation.Invalid):
		known := slices.Concat(engine.Names(r.state), r.dueWords(), tableWords)
		return d, verb, notation.Unknown(verb, "fighter or statement", known)
	case err != nil:
		return d, verb, err
	default: // The first word was the actor, so the verb follows.
		verb, err = args.Want("what "+r.Name(d.actor)+" does", notation.Word, notation.Number)
		if err != nil {
			return d, verb, err
		}
	}
	if kind := notation.Exact(verb.Text, deedWords[:]); kind > 0 {
		d.kind = deedKind(kind)
		return d, verb, nil
	}
	moves := r.fighters[d.actor].moveNames()
	d.n, err = notation.Find(verb, "move", moves)
	if notation.HasFault(err, notation.Invalid) {
		advice := notation.Advice(verb.Text, append(moves, verbs...))
		err = notation.Errorf(notation.Invalid, verb.At, "%s has no move %q%s", r.Name(d.actor), verb.Text, advice)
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

func (r reader) dueWords() []string {
	if step := r.Next(); step.Need.IsChoice() {
		return slices.Concat(r.fighters[step.Seat].moveNames(), r.dueVerbs(step.Seat))
	}
	return nil
}

// dueVerbs returns the words of a seat's legal deeds, other than its moves.
func (r reader) dueVerbs(seat int) (words []string) {
	for _, a := range r.Legal(seat, nil) {
		if kind := unpack(a).kind; kind != use && !slices.Contains(words, deedWords[kind]) {
			words = append(words, deedWords[kind])
		}
	}
	return words
}

// impliedActor returns who must be meant by an action with no name before it.
func (r reader) impliedActor(verb notation.Arg) int {
	step := r.Next()
	isVerb := notation.Exact(verb.Text, verbs) >= 0
	if step.Need == engine.Choice {
		seat := step.Seat
		if isVerb && r.phase == defending && (verb.Is("pass") || verb.Is("pay")) {
			seat = r.holder
		}
		if isVerb || notation.Exact(verb.Text, r.fighters[seat].moveNames()) >= 0 {
			return seat
		}
	}
	owner := nobody
	for seat := range r.fighters {
		if notation.Exact(verb.Text, r.fighters[seat].moveNames()) < 0 {
			continue
		}
		if owner != nobody {
			return nobody
		}
		owner = seat
	}
	return owner
}

func (r reader) readTake(d deed, verb notation.Arg) error {
	if r.phase != defending {
		return notation.Errorf(notation.Stray, verb.At, "there is no attack or hinder to take. %s", r.Question())
	}
	if !r.mayDefend(d.actor) {
		return engine.Illegal(verb.At, "this move is aimed at %s, not at %s", r.Name(r.blow.target), r.Name(d.actor))
	}
	r.hand.Do(d.action())
	return nil
}

func (r reader) readDefense(d deed, verb notation.Arg, args *engine.Args) error {
	f := &r.fighters[d.actor]
	m := &f.moves[d.n]
	if r.phase != defending {
		return onlyAnAnswer(m, verb.At)
	}
	if !r.mayDefend(d.actor) && r.allyDefense {
		return engine.Illegal(verb.At, "only %s or a teammate who is standing may defend", r.Name(r.blow.target))
	} else if !r.mayDefend(d.actor) {
		return engine.Illegal(verb.At, "only the target, %s, may defend", r.Name(r.blow.target))
	}
	if err := r.whyNot(f, m.name, r.cost(f, m), false, verb.At); err != nil {
		return err
	}
	r.hand.Do(d.action())
	return r.hand.Throw(args.Roll())
}

func (r reader) readAnswer(d deed, args *engine.Args) error {
	if d.kind == escalate {
		count, written := args.Take(notation.Count)
		d.n = 1
		if written {
			d.n = count.N
		}
		if d.n < 1 || d.n > r.blow.hurts {
			return engine.Illegal(count.At, "%s has %s to answer, and escalates once for each",
				r.Name(d.actor), notation.Plural(r.blow.hurts, "hurt"))
		}
		if err := r.whyNotEscalate(&r.fighters[d.actor], d.n, count.At); err != nil {
			return err
		}
	}
	r.hand.Do(d.action())
	return nil
}

func (r reader) readInitiative(d deed, verb notation.Arg, args *engine.Args) (err error) {
	f := &r.fighters[d.actor]
	switch {
	case r.phase == finished:
		return engine.Illegal(verb.At, "the fight is over. %s", r.Question())
	case r.phase == hurting || r.Next().Need == engine.Setup:
		return engine.Illegal(verb.At, "not yet. %s", r.Question())
	case f.out:
		return engine.Illegal(verb.At, "%s is out of the fight", f.name)
	case d.kind == succumb:
		return engine.Illegal(verb.At,
			"%s is not hurt, and only a hurt fighter succumbs (\"gm remove\" overrules that)", f.name)
	case !r.hasInitiative(d.actor):
		fault := notation.Illegal
		if d.kind == pass {
			fault = notation.Stray // It may have been made unasked.
		}
		return notation.Errorf(fault, verb.At, "%s has the initiative, and must pass it before %s can act",
			r.Name(r.holder), f.name)
	case d.kind == pay && f.debt == 0:
		return engine.Illegal(verb.At, "%s has no debt to pay", f.name)
	case d.kind == escalate:
		d.n = 1
		err = r.whyNot(f, "escalate", escalateCost, true, verb.At)
		if err == nil {
			err = r.whyNotEscalate(f, 1, verb.At)
		}
	case d.kind == use:
		m := &f.moves[d.n]
		err = r.whyNot(f, m.name, r.cost(f, m), true, verb.At)
		if err == nil {
			d.target, err = r.readTarget(d, args)
		}
	case d.kind == pass:
		d.target, err = r.readTarget(d, args)
	}
	if err != nil {
		return err
	}
	r.hand.Do(d.action())
	if d.kind == use {
		return r.hand.Throw(args.Roll())
	}
	return nil
}

func (r reader) readTarget(d deed, args *engine.Args) (int, error) {
	i := slices.IndexFunc(args.Rest, func(arg notation.Arg) bool {
		return arg.Kind == notation.Target || arg.Kind == notation.Word
	})
	if i < 0 {
		return r.onlyTarget(d, args.At())
	}
	name := args.Rest[i]
	args.Rest = slices.Concat(args.Rest[:i], args.Rest[i+1:])
	target, err := engine.FindSeat(r.state, name)
	if side := notation.Exact(name.Text, r.teams); err != nil && side >= 0 && r.hand.Roll != nil {
		target, err = r.memberOf(side, d, name)
	}
	switch {
	case err != nil:
		return 0, err
	case r.fighters[target].out:
		return 0, engine.Illegal(name.At, "%s is out of the fight", r.Name(target))
	case d.kind == use && !r.isFoe(d.actor, target):
		return 0, engine.Illegal(name.At, "%s is on %s's team: attacks and hinders name opponents only",
			r.Name(target), r.Name(d.actor))
	}
	return target, nil
}

// memberOf returns whom a team's name means as a target: its only fighter who stands.
func (r reader) memberOf(side int, d deed, team notation.Arg) (int, error) {
	var seats []int
	var names []string
	for seat := range r.fighters {
		if r.fighters[seat].side == side && r.Standing(seat) && seat != d.actor {
			seats = append(seats, seat)
			names = append(names, notation.At(r.Name(seat)).String())
		}
	}
	switch len(seats) {
	case 0:
		return 0, engine.Illegal(team.At, "nobody else of team %s is standing", r.teams[side])
	case 1:
		return seats[0], nil
	}
	return 0, notation.Errorf(notation.Ambiguous, team.At, "say which of team %s: %s", r.teams[side], notation.Or(names))
}

// declaresHero reports whether a statement that starts with "hero" brings in a fighter, as it would in the brawl.
func (r reader) declaresHero(args []notation.Arg) bool {
	_, isNobody := engine.FindSeat(r.state, args[0])
	return isNobody != nil && slices.ContainsFunc(args, func(arg notation.Arg) bool { return arg.Kind == notation.Pair })
}

func (r reader) onlyTarget(d deed, at int) (target int, err error) {
	var names []string
	for seat := range r.fighters {
		if r.isFoe(d.actor, seat) || d.kind == pass && seat != d.actor && r.Standing(seat) {
			target = seat
			names = append(names, notation.At(r.Name(seat)).String())
		}
	}
	if len(names) != 1 {
		err = notation.Errorf(notation.Ambiguous, at, "name the target: %s", notation.Or(names))
	}
	return target, err
}
