package table

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file plays the lines of a client that has one side. side.begin, in guard.go, sorts a line into one of four kinds:
// a resignation, a waiver such as "take all", a secret choice, or an ordinary choice.

// SeatsOf returns the seats of a fighter or a team. The name must be whole, since it decides who may do what.
func (f *Fight) SeatsOf(side string) ([]int, error) {
	p := f.Position()
	seats, err := engine.SeatsOf(p, side)
	if err != nil {
		return nil, notation.WithoutPlace(err)
	}
	first := seats[0]
	wholeNames := []string{p.Name(first), p.Alias(first), p.SideName(p.Side(first))}
	if notation.Exact(side, wholeNames) < 0 {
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

// newSide returns a client's side. If the client answers a question, that is only the fighter who was asked.
func newSide(f *Fight, by Client) (side, error) {
	own, err := f.seatsOf(by)
	if err != nil {
		return side{}, err
	}
	s := side{fight: f, by: by, own: own}
	if by.Ask == "" {
		return s, nil
	}
	asked, err := f.askedSeat(by)
	if err != nil {
		return side{}, err
	}
	if err := s.owns([]int{asked}); err != nil {
		return side{}, err
	}
	s.own = []int{asked}
	return s, nil
}

// choose starts a job for a line of the side's choices. The line is played under the guard: see playClauses.
func (s side) choose(line Line) error {
	if actions := s.tableWordActions(line.Clauses); actions != nil {
		s.fight.start(job{by: s.by, side: s, draft: &draft{actions: actions}})
		return nil
	}
	if err := s.refuseTableWords(line.Clauses); err != nil {
		return err
	}
	line.Clauses = s.withActor(line.Clauses)
	s.fight.start(job{by: s.by, side: s, draft: &draft{line: &line}})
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
	whole, err := f.SeatsOf(s.by.Side) // A team may resign with those of its fighters that scripts play.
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
	w.keepOnly(s.own)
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
	h := engine.DryHand() // It reads the choice, and stops with ErrDry at the one that is missing.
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

// ownDue returns the side's seats that are due.
func (s side) ownDue() []int {
	return slices.DeleteFunc(s.fight.People(), func(seat int) bool { return !slices.Contains(s.own, seat) })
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
	for i, clause := range clauses {
		actor := notation.Name(p.Name(own[0]))
		actor.At = clause.Args[0].At
		withName := clause
		withName.Args = slices.Concat([]notation.Arg{actor}, clause.Args)
		// A first word that could be a fighter's name, or the start of one, may still be meant as a verb.
		_, notAName := engine.FindSeat(p, clause.Args[0])
		if notAName != nil || s.makesSense(withName) {
			named[i] = withName
		}
	}
	return named
}

// makesSense reports whether a clause is a move in the game's words, whether or not it is legal now.
func (s side) makesSense(c notation.Clause) bool {
	_, err := s.fight.publicFight().Try([]notation.Clause{c})
	return !notation.HasFault(err, notation.Invalid)
}

// standInFor returns the side for which the game master chooses, if their line is one fighter's secret choice while
// another's is still to come. At a shared table that may be anyone. Otherwise it is an NPC without a script, and the
// client must be a program.
func (f *Fight) standInFor(by Client, line Line) (side, bool) {
	p := f.Position()
	severalChoose := p.Next().Need == engine.Secret && len(f.People()) > 1
	if !severalChoose || len(line.Clauses) != 1 || f.admitMove() != nil {
		return side{}, false
	}
	seat, err := engine.FindSeat(p, line.Clauses[0].Args[0])
	if err != nil || f.hasChosen(seat) || f.PlaysItself(seat) {
		return side{}, false
	}
	mayStandIn := f.isShared() || f.IsNPC(seat) && by.Mode == Program
	return side{fight: f, by: by, own: []int{seat}}, mayStandIn
}
