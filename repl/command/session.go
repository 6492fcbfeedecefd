// Package command holds what can be said to a table: the commands, each a function of a Call, and notation.
// It shows what comes back, and never waits for an answer. The front ends do that.
package command

import (
	"io"
	"math/rand/v2"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// Options are the settings of a Session.
type Options struct {
	Target   string          // a game or a file; empty for the default game
	Opened   *replays.Opened // unless nil, a record that stands in for Target
	Names    []string        // of the players of a new game, seat by seat
	Number   int             // of the record in the file, from 1; 0 for the first, unasked
	Replay   bool            // open the record at its start
	At       *int            // open it after this move
	Roles    []scripts.Role
	Director string // a script, or "off"; empty leaves it to the record
	Seed     *uint64
	Dice     string // "auto" or "manual"; empty leaves it to the record
	Rules    string
	Party    string // a saved party or its file, to stand in place of the first team
	RecordTo string
	NoRecord bool
	Tutor    bool   // warn of bad moves against a script
	JSON     bool   // read requests and write replies, as lines of JSON
	Host     string // the address at which to share the table, if any
	URL      string // the base of its links, where that is not the address

	OnTerminal bool   // a person reads what is shown
	Folder     string // the data folder
	Cache      string // the folder that keeps what the expert has learned; "" for none
	RunBy      string // the Lua driver that plays the fights, if one does
}

// A Session is what lasts from one line to the next at a prompt: the open table, and the user's settings.
type Session struct {
	Table  *table.Table
	Errs   *screen.Screen // standard error
	LuaOut *screen.Screen // where the user's own Lua prints, if not with the rest

	// Audience, unless nil, follows the table from other devices.
	Audience Audience
	// Desk, unless nil, is the game master's front end. It does work for Interject, and then flushes.
	Desk func(work func(master *Call))
	// Turns, unless nil, is shared with other sessions.
	Turns *Turns
	free  chan struct{} // holds a value while nobody has the session

	sitting
	after []func(*Call) error // what commands have left to do once the table has its answer

	options  Options
	stderr   io.Writer // for progress bars
	commands commandSet
	current  *Call // the one that is being performed
	spent    spent
	busy     busy
	files    files
	tutor    tutor
	tour     mistakeTour
	waiting  waitingFlags
	seeds    engine.Stream       // for the records after the first, if there is a seed
	looseDie func(sides int) int // rolls dice that are no part of a fight
	greeted  bool
}

// A sitting is the part of a Session that starts afresh with each record.
type sitting struct {
	reading    *reading       // nil until a line of notation comes
	replaying  bool           // the record was opened to be studied
	timesAsked map[string]int // by engine.Position.Asking
	campaign   campaign
	board      drawnBoard
	asked      string // the last question shown
}

// These set a session's own random streams apart from the dice of its first fight, which have the same seed.
const (
	seedsSalt     = 0x5EED
	looseDiceSalt = 0xD1CE
)

// NewSession returns a session at an empty record. It has some commands besides those of this package.
func NewSession(options Options, stderr io.Writer, more ...Command) *Session {
	s := &Session{
		Errs:     screen.New(stderr),
		options:  options,
		stderr:   stderr,
		commands: commandSet{builtIn: append(builtIn(), more...), own: map[string]Command{}},
		free:     make(chan struct{}, 1),
		tutor:    tutor{isOn: options.Tutor},
		looseDie: func(sides int) int { return rand.IntN(sides) + 1 },
	}
	s.busy.out = s.progressOut
	luck := table.Unseeded()
	if seed := options.Seed; seed != nil {
		luck = table.Seeded(*seed)
		s.seeds = engine.Stream(*seed ^ seedsSalt)
		s.looseDie = new(engine.Stream(*seed ^ looseDiceSalt)).Die
	}
	s.Table = table.New(replays.New(games.Default()), s.tableOptions(luck))
	return s
}

// IsDriven reports whether a Lua driver has the session to itself.
func (s *Session) IsDriven() bool { return s.options.RunBy != "" }

// Current returns the call that is being performed, for Lua, whose functions are given none.
func (s *Session) Current() *Call { return s.current }

func (s *Session) tableOptions(luck table.Luck) table.Options {
	options := table.Options{Luck: luck, Pulse: s.busy.beat, Home: s.home(), Cache: s.options.Cache, Learning: s.busy.learn}
	if s.Turns != nil {
		options.LearningTurn = s.Turns.learning
	}
	return options
}

func (s *Session) home() store.Home {
	return store.Home{Folder: s.options.Folder, File: s.files.reserved, Off: s.options.NoRecord, RunBy: s.options.RunBy}
}
