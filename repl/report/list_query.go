package report

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/library"
)

// A ListQuery is what "list" is asked for, in a shell or at the prompt.
type ListQuery struct {
	Sources []string // files and folders; none for the saved fights
	Filter  library.Filter
	Most    int  // how many of the newest fights; 0 if it was not said
	All     bool // more than a screenful

	doubts  []error // about the records that Find could not hold against the filter
	found   int     // the fights that Find found, before Most cut them
	unknown string  // what Find has to say of players who are in no record
}

// AddFlags defines the flags that only a list has. The filter has its own.
func (q *ListQuery) AddFlags(set *pflag.FlagSet) {
	set.BoolVar(&q.All, "all", false, "on a terminal, list everything and not only a screenful")
	set.BoolVar(&q.Filter.Won, "won", false, "only what the first --player won")
	set.BoolVar(&q.Filter.Lost, "lost", false, "only what the first --player lost")
	set.FuncP("newest", "n", "list only the newest `N` fights", func(text string) error {
		most, err := strconv.Atoi(text)
		if err != nil || most < 1 {
			return errors.New("want a whole number from 1")
		}
		q.Most = most
		return nil
	})
}

// onlyFights reports whether the query leaves out the parties and what is bundled.
func (q *ListQuery) onlyFights() bool {
	return len(q.Sources) > 0 || !q.Filter.IsZero() || q.Most > 0
}

// Find lists what is asked for, the newest fight first. A damaged record is an entry with an Error. A source that
// cannot be opened is an error, which comes with the entries of the others.
func (q *ListQuery) Find(ctx context.Context) (Listing, error) {
	list := Listing{Saved: []Entry{}, Examples: []Entry{}, Scenarios: []Entry{}, Scripts: []Entry{}}
	if (q.Filter.Won || q.Filter.Lost) && q.Filter.Player == "" {
		return list, errors.New("--won and --lost need --player NAME, to say whose")
	}
	var failure error
	if !q.onlyFights() {
		list = Bundled()
		list.Parties, failure = Parties()
	}
	home, _ := replays.Home() // Without one, every fight goes by its path.
	home = filepath.Clean(home)
	var found []*Entry // Pointers are cheaper to append and to sort.
	roster := library.NewRoster(q.Filter)
	type finding struct {
		entry *Entry
		doubt error
	}
	summary := func(item library.Item) finding {
		roster.Add(item.Record)
		if !q.Filter.Matches(item.Record) {
			return finding{doubt: q.Filter.Doubt(item)}
		}
		return finding{entry: placed(entryOf("", item.Record), item, home)}
	}
	add := func(f finding) {
		if f.entry != nil {
			found = append(found, f.entry)
		} else if f.doubt != nil {
			q.doubts = append(q.doubts, f.doubt)
		}
	}
	err := library.Summarize(ctx, q.Sources, summary, add, func(item library.Item, err error) {
		if item.Number == 0 && slices.Contains(q.Sources, item.Path) {
			failure = errors.Join(failure, err)
		} else {
			found = append(found, placed(Entry{Error: err.Error()}, item, home))
		}
	})
	if err != nil {
		return list, err
	}
	q.unknown = roster.Unknown()
	q.sort(found)
	q.found = len(found)
	if q.Most > 0 {
		found = firstFights(found, q.Most)
	}
	list.Saved = slices.Grow(list.Saved, len(found))
	for _, e := range found {
		list.Saved = append(list.Saved, *e)
	}
	return list, failure
}

// ShowDoubts names the records that Find left out because it could not read their dates.
func (q *ListQuery) ShowDoubts(s *screen.Screen) {
	for _, doubt := range q.doubts {
		s.Verbatim(screen.Harm, "skipped: "+doubt.Error())
	}
}

// firstFights cuts entries off after a number of fights. A damaged record does not count as one.
func firstFights(entries []*Entry, fights int) []*Entry {
	for i, e := range entries {
		if fights == 0 {
			return entries[:i]
		}
		if e.Error == "" {
			fights--
		}
	}
	return entries
}

// placed returns an entry with where its record is, under a name that opens it.
func placed(e Entry, item library.Item, home string) *Entry {
	e.Name = item.Path
	e.Path = item.Path
	e.changed = item.Changed
	if filepath.Dir(item.Path) == home {
		e.Name = strings.TrimSuffix(filepath.Base(item.Path), replays.Extension)
	}
	if item.Several {
		e.Record = item.Number
	}
	return &e
}

// sort puts the newest first. The saved fights go by when they were written, as "last" does. Other files may have
// been copied since, so their Date tags come first.
func (q *ListQuery) sort(entries []*Entry) {
	dates := map[*Entry]string{}
	if len(q.Sources) > 0 {
		for _, e := range entries {
			dates[e] = cmp.Or(library.Date(e.Date), e.changed.Format(time.DateOnly))
		}
	}
	slices.SortFunc(entries, func(a, b *Entry) int {
		return cmp.Or(
			strings.Compare(dates[b], dates[a]),
			b.changed.Compare(a.changed),
			len(b.Path)-len(a.Path),
			strings.Compare(b.Path, a.Path),
			b.Record-a.Record,
		)
	})
}
