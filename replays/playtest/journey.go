package playtest

import (
	"slices"

	"github.com/bout/bout/engine"
)

// This file adds up the runs of a campaign.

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
	Lived   int              // the runs that they lived through
	Able    int              // those of them after which they could go on
	Figures []engine.Lasting // the sums over the runs that they lived through
}

func newJourney(c Campaign) *Journey {
	j := &Journey{Campaign: c, Wins: make([]int, len(c.Stages))}
	start := c.Stages[0].Record.Final()
	for _, fate := range start.Game().Fates(start) {
		if fate.Team == c.Team {
			j.Members = append(j.Members, Member{Name: fate.Name})
		}
	}
	return j
}

func (j *Journey) member(name string) *Member {
	at := slices.IndexFunc(j.Members, func(m Member) bool { return m.Name == name })
	if at < 0 {
		return nil
	}
	return &j.Members[at]
}

// add counts a run that won so many stages, and stopped at a position.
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
		if m := j.member(fate.Name); m != nil && !fate.IsGone {
			m.add(fate)
		}
	}
}

// add counts a run that the member has lived through.
func (m *Member) add(fate engine.Fate) {
	m.Lived++
	if !fate.IsDown {
		m.Able++
	}
	if m.Figures == nil {
		m.Figures = make([]engine.Lasting, len(fate.Figures))
	}
	for i, figure := range fate.Figures {
		m.Figures[i].Key = figure.Key
		m.Figures[i].Value += figure.Value
	}
}
