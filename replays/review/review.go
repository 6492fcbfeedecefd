// Package review tells skill from luck: it judges each decision of a record's
// main line, and measures each roll.
package review

import (
	"context"
	"errors"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/reason"
	"github.com/bout/bout/engine/search"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/foresight"
)

// A Report is the review of a record. Every figure is a winning chance from 0
// to 1, or a difference of two, with a draw as one half.
type Report struct {
	Exact  bool     `json:"exact"`
	Fights []*Fight `json:"fights"`
}

// A Fight is the review of one fight of a campaign.
type Fight struct {
	Sides     []Side     `json:"sides"`
	Decisions []Decision `json:"decisions"`
	Rolls     []Roll     `json:"rolls"`
	Curve     []Point    `json:"curve"`
	Turning   *Turning   `json:"turning_point"`
	Error     float64    `json:"error"` // the widest 95% margin of a winning chance
	Exact     bool       `json:"exact"`
	Basis     string     `json:"basis"` // where the chances come from, in words
}

// LastLine returns the last line that the review of the fight covers. It tells which fight of the record this is,
// since a review leaves out the fights in which nothing was played.
func (f *Fight) LastLine() *replays.Node { return f.Curve[len(f.Curve)-1].Node }

// A Side holds one side's totals. Start + Skill + Luck + Rulings = End.
type Side struct {
	Name    string  `json:"name"`
	Alias   string  `json:"alias"`
	Start   float64 `json:"start"`
	Skill   float64 `json:"skill"` // the change from everyone's decisions
	Luck    float64 `json:"luck"`
	Rulings float64 `json:"rulings"` // the change from the game master, reinforcements and choices of character
	End     float64 `json:"end"`
	GivenUp float64 `json:"given_up"` // by its own decisions
}

// A Decision is one choice judged.
type Decision struct {
	Move    int     `json:"move"`
	Fighter string  `json:"fighter"`
	Side    string  `json:"side"`
	Played  string  `json:"played"`
	Better  string  `json:"better,omitempty"`
	Loss    float64 `json:"loss"`
	Error   float64 `json:"error"` // the 95% margin of Loss
	Mark    string  `json:"mark"`

	reason.Advice // for the better choice

	node   *replays.Node
	clause int // where the mark goes; negative for a choice that went without saying
}

// A Roll is one stroke of luck.
type Roll struct {
	Move    int                `json:"move"`
	Kind    string             `json:"kind"` // "dice", or "cards" for how two secret choices happened to meet
	Fighter string             `json:"fighter,omitempty"`
	Faces   []int              `json:"faces,omitempty"`
	Luck    map[string]float64 `json:"luck"` // by side
}

// A Point is each side's chance after a line.
type Point struct {
	Move int                `json:"move"`
	Win  map[string]float64 `json:"win"`
	Node *replays.Node      `json:"-"`
}

// Turning is the move that did the most for the side that ended ahead.
type Turning struct {
	Move   int     `json:"move"`
	Text   string  `json:"text"`
	Side   string  `json:"side"`
	Swing  float64 `json:"swing"`
	Reason string  `json:"reason,omitempty"` // why a move that was not the side's own helped it
}

// The least losses of winning chance that earn each mark.
const (
	blunderLoss = 0.08
	mistakeLoss = 0.04
	dubiousLoss = 0.02
)

func markFor(loss float64) string {
	switch {
	case loss >= blunderLoss:
		return "??"
	case loss >= mistakeLoss:
		return "?"
	case loss >= dubiousLoss:
		return "?!"
	}
	return ""
}

// Of reviews a record: exactly where a fight can be solved, and otherwise by estimates.
// It fails with the context, with ErrTooLong, or where IsBeyondCoach.
func Of(ctx context.Context, c coach.Coach, r *replays.Record) (*Report, error) {
	return OfSource(ctx, c, foresight.Source{Record: r})
}

// OfSource is Of for a record whose director may be seated from a file.
func OfSource(ctx context.Context, c coach.Coach, source foresight.Source) (*Report, error) {
	return review(ctx, c, source, gather(source.Record))
}

// IsBeyondCoach reports whether an error says that a fight has no figures which could be trusted.
func IsBeyondCoach(err error) bool {
	return errors.Is(err, foresight.ErrUnforeseen) || errors.Is(err, search.ErrTooLarge)
}

// review judges a record's stories, and leaves the verdicts in their moments.
func review(ctx context.Context, c coach.Coach, source foresight.Source, stories []*story) (*Report, error) {
	for _, s := range stories {
		director, err := source.In(s.states[0].place.line).Director()
		if err != nil {
			return nil, err
		}
		s.isDirected = director != nil
	}
	var known coach.Oracles
	unsolved, err := solveAll(ctx, c, stories, &known)
	if err != nil {
		return nil, err
	}
	if err := estimate(ctx, c, source, unsolved); err != nil {
		return nil, err
	}
	report := &Report{Exact: source.Record.Game.IsSolved() || len(stories) > 0, Fights: []*Fight{}}
	for _, s := range stories {
		s.explain(&known)
		fight := s.report()
		fight.setBasis(s, &known)
		report.Exact = report.Exact && fight.Exact
		report.Fights = append(report.Fights, fight)
	}
	return report, nil
}

// solveAll judges exactly the stories that can be solved within the coach's work, and returns the others.
func solveAll(ctx context.Context, c coach.Coach, stories []*story, known *coach.Oracles) (unsolved []*story, err error) {
	var totalWork, lastWork float64
	for _, s := range stories {
		isSolvedGame := s.states[0].position.Game().IsSolved()
		work, coversAll := s.solveWork()
		s.solvesEnd = !s.isDirected && work <= shareOf(c)*coach.MostSolveWork
		s.exact = isSolvedGame || coversAll && s.solvesEnd
		if s.solvesEnd && work != lastWork { // A rematch is solved already.
			totalWork += work
			lastWork = work
		}
		switch {
		case isPastLimit(c, totalWork):
			return nil, ErrTooLong
		case isSolvedGame:
			s.solveWith(known)
		case s.exact:
			if err := s.solve(ctx, c.Progress); err != nil {
				return nil, err
			}
		default:
			unsolved = append(unsolved, s)
		}
	}
	return unsolved, nil
}

// setBasis says where the fight's chances come from. It is not exact after all if its deck is only nearly solved.
func (f *Fight) setBasis(s *story, known *coach.Oracles) {
	start := s.states[0].position
	if !start.Game().IsSolved() {
		f.Basis = coach.Basis(start, s.isDirected, s.exact)
		return
	}
	f.Basis = "Exact: a card is judged against the best mix, and how the cards happened to meet is luck."
	if doubt := known.Solved(start).Doubt(start); doubt > 0 {
		f.Basis = coach.NearlySolved(doubt)
		f.Exact = false
		f.Error = doubt
	}
}

// report adds up a story whose states have their values.
func (s *story) report() *Fight {
	f := &Fight{Decisions: []Decision{}, Rolls: []Roll{}, Exact: s.exact}
	last := s.states[len(s.states)-1].position
	for i, side := range s.sides {
		start := s.states[0].win[i]
		f.Sides = append(f.Sides, Side{Name: s.names[i], Alias: engine.SideAlias(last, side), Start: start, End: start})
	}
	f.Curve = []Point{{s.moments[0].node.Parent.Number, s.bySide(s.states[0].win), s.moments[0].node.Parent}}
	for _, m := range s.moments {
		change := make([]float64, len(s.sides))
		for i := range f.Sides {
			side := &f.Sides[i]
			side.Rulings += m.before.win[i] - side.End
			change[i] = m.after.win[i] - m.before.win[i]
			side.End = m.after.win[i]
		}
		f.Error = max(f.Error, m.after.margin)
		f.add(s, m, change)
	}
	f.findTurning()
	f.explainTurning(s)
	return f
}

// add puts the change in each side's chance across a moment down to skill, luck or rulings.
func (f *Fight) add(s *story, m *moment, change []float64) {
	switch m.kind {
	case lineEnd:
		f.Curve = append(f.Curve, Point{m.node.Number, s.bySide(m.after.win), m.node})
	case rolled:
		roll := Roll{Move: m.node.Number, Kind: "dice", Fighter: m.before.position.Name(m.seat)}
		for _, face := range m.actions {
			if _, isTotal := engine.TotalOf(face); !isTotal {
				roll.Faces = append(roll.Faces, int(face))
			}
		}
		if m.together {
			roll.Fighter = ""
		}
		f.addLuck(s, roll, change)
	case decided:
		skill := change
		if m.inCharacter() {
			skill = make([]float64, len(change))
			for i := range f.Sides {
				f.Sides[i].Rulings += change[i]
			}
		}
		if m.skill != nil {
			skill = m.skill
			for i := range change {
				change[i] -= skill[i]
			}
			f.addLuck(s, Roll{Move: m.node.Number, Kind: "cards"}, change)
		}
		for i := range f.Sides {
			f.Sides[i].Skill += skill[i]
			for _, d := range m.verdicts {
				if d.Side == f.Sides[i].Name {
					f.Sides[i].GivenUp += d.Loss
				}
			}
		}
		f.Decisions = append(f.Decisions, m.verdicts...)
	}
}

func (f *Fight) addLuck(s *story, roll Roll, luck []float64) {
	for i := range f.Sides {
		f.Sides[i].Luck += luck[i]
	}
	roll.Luck = s.bySide(luck)
	f.Rolls = append(f.Rolls, roll)
}

// The smallest changes that can be a turning point.
const (
	leastExactSwing     = 0.0005 // less would be written as 0.0 points
	leastEstimatedSwing = 0.01
)

func (f *Fight) findTurning() {
	ahead := f.Sides[0]
	for _, side := range f.Sides {
		if side.End > ahead.End {
			ahead = side
		}
	}
	least := leastExactSwing
	if !f.Exact {
		least = max(2*f.Error, leastEstimatedSwing) // Either end of a swing may be off.
	}
	for i := 1; i < len(f.Curve); i++ {
		if engine.IsResignation(f.Curve[i].Node.Clauses()) {
			continue // It only admits what has happened.
		}
		point := f.Curve[i]
		swing := point.Win[ahead.Name] - f.Curve[i-1].Win[ahead.Name]
		if swing > least {
			least = swing
			f.Turning = &Turning{Move: point.Move, Text: point.Node.Text, Side: ahead.Name, Swing: swing}
		}
	}
}
