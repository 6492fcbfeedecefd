package table

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays/series"
)

// A View is a game's view of the position, with what only the table knows.
type View struct {
	Game  string `json:"game"`
	Title string `json:"title"`
	engine.View
	Match *Match `json:"match"` // nil unless the record is a match, or a series with a score
}

// A Match is how the fights of a record stand.
type Match struct {
	BestOf int     `json:"best_of"` // 0 for a series that is no match
	Fight  int     `json:"fight"`   // the number of this one
	Score  []Score `json:"score"`
	Draws  int     `json:"draws"`
	Over   bool    `json:"over"`
	Text   string  `json:"text"` // the same in a sentence
}

// A Score is one side's wins.
type Score struct {
	Side string `json:"side"`
	Name string `json:"name"` // as people say it
	Wins int    `json:"wins"`
}

func (t *Table) viewFor(who Client) View {
	seen := t.SeenBy(who)
	r := seen.Record()
	view := View{Game: r.Game.Name, Title: r.Title(), View: seen.Position().View(), Match: matchOf(seen.Standing())}
	for seat := range view.Fighters {
		fighter := &view.Fighters[seat]
		fighter.Scripted = t.fight.IsNPC(seat)
		fighter.Due = fighter.Due && !t.fight.hasChosen(seat)
	}
	if request, isBlocked := t.fight.Blocked(); isBlocked && request.Need == Faces {
		view.awaitDice(request, seen.Position())
	}
	return view
}

// awaitDice shows that only a roll is due. The position cannot say so, since it is still the one before the move.
func (v *View) awaitDice(request Request, p engine.Position) {
	v.Need = engine.Roll
	v.Turn = request.Name
	roller, isThere := engine.SeatWithID(p, request.Fighter)
	for seat := range v.Fighters {
		v.Fighters[seat].Due = isThere && seat == roller
	}
}

func matchOf(played series.Series) *Match {
	if !played.Scored() {
		return nil
	}
	match := &Match{
		BestOf: int(played.BestOf),
		Fight:  len(played.Fights),
		Draws:  played.Draws,
		Over:   played.BestOf > 0 && played.Over(),
		Text:   played.Verdict(),
	}
	for _, standing := range played.Standings {
		match.Score = append(match.Score, Score{Side: standing.Side, Name: standing.Name, Wins: standing.Wins})
	}
	return match
}
