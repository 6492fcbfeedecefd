package shonen

import (
	"flag"
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/bout/bout/engine"
)

var fitRounds = flag.Int("fit", 0, "fit the expert's weights for this many rounds, and print them")

// A knob is one weight being fitted.
type knob struct {
	value float64
	step  float64 // how far a trial moves it
	least float64
}

// eachWeight calls visit for every number in w, in a fixed order.
func eachWeight(w *weights, visit func(name string, weight *int)) {
	fields := reflect.ValueOf(w).Elem()
	for i := range fields.NumField() {
		name := fields.Type().Field(i).Name
		switch field := fields.Field(i).Addr().Interface().(type) {
		case *int:
			visit(name, field)
		case *raceWeights:
			visit("Race", &field.Own)
			visit("Race", &field.Foe)
			visit("Race", &field.Share)
		case *squeezeWeights:
			visit(name, &field.Own)
			visit(name, &field.Foe)
		case *bySpare:
			for j := range field {
				visit(name, &field[j])
			}
		}
	}
}

func newKnob(name string, weight int) knob {
	k := knob{value: float64(weight), step: 60, least: math.Inf(-1)}
	switch name {
	case "DisarmByOpening":
		k.step = 150
	case "Race":
		k.step = 150
		if weight == 0 {
			k.step = 0 // In teams the race gains nothing and takes time, so it stays off.
		}
	case "WoundBySqueeze", "HurtBySqueeze", "EscalateBySqueeze", "HinderBySqueeze":
		if weight == 0 {
			k.step = 0 // In teams the squeeze gains nothing on random casts, so it stays off.
		}
	case "Plenty", "FoePlenty":
		k.step = 8
		k.least = 5
	case "EscalateByDefense", "FocusByAttack", "FocusByDefense":
		k.step = 15
	case "AttackPrice", "DefensePrice", "HinderPrice", "DrainPrice", "LastGuard", "Disarm":
		k.least = 0
	}
	return k
}

// playerWith returns an expert with trial weights, which it uses one on one only if the cast is of that size.
func playerWith(w *weights) policy {
	return func(s *state, seat int, chance uint64) engine.Action {
		if len(s.fighters) > 2 && isOneOnOne(s) {
			return expertChoice(s, seat, chance)
		}
		return expert{s, w}.choose(seat, chance)
	}
}

func wins(cast, scratch *state, seed uint64, side int, player, rival policy) bool {
	sides := [...]policy{rival, rival}
	sides[side] = player
	return playFight(cast, scratch, seed, sides[:]...) == side
}

// giveHinders rebuilds a fighter around hinders of different sizes, which random casts seldom have.
func giveHinders(random *engine.Stream, f *fighter) {
	f.moves = []move{{name: "Main", kind: attack, dice: random.Die(5)}}
	left := defaultBudget - f.moves[0].dice
	for dice := random.Die(3); dice <= min(left, maxMoveDice); dice += random.Die(2) {
		f.moves = append(f.moves, move{name: fmt.Sprint("H", dice), kind: hinder, dice: dice})
		left -= dice
	}
	if left > 0 {
		f.moves = append(f.moves, move{name: "Guard", kind: defense, dice: min(left, maxMoveDice)})
	}
}

// fit nudges all weights at random, plays that expert against one with the opposite nudges
// from the same side of a random cast (or both against the default player), and moves towards
// the winner. The method is called SPSA.
func fit(from weights, rounds int, sizes ...int) weights {
	up, down := from, from
	var knobs []knob
	var ups, downs []*int
	eachWeight(&up, func(name string, weight *int) {
		knobs = append(knobs, newKnob(name, *weight))
		ups = append(ups, weight)
	})
	eachWeight(&down, func(_ string, weight *int) { downs = append(downs, weight) })
	byUp, byDown := playerWith(&up), playerWith(&down)
	random := engine.Stream(1 << 40)
	var scratch state
	for round := range rounds {
		signs := random.Next()
		nudge := func(i int) float64 { return knobs[i].step * (float64(signs>>i&1)*2 - 1) }
		for i, k := range knobs {
			*ups[i] = int(max(k.least, k.value+nudge(i)))
			*downs[i] = int(max(k.least, k.value-nudge(i)))
		}
		cast := randomCast(&random, sizes[round%len(sizes)])
		if random.Die(3) == 1 {
			giveHinders(&random, &cast.fighters[random.Die(2)-1])
		}
		seed := random.Next()
		upRival, downRival := byDown, byUp
		if random.Die(3) == 1 {
			upRival, downRival = byDefault, byDefault
		}
		side := random.Die(2) - 1
		lead := 0.0
		if wins(cast, &scratch, seed, side, byUp, upRival) {
			lead++
		}
		if wins(cast, &scratch, seed, side, byDown, downRival) {
			lead--
		}
		rate := 0.004 * lead * float64(rounds-round) / float64(rounds)
		for i := range knobs {
			knobs[i].value = max(knobs[i].least, knobs[i].value+rate*nudge(i))
		}
	}
	for i, k := range knobs {
		*ups[i] = int(math.Round(k.value))
	}
	return up
}

// TestFitExpert prints new values for expert_weights.go, starting from the present ones:
//
//	go test ./engine/shonen -run TestFitExpert -fit 1000000 -v
func TestFitExpert(t *testing.T) {
	if *fitRounds == 0 {
		t.Skip("runs only with -fit")
	}
	oneOnOneWeights = fit(oneOnOneWeights, *fitRounds, 1)
	fmt.Printf("oneOnOneWeights = %#v\n", oneOnOneWeights)
	teamWeights = fit(teamWeights, *fitRounds/3, 2, 3, 2, 5)
	fmt.Printf("teamWeights = %#v\n", teamWeights)
}
