// Package repl is the prompt: it plays what is typed or piped, lets scripts
// answer, and keeps the record saved.
package repl

import (
	"context"
	"io"
	"math/rand/v2"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// Options are the settings of a session.
type Options struct {
	Target   string // a game or a file; empty for the default game
	Number   int    // of the record in the file, from 1; 0 for the first, unasked
	Replay   bool   // open the record at its start
	At       *int   // open it after this move
	Roles    []scripts.Role
	Seed     *uint64
	Dice     string // "auto" or "manual"; empty leaves it to the record
	Rules    string
	RecordTo string
	NoRecord bool
}

// Streams are the program's standard streams.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// A session is one sitting at the prompt.
type session struct {
	Options
	streams     Streams
	out, errs   *screen.Screen
	input       input
	interactive bool            // a person sees each error, and can try again
	ctx         context.Context // of the command in progress
	seeds       engine.Stream   // for the fights after the first
	loose       engine.Stream   // for dice that are no part of a fight

	fight

	host         scripts.Host
	driver       *scripts.Driver
	custom       []command
	nesting      int            // of macros and sourced files
	scripted     int            // above 0 while Lua or a macro of Lua's is giving the orders
	luaOut       *screen.Screen // where a driving script prints, if not with the rest
	reserved     *replays.File  // what --record names, until a fight has been saved there
	waitingRoles []scripts.Role // of flags, until piped input has named its game
	saved        []string       // the files written
	analyses     int            // that a script has asked for in the command in progress
	greeted      bool
	leaving      bool // a second quit goes, though the fight is unsaved
	lost         bool // a fight could not be saved where it should
}

// A fight is all that a session knows of one record.
type fight struct {
	record *replays.Record
	cursor
	seed      uint64
	seedUsed  bool
	replaying bool          // the record was opened to be studied
	browsing  bool          // the last thing done was to look, so Enter steps forward
	open      *replays.Node // a line just written, which answers in its window may still join
	asked     string        // the last question shown

	store
	journal
	cast
	paste
}

// A cursor is a place in the record.
type cursor struct {
	at    *replays.Node
	point replays.Point   // as the record gives it; never changed in place
	live  engine.Position // the same, after any choices that are not written down
}

func newSession(options Options, streams Streams) *session {
	s := &session{Options: options, streams: streams, out: screen.New(streams.Out), errs: screen.New(streams.Err), ctx: context.Background()}
	s.seed = uint64(rand.Uint32())
	if options.Seed != nil {
		s.seed = *options.Seed
	}
	s.seeds, s.loose = engine.Stream(s.seed^0x5EED), engine.Stream(s.seed^0xD1CE)
	s.host.Print = func(script, text string) {
		if !s.rehearsing {
			s.aside().Indented("", screen.Quiet, "["+script+"] "+text)
		}
	}
	s.begin(replays.New(games.Default()), s.seed)
	return s
}

// aside returns the screen for what is not a result. On a terminal it is the same one, which keeps the order.
func (s *session) aside() *screen.Screen {
	if s.interactive {
		return s.out
	}
	return s.errs
}

// begin makes a record the current one, at the end of its main line, with no file yet.
func (s *session) begin(r *replays.Record, seed uint64) {
	s.fight = fight{record: r, seed: seed, store: store{unrecorded: s.NoRecord}}
	s.roles, s.unseated = scripts.RolesOf(r.NPCs(), r.Game)
	s.jump(r.Root.End())
	s.size = s.at.Depth()
}

// nextSeed returns the seed for a new fight, which is the last one's if that has not been used.
func (s *session) nextSeed() uint64 {
	if !s.seedUsed {
		return s.seed
	}
	return s.seeds.Next() >> 32
}

// useSeed notes in the record that the seed has decided something.
func (s *session) useSeed() {
	s.seedUsed, s.transcribing = true, false
	if seed := strconv.FormatUint(s.seed, 10); s.record.Tag("Seed") != seed {
		s.record.SetTag("Seed", seed)
	}
}

// jump moves to another line. Scripts start afresh there, so that they know nothing of other lines.
func (s *session) jump(n *replays.Node) {
	s.at, s.point, s.open = n, s.record.At(n), nil
	s.live, s.players, s.handedOver = s.point.Position, nil, ""
}
