package brawl

// fitted holds the weights that self-play found. All were nudged up or down at random, the same dice were played
// both ways, and they moved towards the better result (SPSA): a win, less HP lost and rounds taken. The casts were
// random parties of one to four against crowds and bosses grown to an even fight, with props and house rules, and
// `hallway` both as bundled and as a Blaze against 19. The goons' weights were fitted against these heroes.
var fitted = weights{
	pressureDice: 0.3, pace: 0.93, wound: 0.01, woundWaste: 1.96, bossWork: 0.68,
	bossWound: 0.07, bossAnswer: 1.12, peril: 0.36, longFight: 0.87, weaponSide: 3.04,
	weaponTarget: 13.67, weaponPierce: 0.37, usePrice: 0.6, useGlut: 5.6, loot: 0.56,
	lootDice: 0.7, lootStock: 0.41, lootLater: 0.16, lootGlut: 0.99, swapWaste: 0.01,
	swapMargin: 0.38, shield: 22.06, shieldDanger: 0.23, shieldSpent: 0.26, shieldLast: 0.34,
	bike: 0.55, container: 0.46, turkey: 0.67, dieDemand: 2.28, rankDice: 0.23,
	furtherTarget: 1.51, kick: 0.43, kickBoost: 1.63, comboAtOnce: 0.31, blockPeril: 1.91,
	blockDoom: 3.31, blockDemand: 1.26, blockPick: 0.03, blockFury: 1.17, blockFuryEarly: 2.42,
	blockWeaponLater: 0.99, blockWeapon: 0.42, blockWeaponBase: 0.98, brickRage: 1.02, paybackNow: 2.42,
	paybackCrowd: 0.59,
	tempers: [...]temper{
		ordinary: {
			knockout: 13.06, die: 1.9, dieHeld: 0.3, reserve: 0.02, rageDie: 0.89,
			answer: 1.23, clarity: -0.8, clarityPressed: 5.62, clarityScarce: -1.03, rage: 4.33,
			rageLong: 2.39, rageEarly: 0.56, block: 0.94, blockEarly: -1.33, blockRage: 1.21,
		},
		dragon: {
			knockout: 6.87, die: 3.94, dieHeld: 0.25, reserve: 0.04, rageDie: 1.24,
			answer: 6.05, clarity: 1.22, clarityPressed: 1.82, clarityScarce: 5.97, rage: 6.51,
			rageLong: 4.45, rageEarly: 0.03, block: 1.16, blockEarly: -0.02, blockRage: 1.67,
		},
		besties: {
			knockout: 7.36, die: 7.55, dieHeld: 0.06, reserve: 0.41, rageDie: 0.67,
			answer: 3.9, clarity: 3.76, clarityPressed: -0.37, clarityScarce: 1.02, rage: 5.36,
			rageLong: 5.38, rageEarly: -0.13, block: 1.16, blockEarly: 1.39, blockRage: 9.26,
		},
		blaze: {
			knockout: 9.11, die: 2.68, dieHeld: 0.13, reserve: 0.13, rageDie: 0.07,
			answer: 1.42, clarity: 4.98, clarityPressed: 2.86, clarityScarce: 1.79, rage: -1.64,
			rageLong: 0.74, rageEarly: 0.31, block: 0.93, blockEarly: 1.41, blockRage: 6.25,
		},
		brick: {
			knockout: 6.98, die: 2.32, dieHeld: 0.1, reserve: 0.15, rageDie: 0.79,
			answer: 3.24, clarity: 4.27, clarityPressed: -0.11, clarityScarce: 5.38, rage: 0.14,
			rageLong: -3.9, rageEarly: -0.19, block: 1.73, blockEarly: -1.64, blockRage: 0.96,
		},
	},
	goon: goonWeights{
		staying: 1, clarity: 2, fury: 2, weaponGuard: 1, weaponUse: 0.5,
		overkill: 1, payback: 0.5,
		attack: [...]float64{ordinary: 0, dragon: 0, besties: 0, blaze: 0, brick: 0},
		raging: [...]float64{ordinary: 0, dragon: 0, besties: 0, blaze: 0, brick: 0},
	},
}
