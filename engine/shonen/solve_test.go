package shonen

import (
	"bufio"
	"context"
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func positionOf(t testing.TB, rules, lines string) *state {
	parsed, _, err := Game().ParseRules(rules)
	if err != nil {
		t.Fatal(err)
	}
	s := start(parsed, nil).(*state)
	for text := range strings.Lines(lines) {
		line, _ := notation.Parse(strings.TrimSpace(text))
		if err := new(engine.Hand).Play(s, line.Clauses); err != nil {
			t.Fatal(text, err)
		}
	}
	return s
}

func solved(t testing.TB, s *state) *oracle {
	o, err := solve(context.Background(), s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return o.(*oracle)
}

// The values in testdata/exact.jsonl come from a solver that was written apart from bout, with its own copy of the rules.
func TestTheSolverAgreesWithAnother(t *testing.T) {
	file, err := os.Open("testdata/exact.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	checked, worst := 0, 0.0
	for lines := bufio.NewScanner(file); lines.Scan(); {
		var known struct {
			Record, Fighter string
			Wins            map[string]float64
		}
		if err := json.Unmarshal(lines.Bytes(), &known); err != nil {
			t.Fatal(err)
		}
		s := positionOf(t, "", known.Record)
		seat, _ := engine.FindSeat(s, notation.Name(known.Fighter))
		o := solved(t, s)
		for _, a := range s.Legal(seat, nil) {
			want, listed := known.Wins[strings.Fields(s.Label(a))[0]]
			if !listed {
				continue
			}
			after := s.CopyTo(nil)
			after.Apply(a, nil)
			got := o.Win(after, s.Side(seat))
			checked++
			worst = max(worst, math.Abs(got-want))
			if math.Abs(got-want) > 0.002 {
				t.Errorf("%s wins %.4f, want %.4f, after\n%s", s.Label(a), got, want, known.Record)
			}
		}
	}
	t.Logf("%d choices, the worst off by %.5f", checked, worst)
	if checked < 500 {
		t.Errorf("only %d choices were checked", checked)
	}
}

// What the layers hold for a turn must be what the rules give when each choice is played and each die is rolled.
func TestTheLayersFollowTheRules(t *testing.T) {
	const cast = "fighter A limit=1 Jab=atk1 Big=atk4 Low=def1 High=def3 Trip=hin2\n" +
		"fighter B limit=2 toughness=5 escalations=1 Cut=atk3 Twin=atk3 Ward=def2"
	for _, rules := range []string{"", "escalation-cost=on", "endurance-cap=on", "max-escalations=2 endurance-cap=on escalation-cost=on"} {
		checkLayers(t, rules, cast)
	}
}

func checkLayers(t *testing.T, rules, cast string) {
	first := positionOf(t, rules, cast)
	o := solved(t, first)
	chance := engine.Stream(1)
	for range 30 {
		s := first.CopyTo(nil).(*state)
		for step := s.Next(); step.Need != engine.Over && s.round < 8; {
			if step.Need == engine.Roll {
				step = s.Apply(engine.Action(chance.Die(6)), nil)
				continue
			}
			if s.phase == initiative && s.holder != nobody && math.Abs(o.lookUp(s)-o.overChoices(s)) > 0.001 {
				t.Fatalf("under %q the layers have %.4f, and the rules give %.4f, at %+v", rules, o.lookUp(s), o.overChoices(s), s.fighters)
			}
			legal := s.Legal(step.Seat, nil)
			if a := legal[engine.Pick(chance.Next(), len(legal))]; keepsLimit(s, a) {
				step = s.Apply(a, nil)
			}
		}
	}
}

func TestAFightThatNobodyCanEndIsEven(t *testing.T) {
	s := positionOf(t, "", "fighter A limit=0 Jab=atk1 Trip=hin3\nfighter B limit=0 Poke=atk1")
	if win := solved(t, s).Win(s, 0); math.Abs(win-0.5) > 1e-4 {
		t.Errorf("got %g", win)
	}
}

// BenchmarkSolve reports the estimate of the work beside the time that it takes. Run it with -cpu 1.
func BenchmarkSolve(b *testing.B) {
	const rivals = "fighter Kaito Jab=atk2 Comet=atk4 Guard=def3 Bind=hin3\nfighter Oni Club=atk6 Hide=def4 Roar=hin2"
	for _, c := range []struct{ name, rules, cast string }{
		{"rivals", "", rivals},
		{"capped", "endurance-cap=on", rivals},
		{"costly", "escalation-cost=on", rivals},
		{"plain", "", "fighter A Cut=atk6 Ward=def6\nfighter B Jab=atk3 Big=atk5 Ward=def4"},
		{"long", "", strings.ReplaceAll(rivals, " Bind", " limit=5 Bind") + " limit=5"},
		{"busy", "", "fighter A a=atk1 b=atk2 c=atk3 d=def1 e=def2 f=hin3\nfighter B a=atk2 b=atk3 c=hin1 d=hin2 e=def1 f=def3"},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := positionOf(b, c.rules, c.cast)
			for b.Loop() {
				solutions.recent = nil
				solved(b, s)
			}
			b.ReportMetric(solveWork(s), "s-estimated")
		})
	}
}
