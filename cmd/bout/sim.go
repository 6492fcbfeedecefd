package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/playtest"
	"github.com/bout/bout/scripts"
)

func (a *app) simCommand() *cobra.Command {
	var f simFlags
	c := &cobra.Command{
		Use:   "sim GAME or FILE [FILE...]",
		Short: "Play many fights from a scenario or a position, and count what happens",
		Example: examples(
			"bout sim duel --npc P1=reader -n 5000",
			"bout sim rivals --npc default",
			"bout sim hallway --vary Guy.class=dragon,besties,blaze,brick",
			"bout sim hallway --vary puncher.count=1..40 --target 60",
			"bout sim dojo --builds Aki",
			"bout sim dojo rivals vampire --vary Aki.limit=1..5",
		),
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeTargets,
		RunE: a.doUntilInterrupted(func(ctx context.Context, args []string) error {
			if err := f.separateFiller(); err != nil {
				return err
			}
			if len(args) > 1 {
				return a.simCampaign(ctx, args, &f)
			}
			return a.sim(ctx, args[0], &f)
		}),
	}
	c.Flags().BoolVar(&f.csv, "csv", false, "print CSV")
	c.Flags().StringVar(&f.save, "save", "", "write the fights to this new `FILE`, in order")
	c.Flags().StringArrayVar(&f.vary, "vary", nil, "compare the values of a house rule, of NAME.KEY or of a script's "+
		"NAME:KEY, as `WHAT=A,B,C` or a range such as 10..100:5; repeatable")
	c.Flags().Var(&f.target, "target", "search the range of --vary for the value that gives this share of wins")
	c.Flags().StringVar(&f.side, "side", "", "the `TEAM` or fighter whose wins --target counts (default: the first)")
	c.Flags().StringVar(&f.builds, "builds", "", "rank the legal builds of this `FIGHTER` under expert play")
	c.Flags().StringVar(&f.filler, "players", "", "the same as --npc `SCRIPT`")
	c.Flags().Lookup("players").Hidden = true
	c.Flags().StringVar(&f.director, "director", "", directorUsage)
	f.add(c, 10_000, "how many fights; unless it is given, fewer if the expert is slow at them")
	c.Flags().Lookup("npc").Usage += "; SCRIPT alone plays every seat that has none (default: expert)"
	c.RegisterFlagCompletionFunc("npc", completing(scriptNames))
	return c
}

// separateFiller moves an --npc that names no seat from f.npcs to f.filler.
func (f *simFlags) separateFiller() error {
	var named []string
	for _, text := range f.npcs {
		switch {
		case text == "" || namesSeat(text):
			named = append(named, text)
		case f.filler != "" && f.filler != text:
			return usagef("got both %s and %s for the empty seats: --npc NAME=SCRIPT gives a seat its own",
				f.filler, text)
		default:
			f.filler = text
		}
	}
	f.npcs = named
	return nil
}

// namesSeat tells NAME=SCRIPT from a script alone, whose parameters follow a colon, as in bot.lua:bank=2.
func namesSeat(text string) bool {
	before, _, hasEquals := strings.Cut(text, "=")
	return hasEquals && !strings.Contains(before, ":")
}

func (a *app) sim(ctx context.Context, name string, f *simFlags) error {
	if err := f.checkCombination(); err != nil {
		return err
	}
	setup, plan, err := a.prepare(name, f)
	if err != nil {
		return err
	}
	if f.director != "" {
		if err := setup.Direct(f.director); err != nil {
			return fmt.Errorf("--director: %w", err)
		}
	}
	if f.target.given {
		return a.searchTarget(ctx, setup, plan, f)
	}
	if f.builds != "" {
		return a.rankBuilds(ctx, setup, plan, f)
	}
	return a.compare(ctx, setup, plan, f)
}

// checkCombination refuses flags of sim that cannot go together.
func (f *simFlags) checkCombination() error {
	ranks := f.builds != ""
	switch {
	case f.json && f.csv:
		return usagef("--json and --csv cannot go together")
	case f.target.given && ranks:
		return usagef("--target and --builds cannot go together")
	case f.save != "" && (f.target.given || ranks):
		return usagef("--save cannot go with --target or --builds: run the set-up that they find, and save that")
	case f.bestOf > 0 && ranks:
		return usagef("--best-of cannot go with --builds, which ranks by single fights")
	case f.side != "" && !f.target.given:
		return usagef("--side says whose wins --target counts, and there is no --target")
	case f.target.given && f.vary == nil:
		return usagef("--target needs a range to search, as in --vary puncher.count=10..100")
	}
	return nil
}

// compare plays each variant of --vary, or else the set-up alone. After Ctrl-C it shows the fights so far.
func (a *app) compare(ctx context.Context, setup *playtest.Setup, plan sim.Plan, f *simFlags) error {
	variants, err := setup.Vary(f.vary)
	if err != nil {
		return err
	}
	if err := a.fillSeats(variants, f.filler); err != nil {
		return err
	}
	var comparison playtest.Comparison
	err = replays.Create(f.save, func(w io.Writer) (err error) {
		study, progress := a.study(plan, f, "fighting")
		if !f.fights.given {
			f.fights.value = study.Affordable(ctx, variants[0], len(variants))
			study.Plan.Fights = f.fights.value
		}
		comparison, err = study.Compare(ctx, variants, w)
		progress.clear()
		if comparison.Identical {
			a.warnIdentical()
		}
		return err
	})
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	var results []report.Simulation
	for _, run := range comparison.Runs {
		results = append(results, report.Simulation{
			Setup: run.Setup, Tally: run.Tally, Start: run.Start, Seed: plan.Seed, Exact: run.Exact, Casual: run.Casual,
		})
	}
	return errors.Join(a.showSimulations(results, f), err)
}

// fillSeats gives the empty seats of each variant to the script of --npc SCRIPT.
func (a *app) fillSeats(variants []*playtest.Setup, name string) error {
	script, err := a.fillerScript(variants, name)
	for i := 0; err == nil && i < len(variants); i++ {
		variants[i], err = filled(variants[i], script)
	}
	return err
}

// fillerScript returns the script that --npc SCRIPT names, or else the expert. It warns if no variant has a seat for it.
func (a *app) fillerScript(variants []*playtest.Setup, name string) (*scripts.Script, error) {
	if name == "" {
		return scripts.Find("expert")
	}
	if scripts.IsPerson(name) {
		return nil, errors.New("--npc: a person cannot play in a simulation: name a script")
	}
	script, err := scripts.Load(variants[0].Record.Scripts, name)
	if err != nil && strings.Contains(name, ",") && !strings.Contains(name, ":") {
		return nil, usagef("--npc takes one script, for every seat: --npc NAME=SCRIPT gives a seat its own")
	}
	if err != nil {
		return nil, fmt.Errorf("--npc: %w", err)
	}
	hasEmptySeat := func(variant *playtest.Setup) bool { return len(variant.EmptySeats()) > 0 }
	if !slices.ContainsFunc(variants, hasEmptySeat) {
		a.errs.Line(screen.Plain, "--npc SCRIPT has no effect here: every seat has a script. "+
			"--npc NAME=SCRIPT replaces one.")
		a.errs.Flush()
	}
	return script, nil
}

// filled returns a set-up with the script of --npc SCRIPT in its empty seats.
func filled(setup *playtest.Setup, script *scripts.Script) (*playtest.Setup, error) {
	setup, err := setup.Filled(script)
	if err != nil {
		return nil, fmt.Errorf("--npc: %w", err)
	}
	return setup, nil
}

func (a *app) showSimulations(results []report.Simulation, f *simFlags) error {
	if last := results[len(results)-1]; last.Fights < f.fights.value {
		unit := report.Counted(last.BestOf)
		a.errs.Line(screen.Plain, "Stopped after %d of %d %s.", last.Fights, f.fights.value, unit)
	}
	switch out := screen.Guard(a.Out); {
	case f.csv:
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
