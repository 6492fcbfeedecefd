package lobby

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gofrs/flock"
	"golang.org/x/time/rate"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/front/web"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// A register knows the lobby's secret and its members, and keeps them in a private file.
type register struct {
	path  string
	guard *flock.Flock // keeps a second server from the folder

	lock     sync.Mutex
	roll     roll
	limiters map[string]*rate.Limiter
}

// A roll is the content of the register's file.
type roll struct {
	Secret  string            `json:"secret"`
	Port    int               `json:"port"`
	Members map[string]member `json:"members"` // by the hash of their token
}

// A member is a name that one token holds at every table.
type member struct {
	Name string `json:"name"`
	// IsAdmitted is false of a friend who has had only a table's link. They see their own tables, and start none.
	IsAdmitted bool `json:"admitted,omitempty"`

	hash string
}

func openRegister(path string) (*register, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, replays.Plain(err)
	}
	r := &register{path: path, guard: flock.New(path + ".lock"), limiters: map[string]*rate.Limiter{}}
	if isOurs, err := r.guard.TryLock(); err == nil && !isOurs {
		return nil, errors.New("another bout is serving that folder")
	}
	kept, err := web.ReadPrivate[roll](path)
	if err != nil {
		r.close()
		return nil, err
	}
	if kept != nil {
		r.roll = *kept
	}
	return r, nil
}

func (r *register) close() { r.guard.Close() }

// settle keeps the port, and makes a secret if there is none or a new one is wanted.
func (r *register) settle(port int, reissues bool) error {
	next := r.roll
	next.Port = port
	if next.Secret == "" || reissues {
		next.Secret = rand.Text()
	}
	if next.Port == r.roll.Port && next.Secret == r.roll.Secret {
		return nil // So a server starts on a full disk.
	}
	return r.replace(next)
}

func (r *register) replace(next roll) error {
	text, _ := json.Marshal(next) // It has only text and numbers.
	if err := web.WritePrivate(r.path, text); err != nil {
		return err
	}
	r.roll = next
	return nil
}

func (r *register) secret() string {
	r.lock.Lock()
	defer r.lock.Unlock()
	return r.roll.Secret
}

// NameOf implements web.Club.
func (r *register) NameOf(hash string) string {
	r.lock.Lock()
	defer r.lock.Unlock()
	return r.roll.Members[hash].Name
}

// Register implements web.Club.
func (r *register) Register(hash, name string) error { return r.enrol(member{hash: hash, Name: name}) }

// recognise returns the member with a token, and counts their request.
func (r *register) recognise(token string) (member, error) {
	r.lock.Lock()
	defer r.lock.Unlock()
	hash := web.Hash(token)
	m, isMember := r.roll.Members[hash]
	if !isMember {
		return m, web.ErrNoToken
	}
	m.hash = hash
	if r.limiters[hash] == nil {
		r.limiters[hash] = web.NewLimiter()
	}
	if !r.limiters[hash].Allow() {
		return m, web.ErrTooFast
	}
	return m, nil
}

// enrol adds a member, or changes one.
func (r *register) enrol(m member) error {
	r.lock.Lock()
	defer r.lock.Unlock()
	for hash, other := range r.roll.Members {
		if hash != m.hash && notation.Same(other.Name, m.Name) {
			return web.NameInUse(other.Name)
		}
	}
	if _, isMember := r.roll.Members[m.hash]; !isMember && len(r.roll.Members) >= mostMembers {
		return web.Refuse(http.StatusServiceUnavailable, "the server has its limit of %d names", mostMembers)
	}
	if isReserved(m.Name) {
		return web.Refuse(http.StatusConflict, "%s is the name of a script or a seat: choose another", m.Name)
	}
	next := r.roll
	next.Members = map[string]member{}
	maps.Copy(next.Members, r.roll.Members)
	next.Members[m.hash] = m
	if r.replace(next) != nil {
		return web.ErrNotSaved
	}
	return nil
}

// isReserved reports whether the standings count something other than a person under a name.
func isReserved(name string) bool {
	reserved := scripts.Names("")
	for _, gameName := range games.Names() {
		game, _ := games.Find(gameName)
		reserved = append(reserved, game.SeatTags...)
	}
	return slices.ContainsFunc(reserved, func(other string) bool { return notation.Same(other, name) })
}
