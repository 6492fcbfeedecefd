// Package series divides a record into its fights, and keeps their score.
package series

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// Tag is the key of the tag that makes a record a match, and gives its length.
const Tag = "BestOf"

// A Fight is one fight of a record.
type Fight struct {
	First *replays.Node   // the root, or the line that says "fight"
	Last  *replays.Node   // the line before the next fight's First
	Final engine.Position // after Last
}

// Over reports whether the fight has ended.
func (f Fight) Over() bool { return engine.IsOver(f.Final) }

// Winner returns the side that won, or engine.NoSide for a draw and for a fight that is not over.
func (f Fight) Winner() int { return f.Final.Winner() }

// Drawn reports whether the fight has ended without a winner.
func (f Fight) Drawn() bool { return f.Over() && f.Winner() == engine.NoSide }

// Sides returns the sides that fought, in the order of their first seats.
func (f Fight) Sides() []int { return engine.Sides(f.Final) }

// Lines returns the lines from First to Last.
func (f Fight) Lines() []*replays.Node {
	lines := make([]*replays.Node, f.Last.Depth()-f.First.Depth()+1)
	n := f.Last
	for i := range slices.Backward(lines) {
		lines[i] = n
		n = n.Parent
	}
	return lines
}

// A Standing is one side's wins. A side is known from fight to fight by its Side.
type Standing struct {
	Side  string // as notation and the Result tag name it
	Alias string // as narration names it
	Name  string // as the score names it: its one player, or else its alias
	Wins  int
}

// A Series is the fights of one line of a record.
type Series struct {
	Fights     []Fight    // at least one
	Later      int        // how many of them came after a match was decided, and are in no score
	Standings  []Standing // in the order in which the sides first fought
	Draws      int
	IsCampaign bool          // it is no match, and its fighters carry their wounds from fight to fight
	BestOf     engine.BestOf // 0 unless it is a match
}

// Of returns the series of a record's main line.
func Of(r *replays.Record) Series { return UpTo(r, r.Root.End()) }

// UpTo returns the series as it stands after a line, which may be in a variation.
func UpTo(r *replays.Record, end *replays.Node) Series {
	s := Series{BestOf: Length(r)}
	for last := end; last != nil; {
		first := last.FightStart()
		s.Fights = append(s.Fights, Fight{First: first, Last: last})
		last = first.Parent
	}
	slices.Reverse(s.Fights)
	for i := range s.Fights {
		s.Fights[i].Final = r.At(s.Fights[i].Last).Position
	}
	s.IsCampaign = r.Game.Party != nil && len(s.Fights) > 1 && s.BestOf == 0
	s.score(r)
	return s
}

// score counts the fights, up to the one that decides a match.
func (s *Series) score(r *replays.Record) {
	for i, fight := range s.Fights {
		if s.BestOf > 0 && s.BestOf.Decided(s.wins(), i) {
			s.Later = len(s.Fights) - i
			break
		}
		s.count(r, fight)
	}
	s.tellApart()
}

// As returns the series that r's main line would be as a match of some length, or with 0 as no match.
func As(r *replays.Record, length engine.BestOf) Series {
	s := Series{Fights: Of(r).Fights, BestOf: length}
	s.score(r)
	return s
}

// Length returns the length of the match that a record's tag asks for, or 0.
func Length(r *replays.Record) engine.BestOf {
	n, _ := parseTag(r) // A stored tag may hold anything, and then it makes no match.
	return n
}

// CheckTag refuses a record whose tag is not the length of a match.
func CheckTag(r *replays.Record) error {
	_, err := parseTag(r)
	return err
}

func parseTag(r *replays.Record) (engine.BestOf, error) {
	text := strings.TrimSpace(r.Tag(Tag))
	if text == "" {
		return 0, nil
	}
	n, err := engine.ParseBestOf(text)
	if err != nil {
		return 0, fmt.Errorf("the %s tag makes no match: %w", Tag, err)
	}
	return n, nil
}

func (s *Series) count(r *replays.Record, f Fight) {
	if f.Drawn() {
		s.Draws++
	}
	for _, side := range f.Sides() {
		key := f.Final.SideName(side)
		i := slices.IndexFunc(s.Standings, func(t Standing) bool { return notation.Same(t.Side, key) })
		if i < 0 {
			i = len(s.Standings)
			s.Standings = append(s.Standings, Standing{Side: key})
		}
		standing := &s.Standings[i]
		standing.Alias = engine.SideAlias(f.Final, side)
		standing.Name = standing.Alias
		if players := Players(r, f.Final, side); len(players) == 1 {
			standing.Name = players[0]
		}
		if f.Winner() == side {
			standing.Wins++
		}
	}
}

// tellApart gives the sides their aliases back if two have one name, as when a script plays itself.
func (s *Series) tellApart() {
	for i, standing := range s.Standings {
		if slices.ContainsFunc(s.Standings[:i], func(t Standing) bool { return notation.Same(t.Name, standing.Name) }) {
			for j := range s.Standings {
				s.Standings[j].Name = s.Standings[j].Alias
			}
			return
		}
	}
}

func (s Series) wins() []int {
	wins := make([]int, len(s.Standings))
	for i, standing := range s.Standings {
		wins[i] = standing.Wins
	}
	return wins
}

// Last returns the latest fight.
func (s Series) Last() Fight { return s.Fights[len(s.Fights)-1] }

// LastScored returns the latest fight that is in the score: in a match that is over, the one that decided it.
func (s Series) LastScored() Fight { return s.Fights[len(s.Fights)-1-s.Later] }

// Scored reports whether there is a score to show: the record is a match, or has rematches.
func (s Series) Scored() bool {
	return len(s.Standings) > 1 && (s.BestOf > 0 || len(s.Fights) > 1 && !s.IsCampaign)
}

// Over reports whether a match is decided, or else whether the last fight has ended.
func (s Series) Over() bool {
	if !s.LastScored().Over() {
		return false
	}
	return s.BestOf == 0 || s.BestOf.Decided(s.wins(), len(s.Fights)-s.Later)
}

// Leader returns the side with the most wins, unless the lead is shared.
func (s Series) Leader() (Standing, bool) {
	i := engine.Leader(s.wins())
	if i == engine.NoSide {
		return Standing{}, false
	}
	return s.Standings[i], true
}

// Winner returns the leader of a series that is over.
func (s Series) Winner() (Standing, bool) {
	if !s.Over() {
		return Standing{}, false
	}
	return s.Leader()
}
