package brawl

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/enginetest"
	chances "github.com/bout/bout/engine/odds"
	"github.com/bout/bout/notation"
)

// heroWith sets up Ada, who holds an ability, against an ogre and two punchers.
func heroWith(ability string) string {
	return "define ability gift " + ability + `
		define class adept hp=10 fury=4 clarity=2 abilities=gift; define goon ogre hp=12 power=2d6 armor=1
		hero Ada adept; goon ogre; goon puncher x2
		`
}

// goonWith sets up an ogre, who holds an ability, and a clubber against Guy.
func goonWith(ability string) string {
	return "define ability gift " + ability + `
		define goon ogre hp=12 power=2d6 abilities=gift
		hero Guy dragon; goon ogre; goon clubber
		`
}

func TestAHerosAbilities(t *testing.T) {
	const struck = "end; Ogre1 strike (2,3); Ada take"
	enginetest.Run(t, Game(), "", cases{
		{Name: "a pair", Lines: heroWith("on=hit if=pair damage=+5") + "Ada hit @Ogre1 2d6 (3,3); Ada land",
			Want: "Ogre1.hp=2", Told: "3+3+5 = 11.\nAda's Gift: +5 damage."},
		{Name: "no pair",
			Lines: heroWith("on=hit if=pair damage=+5") + "Ada hit @Ogre1 2d6 (3,4); Ada boost (3); Ada land",
			Want:  "Ogre1.hp=3"},
		{Name: "a run pierces", Lines: heroWith("on=hit if=run pierce") + "Ada hit @Ogre1 3d6 (3,1,2); Ada land",
			Want: "Ogre1.hp=6"},
		{Name: "odds split",
			Lines: heroWith("on=hit if=odds split") + "Ada hit @Puncher1 2d6 (1,5); Ada kick @Puncher1 3 @Puncher2 3",
			Want:  "Puncher2.out=true", Told: "Gift!"},
		{Name: "half HP",
			Lines: heroWith("on=attack if=half damage=+3") + "gm set Ada hp=5 meter=1,2,3,4; Ada flurry @Ogre1",
			Want:  "Ogre1.hp=7"},
		{Name: "a stun", Lines: heroWith("on=hit stun") + "Ada hit @Ogre1 1d6 (2); end",
			Then: "Ogre1 strike (1,1)", Because: "already", Told: "Ogre1 is stunned"},
		{Name: "a stunned goon does not retaliate", Lines: heroWith("on=hit stun") + "Ada hit @Ogre1 1d6 (2); Ada land",
			Want: "asking=action"},
		{Name: "nobody left to strike", Lines: heroWith("on=hit stun") + "gm remove Puncher1; gm remove Puncher2\n" +
			"Ada hit @Ogre1 4d6 (1,1,2,2); end; refill", Want: "round=2 asking=action Ada.hp=10"},
		{Name: "dice come back, a pool in a round", Lines: heroWith("on=fell fury=4 heal=2") + "gm set Ada hp=7\n" +
			"Ada hit @Puncher1 3d6 (1,1,1); Ada hit @Puncher2 3d6 (1,1,1); Ada land", Want: "Ada.fury=2 Ada.hp=10"},
		{Name: "a guard leaves 1", Lines: heroWith("on=struck damage=-9") + struck, Want: "Ada.hp=9",
			Told: "takes 9 less"},
		{Name: "payback", Lines: heroWith("on=struck payback=2") + struck, Want: "Ogre1.hp=10"},
		{Name: "harm at the turn wins", Lines: heroWith("on=turn harm=12") + "end", Want: "winner=heroes"},
		{Name: "a last blast draws", Lines: heroWith("on=down harm=12") + "gm set Ada hp=1\n" + struck,
			Want: "over=true winner=null"},
		{Name: "a note", Lines: heroWith(`on=turn note="the lights go out"`) + "end",
			Told: "Ada's Gift: the lights go out"},
		{Name: "a total hides a pair", Rules: "combos=roll", Lines: heroWith("on=hit if=pair damage=+5"),
			Then: "Ada hit @Ogre1 2d6 (=6)", Because: "gift depends on them"},
		{Name: "its own Rage", Lines: `define ability fire on=hit damage=+4; define class monk like=dragon rage=fire
			hero Lin monk; goon clubber x2; Lin hit @Clubber1 1d6 (4); Lin boost 4d4 (1,1,1,1)
			Lin hit @Clubber2 1d6 (4); Lin land`, Want: "Clubber2.out=true Clubber2.dead=false",
			Told: "Rage: Fire (on a hit"},
		{Name: "a weapon's, with its die and as it breaks", Lines: `define ability shock on=hit harm=1
			define weapon rod like=knife uses=1 abilities=shock; hero Guy dragon weapon=rod; goon puncher x2
			goon clubber
			Guy hit @Puncher1 1d6 (3); Guy hit @Puncher2 1d6 (3) rod (1); Guy land`,
			Want: "Clubber1.hp=5 Guy.weapon=null"},
	})
}

func TestAGoonsAbilities(t *testing.T) {
	const swarm = `define ability swarm on=down summon=puncher count=2
		define goon hive like=clubber hp=20 abilities=swarm
		hero Guy dragon; goon hive
		`
	const fellHive = "Guy hit @Hive1 4d6 (6,6,5,5); Guy land"
	enginetest.Run(t, Game(), "", cases{
		{Name: "the last goon summons", Lines: swarm + fellHive, Want: "over=false Puncher2.hp=3 ground=[pipe]",
			Told: "Hive1's Swarm: enter Puncher1-2."},
		{Name: "up to the limit", Lines: swarm + "goon cutter x247\n" + fellHive,
			Want: "Puncher1.hp=3 Puncher2.hp=absent",
			Told: "at most 250"},
		{Name: "the game master stuns", Lines: swarm + "gm set Guy stunned=true",
			Want: "Guy.stunned=true Hive1.abilities=[swarm]",
			Then: "Guy hit 1d6 (1)", Because: "stunned"},
		{Name: "a healer",
			Lines: goonWith("on=turn heal=1 heal_allies=9") + "gm set Ogre1 hp=5; gm set Clubber1 hp=1; end",
			Want:  "Ogre1.hp=6 Clubber1.hp=6"},
		{Name: "no block", Lines: goonWith("on=strike if=pair pierce damage=+1") + "end; Ogre1 strike (2,2)",
			Then: "Guy block (1)", Because: "cannot be blocked", Told: "2+2+1 = 5"},
		{Name: "a stunned hero loses a turn", Lines: goonWith("on=strike stun") +
			"end; Ogre1 strike (1,1); Clubber1 strike (1); refill", Want: "round=2 asking=strike"},
		{Name: "a block saves from that", Lines: goonWith("on=strike stun") +
			"end; Ogre1 strike (1,1) vs Guy block (2); Clubber1 strike (1); refill", Want: "round=2 asking=action"},
		{Name: "thorns", Lines: goonWith("on=struck payback") + "Guy hit @Ogre1 1d6 (5); Guy land", Want: "Guy.hp=9"},
		{Name: "a weak spot", Lines: goonWith("on=struck if=odds damage=+7") + "Guy hit @Ogre1 1d6 (5); Guy land",
			Want: "Ogre1.out=true"},
		{Name: "a bomb", Lines: goonWith("on=down harm_all=6") + "Guy hit @Ogre1 2d6 (6,6); Guy land",
			Want: "Guy.hp=8 winner=heroes"},
		{Name: "the summoned wait",
			Lines: goonWith("on=turn summon=cutter") + "end; Ogre1 strike (1,1); Clubber1 strike (1)\n" +
				"Guy take", Want: "asking=keep Cutter1.hp=4"},
		{Name: "a chain ends", Lines: `define goon slime hp=1 power=d4; define ability divide on=down summon=slime
			define goon slime abilities=divide; define ability quake on=fell harm=1
			define class adept like=brick abilities=quake; hero Ada adept; goon slime; Ada hit 1d6 (1); Ada land`,
			Want: "Slime11.out=true Slime12.hp=absent winner=heroes", Told: "a chain ends after 10"},
	})
}

func TestAnEffectOfZero(t *testing.T) {
	for _, settings := range []string{
		"on=fell harm=0", "on=hit damage=0", "on=hit stun=false", "on=struck payback=0",
		"on=hit count=0 summon=puncher", "on=hit summon=puncher count=0",
	} {
		s := play(t, heroWith(settings))
		statement := notation.Print(s.statementOf(ref{abilitySort, len(s.abilities) - 1}))
		if again := play(t, statement); !again.abilities[len(again.abilities)-1].IsIdle() {
			t.Errorf("%s is written as %q, which does something", settings, statement)
		}
		h := &engine.Hand{Log: new(engine.Log)}
		_, err := perform(s, h, "Ada hit @Puncher1 1d6 (3); end; Ogre1 strike (1,1); Ada take")
		fired := slices.ContainsFunc(h.Log.Events, func(e engine.Event) bool { return e.Kind == "ability" })
		if err != nil || fired {
			t.Errorf("%s gives %v and %v", settings, err, h.Log.Events)
		}
	}
}

func TestWhatAHitNeeds(t *testing.T) {
	for _, c := range []struct {
		settings, note string
		needs          int
	}{
		{"on=attack damage=+4", "with Gift +4", 9},
		{"on=attack damage=+40", "with Gift +40", 1},
		{"on=hit damage=-1 pierce", "with Gift -1", 13},
		{"on=hit if=pair damage=+3", "with Gift +3 if pair", 13},
		{"on=attack if=half damage=+3", "", 13},
		{"on=hit damage=0", "", 13},
	} {
		form := play(t, heroWith(c.settings)).Menu(0, engine.Lists{}).Forms[0]
		if needs := form.Slots[0].Candidates()[0].Needs; needs != c.needs || form.Note != c.note {
			t.Errorf("%s needs %d %q, want %d %q", c.settings, needs, form.Note, c.needs, c.note)
		}
	}
}

func TestCausesAreTold(t *testing.T) {
	const stun = "Ada hit @Ogre1 1d6 (2); end"
	enginetest.Run(t, Game(), "", cases{
		{Name: "a chain", Lines: heroWith("on=fell harm=3") + "Ada hit @Puncher1 1d6 (3); Ada land",
			Told: "Puncher2 takes 3 from Ada's Gift and is knocked out"},
		{Name: "a hero's wound", Lines: goonWith("on=turn harm=2") + "end",
			Told: "Guy takes 2 from Ogre1's Gift: 12 HP left."},
		{Name: "no retaliation", Lines: heroWith("on=hit stun") + stun,
			Told: "Ogre1 is stunned and cannot strike back."},
		{Name: "no turn", Lines: heroWith("on=hit stun") + stun, Told: "Ogre1 is stunned and misses this turn."},
		{Name: "a hero's turn",
			Lines: goonWith("on=strike stun") + "end; Ogre1 strike (1,1); Clubber1 strike (1); refill",
			Told:  "Guy is stunned and misses this turn."},
	})
}

func TestARefusalTellsOfTheOpenWindow(t *testing.T) {
	const (
		hit        = "Guy hit @Clubber1 1d6 (1)"
		struck     = hit + "; Clubber1 strike (4)"
		openHit    = `Guy's hit is still open: Guy can say "boost" or "land". As it stands, 1 is 7 short of felling Clubber1`
		openStrike = `Clubber1's strike is still open: Guy can say "block" or "take". As it stands, Guy takes 4 and is out.`
	)
	enginetest.Run(t, Game(), "hero Guy dragon hp=2; goon clubber", cases{
		{Name: "a second hit", Lines: hit, Then: "hit clubber 1d6", IsTyped: true, Because: openHit},
		{Name: "an early refill", Lines: hit, Then: "refill", IsTyped: true, Because: openHit},
		{Name: "the wrong goon", Lines: "goon clubber\n" + hit, Then: "Clubber2 strike", IsTyped: true, Because: openHit},
		{Name: "a lethal strike", Lines: struck, Then: "hit clubber 2d6", IsTyped: true, Because: openStrike},
		{Name: "the end", Lines: struck, Then: "end", IsTyped: true, Because: openStrike},
		{Name: "a friend stands", Lines: "hero Mason brick\n" + struck, Then: "Guy hit 1d6", IsTyped: true, Because: openStrike},
		{Name: "once taken", Lines: struck + "; Guy take", Then: "hit 1d6", IsTyped: true, Because: "the fight is over"},
		{Name: "a fault of its own", Lines: hit, Then: "Guy strike", IsTyped: true, Because: "heroes hit"},
		{Name: "a saved record", Lines: hit, Then: "Guy hit 1d6 (1)", Because: "Clubber1 survives and strikes back"},
	})
}

func TestDamageIsNeverToldAsNegative(t *testing.T) {
	enginetest.Run(t, Game(), "define goon imp hp=3 power=d3-2; hero Guy dragon; goon imp; end", cases{
		{Name: "below 0", Lines: "Imp1 strike (1)", Told: "Imp1 strikes Guy: 1-2, which leaves 0."},
		{Name: "above 0", Lines: "Imp1 strike (3)", Told: "Imp1 strikes Guy: 3-2 = 1."},
	})
}

func TestGivingAbilities(t *testing.T) {
	enginetest.Run(t, Game(), "define ability mend on=turn heal=1", cases{
		{Name: "a bare effect", Then: "define weapon t die=d6 stun",
			Because: `effect: first "define ability NAME on=hit stun", then give the weapon abilities=NAME`},
		{Name: "added to a model's", Lines: "define class monk abilities=+brick-guard like=blaze; hero Lin monk",
			Want: "Lin.abilities=[blaze-fours,brick-guard]"},
		{Name: "added to the present", Lines: `define goon imp like=puncher abilities=mend
			define goon imp abilities=+brick-guard,+mend; goon imp`, Want: "Imp1.abilities=[mend,brick-guard]"},
	})
	const line = "define class blaze abilities=+brick-guard"
	if written, err := perform(play(t, ""), new(engine.Hand), line); err != nil || written != line {
		t.Errorf("got %q, %v", written, err)
	}
}

func TestDefinedProps(t *testing.T) {
	enginetest.Run(t, Game(), `define prop locker hp=4 drops=knife; define prop fridge hp=1 drops=turkey
		define prop car die=d20; hero Guy dragon hp=5; goon clubber x2; prop locker; prop fridge; prop car
			prop bike`, cases{
		{Name: "a sure drop", Lines: "Guy hit @Locker1 1d6 (4); Guy land",
			Want: "ground=[knife,bike,car] asking=action"},
		{Name: "a turkey", Lines: "Guy hit @Fridge1 1d6 (4); Guy heal (3)", Want: "Guy.hp=10"},
		{Name: "an item", Lines: "Guy hit @Clubber1 1d6 (1) car d20 (19); Guy land",
			Want: "Clubber1.out=true ground=[pipe,bike]",
			Then: "Guy hit @Clubber2 1d6 (1) car (1)", Because: "no car on the field"},
		{Name: "one or the other", Then: "define prop box hp=1 die=d4", Because: "exactly one of"},
	})
}

func TestWrongAndRevisedDefinitions(t *testing.T) {
	enginetest.Run(t, Game(), `define ability twin on=hit if=pair damage=+5; define ability mend on=turn heal=1
		define class monk like=blaze abilities=twin; define goon imp like=puncher abilities=mend`, cases{
		{Name: "an event", Then: "define ability a on=roll heal=1", Because: "want always, attack, hit, fell"},
		{Name: "an effect", Then: "define ability a on=hit explode", Because: "note, summon, count, inflict, gain, grant or cure"},
		{Name: "no effect", Then: "define ability a on=down", Because: "does nothing: on=down takes heal_allies"},
		{Name: "a misfit", Then: "define ability a on=turn split", Because: "split goes with on=hit"},
		{Name: "no dice", Then: "define ability a on=turn if=pair heal=1", Because: "which takes if=half"},
		{Name: "a lone count", Then: "define ability a on=turn count=2", Because: "no summon="},
		{Name: "a holder", Then: "define goon imp abilities=twin", Because: "a goon's abilities are on=fell, strike"},
		{Name: "a holder, later", Then: "define ability mend fury=1", Because: "the goon imp cannot hold mend"},
		{Name: "a revision reaches holders",
			Lines: `define ability twin damage=+1 if=none; define goon imp hp=9 resilient=false
			hero Lin monk; goon imp; Lin hit 1d6 (3); Lin land; define ability twin damage=+1`,
			Want: "Imp1.hp=5 Imp1.power=d3",
			Then: "define ability twin damage=+2", Because: "in use by Lin"},
	})
}

func TestOddsOfAbilities(t *testing.T) {
	// Each figure was counted over all rolls by a separate program.
	for setUp, want := range map[string]string{
		heroWith("on=hit if=pair damage=+5"):    "97/216",
		heroWith("on=hit if=run damage=+4"):     "17/54",
		goonWith("on=struck if=odds damage=+3"): "47/108",
	} {
		tables, err := chances.Ask(context.Background(), play(t, setUp), 0, "hit @Ogre1 3d6")
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(tables[0].Rows[0].P); got != want {
			t.Errorf("a knock-out has the chance %s, want %s, after\n%s", got, want, setUp)
		}
	}
}

// TestBuiltInStatementsDefineTheSame plays the same dice on the built-in content and on a renamed copy of it.
func TestBuiltInStatementsDefineTheSame(t *testing.T) {
	var copies strings.Builder
	for _, d := range play(t, "").Definitions() {
		if d.Sort == "combo" {
			continue // A copy would be a second combo for the same heroes.
		}
		args := slices.Clone(d.Statement.Args)
		args[2].Text = "my-" + d.Name
		for i, arg := range args {
			if arg.Text == "abilities" || arg.Text == "rage" {
				args[i].Value = "my-" + strings.ReplaceAll(arg.Value, ",", ",my-")
			}
		}
		copies.WriteString(notation.Print(notation.Clause{Args: args}) + "\n")
	}
	const cast = `hero A ~dragon; hero B ~besties; hero C ~blaze; hero D ~brick; prop ~bike; prop ~crate
		goon ~puncher x30; goon ~clubber x9; goon ~cutter x12; goon ~shotgunner x4`
	trail := func(setUp string, seed uint64) []engine.Action {
		m := engine.Match{Game: Game()}
		m.Reset(play(t, setUp), seed, 0, 0)
		m.Play([]engine.Player{engine.Default{}})
		for i, a := range m.Trail {
			if d := unpack(a); d.item {
				d.itemKind = 0
				m.Trail[i] = d.action()
			}
		}
		return m.Trail
	}
	for seed := range uint64(10) {
		copied := trail(copies.String()+strings.ReplaceAll(cast, "~", "my-"), seed)
		if !slices.Equal(copied, trail(strings.ReplaceAll(cast, "~", ""), seed)) {
			t.Errorf("the copies play differently with seed %d", seed)
		}
	}
}

func TestAPartyBringsItsAbilities(t *testing.T) {
	const needed = `define goon imp like=puncher hp=1
define ability curse on=down summon=imp
define class monk like=blaze rage=curse
define class monk hp=9
`
	party := partyText(t, play(t, "define ability idle on=turn heal=1\n"+needed+"hero Lin monk"))
	if !strings.HasPrefix(party, needed+"hero Lin") {
		t.Errorf("the party is\n%s", party)
	}
}

func TestKeysTellContentApart(t *testing.T) {
	if bytes.Equal(play(t, heroWith("on=hit damage=+1")).Key(nil), play(t, heroWith("on=hit damage=+2")).Key(nil)) {
		t.Error("two abilities give one key")
	}
}
