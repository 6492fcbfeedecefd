package stats

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/duel"
	"github.com/bout/bout/engine/solve"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/library"
	"github.com/bout/bout/replays/review"
)

// always plays the card with its index.
type always int

func (card always) Choose(m *engine.Match, seat int) (engine.Action, error) {
	return m.Legal(seat)[card], nil
}

// duels returns fights in which Ann and Bob take turns in the first seat.
func duels(t *testing.T, rules string, ann, bob engine.Player, seed uint64, fights int) (items []library.Item) {
	for i := range fights {
		r := replays.New(duel.Game())
		players := []engine.Player{ann, bob}
		names := []string{"Ann", "Bob"}
		if i%2 == 1 {
			slices.Reverse(players)
			slices.Reverse(names)
		}
		r.SetTag("Rules", rules)
		r.SetTag("P1", names[0])
		r.SetTag("P2", names[1])
		m := &engine.Match{Game: r.Game}
		m.Reset(r.Start().Position, seed<<32+uint64(i), 0, 0)
		if err := m.Play(players); err != nil {
			t.Fatal(err)
		}
		r.Transcribe(m)
		items = append(items, library.Item{Path: "club.bout", Number: i + 1, Record: r})
	}
	return items
}

func reportOf(t *testing.T, options Options, items []library.Item) *Report {
	tally := NewTally(options)
	for _, item := range items {
		tally.Add(item)
	}
	report, err := tally.Report(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func profileOfAnn(t *testing.T, items []library.Item) *Profile {
	return reportOf(t, Options{Player: "ann"}, items).Games[0].Profile
}

func TestFormAgreesWithTheReview(t *testing.T) {
	for _, rules := range []string{"", "rounds=4 block-tie=attacker"} {
		items := duels(t, rules, engine.Random{}, engine.Random{}, 1, 2)
		for i, entry := range profileOfAnn(t, items).Form.Fights {
			reviewed, err := review.Of(t.Context(), coach.Coach{}, items[i].Record)
			if err != nil {
				t.Fatal(err)
			}
			want := reviewed.Fights[0].Sides[i%2]
			if math.Abs(entry.GivenUp-want.GivenUp) > 1e-9 || math.Abs(entry.Luck-want.Luck) > 1e-9 {
				t.Errorf("%q: got %+v, want %+v", rules, entry, want)
			}
		}
	}
}

func TestTheBestMixShowsNoHabit(t *testing.T) {
	best := new(solve.Player)
	for seed, fights := range []int{12, 50, 200, 600} {
		profile := profileOfAnn(t, duels(t, "", best, engine.Random{}, uint64(seed), fights))
		if habits := profile.Habits[0]; habits.Punishable() || profile.Form.GivenUp.IsClear() {
			t.Errorf("%d fights: a reply gains %+v, and %+v is given up", fights, habits.Gain, profile.Form.GivenUp)
		}
	}
}

// replying plays the replies of some habits, and the best mix where they have none.
type replying struct {
	Habits
	best solve.Player
}

func (r *replying) Choose(m *engine.Match, seat int) (engine.Action, error) {
	dice := engine.OnGrid(m.Position).Coordinates()
	for _, habit := range r.Dice {
		if habit.Reply != "" && habit.Dice[0] == dice[1-seat] && habit.Dice[1] == dice[seat] {
			return m.Legal(seat)[slices.Index(r.Cards, habit.Reply)], nil
		}
	}
	return r.best.Choose(m, seat)
}

func TestTheReplyWinsWhatItPromises(t *testing.T) {
	for _, ann := range []engine.Player{always(1), engine.Random{}} {
		habits := profileOfAnn(t, duels(t, "", ann, engine.Random{}, 1, 1000)).Habits[0]
		rematch := reportOf(t, Options{}, duels(t, "", ann, &replying{Habits: habits}, 2, 1000))
		gained := rematch.Players[1].Share() - 0.5
		t.Logf("%T: promised %+v, gained %.3f", ann, habits.Gain, gained)
		if !habits.Punishable() || math.Abs(gained-habits.Gain.Value) > 0.05 {
			t.Errorf("%T: the reply gains %.3f, and %+v was promised", ann, gained, habits.Gain)
		}
	}
}

func TestOrderDoesNotMatter(t *testing.T) {
	items := duels(t, "", always(0), engine.Random{}, 1, 30)
	first := reportOf(t, Options{Player: "Ann"}, items).Games[0]
	slices.Reverse(items)
	second := reportOf(t, Options{Player: "Ann"}, items).Games[0]
	if !reflect.DeepEqual(first.Standings, second.Standings) ||
		!reflect.DeepEqual(first.Profile.Form, second.Profile.Form) {
		t.Errorf("got %+v, and reversed %+v", first, second)
	}
	if a, b := first.Profile.Habits[0].Gain, second.Profile.Habits[0].Gain; *a != *b {
		t.Errorf("the reply gains %+v, and reversed %+v", a, b)
	}
}

func TestHouseRulesAreKeptApart(t *testing.T) {
	items := duels(t, "", always(0), engine.Random{}, 1, 12)
	items = append(items, duels(t, "rounds=1", always(0), engine.Random{}, 1, 11)...)
	habits := profileOfAnn(t, items).Habits
	if len(habits) != 2 || habits[0].Fights != 12 || habits[1].Rounds != 11 || habits[1].Gain != nil {
		t.Errorf("got %+v", habits)
	}
}

func TestOnlyTheLatestFightsAreReviewed(t *testing.T) {
	opened, err := replays.Example("campaign")
	if err != nil {
		t.Fatal(err)
	}
	items := []library.Item{{Path: "b", Record: opened.Record}, {Path: "a", Record: opened.Record}}
	tally := NewTally(Options{Player: "Kaito", Reviews: 1})
	for _, item := range items {
		tally.Add(item)
	}
	waiting := tally.leagues["shonen"].profiler.latest.waiting
	if len(waiting) != 1 || waiting[0].entry.File != "b" || waiting[0].entry.Fight != 2 {
		t.Errorf("got %+v, want the second fight of b", waiting)
	}
}
