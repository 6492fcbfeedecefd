package scripts

import (
	"cmp"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/search"
)

// A Skill is what the expert knows of a fight. Goroutines can share one.
type Skill struct {
	Learned *expert.Expert
	Oracle  engine.Oracle // nil unless the fight is solved
}

// A Tutor returns the expert's skill at a position, and may take a while the first time. Pupil is the script that
// wants the expert's choice, or nil. A Tutor fails only if it is interrupted.
type Tutor func(p engine.Position, pupil *Script) (Skill, error)

// An expertise makes the expert's choices for one goroutine, in the games that are not solved as a whole.
type expertise struct {
	novices  map[*engine.Game]*expert.Expert
	choosers map[*expert.Expert]*expert.Chooser
	scratch  engine.Position
	work     float64 // see Host.Work
}

func (e *expertise) novice(game *engine.Game) *expert.Expert {
	if e.novices == nil {
		e.novices = map[*engine.Game]*expert.Expert{}
	}
	if e.novices[game] == nil {
		e.novices[game] = expert.Novice(game)
	}
	return e.novices[game]
}

func (e *expertise) chooser(learned *expert.Expert) *expert.Chooser {
	const mostKept = 8 // A table's host meets one fight after another.
	if known := e.choosers[learned]; known != nil {
		return known
	}
	if e.choosers == nil || len(e.choosers) == mostKept {
		e.choosers = map[*expert.Expert]*expert.Chooser{}
	}
	e.choosers[learned] = learned.NewChooser()
	return e.choosers[learned]
}

func (e *expertise) choice(skill Skill, p engine.Position, seat int, chance uint64) engine.Action {
	if skill.Oracle != nil {
		const perfectWork = 10e-6
		e.work += perfectWork
		return e.perfect(skill, p, seat)
	}
	chooser := e.chooser(skill.Learned)
	chooser.Work = 0
	a := chooser.Choice(p, seat, chance)
	e.work += chooser.Work
	return a
}

// perfect returns a best choice. Of near equals it takes the one that it likes most of those that do not end the round,
// since a player who is ahead could otherwise pass for ever and call that best.
func (e *expertise) perfect(skill Skill, p engine.Position, seat int) engine.Action {
	rated := skill.Oracle.Choices(p, seat)
	best := slices.MaxFunc(rated, func(a, b engine.Rated) int { return cmp.Compare(a.Win, b.Win) })
	rated = slices.DeleteFunc(rated, func(r engine.Rated) bool { return r.Win < best.Win-search.NearEqual })
	if len(rated) == 1 {
		return best.Action
	}
	equals := slices.DeleteFunc(e.chooser(skill.Learned).Rank(p, seat), func(a engine.Action) bool {
		return !slices.ContainsFunc(rated, func(r engine.Rated) bool { return r.Action == a })
	})
	if len(equals) == 0 {
		return best.Action
	}
	for _, a := range equals {
		e.scratch = p.CopyTo(e.scratch)
		e.scratch.Apply(a, nil)
		if e.scratch.Round() == p.Round() {
			return a
		}
	}
	return equals[0]
}
