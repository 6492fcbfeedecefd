package repl

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
)

// A reading is notation on its way into the live fight. It is the replays.Target of the same
// Builder that reads files, so that a record that is piped or pasted is read as a file is.
type reading struct {
	session *session
	builder *replays.Builder
	follows bool // it is of a new record, and the old one stays open until its header is in

	tagged      bool
	hasGame     bool
	wasDirected bool // it has a Director tag
	wasSaved    bool // it has a tag that bout writes as it saves
	rulesWait   bool // for a Game tag that may follow them
}

func (s *session) newReading() *reading {
	r := &reading{session: s}
	r.builder = replays.NewBuilder(r)
	return r
}

// read performs one line of notation.
func (s *session) read(from replays.Origin) error {
	if notation.OpenScript(from.Text) != nil {
		return errors.New("a script cannot be typed line by line: paste it whole, or seat its file and use embed")
	}
	from.Text = withoutNote(s.seen(), from.Text)
	line, parseErr := notation.Parse(from.Text)
	if s.client.Side != "" {
		return s.readForSide(line, parseErr)
	}
	if s.builder().Ends(&line) {
		if err := s.readNextRecord(); err != nil {
			return err
		}
	}
	return s.afterReading(s.reading.take(&line, parseErr, from))
}

// builder returns the Builder of the record that is being read.
func (s *session) builder() *replays.Builder {
	if s.reading == nil {
		s.reading = s.newReading()
	}
	if r := s.reading; r.builder.InHeader() && !r.follows && s.record().Root.Next() != nil {
		r.builder.Continue()
	}
	return s.reading.builder
}

// readNextRecord ends the record that is being read. The lines that follow are another's.
func (s *session) readNextRecord() error {
	if err := s.endReading(); err != nil {
		return err
	}
	s.reading = s.newReading()
	s.reading.follows = true
	return nil
}

// readForSide passes on a side's move. A side cannot write tags or variations.
func (s *session) readForSide(line notation.Line, parseErr error) error {
	if parseErr != nil {
		return parseErr
	}
	if line.Kind != notation.Statements {
		return errors.New("only the game master may write tags, notes and variations")
	}
	return s.submit(table.Line{Line: line})
}

func (r *reading) take(line *notation.Line, parseErr error, from replays.Origin) error {
	if err := r.builder.Take(line, parseErr, from); err != nil {
		return err
	}
	if line.Kind == notation.TagLine {
		key := replays.TagKey(line.Tag.Key)
		r.tagged = true
		r.wasDirected = r.wasDirected || notation.Same(key, directing.Tag)
		r.wasSaved = r.wasSaved || key == "Result" || key == "Seed" || key == replays.ScriptSeedTag
		r.hasGame = r.hasGame || key == "Game"
		r.rulesWait = !r.hasGame && (r.rulesWait || key == "Rules")
	}
	if r.session.client.ReadsAhead || r.rulesWait {
		return nil // The next line says what the header means.
	}
	return r.builder.Settle()
}

// afterReading gives up a header that has gone wrong, so that the next line starts afresh.
func (s *session) afterReading(err error) error {
	if err != nil && s.reading != nil && (s.reading.builder.InHeader() || s.record().Root.Next() == nil) {
		s.reading = nil
	}
	return err
}

// settleHeader applies the tags that have been read, before a command looks at the record.
func (s *session) settleHeader() error {
	if s.reading == nil {
		return nil
	}
	return s.afterReading(s.reading.builder.Settle())
}

// endReading checks what a record that has ended must satisfy.
func (s *session) endReading() error {
	r := s.reading
	if r == nil {
		return nil
	}
	err := r.builder.Finish()
	s.reading = nil
	return err
}

// leaveVariations is called when a command moves about, after which a ")" would have nowhere to go back to.
func (s *session) leaveVariations() {
	if s.inVariation() {
		s.reading.builder.Continue()
	}
}

func (s *session) inVariation() bool { return s.reading != nil && s.reading.builder.InVariation() }

// transcribing reports whether the input is a saved record so far, to which nothing is to be added.
func (s *session) transcribing() bool {
	untouched := !s.fight.Dice().Used && len(s.fight.Roles()) == 0 && len(s.startup.waiting.roles) == 0
	return s.reading != nil && s.reading.tagged && s.client.ReadsAhead && untouched
}

// Game implements replays.Target.
func (r *reading) Game() *engine.Game {
	if r.follows {
		return games.Default()
	}
	return r.session.record().Game
}

// Try implements replays.Target.
func (r *reading) Try(clauses []notation.Clause) error {
	if _, err := r.session.fight.Try(clauses); !errors.Is(err, engine.ErrDry) {
		return err
	}
	return nil
}

// Begin implements replays.Target.
func (r *reading) Begin(h replays.Header) error {
	s := r.session
	if r.follows {
		s.start(replays.New(h.Game), 0)
	} else if h.Game != s.record().Game {
		s.changeGame(h.Game)
	}
	r.follows = false
	s.reading = r
	// The result follows from the moves, and End checks what the tag claims.
	tags := slices.DeleteFunc(h.Tags, func(tag notation.Tag) bool { return tag.Key == "Result" })
	err := s.edit(func(e *edit.Editor) error { return addHeader(e, tags, h.Comments) })
	if err != nil || len(tags) == 0 {
		return err
	}
	dice := s.fight.Dice()
	if luck, isTagged := table.LuckOf(s.record()); isTagged && s.options.Seed == nil {
		dice.Luck = luck
	}
	dice.Rollers = s.rollers()
	s.fight.SetDice(dice)
	return nil
}

func addHeader(e *edit.Editor, tags []notation.Tag, comments []string) error {
	for _, text := range comments {
		if err := e.Comment(text); err != nil {
			return err
		}
	}
	if len(tags) == 0 {
		return nil
	}
	return e.AddTags(tags)
}

// Play implements replays.Target.
func (r *reading) Play(line *notation.Line, intro []string) error {
	if err := r.session.startup.applyWaiting(); err != nil {
		return err
	}
	return r.session.submitLine(table.Line{Line: *line, Intro: intro, Apart: r.builder.InVariation()})
}

// Comment implements replays.Target.
func (r *reading) Comment(text string) error {
	return r.session.edit(func(e *edit.Editor) error { return e.CommentBelow(text) })
}

// StepBack implements replays.Target.
func (r *reading) StepBack() (resume func()) {
	s := r.session
	last := s.fight.Line()
	if last.Parent == nil {
		return nil
	}
	s.send(table.Go{To: last.Parent, ForPlay: true}) // Going somewhere cannot fail.
	return func() { s.send(table.Go{To: last, ForPlay: true}) }
}

// End implements replays.Target.
func (r *reading) End(result string) error {
	if !r.session.transcribing() {
		return nil
	}
	return replays.CheckResult(result, r.session.record().Final())
}
