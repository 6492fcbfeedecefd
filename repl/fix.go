package repl

import (
	"github.com/bout/bout/repl/internal/amend"
	"github.com/bout/bout/repl/internal/live"
)

// fixCommand corrects the past.
func fixCommand(s *session, args string) error {
	amendment, err := amend.Read(s.record(), s.fight.Line().End(), args)
	if err != nil {
		return err
	}
	s.leaveVariations()
	return s.submit(live.Fix(amendment))
}
