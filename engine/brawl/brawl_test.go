package brawl

import (
	"testing"

	"github.com/bout/bout/engine/internal/enginetest"
)

const crowd = "goon puncher x3; goon clubber; goon cutter; goon shotgunner\n"

type cases = []enginetest.Case

func TestRoundsAndGoons(t *testing.T) {
	const bothStruck = "gm remove Puncher2; gm remove Puncher3; gm remove Clubber1; gm remove Cutter1; gm remove Shotgunner1\n"
	enginetest.Run(t, Game(), "hero Guy dragon; hero Rein besties\n"+crowd, cases{
		{Name: "a hit lands after its boosts", Lines: "Guy hit @Cutter1 1d6 (1); Guy boost (1); Guy boost (2); Guy land", Want: "Cutter1.out=true Cutter1.dead=false Guy.fury=7 Guy.clarity=2 Guy.meter=[1] ground=[knife]"},
		{Name: "an open window has not landed", Lines: "Guy hit @Cutter1 1d6 (6)", Want: "Cutter1.hp=4 Guy.fury=7"},
		{Name: "resilience and retaliation", Lines: "Guy hit @Cutter1 1d6 (3); Guy land", Want: "Cutter1.hp=4", Then: "Rein wait", Because: "Cutter1 survives and strikes back at Guy"},
		{Name: "armor, and retaliation for nothing", Lines: "Guy hit @Clubber1 1d6 (1); Clubber1 strike (5) vs Guy block (2); Guy take", Want: "Clubber1.hp=6 Guy.hp=11"},
		{Name: "damage stays on the others", Lines: "Guy hit @Clubber1 1d6 (5); Guy land", Want: "Clubber1.hp=3"},
		{Name: "a Shotgunner strikes all at once", Lines: "Guy hit @Shotgunner1 1d6 (1); Shotgunner1 strike (1,2); Rein block d4 (4); Guy take", Want: "Guy.hp=14", Then: "Guy block (1)", Because: "not for Guy"},
		{Name: "and lands on all", Lines: "Guy hit @Shotgunner1 1d6 (1); Shotgunner1 strike (1,2); Rein block d4 (4); Guy take; Rein take", Want: "Guy.hp=9 Rein.hp=11"},
		{Name: "once a lap, in any order", Lines: "Rein wait", Then: "Rein wait", Because: "has acted in this lap"},
		{Name: "a lap of waits ends the turn", Lines: "Rein wait; Guy wait; end", Want: "asking=strike"},
		{Name: "a hero with no Fury is skipped", Lines: "gm set Rein fury=0; Guy hit @Puncher1 1d6 (3); Guy hit @Puncher2 1d6 (3); Guy land", Want: "Puncher2.out=true"},
		{Name: "goons wait for end", Then: "Puncher1 strike @Guy (1)", Because: `after "end"`},
		{Name: "each goon strikes once", Lines: "end; Puncher2 strike @Rein (1)", Then: "Puncher2 strike @Guy (1)", Because: "struck already"},
		{Name: "the refill", Lines: bothStruck + "gm set Guy fury=1 clarity=1 meter=2; end; Puncher1 strike @Guy (1); refill", Want: "Guy.fury=8 Guy.clarity=4 Guy.meter=[] round=2"},
		{Name: "keeping some faces", Lines: bothStruck + "gm set Guy meter=5,5,1; end; Puncher1 strike @Guy (1); Guy keep (5,5); refill", Want: "Guy.fury=6 Guy.meter=[5,5]"},
		{Name: "retaliation at the fallen is dropped", Lines: "gm set Guy hp=1; Guy hit @Cutter1 2d6 (2,2); Guy kick @Cutter1 2 @Puncher1 2; Cutter1 strike (1,1); Guy take", Want: "Guy.hp=0 Guy.out=true asking=action"},
		{Name: "the Besties block with one Fury die", Lines: "end; Cutter1 strike @Rein (6,6) vs Rein block d6 (5)", Want: "Rein.fury=5 Rein.meter=[]", Then: "Rein block d6 (1)", Because: "one Fury d6 a strike"},
		{Name: "nobody else does", Lines: "end; Cutter1 strike @Guy (6,6)", Then: "Guy block d6 (1)", Because: "only the Besties"},
		{Name: "the Besties deal back, past armor", Lines: "gm set Rein rage=true clarity=0; end; Clubber1 strike @Rein (5); Rein take", Want: "Rein.hp=7 Clubber1.hp=1 asking=strike"},
		{Name: "but not past resilience", Lines: "gm set Rein rage=true; end; Cutter1 strike @Rein (1,2); Rein take", Want: "Cutter1.hp=4"},
		{Name: "a draw", Lines: bothStruck + "gm remove Guy; gm set Rein rage=true hp=1; end; Puncher1 strike (3); Rein take", Want: "over=true winner=null"},
		{Name: "the Rage waits for the blow to land", Lines: "end; Clubber1 strike @Rein (6); gm set Rein clarity=1; Rein block d4 (1); Rein take", Want: "Rein.rage=true Clubber1.hp=6 Rein.rage_dice=0"},
		{Name: "reinforcements", Lines: "Guy hit @Puncher1 1d6 (3); goon puncher x2; Guy boost (1)", Want: "Puncher5.hp=3 asking=boost"},
		{Name: "too many", Then: "goon puncher x243", Because: "at most 250"},
	})
}

func TestTheDragon(t *testing.T) {
	enginetest.Run(t, Game(), "hero Guy dragon\n"+crowd, cases{
		{Name: "a Kick after a boost", Lines: "Guy hit @Puncher1 3d6 (2,2,4); Guy boost (1); Guy kick @Puncher1 3 @Puncher2 3 @Puncher3 3", Want: "Puncher3.out=true Puncher1.out=true"},
		{Name: "fewer targets, who retaliate in order", Lines: "Guy hit @Puncher1 3d6 (2,2,2); Guy kick @Clubber1 4 @Puncher1 2", Then: "Puncher1 strike (1)", Because: "Clubber1 survives"},
		{Name: "all must be even", Lines: "Guy hit @Puncher1 2d6 (2,3)", Then: "Guy kick @Puncher1 3 @Puncher2 2", Because: "all came up even"},
		{Name: "no more targets than dice", Lines: "Guy hit @Puncher1 2d6 (2,2)", Then: "Guy kick @Puncher1 2 @Puncher2 1 @Puncher3 1", Because: "as many targets"},
		{Name: "the whole damage", Lines: "Guy hit @Puncher1 2d6 (2,2)", Then: "Guy kick @Puncher1 2 @Puncher2 1", Because: "add up to 3"},
		{Name: "the first target is among them", Lines: "Guy hit @Puncher1 2d6 (2,2)", Then: "Guy kick @Puncher2 2 @Puncher3 2", Because: "must be among"},
		{Name: "a knife pierces for all", Lines: "gm give Guy knife; Guy hit @Puncher1 2d6 (2,4) knife (3); Guy kick @Puncher1 3 @Clubber1 6", Want: "Clubber1.out=true Guy.meter=[2,4]"},
		{Name: "a Rage kills and shifts", Lines: "gm set Guy rage=true; Guy hit @Cutter1 2d6 (1,3); Guy shift (2,2); Guy land", Want: "Cutter1.dead=true Guy.meter=[2,2]"},
		{Name: "by one", Lines: "gm set Guy rage=true; Guy hit @Cutter1 1d6 (1)", Then: "Guy shift (3)", Because: "at most 1"},
		{Name: "only in a Rage", Lines: "Guy hit @Cutter1 1d6 (1)", Then: "Guy shift (2)", Because: "only a Dragon in a Rage"},
		{Name: "flurry", Lines: "gm set Guy meter=1,2,3,4,4; Guy flurry @Puncher1 @Clubber1 @Cutter1", Want: "Puncher1.out=true Clubber1.hp=5 Cutter1.hp=4 Guy.meter=[4] Guy.fury=8 asking=action"},
		{Name: "fireball", Lines: "gm set Guy meter=2,3,4,5; Guy fireball @Cutter1 (3,4,5)", Want: "Cutter1.out=true Guy.meter=[2]"},
		{Name: "uppercut", Lines: "Guy hit @Puncher1 3d6 (1,1,1); Guy uppercut @Clubber1", Want: "Clubber1.out=true", Told: "Guy can play uppercut"},
		{Name: "a combo names only goons", Lines: "prop crate; gm set Guy meter=1,1,1", Then: "Guy uppercut @Crate1", Because: "only goons"},
		{Name: "combos=roll", Rules: "combos=roll", Lines: "Guy hit @Puncher1 3d6 (1,1,1); Guy land", Want: "Guy.meter=[]", Then: "Guy uppercut @Clubber1", Because: "no Meter"},
		{Name: "combos=meter", Rules: "combos=meter", Lines: "Guy hit @Puncher1 2d6 (2,2)", Then: "Guy kick @Puncher1 4", Because: "no Dragon Kick"},
	})
}

func TestTheBlazeAndTheBrick(t *testing.T) {
	const rage = "Ember hit @Puncher1 1d6 (1); Ember boost 3d4; end; Clubber1 strike (1); refill\n"
	enginetest.Run(t, Game(), "hero Ember blaze; goon puncher; goon clubber", cases{
		{Name: "Clarity is always 4", Lines: "Ember hit @Clubber1 1d6 (4); Ember boost; Ember land", Want: "Clubber1.out=true"},
		{Name: "the d4s come at the refill", Lines: rage, Want: "Ember.rage=true Ember.rage_dice=3 Ember.clarity=0 Ember.fury=7"},
		{Name: "they are 4s, with 2 more, and stay out of the Meter", Lines: rage + "Ember hit @Clubber1 1d4; Ember land", Want: "Clubber1.hp=2 Ember.meter=[]"},
		{Name: "2 more on a combo", Lines: "gm set Ember rage=true meter=1,2,3,4; Ember flurry @Clubber1", Want: "Clubber1.hp=3"},
		{Name: "the Dragon's combos are its own", Lines: "gm set Ember meter=1,1,1", Then: "Ember uppercut @Clubber1", Because: "of the dragon class"},
		{Name: "a strike implies end", Lines: "gm set Ember fury=0 meter=1,2,3,4; Puncher1 strike (1); Ember take", Want: "Ember.hp=7"},
	})
	const battered = "end; Cutter1 strike (4,4); Mason take\n"
	enginetest.Run(t, Game(), "hero Mason brick; goon cutter; goon puncher", cases{
		{Name: "no Rage from Clarity", Lines: "end; Cutter1 strike (4,4) vs Mason block 4d4 (1,1,1,1); Mason take", Want: "Mason.rage=false Mason.clarity=0"},
		{Name: "a Rage at half HP, with at least 1 from a strike", Lines: battered + "Puncher1 strike (2); refill", Want: "Mason.rage=true Mason.hp=7 Mason.clarity=4 Mason.rage_dice=0"},
		{Name: "blocks come after that", Lines: battered + "Puncher1 strike (2) vs Mason block (1); Mason take", Want: "Mason.hp=8"},
		{Name: "healing does not end it", Lines: battered + "gm set Mason hp=16", Want: "Mason.rage=true"},
		{Name: "it starts the next fight so", Lines: battered + "gm end; fight", Want: "Mason.rage=true Mason.hp=8 Cutter1.hp=absent"},
	})
}

func TestItems(t *testing.T) {
	enginetest.Run(t, Game(), "hero Guy dragon\n"+crowd+"prop crate x2; prop trashcan; prop pipe; prop knife; prop bike", cases{
		{Name: "a pipe strikes two in full", Lines: "Guy grab pipe; Guy hit @Cutter1 @Puncher1 1d6 (1) pipe d8 (3); Guy land", Want: "Cutter1.out=true Puncher1.out=true Guy.uses=2 Guy.meter=[1]"},
		{Name: "a knife ignores armor", Lines: "Guy grab knife; Guy hit @Clubber1 1d6 (1) knife (5); Guy land", Want: "Clubber1.out=true ground=[pipe,pipe,bike]"},
		{Name: "the old weapon is lost", Lines: "Guy grab knife; Guy grab pipe", Want: "Guy.weapon=pipe ground=[bike]"},
		{Name: "a weapon breaks", Lines: "Guy grab pipe; gm set Guy uses=1; end; Cutter1 strike (3,3) vs Guy block pipe (5); Guy take", Want: "Guy.weapon=null Guy.hp=13"},
		{Name: "one weapon die a strike", Lines: "Guy grab pipe; end; Cutter1 strike (3,3) vs Guy block pipe (1)", Then: "Guy block pipe (1)", Because: "at most one weapon die"},
		{Name: "the bike goes", Lines: "Guy hit @Clubber1 1d6 (1) bike (7)", Then: "Guy hit @Cutter1 1d6 (1) bike (7)", Because: "no bike"},
		{Name: "drops", Lines: "Guy hit @Crate1 1d6 (2); Crate1 drop (2); Guy hit @Trashcan1 1d6 (2); Trashcan1 drop (3)", Want: "ground=[pipe,knife,pipe,knife,bike]"},
		{Name: "a turkey heals to full at most", Lines: "gm set Guy hp=10; Guy hit @Crate1 1d6 (2); Crate1 drop (5); Guy heal @Guy (6)", Want: "Guy.hp=14"},
		{Name: "a container never strikes", Lines: "Guy hit @Crate1 1d6 (1); Guy land", Want: "asking=action"},
		{Name: "drops come before retaliation", Lines: "Guy grab pipe; Guy hit @Clubber1 @Crate1 1d6 (1) pipe (1); Guy land", Want: "asking=drop"},
		{Name: "drops=off", Rules: "drops=off", Lines: "Guy hit @Cutter1 1d6 (6); Guy hit @Crate1 1d6 (6); Guy land", Want: "ground=[pipe,knife,bike] asking=action"},
	})
	enginetest.Run(t, Game(), "hero Guy dragon; goon puncher; prop crate; gm give Guy pipe", cases{
		{Name: "nothing drops after the last goon", Lines: "Guy hit @Puncher1 @Crate1 1d6 (2) pipe (1); Guy land", Want: "winner=heroes", Then: "Crate1 drop (1)", Because: "only when a container has just broken"},
	})
}

func TestBetweenFights(t *testing.T) {
	const won = "goon puncher; Rein hit 1d6 (3); Rein land; gm set Rein hp=5; gm give Rein pipe\n"
	enginetest.Run(t, Game(), "hero Rein besties smooth=-1 move=1 groove=1 prove=2", cases{
		{Name: "-1 keeps the lower", Lines: "Rein check dn=5 smooth 2d4 (4,2) move 1d4 (3)", Told: "5 against 5, a success."},
		{Name: "a complication", Lines: "Rein check dn=9 prove 2d4 (1,1) fury 1d6 (6)", Told: "a failure with a complication"},
		{Name: "two added dice at most", Then: "Rein check dn=9 move (1) fury 2d6 (1,1) clarity 1d4 (1)", Because: "at most 2"},
		{Name: "a Rage outside a fight", Lines: won + "gm set Rein clarity=1; Rein check dn=3 move (1) clarity (1)", Want: "Rein.rage=true", Told: "they argue"},
		{Name: "dice come back after set-up", Lines: "Rein check dn=3 move (1) fury 2d6 (1,1); goon puncher x2; Rein hit @Puncher1 1d6 (3)", Want: "Rein.fury=5"},
		{Name: "pools stay as they were left", Lines: won, Want: "Rein.fury=5 Rein.meter=[3]"},
		{Name: "rest", Lines: won + "gm set Rein hp=0; rest", Want: "Rein.hp=12 Rein.fury=6 Rein.meter=[] Rein.out=false"},
		{Name: "fight", Lines: won + "fight", Want: "Rein.hp=5 Rein.fury=6 Rein.weapon=pipe Rein.meter=[] over=false"},
		{Name: "no rest in a fight", Lines: "goon puncher; end", Then: "rest", Because: "until the fight is over"},
		{Name: "the spread", Then: "hero Guy dragon smooth=2 move=2", Because: "-1, 1, 1 and 2"},
	})
}

func TestDefine(t *testing.T) {
	enginetest.Run(t, Game(), `define weapon bat die=d10 uses=2 targets=2 pierce
		define goon boss hp=20 power=2d8+1 armor=1 resilient strikes=all drops=bat
		define class monk hp=12 fury=7 clarity=5 like=dragon
		define combo sweep faces=1,1,2 damage=4 targets=2 class=monk
		hero Lin monk; hero Guy dragon; goon boss; goon cutter x2`, cases{
		{Name: "a goon", Lines: "Lin hit @Boss1 1d6 (6); Boss1 strike 2d8 (1,1); Lin take; Guy take", Want: "Boss1.hp=20 Lin.hp=9 Guy.hp=11"},
		{Name: "its drop", Lines: "Lin hit @Boss1 4d6 (6,6,6,3); Guy grab bat", Want: "Guy.weapon=bat Guy.uses=2"},
		{Name: "a borrowed ability", Lines: "Lin hit @Cutter1 2d6 (4,4); Lin kick @Cutter1 4 @Cutter2 4", Want: "Cutter2.out=true Lin.fury=5"},
		{Name: "a combo", Lines: "gm set Lin meter=1,1,2; gm set Guy meter=1,1,2; Lin sweep @Cutter1 @Cutter2", Want: "Cutter2.out=true", Then: "Guy sweep @Boss1", Because: "of the monk class"},
		{Name: "a name once", Then: "define goon cutter hp=1 power=d4", Because: "in use by Cutter1"},
		{Name: "a slip", Then: "define goon imp hp=1 power=d4 armour=1", Because: "did you mean armor?"},
		{Name: "a missing number", Then: "define goon imp hp=1", Because: "needs power="},
	})
}

func TestOptionsDoNotGrowWithTheCrowd(t *testing.T) {
	options := func(goons string) int {
		return len(enginetest.Play(t, Game(), "", "hero Guy dragon; goon puncher x"+goons+"; goon clubber x"+goons).Position.Legal(0, nil))
	}
	if few, many := options("2"), options("120"); few != many || many > 20 {
		t.Errorf("got %d options for 4 goons and %d for 240", few, many)
	}
}
