package library

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// A Roster finds out which of a filter's players are in no record at all. Several goroutines may use it.
type Roster struct {
	mutex   sync.Mutex
	missing []string        // the players who are looked for and not yet seen
	seen    map[string]bool // every name so far, from which to suggest one
}

// NewRoster returns a Roster that looks for the filter's players.
func NewRoster(f Filter) *Roster {
	roster := &Roster{seen: map[string]bool{}}
	if f.Player != "" {
		roster.missing = append([]string{f.Player}, f.With...)
	}
	return roster
}

// Add notes a record's players. It does nothing once all who are looked for have been seen.
func (ro *Roster) Add(r *replays.Record) {
	ro.mutex.Lock()
	defer ro.mutex.Unlock()
	if len(ro.missing) == 0 {
		return
	}
	for name := range series.Of(r).AllPlayers(r) {
		ro.seen[strings.Clone(name)] = true // The copy lets the file's text be freed.
		ro.missing = slices.DeleteFunc(ro.missing, func(m string) bool { return notation.Same(m, name) })
	}
}

// Unknown names each player who was not seen, with the nearest name that was. It is "" if all were seen.
func (ro *Roster) Unknown() string {
	ro.mutex.Lock()
	defer ro.mutex.Unlock()
	var sentences []string
	for _, name := range ro.missing {
		sentences = append(sentences, fmt.Sprintf("Nobody in these records is called %s.", name))
		nearest := notation.Closest(name, slices.Sorted(maps.Keys(ro.seen)))
		if nearest != "" {
			sentences = append(sentences, fmt.Sprintf("Did you mean %s?", nearest))
		}
	}
	return strings.Join(sentences, " ")
}
