package brawl

// fitted holds the weights that self-play found. All were nudged up or down at random, the same dice were played
// both ways, and they moved towards the better result (SPSA): a win, less HP lost and rounds taken. The casts were
// random parties of one to four against crowds and bosses grown to an even fight, with props and house rules, and
// `hallway` both as bundled and as a Blaze against 19. The goons' weights were fitted against these heroes.
var fitted = weights{
	pressureDice: 0.2, pace: 0.74, wound: 0.01, woundWaste: 1.32, bossWork: 0.49,
	bossWound: 0.07, bossAnswer: 0.66, peril: 0.41, longFight: 0.58, weaponSide: 3.65,
	weaponTarget: 12, weaponPierce: 0.59, usePrice: 0.63, useGlut: 11.7, loot: 0.59,
	lootDice: 0.63, lootStock: 0.43, lootLater: 0.37, lootGlut: 1.38, swapWaste: 0.02,
	swapMargin: 0.25, shield: 21.45, shieldDanger: 0.41, shieldSpent: 0.23, shieldLast: 0.29,
	bike: 0.11, container: 0.35, turkey: 1.02, dieDemand: 3.93, rankDice: 0.37,
	furtherTarget: 1.39, kick: 0.46, kickBoost: 2.35, comboAtOnce: 0.31, blockPeril: 1.9,
	blockDoom: 4.14, blockDemand: 1.56, blockPick: 0.12, blockFury: 1.16, blockFuryEarly: 2.89,
	blockWeaponLater: 1.16, blockWeapon: 0.56, blockWeaponBase: 0.78, brickRage: 1.31, paybackNow: 2.88,
	paybackCrowd: 0.42,
	tempers: [...]temper{
		ordinary: {
			knockout: 12.64, die: 3.06, dieHeld: 0.04, reserve: 0.11, rageDie: 1.13,
			answer: 1.37, clarity: 0, clarityPressed: 3.98, clarityScarce: -1.7, rage: 5.41,
			rageLong: 2.52, rageEarly: 0.9, block: 1.31, blockEarly: -0.83, blockRage: 1.46,
		},
		dragon: {
			knockout: 8.51, die: 4.47, dieHeld: 0.14, reserve: 0.13, rageDie: 2.04,
			answer: 4.47, clarity: 1.48, clarityPressed: 1.13, clarityScarce: 2.56, rage: 5.4,
			rageLong: 4.43, rageEarly: -0.2, block: 1.18, blockEarly: 0.2, blockRage: 2.44,
		},
		besties: {
			knockout: 10.66, die: 13.27, dieHeld: 0.02, reserve: 0.33, rageDie: 0.63,
			answer: 4.24, clarity: 2.62, clarityPressed: 0.23, clarityScarce: 0.51, rage: 7.97,
			rageLong: 7.03, rageEarly: -0.46, block: 1.45, blockEarly: 1.13, blockRage: 6.31,
		},
		blaze: {
			knockout: 7.41, die: 3.41, dieHeld: 0.13, reserve: 0.07, rageDie: 0.21,
			answer: 1.24, clarity: 2.63, clarityPressed: 2.26, clarityScarce: 1.73, rage: -1.57,
			rageLong: 1.14, rageEarly: 0.47, block: 0.89, blockEarly: 1.26, blockRage: 5.63,
		},
		brick: {
			knockout: 6.65, die: 3.63, dieHeld: 0.14, reserve: 0.29, rageDie: 0.82,
			answer: 4.05, clarity: 4.03, clarityPressed: -1.44, clarityScarce: 6.07, rage: 0.57,
			rageLong: -6.3, rageEarly: -0.25, block: 1.64, blockEarly: -1.96, blockRage: -0.31,
		},
	},
	goon: goonWeights{
		staying: 0.71, clarity: 2.48, fury: 1.65, weaponGuard: 1.08, weaponUse: 0.27,
		overkill: 1.23, payback: 0.51,
		attack: [...]float64{ordinary: -1.13, dragon: 0.9, besties: -0.43, blaze: -0.1, brick: -0.73},
		raging: [...]float64{ordinary: -0.21, dragon: 0.35, besties: 0.13, blaze: -0.47, brick: 3.12},
	},
}
