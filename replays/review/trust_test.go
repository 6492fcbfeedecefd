package review

import (
	"context"
	"flag"
	"math"
	"slices"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/search"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/replays"
)

// Team fights have no exact answer, so these tests judge the coach by play. docs/analysis.md has the figures of a long run.
var fights = flag.Int("fights", 1, "how many fights of each cast are played by following hints")

var teamCasts = map[string]string{
	"shonen": "[Game \"shonen\"]\nfighter A team=a limit=2 Jab=atk3 Arc=atk5 Ward=def4\nfighter B team=a limit=1 Slam=atk6 Wall=def5 Trip=hin1\n" +
		"fighter C team=b limit=2 Tap=atk2 Nova=atk6 Veil=def3\nfighter D team=b limit=1 Cut=atk4 Rend=atk5 Guard=def3\n",
	"brawl": "[Game \"brawl\"]\ndefine goon brute hp=14 power=2d6\nhero Guy blaze; hero Rein besties; goon brute x6; goon shotgunner x4\n",
}

// A hintFollower always makes the first choice of a quick hint.
type hintFollower struct{}

func (hintFollower) Choose(m *engine.Match, seat int) (engine.Action, error) {
	legal := m.Legal(seat)
	if len(legal) == 1 {
		return legal[0], nil
	}
	quick := coach.Coach{Seed: m.Chance(), MostWork: 0.15}
	counsel, err := quick.Hint(context.Background(), coach.Setting{}, m.Position, seat)
	if err != nil {
		return 0, err
	}
	isBest := func(a engine.Action) bool { return m.Position.Label(a) == counsel.Choices[0].Text }
	return legal[slices.IndexFunc(legal, isBest)], nil
}

func playedByHints(t *testing.T, cast string, seed uint64) *replays.Record {
	r := read(t, cast)
	m := engine.Match{Game: r.Game}
	m.Reset(r.Final(), seed, 0, 0)
	players := make([]engine.Player, m.Position.Seats())
	for seat := range players {
		players[seat] = hintFollower{}
	}
	if err := m.Play(players); err != nil {
		t.Fatal(err)
	}
	r.Transcribe(&m)
	return r
}

// A band gathers the positions whose stated chances are near each other.
type band struct{ stated, won search.Mean }

func TestGoodPlayGetsFewMarksAndTrueChances(t *testing.T) {
	slow.Test(t)
	for name, cast := range teamCasts {
		decisions, marks := 0, 0
		var skill search.Mean
		var bands [5]band // of the chances from one half up
		for seed := range uint64(*fights) {
			report, _ := Of(context.Background(), coach.Coach{}, playedByHints(t, cast, seed))
			fight := report.Fights[0]
			for _, d := range fight.Decisions {
				decisions++
				if d.Mark != "" {
					marks++
				}
			}
			skill.Add(math.Abs(fight.Sides[0].Skill))
			for _, side := range fight.Sides {
				for _, point := range fight.Curve[:len(fight.Curve)-1] {
					if win := point.Win[side.Name]; win > 0.55 {
						b := &bands[min(int(10*(win-0.55)), len(bands)-1)]
						b.stated.Add(win)
						b.won.Add(side.End)
					}
				}
			}
		}
		t.Logf("%s: %d marks in %d decisions; a side's skill is %.1f points from 0 on average", name, marks, decisions, 100*skill.Value())
		if marks > 1+decisions/30 || skill.Value() > 0.15 {
			t.Errorf("%s: good play is not called good", name)
		}
		for _, b := range bands {
			if b.won.N == 0 {
				continue
			}
			t.Logf("%s: of %d positions called %.0f%%, %.0f%% were won", name, b.won.N, 100*b.stated.Value(), 100*b.won.Value())
			// The positions of one fight are won or lost together, so the noise goes by the number of fights.
			if math.Abs(b.won.Value()-b.stated.Value()) > 1.5/math.Sqrt(float64(*fights)) {
				t.Errorf("%s: the chances are not true", name)
			}
		}
	}
}

// The expert is quick enough to hold the estimates to many fights in every run.
func TestStatedChancesComeTrueForTheExpert(t *testing.T) {
	slow.Test(t)
	const fights = 300
	for name, cast := range teamCasts {
		start := read(t, cast).Final()
		var surprise search.Mean // of the favourite's result over its stated chance
		chooser := expert.Novice(start.Game()).NewChooser()
		searcher := &search.Searcher{Context: context.Background()}
		for seed := range uint64(fights) {
			p := start.CopyTo(nil)
			dice := engine.Stream(seed)
			middle := &state{}
			for step := p.Next(); step.Need != engine.Over; {
				if step.Need == engine.Roll {
					step = p.Apply(engine.Action(dice.Die(step.Sides)), nil)
					continue
				}
				if middle.position == nil && p.Round() == 2 {
					middle.position = p.CopyTo(nil)
				}
				step = p.Apply(chooser.Choice(p, step.Seat, dice.Next()), nil)
			}
			if middle.position == nil {
				continue
			}
			(&estimator{scale: 0.02}).value(searcher, middle, []int{0, 1})
			favourite := engine.Bits(middle.win[1] > middle.win[0])
			surprise.Add(engine.Share(p, favourite) - middle.win[favourite])
		}
		if surprise.N < fights/2 || math.Abs(surprise.Value()) > 0.03+3*surprise.Error() {
			t.Errorf("%s: favourites did %.3f better than stated in %d fights", name, surprise.Value(), surprise.N)
		}
	}
}
