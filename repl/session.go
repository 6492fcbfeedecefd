// Package repl is the prompt and its front ends: a terminal, a pipe, JSON lines and a Lua driver.
// Each gives lines to a session, which runs commands, passes moves on to the live fight, and shows what comes back.
package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// Options are the settings of a session.
type Options struct {
	Target   string   // a game or a file; empty for the default game
	Names    []string // of the players of a new game, seat by seat
	Number   int      // of the record in the file, from 1; 0 for the first, unasked
	Replay   bool     // open the record at its start
	At       *int     // open it after this move
	Roles    []scripts.Role
	Director string // a script, or "off"; empty leaves it to the record
	Seed     *uint64
	Dice     string // "auto" or "manual"; empty leaves it to the record
	Rules    string
	Party    string // a saved party or its file, to stand in place of the first team
	RecordTo string
	NoRecord bool
	Tutor    bool // warn of bad moves against a script
	JSON     bool // read requests and write replies, as lines of JSON
}

// Streams are the program's standard streams.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// A front is where lines come from.
type front interface {
	// answer gets one answer to what the fight is blocked on, and gives it to the session.
	answer(request table.Request) error
}

// A session is one sitting at the prompt. It holds the open record, and sends each line to a command or to the fight.
// The types in parts.go do the commands' work.
type session struct {
	options    Options
	streams    Streams
	out, errs  *screen.Screen
	front      front
	onTerminal bool
	observer   func(table.Update) // sees each update before it is shown; may be nil

	// These belong to the line in hand.
	ctx    context.Context
	client table.Client
	label  string // what undo will call it

	// These belong to the open record.
	fight     *table.Fight
	reading   *reading // nil until a line of notation comes
	replaying bool     // it was opened to be studied
	asked     string   // the last question shown

	busy     busy
	files    files
	driver   driver
	tutor    tutor
	tour     mistakeTour
	startup  startup
	seeds    engine.Stream       // for the records after the first, if there is a seed
	looseDie func(sides int) int // rolls dice that are no part of a fight
	greeted  bool
}

// The errors that end a line without being anyone's fault.
var (
	errQuit    = errors.New("quit")
	errDropped = errors.New("dropped") // by Ctrl-C
)

// These set a session's own random streams apart from the dice of its first fight, which have the same seed.
const (
	seedsSalt     = 0x5EED
	looseDiceSalt = 0xD1CE
)

func newSession(options Options, streams Streams) *session {
	s := &session{
		options:  options,
		streams:  streams,
		out:      screen.New(streams.Out),
		errs:     screen.New(streams.Err),
		ctx:      context.Background(),
		looseDie: func(sides int) int { return rand.IntN(sides) + 1 },
	}
	luck := table.Unseeded()
	if seed := options.Seed; seed != nil {
		luck = table.Seeded(*seed)
		s.seeds = engine.Stream(*seed ^ seedsSalt)
		s.looseDie = new(engine.Stream(*seed ^ looseDiceSalt)).Die
	}
	s.startup.session = s
	s.busy.out = streams.Err
	s.tutor.isOn = options.Tutor
	s.driver = driver{session: s, commands: commandSet{}}
	s.begin(edit.New(replays.New(games.Default()), 0), luck)
	return s
}

// seen returns the fight as the client may know it.
func (s *session) seen() *table.Fight {
	if s.client.Side != "" {
		return s.fight.Public()
	}
	return s.fight
}

func (s *session) record() *replays.Record   { return s.seen().Record() }
func (s *session) position() engine.Position { return s.seen().Position() }

// aside returns the screen for what is not a result. For a person it is the same one, which keeps the order.
func (s *session) aside() *screen.Screen {
	if s.onTerminal || s.options.JSON {
		return s.out
	}
	return s.errs
}

// execute performs one line that was typed.
func (s *session) execute(text string) error {
	return s.executeFrom(replays.Origin{Text: text})
}

// executeFrom performs one line: a command, notation, or nothing but Enter.
func (s *session) executeFrom(from replays.Origin) error {
	return s.perform(strings.TrimSpace(from.Text), func() error {
		c, args, isCommand := s.classifier().commandOf(from.Text)
		if !isCommand || c.name != "quit" {
			s.files.leaving = false
		}
		if !isCommand && strings.TrimSpace(from.Text) != "" {
			return s.classifier().suggestCommand(s.read(from), from.Text)
		}
		if err := s.settleHeader(); err != nil {
			return s.classifier().suggestCommand(err, "")
		}
		if isCommand {
			return s.runCommand(c, args)
		}
		return s.enter()
	})
}

// perform runs work under a label for undo, and turns a panic into an error.
// What a script does in turn goes under the label of the line that ran it.
func (s *session) perform(label string, work func() error) (err error) {
	if s.client.IsScript {
		return work()
	}
	outer := s.label
	defer func() {
		s.label = outer
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error, and nothing has changed: %v", fault)
		}
	}()
	s.label = label
	s.driver.analyses = 0
	if !s.driver.inMacro {
		s.driver.macroLines = 0
	}
	return work()
}

// submit gives the fight an input, shows what happens, and gets whatever the fight asks for on the way.
func (s *session) submit(in table.Input) error {
	if err := s.send(in); err != nil {
		return err
	}
	return s.unblock()
}

// send gives the fight an input and shows what happens. The fight may then be blocked.
func (s *session) send(in table.Input) error {
	if _, steps := in.(table.Go); steps {
		s.tour.isOnScreen = false
	}
	client := s.client
	client.CopiesRecord = client.ReadsAhead && s.reading != nil && s.reading.wasSaved
	client.CopiesDirector = client.CopiesRecord && s.reading.wasDirected
	updates, err := s.fight.Submit(s.ctx, client, in, s.label)
	s.show(updates)
	return err
}

// edit changes the record, whole or not at all.
func (s *session) edit(change func(*edit.Editor) error) error { return s.send(table.Edit(change)) }

// unblock has the front end answer until the fight is not blocked. If that fails, the move in hand is dropped.
func (s *session) unblock() error {
	for {
		request, blocked := s.fight.Blocked()
		if !blocked {
			return nil
		}
		if err := s.front.answer(request); err != nil {
			s.drop()
			return err
		}
	}
}

// drop gives up the move that is blocked, if there is one.
func (s *session) drop() {
	if _, blocked := s.fight.Blocked(); blocked {
		outer := s.client
		s.client.Side = ""
		s.send(table.Drop{}) // It cannot fail.
		s.client = outer
	}
}

// answer takes a line that was given while the fight is blocked: the answer, or a command in the meantime.
func (s *session) answer(text string) error {
	text = strings.TrimSpace(text)
	if _, _, isCommand := s.classifier().commandOf(text); isCommand && !strings.EqualFold(text, "roll") {
		return s.execute(text)
	}
	if s.declinesRoll(text) {
		return s.execute(text)
	}
	return s.perform(s.label, func() error { return s.send(table.Answer(text)) })
}

// declinesRoll reports whether an answer is the closing word of the open window, as "take" is at a block's dice.
func (s *session) declinesRoll(text string) bool {
	closer, open := s.fight.Closer()
	word, _, _ := strings.Cut(text, " ")
	return open && !s.fight.PlaysItself(s.fight.Speaker()) && notation.Same(word, s.position().Label(closer))
}

// resume lets scripts move, unless the record was opened to be looked at.
func (s *session) resume() error {
	if s.fight.LookingBack() {
		return nil
	}
	return s.submit(table.PlayOn{})
}

// enter does what an empty line does: whatever plainly comes next.
func (s *session) enter() error {
	p := s.position()
	need := p.Next().Need
	seat := s.fight.Speaker()
	_, inWindow := s.fight.Closer()
	switch {
	case s.fight.LookingBack():
		return s.navigator().next(1)
	case s.fight.MatchGoesOn():
		return s.submit(table.NextFight{})
	case need == engine.Setup && p.Seats() == 0 && s.fight.Line().Parent == nil:
		return castCommand(s)
	case need == engine.Opening && s.fight.FacesScript():
		return s.submit(table.PlayOn{Opening: true})
	case need == engine.Opening:
		return s.view().moves("")
	case !need.IsChoice():
		s.asked = ""
		return nil
	case s.fight.PlaysItself(seat) || p.Forced(seat):
		return s.submit(table.PlayOn{})
	case need == engine.Secret && !s.fight.FacesScript():
		return secretCommand(s)
	case inWindow:
		return s.submitMove(table.CloseWindow{})
	}
	s.out.Line(screen.Quiet, `Type a move. "moves" lists them, and Tab completes.`)
	return nil
}

// show prints what happened in the fight.
func (s *session) show(updates []table.Update) {
	if s.client.Side != "" {
		var private []table.Update
		updates, private = s.fight.PublicUpdates(updates)
		s.backstageAnnouncer().announce(private)
	}
	if s.observer != nil {
		for _, update := range updates {
			s.observer(update)
		}
	}
	s.announcer().announce(updates)
}

// showQuestion says who must do what, except to a script and within a saved record that is being read.
func (s *session) showQuestion() {
	if !s.transcribing() && !s.client.IsScript {
		s.view().showQuestion()
	}
}
