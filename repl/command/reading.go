package command

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// A reading is notation on its way into the table. It is the replays.Target of the same
// Builder that reads files, so that a record that is piped or pasted is read as a file is.
type reading struct {
	call    *Call // that gave the line in hand
	builder *replays.Builder
	follows bool // it is of a new record, and the old one stays open until its header is in

	tagged    bool
	hasGame   bool
	wasSaved  bool // it has a tag that bout writes as it saves
	rulesWait bool // for a Game tag that may follow them
}

func newReading(call *Call) *reading {
	r := &reading{call: call}
	r.builder = replays.NewBuilder(r)
	return r
}

// readLine performs one line of notation.
func readLine(call *Call, from replays.Origin) error {
	if notation.OpenScript(from.Text) != nil {
		return errors.New("a script cannot be typed line by line: paste it whole, or seat its file and use embed")
	}
	from.Text = withVerb(call, WithoutNote(call.Fight(), from.Text))
	line, parseErr := notation.Parse(from.Text)
	if !call.Who.IsMaster() {
		return readForSide(call, line, parseErr)
	}
	if builderOf(call).Ends(&line) {
		if err := readNextRecord(call); err != nil {
			return err
		}
	}
	return afterReading(call, call.reading.take(&line, parseErr, from))
}

// builderOf returns the Builder of the record that is being read.
func builderOf(call *Call) *replays.Builder {
	if call.reading == nil {
		call.reading = newReading(call)
	}
	call.reading.call = call
	if r := call.reading; r.builder.InHeader() && !r.follows && call.Record().Root.Next() != nil {
		r.builder.Continue()
	}
	return call.reading.builder
}

// readNextRecord ends the record that is being read. The lines that follow are another's.
func readNextRecord(call *Call) error {
	if err := EndReading(call); err != nil {
		return err
	}
	followWithRecord(call)
	return nil
}

func followWithRecord(call *Call) {
	call.reading = newReading(call)
	call.reading.follows = true
}

// readForSide passes on a side's move. A side cannot write tags or variations.
func readForSide(call *Call, line notation.Line, parseErr error) error {
	if parseErr != nil {
		return parseErr
	}
	if line.Kind != notation.Statements {
		return errors.New("only the game master may write tags, notes and variations")
	}
	return call.Do(table.Line{Line: line})
}

func (r *reading) take(line *notation.Line, parseErr error, from replays.Origin) error {
	if err := r.builder.Take(line, parseErr, from); err != nil {
		return err
	}
	if line.Kind == notation.TagLine {
		key := replays.TagKey(line.Tag.Key)
		r.tagged = true
		r.wasSaved = r.wasSaved || key == "Result" || key == "Seed" || key == replays.ScriptSeedTag
		r.hasGame = r.hasGame || key == "Game"
		r.rulesWait = !r.hasGame && (r.rulesWait || key == "Rules")
	}
	if r.call.Who.ReadsAhead() || r.rulesWait {
		return nil // The next line says what the header means.
	}
	return r.builder.Settle()
}

// afterReading gives up a header that has gone wrong, so that the next line starts afresh.
func afterReading(call *Call, err error) error {
	if err != nil && call.reading != nil && (call.reading.builder.InHeader() || call.Record().Root.Next() == nil) {
		call.reading = nil
	}
	return err
}

// settleHeader applies the tags that have been read, before a command looks at the record.
func settleHeader(call *Call) error {
	if call.reading == nil {
		return nil
	}
	call.reading.call = call
	return afterReading(call, call.reading.builder.Settle())
}

// EndReading checks what a record that has ended must satisfy.
func EndReading(call *Call) error {
	r := call.reading
	if r == nil {
		return nil
	}
	r.call = call
	err := r.builder.Finish()
	call.reading = nil
	return err
}

// leaveVariations is called when a command moves about, after which a ")" would have nowhere to go back to.
func leaveVariations(call *Call) {
	if inVariation(call) {
		call.reading.builder.Continue()
	}
}

func inVariation(call *Call) bool { return call.reading != nil && call.reading.builder.InVariation() }

func readsSavedRecord(call *Call) bool { return call.reading != nil && call.reading.wasSaved }

// transcribing reports whether the input is a saved record so far, to which nothing is to be added.
func transcribing(call *Call) bool {
	untouched := !call.Fight().Dice().Used && len(call.Fight().Roles()) == 0 && len(call.waiting.roles) == 0
	return call.reading != nil && call.reading.tagged && call.Who.ReadsAhead() && untouched
}

// Game implements replays.Target.
func (r *reading) Game() *engine.Game {
	if r.follows {
		return games.Default()
	}
	return r.call.Record().Game
}

// Try implements replays.Target.
func (r *reading) Try(clauses []notation.Clause) error {
	if _, err := r.call.Fight().Try(clauses); !errors.Is(err, engine.ErrDry) {
		return err
	}
	return nil
}

// Begin implements replays.Target.
func (r *reading) Begin(h replays.Header) error {
	call := r.call
	if r.follows {
		startRecord(call, replays.New(h.Game))
	} else if h.Game != call.Record().Game {
		changeGame(call, h.Game)
	}
	r.follows = false
	call.reading = r
	// The result follows from the moves, and End checks what the tag claims.
	tags := slices.DeleteFunc(h.Tags, func(tag notation.Tag) bool { return tag.Key == "Result" })
	err := call.Edit(func(e *edit.Editor) error { return addHeader(e, tags, h.Comments) })
	if err != nil || len(tags) == 0 {
		return err
	}
	if luck, isTagged := table.LuckOf(call.Record()); isTagged && call.options.Seed == nil {
		call.Table.SetLuck(luck, call.Fight().Dice().Used)
	}
	call.Table.SetRollers(rollersOf(call))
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
	if err := applyWaiting(r.call); err != nil {
		return err
	}
	return submitLine(r.call, table.Line{Line: *line, Intro: intro, Apart: r.builder.InVariation()})
}

// Comment implements replays.Target.
func (r *reading) Comment(text string) error {
	return r.call.Edit(func(e *edit.Editor) error { return e.CommentBelow(text) })
}

// StepBack implements replays.Target.
func (r *reading) StepBack() (resume func()) {
	call := r.call
	last := call.Fight().Line()
	if last.Parent == nil {
		return nil
	}
	call.Do(table.Go{To: last.Parent, ForPlay: true}) // Going somewhere cannot fail.
	return func() { r.call.Do(table.Go{To: last, ForPlay: true}) }
}

// End implements replays.Target.
func (r *reading) End(result string) error {
	if !transcribing(r.call) {
		return nil
	}
	return replays.CheckResult(result, r.call.Record().Final())
}
