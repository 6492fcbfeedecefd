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

const gifted = `define ability leech on=attack drain=3
define ability keen on=attack pierce=4
define ability twin on=attack if=pair damage=+5
define ability wind on=escalate regain=2
define ability scales on=attacked damage=-3
define ability thorns on=hurt drain=1 note="the ground cracks"
define ability feast on=wound regain=1
define ability firm on=defense damage=-2
define ability dread on=turnover drain=2
define ability rally on=escalate once regain=5
define ability dull on=attack if=pair pierce=0
define ability sticky on=hinder damage=+3
fighter Aki Sip=atk2+leech Lance=atk3+keen Jab=atk2+twin+feast Web=hin1+sticky Guard=def2+firm
fighter Oni abilities=wind Club=atk4 Hide=def3`

func TestAbilities(t *testing.T) {
	enginetest.Run(t, Game(), gifted, []enginetest.Case{
		{Name: "drain", Lines: "Aki Sip (1,2)", Want: "Oni.endurance=4", Told: "Aki's leech: Oni loses 3 endurance (4 left)."},
		{Name: "drain spares what is owed", Lines: "gm set Oni debt=6; Aki Sip (1,2)", Want: "Oni.endurance=6 Oni.debt=6"},
		{Name: "drain comes before the defense", Lines: "gm set Oni endurance=5; Aki Sip (6,5)", Then: "Oni Hide (1,1,1)", Because: "has 2 endurance"},
		{Name: "only its own move", Lines: "Aki Lance (1,1,2)", Want: "Oni.endurance=7 hurts=0"},
		{Name: "pierce", Lines: "Aki Lance (3,3,3) vs Oni Hide (1,2,3)", Want: "hurts=1", Told: "The defense of 6, less 4 pierced, stops 2: 9 - 2 = 7"},
		{Name: "pierce adds nothing", Lines: "Aki Lance (2,2,2) vs Oni Hide (1,1,1)", Told: "6 - 0 = 6 against toughness 7: no hurt"},
		{Name: "a condition holds", Lines: "Aki Jab (1,1); Oni take", Want: "hurts=1 Aki.endurance=6"},
		{Name: "a condition fails", Lines: "Aki Jab (1,5); Oni take", Want: "hurts=0 Aki.endurance=5"},
		{Name: "a run among more dice", Lines: "define ability r on=attack if=run regain=1; gm set Oni abilities=r; Oni Club (4,2,2,3)", Want: "Oni.endurance=4"},
		{Name: "a condition needs faces", Then: "Aki Jab 2d6 (=6)", Because: "twin depends on them"},
		{Name: "other moves take a total", Lines: "Aki Sip 2d6 (=7)", Want: "hurts=1"},
		{Name: "a second wind for each escalation", Lines: "Aki Lance (6,6,6); Oni take; Oni escalate x2", Want: "Oni.endurance=11"},
		{Name: "once", Lines: "gm set Oni abilities=rally; Aki Lance (6,6,6); Oni take; Oni escalate x2", Want: "Oni.endurance=12"},
		{Name: "once for each holder", Lines: "gm set Oni abilities=rally; gm set Aki abilities=rally\n" +
			"Aki escalate; Aki Lance (3,3,3,3); Oni take; Oni escalate", Want: "Oni.endurance=12"},
		{Name: "once in each fight", Lines: "define ability o on=attack once drain=2; gm set Aki abilities=o\n" +
			"Aki Lance (1,1,1); Oni take; gm end; fight; Aki Lance (1,1,1)", Want: "Oni.endurance=5"},
		{Name: "spaces in a list", Lines: "fighter B abilities=wind,scales, dread Jab=atk2", Want: "B.abilities=[wind,scales,dread]"},
		{Name: "used before it is defined", Then: "fighter B abilities=mend", Because: "must be defined above"},
		{Name: "and by choice", Lines: "Oni escalate", Want: "Oni.endurance=8"},
		{Name: "the cap holds", Rules: "endurance-cap=on", Lines: "Aki Lance (6,6,6); Oni take; Oni escalate x2", Want: "Oni.endurance=9"},
		{Name: "armor", Lines: "gm set Oni abilities=scales; Aki Sip (1,1); Oni take", Told: "0 against toughness 7"},
		{Name: "hurt", Lines: "gm set Oni abilities=thorns; Aki Sip (6,6); Oni take", Want: "Aki.endurance=4", Told: "; the ground cracks."},
		{Name: "a defense", Lines: "Oni Club (1,2,3,4) vs Aki Guard (1,1)", Told: "10 - 4 = 6"},
		{Name: "a hinder", Lines: "Aki Web (1); Oni take", Want: "Oni.debt=2"},
		{Name: "a turnover", Lines: "gm set Oni abilities=dread; Aki pass @Oni", Want: "Aki.endurance=12 Oni.endurance=14"},
		{Name: "kept for the next fight", Lines: "gm end; fight; Oni rebuild Club=atk2+keen", Want: "Oni.abilities=[wind]", Told: "Club=atk2+keen"},
		{Name: "taken away", Lines: "Oni rebuild abilities=none Club=atk2", Want: "Oni.abilities=[]"},
		{Name: "revised until used", Lines: "define ability thorns drain=0 regain=2", Told: "gives its holder 2 endurance and “the ground cracks”."},
		{Name: "not after", Lines: "define ability wind on=escalate regain=2", Then: "define ability wind regain=3", Because: "Oni has wind already"},
		{Name: "a wrong event", Then: "define ability x on=hit drain=1", Because: "escalate"},
		{Name: "no event", Then: "define ability x drain=1", Because: "needs on="},
		{Name: "a wrong effect", Then: "define ability x on=hurt pierce=1", Because: "pierce makes no sense with on=hurt, which takes drain, tire"},
		{Name: "no roll to test", Then: "define ability x on=turnover if=pair regain=1", Because: "if=pair makes no sense"},
		{Name: "no effect", Then: "define ability x on=hurt", Because: "does nothing"},
		{Name: "a name like a move", Then: "define ability atk2 on=hurt drain=1", Because: "a kind of move"},
		{Name: "an unknown ability", Then: "fighter B Jab=atk2+leach", Because: "did you mean leech"},
		{Name: "the wrong move", Then: "fighter B Guard=def2+leech", Because: "would never fire for the defense Guard"},
	})
}

func TestAnEffectOfZeroIsSilent(t *testing.T) {
	s := positionOf(t, "", gifted+"\ngm set Aki abilities=dull")
	var log engine.Log
	s.Apply(deed{use, 0, 1, 1}.action(), &log)
	for range 3 {
		s.Apply(1, &log)
	}
	var fired []string
	for _, event := range log.Events {
		if event.Kind == "ability" {
			fired = append(fired, event.Move)
		}
	}
	if strings.Join(fired, " ") != "keen" {
		t.Errorf("%v fired, want only keen", fired)
	}
}

func TestKeyTellsWhatIsSpent(t *testing.T) {
	const cast = "define ability x on=turnover once note=hum\nfighter A abilities=x Jab=atk2\nfighter B Jab=atk2"
	fresh := positionOf(t, "", cast)
	spent := fresh.CopyTo(nil).(*state)
	occasion{on: onTurnover, other: nobody}.fire(spent, nil)
	if string(fresh.Key(nil)) == string(spent.Key(nil)) {
		t.Error("spending an ability in a copy leaves the keys equal")
	}
}

func TestNewWordsGiveWayToNames(t *testing.T) {
	enginetest.Run(t, Game(), "fighter define ability=atk2 abilities=atk3\nfighter Oni", []enginetest.Case{
		{Name: "a fighter", Lines: "define ability @Oni 2d6 (3,4)", Want: "hurts=1"},
		{Name: "a move", Lines: "define abilities @Oni 3d6 (6,6,6)", Want: "hurts=2 define.abilities=[]"},
		{Name: "both", Lines: "define ability x on=hurt drain=1; fighter B abilities=x abilities=def2", Want: "B.abilities=[x]"},
	})
}

// The counts are of the 216 ways in which three dice fall.
func TestOddsCountConditions(t *testing.T) {
	for condition, want := range map[string]string{"evens": "1/8", "odds": "1/8", "pair": "4/9", "run": "1/9"} {
		s := positionOf(t, "", "define ability x on=attack damage=+50 if="+condition+
			"\nfighter A Jab=atk3+x\nfighter B toughness=50")
		tables, err := odds.Choice(context.Background(), s, []engine.Action{deed{use, 0, 1, 0}.action()})
		if err != nil {
			t.Fatal(err)
		}
		if got := tables[0].Rows[1].P.String(); got != want {
			t.Errorf("if=%s hurts with chance %s, want %s", condition, got, want)
		}
	}
}

func TestOddsKnowThatADrainedFighterCannotDefend(t *testing.T) {
	s := positionOf(t, "", "define ability x on=attack drain=6\nfighter A Jab=atk2+x\nfighter B Guard=def6")
	tables, err := odds.Choice(context.Background(), s, []engine.Action{deed{use, 0, 1, 0}.action()})
	if err != nil {
		t.Fatal(err)
	}
	if got := tables[1].Rows[1].P.String(); got != "7/12" {
		t.Errorf("the attack hurts with chance %s, want 7/12", got)
	}
}

func TestStatementsDefineTheSameAgain(t *testing.T) {
	s := positionOf(t, "", gifted)
	for i, definition := range s.Definitions() {
		again := positionOf(t, "", notation.Print(definition.Statement))
		if *again.defined[0] != *s.defined[i] {
			t.Errorf("%s gives %+v", notation.Print(definition.Statement), again.defined[0])
		}
	}
}

// solvable has every pair of an event and an effect that the layers hold.
const solvable = `define ability a on=attack damage=+2 pierce=3 drain=1 regain=1
define ability h on=hinder damage=+2 pierce=1 drain=1 regain=1
define ability d on=defense damage=-1 regain=1
define ability armor on=attacked damage=-1 drain=1 regain=1
define ability w on=wound drain=2
define ability u on=hurt regain=1
define ability e on=escalate regain=2
define ability t on=turnover drain=1 regain=1
fighter A toughness=5 limit=1 abilities=e,u,t Cut=atk3+a+w Ward=def2+d
fighter B toughness=5 limit=2 abilities=armor,e Club=atk3 Trip=hin1+h Hide=def3`

func TestTheLayersFollowAbilities(t *testing.T) {
	for _, rules := range []string{"", "endurance-cap=on escalation-cost=on"} {
		checkLayers(t, rules, solvable)
	}
}

func TestBestPlayWithAbilitiesWinsAsOftenAsSolved(t *testing.T) {
	const fights = 400
	first := positionOf(t, "", solvable+"\ngm set A initiative=true")
	o := solved(t, first)
	chance := engine.Stream(1)
	wins := 0.0
	for range fights {
		s := first.CopyTo(nil).(*state)
		for step := s.Next(); step.Need != engine.Over && s.round < 30; step = s.Next() {
			if step.Need == engine.Roll {
				s.Apply(engine.Action(chance.Die(6)), nil)
			} else {
				s.Apply(bestChoice(o, s, step.Seat), nil)
			}
		}
		wins += o.Win(s, 0)
	}
	want := o.Win(first, 0)
	t.Logf("solved %.3f, played %.3f", want, wins/fights)
	if math.Abs(wins/fights-want) > 3*math.Sqrt(want*(1-want)/fights) {
		t.Error("they are more than three standard errors apart")
	}
}

func bestChoice(o *oracle, s *state, seat int) (best engine.Action) {
	most := -1.0
	for _, a := range s.Legal(seat, nil) {
		if !keepsLimit(s, a) {
			continue
		}
		after := s.CopyTo(nil)
		after.Apply(a, nil)
		if win := o.Win(after, s.Side(seat)); win > most {
			most = win
			best = a
		}
	}
	return best
}

func TestSolutionsTellAbilitiesApart(t *testing.T) {
	win := func(damage string) float64 {
		s := positionOf(t, "", "define ability x on=attack damage="+damage+
			"\nfighter A limit=0 Jab=atk2+x\nfighter B limit=0 Jab=atk2")
		return solved(t, s).Win(s, 0)
	}
	if sure, never := win("+5"), win("-6"); sure < 0.999 || never > 0.001 {
		t.Errorf("an attack that always hurts wins %g, and one that never does %g", sure, never)
	}
}

func TestWhatTheLayersCannotHoldIsNotSolved(t *testing.T) {
	for _, settings := range []string{
		"on=attack if=pair damage=+1", "on=defense drain=1", "on=hurt drain=1", "on=escalate drain=1", "on=wound regain=1",
		"on=escalate once regain=1", "on=escalate from=2 regain=1", "on=attack if=half damage=+1", "on=parry regain=1",
		"on=attack sweep", "on=attack tire=1", "on=turnover heal=1", "on=hurt payback=1", "on=attack suffer=1",
	} {
		s := positionOf(t, "", "define ability x "+settings+"\nfighter A abilities=x Jab=atk2\nfighter B Jab=atk2")
		_, err := solve(context.Background(), s, nil)
		if !math.IsInf(solveWork(s), 1) || err == nil || !strings.Contains(err.Error(), "estimated") {
			t.Errorf("%s takes %g to solve, with error %v", settings, solveWork(s), err)
		}
	}
}
