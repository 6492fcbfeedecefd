package table

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file reads the lines of a client that plays one side.

// SeatsOf returns the seats of a fighter or a team. The name must be whole, since it decides who may do what.
func (f *Fight) SeatsOf(side string) ([]int, error) {
	p := f.Position()
	seats, err := engine.SeatsOf(p, side)
	if err != nil {
		return nil, errors.New(err.Error()) // Its place is not within any line.
	}
	first := seats[0]
	if notation.Exact(side, []string{p.Name(first), p.Alias(first), p.SideName(p.Side(first))}) < 0 {
		return nil, fmt.Errorf("there is no fighter or team %q; did you mean %s?", side, p.Name(first))
	}
	if len(seats) == 1 && engine.HidesTeam(p, first) && notation.Same(side, p.Name(first)) {
		return nil, fmt.Errorf("%s is the name of both a fighter and a team: the game master must rename one", side)
	}
	return seats, nil
}

// seatsOf returns the seats whose choices a client may make.
func (f *Fight) seatsOf(by Client) ([]int, error) {
	seats, err := f.SeatsOf(by.Side)
	if err != nil {
		return nil, err
	}
	seats = slices.DeleteFunc(seats, f.IsNPC)
	if len(seats) == 0 {
		return nil, fmt.Errorf("a script plays %s", by.Side)
	}
	return seats, nil
}

// A side reads one line of a client that plays a fighter or a team.
type side struct {
	fight *Fight
	by    Client
	own   []int // the seats whose choices it may make
}

func newSide(f *Fight, by Client) (side, error) {
	own, err := f.seatsOf(by)
	s := side{fight: f, by: by, own: own}
	if err != nil || by.Ask == "" {
		return s, err
	}
	asked, err := f.askedSeat(by)
	if err == nil {
		err = s.owns([]int{asked})
	}
	s.own = []int{asked}
	return s, err
}

// choose sets a line of the side's choices going as a job.
func (s side) choose(line Line) error {
	d := &draft{actions: s.sharedWord(line.Clauses)}
	if d.actions == nil {
		if err := s.refuseTableWords(line.Clauses); err != nil {
			return err
		}
		line.Clauses = s.withActor(line.Clauses)
		d.line = &line
	}
	s.fight.start(job{by: s.by, side: s, draft: d})
	return nil
}

// resignersIn returns the seats that give up in a line, if any do.
func (s side) resignersIn(line Line) []int {
	for _, c := range line.Clauses {
		if seats := engine.Resigners(s.fight.Position(), c); seats != nil {
			return seats
		}
	}
	return nil
}

// resign plays a resignation. It must be the side's own, but need not wait its turn.
func (s side) resign(line Line, resigners []int) error {
	f := s.fight
	whole, err := f.SeatsOf(s.by.Side)
	switch {
	case err != nil:
		return err
	case len(line.Clauses) > 1:
		return errors.New("want the resignation alone on its line")
	case slices.ContainsFunc(resigners, func(seat int) bool { return !slices.Contains(whole, seat) }):
		return fmt.Errorf("%s may resign only for itself", s.by.Side)
	case !slices.ContainsFunc(resigners, func(seat int) bool { return slices.Contains(s.own, seat) }):
		return fmt.Errorf("a script plays %s", f.Position().Name(resigners[0]))
	}
	f.start(job{by: s.by, draft: &draft{line: &line, isVetted: true}})
	return nil
}

// waiverIn returns the waiver that a line is, for the side's own seats, or nil.
func (s side) waiverIn(line Line) *waiver {
	w := readWaiver(s.fight, line)
	if w == nil {
		return nil
	}
	w.keepOnly(s.own, nil)
	if !w.coversAnyone(s.fight) {
		return nil
	}
	return w
}

// seal holds a side's secret choice, and plays the round if it was the last one missing.
func (s side) seal(clauses []notation.Clause) error {
	f := s.fight
	due := slices.DeleteFunc(s.ownDue(), f.hasChosen)
	if len(due) == 0 {
		return fmt.Errorf("%s has chosen already", s.by.Side)
	}
	if err := s.refuseTableWords(clauses); err != nil {
		return err
	}
	if len(clauses) > 1 {
		return notation.Errorf(notation.Illegal, clauses[1].Args[0].At, "want only %s's own choice", s.by.Side)
	}
	p := f.Position()
	h := engine.DryHand()
	h.Speaker = due[0]
	h.ChoicesOnly = true
	var chosen []engine.Action
	h.Watch = func(_ engine.Position, a engine.Action) { chosen = append(chosen, a) }
	if err := h.Play(p.CopyTo(nil), clauses); !errors.Is(err, engine.ErrDry) {
		return err
	}
	seat := p.Actor(chosen[0])
	if !slices.Contains(due, seat) {
		return notYours(p, seat)
	}
	f.moment.seal(secret{seat: seat, action: chosen[0]})
	if f.job.blocked != nil {
		f.job.blocked = nil // The game master's round goes on, and asks for what is still missing.
		return nil
	}
	f.start(job{by: s.by})
	f.revealIfAllChosen()
	return nil
}

// sharedWord returns the actions of a line that is only a word without an actor, such as "refill" or "end".
// From the game master it speaks for everyone, and from a side only for that side's fighters.
func (s side) sharedWord(clauses []notation.Clause) (actions []engine.Action) {
	p := s.fight.Position().CopyTo(nil)
	args := clauses[0].Args
	if len(clauses) > 1 || len(args) > 2 {
		return nil
	}
	own := s.own
	if len(args) == 2 {
		own = slices.DeleteFunc(slices.Clone(own), func(seat int) bool { return !args[0].Is(p.Name(seat)) })
	}
	word := args[len(args)-1]
	for _, seat := range own {
		closer, inWindow := p.Closer(seat)
		if inWindow && word.Is(p.Label(closer)) {
			actions = append(actions, closer)
			p.Apply(closer, nil)
			continue
		}
		for _, a := range p.Legal(seat, nil) {
			if actions == nil && word.Is(p.Label(a)) && s.speaksForAll(p, a) && s.isAlone() {
				return []engine.Action{a}
			}
		}
	}
	return actions
}

// speaksForAll reports whether a choice is made for everyone who is due, as the end of a turn is.
func (s side) speaksForAll(p engine.Position, a engine.Action) bool {
	closer, inWindow := p.Closer(p.Actor(a))
	return slices.Contains(s.fight.Record().Game.TableWords, p.Label(a)) && !(inWindow && a == closer)
}

// ownDue returns the side's seats that are due.
func (s side) ownDue() []int {
	return slices.DeleteFunc(s.fight.People(), func(seat int) bool { return !slices.Contains(s.own, seat) })
}

// isAlone reports whether no person outside the side is due.
func (s side) isAlone() bool { return len(s.ownDue()) == len(s.fight.People()) }

// refuseTableWords refuses the words that have no actor, with or without a name in front.
func (s side) refuseTableWords(clauses []notation.Clause) error {
	f := s.fight
	for _, c := range clauses {
		word := c.Args[0]
		if len(c.Args) == 2 && notation.Exact(word.Text, engine.Names(f.Position())) >= 0 {
			word = c.Args[1]
		}
		isTableWord := word.Kind == notation.Word && notation.Exact(word.Text, f.Record().Game.TableWords) >= 0
		isName := notation.Exact(word.Text, engine.Names(f.Position())) >= 0 // A fighter may be called Goal.
		if word.Is("gm") || engine.IsDefinition(c) || isTableWord && !isName {
			return notation.Errorf(notation.Illegal, word.At,
				"%q speaks for the whole table, so it is for the game master%s", word.Text, s.exceptionFor(word))
		}
	}
	return nil
}

// exceptionFor returns the end of a refusal of a word, if that would be the side's to say were it alone.
func (s side) exceptionFor(word notation.Arg) string {
	p := s.fight.Position()
	for _, seat := range s.own {
		if slices.ContainsFunc(p.Legal(seat, nil), func(a engine.Action) bool { return word.Is(p.Label(a)) }) {
			return ", or for a side when nobody else is due"
		}
	}
	return ""
}

// withActor puts the side's fighter in front of each clause that names no actor, if only one can be meant.
func (s side) withActor(clauses []notation.Clause) []notation.Clause {
	f := s.fight
	own := s.own
	p := f.Position()
	if len(own) > 1 {
		own = s.ownDue()
	}
	if len(own) != 1 {
		return clauses
	}
	named := slices.Clone(clauses)
	for i, c := range named {
		actor := notation.Name(p.Name(own[0]))
		actor.At = c.Args[0].At
		c.Args = slices.Concat([]notation.Arg{actor}, c.Args)
		if _, err := engine.FindSeat(p, named[i].Args[0]); err != nil || s.readsAsOwn(c) {
			named[i] = c
		}
	}
	return named
}

// readsAsOwn reports whether a clause that starts with a fighter's name, or its beginning, makes sense as a move.
func (s side) readsAsOwn(c notation.Clause) bool {
	_, err := s.fight.publicFight().Try([]notation.Clause{c})
	return !notation.HasFault(err, notation.Invalid)
}

// standInFor returns the side for which a game master's line is a secret choice alone. That is an NPC without a
// script, or at a shared table anyone.
func (f *Fight) standInFor(by Client, line Line) (side, bool) {
	p := f.Position()
	if p.Next().Need != engine.Secret || len(f.People()) < 2 || len(line.Clauses) != 1 || f.admitMove() != nil {
		return side{}, false
	}
	seat, err := engine.FindSeat(p, line.Clauses[0].Args[0])
	if err != nil || f.hasChosen(seat) || f.PlaysItself(seat) {
		return side{}, false
	}
	if !f.isShared() && (!f.IsNPC(seat) || by.Mode != Program) {
		return side{}, false
	}
	return side{fight: f, by: by, own: []int{seat}}, true
}
