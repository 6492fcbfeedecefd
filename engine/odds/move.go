package odds

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// actionsOf returns the actions of a typed move, up to its first roll.
func actionsOf(p engine.Position, speaker int, text string) ([]engine.Action, error) {
	line, err := notation.Parse(text)
	if err != nil {
		return nil, err
	}
	var actions []engine.Action
	h := engine.DryHand()
	h.Speaker = speaker
	h.Writing = true
	h.Watch = func(_ engine.Position, a engine.Action) { actions = append(actions, a) }
	if err := h.Play(p.CopyTo(nil), line.Clauses); err != nil && err != engine.ErrDry {
		return nil, err
	}
	if h.Rolls > 0 {
		return nil, errors.New("leave the faces out: odds are about dice that have not fallen")
	}
	// Only actions are replayed, so a line that also sets something up would mislead.
	if actions == nil || len(line.Clauses) > 1 && !line.Clauses[1].Joined {
		return nil, errors.New("want one move")
	}
	return actions, nil
}

// Ask returns the odds of a typed move, or with no text those of each choice that the speaker has.
// A move that leaves its dice out is tried with each number of dice that the position allows.
func Ask(ctx context.Context, p engine.Position, speaker int, text string) (tables []Table, err error) {
	if text == "" {
		return oddsOfOptions(ctx, p, speaker)
	}
	var choices [][]engine.Action
	actions, typedErr := actionsOf(p, speaker, text)
	if typedErr == nil {
		choices = append(choices, actions)
	} else {
		for _, dice := range diceOnOffer(p) {
			if actions, err := actionsOf(p, speaker, text+" "+dice); err == nil {
				choices = append(choices, actions)
			}
		}
	}
	if choices == nil {
		return nil, notation.Locate(typedErr, "", 0, text)
	}
	if tables, err = oddsOfEach(ctx, p, choices); tables == nil && err == nil {
		err = fmt.Errorf("nothing is rolled for %q, so it has no odds", text)
	}
	return tables, err
}

func oddsOfOptions(ctx context.Context, p engine.Position, seat int) ([]Table, error) {
	var choices [][]engine.Action
	if seat < p.Seats() {
		for _, a := range p.Legal(seat, nil) {
			if p.Advisable(seat, a) {
				choices = append(choices, []engine.Action{a})
			}
		}
	}
	tables, err := oddsOfEach(ctx, p, choices)
	if tables == nil && err == nil {
		err = errors.New("no dice are in question now: ask for the odds of dice such as 3d6+2, or of a move")
	}
	return tables, err
}

func oddsOfEach(ctx context.Context, p engine.Position, choices [][]engine.Action) (tables []Table, err error) {
	progress := progressOf(ctx)
	if len(choices) > 1 {
		defer progress(len(choices), len(choices))
	}
	for i, actions := range choices {
		ctx := ctx
		if len(choices) > 1 { // One pass covers them all.
			ctx = WithProgress(ctx, func(int, int) { progress(i, len(choices)) })
		}
		more, err := Choice(ctx, p, actions)
		if err != nil {
			return nil, err
		}
		tables = append(tables, more...)
	}
	return tables, nil
}

// diceOnOffer returns each different run of dice that ends a legal choice.
func diceOnOffer(p engine.Position) (runs []string) {
	seen := map[string]bool{}
	for _, seat := range engine.Waiting(p) {
		for _, a := range p.Legal(seat, nil) {
			label := p.Label(a)
			if seen[label] {
				continue
			}
			seen[label] = true
			line, _ := notation.Parse(label) // A label is notation.
			args := line.Clauses[0].Args
			first := slices.IndexFunc(args, func(arg notation.Arg) bool { return arg.Kind == notation.Dice })
			if first < 0 || slices.ContainsFunc(args[first:], func(arg notation.Arg) bool { return arg.IsName() }) {
				continue
			}
			if run := notation.Print(notation.Clause{Args: args[first:]}); !slices.Contains(runs, run) {
				runs = append(runs, run)
			}
		}
	}
	return runs
}

// AtNamedDice returns the position of a solved game at which a typed round
// can be played, changing as few of p's dice as it can; p itself if there is none.
func AtNamedDice(p engine.Position, text string) engine.Position {
	if _, err := actionsOf(p, 0, text); !p.Game().IsSolved() || err == nil || text == "" {
		return p
	}
	now := engine.OnGrid(p)
	best := p
	fewest := len(now.Coordinates()) + 1
	for _, cell := range now.AtEveryDice() {
		changes := 0
		for i, die := range cell.Coordinates() {
			changes += engine.Bits(die != now.Coordinates()[i])
		}
		if _, err := actionsOf(cell, 0, text); err == nil && changes < fewest {
			best = cell
			fewest = changes
		}
	}
	return best
}
