package review

import (
	"bufio"
	"context"
	"encoding/json"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/replays"
)

func read(t testing.TB, text string) *replays.Record {
	t.Helper()
	r, err := replays.NewReader("test", strings.NewReader(text)).Pick(1)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func hinted(t testing.TB, p engine.Position, seed uint64) coach.Counsel {
	t.Helper()
	counsel, err := coach.Coach{Seed: seed}.Hint(context.Background(), coach.Setting{}, p, p.Next().Seat)
	if err != nil {
		t.Fatal(err)
	}
	return counsel
}

const rivals = "[Game \"shonen\"]\nfighter Kaito team=heroes Jab=atk2 Comet=atk4 Guard=def3 Bind=hin3\n" +
	"fighter Oni team=foes limit=3 Club=atk6 Hide=def4 Roar=hin2\n"

func TestHintsGiveUpNothingInAFightOfTwo(t *testing.T) {
	slow.Test(t)
	file, err := os.Open("../../engine/shonen/testdata/exact.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	decisions, givenUp, worst, off := 0.0, 0.0, 0.0, 0.0
	for lines := bufio.NewScanner(file); lines.Scan(); decisions++ {
		var known struct {
			Record string
			Wins   map[string]float64
		}
		if err := json.Unmarshal(lines.Bytes(), &known); err != nil {
			t.Fatal(err)
		}
		counsel := hinted(t, read(t, known.Record).Final(), 0)
		first := counsel.Choices[0]
		win, best := known.Wins[strings.Fields(first.Text)[0]], 0.0
		for _, chance := range known.Wins {
			best = max(best, chance)
		}
		if !counsel.Exact || best-win > 0.0005 || math.Abs(first.Win-win) > 0.0005 {
			t.Errorf("got %+v, want %v, after\n%s", counsel, known.Wins, known.Record)
		}
		givenUp += best - win
		worst = max(worst, best-win)
		off += math.Abs(first.Win - win)
	}
	t.Logf("%.0f decisions: gave up %.4f points on average and %.2f at worst; off by %.4f on average",
		decisions, 100*givenUp/decisions, 100*worst, 100*off/decisions)
}

func TestABlowThatCannotHurtIsTaken(t *testing.T) {
	const blow = rivals + "Kaito Jab @Oni 2d6 (2,1)\n"
	if first := hinted(t, read(t, blow).Final(), 0).Choices[0]; first.Text != "take" {
		t.Errorf("got %+v", first)
	}
	if _, report := reviewed(t, blow+"Oni take"); !report.Exact || report.Fights[0].Decisions[1].Loss != 0 {
		t.Errorf("got %+v", report.Fights[0])
	}
}

func TestGivingUpAndGoingPastALimitAreNoMistakes(t *testing.T) {
	slow.Test(t)
	const third = "fighter Imp team=foes limit=0 Poke=atk1\n"
	for _, extra := range []string{"", third} {
		hurt := rivals + extra + "gm set Kaito toughness=12; gm set Oni limit=1\nOni Club @Kaito 6d6 (2,2,2,2,2,2)\nKaito take\n"
		_, report := reviewed(t, hurt+"Kaito succumb")
		fight := report.Fights[0]
		if d := fight.Decisions[len(fight.Decisions)-1]; d.Played != "succumb" || d.Mark != "" || d.Loss != 0 || fight.Sides[0].Rulings > -0.3 {
			t.Errorf("got %+v and %+v", d, fight.Sides)
		}
	}
	counsel := hinted(t, read(t, rivals+"gm set Kaito escalations=3 escalated=3\nOni Club @Kaito 6d6 (4,4,4,4,4,4); Kaito take").Final(), 0)
	if len(counsel.Choices) != 1 || counsel.Choices[0].Text != "succumb" || counsel.PastLimit[0].Text != "escalate x2" || counsel.PastLimit[0].Win == 0 {
		t.Errorf("got %+v", counsel)
	}
}

func TestWhereAllWinsTheHintGetsOnWithIt(t *testing.T) {
	slow.Test(t)
	rout := read(t, "[Game \"brawl\"]\nhero Guy dragon; hero Mason brick; goon puncher x8; goon clubber; prop pipe")
	walkover := read(t, "[Game \"shonen\"]\nfighter Big Club=atk6\nfighter Small limit=0 toughness=1 Trip=hin1")
	for want, r := range map[string]*replays.Record{"grab hit": rout, "Club": walkover} {
		first := hinted(t, r.Final(), 0).Choices[0]
		if !strings.Contains(want, strings.Fields(first.Text)[0]) || first.Win < 0.99 {
			t.Errorf("got %+v, want %s", first, want)
		}
	}
}

func TestAHintRepeatsForItsSeed(t *testing.T) {
	slow.Test(t)
	p := read(t, "[Game \"brawl\"]\nhero Guy blaze; goon shotgunner x3\ngm set Guy fury=2").Final()
	if first := hinted(t, p, 1); first.Exact || first.Unit != "HP" || !reflect.DeepEqual(first, hinted(t, p, 1)) || reflect.DeepEqual(first, hinted(t, p, 2)) {
		t.Errorf("got %+v", first)
	}
}

func TestTheDojoIsFair(t *testing.T) {
	dojo, _ := replays.Example("dojo")
	if counsel := hinted(t, dojo.Final(), 0); !counsel.Exact || math.Abs(counsel.Choices[0].Win-0.5) > 0.01 {
		t.Errorf("got %+v", counsel)
	}
}
