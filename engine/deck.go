package engine

// A Dealer is a Solvable whose choices are cards that a record can define.
type Dealer interface {
	// DeckKey is equal for two positions whose cards play alike.
	DeckKey() string
	// Opening returns the start of a new fight with this deck and these house rules.
	Opening() Solvable
}

// A Measurer is a Position whose figures depend on what its record has defined.
type Measurer interface {
	// Figures stands in for Game.Figures.
	Figures() []string
}

// FiguresAt names what a simulation from p measures for each seat.
func (g *Game) FiguresAt(p Position) []string {
	if measurer, ok := p.(Measurer); ok {
		return measurer.Figures()
	}
	return g.Figures
}
