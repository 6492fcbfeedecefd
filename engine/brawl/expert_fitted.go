package brawl

// fitted holds the weights that self-play found. All were nudged up or down at random, the same dice were played
// both ways, and they moved towards the better result (SPSA): a win, less HP lost and rounds taken. The casts were
// random parties of one to four against crowds and bosses grown to an even fight, with props and house rules, and
// `hallway` both as bundled and as a Blaze against 19. The goons' weights were fitted against these heroes.
var fitted = weights{
	pressureDice: 1.72, pace: 1.16, knockout: 6.6, wound: 0.36, woundWaste: 0.92,
	peril: 1.07, longFight: 0.64, weaponSide: 2.02, weaponTarget: 10.48, weaponPierce: 0.08,
	useGlut: 5.43, loot: 12.07, lootDice: 0.01, lootGlut: 1.53, swap: 1.3,
	swapMargin: 0.17, bike: 2.9, container: 0.38, turkey: 0.13, dieDemand: 0.72,
	rankDice: 0.08, furtherTarget: 0.81, kick: 0.61, kickBoost: 1.86, comboAtOnce: 0.57,
	blockPeril: 1.36, blockDoom: 0.09, blockDemand: 3.33, blockFury: 2.01, blockFuryEarly: 2.21,
	blockWeapon: 0.13, blockWeaponBase: 2.73,
	tempers: [...]temper{
		ordinary: {
			die: 2.25, dieHeld: 0.23, reserve: 0.17, rageDie: 0.39, answer: 1.7,
			clarity: 1.62, clarityPressed: 0.92, clarityScarce: 0.22, rage: 4.37, rageLong: 1.8,
			rageEarly: 0.08, block: 4.63, blockEarly: 2.04, blockRage: 0.57,
		},
		dragon: {
			die: 1.54, dieHeld: 0.14, reserve: 0.2, rageDie: 0.66, answer: 5.28,
			clarity: 3.29, clarityPressed: -0.35, clarityScarce: 2.73, rage: 3.58, rageLong: 4.89,
			rageEarly: 0.06, block: 3.36, blockEarly: 2.48, blockRage: 2.17,
		},
		besties: {
			die: 3.5, dieHeld: 0.3, reserve: 0.38, rageDie: 0.32, answer: 3.11,
			clarity: 1.81, clarityPressed: 1.09, clarityScarce: 0.56, rage: -0.03, rageLong: -0.28,
			rageEarly: 0.34, block: 2.86, blockEarly: 1.08, blockRage: 0.35,
		},
		blaze: {
			die: 1.46, dieHeld: 0.18, reserve: 0.15, rageDie: 0.26, answer: 1.34,
			clarity: 4.95, clarityPressed: 4.27, clarityScarce: 0.89, rage: 0.16, rageLong: -0.7,
			rageEarly: 0.17, block: 4.25, blockEarly: 0.34, blockRage: 1.66,
		},
		brick: {
			die: 1.65, dieHeld: 0.39, reserve: 0.07, rageDie: 0.13, answer: 3.52,
			clarity: 0.89, clarityPressed: 0.88, clarityScarce: 8.84, rage: -0.2, rageLong: 0.56,
			rageEarly: -0.41, block: 4.67, blockEarly: 1.27, blockRage: 0.53,
		},
	},
	goon: goonWeights{
		staying: 1, clarity: 2, fury: 2, weaponGuard: 1, weaponUse: 0.5,
		overkill: 1, payback: 0.5,
		attack: [...]float64{ordinary: 0, dragon: 0, besties: 0, blaze: 0, brick: 0},
		raging: [...]float64{ordinary: 0, dragon: 0, besties: 0, blaze: 0, brick: 0},
	},
}
