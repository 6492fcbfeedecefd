package lobby

import (
	"cmp"
	"net/http"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/bout/bout/repl/front/web"
)

// An overview is all that the lobby's page shows to one member.
type overview struct {
	Name   string     `json:"name"`
	Tables []ownTable `json:"tables"`
	*commons
}

// commons is the part of an overview that is only for those who have had the lobby's link.
type commons struct {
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

func (l *Lobby) showOverview(w http.ResponseWriter, request *http.Request, m member) error {
	const usualFights = 10
	own := l.index.tablesOf(m)
	o := overview{Name: m.Name, Tables: listTables(own, m)}
	if m.IsAdmitted {
		c := l.contents()
		asked, _ := strconv.Atoi(request.URL.Query().Get("fights"))
		listed := min(max(asked, usualFights), mostFightsListed, len(c.fights))
		o.commons = &commons{
			Scenarios:  c.scenarios(),
			Games:      c.gamesFor(own),
			Fights:     listOf(c.fights[:listed]),
			MoreFights: listed < min(len(c.fights), mostFightsListed),
		}
	}
	return web.WriteJSON(w, o)
}

// listTables orders a member's tables: where it is their turn, then the other unfinished ones, and then a few that are over.
func listTables(own []web.Summary, m member) []ownTable {
	const mostOver = 3
	var due, waiting, over []ownTable
	for _, s := range own {
		info, err := os.Stat(s.Path)
		if err != nil {
			continue
		}
		t := ownTable{
			ID:        s.ID,
			Title:     s.Title,
			Game:      s.Game,
			Players:   listOf(s.Players),
			Score:     s.Score,
			Result:    s.Result,
			Free:      s.Free,
			IsDue:     slices.Contains(s.Due, m.hash),
			MayCancel: s.Owner == m.hash && !s.HasMoves,
			Changed:   info.ModTime(),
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
	return listOf(slices.Concat(latestFirst(due), latestFirst(waiting), over))
}

func latestFirst(tables []ownTable) []ownTable {
	slices.SortFunc(tables, func(a, b ownTable) int { return cmp.Or(b.Changed.Compare(a.Changed), cmp.Compare(a.ID, b.ID)) })
	return tables
}

// listOf returns items that JSON writes as a list, and not as null, if there are none.
func listOf[T any](items []T) []T { return append([]T{}, items...) }
