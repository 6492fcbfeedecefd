// Package jsonlines is the front end for programs: one line of JSON in, and one out. docs/bots.md describes both.
package jsonlines

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// A server answers the requests of one session.
type server struct {
	session *command.Session
	replies *json.Encoder
}

// Run replies to each request until there are no more. Start opens the first record.
func Run(session *command.Session, in io.Reader, out io.Writer, start func(*command.Call) error) error {
	s := &server{session: session, replies: json.NewEncoder(out)}
	s.replies.SetEscapeHTML(false)
	err := s.serve(NewReader(in), start)
	// There is no request left to reply to, so the last words go to standard error.
	last := &command.Call{Session: session, Ctx: context.Background(), Out: session.Errs, Aside: session.Errs}
	return command.Close(last, err)
}

func (s *server) serve(requests *Reader, start func(*command.Call) error) error {
	var startErr error
	err := s.reply(nil, table.Client{}, func(call *command.Call) error {
		startErr = start(call)
		if startErr != nil {
			return startErr
		}
		return command.Perform(call, command.ScriptsMoves, command.Resume)
	})
	for err = cmp.Or(startErr, err); err == nil; {
		var request Request
		var readErr error
		s.session.Await(func() { request, readErr = requests.Next() })
		_, isBad := errors.AsType[*BadRequest](readErr)
		switch {
		case readErr == io.EOF:
			return nil
		case isBad: // Whose it is cannot be known, so it is told no more than anyone may know.
			err = s.reply(request.ID, table.Client{Watches: true}, func(*command.Call) error { return readErr })
		case readErr != nil:
			return readErr
		default:
			err = s.reply(request.ID, request.Who, func(call *command.Call) error {
				return Perform(call, request.Line)
			})
		}
	}
	return err
}

// Perform performs the line of a request.
func Perform(call *command.Call, line string) error {
	if err := call.Table.Admit(call.Who); err != nil {
		return err
	}
	switch {
	case strings.TrimSpace(line) != "" || call.Who.IsMaster():
		from := replays.Origin{Text: line}
		return command.Locate(command.Execute(call, from), from)
	case call.Who.Watches:
		return nil // The reply is all that it wants.
	}
	return errors.New(`want a move or a command: "waiting" lists the options`)
}

// reply does a client's work, and writes what came of it. An error means that no more requests are to be read.
func (s *server) reply(id json.RawMessage, who table.Client, work func(*command.Call) error) error {
	outcome, err := Do(context.Background(), s.session, who, work)
	outcome.ID = id
	reply := Reply{Outcome: outcome, State: StateOf(s.session.Table, who)}
	if host, isHosted := s.session.Audience.(Host); isHosted && who.IsMaster() {
		reply.Host = new(host.Links())
	}
	return cmp.Or(s.replies.Encode(reply), err)
}

// A Host is an audience that comes by links.
type Host interface{ Links() Links }

// Do does a client's work, saves, and returns what came of it. Its only error is command.ErrQuit.
func Do(
	ctx context.Context, session *command.Session, who table.Client, work func(*command.Call) error,
) (Outcome, error) {
	var text strings.Builder
	out := screen.New(&text)
	outcome := NewOutcome()
	call := &command.Call{Session: session, Ctx: ctx, Who: who, Out: out, Aside: out, Observe: outcome.Observe}
	err := work(call)
	if err != nil && !errors.Is(err, command.ErrQuit) {
		outcome.Fail(err)
		out.Error(errors.New(outcome.Error.Message))
		err = nil
	}
	if request, blocked := call.Fight().Blocked(); blocked {
		out.Verbatim(screen.Ask, strings.TrimSpace(command.QuestionOf(call, request)))
	} else {
		command.ShowQuestion(call)
	}
	call.Flush()
	outcome.Text = text.String()
	return outcome, err
}
