package shonen

import (
	"fmt"
	"slices"
	"testing"

	"github.com/bout/bout/engine"
)

// A policy makes the choices of a side.
type policy func(s *state, seat int, chance uint64) engine.Action

var (
	byExpert  policy = func(s *state, seat int, chance uint64) engine.Action { return expertChoice(s, seat, chance) }
	byDefault policy = (*state).Default
)

var noHouseRules = start(nil, nil).(*state).shared

func newCast(fighters ...fighter) *state {
	for i := range fighters {
		fighters[i].name = fmt.Sprint("F", i)
		fighters[i].endurance = fighters[i].toughness()
	}
	return &state{
		shared: noHouseRules, teams: []string{"a", "b"}, fighters: fighters,
		holder: nobody, winner: engine.NoSide, round: 1,
	}
}

func usualFighter(side int, moves ...move) fighter {
	return fighter{side: side, base: defaultToughness, limit: usualLimit, moves: moves}
}

func rivalsCast() *state {
	kaito := []move{
		{name: "Jab", kind: attack, dice: 2},
		{name: "Comet", kind: attack, dice: 4},
		{name: "Guard", kind: defense, dice: 3},
		{name: "Bind", kind: hinder, dice: 3},
	}
	oni := []move{
		{name: "Club", kind: attack, dice: 6},
		{name: "Hide", kind: defense, dice: 4},
		{name: "Roar", kind: hinder, dice: 2},
	}
	return newCast(usualFighter(0, kaito...), usualFighter(1, oni...))
}

func fiveASideCast() *state {
	moves := []move{
		{name: "Jab", kind: attack, dice: 2},
		{name: "Big", kind: attack, dice: 5},
		{name: "Guard", kind: defense, dice: 3},
		{name: "Bind", kind: hinder, dice: 2},
	}
	var fighters []fighter
	for seat := range 10 {
		fighters = append(fighters, usualFighter(seat%2, moves...))
	}
	return newCast(fighters...)
}

// randomCast returns two teams of a size. Everyone has an attack of three dice or more.
func randomCast(random *engine.Stream, size int) *state {
	var fighters []fighter
	limit := []int{1, 2, 3, 3, noLimit, 4}[random.Die(6)-1]
	for seat := range 2 * size {
		f := usualFighter(seat%2, move{name: "Main", kind: attack, dice: 2 + random.Die(4)})
		f.limit = limit
		if random.Die(5) == 1 {
			f.limit = random.Die(5) - 1
			f.base = 4 + random.Die(6)
		}
		kind := []moveKind{defense, defense, defense, attack}[random.Die(4)-1]
		for left := defaultBudget - f.moves[0].dice; left > 0; {
			dice := min(left, random.Die(maxMoveDice))
			f.moves = append(f.moves, move{name: fmt.Sprint("M", left), kind: kind, dice: dice})
			left -= dice
			kind = []moveKind{attack, attack, attack, hinder, hinder, defense}[random.Die(6)-1]
		}
		fighters = append(fighters, f)
	}
	return newCast(fighters...)
}

// playFight plays a cast out in scratch, and returns the winner, or NoSide at the game's cap.
func playFight(cast, scratch *state, seed uint64, sides ...policy) int {
	const mostTurnovers = 500
	cast.CopyTo(scratch)
	dice, players := engine.Streams(seed)
	for step := scratch.Next(); step.Need <= engine.Roll && scratch.round <= mostTurnovers; {
		if step.Need == engine.Roll {
			step = scratch.Apply(engine.Action(dice.Die(step.Sides)), nil)
		} else {
			step = scratch.Apply(sides[scratch.Side(step.Seat)](scratch, step.Seat, players.Next()), nil)
		}
	}
	return scratch.winner
}

func TestExpertWinsAsOni(t *testing.T) {
	const fights = 4000
	cast := rivalsCast()
	var scratch state
	wins := 0
	for seed := range uint64(fights) {
		if playFight(cast, &scratch, seed, byDefault, byExpert) == 1 {
			wins++
		}
	}
	t.Logf("won %d of %d", wins, fights)
	if wins < fights*88/100 {
		t.Error("want at least 88%")
	}
}

func TestExpertBeatsDefault(t *testing.T) {
	const casts = 500
	for _, size := range []int{1, 2, 3, 5} {
		random := engine.Stream(size)
		var scratch state
		wins := 0
		for range casts {
			cast := randomCast(&random, size)
			if playFight(cast, &scratch, random.Next(), byExpert, byDefault) == 0 {
				wins++
			}
			if playFight(cast, &scratch, random.Next(), byDefault, byExpert) == 1 {
				wins++
			}
		}
		t.Logf("%d a side: won %d of %d", size, wins, 2*casts)
		if wins < 2*casts*55/100 {
			t.Errorf("%d a side: want at least 55%%", size)
		}
	}
}

// The wins under perfect play are from the solver.
func TestExpertIsNotStarvedByHinders(t *testing.T) {
	const fights = 1000
	const ryo = "fighter Ryo limit=3 Club=atk6 Hide=def4 Roar=hin2"
	for _, c := range []struct {
		build   string
		perfect int
	}{
		{"A=atk1 B=def1 C=hin2 D=hin3 E=hin5", 597},
		{"A=atk1 B=hin1 C=hin2 D=hin3 E=hin5", 656},
		{"A=atk1 B=atk2 C=def1 D=hin1 E=hin3 F=hin4", 6},
		{"A=atk2 B=def1 C=hin1 D=hin2 E=hin6", 4},
	} {
		cast := positionOf(t, "", "fighter Aki limit=3 "+c.build+"\n"+ryo)
		var scratch state
		wins := 0
		for seed := range uint64(fights) {
			if playFight(cast, &scratch, seed, byExpert, byExpert) == 0 {
				wins++
			}
		}
		if most := c.perfect + 150; wins > most {
			t.Errorf("%s won %d of %d, want at most %d", c.build, wins, fights, most)
		}
	}
}

func TestExpertKeepsToTheRulesAndFinishes(t *testing.T) {
	const fights = 400
	checked := func(s *state, seat int, chance uint64) engine.Action {
		a := func(s *state, seat int, chance uint64) engine.Action { return expertChoice(s, seat, chance) }(s, seat, chance)
		if !slices.Contains(s.Legal(seat, nil), a) || !s.Advisable(seat, a) {
			t.Fatalf("%s is illegal or inadvisable. %s", s.Label(a), s.Question())
		}
		f := &s.fighters[seat]
		mayGoOn := f.willEscalate() && s.mayEscalate(f)
		if kind := unpack(a).kind; kind == escalate && !mayGoOn || kind == succumb && mayGoOn {
			t.Fatalf("%s after %d escalations, with limit %d", s.Label(a), f.fresh, f.limit)
		}
		return a
	}
	for _, rules := range []engine.Rules{
		{},
		{"escalation-cost": "on"},
		{"endurance-cap": "on"},
		{"ally-defense": "on"},
		{"max-escalations": "1"},
		{"escalation-cost": "on", "endurance-cap": "on", "ally-defense": "on", "max-escalations": "2"},
	} {
		houseRules := start(rules, nil).(*state).shared
		random := engine.Stream(7)
		var scratch state
		unfinished := 0
		for fight := range fights {
			cast := randomCast(&random, 1+fight%4)
			cast.shared = houseRules
			if playFight(cast, &scratch, random.Next(), checked, checked) == engine.NoSide {
				unfinished++
			}
		}
		t.Logf("%v: %d of %d unfinished", rules, unfinished, fights)
		if unfinished > fights/50 {
			t.Errorf("%v: want at most 2%% unfinished", rules)
		}
	}
}

func TestExpertDoesNotAllocate(t *testing.T) {
	cast := fiveASideCast()
	var scratch state
	allocations := testing.AllocsPerRun(5, func() { playFight(cast, &scratch, 1, byExpert, byExpert) })
	if allocations > 0 {
		t.Errorf("a fight allocates %v times", allocations)
	}
}

func TestExpertOdds(t *testing.T) {
	for _, c := range []struct {
		attack, defense, damage int
		want                    float64
	}{
		{2, 0, 7, 21.0 / 36},
		{2, 0, 2, 1},
		{2, 0, 13, 0},
		{1, 1, 1, 15.0 / 36},
		{60, 60, 1, 0.489},
		{100, 0, 368, 0.153},
	} {
		got := float64(chanceToBeat(c.attack, c.defense, c.damage)) / certain
		tolerance := 0.001
		if c.attack+c.defense > mostTabledDice {
			tolerance = 0.04
		}
		if got < c.want-tolerance || got > c.want+tolerance {
			t.Errorf("%+v: got %.4f", c, got)
		}
	}
}

// BenchmarkExpertFight holds the expert to at most ten times the default's time.
func BenchmarkExpertFight(b *testing.B) {
	run := func(name string, cast *state, player policy) {
		b.Run(name, func(b *testing.B) {
			var scratch state
			for seed := uint64(0); b.Loop(); seed++ {
				playFight(cast, &scratch, seed, player, player)
			}
		})
	}
	run("rivals/default", rivalsCast(), byDefault)
	run("rivals/expert", rivalsCast(), byExpert)
	run("five-a-side/default", fiveASideCast(), byDefault)
	run("five-a-side/expert", fiveASideCast(), byExpert)
}
