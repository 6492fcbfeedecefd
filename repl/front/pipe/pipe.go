// Package pipe is the front end for lines that nobody types: piped input, a sourced file or a paste.
// It echoes each line, and stops at the first that is bad.
package pipe

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// A Pipe performs the lines of one reader.
type Pipe struct {
	// Person, unless nil, answers once the lines have run out.
	Person func(table.Request) error

	call       *command.Call
	lines      *lookahead
	hasCompany bool      // someone goes on once the lines are done, and can still say when to start
	shown      time.Time // when output was last flushed
}

// New returns a pipe of the lines of r, which has a name for errors.
func New(outer *command.Call, name string, r io.Reader) *Pipe {
	call := *outer
	call.Who.Mode = table.Pipe
	// Saving rewrites the whole record, so while lines keep coming it is put off.
	lines := newLookahead(name, r, func(wait func()) {
		call.Flush()
		call.Await(wait)
	})
	if call.Audience == nil { // An audience must not wait for a line that may never come.
		call.Ahead = lines.all
	}
	return &Pipe{call: &call, lines: lines, hasCompany: outer.Who.Attended(), shown: time.Now()}
}

// Resume lets the scripts move that are due.
func (p *Pipe) Resume() error {
	if err := command.Perform(p.call, command.ScriptsMoves, command.Resume); err != nil {
		return err
	}
	return command.Settle(p.call, p.answer)
}

// Run performs each line, and then lets scripts play from a set-up that the input ends with.
func (p *Pipe) Run() error {
	if err := p.performAll(); err != nil {
		return err
	}
	if err := command.Perform(p.call, command.ScriptsMoves, command.EndLines); err != nil {
		return err
	}
	if !p.call.Fight().Line().IsMove && !p.hasCompany {
		if err := p.Resume(); err != nil {
			return err
		}
	}
	return command.EndReading(p.call)
}

// HasMore reports whether any line is left that is more than a comment.
func (p *Pipe) HasMore() bool {
	_, err := p.lines.nextStatement()
	return err != io.EOF
}

func (p *Pipe) performAll() error {
	afterBlank := false
	for {
		from, err := p.lines.next()
		if err == io.EOF {
			return nil
		}
		if err := cmp.Or(err, p.call.Ctx.Err()); err != nil {
			return err
		}
		if strings.TrimSpace(from.Text) == "" {
			afterBlank = true
			continue
		}
		if afterBlank {
			if err := command.StartParagraph(p.call, from.Text, p.lines.peek); err != nil {
				return err
			}
		}
		afterBlank = false
		p.call.Out.Verbatim(screen.Strong, "> "+from.Text)
		if err := p.performLine(from); err != nil {
			return command.Locate(err, from)
		}
		command.ShowQuestion(p.call)
		if err := p.flushIfDue(); err != nil {
			return err
		}
	}
}

// performLine performs a line, with those that answer its questions or are the rest of its script.
func (p *Pipe) performLine(from replays.Origin) error {
	if script := notation.OpenScript(from.Text); script != nil {
		return p.readScript(script, from)
	}
	if err := command.Execute(p.call, from); err != nil {
		return err
	}
	return command.Settle(p.call, p.answer)
}

func (p *Pipe) readScript(script *notation.Script, from replays.Origin) error {
	script.File = from.File
	script.Line = from.Line
	err := script.ReadSource(func() (string, error) {
		line, err := p.lines.next()
		return line.Text, err
	})
	if err != nil {
		return err
	}
	return command.HoldScript(p.call, *script)
}

// flushIfDue saves and shows what is done: at the first move, and then every so often.
func (p *Pipe) flushIfDue() error {
	// A save rewrites the whole record, so the output that may pile up between two grows with the record.
	const (
		leastBacklog = 64 << 10 // bytes
		bytesPerLine = 50
	)
	call := p.call
	backlog := call.Out.Pending() + call.Errs.Pending()
	firstSave := call.Table.Unsaved() && call.Table.Path() == ""
	mostBacklog := max(leastBacklog, bytesPerLine*call.Fight().Line().Depth())
	if !firstSave && backlog <= mostBacklog && time.Since(p.shown) <= time.Second {
		return nil
	}
	err := call.Flush()
	p.shown = time.Now()
	return err
}

func (p *Pipe) answer(request table.Request) error {
	if request.Need == table.Leave {
		return p.giveLeave()
	}
	question := command.QuestionOf(p.call, request)
	from, err := p.lines.nextStatement()
	if err == io.EOF && p.Person != nil {
		return p.Person(request)
	}
	if err == io.EOF {
		return errors.New("the input ends, want " + strings.TrimSuffix(question, ": "))
	}
	if err != nil {
		return err
	}
	if request.Need != table.Secret {
		p.call.Out.Verbatim(screen.Quiet, question+from.Text)
	}
	err = command.Execute(p.call, replays.Origin{Text: from.Text})
	if _, stillBlocked := p.call.Fight().Blocked(); err != nil && stillBlocked && !errors.Is(err, command.ErrQuit) {
		return notation.Locate(fmt.Errorf("%v", err), from.File, from.Line, "") // The text may be a secret.
	}
	return err
}

// giveLeave lets a move be made unasked, unless the input is about to give it.
func (p *Pipe) giveLeave() error {
	if p.call.Audience != nil { // They must not wait for a line that may never come.
		return command.Answer(p.call, "")
	}
	next, hasNext := p.lines.peekStatement()
	if command.Supplies(p.call, next, hasNext) {
		return command.Forgo(p.call)
	}
	return command.Answer(p.call, "")
}
