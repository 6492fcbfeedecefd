// Package jsonlines is the front end for programs: one line of JSON in, and one out. docs/bots.md describes both.
package jsonlines

import (
	"bytes"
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
	text    bytes.Buffer // what the prompt would show
	out     *screen.Screen
}

// Run replies to each request until there are no more. Start opens the first record.
func Run(session *command.Session, in io.Reader, out io.Writer, start func(*command.Call) error) error {
	v := &server{session: session, replies: json.NewEncoder(out)}
	v.replies.SetEscapeHTML(false)
	v.out = screen.New(&v.text)
	err := v.serve(NewReader(in), start)
	// There is no request left to reply to, so the last words go to standard error.
	last := &command.Call{Session: session, Ctx: context.Background(), Out: session.Errs, Aside: session.Errs}
	return command.Close(last, err)
}

func (v *server) serve(requests *Reader, start func(*command.Call) error) error {
	var startErr error
	err := v.reply(nil, table.Client{}, func(call *command.Call) error {
		if startErr = start(call); startErr != nil {
			return startErr
		}
		return command.Perform(call, command.ScriptsMoves, command.Resume)
	})
	for err = cmp.Or(startErr, err); err == nil; {
		request, readErr := requests.Next()
		_, isBad := errors.AsType[*BadRequest](readErr)
		switch {
		case readErr == io.EOF:
			return nil
		case isBad: // Whose it is cannot be known, so it is told no more than anyone may know.
			err = v.reply(request.ID, table.Client{Watches: true}, func(*command.Call) error { return readErr })
		case readErr != nil:
			return readErr
		default:
			err = v.reply(request.ID, request.Who, func(call *command.Call) error {
				return perform(call, request.Line)
			})
		}
	}
	return err
}

func perform(call *command.Call, line string) error {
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

// reply does a client's work, saves, and writes what came of it. An error means that no more requests are to be read.
func (v *server) reply(id json.RawMessage, who table.Client, work func(*command.Call) error) error {
	reply := newReply(id)
	call := &command.Call{
		Session: v.session, Ctx: context.Background(), Who: who, Out: v.out, Aside: v.out, Observe: reply.observe,
	}
	err := work(call)
	quits := errors.Is(err, command.ErrQuit)
	if err != nil && !quits {
		reply.fail(err)
		v.out.Error(errors.New(reply.Error.Message))
	}
	if request, blocked := call.Fight().Blocked(); blocked {
		v.out.Verbatim(screen.Ask, strings.TrimSpace(command.QuestionOf(call, request)))
	} else {
		command.ShowQuestion(call)
	}
	call.Flush()
	reply.Text = v.text.String()
	v.text.Reset()
	reply.describe(call.Table.Snapshot(who), call.Fight())
	if err := v.replies.Encode(reply); err != nil || !quits {
		return err
	}
	return command.ErrQuit
}
