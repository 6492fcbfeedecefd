package odds

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/engine/internal/enginetest"
)

// byHand counts the ways to roll each value by trying every face.
func byHand(terms []Term, faces []int, total int, ways map[int]int64) {
	if len(terms) == 0 {
		ways[total]++
		return
	}
	t := terms[0]
	if len(faces) < t.Dice {
		for face := 1; face <= t.Sides; face++ {
			byHand(terms, append(slices.Clip(faces), face), total, ways)
		}
		return
	}
	if faces = slices.Sorted(slices.Values(faces)); !t.Lowest {
		slices.Reverse(faces)
	}
	for _, face := range faces[:t.Keep] {
		if t.Negative {
			face = -face
		}
		total += face * max(1, t.Times)
	}
	byHand(terms[1:], nil, total, ways)
}

func TestDiceAgainstCountingByHand(t *testing.T) {
	for _, text := range []string{
		"7", "d1", "3d1+d2", "3d6+2", "5d2", "2D8KL1", "4d6kh3", "5d4kl3", "d6-d6", "-2d4kh1+d3",
		"2d3-(d4-2d5kl)--1", "2d4kh+3d3kh2-2d6", "3d1kh2", "d4+2d6+d4-d8",
		"2d6*2", "d6*10+d6", "d4*6-2d3*4+1", "3d4k2*3+d2", "d3*5-3d3dh1*2", "3d3k2*7+2d4kl1*2", "(d4+1)*3-d4",
	} {
		e, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		want, sum := map[int]int64{}, int64(0)
		byHand(e.Terms, nil, e.Constant, want)
		d, _ := e.Distribution()
		for value, ways := range d.Ways(context.Background()) {
			if sum += int64(value) * want[value]; ways.Int64() != want[value] {
				t.Errorf("%s rolls %d in %v ways, want %d", text, value, ways, want[value])
			}
			delete(want, value)
		}
		if mean := d.Mean(context.Background()); len(want) > 0 || mean.Cmp(big.NewRat(sum, d.Total.Int64())) != 0 {
			t.Errorf("%s has the mean %v, and never rolls %v", text, mean, want)
		}
	}
}

func TestComparisons(t *testing.T) {
	for text, want := range map[string]string{
		"3d6 >= 14": "35/216", "3d6>13": "35/216", "2d6 = 7": "1/6", "2d6 != 7": "5/6", "d6 < d6": "5/12", "d6 ≤ 2": "1/3", "10 - (d4 - 1) - -2 == 12": "1/4",
		"d6 > 6": "0", "999d2 > 1498": "1/2", "1000d6kh1 < 2": "1/" + power(6, 1000).String(),
	} {
		e, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		if p, err := e.Chance(context.Background()); err != nil || p.RatString() != want {
			t.Errorf("%s is %v (%v), want %s", text, p, err, want)
		}
	}
}

func TestBadExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"3d": "want the number of sides", "3d6+": "want dice", "(d6": `want ")"`, "d6 d6": "want +, -", "1<d6<3": "one comparison", "2d6kh3": "cannot keep 3", "0d6": "at least one die",
		"600d6+401d6": "limit of 1000 dice", "d1001": "1000 sides", "99999999999": "past the limit", strings.Repeat("(", 101) + "1": "limit of 100", "500d1000+500d999": "limit on work",
	} {
		e, err := Parse(text)
		if err == nil {
			_, err = e.Distribution()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s gives %v, want %s", text, err, want)
		}
	}
}

func TestMoves(t *testing.T) {
	const rivals = "fighter A Jab=atk2 Bind=hin1; fighter B toughness=5 escalations=1 Hide=def1"
	for _, c := range []struct{ game, setup, move, want string }{
		{"duel", "", "P1 HS d10 vs P2 FS d12", "[P1 wins 3/400 P1 d20, P2 d10 23/100 P1 d10, P2 d20 41/80 P2 wins 1/4]"},
		{"duel", "", "TH vs TH", "[P1 d8, P2 d6 1/2 P1 d6, P2 d8 1/2]"},
		{"duel", "", "BL vs DG d4", "[P1 d8, P2 d4 1]"},
		{"shonen", rivals, "Jab", "[no hurt 5/18 one hurt 25/36 two hurts 1/36][no hurt 613/648 one hurt 35/648]"},
		{"shonen", rivals, "B escalate", "[no effect 1/12 starts the next fight with 1 escalation 1/2 starts the next fight with 2 escalations 1/3 starts the next fight with 3 escalations 1/12]"},
		{"brawl", "hero G brick; goon cutter x2; gm set G fury=2", "hit @Cutter2", "[a knock-out 1/2 no knock-out 1/2][a knock-out 11/12 no knock-out 1/12]"},
		{"brawl", "hero G brick; define goon wall hp=5 power=d4 armor=3; goon wall; gm give G pipe", "hit 1d6 pipe", "[a knock-out 9/16 no knock-out 7/16]"},
	} {
		game, _ := games.Find(c.game)
		tables, err := Ask(context.Background(), AtNamedDice(enginetest.Play(t, game, "", c.setup).Position, c.move), 0, c.move)
		got := ""
		for _, table := range tables {
			var rows []string
			for _, row := range table.Rows {
				rows = append(rows, row.Label, row.P.RatString())
			}
			got += fmt.Sprint(rows)
		}
		if err != nil || got != c.want {
			t.Errorf("%s\ngot  %s (%v)\nwant %s", c.move, got, err, c.want)
		}
	}
}

func TestNarrowingKeepsTheOdds(t *testing.T) {
	game, _ := games.Find("shonen")
	const setup = "fighter A team=x Jab=atk2 Hide=def1; fighter B team=y toughness=3 Bind=hin2 Wall=def2; " +
		"fighter C team=x toughness=4 escalations=1 Cut=atk1 Duck=def1; fighter D team=y Club=atk3"
	for _, rules := range []string{"", "ally-defense=on escalation-cost=on"} {
		p := enginetest.Play(t, game, rules, setup).Position
		for _, seat := range engine.Waiting(p) {
			for _, a := range p.Legal(seat, nil) {
				var want []Table
				for _, forecast := range p.Forecasts(a) {
					after := p.CopyTo(nil)
					after.Apply(a, nil)
					w := walk{Forecast: forecast}
					if err := w.run(context.Background(), after); err != nil {
						t.Fatal(err)
					}
					want = append(want, Table{forecast.Title, w.rows()})
				}
				got, err := Choice(context.Background(), p, []engine.Action{a})
				if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
					t.Errorf("got %v (%v), want %v", got, err, want)
				}
			}
		}
	}
}

func BenchmarkLargeDifference(b *testing.B) {
	for b.Loop() {
		e, _ := Parse("90d6-70d6 >= 70")
		e.Chance(context.Background())
	}
}
