package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/scripts"
)

// A Listing is what there is to open and to seat.
type Listing struct {
	Saved     []Entry `json:"saved"`
	Examples  []Entry `json:"examples"`
	Scenarios []Entry `json:"scenarios"`
	Scripts   []Entry `json:"scripts"`
	Parties   []Entry `json:"parties,omitempty"`
}

// An Entry is one record or script.
type Entry struct {
	Name     string `json:"name"`
	Game     string `json:"game,omitempty"`
	Path     string `json:"path,omitempty"`
	Date     string `json:"date,omitempty"`
	Fighters string `json:"fighters,omitempty"`
	Result   string `json:"result,omitempty"`
	Winner   string `json:"winner,omitempty"` // what people call the side that won
	Moves    int    `json:"moves,omitempty"`
	About    string `json:"about,omitempty"`
	Error    string `json:"error,omitempty"`
}

func entryOf(name string, opened replays.Opened, err error) Entry {
	if err != nil {
		return Entry{Name: name, Error: err.Error()}
	}
	p := opened.Final()
	winner := ""
	if p.Winner() != engine.NoSide {
		winner = engine.SideAlias(p, p.Winner())
	}
	return Entry{
		Name: name, Game: opened.Game.Name, Date: opened.Tag("Date"), Fighters: replays.Billing(p),
		Result: replays.Result(p), Winner: winner, Moves: opened.Root.End().Number, About: opened.Tag("Event"),
	}
}

// Bundled lists what comes with bout.
func Bundled() Listing {
	list := Listing{Saved: []Entry{}}
	for _, name := range replays.Examples() {
		opened, err := replays.Example(name)
		if entry := entryOf(name, opened, err); entry.Moves > 0 {
			list.Examples = append(list.Examples, entry)
		} else {
			list.Scenarios = append(list.Scenarios, entry)
		}
	}
	for _, script := range scripts.Bundled() {
		list.Scripts = append(list.Scripts, Entry{Name: script.Name, Game: script.Game, About: script.Summary})
	}
	return list
}

// List lists what is bundled and the saved fights, the newest first.
func List() (Listing, error) {
	list := Bundled()
	paths, err := replays.Saved()
	for _, path := range paths {
		opened, err := replays.Open(path, 1, nil)
		entry := entryOf(strings.TrimSuffix(filepath.Base(path), replays.Extension), opened, err)
		entry.Path = path
		list.Saved = append(list.Saved, entry)
	}
	if err != nil {
		return list, err
	}
	list.Parties, err = Parties()
	return list, err
}

// Parties lists the saved parties, with their older versions.
func Parties() ([]Entry, error) {
	names, err := party.Names()
	var entries []Entry
	for _, name := range names {
		p, err := party.Open(name)
		if err != nil {
			entries = append(entries, Entry{Name: name, Error: err.Error()})
			continue
		}
		fighters := strings.Join(p.Fighters(), ", ")
		entries = append(entries, Entry{Name: name, Game: p.Record.Game.Name, Path: p.Path, Fighters: fighters})
	}
	return entries, err
}

// ShowParties shows parties, if there are any.
func ShowParties(s *screen.Screen, entries []Entry) {
	if len(entries) == 0 {
		return
	}
	s.Line(screen.Strong, "Parties, for --party")
	table := new(screen.Table)
	for _, e := range entries {
		if e.Error != "" {
			table.Add(screen.Harm, "  "+e.Name, "", `damaged: "party show" says how`)
		} else {
			table.Add(screen.Plain, "  "+e.Name, e.Game, e.Fighters)
		}
	}
	s.Table(table)
}

// Show shows a listing.
func (list Listing) Show(s *screen.Screen) {
	for i, entries := range [][]Entry{list.Examples, list.Scenarios, list.Scripts} {
		s.Line(screen.Strong, "%s", [...]string{"Examples, to replay", "Scenarios, to play", "Scripts, for npc"}[i])
		table := new(screen.Table)
		for _, e := range entries {
			table.Add(screen.Plain, "  "+e.Name, cmp.Or(e.Game, "any"), e.About)
		}
		s.Table(table)
		s.Blank()
	}
	if len(list.Parties) > 0 {
		ShowParties(s, list.Parties)
		s.Blank()
	}
	if len(list.Saved) == 0 {
		s.Line(screen.Plain, "No fight has been saved yet.")
		return
	}
	s.Line(screen.Strong, "Saved fights, the newest last, in %s", filepath.Dir(list.Saved[0].Path))
	table := new(screen.Table)
	for _, e := range slices.Backward(list.Saved) {
		if e.Error != "" {
			table.Add(screen.Harm, "  "+e.Name, "", `damaged: "bout check" says where`)
			continue
		}
		result := cmp.Or(map[string]string{"*": "in progress", "draw": "a draw"}[e.Result], "won by "+cmp.Or(e.Winner, e.Result))
		if e.Date != "" && !strings.HasPrefix(e.Name, e.Date) {
			result += ", " + e.Date
		}
		table.Add(screen.Plain, "  "+e.Name, e.Game, fmt.Sprintf("%s: %s", e.Fighters, result))
	}
	s.Table(table)
}
