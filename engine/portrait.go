package engine

// A Portrayer is a Position that can say who did what.
type Portrayer interface {
	// Acts returns who did what to whom in the events of one move. It is asked of the position after them.
	Acts(events []Event) []Act
}

// An Act is one thing that a fighter did.
type Act struct {
	Actor   string   `json:"actor"` // as Name gives it
	Verb    string   `json:"verb"`  // "Heavy Strike", "blocks"
	Targets []string `json:"targets,omitempty"`
	Card    string   `json:"card,omitempty"` // the rank of a playing card
	Dice    []Die    `json:"dice,omitempty"`
	Total   int      `json:"total,omitempty"` // what the dice came to, where they add up
}
