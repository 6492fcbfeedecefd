package repl

import (
	"errors"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
)

// matchCommand makes the record a best of N, or with "off" no match. Alone it says how the match stands.
func matchCommand(s *session, args string) error {
	switch {
	case args == "" && s.fight.Standing().BestOf == 0:
		return errors.New(`this is no match: "match 3" plays a best of three`)
	case args == "":
		s.view().showMatchLength(s.fight.Standing())
		return nil
	case notation.Same(args, "off"):
		return s.send(table.SetMatch(0))
	}
	length, err := engine.ParseBestOf(args)
	if err != nil {
		return err
	}
	if _, blocked := s.fight.Blocked(); blocked {
		return s.send(table.SetMatch(length))
	}
	return s.submit(table.SetMatch(length))
}
