// Package stats sums up many records: standings, ratings, and one player's habits and form.
// It takes one record at a time, and keeps numbers instead of records.
package stats

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/library"
	"github.com/bout/bout/replays/series"
)

// FewFights is the number of fights below which a rating or a trend is not worth a claim.
const FewFights = 10

// Options say what is wanted besides the standings.
type Options struct {
	Player   string                // whose records count, and whose profile is worked out; "" for all records
	IsEvent  bool                  // the records are those of one event, whose standings go by matches won
	Reviews  int                   // how many of that player's latest fights of each unsolved game to review
	Progress func(done, total int) // of those reviews; may be nil
}

// A Report is what the records add up to.
type Report struct {
	Fights     int      `json:"fights"`     // that were finished
	Unfinished int      `json:"unfinished"` // which count nowhere else
	Players    []Player `json:"players"`    // over all games, the busiest first
	Games      []Game   `json:"games"`      // the most played first
}

// A Score counts results from one player's side.
type Score struct {
	Fights int `json:"fights"`
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

// Share returns the share of the fights that was won, with a draw as one half.
func (s Score) Share() float64 { return float64(2*s.Wins+s.Draws) / float64(2*max(1, s.Fights)) }

func (s *Score) add(other Score) {
	s.Fights += other.Fights
	s.Wins += other.Wins
	s.Losses += other.Losses
	s.Draws += other.Draws
}

// A Player is someone's results.
type Player struct {
	Name string `json:"name"`
	Score
}

// A Game is the part of a Report about one game. Ratings of different games cannot be compared.
type Game struct {
	Name       string     `json:"game"`
	Fights     int        `json:"fights"`
	Standings  []Standing `json:"standings"`    // the best rated first, or in an event who won most
	HeadToHead []Meeting  `json:"head_to_head"` // each pair once, the better rated as the player
	Profile    *Profile   `json:"player,omitempty"`
}

// A Tally adds up records. The order in which it gets them does not matter.
type Tally struct {
	options    Options
	leagues    map[string]*league // by game
	spellings  map[string]string  // of each folded name
	unfinished int
}

// NewTally returns an empty Tally.
func NewTally(options Options) *Tally {
	return &Tally{options: options, leagues: map[string]*league{}, spellings: map[string]string{}}
}

// A fight is a finished fight with its players.
type fight struct {
	series.Fight
	number int // in its record, from 1
	teams  []team
}

// A team is a side and the folded names of those who play it.
type team struct {
	side    int
	players []string
}

// Add counts the fights of a record's main line.
func (t *Tally) Add(item library.Item) {
	if !item.Record.HasMoves() {
		return // A scenario is no fight.
	}
	all := series.Of(item.Record)
	if t.options.Player != "" && !takesPart(t.options.Player, item.Record, all) {
		return
	}
	var finished []fight
	for i, f := range all.Fights {
		if !item.Counts(i) {
			continue
		}
		if f.Over() {
			finished = append(finished, fight{f, i + 1, t.teams(item, f)})
		} else if f.Last.Number > f.First.Number {
			t.unfinished++
		}
	}
	if len(finished) == 0 {
		return
	}
	l := t.league(item.Record.Game.Name)
	for _, f := range finished {
		l.addFight(f)
	}
	if all.Scored() && all.Over() && item.SeriesCounts() {
		l.addMatch(all, t.teams(item, all.LastScored()))
	}
	if t.options.Player != "" {
		l.profiler.add(item, finished)
	}
}

func takesPart(player string, r *replays.Record, all series.Series) bool {
	for name := range all.AllPlayers(r) {
		if notation.Same(player, name) {
			return true
		}
	}
	return false
}

func (t *Tally) league(game string) *league {
	if t.leagues[game] == nil {
		t.leagues[game] = newLeague(newProfiler(t.options))
	}
	return t.leagues[game]
}

func (t *Tally) teams(item library.Item, f series.Fight) (teams []team) {
	for _, side := range f.Sides() {
		var players []string
		for _, name := range series.Players(item.Record, f.Final, side) {
			key := notation.Fold(name)
			t.spellings[key] = min(name, cmp.Or(t.spellings[key], name)) // Capitals sort first.
			players = append(players, key)
		}
		teams = append(teams, team{side, players})
	}
	return teams
}

// Report works out the ratings and the profile. The only error is the context's.
func (t *Tally) Report(ctx context.Context) (*Report, error) {
	report := &Report{Unfinished: t.unfinished, Players: []Player{}, Games: []Game{}}
	totals := map[string]Score{}
	for _, name := range slices.Sorted(maps.Keys(t.leagues)) {
		l := t.leagues[name]
		game := Game{Name: name, Fights: l.fights}
		game.Standings, game.HeadToHead = l.standings(t.spellings)
		if t.options.IsEvent {
			slices.SortStableFunc(game.Standings, Standing.CompareInEvent)
		}
		if player := notation.Fold(t.options.Player); l.players[player] != nil {
			profile, err := l.profiler.profile(ctx, t.spellings[player])
			if err != nil {
				return nil, err
			}
			game.Profile = profile
		}
		for _, standing := range game.Standings {
			total := totals[standing.Name]
			total.add(standing.Score)
			totals[standing.Name] = total
		}
		report.Fights += l.fights
		report.Games = append(report.Games, game)
	}
	for _, name := range slices.Sorted(maps.Keys(totals)) {
		report.Players = append(report.Players, Player{name, totals[name]})
	}
	slices.SortStableFunc(report.Players, func(a, b Player) int { return b.Fights - a.Fights })
	slices.SortStableFunc(report.Games, func(a, b Game) int { return b.Fights - a.Fights })
	return report, nil
}
