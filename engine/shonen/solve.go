package shonen

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// This file and the other solve files work out a fight of two exactly.
//
// Escalations only go up, so the fight falls into layers, one for each pair of numbers of escalations left, and each
// depends only on those with fewer. Within a layer a position is who has the initiative, the cost to beat, and each
// fighter's purse. The tables of costs and effects come from the rules' own functions, and a test holds the
// result against the rules played move by move.

// A pairing is two builds under some house rules. Every position that differs only in what a fight changes shares one.
type pairing struct {
	rules    *shared
	defined  []*ability.Ability
	fighters [2]fighter // with every escalation taken that they will
	purses   [2]purses
}

// A solution is the layers of a pairing that have been solved so far.
type solution struct {
	pairing
	key    string
	lock   sync.Mutex        // held while solving
	layers map[[2]int]*layer // by the escalations that each fighter has left
}

// solutions holds the last few, the newest first. They are pure functions of their keys.
var solutions struct {
	sync.Mutex
	recent []*solution
}

const mostSolutions = 8

// lastTwo returns the seats of the two who stand, if there are just two and the fight is on.
func lastTwo(s *state) (seats [2]int, ok bool) {
	standing := 0
	for seat := range s.fighters {
		if !s.Standing(seat) {
			continue
		}
		if standing == len(seats) {
			return seats, false
		}
		seats[standing] = seat
		standing++
	}
	return seats, standing == len(seats) && s.phase != finished && s.isFoe(seats[0], seats[1])
}

// pairingOf returns the pairing of two seats, and the escalations that they have left.
func pairingOf(s *state, seats [2]int) (p pairing, left [2]int) {
	p.rules = s.shared
	p.defined = s.defined
	for i, seat := range seats {
		f := &s.fighters[seat]
		left[i] = s.escalationsLeft(f)
		p.fighters[i] = fighter{
			side: i, moves: f.moves, abilities: f.abilities, base: f.base, boosts: f.boosts + left[i],
		}
	}
	for i, seat := range seats {
		p.purses[i] = p.pursesFor(i, &s.fighters[seat])
	}
	return p, left
}

// fingerprint returns all that a pairing's solution depends on.
func (p *pairing) fingerprint() string {
	return fmt.Sprint(p.rules.escalationCost, p.purses) + string(appendBuilds(nil, p.fighters[:]))
}

// solvableAt gives the events at which the layers hold each effect. They know a roll only by its sum, and once a move
// is rolled they follow only its target's purse. They hold no effect that is not listed.
var solvableAt = [effectCount]ability.EventSet{
	damageEffect: ability.Events(onAttack, onDefense, onHinder, onAttacked),
	pierceEffect: ability.Events(onAttack, onHinder),
	drainEffect:  ability.Events(onAttack, onHinder, onAttacked, onWound, onTurnover),
	regainEffect: ability.Events(onAttack, onDefense, onHinder, onAttacked, onHurt, onEscalate, onTurnover),
}

func isSolvable(a *ability.Ability) bool {
	if isOnlyANote(a) {
		return true
	}
	for effect, events := range solvableAt {
		if a.Amounts[effect] != 0 && !events.Has(a.On) {
			return false
		}
	}
	return a.IsSure() && !a.ChangesStatuses()
}

// beyondLayers names something in a fight of two that the layers cannot hold, or returns "".
func beyondLayers(s *state, seats [2]int) string {
	if s.goals != nil {
		return "a goal"
	}
	if len(s.queue) > 0 {
		return "blows that wait their turn"
	}
	for _, seat := range seats {
		f := &s.fighters[seat]
		if lent := ability.Lent(s.statuses, f.marks); lent != nil {
			return "the ability " + lent[0]
		}
		for _, a := range s.allAbilities(f) {
			if !isSolvable(a) {
				return "the ability " + a.Name
			}
		}
	}
	return ""
}

func solveWork(position engine.Position) float64 {
	s := stateOf(position)
	// The rate was measured on casts of 12 dice, with a usual number of sweeps.
	const secondsPerStep = 8e-9
	seats, ok := lastTwo(s)
	if !ok || beyondLayers(s, seats) != "" {
		return math.Inf(1)
	}
	p, left := pairingOf(s, seats)
	steps := 0.0 // for one position in one sweep
	for i := range p.fighters {
		steps += float64(p.stepsFor(i, left))
	}
	positions := float64(left[0]+1) * float64(left[1]+1) * float64(p.purses[0].size()) * float64(p.purses[1].size())
	return positions * steps * secondsPerStep
}

// stepsFor roughly counts the products that it takes to weigh one fighter's moves once.
func (p *pairing) stepsFor(actor int, left [2]int) int {
	defenses := 0
	for _, m := range p.fighters[1-actor].moves {
		if m.kind == defense {
			defenses++
		}
	}
	steps := 1
	for _, m := range p.fighters[actor].moves {
		dice := m.dice + p.fighters[actor].boosts - left[actor]/2
		totals := 5*dice + 1
		switch m.kind {
		case attack:
			steps += totals * (1 + 2*defenses)
		case hinder:
			steps += totals * (1 + dice*defenses)
		}
	}
	return steps
}

func solve(ctx context.Context, position engine.Position, progress func(done, total int)) (engine.Oracle, error) {
	s := stateOf(position)
	seats, ok := lastTwo(s)
	if !ok {
		return nil, errors.New("only a fight of two can be solved")
	}
	if beyond := beyondLayers(s, seats); beyond != "" {
		return nil, fmt.Errorf("a fight with %s can only be estimated", beyond)
	}
	p, left := pairingOf(s, seats)
	known := solutionOf(p)
	known.lock.Lock()
	defer known.lock.Unlock()
	if err := known.solveUpTo(ctx, left, progress); err != nil {
		return nil, err
	}
	return &oracle{seats: seats, purses: p.purses, layers: known.layers}, nil
}

func solutionOf(p pairing) *solution {
	key := p.fingerprint()
	solutions.Lock()
	defer solutions.Unlock()
	found := &solution{pairing: p, key: key}
	if i := slices.IndexFunc(solutions.recent, func(s *solution) bool { return s.key == key }); i >= 0 {
		found = solutions.recent[i]
		solutions.recent = slices.Delete(solutions.recent, i, i+1)
	}
	kept := min(len(solutions.recent), mostSolutions-1)
	solutions.recent = slices.Insert(solutions.recent[:kept], 0, found)
	return found
}

// solveUpTo solves the layers with at most so many escalations left. Those with the same sum are solved side by side.
func (s *solution) solveUpTo(ctx context.Context, left [2]int, progress func(done, total int)) error {
	if s.layers[left] != nil {
		return nil
	}
	total := (left[0] + 1) * (left[1] + 1)
	done := 0
	for sum := 0; sum <= left[0]+left[1]; sum++ {
		var unsolved [][2]int
		for first := max(0, sum-left[1]); first <= min(sum, left[0]); first++ {
			done++
			if at := [2]int{first, sum - first}; s.layers[at] == nil {
				unsolved = append(unsolved, at)
			}
		}
		if err := s.solveAll(ctx, unsolved); err != nil {
			return err
		}
		if progress != nil {
			progress(done, total)
		}
	}
	return nil
}

func (s *solution) solveAll(ctx context.Context, unsolved [][2]int) error {
	solved := make([]*layer, len(unsolved))
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var workers sync.WaitGroup
	for i, left := range unsolved {
		workers.Go(func() {
			cores <- struct{}{}
			solved[i] = s.solveLayer(ctx, left)
			<-cores
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	// Oracles may be reading the old map.
	layers := make(map[[2]int]*layer, len(s.layers)+len(unsolved))
	maps.Copy(layers, s.layers)
	for i, left := range unsolved {
		layers[left] = solved[i]
	}
	s.layers = layers
	return nil
}
