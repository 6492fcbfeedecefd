package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/front/jsonlines"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/series"
)

// A Claim asks for a place at a table.
type Claim struct {
	Secret string `json:"secret"` // of a link; a token will do, for its own place
	Seat   string `json:"seat"`   // a fighter or a team; "" only to look
	Name   string `json:"name"`
}

// A Welcome answers a Claim.
type Welcome struct {
	Token    string `json:"token"`
	IsMember bool   `json:"member,omitempty"` // the token stands for a name at every table of the club
}

func (site *Site) join(w http.ResponseWriter, request *http.Request, r *Room) error {
	claim, err := ReadJSON[Claim](w, request)
	if err != nil {
		return err
	}
	welcome, err := r.join(request.Context(), claim, bearerOf(request))
	if err != nil {
		return err
	}
	site.SetCookie(w, "/t/"+r.ID(), welcome.Token)
	return WriteJSON(w, welcome)
}

// join grants a claim. Bearer is the token that the claimant has already, or "".
func (r *Room) join(ctx context.Context, claim Claim, bearer string) (welcome Welcome, err error) {
	if claim.Name, err = CleanName(claim.Name); err != nil {
		return welcome, err
	}
	r.hall.Lock()
	g, token, err := r.identify(claim.Secret, bearer) // A stranger is refused without a wait.
	isKnown := err == nil && r.hall.GuestWith(g.Hash) == g
	r.hall.Unlock()
	if err != nil {
		return welcome, err
	}
	if !r.joins.Allow() {
		return welcome, ErrTooFast
	}
	if !isKnown || claim.Seat != "" {
		err = r.Hold(ctx, func() error {
			token, err = r.seatClaimant(claim, bearer)
			return err
		})
	}
	return Welcome{Token: token, IsMember: r.club != nil && r.club.NameOf(Hash(token)) != ""}, err
}

// identify returns the guest who gives a secret, with their token. A new one is not admitted yet.
func (r *Room) identify(secret, bearer string) (*Guest, string, error) {
	h := &r.hall
	if g := h.GuestWith(Hash(secret)); g != nil {
		return g, secret, nil
	}
	mayJoin := SameSecret(secret, h.JoinSecret)
	if g := h.GuestWith(Hash(bearer)); g != nil && (secret == "" || mayJoin && g.MayJoin) {
		return g, bearer, nil
	}
	if !mayJoin && !SameSecret(secret, h.WatchSecret) {
		return nil, "", ErrBadLink
	}
	if h.IsLocked {
		return nil, "", errLocked
	}
	token := rand.Text()
	name := ""
	if mayJoin && r.club != nil && r.club.NameOf(Hash(bearer)) != "" && h.GuestWith(Hash(bearer)) == nil {
		token = bearer
		name = r.club.NameOf(Hash(bearer))
	}
	return &Guest{Hash: Hash(token), Name: name, MayJoin: mayJoin}, token, nil
}

// seatClaimant is join once the session is held.
func (r *Room) seatClaimant(claim Claim, bearer string) (token string, err error) {
	err = r.change(func(h *hall) (string, error) {
		var g *Guest
		var seats roster
		if g, token, err = r.identify(claim.Secret, bearer); err != nil {
			return "", err
		}
		if claim.Seat != "" && !SameSecret(claim.Secret, h.WatchSecret) {
			if seats, err = r.grant(g, claim); err != nil {
				return "", err
			}
		}
		if h.GuestWith(g.Hash) == nil {
			if err := h.admit(g); err != nil {
				return "", err
			}
		}
		if len(seats) == 0 {
			return "", nil
		}
		for _, s := range seats {
			g.Fighters = append(g.Fighters, s.id)
		}
		return fmt.Sprintf("%s plays %s.", cmp.Or(g.Name, "A guest"), notation.And(seats.names())), nil
	}, func() {})
	return token, err
}

// grant returns the seats that a guest claims and does not have yet, and gives the guest their name.
func (r *Room) grant(g *Guest, claim Claim) (roster, error) {
	h := &r.hall
	seats, err := h.roster.named(claim.Seat)
	if err != nil {
		return nil, err
	}
	seats = seats.filter(func(s seat) bool { return !slices.Contains(g.Fighters, s.id) })
	taken := seats.filter(func(s seat) bool { return !h.isFree(s) })
	switch {
	case len(seats) == 0:
		return nil, nil
	case !g.MayJoin:
		return nil, Refuse(http.StatusForbidden, "it takes the link to join to claim a seat")
	case h.IsLocked:
		return nil, errLocked
	case len(taken) > 0:
		return nil, Refuse(http.StatusConflict, "%s is taken", taken[0].name)
	case claim.Name == "" || g.Name != "":
		return seats, nil
	case h.find(func(other *Guest) bool { return notation.Same(other.Name, claim.Name) }) != nil:
		return nil, NameInUse(claim.Name)
	}
	if r.club != nil {
		if err := r.club.Register(g.Hash, claim.Name); err != nil {
			return nil, err
		}
	}
	g.Name = claim.Name
	return seats, nil
}

// namePlayers puts the guests' names into the record. A game master's own characters stay as they are, so there only
// a duellist who has no name gets one. On a server, nobody is named for a fight that someone else has finished.
func (r *Room) namePlayers() {
	t := r.session.Table
	r.hall.Lock()
	defer r.hall.Unlock()
	for _, s := range r.hall.roster {
		player := ""
		if holder := r.hall.HolderOf(s.id); holder != nil {
			player = holder.Name
		}
		record := t.SeenBy(master).Record()
		named := series.NamedPlayer(record, s.id)
		switch {
		case named == player:
		case r.club == nil && (len(record.Game.SeatTags) == 0 || named != "" || record.HasMoves()):
		case series.Of(record).Fights[0].Over():
			t.NamePlayer(s.id, "")
		default:
			t.NamePlayer(s.id, player)
		}
	}
}

// change changes the company, does what follows from that, keeps it, and tells everyone what change returns.
// The caller holds the session.
func (r *Room) change(change func(h *hall) (news string, err error), then func()) error {
	r.hall.Lock()
	before := r.hall.snapshot()
	news, err := change(&r.hall)
	if news != "" {
		r.hall.notify(news)
	}
	r.hall.Unlock()
	if err != nil {
		return err
	}
	r.namePlayers()
	then()
	r.session.Interject(func(master *command.Call) {
		if news != "" {
			master.Out.Line(screen.Note, "%s", news)
		}
	})
	if r.failure == nil || r.club == nil {
		return nil
	}
	r.hall.Lock()
	before()
	r.hall.Unlock()
	return r.revert()
}

// snapshot returns a function that makes the company again what it is now.
func (h *hall) snapshot() (restore func()) {
	company := h.Company
	company.Guests = slices.Clone(h.Guests)
	notices := slices.Clone(h.notices)
	fighters := map[*Guest][]string{}
	for _, g := range h.Guests {
		fighters[g] = slices.Clone(g.Fighters)
	}
	return func() {
		h.Guests = company.Guests
		h.Kept = company.Kept
		h.Proposal = company.Proposal
		h.notices = notices
		for g, own := range fighters {
			g.Fighters = own
		}
	}
}

// leave gives up one of a guest's seats. They stay, and may take another.
func leave(w http.ResponseWriter, request *http.Request, r *Room, g *Guest) error {
	claim, err := ReadJSON[Claim](w, request)
	if err != nil {
		return err
	}
	giveUp := func(h *hall) (string, error) {
		seats, err := h.roster.of(g).named(claim.Seat)
		if err != nil {
			return "", Refuse(http.StatusForbidden, "%.40q is not your seat", claim.Seat)
		}
		if r.isSettled() {
			return "", errSettled
		}
		news := fmt.Sprintf("%s has given up the seat of %s.", cmp.Or(g.Name, "A guest"), notation.And(seats.names()))
		for _, s := range seats {
			g.Fighters = without(g.Fighters, s.id)
		}
		return news, nil
	}
	if err := r.Hold(request.Context(), func() error { return r.change(giveUp, func() {}) }); err != nil {
		return err
	}
	return r.writeReply(w, g, jsonlines.NewOutcome())
}
