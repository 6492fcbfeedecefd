package lobby

import (
	"crypto/rand"
	"errors"
	"net/http"

	"github.com/bout/bout/repl/front/web"
)

// An entry asks to be let into the lobby.
type entry struct {
	Secret string `json:"secret"` // of the lobby's link, or of a personal link, which is a member's token
	Name   string `json:"name"`
}

var errNoName = web.Refuse(http.StatusUnprocessableEntity, "give your name")

func (l *Lobby) enter(w http.ResponseWriter, request *http.Request) error {
	asked, err := web.ReadJSON[entry](w, request)
	if err != nil {
		return err
	}
	token, err := l.admit(asked, web.TokenOf(request))
	if err != nil {
		return err
	}
	l.site.SetCookie(w, "/", token)
	return web.WriteJSON(w, web.Welcome{Token: token, IsMember: true})
}

// admit returns the token of whoever enters. Held is the one that they have already, or "".
func (l *Lobby) admit(asked entry, held string) (token string, err error) {
	if _, err := l.recognise(asked.Secret); !errors.Is(err, web.ErrNoToken) {
		return asked.Secret, err
	}
	hasLink := web.SameSecret(asked.Secret, l.secret())
	m, err := l.recognise(held)
	switch {
	case err == nil && hasLink && !m.IsAdmitted:
		m.IsAdmitted = true
		return held, l.enrol(m)
	case !errors.Is(err, web.ErrNoToken):
		return held, err
	case !hasLink:
		return "", web.ErrBadLink
	}
	return l.admitNewcomer(asked.Name)
}

func (l *Lobby) admitNewcomer(name string) (token string, err error) {
	name, err = web.CleanName(name)
	switch {
	case err != nil:
		return "", err
	case name == "":
		return "", errNoName
	case !l.newcomers.Allow():
		return "", web.ErrTooFast
	}
	token = rand.Text()
	if err := l.enrol(member{hash: web.Hash(token), Name: name, IsAdmitted: true}); err != nil {
		return "", err
	}
	l.options.Log.Info("a member has come", "name", name)
	return token, nil
}

func (l *Lobby) forMember(answer func(http.ResponseWriter, *http.Request, member) error) web.Handler {
	return func(w http.ResponseWriter, request *http.Request) error {
		m, err := l.recognise(web.TokenOf(request))
		if err != nil {
			return err
		}
		return answer(w, request, m)
	}
}
