package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/front/jsonlines"
	"github.com/bout/bout/replays/series"
)

// A Claim asks for a place at a table.
type Claim struct {
	Secret string `json:"secret"` // of a link, or a guest's own token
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
	isKnown := err == nil && r.hall.has(g)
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
	return Welcome{Token: token, IsMember: r.memberName(token) != ""}, err
}

// identify returns the guest who gives a secret, with their token. A new one is not admitted yet.
func (r *Room) identify(secret, bearer string) (*Guest, string, error) {
	h := &r.hall
	if g := h.GuestWith(Hash(secret)); g != nil {
		return g, secret, nil // It is a personal link, whose secret is the token.
	}
	mayJoin := SameSecret(secret, h.JoinSecret)
	known := h.GuestWith(Hash(bearer))
	if known != nil && (secret == "" || mayJoin && known.MayJoin) {
		return known, bearer, nil
	}
	if !mayJoin && !SameSecret(secret, h.WatchSecret) {
		return nil, "", ErrBadLink
	}
	if h.IsLocked {
		return nil, "", errLocked
	}
	if mayJoin && known == nil && r.memberName(bearer) != "" { // A member has one token for every table.
		return &Guest{Hash: Hash(bearer), Name: r.memberName(bearer), MayJoin: true}, bearer, nil
	}
	token := rand.Text()
	return &Guest{Hash: Hash(token), MayJoin: mayJoin}, token, nil
}

// memberName returns the name of the club's member who has a token, or "".
func (r *Room) memberName(token string) string {
	if r.club == nil {
		return ""
	}
	return r.club.NameOf(Hash(token))
}

// seatClaimant is join once the session is held. It identifies the claimant again, since it may have had to wait.
func (r *Room) seatClaimant(claim Claim, bearer string) (token string, err error) {
	seatGuest := func(h *hall) (news string, err error) {
		var g *Guest
		if g, token, err = r.identify(claim.Secret, bearer); err != nil {
			return "", err
		}
		var seats roster
		if claim.Seat != "" && !SameSecret(claim.Secret, h.WatchSecret) {
			if seats, err = r.grant(g, claim); err != nil {
				return "", err
			}
		}
		if !h.has(g) {
			if err := h.admit(g); err != nil {
				return "", err
			}
		}
		if len(seats) == 0 {
			return "", nil
		}
		g.Fighters = append(g.Fighters, seats.ids()...)
		return fmt.Sprintf("%s plays %s.", cmp.Or(g.Name, "A guest"), notation.And(seats.names())), nil
	}
	err = r.change(seatGuest, nil)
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

// namePlayers puts the guests' names into the record. Where there is a game master, their characters stay as they are,
// and only a duellist who has no name gets one. A seat that changes hands after the first fight loses its name, so that
// nobody is credited with another's result.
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
		isUnnamedDuellist := len(record.Game.SeatTags) > 0 && named == "" && !record.HasMoves()
		if named == player || r.club == nil && !isUnnamedDuellist {
			continue
		}
		if series.Of(record).Fights[0].Over() {
			player = ""
		}
		t.NamePlayer(s.id, player)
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
	if err := r.Hold(request.Context(), func() error { return r.change(giveUp, nil) }); err != nil {
		return err
	}
	return r.writeReply(w, g, jsonlines.NewOutcome())
}
