package table

// A Client is whoever gives an input, or looks. With neither Side nor Watches, it is the game master.
type Client struct {
	Mode    Mode
	Side    string // the fighter or team that it plays
	Watches bool   // it is a spectator
	Ask     string // the ID of the question that it answers; "" if it does not say
}

// A Mode is the way in which a client's inputs come.
type Mode uint8

// The modes.
const (
	Program  Mode = iota // a request at a time, each after the reply to the last
	Keyboard             // typed
	// Pipe is for lines that were written without a sight of their results. The next may be a move that
	// would otherwise be made unasked, such as a goon's strike, so the fight asks for Leave before each.
	Pipe
	Record // a Pipe of a saved record, which holds its director's lines and its match's fights already
	Script // from a Lua driver, whose dice are never manual, and whose inputs are one step for undo until Commit
)

// IsMaster reports whether the client may do and see everything.
func (c Client) IsMaster() bool { return c.Side == "" && !c.Watches }

// Attended reports whether someone sees each result and can react. The decision of a script that fails
// then goes to them, and they are not hurried past a window.
func (c Client) Attended() bool { return c.Mode == Program || c.Mode == Keyboard }

// ReadsAhead reports whether the client's next line is there already.
func (c Client) ReadsAhead() bool { return c.Mode == Pipe || c.Mode == Record }
