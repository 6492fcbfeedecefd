package foresight

import (
	"flag"
	"math"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/search"
)

var positions = flag.Int("positions", 0, "measure the chances of hints at so many positions of each cast")

// No setting of the learner was chosen with these casts in view.
var unseenCasts = map[string]string{
	"brawl": `[Game "brawl"]
define goon bruiser hp=14 power=1d8+2
hero Ada dragon; hero Bo besties
goon bruiser x4
goon puncher x13
goon cutter x5
goon shotgunner x2
`,
	"shonen": `[Game "shonen"]
fighter Ada team=reds limit=2 Dart=atk1 Lance=atk4 Ward=def4 Snare=hin2
fighter Bo team=reds limit=3 Club=atk3 Quake=atk6 Brace=def2
fighter Cy team=blues limit=3 Nick=atk2 Gale=atk5 Slip=def3 Glare=hin2
fighter Di team=blues limit=2 Hook=atk3 Ram=atk4 Shell=def5
`,
}

// The fights are played by an expert that has practised ten times as long, and so does not share the coach's slips.
func TestStatedChancesComeTrue(t *testing.T) {
	if *positions == 0 {
		t.Skip("it takes minutes: give -positions 20")
	}
	useFullEffort(t)
	for name, cast := range unseenCasts {
		t.Run(name, func(t *testing.T) { checkChances(t, name, cast) })
	}
}

func checkChances(t *testing.T, name, cast string) {
	r := read(t, cast)
	setting, err := Source{Record: r}.At(r.Root.End())
	if err != nil {
		t.Fatal(err)
	}
	master, err := expert.Learn(t.Context(), *setting.Scenario, expert.Options{Work: 10 * expert.HintWork})
	if err != nil {
		t.Fatal(err)
	}
	var off search.Mean
	worst := 0.0
	for seed := range uint64(*positions) {
		p := midFight(r.Final(), master, seed)
		counsel, err := coach.Coach{}.Hint(t.Context(), setting, p, p.Next().Seat)
		if err != nil {
			t.Fatal(err)
		}
		stated := counsel.Choices[0]
		won := shareAfter(t, master, p, stated.Text)
		t.Logf("%s: called %.0f%%, won %.0f%%", name, 100*stated.Win, 100*won)
		off.Add(100 * math.Abs(stated.Win-won))
		worst = max(worst, 100*math.Abs(stated.Win-won))
	}
	t.Logf("%s: %d chances are off by %.1f points on average, and %.1f at worst", name, off.N, off.Value(), worst)
	if off.Value() > 4 {
		t.Error("want at most 4 on average")
	}
}

// midFight returns a decision from the first half of a fight that an expert plays.
func midFight(start engine.Position, player *expert.Expert, seed uint64) engine.Position {
	random := engine.Stream(seed)
	chooser := player.NewChooser()
	var decisions []engine.Position
	p := start.CopyTo(nil)
	for step := p.Next(); step.Need != engine.Over; {
		if step.Need == engine.Roll {
			step = p.Apply(engine.Action(random.Die(step.Sides)), nil)
			continue
		}
		if step.Need != engine.Partial && !p.Automatic(step.Seat) && len(chooser.Rank(p, step.Seat)) > 1 {
			decisions = append(decisions, p.CopyTo(nil))
		}
		step = p.Apply(chooser.Choice(p, step.Seat, random.Next()), nil)
	}
	return decisions[engine.Pick(random.Next(), (len(decisions)+1)/2)]
}

// shareAfter returns how often an expert wins from p on, after the choice with a label.
func shareAfter(t *testing.T, player *expert.Expert, p engine.Position, label string) float64 {
	const fights = 3000
	seat := p.Next().Seat
	searcher := search.Searcher{Expert: player}
	for _, a := range p.Legal(seat, nil) {
		if p.Label(a) != label {
			continue
		}
		rating := search.Rating{Action: a}
		for fight := range fights {
			searcher.Try(p, seat, &rating, engine.Stream(99).At(fight))
		}
		return rating.Win.Value()
	}
	t.Fatalf("%q is not legal", label)
	return 0
}
