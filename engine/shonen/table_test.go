package shonen

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/enginetest"
	"github.com/bout/bout/notation"
)

func TestRulings(t *testing.T) {
	enginetest.Run(t, Game(), cast, []enginetest.Case{
		{Name: "team", Lines: "gm set Mei team=FOES; Kaito Jab @Mei (1,1)", Want: "Mei.team=foes asking=defense"},
		{Name: "one team left", Lines: "Kaito pass @Mei; gm set Oni team=heroes", Want: "winner=heroes"},
		{Name: "name", Lines: "gm set Oni name=Ogre", Want: "Ogre.toughness=5", Then: "gm set Mei name=ogre", Because: "already"},
		{Name: "dead", Lines: "Mei escalate; gm set Mei dead=true; gm end; fight", Want: "Mei.name=absent"},
		{Name: "the dead stay down", Lines: "gm set Mei dead=true", Then: "gm set Mei out=false", Because: "is dead"},
		{Name: "revived", Lines: "gm set Oni dead=true; gm set Oni dead=false out=false", Want: "over=false Oni.toughness=5"},
		{Name: "moves", Lines: "gm set Kaito jab=atk3 Bind=none; Kaito Jab (1,1,1); Oni take", Want: "combo=3", Then: "Kaito Bind", Because: "no move"},
		{Name: "a move in flight", Lines: "Kaito Bind (1,1,1)", Then: "gm set Kaito Jab=none", Because: "during their blow"},
		{Name: "initiative", Lines: "Kaito escalate; gm set Oni initiative=true", Want: "initiative=Oni combo=0 Oni.endurance=5"},
		{Name: "within a team", Lines: "Kaito escalate; gm set Mei initiative=true", Want: "initiative=Mei combo=1"},
	})
}

func TestBetweenFights(t *testing.T) {
	const over = "gm set Mei escalations=2; gm end heroes\n"
	const benched = over + "Mei sit-out; Mei fallout (4,4); fight\n"
	enginetest.Run(t, Game(), cast, []enginetest.Case{
		{Name: "sitting out", Lines: benched, Want: "Mei.name=absent", Then: "fighter Mei", Because: "already"},
		{Name: "fallout is still owed", Lines: over + "Mei sits out", Then: "fight", Because: "Mei still has to roll"},
		{Name: "back with what she carried", Lines: benched + "gm end; Mei return; fight", Want: "Mei.escalations=2 Mei.endurance=9"},
		{Name: "before a fight", Lines: "Mei sit-out; Mei rebuild Zap=atk1; Mei return; Mei Zap (1)", Want: "combo=1"},
		{Name: "not during one", Lines: benched + "Kaito pass @Oni", Then: "Mei return", Because: "between fights"},
		{Name: "rebuild", Lines: over + "Mei rebuild Zap=atk1; Mei fallout (4,4); fight; Mei Zap (1,1,1)", Want: "Mei.toughness=9"},
		{Name: "within the budget", Then: "Mei rebuild A=atk6 B=atk6 C=def1", Because: "built from 12"},
		{Name: "scars stay", Then: "Mei rebuild toughness=9 A=atk6", Because: "keeps a fighter's toughness"},
		{Name: "a move wins the word", Lines: "fighter A team=foes Returner=atk1; A return @Mei (1)", Want: "combo=1"},
	})
	if party := partyOf(t, cast+"\n"+benched); !strings.Contains(party, "Mei team=heroes escalations=2") {
		t.Errorf("the party lacks the fighter who sits out:\n%s", party)
	}
}

func TestChangesStayInTheirCopy(t *testing.T) {
	const setup = cast + "\nfighter Imp team=foes Nip=atk1; Imp sit-out"
	for _, line := range []string{
		"gm set Mei team=foes", "gm set Mei Spark=atk4", "gm set Mei Spark=none", "gm set Mei dead=true",
		"Mei rebuild Spark=hin3 Veil=def2", "Imp rebuild Nip=atk2", "Imp return", "Mei sit-out",
	} {
		table := enginetest.Play(t, Game(), "", setup)
		before := table.Position
		if err := table.Try(line); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(before, enginetest.Play(t, Game(), "", setup).Position) {
			t.Errorf("%s changes the position before it", line)
		}
		if bytes.Equal(before.Key(nil), table.Position.Key(nil)) {
			t.Errorf("%s leaves the key as it was", line)
		}
	}
}

// typeLine plays a line as the prompt does with table dice that all show 1.
func typeLine(t *testing.T, p engine.Position, text string) string {
	t.Helper()
	ones := func(_ engine.Position, step engine.Step) ([]int, error) {
		return slices.Repeat([]int{1}, step.Count), nil
	}
	h := engine.Hand{Writing: true, TableDice: true, Roll: ones}
	line, err := notation.Parse(text)
	if err == nil {
		err = h.Play(p, line.Clauses)
	}
	if err != nil {
		return err.Error()
	}
	return notation.Print(h.Written...)
}

func TestTypedAtTheTable(t *testing.T) {
	const setup = `fighter Mei team=heroes "Ice Needle"=atk2 Veil=def1
fighter Yuki team=heroes "Quick Jab"=atk2 "Quick Step"=def2
fighter Ninja x2 team=foes toughness=2 Star=atk1
`
	const needle = `Mei "Ice Needle" @Ninja2 2d6 `
	for _, c := range []struct {
		before, typed, want string
	}{
		{"Yuki pass @Mei", "ice ninja2", needle + "(1,1)"},
		{"", "needle ninja 2", needle + "(1,1)"},
		{"", "Yuki quick jab ninja1", `Yuki "Quick Jab" @Ninja1 2d6 (1,1)`},
		{"", "Mei attacks Ninja2 with ice needle", needle + "(1,1)"},
		{"", "Mei uses ice on Ninja2 3 4", needle + "(3,4)"},
		{"", "Mei attacks Ninja2 2d6 7", needle + "(=7)"},
		{"", "ice ninja2 13", "2d6 cannot come to 13: want a total from 2 to 12"},
		{"", "Yuki quick ninja1", `"quick" could be Quick Jab or Quick Step`},
		{"", "Mei passes to Yuki", "Mei pass @Yuki"},
		{"Ninja1 Star @Mei (6)", "block 4", "Mei Veil 1d6 (4)"},
		{needle + "(3,3); Ninja2 take", "escalate 3", "Ninja2 escalate x3"},
		{"Mei escalate; gm end", "fallout 5", "Mei fallout 1d6 (5)"},
		{"gm end", "foes leave", "Ninja1 leave; Ninja2 leave"},
		{"", "foes leave", "Ninja1 leave; Ninja2 leave"},
		{"", "fighter ninja x2", "fighter ninja3 team=ninja; fighter ninja4 team=ninja"},
		{"", "fighter Imp hollow=3", "fighter Imp hollow=3"},
		{"", "mei sits out", "Mei sit-out"},
		{"", "mei rebuild Zap=attack3 limit=1", "Mei rebuild limit=1 Zap=atk3"},
	} {
		got := typeLine(t, enginetest.Play(t, Game(), "", setup+c.before).Position, c.typed)
		if got != c.want {
			t.Errorf("%s gives %s, want %s", c.typed, got, c.want)
		}
	}
}

func TestOrders(t *testing.T) {
	const (
		graze    = "Kaito Jab (=4)"
		hurt     = "Kaito Jab (=5)"
		finisher = "Kaito Jab (=10)"
	)
	for _, c := range []struct{ orders, lines, want string }{
		{"never defend", finisher, "take"},
		{"defend only against a blow that hurts", graze, "take"},
		{"don't block, defend-hurts", hurt, "Hide 4d6"},
		{"defend hurts", "Kaito Bind (=18)", "take"},
		{"defend only if it would finish me", hurt, "take"},
		{"defend finishers, escalate", finisher, "Hide 4d6"},
		{"always escalate", hurt, ""},
		{"always escalate within the limit", finisher + "; Oni take", "escalate"},
		{"always escalate", finisher + "; Oni escalate", ""},
	} {
		s := enginetest.Play(t, Game(), "", cast+"\n"+c.lines).Position.(*state)
		var orders []string
		for text := range strings.SplitSeq(c.orders, ",") {
			var err error
			orders, err = addOrder(s, 2, orders, text)
			if err != nil {
				t.Fatal(err)
			}
		}
		got := ""
		if a, obeys := obey(s, 2, orders); obeys {
			got = s.Label(a)
		}
		if got != c.want {
			t.Errorf("%v after %s gives %q, want %q", orders, c.lines, got, c.want)
		}
	}
	if orders, err := addOrder(new(state), 0, nil, "never escalate"); err == nil {
		t.Errorf("\"never escalate\" reads as %v", orders)
	}
}

func TestScreen(t *testing.T) {
	s := enginetest.Play(t, Game(), "", cast+"\nOni escalate").Position.(*state)
	stats := s.View().Fighters[2].Stats
	limit := stats[slices.IndexFunc(stats, func(stat engine.Stat) bool { return stat.Shape == engine.Gauge })]
	if limit.Text != "1 of 1" || limit.Number() != 1 || limit.Max != 1 {
		t.Errorf("got %+v, want a full bar", limit)
	}
	s.Apply(deed{kind: use, actor: 2, target: 1, n: 2}.action(), nil)
	if got := s.Question(); got != "Oni's Roar at Mei" {
		t.Errorf("the question for dice is %q", got)
	}
}
