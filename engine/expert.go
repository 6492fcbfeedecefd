package engine

// An Expert is a Position whose game has a stronger player than the default one.
// The coach plays fights out with it, so it must be quick.
type Expert interface {
	// ExpertChoice is like State.Default. It keeps to what Judge.Advisable allows, and does not allocate.
	ExpertChoice(seat int, chance uint64) Action
	// ExpertWork estimates what one such choice takes with its dice, in seconds of one ordinary core.
	ExpertWork() float64
}

// ExpertChoice returns the choice of a game's strongest quick player.
func ExpertChoice(p Position, seat int, chance uint64) Action {
	if expert, ok := p.(Expert); ok {
		return expert.ExpertChoice(seat, chance)
	}
	return p.Default(seat, chance)
}
