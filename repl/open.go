package repl

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/playtest"
	"github.com/bout/bout/scripts"
)

// start closes the current fight, and begins one that will be saved as a new file.
func (s *session) start(r *replays.Record) {
	s.putAway()
	if s.announced != "" {
		s.reserved = nil
	}
	s.begin(r, s.nextSeed())
	s.file = s.reserved
}

// load opens a game or a file. A record with moves is resumed in place, and anything else is played in a new file.
func (s *session) load(name string, number int, toReplay bool) error {
	if game, err := games.Find(cmp.Or(name, games.Default().Name)); err == nil && !toReplay {
		s.start(replays.New(game))
		return nil
	}
	var stdin io.Reader // It is free only before the prompt reads it.
	if s.input == nil {
		stdin = s.streams.In
	}
	opened, err := replays.Open(name, max(1, number), stdin)
	if err != nil {
		if opened.Record == nil || !s.interactive || s.scripted > 0 {
			return playtest.GameOrFile(name, err)
		} else if err := s.offerCopy(err); err != nil {
			return err
		}
	}
	inPlace := opened.File != nil && (opened.HasMoves() || toReplay) && (s.reserved == nil || s.announced != "")
	if s.start(opened.Record); inPlace {
		s.inPlace = true
		s.file, s.announced, s.template = opened.File, opened.File.Path, !opened.HasMoves()
	} else if opened.HasMoves() && (err != nil || s.reserved != nil) {
		s.wanted, s.dirty = true, true
	}
	if seed, err := strconv.ParseUint(s.record.Tag("Seed"), 10, 64); err == nil && opened.HasMoves() {
		s.seed, s.seedUsed = seed, true
	}
	s.size = opened.Lines
	if opened.More && number == 0 {
		s.aside().Line(screen.Quiet, "%s holds more records, and this is the first. --game N picks another.", name)
	}
	if s.replaying = toReplay; toReplay {
		start, _ := s.at.Move(0) // There is always a move 0.
		s.browse(start)
	}
	return nil
}

func (s *session) offerCopy(damage error) error {
	s.out.Error(damage)
	agreed := false
	err := s.ask("Leave the file as it is, and go on in a copy from its last good line? [Y/n] ", false, func(answer string) error {
		agreed = answer == "" || strings.HasPrefix(strings.ToLower(answer), "y")
		return nil
	})
	if err != nil || !agreed {
		return errors.New("the record is not opened")
	}
	return nil
}

func (s *session) newFight(args string) error {
	name, rules := splitName(args)
	if strings.HasPrefix(args[len(name):], "=") {
		name, rules = "", args
	}
	old, roles := s.record.Game, s.roles
	if err := s.New(cmp.Or(pathOf(name), old.Name), scripts.Options{Rules: rules}); err != nil {
		return err
	}
	if s.record.Game == old && len(s.roles) == 0 && s.live.Next().Need == engine.Secret {
		for _, role := range roles { // The same seats, so the same opponent.
			s.seat(role)
		}
	}
	s.introduce()
	return s.resume()
}

// readyCast starts the game's bundled scenario under the current house rules.
func (s *session) readyCast(string) error {
	if s.record.Game.Scenario == "" || s.record.Root.Next() != nil {
		return errors.New(`the ready cast is for a fight that has no fighters yet: "new GAME" starts one`)
	}
	roles := s.roles
	if err := s.New(s.record.Game.Scenario, scripts.Options{Rules: s.record.Tag("Rules"), Bundled: true}); err != nil {
		return err
	}
	for _, role := range roles {
		if err := s.seat(role); err != nil {
			s.aside().Error(err)
		}
	}
	s.introduce()
	return s.resume()
}

func (s *session) openCommand(toReplay bool) func(string) error {
	return func(args string) error {
		name, number := args, 0
		if before, after, found := strings.Cut(args, " --game "); found {
			name = strings.TrimSpace(before)
			if number, _ = strconv.Atoi(strings.TrimSpace(after)); number < 1 {
				return fmt.Errorf("got --game %s, want a number from 1", after)
			}
		}
		if name == "" && toReplay {
			return s.goTo("0")
		} else if name == "" {
			return errors.New(`want open FILE: a path, "last", or a name that "list" shows`)
		}
		s.commit()
		if err := s.load(pathOf(name), number, toReplay); err != nil {
			return err
		}
		s.introduce()
		return s.resume()
	}
}
