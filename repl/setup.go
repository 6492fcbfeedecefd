package repl

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// This file applies the options and the init file.

// setUp opens what the options ask for, and reads the init file.
func (s *session) setUp() (err error) {
	if s.RecordTo != "" {
		if s.reserved, err = s.reserve(); err != nil {
			return err
		}
	}
	if err := s.load(s.Target, s.Number, s.Replay); err != nil {
		return err
	}
	if err := s.record.AddRules(s.Rules); err != nil && s.awaitsGame() {
		s.lateRules = s.Rules
	} else if err != nil {
		return err
	}
	if s.Seed != nil {
		s.seed = *s.Seed
	}
	if s.jump(s.at); s.At != nil {
		at, err := s.record.Root.End().Move(*s.At)
		if err != nil {
			return err
		}
		s.browse(at)
	}
	for _, role := range s.Roles {
		if err := s.seatFromFlag(role); err != nil {
			return err
		}
	}
	s.introduce()
	return s.readInit()
}

// reserve returns the file that --record names, or nil if that is the record being resumed.
func (s *session) reserve() (*replays.File, error) {
	if samePath(s.RecordTo, s.Target) {
		if opened, err := replays.Open(s.Target, max(1, s.Number), nil); err == nil && opened.HasMoves() {
			return nil, nil
		}
	}
	if folder := filepath.Dir(s.RecordTo); !isFolder(folder) {
		return nil, fmt.Errorf("cannot record to %s: there is no folder %s", s.RecordTo, folder)
	}
	return replays.NewFile(s.RecordTo)
}

// awaitsGame reports whether piped input may yet name the game that the flags are for.
func (s *session) awaitsGame() bool { return s.Target == "" && !s.interactive }

func (s *session) seatFromFlag(role scripts.Role) error {
	err := s.seat(role)
	if err != nil && s.awaitsGame() {
		s.waitingRoles = append(s.waitingRoles, role)
		return nil
	}
	return err
}

// applyWaiting applies the rules and roles that waited, before the first statement is played.
func (s *session) applyWaiting() error {
	if err := s.applyLateRules(); err != nil {
		return unplaced{err}
	}
	roles := s.waitingRoles
	s.waitingRoles = nil
	for _, role := range roles {
		if err := s.seat(role); err != nil {
			return unplaced{fmt.Errorf("--npc %s: %w", role.Name, err)}
		}
	}
	return nil
}

func (s *session) readInit() error {
	folder := os.Getenv("XDG_CONFIG_HOME")
	if folder == "" {
		folder, _ = os.UserConfigDir()
	}
	path := filepath.Join(folder, "bout", "init.lua")
	if _, err := os.Stat(path); folder == "" || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	outer := s.input
	defer func() { s.input = outer }()
	s.input = &pipe{session: s, source: notation.NewSource("", strings.NewReader(""))}
	err := s.perform(path, func() error { return s.source(path) })
	if err != nil && s.interactive {
		s.out.Error(err)
		return nil
	}
	return err
}
