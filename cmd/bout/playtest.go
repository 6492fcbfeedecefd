package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/replays/playtest"
	"github.com/bout/bout/scripts"
)

// simFlags are the flags of the commands that play many fights.
type simFlags struct {
	flags
	fights, workers number
	csv             bool
	save            string
	players         string // the script for the seats that have none; "" leaves them to the default player
	director        string
	vary            []string
	target          percentage
	side            string // whose wins the target counts
	builds          string // the fighter whose builds to rank
	bestOf          matchLength
	seatsAll        bool // the command gives every seat a script of its own
}

// A matchLength is the flag --best-of.
type matchLength engine.BestOf

func (n *matchLength) String() string { return strconv.Itoa(int(*n)) }
func (n *matchLength) Type() string   { return "N" }

func (n *matchLength) Set(text string) error {
	length, err := engine.ParseBestOf(text)
	*n = matchLength(length)
	return err
}

func (f *simFlags) add(c *cobra.Command, fights int, usage string) *cobra.Command {
	f.fights, f.workers = number{value: fights, least: 1}, number{least: 1}
	c.Flags().VarP(&f.fights, "fights", "n", usage)
	c.Flags().Var(&f.workers, "workers", "fights played at once (default: one for each core); the result is the same")
	c.Flags().Var(&f.bestOf, "best-of", "play matches of this many fights, such as 3; -n then counts matches")
	return f.flags.add(c, "npc", "rule", "seed", "json", "at", "game", "party")
}

func (a *app) prepare(name string, f *simFlags) (*playtest.Setup, sim.Plan, error) {
	plan := sim.Plan{Fights: f.fights.value, Seed: f.seed.orRandom(), Workers: runtime.GOMAXPROCS(0)}
	plan.BestOf = engine.BestOf(f.bestOf)
	if f.workers.given {
		plan.Workers = min(f.workers.value, 4*plan.Workers) // More would only use memory.
	}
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
	if err == nil && !f.seatsAll {
		report.IdleTags(a.errs, r, setup.Record.Final(), roles, "--npc %s=FILE")
		if f.director == "" {
			report.IdleDirector(a.errs, r, "--director")
		}
		a.errs.Flush()
	}
	return setup, plan, err
}

// openSetup returns the record that a game's name or a file stands for, under --party.
func (a *app) openSetup(name string, f *flags) (*replays.Record, error) {
	scenario, err := a.openGameOrFile(name, f)
	if err != nil || f.party == "" {
		return scenario, err
	}
	p, err := party.Open(f.party)
	if err != nil {
		return nil, err
	}
	r, remarks, err := p.Enter(scenario)
	for _, remark := range remarks {
		a.errs.Line(screen.Quiet, "%s", remark)
	}
	return r, err
}

func (a *app) openGameOrFile(name string, f *flags) (*replays.Record, error) {
	found, err := replays.Resolve(name, f.recordNumber(), a.In)
	if err != nil {
		return nil, err
	}
	a.noteMoreRecords(name, found.Opened, f)
	return found.WithCast()
}

// scriptPrinter shows the first lines that scripts print, from any goroutine.
func (a *app) scriptPrinter() func(script, text string) {
	const most = 100
	var lock sync.Mutex
	printed := 0
	return func(script, text string) {
		lock.Lock()
		defer lock.Unlock()
		if printed++; printed <= most {
			a.errs.Line(screen.Quiet, "[%s] %s", script, text)
		} else if printed == most+1 {
			a.errs.Line(screen.Quiet, "The rest of what scripts print is left out.")
		}
		a.errs.Flush()
	}
}

func (a *app) simCommand() *cobra.Command {
	var f simFlags
	c := &cobra.Command{
		Use: "sim GAME or FILE", Short: "Play many fights from a scenario or a position, and count what happens",
		Example: "  bout sim duel --npc P1=reader -n 5000\n  bout sim rivals --players expert\n" +
			"  bout sim hallway --vary Guy.class=dragon,besties,blaze,brick\n" +
			"  bout sim hallway --vary puncher.count=1..40 --target 60\n  bout sim dojo --builds Aki",
		Args: cobra.ExactArgs(1), ValidArgsFunction: completeTargets,
		RunE: a.doUntilInterrupted(func(ctx context.Context, args []string) error {
			if err := f.checkCombination(); err != nil {
				return err
			}
			setup, plan, err := a.prepare(args[0], &f)
			if err != nil {
				return err
			}
			if f.director != "" {
				if err := setup.Direct(f.director); err != nil {
					return fmt.Errorf("--director: %w", err)
				}
			}
			if f.target.given {
				return a.searchTarget(ctx, setup, plan, &f)
			}
			if f.builds != "" {
				return a.rankBuilds(ctx, setup, plan, &f)
			}
			variants, err := setup.Vary(f.vary)
			if err != nil {
				return err
			}
			if err := a.fillSeats(variants, f.players); err != nil {
				return err
			}
			var results []report.Simulation
			err = replays.Create(f.save, func(w io.Writer) (err error) {
				results, err = a.simulate(ctx, variants, plan, w)
				return err
			})
			if err != nil && !errors.Is(err, context.Canceled) {
				return err
			}
			if err == nil {
				results[0].ExpertSample = variants[0].SampleExpert(ctx, plan)
			}
			return errors.Join(a.showSimulations(results, &f), err)
		}),
	}
	c.Flags().BoolVar(&f.csv, "csv", false, "print CSV")
	c.Flags().StringVar(&f.save, "save", "", "write the fights to this new `FILE`, in order")
	c.Flags().StringArrayVar(&f.vary, "vary", nil, "compare the values of a house rule, of NAME.KEY or of a script's "+
		"NAME:KEY, as `WHAT=A,B,C` or a range such as 10..100:5; repeatable")
	c.Flags().Var(&f.target, "target", "search the range of --vary for the value that gives this share of wins")
	c.Flags().StringVar(&f.side, "side", "", "the `TEAM` or fighter whose wins --target counts (default: the first)")
	c.Flags().StringVar(&f.builds, "builds", "", "rank the legal builds of this `FIGHTER` under expert play")
	c.Flags().StringVar(&f.players, "players", "", "the `SCRIPT` for every seat that has none, such as expert")
	c.Flags().StringVar(&f.director, "director", "", directorUsage)
	c.RegisterFlagCompletionFunc("players", completing(scriptNames))
	return f.add(c, 10_000, "how many fights")
}

// fillSeats gives the empty seats of each variant to the named script, if there is a name.
func (a *app) fillSeats(variants []*playtest.Setup, name string) error {
	script, err := a.filler(variants, name)
	for i := 0; err == nil && i < len(variants); i++ {
		variants[i], err = filled(variants[i], script)
	}
	return err
}

// filler returns the script that --players names, or nil without a name. It warns if no variant has a seat for it.
func (a *app) filler(variants []*playtest.Setup, name string) (*scripts.Script, error) {
	if name == "" {
		return nil, nil
	}
	if scripts.IsPerson(name) {
		return nil, errors.New("--players: a person cannot play in a simulation: name a script")
	}
	script, err := scripts.LoadIn(variants[0].Record.Scripts, name)
	if err != nil {
		return nil, fmt.Errorf("--players: %w", err)
	}
	if !slices.ContainsFunc(variants, func(variant *playtest.Setup) bool { return len(variant.EmptySeats()) > 0 }) {
		a.errs.Line(screen.Plain, "--players has no effect here: every seat has a script. --npc NAME=SCRIPT replaces one.")
		a.errs.Flush()
	}
	return script, nil
}

// filled returns a set-up with the script of --players, if there is one, in its empty seats.
func filled(setup *playtest.Setup, script *scripts.Script) (*playtest.Setup, error) {
	if script == nil {
		return setup, nil
	}
	setup, err := setup.Filled(script)
	if err != nil {
		return nil, fmt.Errorf("--players: %w", err)
	}
	return setup, nil
}

// simulate runs each variant, and writes the fights to save unless that is nil.
func (a *app) simulate(ctx context.Context, variants []*playtest.Setup, plan sim.Plan, save io.Writer) (results []report.Simulation, err error) {
	progress, print := screen.NewProgress(a.Err, "fighting"), a.scriptPrinter()
	defer progress.Clear()
	fingerprints := map[uint64]bool{}
	for i, variant := range variants {
		own := variant.Plan(plan, print)
		if own.Progress = func(done int) { progress.Set(i*plan.Fights+done, len(variants)*plan.Fights) }; save != nil {
			own = variant.Saving(own, save)
		}
		var fingerprint playtest.Fingerprint
		if len(variants) > 1 {
			own.Observe = fingerprint.Observe
		}
		tally, err := sim.Run(ctx, own)
		fingerprints[fingerprint.Sum()] = true
		results = append(results, report.Simulation{Setup: variant, Tally: tally, Start: own.Start, Seed: plan.Seed})
		if failure, ok := errors.AsType[*sim.Failure](err); ok {
			return nil, variant.Explain(failure)
		} else if err != nil {
			return results, err
		}
	}
	if len(variants) > 1 && len(fingerprints) == 1 {
		progress.Clear()
		a.warnIdentical()
	}
	return results, nil
}

func (a *app) showSimulations(results []report.Simulation, f *simFlags) error {
	if last := results[len(results)-1]; last.Fights < f.fights.value {
		a.errs.Line(screen.Plain, "Stopped after %d of %d %s.", last.Fights, f.fights.value, report.Counted(last.BestOf))
	}
	switch out := screen.Guard(a.Out); {
	case f.csv:
		results[0].ShowDisagreement(a.errs)
		return report.SimulationsCSV(out, results)
	case f.json && f.vary != nil:
		return report.JSON(out, report.ComparisonFields(results))
	case f.json:
		return report.JSON(out, results[0].Fields())
	case f.vary != nil:
		report.Comparison(a.out, results)
	default:
		results[0].Show(a.out)
	}
	return nil
}

func (a *app) tournamentCommand() *cobra.Command {
	f := simFlags{seatsAll: true}
	c := &cobra.Command{
		Use: "tournament GAME or FILE SCRIPT...", Short: "Play every script against every other, both ways round",
		Example: "  bout tournament duel optimal reader turtle mine.lua",
		Args:    cobra.MinimumNArgs(3), ValidArgsFunction: completing(games.Names, recordNames, scriptNames),
		RunE: a.doUntilInterrupted(func(ctx context.Context, args []string) error {
			setup, plan, err := a.prepare(args[0], &f)
			if err != nil {
				return err
			}
			if f.npcs != nil {
				a.errs.Line(screen.Plain, "--npc has no effect here: the scripts of a tournament play every seat.")
				a.errs.Flush()
			}
			names := args[1:]
			progress := screen.NewProgress(a.Err, "fighting")
			plan.Progress = func(done int) { progress.Set(done, len(names)*(len(names)-1)*plan.Fights) }
			standings, err := a.holdTournament(ctx, setup, plan, names, f.save)
			if progress.Clear(); standings == nil {
				return err
			}
			result := report.Tournament{Names: names, Standings: standings, Seed: plan.Seed, BestOf: plan.BestOf}
			if f.json {
				err = errors.Join(err, report.JSON(screen.Guard(a.Out), result.Fields()))
			} else {
				result.Show(a.out)
			}
			if err == nil && slices.ContainsFunc(standings, func(s sim.Standing) bool { return s.Forfeits > 0 }) {
				return errReported
			}
			return err
		}),
	}
	c.Flags().StringVar(&f.save, "save", "", "write the fights to this new `FILE`, in order")
	return f.add(c, 500, "fights for each pair, each way round")
}

// holdTournament plays a tournament, and writes its fights to a new file unless the path is empty.
func (a *app) holdTournament(
	ctx context.Context, setup *playtest.Setup, plan sim.Plan, names []string, path string,
) (standings []sim.Standing, err error) {
	err = replays.Create(path, func(w io.Writer) (err error) {
		if w != nil {
			plan = setup.Saving(plan, w)
			plan.Write = nil // A tournament describes its own fights.
		}
		standings, err = setup.Tournament(ctx, plan, names, a.scriptPrinter())
		return err
	})
	return standings, err
}
