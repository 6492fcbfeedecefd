package report

import (
	"io"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/solve"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

// The shares of all cards played that earn a card a remark.
const (
	neverBelow       = 1e-6 // less is the solver's rounding
	rarelyBelow      = 0.01
	nearlyAlwaysFrom = 0.8
)

// A cardUse is what best play makes of one card.
type cardUse struct {
	code        string
	share, loss float64
}

// verdict returns how often best play uses the card, or "" if that is nothing remarkable.
func (c cardUse) verdict() string {
	switch {
	case c.share < neverBelow:
		return "never"
	case c.share < rarelyBelow:
		return "rarely"
	case c.share >= nearlyAlwaysFrom:
		return "nearly always"
	}
	return ""
}

func cardUses(p engine.GridPosition, usage solve.Usage) []cardUse {
	var uses []cardUse
	for i, a := range p.Legal(0, nil) {
		uses = append(uses, cardUse{code: p.Label(a), share: usage.Share[i], loss: usage.Loss[i]})
	}
	return uses
}

// codesWith returns the cards that have a verdict.
func codesWith(uses []cardUse, verdict string) []string {
	var codes []string
	for _, use := range uses {
		if use.verdict() == verdict {
			codes = append(codes, use.code)
		}
	}
	return codes
}

// Deck shows what Solution does, and then how best play from p uses each card in fights of at most limit rounds.
func Deck(s *screen.Screen, p engine.GridPosition, limit int) {
	solution := solve.Solve(p)
	showSolution(s, p, solution)
	usage := solution.Usage(p, limit)
	uses := cardUses(p, usage)
	table := &screen.Table{Align: "lrrl"}
	table.Add(screen.Quiet, "card", "played", "gives up", "")
	for _, use := range uses {
		table.Add(screen.Plain, use.code, points(use.share, 1), points(use.loss, 2), use.verdict())
	}
	dice := p.Coordinates()
	s.Blank()
	s.Line(screen.Strong, "The cards in best play from d%d against d%d, in %%.", dice[0], dice[1])
	s.Table(table)
	s.Line(screen.Quiet, "Each pair of dice counts as often as best play reaches it.")
	s.Line(screen.Quiet, `"gives up" is the winning chance lost by playing the card once in place of the mix.`)
	s.Line(screen.Plain, "A fight lasts %.1f rounds on average.", usage.Rounds)
	if usage.Unfinished >= halfTenthPoint {
		s.Line(screen.Strong, "Best play stalls: %s%% of fights are unfinished after %d rounds.",
			points(usage.Unfinished, 1), limit)
	}
	for _, verdict := range []string{"never", "rarely", "nearly always"} {
		if codes := codesWith(uses, verdict); codes != nil {
			s.Line(screen.Strong, "Best play %s uses %s.", verdict, notation.And(codes))
		}
	}
	if len(codesWith(uses, "")) == len(uses) {
		s.Line(screen.Strong, "Best play uses every card, and none for %s of its plays or more.",
			percent(nearlyAlwaysFrom, 0))
	}
}

// DeckJSON writes what SolutionJSON does, and what Deck adds.
func DeckJSON(w io.Writer, p engine.GridPosition, limit int) error {
	solution := solve.Solve(p)
	usage := solution.Usage(p, limit)
	var cards engine.List
	for _, use := range cardUses(p, usage) {
		cards = append(cards, engine.Object{
			engine.F("card", engine.Text(use.code)),
			engine.F("share", engine.Float(use.share)),
			engine.F("loss", engine.Float(use.loss)),
			engine.F("verdict", engine.TextOrNull(use.verdict())),
		})
	}
	return JSON(w, append(solutionFields(p, solution),
		engine.F("cards", cards),
		engine.F("rounds", engine.Float(usage.Rounds)),
		engine.F("unfinished", engine.Float(usage.Unfinished)),
	))
}
