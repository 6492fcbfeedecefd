package repl

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/repl/screen"
)

// show prints what happened in the fight.
func (s *session) show(updates []live.Update) {
	for _, update := range updates {
		if s.observer != nil {
			s.observer(update)
		}
	}
	for _, update := range digested(s.position(), updates) {
		s.showUpdate(update)
	}
	match{s}.announce(updates)
}

func (s *session) showUpdate(update live.Update) {
	switch u := update.(type) {
	case live.Played:
		if !engine.IsOver(s.position()) { // Between fights, the same reminder need not follow every check.
			s.asked = ""
		}
		for _, text := range u.Said {
			s.out.Indented("  ", screen.Note, text)
		}
		s.out.Events("  ", u.Events)
	case live.Wrote:
		if u.StartsVariation {
			s.out.Line(screen.Quiet, `This starts a variation. "lines" lists the others, and "promote" makes it the main line.`)
		}
		s.showNewcomers(u.Line)
	case live.Fixed:
		s.showFixed(u)
	case live.Ordered:
		s.showOrders(u.Seats)
	case live.Printed:
		s.showPrinted(u)
	case live.HandedOver:
		s.showHandOver(u)
	case live.DirectorFailed:
		s.backstage().Error(u.Err)
		s.out.Line(screen.Plain, `The director has failed, and the fight is intact. "play" goes on.`)
	case live.EmptyRole:
		s.aside().Line(screen.Harm, "A script has nobody to play: %v", u.Err)
	case live.Overtaken:
		s.out.Line(screen.Quiet, "That came first. Answer it, and then type your move again.")
	case live.Stalled:
		s.out.Line(screen.Plain, "Stopped unfinished in round %d: the scripts are getting nowhere.", u.Round)
	case live.Undone:
		s.asked = ""
		s.out.Line(screen.Plain, "Undone: %s", u.Label)
	case live.Redone:
		s.asked = ""
		s.out.Line(screen.Plain, "Redone: %s", u.Label)
	}
}

// backstage returns the screen for what scripts print, and for their errors. Either may give away their plans to a side.
func (s *session) backstage() *screen.Screen {
	if s.client.Side != "" {
		return s.errs
	}
	return s.aside()
}

func (s *session) showPrinted(u live.Printed) {
	if u.Script == "" && s.client.Side == "" {
		s.driver.show(u.Text)
		return
	}
	s.backstage().Indented("", screen.Quiet, "["+u.Script+"] "+u.Text)
}

func (s *session) showHandOver(u live.HandedOver) {
	s.backstage().Error(u.Err)
	name := notation.Quote(u.Name)
	switch _, blocked := s.fight.Blocked(); {
	case s.client.Side != "":
		s.out.Line(screen.Plain, "The script that plays %s has failed, so the game master decides for it.", name)
	case !blocked && !s.fight.PlaysItself(u.Seat):
		s.out.Line(screen.Plain, "The fight is intact. Type this move for %s, or mend the script and reload it with: npc %s %s",
			name, name, u.Script.Name)
		s.showChoices(u.Seat)
	}
}

// questionOf words what the fight is blocked on, to stand before the answer.
func (s *session) questionOf(request live.Request) string {
	if request.Need == live.Faces {
		return s.facesQuestion(request)
	}
	return fmt.Sprintf("%s's card (%s): ", s.position().Alias(request.Seat), strings.Join(s.fight.Options(request.Seat), " "))
}
