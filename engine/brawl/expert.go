package brawl

import "github.com/bout/bout/engine"

// expertChoice leaves to the default player the phases that offer nothing to weigh.
func expertChoice(p engine.Position, seat int, chance uint64) engine.Action {
	s := stateOf(p)
	e := expert{s: s, seat: seat, me: s.fighters[seat]}
	var d deed
	switch s.phase {
	case heroesTurn:
		d = e.chooseAction()
	case hitting:
		d = e.chooseFollowUp()
	case blocking:
		d = e.chooseBlock()
	case healing:
		d = deed{kind: heal, target: e.choosePatient()}
	case goonsTurn:
		d = deed{kind: strike, target: e.chooseVictim()}
	default:
		return s.Default(seat, chance)
	}
	d.actor = seat
	return d.action()
}

// An expert makes one choice for one seat. It gives each goon a worth, and each die and item a price, all roughly
// in HP saved, and takes the choice that gains most. Products are converted to float64 wherever they might be fused
// with a sum, which would round differently between machines.
type expert struct {
	s    *state
	seat int
	me   fighter // a copy

	// The rest is filled in by survey.
	heroes, goons float64 // standing
	dice          float64 // left in the Fury pools of the heroes
	frail         float64 // the goons that their own strike could fell, if it were dealt back
	work          float64 // the dice that it would take to fell every goon
	threat        float64 // the mean damage of a full goons' turn
	pressure      float64 // near 0 if the dice will clear the field in this turn, and near 1 if they are far too few
	pace          float64 // the worth of one die's work, because it shortens the fight
	stock         float64 // the worth of the weapon uses in this hero's hand, and a share of those on the ground
}

// survey sizes up the field.
func (e *expert) survey() {
	var heroCount, goonCount, dice, fullPools, damage, single, sweeping int
	for i := range e.s.fighters {
		f := &e.s.fighters[i]
		switch {
		case !f.standing():
		case f.isHero():
			heroCount++
			dice += f.fury + f.lentFury + f.rageDice
			fullPools += f.class.fury
		default:
			goonCount++
			if f.kind.dice*f.kind.sides+f.kind.plus >= f.hp {
				e.frail++
			}
			damage += e.s.toFell(i, false) + 1
			if f.kind.all {
				sweeping += threatTo(&e.me, f.kind)
			} else {
				single += threatTo(&e.me, f.kind)
			}
		}
	}
	e.heroes = float64(heroCount)
	e.goons = float64(goonCount)
	e.dice = float64(dice)
	e.work = float64(damage) / meanFury
	e.threat = half(single + sweeping*heroCount)
	e.pressure = saturate(e.work, fitted.pressureDice*e.dice)
	e.pace = leastPace + float64(fitted.pace*e.pressure*e.threat)/float64(max(1, fullPools))
	for _, w := range e.s.ground {
		e.stock += float64(e.s.weapons[w].uses) * e.useOf(e.s.weapons[w]) / e.heroes
	}
	if e.me.weapon != none {
		e.stock += float64(float64(e.me.uses) * e.useOf(e.s.weapons[e.me.weapon]))
	}
}

const (
	meanFury  = 3.5
	leastPace = 0.05 // so that even a harmless goon is worth hitting
)

func half(n int) float64 { return float64(float64(n) / 2) }

// saturate rises from 0 towards 1 as x grows, and is a half where x is middle.
func saturate(x, middle float64) float64 {
	if x <= 0 {
		return 0
	}
	square := float64(x * x)
	return square / (square + float64(middle*middle))
}

func (e *expert) temper() *temper { return &fitted.tempers[e.me.class.style] }

// threatTo is like goonKind.threat, but allows for what the hero takes off each strike.
func threatTo(hero *fighter, kind *goonKind) int {
	threat := kind.threat()
	return max(min(threat, 2), threat-2*hero.kit().guard)
}

func meanStrike(kind *goonKind, hero *fighter) float64 { return half(threatTo(hero, kind)) }

// strikeOf returns the mean damage of a goon's strike, over all the heroes that it reaches.
func (e *expert) strikeOf(kind *goonKind) float64 {
	if kind.all {
		return float64(meanStrike(kind, &e.me) * e.heroes)
	}
	return meanStrike(kind, &e.me)
}

// workOf returns the dice that it takes to fell a target.
func (e *expert) workOf(target int) float64 { return float64(e.s.toFell(target, false)+1) / meanFury }

// worthOf returns the gain from felling a goon, apart from what it drops.
func (e *expert) worthOf(target int) float64 {
	return e.strikeOf(e.s.fighters[target].kind) + e.temper().knockout + float64(e.pace*e.workOf(target))
}

// mostLastAct is the share of a goon's worth that its last act can cancel. It has to be felled in the end.
const mostLastAct = 0.75

// lastActOf returns the harm that a goon does by going down: a strike from each that it summons, and its blast.
func (e *expert) lastActOf(kind *goonKind) (harm float64) {
	for _, a := range kind.kit.abilities {
		if a.on == onDown {
			harm += float64(float64(a.count) * e.strikeOf(e.s.goons[a.summon]) * e.pressure)
			harm += float64(float64(a.harm+a.harmAll) * e.heroes)
		}
	}
	return harm
}

// useOf returns the worth of one use of a weapon against this crowd.
func (e *expert) useOf(w *weapon) float64 {
	others := min(float64(w.targets-1), (e.goons-1)/e.heroes)
	worth := float64(fitted.weaponSide*float64(w.die)) + float64(fitted.weaponTarget*others)
	if w.pierce {
		worth += fitted.weaponPierce
	}
	return worth
}

// lootOf returns the worth of one more weapon on the ground.
func (e *expert) lootOf(index int) float64 {
	if index == none || e.s.noDrops {
		return 0
	}
	w := e.s.weapons[index]
	use := e.useOf(w)
	stock := e.stock / use
	unarmed := float64(fitted.lootDice*e.dice)/e.heroes - float64(fitted.lootStock*stock)
	now := max(0, min(float64(w.uses), unarmed))
	later := float64(fitted.lootLater*float64(w.uses)) / (1 + float64(fitted.lootGlut*stock))
	return fitted.loot * (now + later) * use * e.pressure
}

// weaponPrice returns the cost of one use of the weapon in hand.
func (e *expert) weaponPrice() float64 {
	use := e.useOf(e.s.weapons[e.me.weapon])
	glut := 1 + fitted.useGlut*e.stock/use/(e.dice+1)
	return fitted.usePrice * use * e.pressure / glut
}

// shieldWorth returns the worth of a weapon's use that is left to block with in the goons' turn.
func (e *expert) shieldWorth() float64 {
	return float64(fitted.shield * saturate(e.threat/e.heroes, fitted.shieldDanger*float64(e.me.hp)))
}

// clarityPrice returns the cost of boosting with a Clarity die, out of so many left.
func (e *expert) clarityPrice(left int) float64 {
	t := e.temper()
	price := t.clarity + float64(t.clarityPressed*e.pressure) + t.clarityScarce/float64(left)
	if left == 1 {
		price += e.ragePrice()
	}
	return price
}

// ragePrice returns the cost of spending the last Clarity die. It is negative where a Rage is welcome.
func (e *expert) ragePrice() float64 {
	if !e.me.lastClarity(e.me.clarity) {
		return 0
	}
	t := e.temper()
	length := saturate(e.work/e.heroes, fitted.longFight*float64(e.me.class.fury))
	price := t.rage + float64(t.rageLong*length) + float64(t.rageEarly*e.dice)/e.heroes
	price -= float64(e.me.class.rageWorth * e.pressure)
	if e.me.class.rageOnly.paysBack {
		price -= fitted.paybackCrowd * e.frail / e.heroes
	}
	return price
}

// A stake is what hangs on one target of a hit.
type stake struct {
	needed   int     // the damage that fells it
	armor    int     // the part of that which does no harm
	felled   float64 // the gain if it falls
	perPoint float64 // the gain for each HP that it loses if it stands
	answer   float64 // the cost of its retaliation
}

func (e *expert) stakeOf(target int, pierce bool) stake {
	st := stake{needed: e.s.toFell(target, pierce)}
	if target >= firstProp {
		st.felled = e.containerWorth(e.s.dropsOf(target))
		return st
	}
	goon := &e.s.fighters[target]
	worth := e.worthOf(target)
	st.armor = st.needed - goon.hp
	st.felled = worth + e.lootOf(goon.kind.drops) - min(e.lastActOf(goon.kind), float64(mostLastAct*worth))
	// A boss takes several hits in any case, so its wounds count for more and its retaliation for less.
	boss := 0.0
	if !goon.kind.resilient {
		boss = saturate(e.workOf(target), fitted.bossWork*float64(e.me.class.fury))
		share := fitted.wound + float64(fitted.bossWound*boss)
		st.perPoint = share * worth / (float64(goon.hp) + fitted.woundWaste)
	}
	const blockedByADie = 2
	stayingPower := float64(e.me.hp) + float64(e.me.clarity*blockedByADie)
	peril := float64(fitted.peril*meanStrike(goon.kind, &e.me)) / stayingPower
	st.answer = e.strikeOf(goon.kind) * (e.temper().answer + peril) / (1 + float64(fitted.bossAnswer*boss))
	if goon.stunned {
		st.answer = 0
	}
	return st
}

// standing returns the gain, mostly negative, if the target stands after this damage.
func (st *stake) standing(damage float64) float64 {
	harm := max(0, min(damage, float64(st.needed-1))-float64(st.armor))
	return float64(st.perPoint*harm) - st.answer
}

func (e *expert) containerWorth(drops int) float64 {
	if e.s.noDrops {
		return 0
	}
	if drops >= none {
		return e.lootOf(drops)
	}
	patient := &e.s.fighters[e.choosePatient()]
	healed := min(float64(patient.class.hp-patient.hp), turkeyBonus+meanFury)
	if drops == turkey {
		const randomDrops = 3 // The weight was fitted to a turkey in one drop of these.
		return float64(randomDrops * fitted.turkey * healed * e.pressure)
	}
	return float64(fitted.container*(e.lootOf(pipe)+e.lootOf(knife))) + float64(fitted.turkey*healed*e.pressure)
}

// choosePatient returns the hero whom a turkey helps most: much of it heals, and there is little HP left.
func (e *expert) choosePatient() int {
	best := e.seat
	bestNeed := 0.0
	for seat := range e.s.fighters {
		f := &e.s.fighters[seat]
		if !f.isHero() || !f.standing() {
			continue
		}
		need := min(float64(f.class.hp-f.hp), turkeyBonus+meanFury) / float64(f.hp)
		if need > bestNeed {
			best = seat
			bestNeed = need
		}
	}
	return best
}

// expertWork was fitted to play-outs with 7 to 124 fighters.
func expertWork(p engine.Position) float64 {
	s := stateOf(p)
	const fixed, eachFighter = 1300, 5 // nanoseconds
	return float64(fixed+eachFighter*len(s.fighters)) / 1e9
}
