package command

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

const ladderWord = "ladder"

// rungFor returns the scenario that "new ladder [GAME]" stands for, and any other arguments as they are.
func rungFor(call *Call, args string) (string, error) {
	word, gameName, _ := strings.Cut(args, " ")
	if !notation.Same(word, ladderWord) {
		return args, nil
	}
	r := call.Record()
	game, err := games.Find(cmp.Or(strings.TrimSpace(gameName), r.Game.Name))
	if err != nil {
		return "", err
	}
	if next, isOne := rungAbove(call); isOne && game == r.Game { // The fight in hand may not be recorded.
		return next.Name, nil
	}
	return replays.NextRung(game).Name, nil
}

// rungAbove returns the next rung, if the fight in hand is a win on the one below it.
func rungAbove(call *Call) (replays.Rung, bool) {
	rungs := replays.Ladder(call.Record().Game)
	at := replays.RungOf(call.Record())
	if at < 0 || at == len(rungs)-1 || !replays.Climbs(call.Position()) {
		return replays.Rung{}, false
	}
	return rungs[at+1], true
}

// ladderStep returns what to type after a fight on a ladder, or "" after any other.
func ladderStep(call *Call) string {
	next, isOne := rungAbove(call)
	at := replays.RungOf(call.Record())
	switch {
	case at < 0:
		return ""
	case isOne:
		_, opponent, _ := strings.Cut(next.Title, ": ")
		return fmt.Sprintf(`"new ladder" meets %s.`, opponent)
	case replays.Climbs(call.Position()):
		return `That was the top. "new ladder GAME" climbs another.`
	}
	return fmt.Sprintf(`"new %s" tries again.`, replays.Ladder(call.Record().Game)[at].Name)
}
