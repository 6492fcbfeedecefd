package repl

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// A pipe is the front end for lines that nobody types: piped input, a sourced file or a paste.
// It echoes each line, and stops at the first that is bad.
type pipe struct {
	session *session
	lines   *lookahead
	person  front     // who answers once the lines have run out; nil unless they were pasted
	shown   time.Time // when output was last flushed
}

func (s *session) runPipe() error {
	if err := s.startup.setUp(); err != nil {
		return s.end(err)
	}
	return s.end(s.follow("stdin", s.streams.In, true))
}

// follow performs each line of r. With resumeFirst, scripts that are due move before the first.
func (s *session) follow(name string, r io.Reader, resumeFirst bool) error {
	return s.newPipe(name, r).run(resumeFirst)
}

func (s *session) newPipe(name string, r io.Reader) *pipe {
	// Saving rewrites the whole record, so while lines keep coming it is put off.
	lines := newLookahead(name, r, func() { s.commit() })
	return &pipe{session: s, lines: lines, shown: time.Now()}
}

func (p *pipe) run(resumeFirst bool) error {
	s := p.session
	outerFront := s.front
	outerClient := s.client
	defer func() {
		s.front = outerFront
		s.client = outerClient
	}()
	s.front = p
	s.client.ReadsAhead = true
	if resumeFirst {
		if err := s.perform(scriptsMoves, s.resume); err != nil {
			return err
		}
	}
	if err := p.performAll(); err != nil {
		return err
	}
	if err := s.perform(scriptsMoves, p.finish); err != nil {
		return err
	}
	return s.endReading()
}

func (p *pipe) performAll() error {
	s := p.session
	afterBlank := false
	for {
		from, err := p.lines.next()
		if err == io.EOF {
			return nil
		}
		if err := cmp.Or(err, s.ctx.Err()); err != nil {
			return err
		}
		if strings.TrimSpace(from.Text) == "" {
			afterBlank = true
			continue
		}
		if afterBlank {
			if err := p.startParagraph(from.Text); err != nil {
				return err
			}
		}
		afterBlank = false
		s.out.Verbatim(screen.Strong, "> "+from.Text)
		if err := p.performLine(from); err != nil {
			return locate(err, from)
		}
		s.showQuestion()
		if err := p.flushIfDue(); err != nil {
			return err
		}
	}
}

// performLine performs a line, with those that follow it if it opens a script.
func (p *pipe) performLine(from replays.Origin) error {
	if script := notation.OpenScript(from.Text); script != nil {
		return p.readScript(script, from)
	}
	return p.session.executeFrom(from)
}

// startParagraph ends the record if the line that is about to be read is the heading of the next.
func (p *pipe) startParagraph(text string) error {
	line, err := notation.Parse(text)
	if err == nil && p.session.builder().HeadsNext(&line, p.lines.peek) {
		return p.session.readNextRecord()
	}
	return nil
}

// flushIfDue saves and shows what is done: at the first move, and then every so often.
func (p *pipe) flushIfDue() error {
	// A save rewrites the whole record, so the output that may pile up between two grows with the record.
	const (
		leastBacklog = 64 << 10 // bytes
		bytesPerLine = 50
	)
	s := p.session
	backlog := s.out.Pending() + s.errs.Pending()
	firstSave := s.files.saver.Unsaved() && s.files.saver.Path() == ""
	mostBacklog := max(leastBacklog, bytesPerLine*s.fight.Line().Depth())
	if !firstSave && backlog <= mostBacklog && time.Since(p.shown) <= time.Second {
		return nil
	}
	err := s.commit()
	p.shown = time.Now()
	return err
}

// finish lets scripts play from a set-up that the input ends with.
func (p *pipe) finish() error {
	s := p.session
	if err := s.settleHeader(); err != nil {
		return s.classifier().suggestCommand(err, "")
	}
	if err := s.startup.applyWaiting(); err != nil {
		return err
	}
	if s.fight.Line().IsMove || s.client.Attended || p.person != nil { // A person can still say when to start.
		return nil
	}
	return s.resume()
}

func (p *pipe) answer(request table.Request) error {
	s := p.session
	if request.Need == table.Leave && p.nextLineSupplies() {
		s.drop()
		return nil
	}
	if request.Need == table.Leave {
		return s.send(table.Answer(""))
	}
	question := s.view().questionOf(request)
	from, err := p.lines.nextStatement()
	if err == io.EOF && p.person != nil {
		return p.person.answer(request)
	}
	if err == io.EOF {
		return errors.New("the input ends, want " + strings.TrimSuffix(question, ": "))
	}
	if err != nil {
		return err
	}
	if request.Need != table.Secret {
		s.out.Verbatim(screen.Quiet, question+from.Text)
	}
	err = s.answer(from.Text)
	if _, stillBlocked := s.fight.Blocked(); err != nil && stillBlocked && !errors.Is(err, errQuit) {
		return notation.Locate(fmt.Errorf("%v", err), from.File, from.Line, "") // The text may be a secret.
	}
	return err
}

// nextLineSupplies reports whether the input is about to give the move that would otherwise be made unasked.
func (p *pipe) nextLineSupplies() bool {
	s := p.session
	text, ok := p.lines.peekStatement()
	if !ok {
		return s.transcribing()
	}
	if _, _, isCommand := s.classifier().commandOf(text); isCommand {
		return false
	}
	line, err := notation.Parse(text)
	if err != nil || line.Kind != notation.Statements {
		return s.transcribing() || s.inVariation()
	}
	explicit, err := s.fight.Try(line.Clauses)
	if explicit && !line.Clauses[0].Args[0].Is("gm") {
		return true
	}
	return s.transcribing() && (err == nil || errors.Is(err, engine.ErrDry))
}

// An unplaced error belongs to no place in the line that brought it to light.
type unplaced struct{ error }

// locate ties an error to the line that caused it.
func locate(err error, from replays.Origin) error {
	_, isUnplaced := errors.AsType[unplaced](err)
	_, isScripts := errors.AsType[*table.ScriptError](err)
	if err == nil || isUnplaced || isScripts || errors.Is(err, errQuit) || errors.Is(err, errDropped) {
		return err
	}
	located, ok := errors.AsType[*notation.Error](err)
	switch {
	case ok && located.Line > 0:
		return err
	case ok && located.Source != "": // It is placed within a command's argument.
		moved := *located
		if offset := strings.Index(from.Text, moved.Source); offset >= 0 {
			moved.At += offset
			moved.Source = from.Text
		}
		moved.File = from.File
		moved.Line = from.Line
		return &moved
	case !ok && from.Line == 0:
		return err
	}
	return notation.Locate(err, from.File, from.Line, from.Text)
}
