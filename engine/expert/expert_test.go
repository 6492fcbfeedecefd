package expert

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/internal/slow"
)

// No starting weight knows what comes out of a hive.
const hiveBrawl = `[Game "brawl"]
define ability swarm on=down summon=puncher count=2
define goon hive like=clubber hp=20 abilities=swarm
hero Guy dragon
goon hive x6
goon cutter x2
`

func mustLearn(t *testing.T, scenario Scenario, options Options) *Expert {
	t.Helper()
	e, err := Learn(t.Context(), scenario, options)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func (e *Expert) equals(other *Expert) bool {
	for i, n := range e.brain.nets {
		if *n != *other.brain.nets[i] {
			return false
		}
	}
	return true
}

func TestPracticeImprovesOnTheStartingWeights(t *testing.T) {
	slow.Test(t)
	const fights = 400
	start := positionOf(t, hiveBrawl)
	novice := Novice(start.Game()).NewChooser()
	learned := mustLearn(t, Scenario{Start: start}, Options{Work: 0.6}).NewChooser()
	before := share(start, fights, novice, novice)
	after := share(start, fights, learned, learned)
	t.Logf("the hero wins %.0f%% before, and %.0f%% after", 100*before, 100*after)
	if after < before+0.1 {
		t.Error("want 10 points more")
	}
}

func TestTheNumberOfCoresChangesNothing(t *testing.T) {
	for game := range casters {
		scenario := Scenario{Start: positionOf(t, madeUp(game, 1))}
		options := Options{Work: 0.02}
		onAll := mustLearn(t, scenario, options)
		cores := runtime.GOMAXPROCS(1)
		onOne := mustLearn(t, scenario, options)
		runtime.GOMAXPROCS(cores)
		if !onAll.equals(onOne) || onAll.equals(Novice(scenario.Start.Game())) {
			t.Errorf("%s: want the same weights twice, and not the starting ones", game)
		}
	}
}

func TestTheCacheChangesOnlyTheWait(t *testing.T) {
	scenario := Scenario{Start: positionOf(t, hiveBrawl), Text: t.Name()}
	folder := t.TempDir()
	learnAsANewProcess := func() (e *Expert, practised bool) {
		recent.experts = nil
		e = mustLearn(t, scenario, Options{Work: 0.02, Cache: folder, Progress: func(int, int) { practised = true }})
		return e, practised
	}
	first, _ := learnAsANewProcess()
	if again, practised := learnAsANewProcess(); practised || !again.equals(first) {
		t.Errorf("from the cache: practised is %t, and the same weights is %t", practised, again.equals(first))
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*"+extension))
	if len(files) != 1 || os.Truncate(files[0], 500) != nil {
		t.Fatalf("cannot damage %v", files)
	}
	if again, practised := learnAsANewProcess(); !practised || !again.equals(first) {
		t.Errorf("after damage: practised is %t, and the same weights is %t", practised, again.equals(first))
	}
}

func TestLearningCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	options := Options{Work: 1e6, Progress: func(int, int) { cancel() }}
	if _, err := Learn(ctx, Scenario{Start: positionOf(t, hiveBrawl)}, options); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestWaitingForATurnCanBeInterrupted(t *testing.T) {
	taken := make(chan struct{}, 1)
	taken <- struct{}{}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	scenario := Scenario{Start: positionOf(t, hiveBrawl), Text: t.Name()}
	if _, err := Learn(ctx, scenario, Options{Work: 1, Turn: taken}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTheStartingWeightsBeatTheDefaultPlayer(t *testing.T) {
	slow.Test(t)
	const casts, fights = 30, 10
	for game := range casters {
		gain := 0.0
		rules, _ := games.Find(game)
		novice := Novice(rules).NewChooser()
		for _, start := range contests(t, game, Novice(rules), unseenSeeds, casts) {
			gain += share(start, fights, novice, engine.Default{}) - share(start, fights, engine.Default{}, engine.Default{})
		}
		t.Logf("%s: they gain %.1f points", game, 100*gain/casts)
		if gain/casts < 0.05 {
			t.Errorf("%s: want 5 points; if the facts have changed, train the weights again", game)
		}
	}
}

// Eight d6 and four d4 come to 38 on average, so only a hero who spends them all on the generator has a fair chance.
const raceBrawl = `[Game "brawl"]
define goon generator hp=38 power=0
hero Guy brick
goon puncher x4
goon generator
goal heroes fell=Generator1
goal goons rounds=1
`

func TestTheExpertGoesForAGoal(t *testing.T) {
	slow.Test(t)
	start := positionOf(t, raceBrawl)
	learned := mustLearn(t, Scenario{Start: start}, Options{Work: 0.4}).NewChooser()
	won := share(start, 400, learned, learned)
	t.Logf("the hero wins %.0f%%", 100*won)
	if won < 0.35 {
		t.Errorf("the hero wins %.0f%%, where all of his dice at the generator win over half", 100*won)
	}
}
