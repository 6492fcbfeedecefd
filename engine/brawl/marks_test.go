package brawl

import (
	"testing"

	"github.com/bout/bout/engine/internal/enginetest"
)

const poison = `define ability venom on=turn suffer=2
define status poisoned rounds=2 abilities=venom
define ability fang on=hit once inflict=poisoned
define combo quake faces=6,6 damage=2d6 targets=3 abilities=fang
define goon generator hp=60 power=0
`

func TestStatusesAndCombos(t *testing.T) {
	const quake = "gm set Guy meter=6,6,6,6; Guy quake @Generator1 (6,6) 2d6 (3,4)\n"
	const ownGuy = "hero Guy own; goon generator; goon puncher\n"
	enginetest.Run(t, Game(), poison+"hero Guy dragon; goon generator x2\n", cases{
		{Name: "a combo rolls and poisons", Lines: quake, Want: "Generator1.hp=53 Guy.meter=[6,6]", Told: "Generator1 is poisoned for 2 rounds"},
		{Name: "poison bites twice", Lines: quake + "end; refill; end; refill; end; refill", Want: "Generator1.hp=49 Generator1.statuses=[]", Told: "no longer poisoned"},
		{Name: "once is once", Lines: quake + "Guy quake @Generator2 2d6 (1,1)", Want: "Generator2.hp=58 Generator2.statuses=[]"},
		{Name: "a stun is no cure", Lines: quake + "gm set Generator1 stunned=true; end", Want: "Generator1.hp=51"},
		{Name: "no Power, no answer", Lines: "Guy hit @Generator1 1d6 (3); Guy land", Want: "asking=action", Then: "end; Generator1 strike", Because: "goons' turn"},
		{Name: "by hand", Lines: "gm status Guy poisoned rounds=1; end; refill; end", Want: "Guy.hp=12"},
		{Name: "put on late, it has its rounds", Lines: "end; gm status Guy poisoned; refill; end; refill; end; refill; end", Want: "Guy.hp=10"},
		{Name: "a word outlasts the fight", Lines: "gm status Guy cursed; gm status Guy prone rounds=3; gm end; fight; gm status Guy cursed off", Then: "gm status Guy prone off", Because: "Guy is not prone"},
		{Name: "a number is the rounds", Lines: "gm status Guy poisoned 1; end; end", Want: "Guy.hp=12 round=2"},
		{Name: "a rule is no word", Then: "gm status Guy stunned", Because: "gm set Guy stunned=true"},
		{Name: "nor is an ability", Then: "gm status Guy venom", Because: "is an ability"},
		{Name: "armor stops a combo's poison", Lines: "gm set Generator1 armor=9\n" + quake, Want: "Generator1.statuses=[]"},
		{Name: "a misspelt status", Then: "gm status Guy poisond", Because: "did you mean poisoned"},
		{Name: "a status in use", Lines: "gm status Generator1 poisoned", Then: "define ability venom suffer=3", Because: "in use by Generator1"},
	})
	enginetest.Run(t, Game(), poison, cases{
		{Name: "a combo that stuns, heals and pierces", Lines: "define ability all on=hit stun heal=3 pierce; define combo jab faces=1 damage=2 abilities=all\nhero Guy dragon hp=5; goon clubber; gm set Guy meter=1; Guy jab @Clubber1", Want: "Guy.hp=8 Clubber1.hp=4 Clubber1.stunned=true"},
		{Name: "on a block", Lines: "define ability parry on=block payback; define class own like=brick abilities=parry\n" + ownGuy + "end; Puncher1 strike (3) vs Guy block (3); Guy take", Want: "Puncher1.out=true Guy.hp=16"},
		{Name: "not without one", Lines: "define ability parry on=block payback=3; define class own like=brick abilities=parry\n" + ownGuy + "end; Puncher1 strike (3); Guy take", Want: "Puncher1.out=false"},
		{Name: "a modifier that works once", Lines: "define ability big on=hit once damage=+9 heal=1; define class own like=brick abilities=big\n" + ownGuy + "gm set Guy hp=9; Guy hit @Generator1 (1); Guy hit @Generator1 (1); Guy land", Want: "Generator1.hp=49 Guy.hp=10"},
		{Name: "a boss that changes", Lines: "define ability might on=strike damage=+4; define status furious abilities=might; define ability snap on=struck if=half once gain=furious\ndefine goon boss hp=8 power=d4 abilities=snap; hero Guy dragon; goon boss; Guy hit (4); Boss1 strike (1); Guy take", Want: "Guy.hp=9"},
	})
}

func TestGoals(t *testing.T) {
	const hostage = "define class hostage hp=2 fury=0 clarity=0; hero Kid hostage; goal heroes protect=Kid\n"
	enginetest.Run(t, Game(), poison+"hero Guy dragon; goon generator; goon puncher\n", cases{
		{Name: "felling", Lines: "goal heroes fell=Generator1; gm set Generator1 hp=3; Guy hit @Generator1 (3); Guy land", Want: "over=true winner=heroes"},
		{Name: "it follows the fighter", Lines: "goal heroes fell=Generator1; gm set Generator1 name=Core; gm remove Core", Want: "winner=heroes"},
		{Name: "all who are named", Lines: "goon puncher; goal heroes fell=Generator1,Puncher1; gm remove Generator1", Want: "over=false"},
		{Name: "holding out", Lines: "goal goons rounds=2; end; Puncher1 strike (1); end; Puncher1 strike (1); Guy take", Want: "over=true winner=goons round=2"},
		{Name: "a hostage", Lines: hostage + "end; Puncher1 strike @Kid (2); Kid take", Want: "winner=goons"},
		{Name: "does not fight", Lines: hostage, Then: "Kid hit @Puncher1 (3)", Because: "no Fury"},
		{Name: "nor carry on alone", Lines: hostage + "Guy wait; gm remove Guy", Want: "winner=goons"},
		{Name: "a range", Lines: "goon puncher x2; goal heroes fell=Puncher1-2; gm remove Puncher1-2", Want: "winner=heroes"},
		{Name: "one or the other", Then: "goal heroes fell=gen protect=gen", Because: "cannot both"},
		{Name: "more time", Lines: "gm remove Puncher1; goal goons rounds=1; end\ngm resume; goal goons rounds=2", Want: "over=false"},
		{Name: "taken back", Lines: "goal heroes fell=Generator1; goal heroes fell=none; gm remove Generator1", Want: "over=false"},
		{Name: "gone with the fight", Lines: "goal goons rounds=1; gm end; fight; goon puncher; end; Puncher1 strike (1); refill", Want: "over=false"},
		{Name: "a wrong name", Then: "goal heroes fell=Generater1", Because: "did you mean Generator1"},
		{Name: "a wrong key", Then: "goal heroes kill=Generator1", Because: "fell, protect or rounds"},
		{Name: "one's own", Then: "goal heroes fell=Guy", Because: "names a foe"},
		{Name: "a hero may be called Goal", Lines: "hero Goal brick; Goal hit @Puncher1 (3); Goal land; goal goons rounds=3", Want: "Puncher1.out=true"},
	})
}
