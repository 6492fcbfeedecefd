package reason_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/reason"
	"github.com/bout/bout/replays"
)

// A trial is one piece of advice, with the choice that it is for.
type trial struct {
	reason.Advice
	position engine.Position
	seat     int
	action   engine.Action
	dice     *rand.Rand
}

// play returns the position after the choice and its dice.
func (c trial) play() engine.Position {
	p := c.position.CopyTo(nil)
	for step := p.Apply(c.action, nil); step.Need == engine.Roll; {
		step = p.Apply(engine.Action(1+c.dice.IntN(step.Sides)), nil)
	}
	return p
}

// letLand closes every open window.
func letLand(p engine.Position, dice *rand.Rand) engine.Position {
	for p.View().Blow != nil && p.Next().Need.IsChoice() {
		closer, open := p.Closer(p.Next().Seat)
		if !open {
			break
		}
		for step := p.Apply(closer, nil); step.Need == engine.Roll; {
			step = p.Apply(engine.Action(1+dice.IntN(step.Sides)), nil)
		}
	}
	return p
}

func life(p engine.Position, seat int) int {
	stats := p.View().Fighters[seat].Stats
	stat := stats[slices.IndexFunc(stats, func(s engine.Stat) bool { return s.Shape == engine.Life })]
	return stat.Number()
}

// firstChoice returns the position before a record's first move.
func firstChoice(r *replays.Record) engine.Position {
	n := r.Root
	for n.Next() != nil && !n.Next().IsMove {
		n = n.Next()
	}
	return r.At(n).Position
}

// eachTrial compares random pairs of choices along random fights of an example.
func eachTrial(t *testing.T, example string, oracles *coach.Oracles, check func(trial)) {
	opened, err := replays.Example(example)
	if err != nil {
		t.Fatal(err)
	}
	dice := rand.New(rand.NewPCG(1, 2))
	start := firstChoice(opened.Record)
	p := start.CopyTo(nil)
	for range 400 {
		step := p.Next()
		if step.Need == engine.Roll {
			p.Apply(engine.Action(1+dice.IntN(step.Sides)), nil)
			continue
		}
		if !step.Need.IsChoice() {
			p = start.CopyTo(nil)
			continue
		}
		legal := p.Legal(step.Seat, nil)
		one, other := legal[dice.IntN(len(legal))], legal[dice.IntN(len(legal))]
		var oracle engine.Oracle
		if p.Game().IsSolved() {
			oracle = oracles.Solved(p)
		}
		advice := reason.Between(p, step.Seat, p.Label(one), p.Label(other), oracle)
		if advice.Words == "" || one == other && advice.Reason != "" {
			t.Errorf("%s against %s: got %+v", p.Label(one), p.Label(other), advice)
		}
		if advice.Reason != "" {
			t.Log(advice.Sentence())
			check(trial{advice, p, step.Seat, one, dice})
		}
		p.Apply(one, nil)
	}
}

func TestClaimsComeTrueInPlay(t *testing.T) {
	const samples = 200
	lossClaim := regexp.MustCompile(`you lose ([\d.]+) HP`)
	costClaim := regexp.MustCompile(`it costs (\d+) endurance`)
	checked := map[string]int{}
	for _, example := range []string{"hallway", "street", "dojo", "rivals"} {
		eachTrial(t, example, nil, func(c trial) {
			if strings.Contains(c.Reason, "cannot finish you") {
				checked["safety"]++
				if !letLand(c.play(), c.dice).Standing(c.seat) {
					t.Errorf("%s The fighter fell.", c.Sentence())
				}
			}
			if claim := lossClaim.FindStringSubmatch(c.Reason); claim != nil {
				checked["loss"]++
				lost := 0
				for range samples {
					lost += life(c.position, c.seat) - life(letLand(c.play(), c.dice), c.seat)
				}
				want, _ := strconv.ParseFloat(claim[1], 64)
				if got := float64(lost) / samples; math.Abs(got-want) > 0.5 {
					t.Errorf("%s In play it was %.1f.", c.Sentence(), got)
				}
			}
			if claim := costClaim.FindStringSubmatch(c.Reason); claim != nil {
				checked["cost"]++
				fields := c.position.Describe(c.action).Fields
				i := slices.IndexFunc(fields, func(f engine.Field) bool { return f.Key == "cost" })
				if got := fmt.Sprint(fields[i].Value); got != claim[1] {
					t.Errorf("%s The option costs %s.", c.Sentence(), got)
				}
			}
		})
	}
	if len(checked) != 3 {
		t.Errorf("only these kinds of claim were made: %v", checked)
	}
}

func TestACardsShareIsThatOfTheCardsWeakToIt(t *testing.T) {
	weakTo := map[string][]string{"HS": {"FS", "BL"}, "TH": {"FS", "HS"}, "BL": {"TH"}, "FS": {"BL"}}
	oracles := new(coach.Oracles)
	checked := 0
	eachTrial(t, "first-duel", oracles, func(c trial) {
		if !strings.Contains(c.Reason, "it counters") {
			return
		}
		checked++
		share := 0.0
		for _, theirs := range oracles.Solved(c.position).Choices(engine.SeenBy(c.position, c.seat), 1-c.seat) {
			if slices.Contains(weakTo[c.position.Label(theirs.Action)], c.position.Label(c.action)) {
				share += theirs.Often
			}
		}
		if want := fmt.Sprintf(" %.0f%% of the time", 100*share); !strings.Contains(c.Reason, want) {
			t.Errorf("%s Want%s.", c.Sentence(), want)
		}
	})
	if checked == 0 {
		t.Error("no claim was made")
	}
}
