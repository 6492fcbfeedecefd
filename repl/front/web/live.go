package web

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/bout/bout/repl/front/jsonlines"
)

const (
	// protocol is the subprotocol that a page asks for. The page offers its token as a second one, since it cannot set a header.
	protocol = "bout"
	// pingEvery keeps a proxy from dropping a quiet socket, and finds one whose phone has gone.
	pingEvery = 15 * time.Second
)

// A socket is sent its guest's view at each change. Nobody waits for it: one that is slow skips to the latest view.
type socket struct {
	guest *Guest
	woken chan struct{}
	news  jsonlines.Outcome // that it has not been sent; the hall guards it
}

func (s *socket) wake() {
	select {
	case s.woken <- struct{}{}:
	default:
	}
}

// tell adds to the news that the socket has yet to send. One that is far behind loses the older news.
func (s *socket) tell(news jsonlines.Outcome) {
	const mostEventsBehind = 1000
	if len(s.news.Events) > mostEventsBehind {
		s.news = jsonlines.NewOutcome()
	}
	s.news.Moves = append(s.news.Moves, news.Moves...)
	s.news.Events = append(s.news.Events, news.Events...)
	s.news.Text += news.Text
}

func (site *Site) live(w http.ResponseWriter, request *http.Request, r *Room, g *Guest) error {
	select {
	case site.sockets <- struct{}{}:
		defer func() { <-site.sockets }()
	default:
		return Refuse(http.StatusServiceUnavailable, "the server has its limit of %d sockets", mostSockets)
	}
	s := &socket{guest: g, woken: make(chan struct{}, 1), news: jsonlines.NewOutcome()}
	if err := r.addSocket(s); err != nil {
		return err
	}
	defer r.removeSocket(s)
	options := &websocket.AcceptOptions{Subprotocols: []string{protocol}, InsecureSkipVerify: true} // The site has checked Origin.
	conn, err := websocket.Accept(w, request, options)
	if err != nil {
		return nil // Accept has answered.
	}
	defer conn.CloseNow()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		defer cancel()
		echo(ctx, conn)
	}()
	r.push(ctx, conn, s, site.closing.Done())
	return nil
}

// echo answers each message with "pong", by which a page learns that its socket is alive. It cannot see real pings.
func echo(ctx context.Context, conn *websocket.Conn) {
	const mostMessageBytes = 64
	conn.SetReadLimit(mostMessageBytes)
	limiter := NewLimiter()
	for limiter.Allow() {
		if _, _, err := conn.Read(ctx); err != nil || send(ctx, conn, []byte("pong")) != nil {
			return
		}
	}
}

func send(ctx context.Context, conn *websocket.Conn, message []byte) error {
	ctx, cancel := context.WithTimeout(ctx, longestWrite)
	defer cancel()
	return conn.Write(ctx, websocket.MessageText, message)
}

func ping(ctx context.Context, conn *websocket.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, pingEvery)
	defer cancel()
	return conn.Ping(ctx)
}

// push sends views until the socket fails, the room or the site closes, or its guest has no place any more.
func (r *Room) push(ctx context.Context, conn *websocket.Conn, s *socket, siteClosing <-chan struct{}) {
	pings := time.NewTicker(pingEvery)
	defer pings.Stop()
	var sent view
	for {
		select {
		case <-ctx.Done():
			return
		case <-siteClosing:
			sayClosed(conn)
			return
		case <-pings.C:
			go func() {
				if ping(ctx, conn) != nil {
					conn.CloseNow()
				}
			}()
			continue
		case <-s.woken:
		}
		if r.IsClosed() {
			sayClosed(conn)
			return
		}
		now, news, isWelcome := r.takeUpdate(s)
		if !isWelcome {
			conn.Close(websocket.StatusPolicyViolation, "this device has no place here any more")
			return
		}
		if !now.equal(sent) && send(ctx, conn, now.reply(news)) != nil {
			return
		}
		sent = now
	}
}

// sayClosed ends a socket with the code by which a page tells a table that has closed from a network that has failed.
func sayClosed(conn *websocket.Conn) { conn.Close(websocket.StatusGoingAway, errClosed.Error()) }

// takeUpdate returns what a socket is to be sent next, and whether its guest still has a place.
func (r *Room) takeUpdate(s *socket) (now view, news jsonlines.Outcome, isWelcome bool) {
	h := &r.hall
	h.Lock()
	defer h.Unlock()
	news = s.news
	s.news = jsonlines.NewOutcome()
	return r.viewOf(s.guest), news, h.has(s.guest)
}

func (r *Room) addSocket(s *socket) error {
	h := &r.hall
	h.Lock()
	defer h.Unlock()
	if s.guest.sockets >= mostSocketsEach {
		return Refuse(http.StatusTooManyRequests, "one guest may have %d pages open at most", mostSocketsEach)
	}
	s.guest.sockets++
	h.sockets[s] = true
	r.announcePresence()
	return nil
}

func (r *Room) removeSocket(s *socket) {
	h := &r.hall
	h.Lock()
	defer h.Unlock()
	s.guest.sockets--
	delete(h.sockets, s)
	r.announcePresence()
}

// announcePresence tells the guests who is away. The game master's prompt says so too, and is drawn again.
// That needs the session, which must not be taken while the hall is held.
func (r *Room) announcePresence() {
	if r.hall.publishSeating() && r.club == nil {
		go r.Hold(context.Background(), func() error {
			r.refreshNow()
			return nil
		})
	}
}
