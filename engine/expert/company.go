package expert

import "github.com/bout/bout/engine"

// Company is whoever takes part in a fight besides the expert, for one goroutine. The zero Company is nobody.
type Company struct {
	// Player returns the player of a seat that has a script, or nil for a seat of the expert's. It is asked again
	// for each fight, and for each newcomer, so it should keep the players that it makes.
	Player   func(p engine.Position, seat int) engine.Player
	Director engine.Director // its PlayerFor is not used
	// Work returns what the scripts have taken since it was last called, in seconds of one ordinary core.
	// It must be counted and not timed.
	Work func() float64
}

// seat appends the players of a new fight, and readies them.
func (c *Company) seat(players []engine.Player, p engine.Position, expert engine.Player) []engine.Player {
	for seat := range p.Seats() {
		players = append(players, c.playerFor(p, seat, expert))
	}
	engine.Start(players, true)
	return players
}

func (c *Company) playerFor(p engine.Position, seat int, expert engine.Player) engine.Player {
	if c.Player != nil {
		if player := c.Player(p, seat); player != nil {
			return player
		}
	}
	return expert
}

// direct readies the director for a new fight, and returns it, or nil.
func (c *Company) direct(expert engine.Player) engine.Director {
	if c.Director == nil {
		return nil
	}
	c.Director.Start(true)
	return director{Director: c.Director, company: c, expert: expert}
}

func (c *Company) work() float64 {
	if c.Work == nil {
		return 0
	}
	return c.Work()
}

// A director gives the expert those newcomers who have no script.
type director struct {
	engine.Director
	company *Company
	expert  engine.Player
}

func (d director) PlayerFor(p engine.Position, seat int) engine.Player {
	player := d.company.playerFor(p, seat, d.expert)
	engine.Start([]engine.Player{player}, true)
	return player
}
