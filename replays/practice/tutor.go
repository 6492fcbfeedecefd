package practice

import (
	"context"
	"slices"
	"sync"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/scripts"
)

// A Tutor readies the expert for one fight: once for all seats and goroutines, and not before it is needed.
type Tutor struct {
	Fight
	// Options say what learning may take. A fight that can be solved with no more work is solved instead.
	Options    expert.Options
	OnlyLearns bool // its fights start in too many ways to solve each

	lock   sync.Mutex
	skills map[*scripts.Script]scripts.Skill // by the script that asks for the expert, or nil for the expert itself
	novice *expert.Expert
}

// Solves reports whether the expert plays perfectly from a position on.
func (t *Tutor) Solves(p engine.Position) bool {
	return !t.OnlyLearns && t.Director == nil && engine.SolveWork(p) <= t.Options.Work
}

// Skill returns what the expert knows at any position of the fight, whatever has been done to it. See scripts.Tutor.
func (t *Tutor) Skill(ctx context.Context, p engine.Position, pupil *scripts.Script) (scripts.Skill, error) {
	if t.Solves(p) {
		return t.solve(ctx, p)
	}
	return t.learn(ctx, pupil)
}

func (t *Tutor) solve(ctx context.Context, p engine.Position) (scripts.Skill, error) {
	t.lock.Lock()
	defer t.lock.Unlock()
	if t.novice == nil {
		t.novice = expert.Novice(p.Game())
	}
	oracle, err := p.Game().Solver.Solve(ctx, p, t.Options.Progress)
	return scripts.Skill{Learned: t.novice, Oracle: oracle}, err
}

// learn has the expert practise in the pupil's seats too, since it could not learn them by playing against it.
func (t *Tutor) learn(ctx context.Context, pupil *scripts.Script) (scripts.Skill, error) {
	t.lock.Lock()
	defer t.lock.Unlock()
	if skill, isKnown := t.skills[pupil]; isKnown {
		return skill, nil
	}
	fight := t.Fight
	fight.Roles = slices.Clone(fight.Roles)
	for i, role := range fight.Roles {
		if role.Script == pupil {
			fight.Roles[i].Script = nil
		}
	}
	learned, err := expert.Learn(ctx, fight.Scenario(), t.Options)
	if err != nil {
		return scripts.Skill{}, err
	}
	if t.skills == nil {
		t.skills = map[*scripts.Script]scripts.Skill{}
	}
	t.skills[pupil] = scripts.Skill{Learned: learned}
	return t.skills[pupil], nil
}

// ForHost returns the tutor of one goroutine, whose fights are all played from start, the tutor's own position,
// with no rulings but the director's. It solves the whole fight or none of it, since each ending would be a new wait.
func (t *Tutor) ForHost(ctx context.Context, start engine.Position) scripts.Tutor {
	isSolved := t.Solves(start)
	skills := map[*scripts.Script]scripts.Skill{} // It spares each decision the lock.
	return func(p engine.Position, pupil *scripts.Script) (scripts.Skill, error) {
		// The solution of the start ends at the fighters' limits, and a script can look ahead past them.
		if isSolved && (pupil != nil || !t.KeepsLimits) {
			return t.Skill(ctx, p, pupil)
		}
		if skill, isKnown := skills[pupil]; isKnown {
			return skill, nil
		}
		skill, err := t.Skill(ctx, start, pupil)
		if err == nil {
			skills[pupil] = skill
		}
		return skill, err
	}
}
