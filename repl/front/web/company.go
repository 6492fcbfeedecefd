package web

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"github.com/bout/bout/notation"
)

// A Company is who may come to a table, and who has. It is kept in the table's side file.
type Company struct {
	ID          string    `json:"id"`
	JoinSecret  string    `json:"join"`
	WatchSecret string    `json:"watch"`
	IsLocked    bool      `json:"locked,omitempty"`
	Kept        []string  `json:"kept,omitempty"` // the IDs of the fighters that the game master plays
	Guests      []*Guest  `json:"guests"`
	Proposal    *Proposal `json:"proposal,omitempty"`
}

// A Guest is whoever holds one token.
type Guest struct {
	Hash     string   `json:"hash"` // of the token
	Name     string   `json:"name,omitempty"`
	Fighters []string `json:"fighters,omitempty"` // their IDs
	MayJoin  bool     `json:"may_join,omitempty"` // they came by the link to join, so they may take a free seat
	IsOwner  bool     `json:"owner,omitempty"`    // they started a table that has no game master

	limiter *rate.Limiter
	sockets int // how many are open
}

func newCompany() Company {
	const idLength = 10
	return Company{ID: strings.ToLower(rand.Text()[:idLength]), JoinSecret: rand.Text(), WatchSecret: rand.Text()}
}

// Hash returns what is kept of a token.
func Hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// SameSecret compares in a time that tells nothing of the secret.
func SameSecret(given, secret string) bool { return Hash(given) == Hash(secret) }

// GuestWith returns the guest whose token has a hash, or nil.
func (c *Company) GuestWith(hash string) *Guest {
	return c.find(func(g *Guest) bool { return g.Hash == hash })
}

// has reports whether a guest has been admitted, and not dismissed since.
func (c *Company) has(g *Guest) bool { return c.GuestWith(g.Hash) == g }

// HolderOf returns the guest who plays the fighter with an ID, or nil.
func (c *Company) HolderOf(fighter string) *Guest {
	return c.find(func(g *Guest) bool { return slices.Contains(g.Fighters, fighter) })
}

func (c *Company) find(is func(*Guest) bool) *Guest {
	if i := slices.IndexFunc(c.Guests, is); i >= 0 {
		return c.Guests[i]
	}
	return nil
}

// admit adds a guest. At a full table, one who has no seat and has gone makes room.
func (c *Company) admit(g *Guest) error {
	if len(c.Guests) >= mostGuests {
		idle := c.find(func(g *Guest) bool { return len(g.Fighters) == 0 && g.sockets == 0 && !g.IsOwner })
		if idle == nil {
			return Refuse(http.StatusServiceUnavailable, "the table has its limit of %d devices", mostGuests)
		}
		c.dismiss(idle)
	}
	c.Guests = append(c.Guests, g)
	return nil
}

func (c *Company) dismiss(g *Guest) {
	c.Guests = slices.DeleteFunc(c.Guests, func(other *Guest) bool { return other == g })
}

// free takes a fighter from whoever has it. A guest who is left with none loses their token too.
func (c *Company) free(fighter string) {
	c.Kept = without(c.Kept, fighter)
	holder := c.HolderOf(fighter)
	if holder == nil {
		return
	}
	holder.Fighters = without(holder.Fighters, fighter)
	if len(holder.Fighters) == 0 && !holder.IsOwner {
		c.dismiss(holder)
	}
}

func without(fighters []string, fighter string) []string {
	return slices.DeleteFunc(slices.Clone(fighters), func(other string) bool { return other == fighter })
}

func (g *Guest) label() string { return cmp.Or(g.Name, strings.Join(g.Fighters, " and "), "A guest") }

// rate returns the limit on the guest's requests. It is made on first use, since a guest may come from a file.
func (g *Guest) rate() *rate.Limiter {
	if g.limiter == nil {
		g.limiter = NewLimiter()
	}
	return g.limiter
}

// CleanName returns a person's name as it is kept, or says why it will not do.
func CleanName(name string) (string, error) {
	name = strings.Join(strings.Fields(name), " ")
	switch {
	case utf8.RuneCountInString(name) > mostNameLength:
		return "", Refuse(http.StatusBadRequest, "that name is longer than the limit of %d characters", mostNameLength)
	case notation.Safe(name) != name || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return "", Refuse(http.StatusBadRequest, "that name has a character that cannot be seen")
	}
	return name, nil
}

// NameInUse is the refusal of a name that is someone else's.
func NameInUse(name string) error {
	return Refuse(http.StatusConflict, "someone here is called %s already: choose another name", name)
}
