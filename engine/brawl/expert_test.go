package brawl

import (
	"slices"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/enginetest"
)

const (
	blazeAgainstNineteen = "hero Guy blaze; goon puncher x12; goon clubber x2; goon cutter; goon shotgunner x4"
	partyOfFour          = "hero Guy dragon; hero Rein besties; hero Ember blaze; hero Mason brick\n"
	streetProps          = "prop crate x2; prop trashcan; prop pipe; prop bike\n"
	ownContent           = `define weapon whip die=d4 uses=5 targets=12 pierce
define goon boss hp=60 power=2d8+1 armor=2 strikes=all drops=whip
define goon dummy hp=30 power=d4-9 armor=6
define class monk hp=12 fury=7 clarity=5 like=dragon
define class clerk hp=9 fury=5 clarity=0
define combo sweep faces=1,1,2 damage=4 targets=20 class=monk
`
)

// The weights were not fitted to these casts.
var expertCasts = map[string]string{
	"dragon":  "hero Guy dragon; goon puncher x12; goon clubber x2; goon cutter x4; goon shotgunner x4",
	"besties": "hero Rein besties; goon puncher x9; goon clubber x2; goon cutter x3; goon shotgunner x3; prop crate",
	"brick":   "hero Mason brick; goon puncher x14; goon clubber x3; goon cutter x4; goon shotgunner x5; prop bike",
	"party":   partyOfFour + streetProps + "goon puncher x40; goon clubber x6; goon cutter x14; goon shotgunner x14",
	"boss":    ownContent + "hero Lin monk; hero Bob clerk; goon boss; goon clubber x2; goon puncher x2; prop whip",
}

type chooser func(s *state, seat int, chance uint64) engine.Action

var (
	byDefault chooser = (*state).Default
	byExpert  chooser = func(s *state, seat int, chance uint64) engine.Action { return expertChoice(s, seat, chance) }
)

func startOf(t testing.TB, rules, cast string) *state {
	t.Helper()
	return enginetest.Play(t, Game(), rules, cast).Position.(*state)
}

// playOut plays a fight from start in the memory of s, with one chooser for each side.
func playOut(s, start *state, seed uint64, sides [2]chooser) {
	const mostRounds = 200
	start.CopyTo(s)
	dice, players := engine.Streams(seed)
	for step := s.Next(); step.Need <= engine.Roll && s.round < mostRounds; {
		if step.Need == engine.Roll {
			step = s.Apply(engine.Action(dice.Die(step.Sides)), nil)
		} else {
			step = s.Apply(sides[s.Side(step.Seat)](s, step.Seat, players.Next()), nil)
		}
	}
}

func heroesWinPercent(start *state, fights int, sides [2]chooser) int {
	s := new(state)
	wins := 0
	for seed := range uint64(fights) {
		playOut(s, start, seed, sides)
		if s.winner == heroes {
			wins++
		}
	}
	return 100 * wins / fights
}

func TestExpertBlazeAgainstNineteen(t *testing.T) {
	got := heroesWinPercent(startOf(t, "", blazeAgainstNineteen), 1000, [2]chooser{byExpert, byDefault})
	if got < 60 {
		t.Errorf("the expert wins %d%%, want at least 60%%", got)
	}
}

func TestExpertHeroesBeatTheDefault(t *testing.T) {
	// In percentage points. With this Brick the expert is only about level with the default.
	leastLead := map[string]int{"dragon": 25, "besties": 25, "brick": -5, "party": 3, "boss": 10}
	for name, cast := range expertCasts {
		start := startOf(t, "", cast)
		plain := heroesWinPercent(start, 300, [2]chooser{byDefault, byDefault})
		strong := heroesWinPercent(start, 300, [2]chooser{byExpert, byDefault})
		t.Logf("%s: default %d%%, expert %d%%", name, plain, strong)
		if strong < plain+leastLead[name] {
			t.Errorf("%s: the expert wins %d%% and the default %d%%", name, strong, plain)
		}
	}
}

func TestExpertGoonsBeatTheDefault(t *testing.T) {
	start := startOf(t, "", partyOfFour+"goon puncher x40; goon clubber x4; goon cutter x22")
	plain := heroesWinPercent(start, 200, [2]chooser{byDefault, byDefault})
	strong := heroesWinPercent(start, 200, [2]chooser{byDefault, byExpert})
	if strong > plain-5 {
		t.Errorf("the heroes win %d%% against expert goons and %d%% against the default", strong, plain)
	}
}

func TestExpertChoosesWhatIsLegalAndFinishes(t *testing.T) {
	// One choice in eight is random, to reach positions that the expert avoids.
	checked := func(s *state, seat int, chance uint64) engine.Action {
		legal := s.Legal(seat, nil)
		choice := expertChoice(s, seat, chance)
		if !slices.Contains(legal, choice) || !s.Advisable(seat, choice) {
			t.Fatalf("%s: %+v is not legal and advisable", s.Name(seat), unpack(choice))
		}
		if chance%8 == 0 {
			return legal[engine.Pick(chance, len(legal))]
		}
		return choice
	}
	casts := []string{blazeAgainstNineteen, ownContent + "hero Bob clerk; hero Rein besties; goon dummy x2"}
	for _, cast := range expertCasts {
		casts = append(casts, cast)
	}
	s := new(state)
	for _, rules := range []string{"", "combos=roll", "combos=meter", "drops=off"} {
		for _, cast := range casts {
			start := startOf(t, rules, cast)
			for seed := range uint64(15) {
				playOut(s, start, seed, [2]chooser{checked, checked})
				playOut(s, start, seed, [2]chooser{byExpert, byExpert})
				if s.phase != finished {
					t.Fatalf("seed %d with rules %q does not finish: %s", seed, rules, cast)
				}
			}
		}
	}
}

func TestExpertInSimplePositions(t *testing.T) {
	tests := []struct{ name, lines, want string }{
		{
			"it makes sure of a last knock-out",
			"hero Guy brick; goon shotgunner; gm set Guy clarity=0; gm set Shotgunner1 hp=3",
			"hit @Shotgunner1 3d6",
		},
		{
			"it does not boost a hit that wins",
			"hero Guy blaze; goon puncher; gm set Guy clarity=1; Guy hit @Puncher1 1d6 (3)",
			"land",
		},
		{
			"it spends its last Clarity to stay standing",
			"hero Guy dragon; goon cutter x2; gm set Guy hp=3 clarity=1; end; Cutter1 strike (1,2)",
			"block 1d4",
		},
		{
			"a goon finishes the weaker of two like heroes",
			"hero Guy dragon; hero Lin dragon; goon cutter; gm set Lin hp=2 clarity=0; end",
			"strike @Lin 2d6",
		},
	}
	for _, test := range tests {
		s := startOf(t, "", test.lines)
		got := s.Label(expertChoice(s, s.Next().Seat, 0))
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestWaitingIsNoWayToOpen(t *testing.T) {
	s := startOf(t, "", partyOfFour+streetProps+"goon puncher x18")
	if s.Advisable(0, deed{kind: wait}.action()) {
		t.Error("wait is advisable before any hero has hit")
	}
}

func TestExpertDoesNotAllocate(t *testing.T) {
	s := new(state)
	for name, cast := range expertCasts {
		start := startOf(t, "", cast)
		allocations := testing.AllocsPerRun(3, func() {
			for seed := range uint64(10) {
				playOut(s, start, seed, [2]chooser{byExpert, byExpert})
			}
		})
		if allocations > 0 {
			t.Errorf("%s: ten fights allocate %v times", name, allocations)
		}
	}
}

func BenchmarkExpert(b *testing.B) {
	casts := []struct{ name, lines string }{
		{"blaze", blazeAgainstNineteen},
		{"dragon", expertCasts["dragon"]},
		{"party", expertCasts["party"]},
	}
	players := []struct {
		name   string
		choose chooser
	}{{"default", byDefault}, {"expert", byExpert}}
	for _, cast := range casts {
		start := startOf(b, "", cast.lines)
		for _, player := range players {
			b.Run(cast.name+"/"+player.name, func(b *testing.B) {
				b.ReportAllocs()
				s := new(state)
				for seed := uint64(0); b.Loop(); seed++ {
					playOut(s, start, seed, [2]chooser{player.choose, player.choose})
				}
			})
		}
	}
}
