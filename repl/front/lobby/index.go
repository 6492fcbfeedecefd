package lobby

import (
	"log/slog"
	"os"
	"slices"
	"sync"

	"github.com/bout/bout/repl/front/web"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/library"
)

// An index sums up every table, in memory or not. It is never stored, since the records and their side files say it all.
type index struct {
	log    *slog.Logger
	lock   sync.Mutex
	tables map[string]web.Summary // by ID
}

func readIndex(options Options) *index {
	x := &index{log: options.Log, tables: map[string]web.Summary{}}
	paths, err := library.Files([]string{options.Folder})
	if err != nil {
		x.log.Warn("a part of the folder cannot be read", "cause", err)
	}
	for _, path := range paths {
		if err := x.read(options.Home, path); err != nil {
			x.log.Warn("a table cannot be read, and is left out", "record", path, "cause", err)
		}
	}
	return x
}

// read adds a record, if it is a table's.
func (x *index) read(home, path string) error {
	if !isTable(home, path) {
		return nil
	}
	opened, err := replays.Open(path, 1, nil)
	if err != nil {
		return err
	}
	t := table.New(opened.Record, table.Options{Luck: table.Unseeded()})
	t.Resume(opened, table.Opening{})
	side, err := web.ReadSideFile(home, t)
	if side != nil {
		x.tables[side.ID] = web.SummaryOf(t, side.Company, side.Unwritten)
	}
	return err
}

// isTable reports whether a record is one of a table, which has a private file beside it in the data folder.
func isTable(home, path string) bool {
	_, err := os.Stat(web.PrivatePath(home, path))
	return err == nil
}

// Changed implements web.Club.
func (x *index) Changed(s web.Summary) {
	if s.Owner == "" && len(s.Members) == 0 { // It is still being started.
		return
	}
	x.lock.Lock()
	defer x.lock.Unlock()
	if s.Result != "" && x.tables[s.ID].Result == "" {
		x.log.Info("a fight has ended", "record", s.Path, "result", s.Result)
	}
	x.tables[s.ID] = s
}

func (x *index) find(id string) (s web.Summary, exists bool) {
	x.lock.Lock()
	defer x.lock.Unlock()
	s, exists = x.tables[id]
	return s, exists
}

func (x *index) forget(id string) {
	x.lock.Lock()
	defer x.lock.Unlock()
	delete(x.tables, id)
}

func (x *index) each(visit func(web.Summary)) {
	x.lock.Lock()
	defer x.lock.Unlock()
	for _, s := range x.tables {
		visit(s)
	}
}

func (x *index) count(counts func(web.Summary) bool) (n int) {
	x.each(func(s web.Summary) {
		if counts(s) {
			n++
		}
	})
	return n
}

// tablesOf returns the tables at which a member plays, or which they have started.
func (x *index) tablesOf(m member) (own []web.Summary) {
	x.each(func(s web.Summary) {
		if slices.Contains(s.Members, m.hash) {
			own = append(own, s)
		}
	})
	return own
}
