package web

import (
	"bytes"
	"strings"

	"github.com/bout/bout/repl/front/jsonlines"
)

// This file adds to a reply who sits where. The caller of each unexported method holds the hall.

// seating is what every guest is sent under "table".
type seating struct {
	Seats    []seatView `json:"seats"`
	Locked   bool       `json:"locked"`
	Notices  []notice   `json:"notices"`
	Proposal *Motion    `json:"proposal"`
}

type seatView struct {
	Name   string `json:"name"`
	Alias  string `json:"alias"`
	Team   string `json:"team"`
	Free   bool   `json:"free"`
	Player string `json:"player,omitempty"`
	Away   bool   `json:"away"` // its player has no page open
}

// you is what only one guest is sent.
type you struct {
	Name      string              `json:"name,omitempty"`
	Seats     []string            `json:"seats"`
	Orders    map[string][]string `json:"orders"`
	MayJoin   bool                `json:"may_join"`
	HasAgreed bool                `json:"agreed"` // to the proposal
	InClub    bool                `json:"served"`
	Owns      *jsonlines.Links    `json:"owns,omitempty"`
}

// publishSeating works the seating out again, and has each socket look whether its guest's view has changed.
func (h *hall) publishSeating() (hasChanged bool) {
	now := seating{Seats: []seatView{}, Locked: h.IsLocked, Notices: append([]notice{}, h.notices...)}
	if h.Proposal != nil {
		now.Proposal = &h.Proposal.Motion
	}
	for _, s := range h.roster {
		view := seatView{Name: s.name, Alias: s.alias, Team: s.team, Free: h.isFree(s)}
		if holder := h.HolderOf(s.id); holder != nil {
			view.Player = holder.Name
			view.Away = holder.sockets == 0
		}
		now.Seats = append(now.Seats, view)
	}
	before := h.seating
	h.seating = encode(map[string]seating{"table": now})
	h.wakeAll()
	return !bytes.Equal(before, h.seating)
}

func (h *hall) wakeAll() {
	for s := range h.sockets {
		s.wake()
	}
}

// A view is a reply without its outcome. Its parts are JSON objects, and the first two are encoded once for all guests.
type view struct{ state, seating, you []byte }

func (r *Room) viewOf(g *Guest) view {
	h := &r.hall
	own := h.roster.of(g)
	self := you{Name: g.Name, Seats: own.names(), Orders: map[string][]string{}, MayJoin: g.MayJoin, InClub: r.club != nil}
	for _, s := range own {
		self.Orders[s.name] = append([]string{}, s.orders...)
	}
	self.HasAgreed = h.Proposal.hasAgreed(g)
	if g.IsOwner {
		self.Owns = new(r.links())
	}
	return view{state: h.state, seating: h.seating, you: encode(map[string]you{"you": self})}
}

func (v view) equal(other view) bool {
	return bytes.Equal(v.you, other.you) && bytes.Equal(v.seating, other.seating) && bytes.Equal(v.state, other.state)
}

func (v view) reply(outcome jsonlines.Outcome) []byte {
	return merge(encode(outcome), v.state, v.seating, v.you)
}

// Awaited implements command.Audience. It names everyone for whom the table waits, unless no guest is among them.
func (r *Room) Awaited() string {
	h := &r.hall
	h.Lock()
	defer h.Unlock()
	var names []string
	isGuestAwaited := false
	for _, s := range h.roster.filter(func(s seat) bool { return s.ask != "" }) {
		holder := h.HolderOf(s.id)
		switch {
		case holder == nil:
			names = append(names, s.alias+" (you)")
		case holder.sockets == 0:
			names = append(names, s.alias+" (away)")
		default:
			names = append(names, s.alias)
		}
		isGuestAwaited = isGuestAwaited || holder != nil
	}
	if !isGuestAwaited {
		return ""
	}
	return strings.Join(names, ", ")
}
