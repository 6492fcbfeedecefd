package playtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/foresight"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/replays/practice"
	"github.com/bout/bout/scripts"
)

// A Campaign sends one party through several scenarios. It ends at the first fight that the party does not win.
type Campaign struct {
	Label  string // what sets it apart in a comparison
	Team   string
	Stages []Stage
}

// A Stage is one scenario, set up around the party as that starts the campaign.
type Stage struct {
	Name string
	*Setup
}

// Vary returns a campaign for each combination of the values in specs. Each spec changes the stages that it fits.
func (c Campaign) Vary(specs []string) ([]Campaign, error) {
	campaigns := []Campaign{c}
	for _, spec := range specs {
		what, values, err := readSpec(spec, maxVariants)
		if err != nil {
			return nil, err
		}
		if len(campaigns)*len(values) > maxVariants {
			return nil, fmt.Errorf("--vary makes more variants than the limit of %d", maxVariants)
		}
		var varied []Campaign
		for _, base := range campaigns {
			for _, value := range values {
				variant, err := base.with(what, value)
				if err != nil {
					return nil, fmt.Errorf("--vary %s=%s: %w", what, value, err)
				}
				varied = append(varied, variant)
			}
		}
		campaigns = varied
	}
	return campaigns, nil
}

func (c Campaign) with(what, value string) (Campaign, error) {
	c.Label = strings.TrimSpace(c.Label + " " + what + "=" + value)
	c.Stages = slices.Clone(c.Stages)
	var misfits []error
	for i, stage := range c.Stages {
		if setup, err := stage.with(what, value); err == nil {
			c.Stages[i].Setup = setup
		} else {
			misfits = append(misfits, err)
		}
	}
	if len(misfits) == len(c.Stages) {
		return c, misfits[0]
	}
	return c, nil
}

// A Journey is what came of many runs of a campaign.
type Journey struct {
	Campaign
	Runs       int
	Wins       []int // by stage: the runs that won it, and so all before it
	Unfinished int   // the runs that ended in a fight which reached the limit on rounds
	Members    []Member
}

// A Member sums up how one of the party comes out of the runs that won every stage.
type Member struct {
	Name    string
	Able    int              // the runs after which they could go on
	Figures []engine.Lasting // the sums over the runs that they lived through
	Lived   int
}

func (j *Journey) member(name string) *Member {
	at := slices.IndexFunc(j.Members, func(m Member) bool { return m.Name == name })
	if at < 0 {
		return nil
	}
	return &j.Members[at]
}

// Travel plays the study's plan of a campaign, which is one of so many. If ctx ends, it returns the runs so far.
func (study Study) Travel(ctx context.Context, c Campaign, campaigns int) (*Journey, error) {
	legs, err := study.legsOf(c, campaigns)
	if err != nil {
		return nil, err
	}
	journey := &Journey{Campaign: c, Wins: make([]int, len(legs))}
	start := c.Stages[0].Record.Final()
	for _, fate := range start.Game().Fates(start) {
		if fate.Team == c.Team {
			journey.Members = append(journey.Members, Member{Name: fate.Name})
		}
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	var next atomic.Int64
	var lock sync.Mutex
	var workers sync.WaitGroup
	for range study.Plan.Workers {
		workers.Go(func() {
			t := newTraveller(ctx, &study, legs, c.Team)
			for index := int(next.Add(1) - 1); index < study.Plan.Fights && ctx.Err() == nil; index = int(next.Add(1) - 1) {
				won, last, err := t.run(study.Plan.FightSeed(index))
				if err != nil {
					cancel(err)
					return
				}
				lock.Lock()
				journey.add(won, last)
				if study.Progress != nil {
					study.Progress(journey.Runs, study.Plan.Fights)
				}
				lock.Unlock()
			}
		})
	}
	workers.Wait()
	return journey, context.Cause(ctx)
}

func (j *Journey) add(won int, last engine.Position) {
	j.Runs++
	for stage := range won {
		j.Wins[stage]++
	}
	if won < len(j.Wins) {
		if last.Next().Need.IsChoice() {
			j.Unfinished++
		}
		return
	}
	for _, fate := range last.Game().Fates(last) {
		m := j.member(fate.Name)
		if m == nil || fate.IsGone {
			continue
		}
		m.Lived++
		if !fate.IsDown {
			m.Able++
		}
		if m.Figures == nil {
			m.Figures = make([]engine.Lasting, len(fate.Figures))
		}
		for i, figure := range fate.Figures {
			m.Figures[i] = engine.Lasting{Key: figure.Key, Value: m.Figures[i].Value + figure.Value}
		}
	}
}

// A leg is a stage, ready to be played.
type leg struct {
	Stage
	start    engine.Position
	scenario *party.Scenario // nil for the first, which starts as it is
	tutor    *practice.Tutor
}

func (study Study) legsOf(c Campaign, campaigns int) (legs []leg, err error) {
	for i, stage := range c.Stages {
		l := leg{Stage: stage, start: stage.Record.Final(), tutor: study.tutor(stage.Setup, sharedWork(campaigns*len(c.Stages)))}
		l.tutor.OnlyLearns = i > 0
		if i > 0 {
			if l.scenario, err = party.ReadScenario(stage.Record); err != nil {
				return nil, fmt.Errorf("%s: %w", stage.Name, err)
			}
		}
		legs = append(legs, l)
	}
	return legs, nil
}

// A traveller plays runs on one goroutine. One host has all its scripts, so that they remember from fight to fight.
type traveller struct {
	legs   []leg
	team   string
	host   *scripts.Host
	tutors []scripts.Tutor
	match  engine.Match
	starts map[string]engine.Position // by the leg, and what is carried into it
	casts  map[string]company         // by the leg, and who fights in it
}

type company struct {
	players  []engine.Player
	director engine.Director // may be nil
}

func newTraveller(ctx context.Context, study *Study, legs []leg, team string) *traveller {
	t := &traveller{legs: legs, team: team, starts: map[string]engine.Position{}, casts: map[string]company{}}
	t.host = &scripts.Host{Print: study.Print, KeepsLimits: !study.PastLimits}
	t.match = engine.Match{Game: legs[0].Record.Game, Context: ctx}
	for _, l := range legs {
		t.tutors = append(t.tutors, l.tutor.ForHost(ctx, l.start))
	}
	return t
}

// run plays one campaign, and returns how many stages were won and the last position.
func (t *traveller) run(seed uint64) (won int, last engine.Position, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error in the campaign with seed %d: %v", seed, fault)
		}
	}()
	const laterStages = 0xCA3FA16 // keeps their seeds apart from the streams of the first
	t.host.Forget()
	m := &t.match
	start := t.legs[0].start
	fightSeed := seed
	for i, l := range t.legs {
		if i > 0 {
			fightSeed = engine.Stream(seed ^ laterStages).At(i)
			if start, err = t.startOf(i, m.Position); err != nil || start == nil {
				return won, m.Position, err
			}
		}
		c := t.companyOf(i, start)
		m.Reset(start, fightSeed, 0, 0)
		engine.Start(c.players, false)
		if c.director != nil {
			c.director.Start(false)
		}
		if err := cmp.Or(m.PlayDirected(c.players, c.director), m.Stopped()); err != nil {
			if errors.Is(err, context.Canceled) {
				return won, nil, err
			}
			return won, nil, fmt.Errorf("in %s: %w\nTo repeat this campaign alone, use --seed %d -n 1", l.Name, err, seed)
		}
		m.Settle()
		if !engine.IsOver(m.Position) || engine.WinnerName(m.Position) != t.team {
			break
		}
		won++
	}
	return won, m.Position, nil
}

// startOf sets a leg up around those who come out of a fight. It returns nil if none of the party does.
func (t *traveller) startOf(index int, before engine.Position) (engine.Position, error) {
	const mostKept = 2000
	l := t.legs[index]
	if !slices.ContainsFunc(before.Game().Fates(before), func(f engine.Fate) bool { return f.Team == t.team && !f.IsGone }) {
		return nil, nil
	}
	var later []string
	for _, ahead := range t.legs[index:] {
		later = append(later, ahead.scenario.Foes(t.team)...)
	}
	carried, err := party.Carried(before, func(f engine.Fate) bool { return f.Team == t.team || slices.Contains(later, f.Name) })
	if err != nil {
		return nil, err
	}
	key := fmt.Sprint(index, notation.Print(carried...))
	if start, isKnown := t.starts[key]; isKnown {
		return start, nil
	}
	p := l.Record.Start().Position
	if err := new(engine.Hand).Play(p, carried); err != nil {
		return nil, fmt.Errorf("the party does not fit %s: %v", l.Name, err)
	}
	meeting, err := l.scenario.Meet(p, t.team)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.Name, err)
	}
	if len(t.starts) < mostKept {
		t.starts[key] = meeting.Position
	}
	return meeting.Position, nil
}

// companyOf readies the host for a leg, and returns who plays it from a position.
func (t *traveller) companyOf(index int, start engine.Position) company {
	l := t.legs[index]
	t.host.Tutor = t.tutors[index]
	t.host.Foresight = nil
	if l.director != nil {
		t.host.Foresight = foresight.InMatch(l.director)
	}
	key := fmt.Sprint(index, engine.Names(start))
	c, isKnown := t.casts[key]
	if !isKnown {
		c.players = t.host.Players(start, l.Roles)
		if l.director != nil {
			c.director = directing.New(t.host, l.director, start, l.rolesWithNewcomers())
		}
		t.casts[key] = c
	}
	return c
}
