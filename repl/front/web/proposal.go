package web

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

// The words with which a guest proposes something, or agrees to it.
const (
	undoWord    = "undo"
	rematchWord = "rematch"
)

// A proposal is something that one guest cannot do alone. It lapses when the fight moves on.
type proposal struct {
	Word       string `json:"word"`
	Text       string `json:"text"`
	ForPlayers bool   `json:"for_players"` // they decide, and not the game master

	agreed []*Guest
}

// vote proposes something, agrees to it or declines it. The caller holds the session.
func (r *Room) vote(g *Guest, word string, agrees bool) error {
	fight := r.session.Table.SeenBy(master)
	switch {
	case fight.LookingBack():
		return errors.New("the game master is looking at an earlier move")
	case word == rematchWord && !engine.IsOver(fight.Position()):
		return errors.New("this fight is not over")
	case word == undoWord && fight.Line().Number == 0 && len(r.session.Table.Unwritten().Inputs) == 0:
		return errors.New("there is no move to take back")
	}
	isCarried := false
	var failure error
	err := r.change(func(h *hall) (news string, _ error) {
		isOpen := h.proposal != nil && h.proposal.Word == word
		if !agrees && !isOpen {
			return "", errors.New("nobody has asked for that")
		}
		if !agrees {
			h.proposal = nil
			return g.label() + " says no.", nil
		}
		if !isOpen {
			h.proposal = r.newProposal(g, word)
			news = h.proposal.Text
		}
		h.proposal.agreed = append(h.proposal.agreed, g)
		isCarried = h.proposal.ForPlayers && h.allAgree()
		if isCarried {
			h.proposal = nil
		}
		return news, nil
	}, func() {
		if isCarried {
			r.session.Interject(func(master *command.Call) { failure = r.carryOut(master, word) })
		}
	})
	if err == nil && word == undoWord && agrees && r.club == nil {
		r.session.Interject(func(master *command.Call) {
			master.Out.Line(screen.Quiet, `"undo" grants that, and playing on declines it.`)
		})
	}
	return errors.Join(err, failure)
}

func (r *Room) newProposal(g *Guest, word string) *proposal {
	if word == rematchWord {
		return &proposal{Word: word, Text: g.label() + " asks for a rematch.", ForPlayers: true}
	}
	return &proposal{Word: word, Text: g.label() + " asks to take the last move back.", ForPlayers: r.club != nil}
}

func (h *hall) allAgree() bool {
	return !slices.ContainsFunc(h.roster, func(s seat) bool {
		holder := h.HolderOf(s.id)
		return holder != nil && !slices.Contains(h.proposal.agreed, holder)
	})
}

func (r *Room) carryOut(master *command.Call, word string) error {
	return command.Perform(master, word, func(call *command.Call) error {
		if word == rematchWord {
			return call.Do(table.NextFight{Anyway: true})
		}
		return takeBack(call)
	})
}

// takeBack undoes the last move, with whatever has been said or ordered since.
func takeBack(call *command.Call) error {
	place := func() string { return fmt.Sprint(call.Table.Unwritten()) }
	for before := place(); place() == before; {
		if err := call.Do(table.Undo{}); err != nil {
			return err
		}
	}
	return command.Resume(call)
}
