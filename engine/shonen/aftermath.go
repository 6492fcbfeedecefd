package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file reads what follows a fight: fallout, scars, leaving, and "fight". Their rules are in fallout.go.

func (r reader) readFight(at int, args *engine.Args) error {
	if r.phase != finished {
		return engine.Illegal(at, "this fight is not over: play it out, or stop it with \"gm end\"")
	}
	if err := r.rollOwed(at, func(*fighter) bool { return true }); err != nil {
		return err
	}
	r.nextFight()
	r.hand.Declare(notation.Say("fight"))
	narrator{r.state, r.hand.Log}.tellNextFight()
	return args.Done("fight")
}

func (r reader) readAftermath(d deed, verb notation.Arg, args *engine.Args) error {
	f := &r.fighters[d.actor]
	owed, owes := f.owes()
	switch {
	case d.kind == leave && !r.begun && r.phase == initiative:
		r.hand.State(notation.Act(f.name, "leave"))
		narrator{r.state, r.hand.Log}.tellLeave(f)
		r.fighters = slices.Delete(r.fighters, d.actor, d.actor+1)
		return nil
	case r.phase != finished:
		return engine.Illegal(verb.At, "%s comes between fights, and this one is not over", deedWords[d.kind])
	case f.leaves || f.dead():
		return engine.Illegal(verb.At, "%s is gone", f.name)
	case d.kind == leave:
		r.hand.Do(d.action())
		return nil
	case d.kind == scar && (!owes || owed != scar):
		return engine.Illegal(verb.At, "%s owes no scar: it follows a fallout of %d or more, once",
			f.name, bands[scarBand].from)
	case d.kind == fallout && f.fallout > 0:
		return engine.Illegal(verb.At, "%s has rolled fallout already", f.name)
	case !owes:
		return engine.Illegal(verb.At, "%s took no escalations out of this fight, so there is no fallout to roll",
			f.name)
	}
	r.hand.Do(d.action())
	return r.hand.Throw(args.Roll())
}

// readTeamFallout makes every roll that a team owes.
func (r reader) readTeamFallout(side int, args *engine.Args) error {
	team := args.Rest[0]
	before := r.hand.Moves
	if err := r.rollOwed(team.At, func(f *fighter) bool { return f.side == side && r.phase == finished }); err != nil {
		return err
	}
	if r.hand.Moves == before {
		return engine.Illegal(team.At, "nobody of team %s owes fallout now", r.teams[side])
	}
	return nil
}

// rollOwed makes the rolls that some fighters owe.
func (r reader) rollOwed(at int, includes func(*fighter) bool) error {
	for seat := range r.fighters {
		for includes(&r.fighters[seat]) { // Fallout can bring a scar, which is a second roll.
			kind, owes := r.fighters[seat].owes()
			if !owes {
				break
			}
			if r.hand.Roll == nil {
				return engine.Illegal(at, "%s still has to roll %s before the next fight", r.Name(seat), deedWords[kind])
			}
			r.hand.Do(deed{kind: kind, actor: seat}.action())
			if err := r.hand.Finish(); err != nil {
				return err
			}
		}
	}
	return nil
}
