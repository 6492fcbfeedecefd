package shonen

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// This file holds what fighters do between fights, other than fallout.

const (
	rebuildWord = "rebuild"
	sitOutWord  = "sit-out"
	returnWord  = "return"
)

var interludeSpellings = [...]struct{ typed, verb string }{
	{rebuildWord, rebuildWord}, {"rebuilds", rebuildWord}, {returnWord, returnWord}, {"returns", returnWord},
	{sitOutWord, sitOutWord}, {"sits-out", sitOutWord}, {"sit", sitOutWord}, {"sits", sitOutWord},
}

// betweenFights reports whether the last fight is over, or nobody has acted in this one.
func (s *state) betweenFights() bool { return s.phase == finished || !s.begun && s.phase == initiative }

// interludeVerb returns the verb of a statement such as "Mei sit-out".
// During a fight it gives way to any other reading.
func (r reader) interludeVerb(args []notation.Arg) (verb string, found bool) {
	if len(args) < 2 || !args[0].IsName() || args[1].Kind != notation.Word {
		return "", false
	}
	if word := args[1].Text; word == "" || !strings.ContainsRune("rRsS", rune(word[0])) {
		return "", false // Every move of a file comes this way, and the first letter rules most of them out.
	}
	for _, spelling := range interludeSpellings {
		if args[1].Is(spelling.typed) {
			_, _, err := r.readDeed(&engine.Args{Rest: args})
			isBenched := notation.Exact(args[0].Text, r.allNames()) >= len(r.fighters)
			return spelling.verb, err != nil || isBenched || r.phase == finished
		}
	}
	return "", false
}

func (r reader) readInterlude(verb string, args *engine.Args) error {
	name, word := args.Rest[0], args.Rest[1]
	args.Rest = args.Rest[2:]
	if verb == sitOutWord && len(args.Rest) > 0 && args.Rest[0].Is("out") {
		args.Rest = args.Rest[1:]
	}
	i, err := notation.Find(name, "fighter", r.allNames())
	if err != nil {
		return err
	}
	if !r.betweenFights() {
		return engine.Illegal(word.At, "%s comes between fights, and this one is not over", verb)
	}
	r.bench = slices.Clone(r.bench)
	r.revised = true
	f := r.member(i)
	if f.leaves || f.dead() {
		return engine.Illegal(name.At, "%s is gone", f.name)
	}
	written := notation.Act(f.name, verb)
	switch verb {
	case rebuildWord:
		if change, found := takeToughnessChange(args); found {
			f.changeToughness(change, r.hand.Log)
			written.Add(toughnessChange(change))
		} else {
			err = f.rebuild(r.defined, args, &written, r.hand.Log)
		}
	case sitOutWord:
		err = r.sitOut(i, word.At)
	default:
		err = r.comeBack(i, word.At)
	}
	if err != nil {
		return err
	}
	r.hand.State(written)
	return args.Done("NAME " + verb)
}

// member returns the fighter at an index of allNames.
func (r reader) member(i int) *fighter {
	if i < len(r.fighters) {
		return &r.fighters[i]
	}
	return &r.bench[i-len(r.fighters)]
}

// rebuild replaces all of a fighter's moves, and may change the budget, the limit and their own abilities.
func (f *fighter) rebuild(defined []*ability.Ability, args *engine.Args, written *notation.Clause, log *engine.Log) error {
	at := args.At()
	for _, arg := range args.Rest {
		_, isMove := moveOf(arg)
		if !isMove && notation.Exact(arg.Text, []string{"team", "toughness", "escalations", hollowKey, scarsKey}) >= 0 {
			return engine.Illegal(arg.At, "rebuild keeps a fighter's %s: only \"gm set\" changes that", arg.Text)
		}
	}
	b := build{fighter: fighter{limit: f.limit}, budget: int(f.budget), team: notation.Set("team", "unchanged")}
	b.defined = defined
	givesAbilities := slices.ContainsFunc(args.Rest, isAbilitiesSetting)
	if err := b.read(args); err != nil {
		return err
	}
	if len(b.moves) == 0 {
		return notation.Errorf(notation.Invalid, at, "want every move of the new build, as in: Jab=atk3 Guard=def4")
	}
	f.moves = b.moves
	f.limit = b.limit
	f.budget = int32(b.budget)
	settings := b.clause().Args[2:]
	if givesAbilities {
		f.abilities = b.abilities
		if len(b.abilities) == 0 {
			settings = append(settings, abilitiesSetting(nil))
		}
	}
	written.Add(settings...)
	log.Tell(engine.Event{Kind: "rebuild", Actor: engine.Unseated(f.name)}, "%s's whole build is now %s.",
		f.name, notation.Print(notation.Clause{Args: settings}))
	return nil
}

// sitOut benches a fighter. After a fight they keep their seat until the next, since they may owe fallout.
func (r reader) sitOut(i, at int) error {
	f := r.member(i)
	if f.sitsOut || i >= len(r.fighters) {
		return engine.Illegal(at, "%s sits out already", f.name)
	}
	r.hand.Log.Tell(engine.Event{Kind: "sit-out", Actor: engine.Unseated(f.name)},
		"%s sits out, and keeps what they carry.", f.name)
	if r.phase == finished {
		f.sitsOut = true
		return nil
	}
	r.bench = append(r.bench, f.rested(f.boosts, f.hollow))
	r.fighters = slices.Delete(r.fighters, i, i+1)
	return nil
}

func (r reader) comeBack(i, at int) error {
	f := r.member(i)
	if !f.sitsOut && i < len(r.fighters) {
		return engine.Illegal(at, "%s is not sitting out", f.name)
	}
	r.hand.Log.Tell(engine.Event{Kind: "return", Actor: engine.Unseated(f.name)}, "%s returns.", f.name)
	if f.sitsOut {
		f.sitsOut = false
		return nil
	}
	back := *f
	back.newcomer = r.phase == finished
	place := i - len(r.fighters)
	r.bench = slices.Delete(r.bench, place, place+1)
	r.fighters = append(r.fighters, back)
	return nil
}

// wholeTeam returns the side of a statement such as "foes leave", unless a fighter answers to that name.
func (r reader) wholeTeam(args []notation.Arg) (side int, found bool) {
	if len(args) != 2 || !args[1].Is("leave") && !args[1].Is("leaves") && !args[1].Is("fallout") {
		return 0, false
	}
	side = notation.Exact(args[0].Text, r.teams)
	_, err := engine.FindSeat(r.state, args[0])
	return side, side >= 0 && err != nil
}

func (r reader) readTeamLeave(side int, args *engine.Args) error {
	team, verb := args.Rest[0], args.Rest[1]
	var names []string
	for i := range r.fighters {
		if f := &r.fighters[i]; f.side == side && !f.leaves && !f.dead() {
			names = append(names, f.name)
		}
	}
	if names == nil {
		return engine.Illegal(team.At, "nobody is left in team %s", r.teams[side])
	}
	for _, name := range names {
		seat := slices.Index(engine.Names(r.state), name) // Before a fight, each who leaves gives up a seat.
		if err := r.readAftermath(deed{kind: leave, actor: seat}, verb, args); err != nil {
			return err
		}
	}
	return nil
}
