package shonen

import (
	"testing"

	"github.com/bout/bout/engine/internal/enginetest"
)

const cast = `fighter Kaito team=heroes Jab=atk2 Comet=atk4 Guard=def3 Bind=hin3
fighter Mei team=heroes Spark=atk3 Veil=def2
fighter Oni team=foes toughness=5 limit=1 Club=atk6 Hide=def4 Roar=hin2`

func TestFights(t *testing.T) {
	const hurt, indebted = "Kaito Comet (3,4,4,4); Oni take\n", "Oni Roar @Kaito (4,6); Kaito take\n"
	enginetest.Run(t, Game(), cast, []enginetest.Case{
		{Name: "hurts are counted once", Lines: hurt + "Oni escalate", Want: "hurts=2 Oni.toughness=6 Oni.endurance=5", Told: "15 against toughness 5: three hurts"},
		{Name: "each hurt needs an answer", Lines: hurt + "Oni escalate x2", Then: "Kaito pass @Oni", Because: "Oni has one hurt to answer"},
		{Name: "no more answers than hurts", Lines: hurt, Then: "Oni escalate x4", Because: "3 hurts"},
		{Name: "limit is no rule", Lines: hurt + "Oni escalate x3", Want: "Oni.escalations=3 Oni.limit=1 Kaito.limit=null"},
		{Name: "the fallen keep their numbers", Lines: hurt + "Oni escalate; Oni succumb", Want: "winner=heroes Oni.out=true Oni.toughness=6 Oni.endurance=5"},
		{Name: "a defense is subtracted", Lines: "Kaito Comet (6,6,4,3) vs Oni Hide (1,2,2,2)", Want: "Oni.endurance=1 combo=4", Told: "19 - 7 = 12 against toughness 5: two hurts"},
		{Name: "one defense", Lines: "Kaito Jab (1,1) vs Oni Hide (1,1,1,1)", Then: "Oni Hide (1,1,1,1)", Because: "can only answer"},
		{Name: "only the target defends", Lines: "Oni Roar @Kaito (1,1)", Then: "Mei Veil (1,1)", Because: "only the target"},
		{Name: "an open window has not landed", Lines: "Oni Roar @Kaito (6,6)", Want: "Kaito.debt=0 Oni.endurance=3 asking=defense"},
		{Name: "combos rise across a team", Lines: "Kaito Comet (1,1,1,1); Kaito pass @Mei", Then: "Mei Spark (1,1,1)", Because: "Spark costs 3, but this combo has reached 4: pass, or play a move that costs more", Want: "Mei.endurance=7"},
		{Name: "a turnover without a move", Lines: "Kaito pass @Oni", Want: "Kaito.endurance=14 Mei.endurance=14 Oni.endurance=10 combo=0 initiative=Oni"},
		{Name: "the initiative is needed", Lines: "Kaito pass @Mei", Then: "Kaito Jab (1,1)", Because: "Mei has the initiative"},
		{Name: "opponents only", Then: "Kaito Jab @Mei (1,1)", Because: "opponents only"},
		{Name: "a move must be afforded", Then: "Oni Club @Mei", Because: "Club costs 6, but Oni has 5 endurance"},
		{Name: "escalating opens a combo", Lines: "Kaito escalate; Kaito Jab (1,1,1)", Want: "Kaito.endurance=4 Kaito.toughness=8 combo=2", Then: "Kaito escalate", Because: "combo has reached 2"},
		{Name: "debts round up and add", Lines: indebted + "Oni pass @Mei; Mei pass @Oni; Oni Roar @Kaito (1,1); Kaito take", Want: "Kaito.debt=5"},
		{Name: "a move pays the debt", Lines: indebted + "Oni pass @Kaito; Kaito Jab (1,1)", Want: "Kaito.debt=0 Kaito.endurance=8"},
		{Name: "a defense pays it too", Lines: indebted + "gm set Oni endurance=6; Oni Club @Kaito (1,1,1,1,1,1) vs Kaito Guard (1,1,1)", Want: "Kaito.debt=0 Kaito.endurance=0"},
		{Name: "both must be covered", Lines: "gm set Kaito debt=6", Then: "Kaito Jab (1,1)", Because: "on top of a debt of 6"},
		{Name: "a debtor may pass", Lines: "gm set Kaito debt=99; Kaito pass @Mei", Want: "Kaito.debt=99 initiative=Mei"},
		{Name: "pay is no move", Lines: "gm set Kaito debt=9; Kaito pay", Want: "Kaito.debt=2 Kaito.endurance=0 combo=0"},
		{Name: "nothing to pay", Then: "Kaito pay", Because: "no debt"},
		{Name: "debt does not stop escalating", Lines: "gm set Oni debt=9\n" + hurt + "Oni escalate", Want: "Oni.debt=9 Oni.escalations=1"},
		{Name: "escalation-cost", Rules: "escalation-cost=on", Lines: "Kaito escalate; Kaito Jab (1,1,1)", Want: "Kaito.endurance=3 combo=3"},
		{Name: "endurance-cap", Rules: "endurance-cap=on", Lines: "Kaito Jab (1,1); Kaito pass @Oni", Want: "Kaito.endurance=7 Oni.endurance=5"},
		{Name: "ally-defense", Rules: "ally-defense=on", Lines: "Oni Roar @Kaito (3,3) vs Mei Veil (1,2)", Want: "Mei.endurance=5 Kaito.debt=1"},
		{Name: "max-escalations", Rules: "max-escalations=1", Lines: hurt + "Oni escalate", Then: "Oni escalate", Because: "the most that a fighter may hold is 1"},
		{Name: "a ruling leaves a window open", Lines: "Kaito Comet (1,1,1,2); gm set Oni toughness=9; fighter Imp team=foes; Oni take", Want: "hurts=0 Imp.endurance=7"},
		{Name: "removing the target closes it", Lines: "Oni Roar @Kaito (6,6); gm remove Kaito", Want: "asking=move Kaito.debt=0"},
		{Name: "gm end", Lines: "gm end foes", Want: "winner=foes"},
		{Name: "twelve dice", Then: "fighter A x=atk6 y=atk6 z=def1", Because: "built from 12"},
		{Name: "six in a move", Then: "fighter A x=atk7", Because: "from 1 to 6 dice"},
		{Name: "a boss", Lines: "fighter A budget=18 escalations=2 x=atk6 y=atk6 z=def6", Want: "A.team=A A.toughness=9 A.endurance=9"},
		{Name: "a name that is a word", Then: "fighter pass", Because: "reads as a word of this game"},
		{Name: "a name that is dice", Then: "fighter d6", Because: "reads as dice"},
	})
}

func TestARefusalTellsOfTheOpenWindow(t *testing.T) {
	const (
		hurting = "Oni Club @Mei (2,2,2,2,2,2)"
		open    = `Oni's Club is still open: Mei can say "Veil" or "take". Mei may defend against Oni's Club of `
	)
	enginetest.Run(t, Game(), cast+"\ngm set Oni endurance=6", []enginetest.Case{
		{Name: "a pass", Lines: hurting, Then: "pass", IsTyped: true, Because: open + "12 (as it stands: one hurt)."},
		{Name: "an attack", Lines: hurting, Then: "Mei Spark", IsTyped: true, Because: open},
		{Name: "a blow that would not hurt", Lines: "Oni Club @Mei (=6)", Then: "Mei pass @Oni", IsTyped: true, Because: open},
		{Name: "no defense to afford", Lines: hurting + "; gm set Mei endurance=0", Then: "pass", IsTyped: true, Because: `Mei can say "take".`},
		{Name: "once taken", Lines: hurting + "; Mei take", Then: "pass", IsTyped: true, Because: "Mei has one hurt to answer"},
		{Name: "a saved record", Lines: hurting, Then: "Oni pass @Mei", Because: "Mei has one hurt to answer"},
	})
}

func TestFallout(t *testing.T) {
	enginetest.Run(t, Game(), cast+"\ngm set Oni escalations=4; gm set Kaito debt=3; gm end heroes", []enginetest.Case{
		{Name: "nothing", Lines: "gm set Oni escalations=3; Oni fallout (1,1,1); fight", Want: "Oni.escalations=0 Kaito.debt=0 over=false initiative=null"},
		{Name: "4", Lines: "Oni fallout (1,1,1,1); fight", Want: "Oni.escalations=1 Oni.toughness=6 Oni.endurance=6 Oni.escalated=0"},
		{Name: "7", Lines: "Oni fallout (1,1,1,4); fight", Want: "Oni.escalations=1"},
		{Name: "8", Lines: "Oni fallout (2,2,2,2); fight", Want: "Oni.escalations=2"},
		{Name: "10", Lines: "Oni fallout (2,2,2,4); fight", Want: "Oni.escalations=2"},
		{Name: "11", Lines: "Oni fallout (2,3,3,3); fight", Want: "Oni.escalations=3 Oni.toughness=8"},
		{Name: "14", Lines: "Oni fallout (5,3,3,3); fight", Want: "Oni.toughness=8"},
		{Name: "15 adds no dice", Lines: "Oni fallout (6,3,3,3); fight; Oni Roar @Mei (1,1)", Want: "Oni.escalations=3 Oni.toughness=5"},
		{Name: "18 counts next time", Lines: "Oni fallout (6,6,3,3); fight; gm end; Oni fallout 3d6 (1,1,1)", Told: "Fallout for Oni, 1+1+1 = 3"},
		{Name: "19 scars at once", Lines: "Oni fallout (6,6,4,3); Oni scar (2)", Want: "Oni.toughness=7"},
		{Name: "and carries nothing", Lines: "Oni fallout (6,6,4,3); Oni scar (2); fight", Want: "Oni.toughness=3 Oni.escalations=0"},
		{Name: "death", Lines: "Oni fallout (6,6,6,6); Oni scar (5); fight", Want: "Oni.name=absent over=false", Then: "Kaito pass @Mei", Because: "needs two teams"},
		{Name: "leaving", Lines: "Oni leave; fight; fighter Imp", Want: "Oni.name=absent asking=move"},
		{Name: "a file must roll it", Then: "fight", Because: "Oni still has to roll fallout"},
		{Name: "once", Lines: "Oni fallout (1,1,1,1)", Then: "Oni fallout (1,1,1,1)", Because: "already"},
	})
}
