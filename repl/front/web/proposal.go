package web

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

// The words with which a guest proposes something, or agrees to it.
const (
	undoWord    = "undo"
	rematchWord = engine.NextFight
)

// A Proposal is something that one guest cannot do alone. It lapses when the fight moves on. It is replaced, not changed.
type Proposal struct {
	Motion
	Agreed []string `json:"agreed"` // the guests' hashes
	Place  string   `json:"place"`  // see placeOf
}

// A Motion is the part of a Proposal that everyone is sent.
type Motion struct {
	Word       string `json:"word"`
	Text       string `json:"text"`
	ForPlayers bool   `json:"for_players"` // they decide, and not the game master
}

// placeOf returns a text that changes whenever the fight moves on.
func placeOf(t *table.Table) string { return Hash(string(encode(t.Unwritten()))) }

func (p *Proposal) hasAgreed(g *Guest) bool { return p != nil && slices.Contains(p.Agreed, g.Hash) }

// vote proposes something, agrees to it or declines it. The caller holds the session.
func (r *Room) vote(g *Guest, word string, agrees bool) error {
	fight := r.session.Table.SeenBy(master)
	switch {
	case fight.LookingBack():
		return errors.New("the game master is looking at an earlier move")
	case word == rematchWord && !engine.IsOver(fight.Position()):
		return errors.New("this fight is not over")
	case word == rematchWord && fight.Standing().BestOf > 0:
		return errors.New("this match is over: another needs a new table")
	case word == undoWord && fight.Line().Number == 0 && len(r.session.Table.Unwritten().Inputs) == 0:
		return errors.New("there is no move to take back")
	}
	isCarried := false
	var failure error
	err := r.change(func(h *hall) (news string, _ error) {
		isOpen := h.Proposal != nil && h.Proposal.Word == word
		if !agrees && !isOpen {
			return "", errors.New("nobody has asked for that")
		}
		if !agrees {
			h.Proposal = nil
			return g.label() + " says no.", nil
		}
		if !isOpen {
			h.Proposal = &Proposal{Motion: r.newMotion(g, word), Place: h.place}
			news = h.Proposal.Text
		}
		if !h.Proposal.hasAgreed(g) {
			backed := *h.Proposal
			backed.Agreed = append(slices.Clone(backed.Agreed), g.Hash)
			h.Proposal = &backed
		}
		isCarried = h.Proposal.ForPlayers && h.allAgree()
		if isCarried {
			h.Proposal = nil
			news = map[string]string{undoWord: "The last move is taken back."}[word]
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

func (r *Room) newMotion(g *Guest, word string) Motion {
	if word == rematchWord {
		return Motion{Word: word, Text: g.label() + " asks for a rematch.", ForPlayers: true}
	}
	return Motion{Word: word, Text: g.label() + " asks to take the last move back.", ForPlayers: r.club != nil}
}

func (h *hall) allAgree() bool {
	return !slices.ContainsFunc(h.roster, func(s seat) bool {
		holder := h.HolderOf(s.id)
		return holder != nil && !h.Proposal.hasAgreed(holder)
	})
}

func (r *Room) carryOut(master *command.Call, word string) error {
	return command.Perform(master, word, func(call *command.Call) error {
		if word == rematchWord {
			return rematch(call)
		}
		return takeBack(call)
	})
}

func rematch(call *command.Call) error {
	if err := call.Do(table.NextFight{Anyway: true}); err != nil || call.Position().Next().Need != engine.Setup {
		return err
	}
	return errors.Join(errors.New("too few are left for another fight"), call.Do(table.Undo{}))
}

// takeBack undoes the last move, with whatever has been said or ordered since.
func takeBack(call *command.Call) error {
	for before := placeOf(call.Table); placeOf(call.Table) == before; {
		if err := call.Do(table.Undo{}); err != nil {
			return err
		}
	}
	return command.Resume(call)
}

// hasLapsed is false of a rematch while checks and fallout follow the fight.
func (p *Proposal) hasLapsed(t *table.Table) bool {
	if p != nil && p.Word == rematchWord {
		return !engine.IsOver(t.SeenBy(master).Position())
	}
	return p != nil && p.Place != placeOf(t)
}
