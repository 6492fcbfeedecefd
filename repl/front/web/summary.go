package web

import (
	"cmp"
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
	s := Summary{
		ID:       company.ID,
		Path:     cmp.Or(t.Path(), t.Source()),
		Title:    seen.Record().Title(),
		Game:     record.Game.Name,
		Score:    seen.Standing().Score(),
		HasMoves: record.HasMoves(),
	}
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
	s.Due = append(s.Due, guestsAsked(t, company, held)...)
	return s
}

// guestsAsked returns the hashes of those whose choice or dice the fight waits for. A table that has only been read
// from its record asks again for what is held, so those who have given that are left out.
func guestsAsked(t *table.Table, company Company, held table.Unwritten) (hashes []string) {
	for _, request := range t.SeenBy(master).Pending() {
		isHeld := slices.ContainsFunc(held.Inputs, func(in table.Held) bool { return in.Side == request.Name })
		hasAnswered := isHeld && request.Need != table.Faces && held.After == t.Unwritten().After
		if g := company.HolderOf(request.Fighter); g != nil && !hasAnswered {
			hashes = append(hashes, g.Hash)
		}
	}
	return hashes
}
