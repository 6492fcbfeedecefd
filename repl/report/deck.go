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
	code         string
	share, loss  float64
	isOutOfReach bool // best play never comes to where it can be played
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

func cardUses(p engine.GridPosition, seat int, uses []solve.Use) (cards []cardUse) {
	for i, a := range p.Hand(seat) {
		cards = append(cards, cardUse{
			code: p.Label(a), share: uses[i].Share, loss: uses[i].Loss, isOutOfReach: uses[i].Open == 0,
		})
	}
	return cards
}

// A handUse is what best play makes of one seat's cards, or of both seats' if they are alike.
type handUse struct {
	owner string // "" for both
	cards []cardUse
}

func handUses(p engine.GridPosition, usage solve.Usage) []handUse {
	if seatsAreAlike(p) {
		return []handUse{{cards: cardUses(p, 0, usage.Both())}}
	}
	return []handUse{
		{owner: p.Alias(0), cards: cardUses(p, 0, usage.Seats[0])},
		{owner: p.Alias(1), cards: cardUses(p, 1, usage.Seats[1])},
	}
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

// Deck shows what Solution does, then how best play from p uses each card in fights of at most limit rounds,
// and then the match-ups if there is a roster.
func Deck(s *screen.Screen, p engine.GridPosition, limit int) {
	solution := solve.Solve(p)
	showSolution(s, p, solution)
	usage := solution.Usage(p, limit)
	hands := handUses(p, usage)
	for _, hand := range hands {
		hand.showTable(s, p.Coordinates())
	}
	s.Line(screen.Quiet, "Each pair of dice counts as often as best play reaches it.")
	s.Line(screen.Quiet, `"gives up" is the winning chance lost by playing the card once in place of the mix.`)
	s.Line(screen.Plain, "A fight lasts %.1f rounds on average.", usage.Rounds)
	if usage.Unfinished >= halfTenthPoint {
		s.Line(screen.Strong, "Best play stalls: %s%% of fights are unfinished after %d rounds.",
			points(usage.Unfinished, 1), limit)
	}
	for _, hand := range hands {
		hand.showVerdicts(s)
	}
	if roster := solve.Roster(p); roster != nil {
		s.Blank()
		showRoster(s, roster)
	}
}

func (h handUse) showTable(s *screen.Screen, dice []int) {
	table := &screen.Table{Align: "lrrl"}
	table.Add(screen.Quiet, "card", "played", "gives up", "")
	for _, use := range h.cards {
		if use.isOutOfReach {
			table.Add(screen.Plain, use.code, points(0, 1), "-", "never playable")
			continue
		}
		table.Add(screen.Plain, use.code, points(use.share, 1), points(use.loss, 2), use.verdict())
	}
	whose := "The"
	if h.owner != "" {
		whose = h.owner + "'s"
	}
	s.Blank()
	s.Line(screen.Strong, "%s cards in best play from d%d against d%d, in %%.", whose, dice[0], dice[1])
	s.Table(table)
}

func (h handUse) showVerdicts(s *screen.Screen) {
	player := "Best play"
	if h.owner != "" {
		player = h.owner + "'s best play"
	}
	for _, verdict := range []string{"never", "rarely", "nearly always"} {
		if codes := codesWith(h.cards, verdict); codes != nil {
			s.Line(screen.Strong, "%s %s uses %s.", player, verdict, notation.And(codes))
		}
	}
	if len(codesWith(h.cards, "")) == len(h.cards) {
		s.Line(screen.Strong, "%s uses every card, and none for %s of its plays or more.",
			player, percent(nearlyAlwaysFrom, 0))
	}
}

func (h handUse) fields() (cards engine.List) {
	for _, use := range h.cards {
		cards = append(cards, engine.Object{
			engine.F("card", engine.Text(use.code)),
			engine.F("share", engine.Float(use.share)),
			engine.F("loss", engine.Float(use.loss)),
			engine.F("verdict", engine.TextOrNull(use.verdict())),
		})
	}
	return cards
}

// DeckJSON writes what SolutionJSON does, and what Deck adds.
func DeckJSON(w io.Writer, p engine.GridPosition, limit int) error {
	solution := solve.Solve(p)
	fields := append(solutionFields(p, solution), usageFields(p, solution, limit)...)
	return JSON(w, append(fields, rosterFields(solve.Roster(p))...))
}

func usageFields(p engine.GridPosition, solution *solve.Solution, limit int) engine.Object {
	usage := solution.Usage(p, limit)
	hands := handUses(p, usage)
	fields := engine.Object{engine.F("cards", hands[0].fields())}
	if len(hands) > 1 {
		fields = append(fields, engine.F("other_cards", hands[1].fields()))
	}
	return append(fields,
		engine.F("rounds", engine.Float(usage.Rounds)),
		engine.F("unfinished", engine.Float(usage.Unfinished)),
		engine.F("win", engine.Float(solution.Win(p, 0))),
	)
}
