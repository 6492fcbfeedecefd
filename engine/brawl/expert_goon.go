package brawl

import "math"

// chooseVictim returns the hero whom a goon strikes: the one whose dice the crowd can take out of the fight soonest.
func (e *expert) chooseVictim() int {
	best := e.s.first(heroes)
	if e.me.kind.all {
		return best
	}
	bestScore := math.Inf(-1)
	for seat := best; seat < len(e.s.fighters); seat++ {
		f := &e.s.fighters[seat]
		if !f.isHero() || !f.standing() {
			continue
		}
		if score := e.victimScore(f); score > bestScore {
			best = seat
			bestScore = score
		}
	}
	return best
}

// victimScore is the hero's attack, times the share of the hero's staying power that this strike takes.
func (e *expert) victimScore(hero *fighter) float64 {
	g := &fitted.goon
	damage := meanStrike(e.me.kind, hero)
	staying := float64(hero.hp) + float64(g.clarity*float64(hero.clarity)) + g.staying
	if hero.mayBlockWithFury() {
		staying += float64(g.fury * float64(hero.fury))
	}
	attack := float64(hero.class.fury) + g.attack[hero.class.style]
	if hero.rage {
		attack += g.raging[hero.class.style]
	}
	if hero.weapon != none {
		staying += g.weaponGuard
		attack += float64(g.weaponUse * float64(hero.uses))
	}
	score := attack * min(damage, float64(g.overkill*staying)) / staying
	if hero.kit().paysBack && damage >= float64(e.me.hp) {
		score -= g.payback
	}
	return score
}
