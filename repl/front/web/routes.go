package web

import (
	"net/http"
	"strings"

	"github.com/bout/bout/repl/front/jsonlines"
)

const cookieName = "bout"

// A Finder returns the room of a table, and what to call when done with it.
type Finder func(id string) (r *Room, done func(), err error)

// HandleTables adds the routes of tables.
func (site *Site) HandleTables(find Finder) {
	inRoom := func(answer func(http.ResponseWriter, *http.Request, *Room) error) Handler {
		return func(w http.ResponseWriter, request *http.Request) error {
			r, done, err := find(request.PathValue("table"))
			if err != nil {
				return err
			}
			defer done()
			return answer(w, request, r)
		}
	}
	forGuest := func(answer func(http.ResponseWriter, *http.Request, *Room, *Guest) error) Handler {
		return inRoom(func(w http.ResponseWriter, request *http.Request, r *Room) error {
			g, err := r.recognise(TokenOf(request))
			if err != nil {
				return err
			}
			return answer(w, request, r, g)
		})
	}
	site.Handle("GET /t/{table}", tablePage.Serve)
	site.Handle("POST /t/{table}/join", inRoom(site.join))
	site.Handle("POST /t/{table}/leave", forGuest(leave))
	site.Handle("GET /t/{table}/view", forGuest(look))
	site.Handle("POST /t/{table}/play", forGuest(play))
	site.Handle("GET /t/{table}/live", forGuest(site.live))
	site.Handle("GET /t/{table}/rules", forGuest(showRules))
	site.Handle("GET /t/{table}/aftermath", forGuest(showAftermath))
	site.Handle("GET /t/{table}/replay", forGuest(showReplay))
	site.Handle("GET /t/{table}/record", forGuest(sendRecord))
}

func bearerOf(request *http.Request) string {
	scheme, token, _ := strings.Cut(request.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// TokenOf returns the token of a request, or "".
func TokenOf(request *http.Request) string {
	if token := bearerOf(request); token != "" {
		return token
	}
	if token, isOffered := strings.CutPrefix(request.Header.Get("Sec-WebSocket-Protocol"), protocol+","); isOffered {
		return strings.TrimSpace(token)
	}
	if cookie, err := request.Cookie(cookieName); err == nil {
		return cookie.Value
	}
	return ""
}

// SetCookie lets the plain links of a page, at a path below the base, carry a token.
func (site *Site) SetCookie(w http.ResponseWriter, path, token string) {
	const year = 365 * 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: token, Path: site.base.Path + path, MaxAge: year,
		HttpOnly: true, Secure: site.base.Scheme == "https", SameSite: http.SameSiteStrictMode,
	})
}

// recognise returns the guest with a token, and counts their request.
func (r *Room) recognise(token string) (*Guest, error) {
	r.hall.Lock()
	defer r.hall.Unlock()
	g := r.hall.GuestWith(Hash(token))
	if g == nil {
		return nil, ErrNoToken
	}
	if r.hall.isClosed {
		return nil, errClosed // The token is good again if the table reopens.
	}
	if !g.rate().Allow() {
		return nil, ErrTooFast
	}
	return g, nil
}

func look(w http.ResponseWriter, _ *http.Request, r *Room, g *Guest) error {
	return r.writeReply(w, g, jsonlines.NewOutcome())
}

func (r *Room) writeReply(w http.ResponseWriter, g *Guest, outcome jsonlines.Outcome) error {
	r.hall.Lock()
	now := r.viewOf(g)
	r.hall.Unlock()
	return Write(w, "application/json", now.reply(outcome))
}
