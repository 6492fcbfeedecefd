package lobby

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/front/web"
	"github.com/bout/bout/replays"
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
	designs   []scenario
	fights    []fight // the latest first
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

// contents returns what the folder holds. Reading it takes a twentieth of the time at most, and only one request waits for that.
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
	c := new(contents)
	library.Summarize(ctx, folder, l.digest, func(add func(*contents)) { add(c) }, l.reportUnread)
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

// digest returns how a record adds to the contents.
func (l *Lobby) digest(item library.Item) (add func(*contents)) {
	if all := series.Of(item.Record); all.Over() {
		f := fightOf(item, all)
		return func(c *contents) { c.fights = append(c.fights, f) }
	}
	if _, err := os.Stat(web.PrivatePath(l.options.Home, item.Path)); err == nil || item.Number > 1 || item.Record.HasMoves() {
		return func(*contents) {}
	}
	relative, _ := filepath.Rel(l.options.Folder, item.Path) // It was found there.
	s, isOne := scenarioOf(filepath.ToSlash(strings.TrimSuffix(relative, filepath.Ext(relative))), item.Record)
	s.InFolder = true
	s.path = item.Path
	return func(c *contents) {
		if isOne {
			c.designs = append(c.designs, s)
		}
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
