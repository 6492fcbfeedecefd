package engine

// A Portrayer is a Position that can be drawn for a spectator who has never played. Its words need no manual,
// and none of them is meant for a prompt.
type Portrayer interface {
	// Portrait returns how a seat looks now.
	Portrait(seat int) Portrait
	// Caption says in a few words where the fight stands, as in "Round 3". It may be "".
	Caption() string
	// Acts returns who did what to whom in the events of one move. It is asked of the position after them.
	Acts(events []Event) []Act
	// Legend explains the aim of the game, and each word that its portraits and its narration use.
	Legend() []Term
}

// A Portrait is the picture of one fighter, apart from its name and side.
type Portrait struct {
	Role   string   `json:"role,omitempty"`  // its class or kind, where its name does not say it
	Crowd  string   `json:"crowd,omitempty"` // for a minor fighter, the name of those that it is drawn small among
	Life   Gauge    `json:"life,omitzero"`
	Facts  []Fact   `json:"facts,omitempty"`
	Badges []string `json:"badges,omitempty"` // passing states, a word or two each
}

// A Gauge shows how near a fighter is to falling. It is full when fresh and empty when fallen.
type Gauge struct {
	Text  string `json:"text"` // "12/20 HP"
	Value int    `json:"value"`
	Max   int    `json:"max"` // 0 for no gauge
}

// A Fact is something that a fighter has: a number, or dice.
type Fact struct {
	Label string `json:"label"`
	Text  string `json:"text"`
	Sides int    `json:"sides,omitempty"` // of a die to draw as the fact's emblem; 0 for none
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

// A Term is one entry of a legend.
type Term struct {
	Word    string // "" for a paragraph that stands alone
	Meaning string
}
