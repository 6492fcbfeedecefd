package coach

import (
	"context"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/search"
)

// A Setting is what the coach knows of a fight besides its position.
// In the zero Setting nobody directs, and the expert has not practised.
type Setting struct {
	Scenario *expert.Scenario // for the expert to learn, if a chance must be estimated
	Expert   *expert.Expert   // plays where there is no Scenario, or no work to learn it with; may be nil
	// Director, unless nil, returns the fight's director as it stands at the position.
	Director func() search.Director
}

// IsDirected reports whether a director can change the fight, so that no solution of it holds.
func (s Setting) IsDirected() bool { return s.Director != nil }

// Learn returns the setting with an expert that has practised its scenario, which is then left out.
func (s Setting) Learn(ctx context.Context, options expert.Options) (_ Setting, err error) {
	if s.Scenario != nil && options.Work > 0 {
		s.Expert, err = expert.Learn(ctx, *s.Scenario, options)
	}
	s.Scenario = nil
	return s, err
}

// NewSearcher returns a Searcher with the setting's expert and director.
func (s Setting) NewSearcher(ctx context.Context) *search.Searcher {
	searcher := &search.Searcher{Context: ctx, Expert: s.Expert}
	if s.IsDirected() {
		searcher.Director = s.Director()
	}
	return searcher
}

// rehearse returns a setting that has been learned, with an expert that has also practised from p on.
func (s Setting) rehearse(ctx context.Context, p engine.Position, work float64) (_ Setting, err error) {
	from := expert.Scenario{Start: p}
	if s.IsDirected() {
		from.Company = func() expert.Company {
			director := &resumedDirector{Director: s.Director()}
			return expert.Company{Director: director, Work: director.Work}
		}
	}
	s.Expert, err = s.Expert.Rehearse(ctx, from, work)
	return s, err
}

// A resumedDirector is a director whose every fight starts at the point where it stands.
type resumedDirector struct {
	search.Director
	hasRewound bool
}

func (d *resumedDirector) Start(bool) { d.hasRewound = false }

func (d *resumedDirector) PlayerFor(engine.Position, int) engine.Player { return nil } // The expert plays newcomers.

func (d *resumedDirector) Direct(m *engine.Match) ([]engine.Cue, error) {
	if !d.hasRewound {
		d.hasRewound = true
		if _, err := d.Rewind(m); err != nil {
			return nil, err
		}
	}
	return d.Director.Direct(m)
}
