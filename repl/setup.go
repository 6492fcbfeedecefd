package repl

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// A startup applies the options to a session's first record.
type startup struct {
	session *session
	waiting waitingFlags
}

// waitingFlags are the options that do not fit the default game. Piped input may yet name the game that they are for.
type waitingFlags struct {
	rules string
	roles []scripts.Role
}

// setUp opens what the options ask for, and reads the init file.
func (u *startup) setUp() (err error) {
	s := u.session
	o := s.options
	if o.RecordTo != "" {
		s.files.reserved, err = reserve(o)
		if err != nil {
			return err
		}
	}
	var stdin io.Reader
	if !s.client.Attended {
		stdin = s.streams.In
	}
	if err := u.loadTarget(stdin); err != nil {
		return err
	}
	if err := u.namePlayers(o.Names); err != nil {
		return err
	}
	if err := u.applyFlags(); err != nil {
		return err
	}
	if err := u.checkDiceFlag(); err != nil {
		return err
	}
	s.takeAsOpened()
	s.greeter().introduce()
	return u.readInit()
}

// loadTarget opens the game or the file of the options, with their party if they name one.
func (u *startup) loadTarget(stdin io.Reader) error {
	s := u.session
	o := s.options
	from := recordSource{name: o.Target, number: o.Number, stdin: stdin}
	switch {
	case o.Party != "":
		return s.startWithParty(o.Party, o.Target, func(name string) (*replays.Record, error) {
			found, err := replays.Resolve(name, max(1, o.Number), stdin)
			return found.Record, err
		})
	case o.Replay:
		return openToReplay(s, from)
	}
	return openToPlay(s, from)
}

// reserve returns the file that --record names, or nil if that is the record being resumed.
func reserve(o Options) (*replays.File, error) {
	if store.SameFile(o.RecordTo, o.Target) {
		opened, err := replays.Open(o.Target, max(1, o.Number), nil)
		if err == nil && opened.HasMoves() {
			return nil, nil
		}
	}
	if folder := filepath.Dir(o.RecordTo); !isFolder(folder) {
		return nil, fmt.Errorf("cannot record to %s: there is no folder %s", o.RecordTo, folder)
	}
	return replays.NewFile(o.RecordTo)
}

func (u *startup) applyFlags() error {
	s := u.session
	o := s.options
	err := u.addRules(o.Rules)
	if err != nil && !u.awaitsGame() {
		return err
	}
	if err != nil {
		u.waiting.rules = o.Rules
	}
	if o.Seed != nil {
		s.setLuck(table.Seeded(*o.Seed), s.fight.Dice().Used)
	}
	if o.At != nil {
		at, err := s.record().Root.End().Move(*o.At)
		if err != nil {
			return err
		}
		s.navigator().browse(at)
	}
	if err := s.seatDirector(o.Director); err != nil {
		return fmt.Errorf("--director: %w", err)
	}
	for _, role := range o.Roles {
		err := u.seatFromFlag(role)
		if err != nil && (!u.awaitsGame() || o.JSON && scripts.IsMissing(err)) {
			return err
		}
		if err != nil {
			u.waiting.roles = append(u.waiting.roles, role)
		}
	}
	return nil
}

func (u *startup) addRules(text string) error {
	s := u.session
	if text == "" {
		return nil
	}
	return s.edit(func(e *edit.Editor) error { return e.AddRules(text) })
}

// awaitsGame reports whether piped input may yet name the game that the flags are for.
func (u *startup) awaitsGame() bool {
	s := u.session
	return s.options.Target == "" && s.options.Party == "" && !s.client.Attended
}

// applyWaiting applies the rules and roles that waited, before the first statement is played.
func (u *startup) applyWaiting() error {
	s := u.session
	waiting := u.waiting
	if waiting.rules == "" && waiting.roles == nil {
		return nil
	}
	u.waiting = waitingFlags{}
	if err := u.addRules(waiting.rules); err != nil {
		return unplaced{err}
	}
	for _, role := range waiting.roles {
		if err := u.seatFromFlag(role); err != nil {
			return unplaced{fmt.Errorf("--npc %s: %w", role.Name, err)}
		}
	}
	s.takeAsOpened()
	return nil
}

func (u *startup) readInit() error {
	s := u.session
	folder := configFolder()
	path := filepath.Join(folder, "bout", "init.lua")
	if _, err := os.Stat(path); folder == "" || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	err := s.perform(path, func() error { return sourceCommand(s, path) })
	if err != nil && s.client.Attended {
		s.out.Error(err)
		return nil
	}
	return err
}

// configFolder returns the user's folder for settings, or "". A relative XDG_CONFIG_HOME is ignored,
// as its specification says: it would run the init file of whatever folder bout is started in.
func configFolder() string {
	if folder := os.Getenv("XDG_CONFIG_HOME"); filepath.IsAbs(folder) {
		return folder
	}
	if folder, err := os.UserConfigDir(); err == nil && filepath.IsAbs(folder) {
		return folder
	}
	home, err := os.UserHomeDir() // UserConfigDir refuses a relative XDG_CONFIG_HOME, and does not fall back.
	if err != nil || !filepath.IsAbs(home) {
		return ""
	}
	return filepath.Join(home, ".config")
}

// seatFromFlag seats the role of an --npc flag, which may name a script that the record holds.
func (u *startup) seatFromFlag(role scripts.Role) error {
	s := u.session
	role, err := role.In(s.record().Scripts)
	if err != nil {
		return err
	}
	return s.send(table.Seat{Role: role, FromStart: true})
}

// checkDiceFlag refuses a --dice that names nobody in the fight.
func (u *startup) checkDiceFlag() error {
	s := u.session
	if s.options.Dice == "" {
		return nil
	}
	if _, err := s.checkRollers(s.options.Dice); err != nil {
		return fmt.Errorf("--dice: %w", err)
	}
	return nil
}

// namePlayers gives the names of the command line to the seats of the game that has just been opened.
func (u *startup) namePlayers(names []string) error {
	s := u.session
	if len(names) == 0 {
		return nil
	}
	r := replays.New(s.record().Game)
	if seats := r.Final().Seats(); len(names) > seats {
		return fmt.Errorf("got %s, but %s starts with %s to name",
			notation.Plural(len(names), "name"), r.Game.Name, notation.Plural(seats, "seat"))
	}
	tags, err := nameSeats(r, names)
	if err != nil {
		return err
	}
	return s.giveNames(tags)
}
