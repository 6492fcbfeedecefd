package repl

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/replays/playtest"
	"github.com/bout/bout/scripts"
)

// begin makes an editor's record the open one, to be saved as a new file.
func (s *session) begin(editor *edit.Editor, seed uint64) {
	s.fight = live.New(editor, live.Dice{Seed: seed})
	s.fight.Pulse = s.busy.beat
	s.reading = nil
	s.replaying = false
	s.asked = ""
	s.saveWith(store.New(editor, s.files.reserved))
	s.applyDiceMode()
}

func (s *session) saveWith(saver *store.Saver) {
	if s.options.NoRecord {
		saver.TurnOff()
	}
	s.files.saver = saver
}

// start closes the open record and begins another. Lines is at least how many its file has, or 0.
func (s *session) start(r *replays.Record, lines int) *edit.Editor {
	s.putAway()
	if s.files.saver.Path() != "" {
		s.files.reserved = nil
	}
	dice := s.fight.Dice()
	if dice.Used { // Otherwise the seed is still good for this one.
		dice.Seed = s.seeds.Next() >> 32
	}
	editor := edit.New(r, lines)
	s.begin(editor, dice.Seed)
	return editor
}

func (s *session) setSeed(seed uint64, used bool) {
	s.fight.SetDice(live.Dice{Seed: seed, Used: used, Rollers: s.fight.Dice().Rollers})
}

// changeGame gives a record that has no lines yet to another game. All but its house rules carry over.
func (s *session) changeGame(game *engine.Game) {
	old := s.record()
	before := s.fight
	editor := edit.New(replays.New(game), 0)
	s.fight = live.New(editor, s.fight.Dice())
	s.fight.Pulse = s.busy.beat
	s.files.saver.Follow(editor)
	tags := slices.DeleteFunc(slices.Clone(old.Tags), func(tag notation.Tag) bool { return tag.Key == "Rules" })
	s.edit(func(e *edit.Editor) error { return addHeader(e, tags, old.Root.Comments) }) // They were within the limits.
	s.edit(func(e *edit.Editor) error { return e.Hold(old.Scripts...) })
	s.seatAgain(before)
	if s.startup.awaitsGame() {
		s.startup.waiting.rules = s.options.Rules
	}
}

// seatAgain gives a new record the roles of the one before.
func (s *session) seatAgain(before *live.Fight) {
	if script := before.Director(); script != nil && s.fight.Director() == nil {
		if err := s.send(live.Direct{Script: script}); err != nil {
			s.aside().Error(err)
		}
	}
	for _, role := range before.Roles() {
		seat := live.SeatWithVoice{Seat: live.Seat{Role: role, FromStart: true}, Quiet: before.IsQuiet(role.Name)}
		if err := s.send(seat); err != nil {
			s.aside().Error(err)
		}
	}
	s.takeAsOpened()
}

// takeAsOpened makes what has been done to the record so far a part of opening it: not to be undone, nor saved for its own sake.
func (s *session) takeAsOpened() {
	s.edit(func(e *edit.Editor) error {
		e.Settle()
		return nil
	})
}

// load opens a game or a file. A record with moves is resumed in place, and anything else is played in a new file.
// Stdin is nil once the prompt reads it.
func (s *session) load(name string, number int, toReplay bool, stdin io.Reader) error {
	game, err := games.Find(cmp.Or(name, games.Default().Name))
	if err == nil && !toReplay && number > 1 {
		return fmt.Errorf("%s is a game, and --game picks a record of a file", game.Name)
	}
	if err == nil && !toReplay {
		s.start(replays.New(game), 0)
		return nil
	}
	opened, damage := replays.Open(name, max(1, number), stdin)
	if damage != nil {
		t, onTerminal := s.front.(*terminal)
		if opened.Record == nil || !onTerminal {
			return playtest.GameOrFile(name, damage)
		}
		if !t.agreesToCopy(damage) {
			return errors.New("the record is not opened")
		}
	}
	s.resumeRecord(opened, toReplay, damage != nil)
	if opened.More && number == 0 {
		s.aside().Line(screen.Quiet, "%s holds more records, and this is the first. --game N picks another.", name)
	}
	if !toReplay {
		return nil
	}
	s.replaying = true
	s.applyDiceMode()
	start, _ := s.fight.Line().Move(0) // There is always a move 0.
	return s.navigator().browse(start)
}

// resumeRecord makes a record that was read the open one, and decides where it is saved.
func (s *session) resumeRecord(opened replays.Opened, toReplay, damaged bool) {
	editor := s.start(opened.Record, opened.Lines)
	hasMoves := opened.HasMoves()
	redirected := s.files.reserved != nil
	switch {
	case opened.File != nil && (hasMoves || toReplay) && !redirected:
		s.saveWith(store.InPlace(editor, opened.File))
	case hasMoves && (damaged || redirected):
		s.files.saver.KeepCopy()
	}
	seed, err := strconv.ParseUint(strings.TrimSpace(opened.Tag("Seed")), 10, 64)
	if err == nil && hasMoves {
		s.setSeed(seed, true)
	} else if err == nil && s.options.Seed == nil {
		s.aside().Line(screen.Quiet, "A scenario gets new dice each time, whatever its Seed tag says. --seed repeats them.")
	}
}

// newRecord starts a fight of a game, or from a copy of a record.
func (s *session) newRecord(name string, options scripts.Options) error {
	r, err := findRecord(name, options.Bundled)
	if err != nil {
		return err
	}
	if err := r.AddRules(options.Rules); err != nil {
		return errors.New(err.Error()) // Its place is within the rules, and not within the line.
	}
	s.start(r, 0)
	if options.Seed != nil {
		s.setSeed(*options.Seed, false)
	}
	if options.Unrecorded {
		s.files.saver.TurnOff()
	}
	return nil
}

func findRecord(name string, bundledOnly bool) (*replays.Record, error) {
	if game, err := games.Find(name); err == nil {
		return replays.New(game), nil
	}
	var opened replays.Opened
	var err error
	if bundledOnly {
		opened, err = replays.Example(name)
	} else {
		opened, err = replays.Open(name, 1, nil)
	}
	return opened.Record, playtest.GameOrFile(name, err)
}

func newCommand(s *session, args string) error {
	partyName, args, err := cutParty(args)
	if err != nil {
		return err
	}
	name, rules := splitName(args)
	if strings.HasPrefix(args[len(name):], "=") {
		name = ""
		rules = args
	}
	if partyName != "" {
		return newWithParty(s, partyName, pathOf(name), rules)
	}
	oldGame := s.record().Game
	before := s.fight
	target := cmp.Or(pathOf(name), oldGame.Name)
	names, rules, err := cutNames(target, rules)
	if err != nil {
		return err
	}
	if err := s.newRecord(target, scripts.Options{Rules: rules}); err != nil {
		return err
	}
	if err := s.giveNames(names); err != nil {
		return err
	}
	sameSeats := s.record().Game == oldGame && s.position().Next().Need == engine.Secret
	if sameSeats && len(s.fight.Roles()) == 0 {
		s.seatAgain(before)
	}
	s.greeter().introduce()
	return s.resume()
}

// castCommand starts the game's bundled scenario under the current house rules.
func castCommand(s *session) error {
	r := s.record()
	if r.Game.Scenario == "" || r.Root.Next() != nil {
		return errors.New(`the ready cast is for a fight that has no fighters yet: "new GAME" starts one`)
	}
	before := s.fight
	if err := s.newRecord(r.Game.Scenario, scripts.Options{Rules: r.Tag("Rules"), Bundled: true}); err != nil {
		return err
	}
	s.seatAgain(before)
	s.greeter().introduce()
	return s.resume()
}

func openCommand(s *session, args string) error {
	if args == "" {
		return errors.New(`want open FILE: a path, "last", or a name that "list" shows`)
	}
	return openFile(s, args, false)
}

func replayCommand(s *session, args string) error {
	if args == "" {
		return s.navigator().goTo("0")
	}
	return openFile(s, args, true)
}

func openFile(s *session, args string, toReplay bool) error {
	name, numberText, numbered := strings.Cut(args, " --game ")
	number, _ := strconv.Atoi(strings.TrimSpace(numberText))
	if numbered && number < 1 {
		return fmt.Errorf("got --game %s, want a number from 1", numberText)
	}
	s.commit()
	if err := s.load(pathOf(strings.TrimSpace(name)), number, toReplay, nil); err != nil {
		return err
	}
	s.greeter().introduce()
	return s.resume()
}

// startWithParty begins a new record: a party in the scenario that open finds for a name, or with "" in its own game.
func (s *session) startWithParty(partyName, name string, open func(string) (*replays.Record, error)) error {
	p, err := party.Open(partyName)
	if err != nil {
		return err
	}
	scenario, err := open(cmp.Or(name, p.Record.Game.Name))
	if err != nil {
		return err
	}
	r, remarks, err := p.Enter(scenario)
	if err != nil {
		return err
	}
	s.start(r, 0)
	for _, remark := range remarks {
		s.aside().Line(screen.Quiet, "%s", remark)
	}
	return nil
}

// newWithParty is the command new, where it names a party.
func newWithParty(s *session, partyName, name, rules string) error {
	err := s.startWithParty(partyName, name, func(name string) (*replays.Record, error) {
		r, err := findRecord(name, false)
		if err != nil {
			return nil, err
		}
		if err := r.AddRules(rules); err != nil {
			return nil, errors.New(err.Error()) // Its place is within the rules, and not within the line.
		}
		return r, nil
	})
	if err != nil {
		return err
	}
	s.greeter().introduce()
	return s.resume()
}
