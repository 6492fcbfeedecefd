package report

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/ladder"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/replays/series"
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

	Record       int    `json:"record,omitempty"` // its number, if its file holds several
	Score        string `json:"score,omitempty"`  // of a series, whose Result and Winner are its last fight's
	SeriesWinner string `json:"series_winner,omitempty"`

	IsRung     bool `json:"-"` // it is a scenario of a ladder
	seriesOver bool
	changed    time.Time // when its file was last written
}

// entryOf describes a record. It copies what is cut from the file's text, so that the text can be freed.
func entryOf(name string, r *replays.Record) Entry {
	fights := series.Of(r)
	last := fights.Last()
	e := Entry{
		Name:     name,
		Game:     r.Game.Name,
		Date:     strings.Clone(r.Tag("Date")),
		Fighters: strings.Clone(replays.Billing(last.Final)),
		Result:   strings.Clone(replays.Result(last.Final)),
		Moves:    last.Last.Number,
		About:    strings.Clone(r.Tag("Event")),
		Score:    fights.Score(),
	}
	if last.Winner() != engine.NoSide {
		e.Winner = strings.Clone(engine.SideAlias(last.Final, last.Winner()))
	}
	if fights.Scored() {
		winner, _ := fights.Winner()
		e.SeriesWinner = strings.Clone(winner.Name)
		e.seriesOver = fights.Over()
	}
	return e
}

// Bundled lists what comes with bout.
func Bundled() Listing {
	list := Listing{Saved: []Entry{}}
	for _, name := range replays.Examples() {
		opened, err := replays.Example(name)
		if err != nil {
			list.Examples = append(list.Examples, Entry{Name: name, Error: err.Error()})
			continue
		}
		entry := entryOf(name, opened.Record)
		if opened.HasMoves() {
			list.Examples = append(list.Examples, entry)
		} else {
			_, entry.IsRung = ladder.RungOf(opened.Record)
			list.Scenarios = append(list.Scenarios, entry)
		}
	}
	for _, script := range scripts.Bundled() {
		list.Scripts = append(list.Scripts, Entry{Name: script.Name, Game: script.Game, About: script.Summary})
	}
	return list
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

// Show shows the whole of a listing, the newest fight last.
func (list Listing) Show(s *screen.Screen) {
	list.showBundled(s)
	if len(list.Saved) == 0 {
		s.Line(screen.Plain, "No fight has been saved yet.")
		return
	}
	showFights(s, "Saved fights, the newest last"+inFolder(list.Saved), oldestFirst(list.Saved))
}

// A section is one kind of what is bundled.
type section struct {
	title   string
	entries []Entry
}

func (list Listing) sections() []section {
	var rungs, scenarios []Entry
	for _, e := range list.Scenarios {
		if e.IsRung {
			rungs = append(rungs, e)
		} else {
			scenarios = append(scenarios, e)
		}
	}
	return []section{
		{"Examples, to replay", list.Examples},
		{"Scenarios, to play", scenarios},
		{"Ladder, to climb", rungs},
		{"Scripts, for npc", list.Scripts},
	}
}

func (list Listing) showBundled(s *screen.Screen) {
	for _, section := range list.sections() {
		s.Line(screen.Strong, "%s", section.title)
		table := new(screen.Table)
		for _, e := range section.entries {
			table.Add(screen.Plain, "  "+e.Name, cmp.Or(e.Game, "any"), e.About)
		}
		s.Table(table)
		s.Blank()
	}
	if len(list.Parties) > 0 {
		ShowParties(s, list.Parties)
		s.Blank()
	}
}

// showNames shows only the names of what is bundled and of the parties.
func (list Listing) showNames(s *screen.Screen) {
	for _, section := range append(list.sections(), section{"Parties, for --party", list.Parties}) {
		var names []string
		for _, e := range section.entries {
			names = append(names, e.Name)
		}
		if names != nil {
			kind, _, _ := strings.Cut(section.title, ",")
			s.Indented(fmt.Sprintf("%-11s", kind), screen.Plain, strings.Join(names, ", "))
		}
	}
	s.Blank()
}
