package command

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// This file shows how a series of fights stands.

func showMatchLength(call *Call, now series.Series) {
	if now.BestOf == 0 {
		call.Out.Line(screen.Plain, "This is no match now. Its fights stay.")
		return
	}
	showBestOf(call, now.BestOf)
	if len(now.Fights) > 1 || now.Last().Over() {
		call.Out.Indented("", screen.Plain, now.Verdict())
	}
}

func showBestOf(call *Call, length engine.BestOf) {
	call.Out.Line(screen.Plain, "Best of %d: the first to win %s takes it, and a draw does not count.",
		length, notation.Plural(length.Needed(), "fight"))
}

// announceScore gives the score after the last line of a fight, if that is one of a series.
func announceScore(call *Call, last *replays.Node) {
	if !call.options.OnTerminal && series.Length(call.Record()) == 0 {
		return // To count a long piped campaign after each of its fights would be slow.
	}
	if now := series.UpTo(call.Record(), last); now.Scored() {
		call.Out.Indented("  ", screen.Climax, now.Verdict())
	}
}

// matchQuestion returns what to ask after a fight of a match, or "" where the game's own question will do.
func matchQuestion(call *Call) string {
	if !engine.IsOver(call.Position()) || series.Length(call.Record()) == 0 {
		return ""
	}
	now := call.Fight().Standing()
	switch {
	case now.Over():
		return `The match is over: "new" starts another record.`
	case call.options.OnTerminal:
		return fmt.Sprintf("Enter starts fight %d.", len(now.Fights)+1)
	}
	return fmt.Sprintf(`Type %q to start fight %d.`, engine.NextFight, len(now.Fights)+1)
}

// withScore returns the text for the prompt's brackets with the score, if there is one.
func withScore(call *Call, summary string) string {
	now := call.Fight().Standing()
	if !now.Scored() {
		return summary
	}
	if now.BestOf > 0 && now.Over() && now.Last().Over() {
		summary = "match over"
	}
	return now.Score() + ", " + summary
}

// showScore counts the fights of the main line.
func showScore(call *Call) {
	played := series.Of(call.Record())
	if played.BestOf > 0 {
		showBestOf(call, played.BestOf)
	}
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
	call.Out.Indented("", screen.Plain, text)
}
