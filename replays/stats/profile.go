package stats

import (
	"context"
	"maps"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays/library"
)

// A Profile is how one player plays one game.
type Profile struct {
	Name    string   `json:"name"`
	Habits  []Habits `json:"habits,omitempty"`  // in a solved game, the most played rules first
	Figures []Figure `json:"figures,omitempty"` // in the other games
	Form    Form     `json:"form"`
}

// A Figure is the mean of something that a game measures at the end of a fight.
type Figure struct {
	Name   string  `json:"name"`
	Mean   float64 `json:"mean"`
	Fights int     `json:"fights"` // in which it had a value
}

// A profiler follows one player through the records of one game.
type profiler struct {
	player   string // folded
	variants map[variantKey]*variant
	entries  []Entry
	figures  []figureSum
	latest   reviewQueue
	parser   notation.Parser
}

type figureSum struct {
	name          string
	total, fights int
}

func newProfiler(options Options) *profiler {
	return &profiler{
		player:   notation.Fold(options.Player),
		variants: map[variantKey]*variant{},
		latest:   reviewQueue{most: options.Reviews, progress: options.Progress},
	}
}

func (p *profiler) add(item library.Item, fights []fight) {
	isSolved := item.Record.Game.IsSolved()
	for _, f := range fights {
		for _, t := range f.teams {
			if !slices.Contains(t.players, p.player) {
				continue
			}
			entry := newEntry(item, f)
			if isSolved {
				p.addRounds(item.Record, f, t.side, entry)
			} else {
				p.addFigures(item.Record.Game, f.Final, t.side)
				p.latest.add(item.Record, f, t.side, entry)
			}
		}
	}
}

func (p *profiler) addFigures(game *engine.Game, final engine.Position, side int) {
	for seat := range final.Seats() {
		if final.Side(seat) != side || !notation.Same(final.Alias(seat), p.player) {
			continue
		}
		for i, name := range final.Figures() {
			at := slices.IndexFunc(p.figures, func(sum figureSum) bool { return sum.name == name })
			if at < 0 {
				at = len(p.figures)
				p.figures = append(p.figures, figureSum{name: name})
			}
			if value, ok := final.Figure(seat, i); ok {
				p.figures[at].total += value
				p.figures[at].fights++
			}
		}
	}
}

func (p *profiler) profile(ctx context.Context, name string) (*Profile, error) {
	reviewed, isExact, err := p.latest.review(ctx)
	if err != nil {
		return nil, err
	}
	profile := &Profile{Name: name, Form: newForm(slices.Concat(p.entries, reviewed), isExact)}
	for _, key := range slices.SortedFunc(maps.Keys(p.variants), variantKey.compare) {
		profile.Habits = append(profile.Habits, p.variants[key].habits())
	}
	slices.SortStableFunc(profile.Habits, func(a, b Habits) int { return b.Rounds - a.Rounds })
	for _, sum := range p.figures {
		if sum.fights > 0 {
			mean := float64(sum.total) / float64(sum.fights)
			profile.Figures = append(profile.Figures, Figure{sum.name, mean, sum.fights})
		}
	}
	return profile, nil
}
