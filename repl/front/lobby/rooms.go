package lobby

import (
	"cmp"
	"net/http"
	"sync"
	"time"

	"github.com/bout/bout/repl/front/web"
)

// rooms holds the tables that are in memory. One leaves when no request and no socket has used it for a while.
type rooms struct {
	open     func(id string) (*web.Room, error)
	idleTime time.Duration

	lock sync.Mutex
	byID map[string]*lease
}

// A lease is one room, and who uses it.
type lease struct {
	room  func() (*web.Room, error) // opens it once, outside the lock, so that a slow table holds up no other
	users int
	idle  *time.Timer // nil until it has first had no users
}

func newRooms(open func(id string) (*web.Room, error), idleTime time.Duration) *rooms {
	return &rooms{open: open, idleTime: cmp.Or(idleTime, usualIdleTime), byID: map[string]*lease{}}
}

// find is a web.Finder.
func (rs *rooms) find(id string) (r *web.Room, done func(), err error) {
	l, err := rs.borrow(id)
	if err != nil {
		return nil, nil, err
	}
	r, err = l.room()
	if err != nil {
		const isSpent = true // The next request tries afresh.
		rs.giveBack(id, l, isSpent)
		return nil, nil, err
	}
	return r, func() { rs.giveBack(id, l, r.IsClosed()) }, nil
}

func (rs *rooms) borrow(id string) (*lease, error) {
	rs.lock.Lock()
	defer rs.lock.Unlock()
	l := rs.byID[id]
	if l == nil {
		if !rs.makeRoom() {
			return nil, web.Refuse(http.StatusServiceUnavailable, "the server has its limit of %d tables in use", mostTablesAtOnce)
		}
		l = &lease{room: sync.OnceValues(func() (*web.Room, error) { return rs.open(id) })}
		rs.byID[id] = l
	}
	if l.idle != nil {
		l.idle.Stop()
	}
	l.users++
	return l, nil
}

// makeRoom reports whether one more table fits. At the limit, one that is idle leaves early.
func (rs *rooms) makeRoom() bool {
	if len(rs.byID) < mostTablesAtOnce {
		return true
	}
	for id, l := range rs.byID {
		if l.users == 0 {
			l.idle.Stop()
			delete(rs.byID, id)
			return true
		}
	}
	return false
}

// giveBack ends one use of a lease. One that is spent leaves at once, and any other when it has been idle.
func (rs *rooms) giveBack(id string, l *lease, isSpent bool) {
	rs.lock.Lock()
	defer rs.lock.Unlock()
	l.users--
	if isSpent && rs.byID[id] == l {
		delete(rs.byID, id)
	} else if l.users == 0 {
		l.idle = time.AfterFunc(rs.idleTime, func() { rs.dropIfIdle(id, l) })
	}
}

func (rs *rooms) dropIfIdle(id string, l *lease) {
	rs.lock.Lock()
	defer rs.lock.Unlock()
	if l.users == 0 && rs.byID[id] == l {
		delete(rs.byID, id)
	}
}
