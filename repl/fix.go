package repl

import (
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/amend"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/repl/screen"
)

// fix corrects the past.
func (s *session) fix(args string) error {
	amendment, err := amend.Read(s.record(), s.fight.Line().End(), args)
	if err != nil {
		return err
	}
	s.leaveVariations()
	return s.submit(live.Fix(amendment))
}

func (s *session) showFixed(u live.Fixed) {
	const mostListed = 3
	s.asked = ""
	switch {
	case u.Line == nil:
		s.out.Indented("", screen.Plain, "Taken out: "+u.Old.Label())
	case u.Inserted:
		s.out.Indented("", screen.Plain, "Put in: "+u.Line.Label())
	default:
		s.out.Indented("", screen.Plain, "Corrected: "+u.Line.Label())
		s.out.Indented("", screen.Quiet, "It was: "+u.Old.Label())
	}
	s.out.Events("  ", u.Events)
	if len(u.LeftOut) > 0 {
		u.LeftOut[0].Joined = false
		s.out.Indented("", screen.Plain, "Left out, since it no longer fits: "+notation.Print(u.LeftOut...))
	}
	if u.Kept > 0 {
		s.out.Line(screen.Plain, "Kept after it: %s.", notation.Plural(u.Kept, "move"))
	}
	for _, misfit := range u.Variations[:min(mostListed, len(u.Variations))] {
		s.out.Line(screen.Plain, "In a variation, %s no longer fits: %v", misfit.Line.Label(), misfit.Why)
	}
	if u.Stop != nil {
		s.out.Line(screen.Harm, "Of the old line, %s no longer fits: %v", u.Stop.Line.Label(), u.Stop.Why)
		s.out.Line(screen.Plain, "The fight stands just before it, to be played on.")
		if s.fight.FacesScript() {
			s.out.Line(screen.Plain, "A script is due, and Enter lets it move.")
		}
	}
	if u.KeptOld {
		s.out.Line(screen.Quiet, `The old line is kept whole as a variation: see "lines". "undo" takes the correction back.`)
	}
}
