package engine

import (
	"slices"

	"github.com/bout/bout/notation"
)

// A Director steers a fight from outside, as a game master does.
type Director interface {
	Starter
	// Direct is called after each move, the last one too, and returns lines that are legal in their order.
	Direct(m *Match) ([]Cue, error)
	// PlayerFor returns the player of a fighter who has just joined.
	PlayerFor(p Position, seat int) Player
}

// DirectorSeat stands in a Forfeit for the director, who has no seat.
const DirectorSeat = -1

// A Cue is one line from a director: set-up or rulings, and the comments that follow them.
type Cue struct {
	Clauses  []notation.Clause // none if the comments belong to the move before
	Comments []string
	Index    int // in a Match, the length of the trail when it came
}

// Perform plays the cue on p, for which it was checked. Log may be nil.
func (c Cue) Perform(p Position, log *Log) {
	h := Hand{Log: log}
	h.Play(p, c.Clauses)
}

// InMidMove reports whether the action that is due belongs to the move before:
// a roll, the rest of a choice, or an answer in an open window.
func InMidMove(p Position) bool {
	step := p.Next()
	if step.Need == Roll || step.Need == Partial {
		return true
	}
	if !step.Need.IsChoice() {
		return false
	}
	_, inWindow := p.Closer(step.Seat)
	return inWindow
}

// direct plays the director's cues, unless a move is in progress. It returns the players with those of any newcomers.
func (m *Match) direct(director Director, players []Player) ([]Player, error) {
	p := m.Position
	if InMidMove(p) {
		return players, nil
	}
	cues, err := director.Direct(m)
	if err != nil {
		return nil, &Forfeit{Seat: DirectorSeat, Err: err}
	}
	m.PlayCues(cues)
	for seat := len(players); seat < p.Seats(); seat++ {
		players = append(slices.Clip(players), director.PlayerFor(p, seat))
	}
	return players, nil
}

// PlayCues plays a director's lines, and keeps them in Cues.
func (m *Match) PlayCues(cues []Cue) {
	for _, cue := range cues {
		cue.Index = len(m.Trail)
		cue.Perform(m.Position, nil)
		m.Cues = append(m.Cues, cue)
	}
}

// Hearings returns a copy of the match for each time that a director was asked, within the first n actions of its
// trail. A new director that is asked about each in turn comes to remember what the real one does.
func (m *Match) Hearings(n int) (hearings []*Match) {
	p := m.start.CopyTo(nil)
	trail := slices.Clone(m.Trail[:n])
	cues := slices.Clone(m.Cues)
	played := 0
	for i, a := range trail {
		p.Apply(a, nil)
		if !InMidMove(p) {
			hearings = append(hearings, &Match{
				Game: m.Game, Position: p.CopyTo(nil), Trail: trail[:i+1], Past: m.Past, Cues: cues[:played],
				start: m.start, offset: m.offset, players: m.players, told: -1,
			})
		}
		for ; played < len(cues) && cues[played].Index == i+1; played++ {
			cues[played].Perform(p, nil)
		}
	}
	return hearings
}

// tellCues adds to the history the cues that came after the actions told so far.
func (m *Match) tellCues() {
	for ; m.cuesTold < len(m.Cues) && m.Cues[m.cuesTold].Index <= m.told; m.cuesTold++ {
		cue := m.Cues[m.cuesTold]
		if Resumes(cue.Clauses) {
			m.log.Events = WithoutResult(m.log.Events)
		}
		cue.Perform(m.shadow, &m.log)
	}
}
