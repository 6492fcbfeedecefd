package repl

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/wire"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// A server is the front end for programs: one line of JSON in, and one out.
// A reply is written when the next request is wanted, so it tells all that was played before then.
type server struct {
	session  *session
	requests *wire.Reader
	replies  *json.Encoder
	text     bytes.Buffer // what the prompt would show
	reply    wire.Reply   // to the request in hand
	client   table.Client // who sent it
	stop     error        // why no more requests are read
}

// gameMaster is the client of a request that names no side.
var gameMaster = table.Client{Attended: true}

// onlooker is the client of a request that is refused before it is known whose it is.
var onlooker = table.Client{Attended: true, Side: "?"}

func (s *session) runJSON() error {
	v := &server{session: s, requests: wire.NewReader(s.streams.In), replies: json.NewEncoder(s.streams.Out)}
	v.replies.SetEscapeHTML(false)
	s.out = screen.New(&v.text)
	s.front = v
	s.observer = v.observe
	s.client = gameMaster
	v.client = gameMaster
	if err := s.startup.setUp(); err != nil {
		v.fail(err)
		v.writeReply()
		return s.endJSON(err)
	}
	v.fail(s.perform(scriptsMoves, s.resume))
	for v.serveOne() {
	}
	return s.endJSON(v.stop)
}

// endJSON closes the session. There is no request left to reply to, so its last words go to standard error.
func (s *session) endJSON(err error) error {
	s.out = s.errs
	if err == io.EOF {
		err = nil
	}
	return s.end(err)
}

// serveOne replies to the last request and performs the next. It reports false once there are no more.
func (v *server) serveOne() bool {
	if !v.reply.Written {
		v.writeReply()
	}
	if v.stop != nil {
		return false
	}
	request, err := v.requests.Next()
	if _, isBad := errors.AsType[*wire.BadRequest](err); err != nil && !isBad {
		v.stop = err
		return false
	}
	v.reply = wire.Reply{ID: request.ID}
	v.client = gameMaster
	if request.As != nil || err != nil {
		v.client = onlooker // until the request proves to be more
	}
	if err == nil {
		err = v.perform(request)
	}
	v.fail(err)
	return true
}

func (v *server) perform(request wire.Request) error {
	s := v.session
	outer := s.client
	defer func() { s.client = outer }()
	if request.As != nil {
		if _, err := s.fight.SeatsOf(*request.As); err != nil {
			return err
		}
		v.client.Side = *request.As
		s.fight.Share()
	}
	s.client = v.client
	_, blocked := s.fight.Blocked()
	switch {
	case s.client.Side != "" && strings.TrimSpace(request.Line) == "":
		return errors.New(`want a move or a command: "waiting" lists the options`)
	case s.client.Side == "" && blocked:
		return locate(s.answer(request.Line), replays.Origin{Text: request.Line})
	}
	return locate(s.execute(request.Line), replays.Origin{Text: request.Line})
}

// answer serves one more request. It may be the answer, or anything else that is allowed meanwhile.
func (v *server) answer(table.Request) error {
	if !v.serveOne() {
		return errDropped
	}
	return nil
}

// fail notes the error of the request in hand, if it has one.
func (v *server) fail(err error) {
	switch {
	case err == nil || errors.Is(err, errDropped):
	case errors.Is(err, errQuit):
		v.stop = errQuit
	default:
		v.reply.Error = wire.ErrorOf(err)
	}
}

func (v *server) observe(update table.Update) {
	switch u := update.(type) {
	case table.Wrote:
		v.reply.Moves = append(v.reply.Moves, u.Line.Label())
	case table.Fixed:
		if u.Line != nil {
			v.reply.Moves = append(v.reply.Moves, u.Line.Label())
		}
	case table.Played:
		for _, event := range u.Events {
			v.reply.Events = append(v.reply.Events, event.Fields())
		}
	}
}

// writeReply saves the record, and then replies to the request in hand.
func (v *server) writeReply() {
	s := v.session
	outer := s.client
	defer func() { s.client = outer }()
	s.client = v.client
	if v.reply.Error != nil {
		s.out.Error(errors.New(v.reply.Error.Message))
	}
	if request, blocked := s.fight.Blocked(); blocked {
		s.out.Verbatim(screen.Ask, strings.TrimSpace(s.view().questionOf(request)))
	} else {
		s.showQuestion()
	}
	s.commit()
	v.reply.Text = v.text.String()
	v.text.Reset()
	v.reply.Position = engine.Snapshot(s.record().Game, engine.SeenBy(s.position(), -1))
	v.reply.Waiting = v.waiting()
	if err := v.replies.Encode(v.reply.Complete()); err != nil {
		v.stop = err
	}
	v.reply.Written = true
}

func (v *server) waiting() (waiting []wire.Waiting) {
	s := v.session
	p := s.position()
	if _, blocked := s.fight.Blocked(); !blocked && s.fight.Line().Next() != nil {
		return nil // The game master is looking back, and nobody may move.
	}
	for _, request := range s.fight.Pending() {
		entry := wire.Waiting{Name: request.Name}
		entry.GM = request.Need == table.Faces || s.fight.IsNPC(request.Seat)
		if request.Need == table.Faces {
			entry.Asking = "dice"
			entry.Options = []string{"roll"}
			entry.Dice = &wire.Dice{Count: request.Count, Sides: request.Sides, For: request.Question}
		} else {
			entry.Team = p.SideName(p.Side(request.Seat))
			entry.Asking = p.Asking()
			entry.Options = s.seen().Options(request.Seat)
		}
		waiting = append(waiting, entry)
	}
	return waiting
}
