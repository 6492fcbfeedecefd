package playtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/foresight"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/replays/practice"
	"github.com/bout/bout/scripts"
)

// This file plays single runs of a campaign. Unlike a campaign at a table, a run keeps no record. After each fight it
// takes the statements that declare the survivors, plays them on an empty position, and has them meet the next scenario.

// A readyStage is a stage with what all runners share to play it.
type readyStage struct {
	Stage
	start    engine.Position // with the party as it starts the campaign
	scenario *party.Scenario // nil for the first stage, which is played from start
	tutor    *practice.Tutor
}

// readyStages prepares the stages of a campaign, which shares the expert's work with so many variants.
func (study Study) readyStages(c Campaign, variants int) ([]readyStage, error) {
	work := sharedWork(variants * len(c.Stages))
	var stages []readyStage
	for i, stage := range c.Stages {
		ready := readyStage{Stage: stage, start: stage.Record.Final(), tutor: study.tutor(stage.Setup, work)}
		if i > 0 {
			scenario, err := party.ReadScenario(stage.Record)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", stage.Name, err)
			}
			ready.scenario = scenario
			ready.tutor.OnlyLearns = true
		}
		stages = append(stages, ready)
	}
	return stages, nil
}

// A runner plays runs on one goroutine. One host has all its scripts, so that they remember from fight to fight.
type runner struct {
	stages []readyStage
	team   string
	host   *scripts.Host
	tutors []scripts.Tutor // by stage
	match  engine.Match

	// Many runs come to a stage in the same way, so what is made for it is kept.
	starts map[stageKey]engine.Position // by the statements that are carried into the stage
	casts  map[stageKey]cast            // by the names of its fighters
}

type stageKey struct {
	stage int
	text  string
}

// A cast is who plays one fight.
type cast struct {
	players  []engine.Player
	director engine.Director // may be nil
}

func newRunner(ctx context.Context, study *Study, stages []readyStage, team string) *runner {
	r := &runner{
		stages: stages,
		team:   team,
		host:   &scripts.Host{Print: study.Print, KeepsLimits: !study.PastLimits},
		match:  engine.Match{Game: stages[0].Record.Game, Context: ctx},
		starts: map[stageKey]engine.Position{},
		casts:  map[stageKey]cast{},
	}
	for _, stage := range stages {
		r.tutors = append(r.tutors, stage.tutor.ForHost(ctx, stage.start))
	}
	return r
}

// run plays the campaign once, and returns how many stages were won. It leaves the last position in r.match.
func (r *runner) run(seed uint64) (won int, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error in the campaign with seed %d: %v", seed, fault)
		}
	}()
	r.host.Forget()
	for index, stage := range r.stages {
		start := stage.start
		if index > 0 {
			if !r.hasSurvivors() {
				break
			}
			if start, err = r.startOf(index); err != nil {
				return won, err
			}
		}
		err = r.fight(index, start, stageSeed(seed, index))
		if errors.Is(err, context.Canceled) {
			return won, err
		} else if err != nil {
			return won, fmt.Errorf("in %s: %w\nTo repeat this campaign alone, use --seed %d -n 1", stage.Name, err, seed)
		}
		if end := r.match.Position; !engine.IsOver(end) || engine.WinnerName(end) != r.team {
			break
		}
		won++
	}
	return won, nil
}

// stageSeed returns the seed of one fight of a run. The first has the run's own, as it would if simulated alone.
func stageSeed(runSeed uint64, index int) uint64 {
	const apart = 0xCA3FA16 // keeps the later seeds apart from the streams of the first
	if index == 0 {
		return runSeed
	}
	return engine.Stream(runSeed ^ apart).At(index)
}

// fight plays one stage, and then makes the rolls that are owed.
func (r *runner) fight(index int, start engine.Position, seed uint64) error {
	const firstOfMatch = false // run has emptied the scripts' memories, and they now last to its end.
	c := r.castOf(index, start)
	m := &r.match
	m.Reset(start, seed, 0, 0)
	engine.Start(c.players, firstOfMatch)
	if c.director != nil {
		c.director.Start(firstOfMatch)
	}
	if err := cmp.Or(m.PlayDirected(c.players, c.director), m.Stopped()); err != nil {
		return err
	}
	m.Settle()
	return nil
}

// hasSurvivors reports whether any of the party goes on from the last fight.
func (r *runner) hasSurvivors() bool {
	goesOn := func(f engine.Fate) bool { return f.Team == r.team && !f.IsGone }
	return slices.ContainsFunc(r.match.Game.Fates(r.match.Position), goesOn)
}

// startOf sets a stage up around those who come out of the last fight: the party, and the foes whom it will meet again.
func (r *runner) startOf(index int) (engine.Position, error) {
	const mostKept = 2000
	var laterFoes []string
	for _, later := range r.stages[index:] {
		laterFoes = append(laterFoes, later.scenario.Foes(r.team)...)
	}
	isNeeded := func(f engine.Fate) bool { return f.Team == r.team || notation.Exact(f.Name, laterFoes) >= 0 }
	carried, err := party.Carried(r.match.Position, isNeeded)
	if err != nil {
		return nil, err
	}
	key := stageKey{stage: index, text: notation.Print(carried...)}
	if start, isKnown := r.starts[key]; isKnown {
		return start, nil
	}
	stage := r.stages[index]
	p := stage.Record.Start().Position
	if err := new(engine.Hand).Play(p, carried); err != nil {
		return nil, fmt.Errorf("the party does not fit %s: %v", stage.Name, err)
	}
	meeting, err := stage.scenario.Meet(p, r.team)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", stage.Name, err)
	}
	if len(r.starts) < mostKept {
		r.starts[key] = meeting.Position
	}
	return meeting.Position, nil
}

// castOf readies the host for a stage, and returns who plays it from a position.
func (r *runner) castOf(index int, start engine.Position) cast {
	stage := r.stages[index]
	r.host.Tutor = r.tutors[index]
	r.host.Foresight = nil
	if stage.director != nil {
		r.host.Foresight = foresight.InMatch(stage.director)
	}
	key := stageKey{stage: index, text: strings.Join(engine.Names(start), "\n")}
	c, isKnown := r.casts[key]
	if !isKnown {
		c.players = r.host.Players(start, stage.Roles)
		if stage.director != nil {
			c.director = directing.New(r.host, stage.director, start, stage.rolesWithNewcomers())
		}
		r.casts[key] = c
	}
	return c
}
