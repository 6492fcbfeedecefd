package brawl

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/enginetest"
	"github.com/bout/bout/notation"
)

// prompt returns the hand of a prompt that shows a seat, and whose dice all come up 1.
func prompt(shown int, tableDice bool) *engine.Hand {
	ones := func(_ engine.Position, step engine.Step) ([]int, error) {
		return slices.Repeat([]int{1}, step.Count), nil
	}
	return &engine.Hand{Roll: ones, Speaker: shown, TableDice: tableDice, Log: new(engine.Log)}
}

func TestWhatPeopleType(t *testing.T) {
	const cast = "hero Guy dragon; hero Ember blaze; goon puncher x12; goon clubber x2; goon cutter; prop crate x2\n"
	const hitting = "Guy hit @Cutter1 1d6 (1)"
	const keeping = "gm set Guy meter=5,5,1; gm set Ember meter=2; end; gm remove Cutter1; gm remove Clubber1\n" +
		"gm remove Clubber2; gm set Guy hp=99\n"
	allStrike := ""
	for _, n := range strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12") {
		allStrike += "Puncher" + n + " strike @Guy (1); Guy take\n"
	}
	for _, c := range []struct {
		before, typed string
		tableDice     bool
		want          string // as it is written, or words of the refusal
	}{
		{"", "hit puncher 2d6", false, "Ember hit @Puncher1 2d6 (1,1)"},
		{"gm remove Puncher9", "hit @Puncher9-12 1d6", false, "Ember hit @Puncher10 1d6 (1)"},
		{"", `hit @"Puncher4,7-8" 1d6`, false, "Ember hit @Puncher4 1d6 (1)"},
		{"", "attack a crate with 2", false, "Ember hit @Crate1 2d6 (1,1)"},
		{"", "Guy hits the cutter with 2d6", false, "Guy hit @Cutter1 2d6 (1,1)"},
		{"gm give Guy pipe", "Guy hits puncher and puncher with 1d6 and the pipe", false,
			"Guy hit @Puncher1 @Puncher2 1d6 (1) pipe 1d8 (1)"},
		{"gm set Clubber2 hp=2", "hit clubber 1d6", false, "could be Clubber1 (6 HP) or Clubber2 (2 HP)"},
		{"gm remove Clubber1; gm remove Clubber2", "hit clubber 1d6", false, "no clubber is left"},
		{"", "hit cutter 1d6 pip", false, "did you mean pipe?"},
		{"", "hit cutter 3 4", true, "Ember hit @Cutter1 2d6 (3,4)"},
		{"", "hit cutter 3", true, "could be 3d6 or the face of one die"},
		{"", "hit cutter 2d6 7", true, "enter the Meter"},
		{hitting, "boost 3", true, "Guy boost 1d4 (3)"},
		{hitting, "boost 2d4 5", true, "Guy boost 2d4 (=5)"},
		{hitting, "boost 3", false, "Guy boost 3d4 (1,1,1)"},
		{"Guy hit @Puncher5 2d6 (2,4)", "kick puncher 3 puncher 3", true, "Guy kick @Puncher5 3 @Puncher1 3"},
		{"gm set Guy meter=2,2,2", "uppercut clubber", false, "Guy uppercut @Clubber1 (2,2,2)"},
		{"end", "cutter strikes at Guy for 7", true, "Cutter1 strike @Guy 2d6 (=7)"},
		{"end; Puncher1 strike @Guy (1)", "puncher strikes Guy 2", true, "Puncher2 strike @Guy 1d3 (2)"},
		{keeping + allStrike, "keep (5,5)", false, "Guy keep (5,5)"},
		{keeping + allStrike, "keep 5 5", false, "Guy keep (5,5)"},
		{"", "check smooth 5", true, "Ember check dn=5 smooth 2d4 (1,1)"},
		{"", "Guy checks prove dc=5", false, "Guy check dn=5 prove 2d4 (1,1)"},
		{"", "Guy check prove 6 dc 5", true, "Guy check dn=5 prove 2d4 (=6)"},
		{"", "goon Bruno clubber", false, "goon clubber name=Bruno"},
		{"", "goon 2 punchers", false, "goon puncher x2"},
		{"", "Guy sits out", false, "Guy sit-out"},
		{"", "Guy rebuild prove=-1", false, "Guy rebuild dragon smooth=1 move=1 groove=2 prove=-1"},
	} {
		got, err := perform(play(t, cast+c.before), prompt(1, c.tableDice), c.typed)
		if err == nil && got != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gives %q and %v, want %q", c.typed, got, err, c.want)
		}
	}
	enginetest.Run(t, Game(), cast, cases{
		{Name: "a file names its hero", Then: "hit puncher 1d6 (1)", Because: "say who does this"},
		{Name: "and its dice", Lines: hitting, Then: "Guy boost 3", Because: "got 3"},
	})
}

func TestEveryOfferCanBeTyped(t *testing.T) {
	s := play(t, "hero Guy dragon; hero Rein besties; hero Ember blaze; prop crate; prop bike; prop pipe\n"+crowd)
	chance, _ := engine.Streams(1)
	for i := 0; i < 300 && !engine.IsOver(s); i++ {
		step := s.Next()
		if step.Need == engine.Roll {
			s.Apply(engine.Action(chance.Die(step.Sides)), nil)
			continue
		}
		legal := s.Legal(step.Seat, nil)
		for _, a := range legal {
			if _, err := perform(s.CopyTo(nil).(*state), prompt(step.Seat, true), s.Label(a)); err != nil {
				t.Fatalf("%q is offered to %s, but: %v", s.Label(a), s.Name(step.Seat), err)
			}
		}
		s.Apply(legal[chance.Die(len(legal))-1], nil)
	}
}

func TestTheGameMasterSetsEveryField(t *testing.T) {
	const cast = "hero Guy dragon; goon clubber x2\n"
	for _, c := range [][2]string{
		{"Guy", "name=Gus"}, {"Guy", "max_hp=20"}, {"Guy", "class=brick"}, {"Guy", "weapon=knife"},
		{"Guy", "skills=2,1,1,-1"}, {"Clubber1", "name=Bruno"}, {"Clubber1", "max_hp=9"}, {"Clubber1", "kind=cutter"},
		{"Clubber1", "power=2d8+1"}, {"Clubber1", "armor=0"}, {"Clubber1", "resilient=true"},
		{"Clubber1", "strikes_all=true"},
	} {
		table := enginetest.Play(t, Game(), "", cast)
		before := *table
		key, want, _ := strings.Cut(c[1], "=")
		fact := c[0] + "." + key
		old := before.Fact(fact)
		if err := table.Try("gm set " + c[0] + " " + c[1]); err != nil {
			t.Fatal(err)
		}
		if before.Fact(fact) != old || bytes.Equal(before.Position.Key(nil), table.Position.Key(nil)) {
			t.Errorf("%s is shared with a copy, or is not in the Key", c)
		}
		if key == "name" {
			fact = want + ".name"
		} else if key == "skills" {
			want = "{smooth:2,move:1,groove:1,prove:-1}"
		}
		if got := table.Fact(fact); got != want || table.Fact("Clubber2.armor") != "2" {
			t.Errorf("%s gives %s, and Clubber2 has armor %s", c, got, table.Fact("Clubber2.armor"))
		}
	}
	enginetest.Run(t, Game(), cast, cases{
		{Name: "armor counts", Lines: "gm set Clubber1 armor=-2; Guy hit @Clubber1 1d6 (6); Guy land",
			Want: "Clubber1.out=true"},
		{Name: "a lower maximum", Lines: "gm set Guy max_hp=9", Want: "Guy.hp=9"},
		{Name: "a maximum lasts", Lines: "gm set Guy max_hp=20; gm end; fight; rest", Want: "Guy.hp=20"},
		{Name: "no weapon", Lines: "gm give Guy pipe; gm set Guy weapon=none", Want: "Guy.weapon=null Guy.uses=0"},
		{Name: "team", Then: "gm set Guy team=goons", Because: "different rules"},
		{Name: "a name once", Then: "gm set Guy name=clubber2", Because: "someone called"},
		{Name: "the spread", Then: "gm set Guy skills=2,2,1,1", Because: "-1, 1, 1 and 2"},
		{Name: "a goon's name", Lines: "goon cutter name=Bruno; Guy hit cutter 1d6 (4); Guy land",
			Want: "Bruno.out=true"},
		{Name: "a gang's", Lines: "goon puncher x2 name=Thug", Want: "Thug2.kind=puncher"},
	})
}

func TestTheRoster(t *testing.T) {
	const over = "hero Guy dragon; hero Rein besties; goon puncher; gm set Guy hp=9; gm give Guy pipe; gm end\n"
	enginetest.Run(t, Game(), over, cases{
		{Name: "wounds and weapons stay", Lines: "Guy rebuild brick; fight",
			Want: "Guy.hp=11 Guy.max_hp=16 Guy.weapon=pipe"},
		{Name: "a rebuild puts nobody out", Lines: "gm set Guy hp=2; Guy rebuild blaze", Want: "Guy.hp=1"},
		{Name: "sitting out", Lines: "Guy sit-out; fight; goon puncher",
			Want: "Guy.hp=absent", Then: "Guy wait", Because: "sitting out"},
		{Name: "and back", Lines: "Guy sit-out; fight; goon puncher; gm end; Guy return", Want: "Guy.hp=9 Guy.uses=3"},
		{Name: "a rest is for all", Lines: "Guy sit-out; rest; Guy return", Want: "Guy.hp=14"},
		{Name: "a refused line changes no bench", Lines: "Guy sit-out",
			Then: "rest; Guy return; Guy return", Because: "not sitting out"},
		{Name: "the name stays taken", Lines: "Guy sit-out", Then: "hero Guy blaze", Because: "someone called"},
		{Name: "not in a fight", Lines: "fight; goon puncher; end", Then: "Guy sit-out", Because: "between fights"},
		{Name: "a combo keeps its name", Lines: "define combo return kind=1 damage=3; fight; goon puncher\n" +
			"gm set Guy meter=1; Guy return", Want: "winner=heroes"},
	})
	party := partyText(t, play(t, over+"Guy sit-out"))
	if got := partyText(t, play(t, party)); got != party || !strings.Contains(party, "uses=3 sit-out") {
		t.Errorf("the party\n%sreads as\n%s", party, got)
	}
}

func TestTheQuestionForDiceNamesTheTarget(t *testing.T) {
	s := play(t, "hero Guy dragon\n"+crowd)
	var asked []string
	h := prompt(0, true)
	ones := h.Roll
	h.Roll = func(p engine.Position, step engine.Step) ([]int, error) {
		asked = append(asked, p.Question())
		return ones(p, step)
	}
	_, err := perform(s, h, "hit cutter 1d6; boost; strike; block")
	want := "Guy's hit on Cutter1, Guy's boost on Cutter1, Cutter1's strike at Guy and Guy's block against Cutter1"
	if got := notation.And(asked); err != nil || got != want {
		t.Errorf("got %s, and %v", got, err)
	}
}

func TestAHeroIsToldTheSkillsThatTheyGot(t *testing.T) {
	h := prompt(0, false)
	_, err := perform(play(t, ""), h, "hero Guy dragon")
	if err != nil || !strings.Contains(h.Log.Events[0].Text, "Smooth -1, Move 1, Groove 1, Prove 2") {
		t.Errorf("got %v and %v", h.Log.Events, err)
	}
}

func TestAForegoneHit(t *testing.T) {
	for lines, want := range map[string]bool{
		"Guy hit @Puncher1 1d6 (3)":                       true,
		"Guy hit @Puncher1 1d6 (2)":                       false,
		"Guy hit @Puncher1 2d6 (4,4)":                     false,
		"gm set Guy clarity=1; Guy hit @Puncher1 1d6 (3)": false,
		"gm set Guy rage=true; Guy hit @Puncher1 1d6 (3)": false,
	} {
		if got := play(t, "hero Guy dragon\n"+crowd+lines).Forced(0); got != want {
			t.Errorf("%q gives %v", lines, got)
		}
	}
}

func TestManyHurtGoonsShareRows(t *testing.T) {
	s := play(t, "hero Guy dragon; goon clubber x6; goon shotgunner x6")
	for seat := 1; seat < s.Seats(); seat++ {
		s.fighters[seat].hp = 1 + seat%6
	}
	sets := engine.Sets(s.View().Fighters[1:], 8)
	if len(sets) != 2 || sets[0].Name() != "Clubber1-6" || sets[0].Stats()[1].Text != "2,3,4,5,6,1 of 6" {
		t.Errorf("got %+v", sets)
	}
}
