package shonen

// knockout is the worth of putting a foe out, and the unit of the expert's weights.
const knockout = 1000

// bySpare holds a weight for a fighter with one, two, and three or more escalations to spare.
type bySpare [3]int

func (b *bySpare) at(spare int) int { return b[min(spare, len(b))-1] }

// raceWeights value a change in a race: in the fighter's own chance, in the foe's, and in the fighter's share.
type raceWeights struct{ Own, Foe, Share int }

// weights are the expert's constants. A fighter's reach is the mean roll of their best attack,
// in units of the other fighter's toughness.
type weights struct {
	// The worth of dealing a hurt that the foe answers by escalating.
	Wound           bySpare
	WoundByReach    int
	WoundByFoeReach int
	WoundByRace     raceWeights

	// The cost of taking such a hurt. Where it is negative, the escalation is welcome.
	Hurt           bySpare
	HurtByReach    int
	HurtByFoeReach int
	HurtByRace     raceWeights

	// The worth of escalating on the initiative.
	Escalate           bySpare
	EscalateByReach    int
	EscalateByFoeReach int
	EscalateByRace     raceWeights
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

	// What makes a foe the team's target. Each point of damage needed for a knockout counts -10.
	FocusByAttack    int // for each die
	FocusByDefense   int // for each die that the foe can afford
	FocusBySpare     int
	FocusByEndurance int // for every ten, up to FoePlenty
}

// TestFitExpert fitted these by self-play on random casts, and says how to fit them again.
var (
	oneOnOneWeights = weights{
		Wound:              bySpare{40, -197, -243},
		WoundByReach:       206,
		WoundByFoeReach:    -271,
		WoundByRace:        raceWeights{Own: -245, Foe: 401, Share: 182},
		Hurt:               bySpare{89, -16, 14},
		HurtByReach:        31,
		HurtByFoeReach:     82,
		HurtByRace:         raceWeights{Own: 80, Foe: -33, Share: 98},
		Escalate:           bySpare{170, -54, -186},
		EscalateByReach:    -90,
		EscalateByFoeReach: 54,
		EscalateByRace:     raceWeights{Own: 333, Foe: 492, Share: 346},
		EscalateAtLastFoe:  69,
		EscalateByDefense:  -71,
		EscalateByWeakness: 151,
		AttackPrice:        219,
		DefensePrice:       710,
		HinderPrice:        204,
		DrainPrice:         215,
		Plenty:             50,
		FoePlenty:          68,
		LastGuard:          270,
		Disarm:             120,
		DisarmByOpening:    133,
	}
	teamWeights = weights{
		Wound:              bySpare{209, 221, 96},
		WoundByReach:       -38,
		WoundByFoeReach:    -58,
		WoundByRace:        raceWeights{Own: 106, Foe: 374, Share: -77},
		Hurt:               bySpare{118, -172, -91},
		HurtByReach:        16,
		HurtByFoeReach:     20,
		HurtByRace:         raceWeights{Own: 147, Foe: 0, Share: -81},
		Escalate:           bySpare{174, 290, 140},
		EscalateByReach:    -183,
		EscalateByFoeReach: 108,
		EscalateByRace:     raceWeights{Own: 7, Foe: 68, Share: -74},
		EscalateAtLastFoe:  120,
		EscalateByDefense:  -4,
		EscalateByWeakness: 5,
		AttackPrice:        82,
		DefensePrice:       428,
		HinderPrice:        258,
		DrainPrice:         220,
		Plenty:             36,
		FoePlenty:          59,
		LastGuard:          141,
		Disarm:             249,
		DisarmByOpening:    194,
		FocusByAttack:      172,
		FocusByDefense:     14,
		FocusBySpare:       131,
		FocusByEndurance:   -116,
	}
)
