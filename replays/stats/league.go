package stats

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays/series"
)

// A Standing is a player's place in one game.
type Standing struct {
	Player
	Rating     float64 `json:"rating"`
	Error      float64 `json:"error"`   // the 95% margin of Rating
	Matches    int     `json:"matches"` // the finished records of several fights
	MatchesWon int     `json:"matches_won"`
}

// CompareInEvent is negative if s stands above other in an event: by more matches won, then by fewer not won,
// and then by more fights won and fewer lost.
func (s Standing) CompareInEvent(other Standing) int {
	return cmp.Or(other.MatchesWon-s.MatchesWon, s.Matches-other.Matches, other.Wins-s.Wins, s.Losses-other.Losses)
}

// A Meeting is one player's results against another.
type Meeting struct {
	Player   string `json:"player"`
	Opponent string `json:"opponent"`
	Score
}

// Reversed returns the meeting as the opponent sees it.
func (m Meeting) Reversed() Meeting {
	return Meeting{m.Opponent, m.Player, Score{Fights: m.Fights, Wins: m.Losses, Losses: m.Wins, Draws: m.Draws}}
}

// A league holds the results of one game, by folded names.
type league struct {
	fights    int
	players   map[string]*Standing
	rivalries map[[2]string]*rivalry // the names in sorted order
	profiler  *profiler
}

// A rivalry is the results of the first of two players against the second.
type rivalry struct {
	Score
	// These are for the ratings, where a fight of teams is shared out among its pairs of opponents.
	weight, weightedScore float64
}

func newLeague(p *profiler) *league {
	return &league{players: map[string]*Standing{}, rivalries: map[[2]string]*rivalry{}, profiler: p}
}

func (f fight) scoreOf(side int) Score {
	switch f.Winner() {
	case side:
		return Score{Fights: 1, Wins: 1}
	case engine.NoSide:
		return Score{Fights: 1, Draws: 1}
	}
	return Score{Fights: 1, Losses: 1}
}

func (l *league) standing(name string) *Standing {
	if l.players[name] == nil {
		l.players[name] = new(Standing)
	}
	return l.players[name]
}

func (l *league) addFight(f fight) {
	l.fights++
	for _, own := range f.teams {
		score := f.scoreOf(own.side)
		for _, name := range own.players {
			l.standing(name).add(score)
		}
		for _, other := range f.teams {
			bothLost := score.Losses > 0 && other.side != f.Winner()
			if other.side != own.side && !bothLost {
				l.addMeetings(own, other, score)
			}
		}
	}
}

// addMeetings counts the pairs whose first name is in the first team. The call with the teams swapped counts the rest.
func (l *league) addMeetings(own, other team, score Score) {
	weight := 1 / float64(len(own.players)*len(other.players))
	for _, player := range own.players {
		for _, opponent := range other.players {
			if player >= opponent {
				continue
			}
			pair := [2]string{player, opponent}
			if l.rivalries[pair] == nil {
				l.rivalries[pair] = new(rivalry)
			}
			r := l.rivalries[pair]
			r.add(score)
			r.weight += weight
			r.weightedScore += float64(weight * score.Share())
		}
	}
}

// addMatch credits a finished series to the teams of the fight that ended it.
func (l *league) addMatch(all series.Series, teams []team) {
	winner, isWon := all.Winner()
	last := all.LastScored()
	for _, t := range teams {
		for _, name := range t.players {
			l.standing(name).Matches++
			if isWon && notation.Same(winner.Side, last.Final.SideName(t.side)) {
				l.standing(name).MatchesWon++
			}
		}
	}
}

func (l *league) standings(spellings map[string]string) ([]Standing, []Meeting) {
	names := slices.Sorted(maps.Keys(l.players))
	pairs := slices.SortedFunc(maps.Keys(l.rivalries), func(a, b [2]string) int { return slices.Compare(a[:], b[:]) })
	pairings := make([]pairing, len(pairs))
	for i, pair := range pairs {
		first, _ := slices.BinarySearch(names, pair[0])
		second, _ := slices.BinarySearch(names, pair[1])
		pairings[i] = pairing{first, second, l.rivalries[pair].weight, l.rivalries[pair].weightedScore}
	}
	standings := make([]Standing, len(names))
	for i, r := range rate(len(names), pairings) {
		standings[i] = *l.players[names[i]]
		standings[i].Name = spellings[names[i]]
		standings[i].Rating = math.Round(r.value)
		standings[i].Error = math.Round(r.margin)
	}
	meetings := make([]Meeting, len(pairs))
	for i, p := range pairings {
		meetings[i] = Meeting{standings[p.first].Name, standings[p.second].Name, l.rivalries[pairs[i]].Score}
		if standings[p.first].Rating < standings[p.second].Rating {
			meetings[i] = meetings[i].Reversed()
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Rating, a.Rating) })
	slices.SortStableFunc(meetings, func(a, b Meeting) int { return b.Fights - a.Fights })
	return standings, meetings
}
