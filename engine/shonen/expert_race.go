package shonen

// A race holds each of two fighters' chance to knock the other out with one attack, against their best defense.
// Escalating changes both chances, so they show whom an escalation favors.
type race struct{ own, foe int }

// raceAfter returns the race once each fighter has escalated some more times.
func raceAfter(self, foe *profile, ownMore, foeMore int) race {
	return race{knockoutChance(self, foe, ownMore, foeMore), knockoutChance(foe, self, foeMore, ownMore)}
}

func knockoutChance(attacker, target *profile, attackerMore, targetMore int) int {
	if attacker.attackDice == 0 {
		return 0
	}
	defenseDice := target.bestDefenseDice
	if defenseDice > 0 {
		defenseDice += targetMore
	}
	fatal := (target.spare - targetMore + 1) * (target.toughness + targetMore)
	return chanceToBeat(attacker.attackDice+attackerMore, defenseDice, fatal)
}

// share returns the fighter's part of the two chances. It is near a half where both are slight.
func (r race) share() int {
	const slight = certain / 50
	return int(uint32((r.own+slight)*certain) / uint32(r.own+r.foe+2*slight))
}

// worth returns what the race is worth once each fighter has escalated some more times.
func (w *raceWeights) worth(self, foe *profile, ownMore, foeMore int) int {
	if *w == (raceWeights{}) {
		return 0
	}
	r := raceAfter(self, foe, ownMore, foeMore)
	return (w.Own*r.own + w.Foe*r.foe + w.Share*r.share()) / certain
}
