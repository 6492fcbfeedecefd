package brawl

import "slices"

// A choice with very many forms is offered in one useful form. This file works that form out.

// plan appends the picks of a planned deed.
func (s *state) plan(d deed, picks []pick) []pick {
	f := &s.fighters[d.actor]
	switch d.kind {
	case hit:
		w := s.weapons[f.weapon]
		certain := s.hitModifier(f, f.weapon, 0)
		return s.planTargets(d.target, w.targets, (7*d.d6s+5*d.d4s+w.die)/2+certain.damage, certain.pierce, true, picks)
	case playCombo:
		c := s.combos[d.combo]
		if c.targets == 1 {
			return picks
		}
		return s.planTargets(d.target, c.targets, f.comboDamage(c), f.comboModifier(c, 0).pierce, false, picks)
	case kick:
		return s.planKick(picks)
	case shift:
		moves, _ := shiftTowards(meterOf(s.entering), s.combos[d.combo].form(d.form).minus(f.meter))
		for _, face := range s.entering {
			to := face
			for i := range moves[face-1] {
				if moves[face-1][i] > 0 {
					moves[face-1][i]--
					to = face + i - 1
					break
				}
			}
			picks = append(picks, pick{amount: to})
		}
	case keep:
		for i, n := range f.meter.minus(f.meter.minus(s.combos[d.combo].form(d.form))) {
			for range n {
				picks = append(picks, pick{amount: i + 1})
			}
		}
	}
	return picks
}

// planTargets appends the targets after the first. Where survivors strike back,
// it names only those that the damage should fell.
func (s *state) planTargets(first, most, damage int, pierce, retaliation bool, picks []pick) []pick {
	for picks = append(picks, pick{target: first}); len(picks) < most; {
		next := s.nextTarget(picks, damage, pierce, false)
		if next == none || retaliation && s.toFell(next, pierce) > damage {
			break
		}
		picks = append(picks, pick{target: next})
	}
	return slices.Delete(picks, 0, 1)
}

// nextTarget returns the most dangerous goon not yet picked that damage fells,
// or failing that the one nearest to falling; none if there is no other target.
func (s *state) nextTarget(picked []pick, damage int, pierce, orContainer bool) int {
	best, bestScore := none, 0
	for seat := range s.fighters {
		f := &s.fighters[seat]
		if f.isHero() || !f.standing() || f.isProtectedByHeroes() && !orContainer {
			continue
		}
		score := -s.toFell(seat, pierce)
		if -score <= damage {
			score = f.kind.threat()
		}
		if f.isGoalTarget() {
			score = max(score, 0) + goalTargetWorth
		}
		if (best == none || score > bestScore) && !isPicked(picked, seat) {
			best = seat
			bestScore = score
		}
	}
	for i := 0; best == none && orContainer && i < len(s.props); i++ {
		if s.props[i].hp > 0 && !isPicked(picked, firstProp+i) {
			best = firstProp + i
		}
	}
	return best
}

// threat is twice the goon's mean strike with what its abilities add, and at least 1.
func (g *goonKind) threat() int { return max(1, g.dice*(g.sides+1)+2*g.plus+g.kit.menace) }

// planKick fells as many as the damage allows, and splits it in two in any case.
func (s *state) planKick(picks []pick) []pick {
	first, pierce := s.aimed[0].target, s.blow.pierce
	share := min(s.toFell(first, pierce), s.blow.damage-1)
	picks = append(picks, pick{first, share})
	left := s.blow.damage - share
	for left > 0 && len(picks) < s.blow.poolDice {
		next := s.nextTarget(picks, left, pierce, true)
		if next == none || s.toFell(next, pierce) > left && len(picks) > 1 {
			break
		}
		share = min(left, s.toFell(next, pierce))
		picks = append(picks, pick{next, share})
		left -= share
	}
	picks[0].amount += left
	return picks
}

// shiftTowards says how many dice of each face go down, stay and go up so that
// the missing faces appear, and whether all of them do.
func shiftTowards(rolled, missing meter) (moves [6][3]int16, complete bool) {
	for to := range missing {
		for from := max(0, to-1); from <= min(5, to+1); from++ {
			n := min(rolled[from], missing[to])
			rolled[from] -= n
			missing[to] -= n
			moves[from][to-from+1] += n
		}
	}
	return moves, missing == meter{}
}

func (s *state) picksOf(d deed) []pick {
	if d.planned {
		return s.plan(d, nil)
	}
	return s.picks
}

// targetsOf returns whom a deed names.
func (s *state) targetsOf(d deed) []pick {
	switch {
	case d.kind == kick:
		return s.picksOf(d)
	case d.kind == hit || d.kind == playCombo:
		return append([]pick{{target: d.target}}, s.picksOf(d)...)
	case d.kind == heal || d.kind == strike && !s.fighters[d.actor].kind.all:
		return []pick{{target: d.target}}
	}
	return nil
}
