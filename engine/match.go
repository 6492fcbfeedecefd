package engine

import (
	"context"
	"slices"
)

// A Player makes the choices of one seat.
type Player interface {
	// Choose returns a legal choice for the seat. One that looks ahead starts from SeenBy,
	// since a caller other than Match.Play may have applied another seat's secret choice.
	Choose(m *Match, seat int) (Action, error)
}

// A Starter is a Player that remembers.
type Starter interface {
	// Start readies it for a fight. It may keep something of the fight before, unless this is the first of a match.
	Start(firstOfMatch bool)
}

// A Finisher is a Player that wants to know how a fight ended.
type Finisher interface {
	Finish(m *Match, seat int) error
}

// Start readies for a fight those players that remember.
func Start(players []Player, firstOfMatch bool) {
	for _, player := range players {
		if starter, ok := player.(Starter); ok {
			starter.Start(firstOfMatch)
		}
	}
}

// Random is the Player that takes any legal choice with equal chance.
type Random struct{}

// Choose implements Player.
func (Random) Choose(m *Match, seat int) (Action, error) {
	legal := m.Legal(seat)
	return legal[Pick(m.Chance(), len(legal))], nil
}

// Default is the Player that follows the game's own sensible play.
type Default struct{}

// Choose implements Player.
func (Default) Choose(m *Match, seat int) (Action, error) {
	return m.Position.Default(seat, m.Chance()), nil
}

// A Match is a fight in progress, as its players see it. One Match can play
// many fights in turn without allocating.
type Match struct {
	Game     *Game
	Position Position
	Trail    []Action // every action since the start
	// Context, unless nil, tells a slow player to give up.
	Context context.Context
	// Past returns the events from before the start. It may be nil.
	Past func() []Event
	// Said collects the lines of dialogue that players speak.
	Said []Speech
	// Cues are the lines that a director has given, in order.
	Cues []Cue

	start         Position
	offset        int // the actions before the start
	dice, players Stream
	legal         []Action
	shadow        Position // the position after the first told actions, for History
	told          int      // the actions that log tells; -1 until History is first called
	cuesTold      int
	log           Log
}

// A Speech is a line of dialogue that goes with the action at an index of the trail.
type Speech struct {
	Index int
	Text  string
}

// Reset begins a fight from start, which it keeps and does not change. Actions
// and rolls say how many of each the fight had seen before that position.
func (m *Match) Reset(start Position, seed uint64, actions, rolls int) {
	m.start = start
	m.Position = start.CopyTo(m.Position)
	m.offset = actions
	m.dice, m.players = Streams(seed)
	m.dice = m.dice.Skip(rolls)
	m.Trail = m.Trail[:0]
	m.Said = m.Said[:0]
	m.Cues = m.Cues[:0]
	m.told = -1
}

// Stopped returns the reason, if a slow player should give up.
func (m *Match) Stopped() error {
	if m.Context == nil {
		return nil
	}
	return m.Context.Err()
}

// Chance returns the random number that belongs to the current decision.
func (m *Match) Chance() uint64 { return m.players.At(m.offset + len(m.Trail)) }

// Legal returns a seat's choices, in memory that the next call reuses.
func (m *Match) Legal(seat int) []Action {
	m.legal = m.Position.Legal(seat, m.legal[:0])
	return m.legal
}

// Play plays until the fight is over or has reached the game's cap, with one
// Player for each seat. A secret choice reaches Position and Trail only once the other seat has made its own.
func (m *Match) Play(players []Player) error { return m.PlayDirected(players, nil) }

// PlayDirected is Play with a director, who is asked after each move and before the fight counts as over.
// The director may be nil.
func (m *Match) PlayDirected(players []Player, director Director) error {
	p := m.Position
	last := p.Round() + m.Game.Cap
	var secrets Secrets
	if secretsOf := p.Game().Secrets; secretsOf != nil {
		secrets = secretsOf(p)
	}
	for step := p.Next(); ; {
		var err error
		switch {
		case step.Need == Roll:
			step = m.Apply(Action(m.dice.Die(step.Sides)))
		case step.Need > Roll: // Setup or Over
			return m.Finish(players)
		case len(m.Trail) >= m.Game.Cap && m.capped(last): // A round takes an action, so the cheap test comes first.
			return nil
		case step.Need == Secret:
			step, err = m.playSecret(secrets, players, step.Seat)
			if err != nil {
				return err
			}
		default:
			a, err := playerAt(players, p, step.Seat).Choose(m, step.Seat)
			if err != nil {
				return &Forfeit{Seat: step.Seat, Err: err}
			}
			step = m.Apply(a)
		}
		if director != nil {
			players, err = m.direct(director, players)
			if err != nil {
				return err
			}
			step = p.Next()
		}
	}
}

// playerAt returns a seat's player. A fighter whom the rules have brought in since the start is played by
// the player of the first seat on its side.
func playerAt(players []Player, p Position, seat int) Player {
	if seat < len(players) {
		return players[seat]
	}
	for other, player := range players {
		if p.Side(other) == p.Side(seat) {
			return player
		}
	}
	return Default{}
}

// Finish tells the players that want to know that the fight has ended.
func (m *Match) Finish(players []Player) error {
	for seat, player := range players {
		if finisher, ok := player.(Finisher); ok {
			if err := finisher.Finish(m, seat); err != nil {
				return &Forfeit{Seat: seat, Err: err}
			}
		}
	}
	return nil
}

// Settle makes the rolls that are owed once a fight is over.
func (m *Match) Settle() {
	p := m.Position
	for seat := range p.Seats() {
		for IsOver(p) && p.Forced(seat) {
			owed := m.Legal(seat)[0]
			m.Trail = append(m.Trail, owed)
			for step := p.Apply(owed, nil); step.Need == Roll; {
				face := Action(m.dice.Die(step.Sides))
				m.Trail = append(m.Trail, face)
				step = p.Apply(face, nil)
			}
		}
	}
}

// Apply plays one action, and returns what is due next.
func (m *Match) Apply(a Action) Step {
	m.Trail = append(m.Trail, a)
	return m.Position.Apply(a, nil)
}

// MaxActions stops a fight whose players dawdle without ever ending a round.
const MaxActions = 100_000

func (m *Match) capped(last int) bool {
	return len(m.Trail) >= MaxActions || m.Position.Round() >= last
}

// A Forfeit is the failure of the player at a seat.
type Forfeit struct {
	Seat int
	Err  error
}

func (f *Forfeit) Error() string { return f.Err.Error() }
func (f *Forfeit) Unwrap() error { return f.Err }

// History returns the events so far. They are worked out only when asked for,
// so a fight whose players never ask pays nothing.
func (m *Match) History() []Event {
	if m.told < 0 {
		m.shadow = m.start.CopyTo(m.shadow)
		m.log.Events = m.log.Events[:0]
		m.told = 0
		m.cuesTold = 0
		if m.Past != nil {
			m.log.Events = slices.Clip(m.Past())
		}
	}
	for ; m.told < len(m.Trail); m.told++ {
		m.tellCues()
		m.shadow.Apply(m.Trail[m.told], &m.log)
	}
	m.tellCues()
	return m.log.Events
}

// Recall returns the position as it was after n actions of the trail.
func (m *Match) Recall(n int) Position {
	if n == len(m.Trail) {
		return m.Position
	}
	p := m.start.CopyTo(nil)
	cues := m.Cues
	for i, a := range m.Trail[:n] {
		p.Apply(a, nil)
		for ; len(cues) > 0 && cues[0].Index == i+1; cues = cues[1:] {
			cues[0].Perform(p, nil)
		}
	}
	return p
}
