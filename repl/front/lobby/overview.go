package lobby

import (
	"cmp"
	"net/http"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/repl/front/web"
	"github.com/bout/bout/replays/stats"
	"github.com/bout/bout/scripts"
)

// An overview is all that the lobby's page shows to one member.
type overview struct {
	Name   string     `json:"name"`
	Tables []ownTable `json:"tables"`
	*clubRoom
}

// A clubRoom is the part of an overview that takes the lobby's link.
type clubRoom struct {
	Scenarios  []scenario `json:"scenarios"`
	Games      []game     `json:"games"`
	Fights     []fight    `json:"fights"`
	MoreFights bool       `json:"more_fights"`
}

type ownTable struct {
	ID        string    `json:"id"`
	Title     string    `json:"title"`
	Game      string    `json:"game"`
	Players   []string  `json:"players"`
	Score     string    `json:"score"`
	Result    string    `json:"result"`
	Free      int       `json:"free"`
	IsDue     bool      `json:"your_turn"`
	MayCancel bool      `json:"may_cancel"`
	Changed   time.Time `json:"changed"`
}

type game struct {
	Name      string           `json:"name"`
	Title     string           `json:"title"`
	Opponents []opponent       `json:"opponents"` // the one to start with first
	Standings []stats.Standing `json:"standings"`
}

type opponent struct {
	Name  string `json:"name"`
	About string `json:"about"`
}

func (l *Lobby) showOverview(w http.ResponseWriter, request *http.Request, m member) error {
	const usualFights = 10
	o := overview{Name: m.Name, Tables: l.tablesOf(m)}
	if m.IsAdmitted {
		c := l.contents()
		asked, _ := strconv.Atoi(request.URL.Query().Get("fights"))
		listed := min(max(asked, usualFights), mostFightsListed, len(c.fights))
		o.clubRoom = &clubRoom{
			Scenarios:  c.scenarios(),
			Games:      c.games(),
			Fights:     append([]fight{}, c.fights[:listed]...),
			MoreFights: listed < min(len(c.fights), mostFightsListed),
		}
	}
	return web.WriteJSON(w, o)
}

// tablesOf returns a member's tables: where it is their turn, then the other unfinished ones, and then a few that are over.
func (l *Lobby) tablesOf(m member) []ownTable {
	const mostOver = 3
	var own []web.Summary
	l.index.each(func(s web.Summary) {
		if slices.Contains(s.Members, m.hash) {
			own = append(own, s)
		}
	})
	var due, waiting, over []ownTable
	for _, s := range own {
		info, err := os.Stat(s.Path)
		if err != nil {
			continue
		}
		t := ownTable{
			ID: s.ID, Title: s.Title, Game: s.Game, Players: append([]string{}, s.Players...),
			Score: s.Score, Result: s.Result, Free: s.Free, Changed: info.ModTime(),
			IsDue: slices.Contains(s.Due, m.hash), MayCancel: s.Owner == m.hash && !s.HasMoves,
		}
		switch {
		case t.IsDue:
			due = append(due, t)
		case t.Result == "":
			waiting = append(waiting, t)
		default:
			over = append(over, t)
		}
	}
	over = latestFirst(over)[:min(len(over), mostOver)]
	return append([]ownTable{}, slices.Concat(latestFirst(due), latestFirst(waiting), over)...)
}

func latestFirst(tables []ownTable) []ownTable {
	slices.SortFunc(tables, func(a, b ownTable) int { return cmp.Or(b.Changed.Compare(a.Changed), cmp.Compare(a.ID, b.ID)) })
	return tables
}

func (c *contents) games() (all []game) {
	for _, name := range games.Names() {
		rules, _ := games.Find(name)
		g := game{Name: name, Title: rules.Title, Standings: []stats.Standing{}}
		for _, script := range scripts.Bundled() {
			if slices.Contains(scripts.Names(name), script.Name) {
				at := len(g.Opponents)
				if script.Name == rules.Opponent {
					at = 0
				}
				g.Opponents = slices.Insert(g.Opponents, at, opponent{Name: script.Name, About: script.Summary})
			}
		}
		if at := slices.IndexFunc(c.standings, func(s stats.Game) bool { return s.Name == name }); at >= 0 {
			g.Standings = c.standings[at].Standings
		}
		all = append(all, g)
	}
	return all
}
