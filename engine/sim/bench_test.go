package sim_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/scripts"
)

// inlineDuel plays a random duel with the rules written out in one loop, and returns its rounds.
func inlineDuel(random *engine.Stream) (rounds int) {
	const fast, heavy, dodge, throw, block = 0, 1, 2, 3, 4
	sides := [6]int{4, 6, 8, 10, 12, 20}
	weak := [5]uint8{fast: 1 << block, heavy: 1<<fast | 1<<block, throw: 1<<fast | 1<<heavy, block: 1 << throw}
	own, other := [5]int{1, 2, -1, 0, 1}, [5]int{0, -1, -1, -1, -1}
	for a, b := 2, 2; ; {
		rounds++
		x, y := random.Die(5)-1, random.Die(5)-1
		if (x == dodge || x == block) && (y == dodge || y == block) {
			continue
		}
		xWeak, yWeak := weak[x]>>y&1 == 1, weak[y]>>x&1 == 1
		p, q := random.Die(sides[a]), random.Die(sides[b])
		for x == throw && y == throw && p == q {
			p, q = random.Die(sides[a]), random.Die(sides[b])
		}
		if xWeak {
			p = min(p, random.Die(sides[a]))
		} else if yWeak {
			q = min(q, random.Die(sides[b]))
		}
		first := p > q || p == q && yWeak
		if x == dodge {
			first = p >= 3
		} else if y == dodge {
			first = q < 3
		}
		switch {
		case x == y && p == q && p < 10:
			a, b = min(a+1, 5), min(b+1, 5)
		case first && p >= 10 && x != dodge && x != block, !first && q >= 10 && y != dodge && y != block:
			return rounds
		case first:
			a, b = min(max(a+own[x], 0), 5), min(max(b+other[x], 0), 5)
		default:
			a, b = min(max(a+other[y], 0), 5), min(max(b+own[y], 0), 5)
		}
	}
}

func TestTheBaselineIsTheSameGame(t *testing.T) {
	random, rounds := engine.Stream(1), 0
	for range 200_000 {
		rounds += inlineDuel(&random)
	}
	near(t, "the mean of the rounds", float64(rounds)/200_000, 14.8595, 0.1)
}

func benchmark(b *testing.B, plan sim.Plan) {
	b.ReportAllocs()
	plan.Fights = b.N
	if _, err := sim.Run(context.Background(), plan); err != nil {
		b.Fatal(err)
	}
}

func BenchmarkDuel(b *testing.B) {
	b.Run("baseline", func(b *testing.B) {
		for random := engine.Stream(1); b.Loop(); {
			inlineDuel(&random)
		}
	})
	b.Run("built-in", func(b *testing.B) { benchmark(b, planOf(b, "duel", "", engine.Random{})) })
	b.Run("lua", func(b *testing.B) {
		script, err := scripts.ReadFrom("random.lua", strings.NewReader("function choose(me, fight) return fight.options[math.random(#fight.options)] end"))
		if err != nil {
			b.Fatal(err)
		}
		plan := planOf(b, "duel", "", nil)
		plan.Players = func() ([]engine.Player, error) {
			host := new(scripts.Host)
			return []engine.Player{host.Player(script, plan.Start), host.Player(script, plan.Start)}, nil
		}
		benchmark(b, plan)
	})
}

func BenchmarkWorkers(b *testing.B) {
	for workers := 1; workers <= 2; workers++ {
		// The baseline shows how much of a second core the machine really has.
		b.Run(fmt.Sprint("baseline-", workers), func(b *testing.B) {
			var group sync.WaitGroup
			for seed := range workers {
				group.Go(func() {
					for random, n := engine.Stream(seed), b.N/workers; n > 0; n-- {
						inlineDuel(&random)
					}
				})
			}
			group.Wait()
		})
		b.Run(fmt.Sprint("sim-", workers), func(b *testing.B) {
			plan := planOf(b, "duel", "", engine.Random{})
			plan.Workers = workers
			benchmark(b, plan)
		})
	}
}

func BenchmarkShonen(b *testing.B) { benchmark(b, planOf(b, "shonen", rivals, engine.Default{})) }

// A counting player counts the decisions that it passes on.
type counting struct{ decisions *int }

func (c counting) Choose(m *engine.Match, seat int) (engine.Action, error) {
	*c.decisions++
	return engine.Default{}.Choose(m, seat)
}

func BenchmarkCrowd(b *testing.B) {
	for _, goons := range []int{10, 100} {
		b.Run(fmt.Sprint(goons), func(b *testing.B) {
			decisions := 0
			benchmark(b, planOf(b, "brawl", crowd(goons), counting{&decisions}))
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(decisions), "ns/decision")
		})
	}
}
