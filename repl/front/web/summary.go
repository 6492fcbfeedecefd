package web

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/table"
)

// A Summary is what a list of tables shows of one.
type Summary struct {
	ID       string
	Path     string // of its record
	Title    string
	Game     string
	Result   string   // "" unless its fight, and any match, is over
	Score    string   // of a series, or ""
	Players  []string // the names that its guests have given
	Members  []string // the hashes of those who play there, or have started it
	Due      []string // the hashes of those for whom it waits
	Free     int      // seats
	Owner    string   // the hash of whoever has started it
	HasMoves bool
}

// SummaryOf sums up a table. Held is what it holds unwritten, or would if it were shared again.
func SummaryOf(t *table.Table, company Company, held table.Unwritten) Summary {
	fight := t.SeenBy(master)
	p := fight.Position()
	record := fight.Record()
	seen := t.SeenBy(spectator)
	s := Summary{ID: company.ID, Path: t.Path(), Title: seen.Record().Title(), Game: record.Game.Name}
	if s.Path == "" {
		s.Path = t.Source()
	}
	s.HasMoves = record.HasMoves()
	s.Score = seen.Standing().Score()
	matchGoesOn := seen.MatchGoesOn()
	if engine.IsOver(p) && !matchGoesOn {
		s.Result = engine.Verdict(p)
	}
	for _, g := range company.Guests {
		if len(g.Fighters) > 0 || g.IsOwner {
			s.Members = append(s.Members, g.Hash)
		}
		if g.IsOwner {
			s.Owner = g.Hash
		}
		if len(g.Fighters) > 0 && g.Name != "" {
			s.Players = append(s.Players, g.Name)
		}
		isAsked := company.Proposal != nil && !company.Proposal.hasAgreed(g)
		if len(g.Fighters) > 0 && (isAsked || matchGoesOn) {
			s.Due = append(s.Due, g.Hash)
		}
	}
	for seat := range p.Seats() {
		if !fight.IsNPC(seat) && company.HolderOf(engine.ID(p, seat)) == nil {
			s.Free++
		}
	}
	for _, request := range fight.Pending() {
		hasAnswered := request.Need != table.Faces && held.After == t.Unwritten().After &&
			slices.ContainsFunc(held.Inputs, func(in table.Held) bool { return in.Side == request.Name })
		if g := company.HolderOf(request.Fighter); g != nil && !hasAnswered {
			s.Due = append(s.Due, g.Hash)
		}
	}
	return s
}
