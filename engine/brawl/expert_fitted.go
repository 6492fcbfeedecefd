package brawl

// fitted holds the weights that self-play found. All were nudged up or down at random, the same dice were played
// both ways, and they moved towards the better result (SPSA): a win, less HP lost and rounds taken. The casts were
// random parties of one to four against crowds and bosses grown to an even fight, with props and house rules, and
// `hallway` both as bundled and as a Blaze against 19. The goons' weights were fitted against these heroes.
var fitted = weights{
	pressureDice: 0.86, pace: 0.65, wound: 0.43, woundWaste: 1.08, peril: 0.52,
	longFight: 0.64, weaponSide: 2.54, weaponTarget: 12.17, weaponPierce: 0.3, usePrice: 0.56,
	useGlut: 4.59, loot: 1.55, lootDice: 0.27, lootGlut: 1.44, lootShield: 0.33,
	swapWaste: 0.02, swapMargin: 0.79, shield: 24.04, shieldDanger: 0.67, bike: 1.62,
	container: 0.44, turkey: 0.13, dieDemand: 1.25, rankDice: 0.12, furtherTarget: 0.94,
	kick: 0.57, kickBoost: 2.53, comboAtOnce: 0.2, blockPeril: 1.88, blockDoom: 2.98,
	blockDemand: 1.36, blockPick: 0.16, blockFury: 0.82, blockFuryEarly: 1.6, blockWeaponLater: 0.99,
	blockWeapon: 0.35, blockWeaponBase: 1.03,
	tempers: [...]temper{
		ordinary: {
			knockout: 4.77, die: 1.28, dieHeld: 0.47, reserve: 0.57, rageDie: 0.76,
			answer: 1.29, clarity: 0.94, clarityPressed: 1.46, clarityScarce: -0.12, rage: 3.45,
			rageLong: 2.14, rageEarly: -0.02, block: 1.09, blockEarly: 0.23, blockRage: 1.7,
		},
		dragon: {
			knockout: 7.66, die: 1.21, dieHeld: 0.49, reserve: 0.04, rageDie: 0.52,
			answer: 3.05, clarity: 2.55, clarityPressed: -1.28, clarityScarce: 2.55, rage: 5.31,
			rageLong: 5.33, rageEarly: 0.04, block: 1.08, blockEarly: 0.22, blockRage: 1.38,
		},
		besties: {
			knockout: 7.84, die: 5.07, dieHeld: 0.17, reserve: 0.57, rageDie: 0.74,
			answer: 2.28, clarity: 1.92, clarityPressed: 0.55, clarityScarce: 0.44, rage: 3,
			rageLong: 1.62, rageEarly: 0.05, block: 1.2, blockEarly: 0.99, blockRage: 4.21,
		},
		blaze: {
			knockout: 5.41, die: 4.27, dieHeld: 0.22, reserve: 0.02, rageDie: 0.67,
			answer: 1.41, clarity: 2.13, clarityPressed: 1.63, clarityScarce: 0.57, rage: 0.73,
			rageLong: -0.02, rageEarly: 0.12, block: 0.87, blockEarly: 0.06, blockRage: 3.37,
		},
		brick: {
			knockout: 6.9, die: 1.73, dieHeld: 0.17, reserve: 0.07, rageDie: 0.77,
			answer: 3.24, clarity: 1.43, clarityPressed: 1.56, clarityScarce: 6.15, rage: 1.05,
			rageLong: 0.2, rageEarly: -0.35, block: 1.55, blockEarly: -0.93, blockRage: 0.07,
		},
	},
	goon: goonWeights{
		staying: 1, clarity: 2, fury: 2, weaponGuard: 1, weaponUse: 0.5,
		overkill: 1, payback: 0.5,
		attack: [...]float64{ordinary: 0, dragon: 0, besties: 0, blaze: 0, brick: 0},
		raging: [...]float64{ordinary: 0, dragon: 0, besties: 0, blaze: 0, brick: 0},
	},
}
