// Package ladder is each game's series of opponents for a newcomer. A rung is only a bundled scenario,
// and how far someone has climbed is read from their records.
package ladder

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/library"
	"github.com/bout/bout/replays/narration"
	"github.com/bout/bout/replays/series"
)

// Word stands for the next rung, where the name of a scenario is wanted.
const Word = "ladder"

// A Rung is one scenario of a ladder. The climber plays the side of its first seat.
type Rung struct {
	Scenario string `json:"scenario"` // its name: the game's, a hyphen and Number
	Number   int    `json:"number"`   // from 1 for the easiest
	Opponent string `json:"opponent"` // as in "Wanda, behind her guard"
	Lesson   string `json:"lesson"`   // the scenario's narration
	Seat     string `json:"seat"`     // the climber's side

	event string // its Event tag, by which a record that was played from it is known
}

var ladders = sync.OnceValue(func() map[*engine.Game][]Rung {
	all := map[*engine.Game][]Rung{}
	for _, name := range games.Names() {
		game, _ := games.Find(name)
		all[game] = readRungs(game)
	}
	return all
})

func readRungs(game *engine.Game) (rungs []Rung) {
	for number := 1; ; number++ {
		name := fmt.Sprintf("%s-%d", game.Name, number)
		opened, err := replays.Example(name)
		if err != nil {
			return rungs
		}
		start := opened.Final()
		event := opened.Tag("Event")
		_, opponent, _ := strings.Cut(event, ": ")
		rungs = append(rungs, Rung{
			Scenario: name,
			Number:   number,
			Opponent: opponent,
			Lesson:   lessonOf(opened.Record),
			Seat:     start.SideName(start.Side(0)),
			event:    event,
		})
	}
}

func lessonOf(r *replays.Record) string {
	var sentences []string
	comments := slices.Clone(r.Root.Comments)
	for _, line := range r.Root.End().Path() {
		comments = append(comments, line.Notes()...)
	}
	for _, comment := range comments {
		if passage := narration.Read(comment); passage.Kind == narration.Words {
			sentences = append(sentences, passage.Text)
		}
	}
	return strings.Join(sentences, " ")
}

// Of returns a game's rungs, the easiest first.
func Of(game *engine.Game) []Rung { return ladders()[game] }

// RungOf returns the rung that a record was played from, if any.
func RungOf(r *replays.Record) (Rung, bool) {
	event := r.Tag("Event")
	if event == "" { // Most records have none, and need not wait for the ladders to be read.
		return Rung{}, false
	}
	rungs := Of(r.Game)
	at := slices.IndexFunc(rungs, func(rung Rung) bool { return rung.event == event })
	if at < 0 {
		return Rung{}, false
	}
	return rungs[at], true
}

// Height returns the number of the rung that a record was played from, if the climber has won a fight of it, or else 0.
func Height(r *replays.Record) int {
	rung, isRung := RungOf(r)
	endsInWin := func(fight series.Fight) bool { return isWon(fight.Final) }
	if !isRung || !slices.ContainsFunc(series.Of(r).Fights, endsInWin) {
		return 0
	}
	return rung.Number
}

// isWon reports whether a position of a rung is a win for the climber.
func isWon(p engine.Position) bool { return engine.IsOver(p) && p.Winner() == p.Side(0) }

// SavedHeight returns the greatest Height among the saved fights of a game. What cannot be read is no win.
func SavedHeight(ctx context.Context, game *engine.Game) (height int) {
	heightOf := func(item library.Item) int {
		if item.Record.Game != game {
			return 0
		}
		return Height(item.Record)
	}
	library.Summarize(ctx, nil, heightOf, func(reached int) { height = max(height, reached) }, func(library.Item, error) {})
	return height
}

// A Step is what a climber does after a fight on a ladder. It is empty after any other.
type Step struct {
	Rung    *Rung `json:"rung"`  // to play next
	IsRetry bool  `json:"retry"` // that is the rung which has just been lost
	IsTop   bool  `json:"top"`   // the last rung has just been won
}

// StepAfter returns the step that follows a position of a record.
func StepAfter(r *replays.Record, p engine.Position) Step {
	rung, isRung := RungOf(r)
	if !isRung || !engine.IsOver(p) {
		return Step{}
	}
	if !isWon(p) {
		return Step{Rung: &rung, IsRetry: true}
	}
	rungs := Of(r.Game)
	if rung.Number == len(rungs) {
		return Step{IsTop: true}
	}
	next := rungs[rung.Number] // Numbers start at 1.
	return Step{Rung: &next}
}
