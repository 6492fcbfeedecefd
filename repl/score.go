package repl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/series"
)

// This file shows how a series of fights stands.

// standing returns the series up to the place where the fight stands.
func (v view) standing() series.Series { return series.UpTo(v.fight.Record(), v.fight.Line()) }

func (v view) showMatchLength() {
	now := v.standing()
	v.out.Line(screen.Plain, "Best of %d: the first to win %s takes it, and a draw does not count.",
		now.BestOf, notation.Plural(now.BestOf.Needed(), "fight"))
	if len(now.Fights) > 1 || now.Last().Over() {
		v.out.Indented("", screen.Plain, now.Verdict())
	}
}

// announceScore gives the score, if the updates have ended a fight of a series.
func (v view) announceScore(updates []live.Update) {
	ends := func(update live.Update) bool {
		played, _ := update.(live.Played)
		return slices.ContainsFunc(played.Events, func(e engine.Event) bool { return e.Kind == "over" })
	}
	if !engine.IsOver(v.fight.Position()) || !slices.ContainsFunc(updates, ends) {
		return
	}
	if !v.onTerminal && series.Length(v.fight.Record()) == 0 {
		return // To count a long piped campaign after each of its fights would be slow.
	}
	if now := v.standing(); now.Scored() {
		v.out.Indented("  ", screen.Climax, now.Verdict())
	}
}

// matchQuestion returns what to ask after a fight of a match, or "" where the game's own question will do.
func (v view) matchQuestion() string {
	if !engine.IsOver(v.fight.Position()) || series.Length(v.fight.Record()) == 0 {
		return ""
	}
	now := v.standing()
	switch {
	case now.Over():
		return `The match is over: "new" starts another record.`
	case v.onTerminal:
		return fmt.Sprintf("Enter starts fight %d.", len(now.Fights)+1)
	}
	return fmt.Sprintf(`Type %q to start fight %d.`, engine.NextFight, len(now.Fights)+1)
}

// withScore returns the text for the prompt's brackets with the score, if there is one.
func (v view) withScore(summary string) string {
	now := v.standing()
	if !now.Scored() {
		return summary
	}
	if now.BestOf > 0 && now.Over() && now.Last().Over() {
		summary = "match over"
	}
	return now.Score() + ", " + summary
}

// score counts the fights of the main line.
func (v view) score() error {
	played := series.Of(v.fight.Record())
	var parts []string
	for _, standing := range played.Standings {
		parts = append(parts, fmt.Sprintf("%s %d", standing.Alias, standing.Wins))
	}
	if played.Draws > 0 {
		parts = append(parts, notation.Plural(played.Draws, "draw"))
	}
	text := "Score: " + cmp.Or(strings.Join(parts, ", "), "nobody has fought yet") + "."
	if verdict := played.Verdict(); played.BestOf > 0 && verdict != "" {
		text = verdict // It holds the score.
	}
	if played.Standings != nil && !played.Last().Over() {
		text += fmt.Sprintf(" Fight %d is not over.", len(played.Fights))
	}
	v.out.Indented("", screen.Plain, text)
	return nil
}
