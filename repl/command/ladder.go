package command

import (
	"fmt"
	"os"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays/ladder"
)

// withRung returns the scenario that "ladder [GAME]" stands for, and any other text as it is.
// The game in hand is meant if none is named.
func withRung(call *Call, text string) (string, error) {
	word, gameName := cutWord(text)
	if !notation.Same(word, ladder.Word) || isFile(text) {
		return text, nil
	}
	game := call.Record().Game
	if gameName != "" {
		var err error
		game, err = games.Find(gameName)
		if err != nil {
			return "", err
		}
	}
	return nextRung(call, game)
}

func nextRung(call *Call, game *engine.Game) (scenario string, err error) {
	rungs := ladder.Of(game)
	if rungs == nil {
		return "", fmt.Errorf("%s has no ladder", game.Name)
	}
	height := 0
	if game == call.Record().Game {
		height = ladder.Height(call.Record()) // It may not be recorded, or be below what was reached before.
	}
	if height == 0 {
		height = ladder.SavedHeight(call.Ctx, game)
	}
	return rungs[min(height, len(rungs)-1)].Scenario, nil
}

// ladderStep returns what to type after a fight on a ladder, or "" after any other.
func ladderStep(call *Call) string {
	step := ladder.StepAfter(call.Record(), call.Position())
	switch {
	case step.IsTop:
		return fmt.Sprintf(`That was the top. "new ladder %s" climbs another.`, gameAfter(call.Record().Game))
	case step.IsRetry:
		return fmt.Sprintf(`"new %s" tries again.`, step.Rung.Scenario)
	case step.Rung != nil:
		return fmt.Sprintf(`"new ladder" meets %s.`, step.Rung.Opponent)
	}
	return ""
}

// gameAfter returns the name of the next game in the list, or after the last the first.
func gameAfter(game *engine.Game) string {
	names := games.Names()
	return names[(slices.Index(names, game.Name)+1)%len(names)]
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
