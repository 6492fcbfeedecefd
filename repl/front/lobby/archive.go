package lobby

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/front/web"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/ladder"
	"github.com/bout/bout/replays/library"
	"github.com/bout/bout/replays/series"
	"github.com/bout/bout/replays/stats"
)

// An archive is what the folder held when it was last read. Anyone may put records there, so it is read again and again.
type archive struct {
	sync.Mutex
	contents  *contents
	goodUntil time.Time
	isReading bool
	reported  sync.Map // the faults that are in the log
}

type contents struct {
	designs   []scenario     // the folder's own scenarios
	heights   map[string]int // the rung of a ladder that has been won at a table, by the path of its record
	fights    []fight        // the latest first
	standings []stats.Game
}

// A fight is a record whose fight, and any match, is over.
type fight struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Game    string `json:"game"`
	Players string `json:"players"`
	Result  string `json:"result"`
	Date    string `json:"date"`

	path    string
	number  int
	changed time.Time
}

// contents returns what the folder holds. The server spends at most a twentieth of its time on reading that anew,
// and while one request does so, the others get the last reading.
func (l *Lobby) contents() *contents {
	const restPerWork = 19
	a := &l.archive
	a.Lock()
	defer a.Unlock()
	if a.contents != nil && (a.isReading || time.Now().Before(a.goodUntil)) {
		return a.contents
	}
	a.isReading = true
	a.Unlock()
	began := time.Now()
	fresh := l.readContents()
	a.Lock()
	a.contents = fresh
	a.isReading = false
	a.goodUntil = time.Now().Add(restPerWork * time.Since(began))
	return fresh
}

func (l *Lobby) readContents() *contents {
	ctx := context.Background()
	folder := []string{l.options.Folder}
	c := &contents{heights: map[string]int{}}
	library.Summarize(ctx, folder, l.digestOf, c.add, l.reportUnread)
	slices.SortFunc(c.designs, func(a, b scenario) int { return strings.Compare(a.Name, b.Name) })
	slices.SortFunc(c.fights, func(a, b fight) int { return cmp.Or(b.changed.Compare(a.changed), b.number-a.number) })

	tally := stats.NewTally(stats.Options{})
	count := func(item library.Item) error {
		tally.Add(item)
		return nil
	}
	library.Played(ctx, folder, library.Filter{}, library.Visitor{Visit: count, Skip: func(string, error) {}, Skims: true})
	report, _ := tally.Report(ctx) // It fails only with its context.
	c.standings = report.Games
	return c
}

func (l *Lobby) reportUnread(_ library.Item, fault error) {
	if _, isKnown := l.archive.reported.LoadOrStore(fault.Error(), true); !isKnown {
		l.options.Log.Warn("a file of the folder is left out", "cause", fault)
	}
}

// A digest is what one record adds to the contents.
type digest struct {
	path   string
	height int       // on a ladder
	fight  *fight    // nil unless it is over
	design *scenario // nil unless a table can start from it
}

func (l *Lobby) digestOf(item library.Item) digest {
	d := digest{path: item.Path, height: ladder.Height(item.Record)}
	if all := series.Of(item.Record); all.Over() {
		d.fight = new(fightOf(item, all))
		return d
	}
	if isTable(l.options.Home, item.Path) || item.Number > 1 {
		return d
	}
	relative, _ := filepath.Rel(l.options.Folder, item.Path) // It was found there.
	name := filepath.ToSlash(strings.TrimSuffix(relative, filepath.Ext(relative)))
	if design, isOne := scenarioOf(name, item.Record); isOne {
		design.InFolder = true
		design.path = item.Path
		d.design = &design
	}
	return d
}

func (c *contents) add(d digest) {
	if d.height > 0 {
		c.heights[d.path] = d.height
	}
	if d.fight != nil {
		c.fights = append(c.fights, *d.fight)
	}
	if d.design != nil {
		c.designs = append(c.designs, *d.design)
	}
}

func fightOf(item library.Item, all series.Series) fight {
	const idLength = 16
	r := item.Record
	last := all.LastScored()
	var sides []string
	for _, side := range last.Sides() {
		sides = append(sides, strings.Join(series.Players(r, last.Final, side), ", "))
	}
	result := engine.Verdict(last.Final)
	if last.Winner() != engine.NoSide {
		result = "Victory for " + notation.And(series.Players(r, last.Final, last.Winner())) + "."
	}
	return fight{
		ID:      web.Hash(fmt.Sprint(item.Path, " ", item.Number))[:idLength],
		Title:   strings.Clone(cmp.Or(r.Tag("Event"), r.Game.Title)),
		Game:    r.Game.Name,
		Players: strings.Join(sides, " vs "),
		Result:  cmp.Or(all.Verdict(), result),
		Date:    strings.Clone(r.Tag("Date")),
		path:    item.Path,
		number:  item.Number,
		changed: item.Changed,
	}
}

func (l *Lobby) souvenir(request *http.Request, m member) (web.Souvenir, error) {
	if !m.IsAdmitted {
		return web.Souvenir{}, errNotAdmitted
	}
	errGone := web.Refuse(http.StatusNotFound, "there is no such finished fight")
	fights := l.contents().fights
	at := slices.IndexFunc(fights, func(f fight) bool { return f.ID == request.PathValue("fight") })
	if at < 0 {
		return web.Souvenir{}, errGone
	}
	opened, err := replays.Open(fights[at].path, fights[at].number, nil)
	if err != nil || !series.Of(opened.Record).Over() { // A rematch may have begun.
		return web.Souvenir{}, errGone
	}
	return web.SouvenirOf(opened.Record, opened.Root.End(), true)
}

func (l *Lobby) showReplay(w http.ResponseWriter, request *http.Request, m member) error {
	souvenir, err := l.souvenir(request, m)
	if err != nil {
		return err
	}
	page, err := souvenir.Replay(request.Context(), l.turns)
	if err != nil {
		return err
	}
	return web.Write(w, web.HTML, page)
}

func (l *Lobby) sendRecord(w http.ResponseWriter, request *http.Request, m member) error {
	souvenir, err := l.souvenir(request, m)
	if err != nil {
		return err
	}
	return souvenir.Send(w)
}
