package shonen

import (
	"context"
	"math"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/enginetest"
	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/notation"
)

const tricks = `define ability might on=attack damage=+7
define status super abilities=might
define ability awaken on=escalate from=2 once gain=super
define ability wide on=attack sweep
define ability recoil on=attack suffer=1
define ability together on=attack if=teamup damage=+7
define ability counter on=parry payback=1
define ability mend on=hinder heal_allies=1 regain_allies=2
define ability venom on=turnover suffer=1 tire=2
define status poisoned rounds=2 abilities=venom
define ability fang on=wound inflict=poisoned
define ability grit on=attack if=half damage=+7
fighter Aki team=heroes abilities=awaken Jab=atk1 Blast=atk2+recoil Bite=atk2+fang Guard=def2+counter
fighter Mei team=heroes Twin=atk2+together Song=hin1+mend Veil=def2
fighter Oni team=foes Storm=atk3+wide Nova=atk3+wide+recoil Club=atk3
fighter Imp team=foes Poke=atk1
`

func TestEffects(t *testing.T) {
	const (
		storm    = "Oni Storm @Aki (3,3,3)\n"
		poisoned = "Aki Bite @Imp (4,4); Imp take; Imp escalate\n"
	)
	enginetest.Run(t, Game(), tricks, []enginetest.Case{
		{Name: "no transformation yet", Lines: "Aki escalate", Want: "Aki.statuses=[]"},
		{Name: "a transformation", Lines: "Oni Club @Aki (6,6,6); Aki take; Aki escalate x2; Oni pass @Aki; Aki Jab @Imp (1,1,1)",
			Want: "hurts=1", Told: "Aki's awaken: Aki is super."},
		{Name: "from counts each of several", Lines: "define ability w on=escalate from=2 regain=1; gm set Aki abilities=w\n" +
			"Oni Club @Aki (6,6,6); Aki take; Aki escalate x2", Want: "Aki.endurance=8"},
		{Name: "a sweep", Lines: storm + "Aki take; Aki escalate; Mei Veil (1,2)", Want: "asking=move Mei.endurance=5",
			Told: "Oni's Storm of 9 goes on to Mei."},
		{Name: "a sweep outlasts its first target", Lines: storm + "Aki take; Aki succumb; Mei take", Want: "asking=hurt"},
		{Name: "another move closes all its windows", Lines: "Oni Storm @Aki (1,1,1); Oni pass @Mei", Want: "initiative=Mei"},
		{Name: "recoil follows the sweep", Lines: "Oni Nova @Aki (1,1,1); Aki take; Mei take", Want: "hurts=1", Told: "Oni takes one hurt from recoil."},
		{Name: "recoil can leave an opening", Lines: "Aki Blast @Oni (1,1); Oni take; Aki succumb", Want: "initiative=null combo=0 over=false"},
		{Name: "removing a target moves it on", Lines: storm + "gm remove Aki; Mei take", Want: "asking=hurt"},
		{Name: "removing a later target", Lines: storm + "gm remove Mei; Aki take; Aki escalate", Want: "asking=move"},
		{Name: "removing the attacker", Lines: storm + "gm remove Oni", Want: "asking=move initiative=null"},
		{Name: "the end drops it", Lines: storm + "gm end; fight; Aki escalate", Want: "asking=move"},
		{Name: "a team-up", Lines: "Aki Jab @Oni (1); Aki pass @Mei; Mei Twin @Oni (1,1)", Want: "hurts=1"},
		{Name: "no team-up alone", Lines: "Mei Song @Oni (1); Mei Twin @Oni (1,1)", Want: "hurts=0"},
		{Name: "none from the last combo", Lines: "Aki Jab @Oni (1); Aki pass @Oni; Oni pass @Mei; Mei Twin @Oni (1,1)", Want: "hurts=0"},
		{Name: "a counter", Lines: "Oni Club @Aki (3,3,3) vs Aki Guard (2,2); Oni escalate", Want: "Oni.escalations=1 initiative=Oni"},
		{Name: "no counter when hurt", Lines: "Oni Club @Aki (3,3,3) vs Aki Guard (1,1); Aki escalate", Want: "asking=move"},
		{Name: "a counter sets nothing off", Lines: "define ability t on=hurt payback=1; gm set Oni abilities=t\n" +
			"Oni Club @Aki (1,1,1) vs Aki Guard (2,2); Oni escalate", Want: "asking=move"},
		{Name: "healing", Lines: "Aki escalate; Aki pass @Oni; Oni pass @Mei; Mei Song @Oni (1)", Want: "Aki.escalated=0 Aki.toughness=7 Aki.endurance=24"},
		{Name: "what is carried is not healed", Lines: "gm set Aki escalations=2; Mei Song @Oni (1)", Want: "Aki.escalations=2"},
		{Name: "poison", Lines: poisoned + "Aki pass @Oni", Want: "asking=hurt Imp.endurance=13 Imp.statuses=[{name:poisoned,rounds:1}]"},
		{Name: "it runs out", Lines: poisoned + "Aki pass @Oni; Imp escalate; Oni pass @Aki; Imp escalate; Aki pass @Oni", Want: "asking=move Imp.statuses=[]"},
		{Name: "a status from a turnover lasts its rounds", Lines: "define ability g on=turnover once gain=poisoned; gm set Imp abilities=g; Aki pass @Oni",
			Want: "Imp.statuses=[{name:poisoned,rounds:2}]"},
		{Name: "above half", Lines: "gm set Imp abilities=grit escalations=1 escalated=1; Imp Poke @Aki (1,1)", Want: "hurts=0"},
		{Name: "at half", Lines: "gm set Imp abilities=grit escalations=2 escalated=2; Imp Poke @Aki (1,1,1)", Want: "hurts=1"},
		{Name: "no hurts from escalating", Then: "define ability x on=escalate suffer=1", Because: "makes no sense"},
		{Name: "a status in reach cannot change", Then: "define status super rounds=1", Because: "Aki has super already"},
		{Name: "nor what it lends", Then: "define ability might damage=+1", Because: "Aki has might already"},
	})
}

func TestStatusesAndGoals(t *testing.T) {
	const impFalls = "Aki Bite @Imp (6,6); Imp take; Imp succumb"
	enginetest.Run(t, Game(), tricks, []enginetest.Case{
		{Name: "a word", Lines: "gm status Aki prone rounds=1; Aki pass @Oni", Want: "Aki.statuses=[]", Told: "Aki is no longer prone."},
		{Name: "off", Lines: "gm status Aki super; gm status Aki super off", Want: "Aki.statuses=[]"},
		{Name: "the next fight", Lines: "gm status Aki cursed; gm status Mei prone rounds=3; goal foes rounds=1; gm end; fight",
			Want: "Aki.statuses=[{name:cursed,rounds:null}] Mei.statuses=[] goals=[]"},
		{Name: "fell", Lines: "goal heroes fell=Imp; " + impFalls, Want: "winner=heroes"},
		{Name: "by a ruling", Lines: "goal heroes fell=Imp; gm remove Imp", Want: "winner=heroes"},
		{Name: "protect", Lines: "goal foes protect=Imp; " + impFalls, Want: "winner=heroes Oni.out=false"},
		{Name: "among three teams", Lines: "fighter Kage; goal foes protect=Imp; " + impFalls, Want: "over=false Oni.out=true"},
		{Name: "before the deadline", Lines: "goal foes rounds=2; Aki pass @Oni", Want: "over=false"},
		{Name: "at it", Lines: "goal foes rounds=2; Aki pass @Oni; Oni pass @Aki", Want: "winner=foes"},
		{Name: "a fighter called goal", Lines: "fighter goal Jab=atk1; goal goal fell=Imp; goal Jab @Imp (1)", Want: "asking=defense"},
	})
}

func TestOddsFollowASweep(t *testing.T) {
	s := positionOf(t, "", tricks+"gm set Mei toughness=18")
	tables, err := odds.Choice(context.Background(), s, []engine.Action{deed{use, 2, 0, 1}.action()})
	if err != nil {
		t.Fatal(err)
	}
	if got := tables[0].Rows[0].P.String(); got != "5/54" {
		t.Errorf("the first target is unhurt with chance %s, want 5/54", got)
	}
	if got := tables[len(tables)-1].Rows[1].P.String(); got != "1/216" {
		t.Errorf("the other foe is hurt with chance %s, want 1/216", got)
	}
}

func TestOddsKnowOfATeamUp(t *testing.T) {
	s := positionOf(t, "", tricks+"Aki Jab @Oni (1); Aki pass @Mei")
	tables, err := odds.Choice(context.Background(), s, []engine.Action{deed{use, 1, 2, 0}.action()})
	if err != nil {
		t.Fatal(err)
	}
	if least := tables[0].Rows[0].Rank; least != 1 {
		t.Errorf("the attack hurts at least %d times, want 1", least)
	}
}

func TestGoalsAndStatusesAreNotSolved(t *testing.T) {
	const two = "define ability x on=attack damage=+1\ndefine status s abilities=x\nfighter A Jab=atk2\nfighter B Jab=atk2\n"
	for _, line := range []string{"goal A rounds=3", "gm status A s"} {
		if work := solveWork(positionOf(t, "", two+line)); !math.IsInf(work, 1) {
			t.Errorf("after %q the fight takes %g to solve", line, work)
		}
	}
}

func TestTheDefaultPlayerGoesForTheGoal(t *testing.T) {
	s := positionOf(t, "", tricks+"gm set Oni toughness=8; goal heroes fell=Oni; gm initiative Aki")
	if d := unpack(s.Default(0, 0)); d.kind != use || s.Name(d.target) != "Oni" {
		t.Errorf("Aki plays %s", s.Label(d.action()))
	}
}

func TestAPartyBringsWhatItNeeds(t *testing.T) {
	clauses, err := party(positionOf(t, "", tricks+"gm status Mei cursed"), 0)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, clause := range clauses {
		lines = append(lines, notation.Print(clause))
	}
	text := strings.Join(lines, "\n")
	again := positionOf(t, "", text)
	if len(again.statuses) != 2 || strings.Contains(text, "wide") || !again.Marks(1).Has("cursed") {
		t.Errorf("the party is:\n%s", text)
	}
}
