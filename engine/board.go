package engine

// A Board is a picture of a position, which a terminal draws as tables and a page as cards.
type Board struct {
	Groups []Group  `json:"groups"`
	Notes  []string `json:"notes,omitempty"`
}

// A Group is a set of pieces whose cells have the same labels.
type Group struct {
	Title  string  `json:"title,omitempty"`
	Pieces []Piece `json:"pieces"`
}

// A Piece is a fighter, or several that are alike.
type Piece struct {
	Name   string   `json:"name"`
	Count  int      `json:"count,omitempty"` // how many it stands for; 0 is one
	Active bool     `json:"active,omitempty"`
	Out    bool     `json:"out,omitempty"`
	Cells  []Cell   `json:"cells"`
	Badges []string `json:"badges,omitempty"`
	Detail string   `json:"detail,omitempty"`
}

// A Cell is one fact about a Piece. Text always says it; the other fields let it be drawn.
type Cell struct {
	Label string `json:"label"`
	Text  string `json:"text"`
	Value int    `json:"value,omitempty"` // with Max, a bar
	Max   int    `json:"max,omitempty"`
	Dice  []Die  `json:"dice,omitempty"`
	Card  string `json:"card,omitempty"` // the rank of a playing card
}

// A Die is one die to draw.
type Die struct {
	Sides   int  `json:"sides"`
	Face    int  `json:"face,omitempty"` // 0 for a die not yet rolled
	Dropped bool `json:"dropped,omitempty"`
}

// A Sheeter is a Position that has a character sheet for each fighter.
type Sheeter interface {
	// Sheet returns the rows of a sheet, each a label and its text.
	Sheet(seat int) [][2]string
}
