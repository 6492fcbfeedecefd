package lobby

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/front/web"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
	"github.com/bout/bout/scripts"
)

// A scenario is a fight that a table can start from.
type scenario struct {
	Name     string `json:"name"`
	Title    string `json:"title"`
	Game     string `json:"game"`
	InFolder bool   `json:"in_folder"`
	Sides    []side `json:"sides"`

	path string // if it is in the folder
}

// A side is one of a scenario's.
type side struct {
	Name       string   `json:"name"`
	Fighters   []string `json:"fighters"` // that a person could play
	IsScripted bool     `json:"scripted"` // the scenario gives nobody there to a person
}

// A setUp says how a table is to start.
type setUp struct {
	Scenario string `json:"scenario"`
	Seat     string `json:"seat"`     // a fighter or a team for whoever starts it; "" for none
	Opponent string `json:"opponent"` // who plays the other sides: a bundled script, "human", or "" as the scenario says
	BestOf   int    `json:"best_of"`  // 0 for one fight, unless the scenario is a match
}

// scenarioOf returns what the list says of a record. It is false unless a fight can start there.
func scenarioOf(name string, r *replays.Record) (scenario, bool) {
	if r.HasMoves() {
		return scenario{}, false
	}
	p := r.Final()
	if !p.Next().Need.IsChoice() {
		return scenario{}, false
	}
	fight := table.New(r, table.Options{Luck: table.Unseeded()}).SeenBy(table.Client{})
	s := scenario{Name: name, Title: cmp.Or(r.Tag("Event"), name), Game: r.Game.Name}
	for _, team := range engine.Sides(p) {
		one := side{Name: p.SideName(team), Fighters: []string{}, IsScripted: true}
		for seat := range p.Seats() {
			if p.Side(seat) == team && !p.Automatic(seat) {
				one.Fighters = append(one.Fighters, p.Name(seat))
				one.IsScripted = one.IsScripted && fight.IsNPC(seat)
			}
		}
		s.Sides = append(s.Sides, one)
	}
	return s, true
}

var bundledScenarios = sync.OnceValue(func() (bundled []scenario) {
	for _, name := range slices.Concat(games.Names(), replays.Examples()) {
		found, err := replays.ResolveBundled(name)
		if err != nil {
			continue
		}
		if s, isOne := scenarioOf(name, found.Record); isOne {
			if found.IsGame {
				s.Title = found.Game.Title
			}
			bundled = append(bundled, s)
		}
	}
	return bundled
})

// scenarios returns the folder's, and then the bundled ones that have other names.
func (c *contents) scenarios() []scenario {
	all := slices.Clone(c.designs)
	for _, s := range bundledScenarios() {
		if !slices.ContainsFunc(c.designs, func(own scenario) bool { return notation.Same(own.Name, s.Name) }) {
			all = append(all, s)
		}
	}
	return all
}

// recordFor returns a new record of a scenario from the list. No name from a request ever becomes a path.
func (l *Lobby) recordFor(asked setUp) (*replays.Record, error) {
	name := strings.TrimSuffix(asked.Scenario, replays.Extension)
	if game, err := games.Find(name); err == nil {
		name = cmp.Or(game.Scenario, game.Name)
	}
	all := l.contents().scenarios()
	at := slices.IndexFunc(all, func(s scenario) bool { return notation.Same(s.Name, name) })
	if at < 0 {
		return nil, web.Refuse(http.StatusNotFound, "there is no scenario %.40q on the list", asked.Scenario)
	}
	record, err := all[at].read()
	if err != nil {
		return nil, err
	}
	if err := all[at].arrange(record, asked); err != nil {
		return nil, web.Refuse(http.StatusBadRequest, "%v", err)
	}
	return record, nil
}

func (s scenario) read() (*replays.Record, error) {
	if s.InFolder {
		opened, err := replays.Open(s.path, 1, nil)
		return opened.Record, err
	}
	found, err := replays.ResolveBundled(s.Name)
	return found.Record, err
}

// arrange writes the opponent and the length of the match into a record's tags.
func (s scenario) arrange(r *replays.Record, asked setUp) error {
	r.SetTag("Date", "")
	if asked.BestOf != 0 && asked.BestOf != 1 {
		if _, err := engine.ParseBestOf(strconv.Itoa(asked.BestOf)); err != nil {
			return err
		}
		r.SetTag(series.Tag, strconv.Itoa(asked.BestOf))
	}
	if err := checkOpponent(asked.Opponent, r.Game); err != nil {
		return err
	}
	own := s.sideOf(asked.Seat)
	roles := []string{r.Tag("NPC")}
	for i, one := range s.Sides {
		player := asked.Opponent
		if i == own {
			player = scripts.Person
		}
		roles = append(roles, one.rolesFor(player)...)
	}
	r.SetTag("NPC", strings.TrimSpace(strings.Join(roles, " ")))
	return nil
}

// rolesFor returns what the NPC tag needs to give a side to a script or to a person. With "" the side stays as it is.
func (s side) rolesFor(player string) (roles []string) {
	isPerson := scripts.IsPerson(player)
	if player == "" || isPerson && !s.IsScripted {
		return nil
	}
	names := s.Fighters
	if len(names) == 0 && !isPerson { // A crowd that plays itself can still take a script as a team.
		names = []string{s.Name}
	}
	for _, name := range names {
		roles = append(roles, notation.Set(name, player).String())
	}
	return roles
}

func checkOpponent(name string, game *engine.Game) error {
	names := append(scripts.Names(game.Name), scripts.Person)
	if name != "" && !slices.Contains(names, name) {
		return web.Refuse(http.StatusBadRequest, "there is no opponent %.40q: want %s", name, notation.Or(names))
	}
	return nil
}

// sideOf returns the index of a seat's side, or else of the first that the scenario means for people.
func (s scenario) sideOf(seat string) int {
	isSeat := func(name string) bool { return notation.Same(name, seat) }
	hasSeat := func(one side) bool { return isSeat(one.Name) || slices.ContainsFunc(one.Fighters, isSeat) }
	if at := slices.IndexFunc(s.Sides, hasSeat); at >= 0 {
		return at
	}
	return max(0, slices.IndexFunc(s.Sides, func(one side) bool { return !one.IsScripted }))
}
