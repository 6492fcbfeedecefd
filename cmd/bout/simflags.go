package main

import (
	"runtime"
	"sync"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/playtest"
)

// This file holds what sim and tournament share.

// simFlags are the flags of the commands that play many fights.
type simFlags struct {
	flags
	fights, workers number
	csv             bool
	save            string
	filler          string // the script for the seats that have none; "" leaves them to the expert
	director        string
	vary            []string
	target          percentage
	side            string // whose wins the target counts
	builds          string // the fighter whose builds to rank
	bestOf          matchLength
	pastLimits      bool
	seatsAll        bool // the command gives every seat a script of its own
}

// add gives a command the flags, with the default and the description of -n.
func (f *simFlags) add(c *cobra.Command, fights int, usage string) *cobra.Command {
	f.fights = number{value: fights, least: 1}
	f.workers = number{least: 1}
	c.Flags().VarP(&f.fights, "fights", "n", usage)
	c.Flags().Var(&f.workers, "workers", "fights played at once (default: one for each core); the result is the same")
	c.Flags().Var(&f.bestOf, "best-of", "play matches of this many fights, such as 3; -n then counts matches")
	c.Flags().BoolVar(&f.pastLimits, "past-limits", false, "let scripts escalate past their fighters' limits")
	return f.flags.add(c, "npc", "rule", "seed", "json", "at", "game", "party")
}

// maxWorkersPerCore limits --workers, since more would only use memory.
const maxWorkersPerCore = 4

func (f *simFlags) plan() sim.Plan {
	plan := sim.Plan{Fights: f.fights.value, Seed: f.seed.orRandom(), Workers: runtime.GOMAXPROCS(0)}
	plan.BestOf = engine.BestOf(f.bestOf)
	if f.workers.given {
		plan.Workers = min(f.workers.value, maxWorkersPerCore*plan.Workers)
	}
	return plan
}

// prepare returns the set-up that a game or a file stands for, and the plan that the flags ask for.
func (a *app) prepare(name string, f *simFlags) (*playtest.Setup, sim.Plan, error) {
	plan := f.plan()
	roles, err := f.roles()
	if err != nil {
		return nil, plan, err
	}
	r, err := a.openSetup(name, &f.flags)
	if err != nil {
		return nil, plan, err
	}
	at, err := f.node(r)
	if err != nil {
		return nil, plan, err
	}
	setup, err := playtest.New(r, at, f.houseRules(), roles)
	if err == nil {
		report.MidFight(a.errs, r, at)
		a.errs.Flush()
	}
	if err == nil && !f.seatsAll {
		report.IdleTags(a.errs, r, setup.Record.Final(), roles, "--npc %s=FILE")
		if f.director == "" {
			report.IdleDirector(a.errs, r, "--director")
		}
		a.errs.Flush()
	}
	return setup, plan, err
}

// scriptPrinter shows the first lines that scripts print, from any goroutine.
func (a *app) scriptPrinter() func(script, text string) {
	const most = 100
	var lock sync.Mutex
	printed := 0
	return func(script, text string) {
		lock.Lock()
		defer lock.Unlock()
		printed++
		if printed <= most {
			a.errs.Line(screen.Quiet, "[%s] %s", script, text)
		} else if printed == most+1 {
			a.errs.Line(screen.Quiet, "The rest of what scripts print is left out.")
		}
		a.errs.Flush()
	}
}
