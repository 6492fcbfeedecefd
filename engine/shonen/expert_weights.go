package shonen

// knockout is the worth of putting a foe out, and the unit of the expert's weights.
const knockout = 1000

// bySpare holds a weight for a fighter with one, two, and three or more escalations to spare.
type bySpare [3]int

func (b *bySpare) at(spare int) int { return b[min(spare, len(b))-1] }

// raceWeights value a change in a race: in the fighter's own chance, in the foe's, and in the fighter's share.
type raceWeights struct{ Own, Foe, Share int }

// squeezeWeights value ten points of squeeze: the fighter's own on the foe, and the foe's on the fighter.
// An escalation adds a die to each hinder and adds to income, so it tightens the one and loosens the other.
type squeezeWeights struct{ Own, Foe int }

// weights are the expert's constants. A fighter's reach is the mean roll of their best attack,
// in units of the other fighter's toughness.
type weights struct {
	// The worth of dealing a hurt that the foe answers by escalating.
	Wound           bySpare
	WoundByReach    int
	WoundByFoeReach int
	WoundByRace     raceWeights
	WoundBySqueeze  squeezeWeights

	// The cost of taking such a hurt. Where it is negative, the escalation is welcome.
	Hurt           bySpare
	HurtByReach    int
	HurtByFoeReach int
	HurtBySqueeze  squeezeWeights

	// The worth of escalating on the initiative.
	Escalate           bySpare
	EscalateByReach    int
	EscalateByFoeReach int
	EscalateByRace     raceWeights
	EscalateBySqueeze  squeezeWeights
	EscalateAtLastFoe  int // added when the foe has no escalation to spare
	EscalateByDefense  int // for each die of the fighter's best defense
	EscalateByWeakness int // for each unit that the fighter's reach is short of 1.5

	// The worth of ten endurance to a fighter who has none. It falls to nothing at Plenty.
	AttackPrice     int
	DefensePrice    int
	HinderPrice     int // of the foe's endurance
	DrainPrice      int // of what a foe spends on defending against a knockout
	Plenty          int
	FoePlenty       int
	LastGuard       int // the cost of a defense that leaves too little for another
	Disarm          int // the worth of a hinder that leaves the foe too little to defend
	DisarmByOpening int // for the chance of a knockout that this adds

	// Added to the worth of a hinder. A fighter who is losing the contest of hinders does better to save.
	HinderBySqueeze squeezeWeights

	// What makes a foe the team's target. Each point of damage needed for a knockout counts -10.
	FocusByAttack    int // for each die
	FocusByDefense   int // for each die that the foe can afford
	FocusBySpare     int
	FocusByEndurance int // for every ten, up to FoePlenty
}

// TestFitExpert fitted these on random casts, mostly by self-play, and says how to fit them again.
// The squeeze was fitted last, on casts with several hinders. The weights overlap,
// so one alone need not have the sign that its name suggests.
var (
	oneOnOneWeights = weights{
		Wound:              bySpare{81, -229, -225},
		WoundByReach:       194,
		WoundByFoeReach:    -222,
		WoundByRace:        raceWeights{Own: -417, Foe: 583, Share: 111},
		WoundBySqueeze:     squeezeWeights{Own: -65, Foe: -203},
		Hurt:               bySpare{109, 9, -30},
		HurtByReach:        24,
		HurtByFoeReach:     77,
		HurtBySqueeze:      squeezeWeights{Own: 165, Foe: -55},
		Escalate:           bySpare{215, -54, -255},
		EscalateByReach:    -34,
		EscalateByFoeReach: 37,
		EscalateByRace:     raceWeights{Own: 234, Foe: 672, Share: 177},
		EscalateBySqueeze:  squeezeWeights{Own: 564, Foe: 193},
		EscalateAtLastFoe:  14,
		EscalateByDefense:  -83,
		EscalateByWeakness: 152,
		AttackPrice:        300,
		DefensePrice:       817,
		HinderPrice:        245,
		DrainPrice:         233,
		Plenty:             50,
		FoePlenty:          79,
		LastGuard:          377,
		HinderBySqueeze:    squeezeWeights{Own: 38, Foe: -67},
		Disarm:             146,
		DisarmByOpening:    80,
	}
	teamWeights = weights{
		Wound:              bySpare{191, 232, 131},
		WoundByReach:       -18,
		WoundByFoeReach:    -71,
		Hurt:               bySpare{67, -231, -82},
		HurtByReach:        46,
		HurtByFoeReach:     24,
		Escalate:           bySpare{130, 332, 116},
		EscalateByReach:    -173,
		EscalateByFoeReach: 111,
		EscalateAtLastFoe:  94,
		EscalateByDefense:  -9,
		EscalateByWeakness: 6,
		AttackPrice:        186,
		DefensePrice:       481,
		HinderPrice:        387,
		DrainPrice:         300,
		Plenty:             40,
		FoePlenty:          54,
		LastGuard:          201,
		Disarm:             269,
		DisarmByOpening:    246,
		FocusByAttack:      181,
		FocusByDefense:     -14,
		FocusBySpare:       72,
		FocusByEndurance:   -205,
	}
)
