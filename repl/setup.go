package repl

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/playtest"
	"github.com/bout/bout/scripts"
)

// waitingFlags are the options that do not fit the default game. Piped input may yet name the game that they are for.
type waitingFlags struct {
	rules string
	roles []scripts.Role
}

// setUp opens what the options ask for, and reads the init file.
func (s *session) setUp() (err error) {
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
	if err := s.loadTarget(stdin); err != nil {
		return err
	}
	if err := s.namePlayers(o.Names); err != nil {
		return err
	}
	if err := s.applyFlags(); err != nil {
		return err
	}
	if err := s.checkDiceFlag(); err != nil {
		return err
	}
	s.takeAsOpened()
	s.introduce()
	return s.readInit()
}

// loadTarget opens the game or the file of the options, with their party if they name one.
func (s *session) loadTarget(stdin io.Reader) error {
	o := s.options
	if o.Party == "" {
		return s.load(o.Target, o.Number, o.Replay, stdin)
	}
	return s.startWithParty(o.Party, o.Target, func(name string) (*replays.Record, error) {
		if game, err := games.Find(name); err == nil {
			return replays.New(game), nil
		}
		return playtest.Open(name, max(1, o.Number), stdin)
	})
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

func (s *session) applyFlags() error {
	o := s.options
	err := s.addRules(o.Rules)
	if err != nil && !s.awaitsGame() {
		return err
	}
	if err != nil {
		s.waiting.rules = o.Rules
	}
	if o.Seed != nil {
		s.setSeed(*o.Seed, s.fight.Dice().Used)
	}
	if o.At != nil {
		at, err := s.record().Root.End().Move(*o.At)
		if err != nil {
			return err
		}
		s.browse(at)
	}
	if err := s.seatDirector(o.Director); err != nil {
		return fmt.Errorf("--director: %w", err)
	}
	for _, role := range o.Roles {
		err := s.seatFromFlag(role)
		if err != nil && (!s.awaitsGame() || o.JSON && scripts.IsMissing(err)) {
			return err
		}
		if err != nil {
			s.waiting.roles = append(s.waiting.roles, role)
		}
	}
	return nil
}

func (s *session) seatDirector(name string) error {
	if name == "" {
		return nil
	}
	script, err := directing.Load(s.record(), name)
	if err != nil {
		return err
	}
	return s.send(live.Direct{Script: script})
}

func (s *session) addRules(text string) error {
	if text == "" {
		return nil
	}
	return s.edit(func(e *edit.Editor) error { return e.AddRules(text) })
}

// awaitsGame reports whether piped input may yet name the game that the flags are for.
func (s *session) awaitsGame() bool {
	return s.options.Target == "" && s.options.Party == "" && !s.client.Attended
}

// applyWaiting applies the rules and roles that waited, before the first statement is played.
func (s *session) applyWaiting() error {
	waiting := s.waiting
	if waiting.rules == "" && waiting.roles == nil {
		return nil
	}
	s.waiting = waitingFlags{}
	if err := s.addRules(waiting.rules); err != nil {
		return unplaced{err}
	}
	for _, role := range waiting.roles {
		if err := s.seatFromFlag(role); err != nil {
			return unplaced{fmt.Errorf("--npc %s: %w", role.Name, err)}
		}
	}
	s.takeAsOpened()
	return nil
}

func (s *session) readInit() error {
	folder := configFolder()
	path := filepath.Join(folder, "bout", "init.lua")
	if _, err := os.Stat(path); folder == "" || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	err := s.perform(path, func() error { return s.source(path) })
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
func (s *session) seatFromFlag(role scripts.Role) error {
	role, err := role.In(s.record().Scripts)
	if err != nil {
		return err
	}
	return s.send(live.Seat{Role: role, FromStart: true})
}
