package lobby

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/repl/front/web"
	"github.com/bout/bout/replays/ladder"
	"github.com/bout/bout/replays/stats"
	"github.com/bout/bout/scripts"
)

// A game is what the lobby shows one member of one game.
type game struct {
	Name      string           `json:"name"`
	Title     string           `json:"title"`
	Opponents []opponent       `json:"opponents"` // the one to start with first
	Ladder    []ladder.Rung    `json:"ladder"`
	Beaten    int              `json:"beaten"` // the number of the highest rung that the member has won
	Standings []stats.Standing `json:"standings"`
}

type opponent struct {
	Name  string `json:"name"`
	About string `json:"about"`
}

// gamesFor describes every game to the member who has the given tables.
func (c *contents) gamesFor(own []web.Summary) (all []game) {
	for _, name := range games.Names() {
		rules, _ := games.Find(name)
		all = append(all, game{
			Name:      name,
			Title:     rules.Title,
			Opponents: opponentsIn(rules),
			Ladder:    listOf(ladder.Of(rules)),
			Beaten:    c.heightIn(name, own),
			Standings: c.standingsOf(name),
		})
	}
	return all
}

func opponentsIn(rules *engine.Game) (opponents []opponent) {
	names := scripts.Names(rules.Name)
	for _, script := range scripts.Bundled() {
		if !slices.Contains(names, script.Name) {
			continue
		}
		at := len(opponents)
		if script.Name == rules.Opponent {
			at = 0
		}
		opponents = slices.Insert(opponents, at, opponent{Name: script.Name, About: script.Summary})
	}
	return opponents
}

// heightIn returns the highest rung of a game's ladder that has been won at any of the tables.
func (c *contents) heightIn(gameName string, tables []web.Summary) (height int) {
	for _, table := range tables {
		if table.Game == gameName {
			height = max(height, c.heights[table.Path])
		}
	}
	return height
}

func (c *contents) standingsOf(gameName string) []stats.Standing {
	for _, one := range c.standings {
		if one.Name == gameName {
			return one.Standings
		}
	}
	return []stats.Standing{}
}
