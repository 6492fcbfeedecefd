package repl

import (
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
)

// This file gives each part of the prompt what it needs of the session.
// A part is made for one use and not kept, since the next line may open another record or come from another client.

// An editFunc changes the open record, whole or not at all.
type editFunc func(change func(*edit.Editor) error) error

func (s *session) view() view {
	return view{fight: s.seen(), out: s.out, aside: s.aside(), onTerminal: s.onTerminal, asked: &s.asked}
}

func (s *session) announcer() announcer {
	return announcer{
		fight:       s.seen(),
		view:        s.view(),
		out:         s.out,
		aside:       s.aside(),
		printForLua: s.driver.show,
	}
}

// backstageAnnouncer tells the game master what a side's request has led to and the side may not see.
func (s *session) backstageAnnouncer() announcer {
	v := view{fight: s.fight, out: s.errs, aside: s.errs, asked: new(string)}
	print := func(text string) { s.errs.Verbatim(screen.Plain, text) }
	return announcer{fight: s.fight, view: v, out: s.errs, aside: s.errs, printForLua: print}
}

func (s *session) greeter() greeter {
	return greeter{
		fight:     s.fight,
		out:       s.out,
		view:      s.view(),
		casting:   s.casting(),
		hidesSeed: s.options.JSON,
		greeted:   &s.greeted,
	}
}

func (s *session) casting() casting {
	return casting{fight: s.fight, out: s.out, aside: s.aside(), onTerminal: s.onTerminal, forScript: s.client.IsScript}
}

func (s *session) annotator() annotator {
	a := annotator{fight: s.fight, out: s.out, edit: s.edit}
	mistake, isBefore := s.tour.shownAfter(s.record(), s.fight.Line())
	if isBefore && s.tour.isOnScreen && !s.client.IsScript {
		a.mistake = &mistake
	}
	return a
}

func (s *session) navigator() navigator {
	return navigator{
		fight:           s.seen(),
		out:             s.out,
		view:            s.view(),
		send:            s.send,
		edit:            s.edit,
		leaveVariations: s.leaveVariations,
	}
}

func (s *session) analyst() analyst {
	return analyst{
		ctx:      s.ctx,
		fight:    s.seen(),
		out:      s.out,
		aside:    s.aside(),
		progress: s.streams.Err,
		side:     s.client.Side,
		edit:     s.edit,
		commit:   s.commit,
	}
}

func (s *session) partyKeeper() partyKeeper {
	return partyKeeper{fight: s.fight, out: s.out, onTerminal: s.onTerminal}
}

func (s *session) classifier() classifier {
	return classifier{
		fight:       s.seen(),
		commands:    s.driver.commands,
		isTyped:     s.onTerminal && !s.client.ReadsAhead && !s.client.IsScript && !s.driver.inMacro,
		readsAhead:  s.client.ReadsAhead,
		inVariation: s.inVariation(),
	}
}

func (s *session) completer() completer {
	return completer{fight: s.fight, classifier: s.classifier()}
}
