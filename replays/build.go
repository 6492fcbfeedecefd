package replays

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A Builder reads one record, a line at a time, whether the lines come from a file, a pipe or a paste.
// It knows how a record is laid out: the title, the tags, the variations and what each comment belongs to.
// What a statement does is up to its Target.
type Builder struct {
	target     Target
	header     header
	inBody     bool        // the header is complete
	played     bool        // a statement has been seen
	ended      bool        // an EndMark has been seen
	above      Origin      // the line before, to tell a wrapped one
	variations []variation // those that are open, the innermost last
}

// A Target is the record that a Builder builds.
type Target interface {
	// Game returns the game of a record that names none.
	Game() *engine.Game
	// Try returns what is wrong with a line as the next one, and changes nothing.
	Try(clauses []notation.Clause) error
	// Begin takes the header. After Builder.Settle it may be called again, with what has been added.
	Begin(h Header) error
	// Play takes a line of statements with its comment, and any comments that open its variation.
	Play(line *notation.Line, intro []string) error
	// Comment takes a comment that stands under the last line.
	Comment(text string) error
	// StepBack goes to the position before the last line, and returns the way back; nil if there is no line.
	StepBack() (resume func())
	// End checks what the Result tag says.
	End(result string) error
}

// An Origin is where a line came from, for errors. A line that was typed has only its text.
type Origin struct {
	File string
	Line int
	Text string
}

func (o Origin) locate(err error) error { return notation.Locate(err, o.File, o.Line, o.Text) }

// A variation is one that has been opened and not yet closed.
type variation struct {
	opened  Origin
	resume  func()
	hasLine bool
	intro   []string // the comments before its first line
}

// NewBuilder returns a Builder that is at the top of a record.
func NewBuilder(target Target) *Builder { return &Builder{target: target} }

// Continue tells the Builder that its target has lines already and stands where it is to go on from.
// Variations that were open are left as they are.
func (b *Builder) Continue() {
	b.inBody = true
	b.played = true
	b.ended = false
	b.variations = nil
}

// InHeader reports whether tags may still follow.
func (b *Builder) InHeader() bool { return !b.inBody }

// InVariation reports whether a variation is open.
func (b *Builder) InVariation() bool { return len(b.variations) > 0 }

// Ends reports whether a line is the first of the next record, and so not one to Take.
func (b *Builder) Ends(line *notation.Line) bool {
	if b.ended {
		return !isEmpty(line)
	}
	if line.Kind != notation.TagLine {
		return false
	}
	return b.played || b.header.hasGame && notation.Same(line.Tag.Key, "Game")
}

// HeadsNext reports whether a line that follows a blank one begins a run of comments and tags that holds the start
// of the next record. The whole run is then that record's. Below gives the ith line after it, from 0.
func (b *Builder) HeadsNext(line *notation.Line, below func(i int) (string, bool)) bool {
	if !isHeading(line) {
		return false
	}
	var parser notation.Parser
	for i := range notation.MaxRecordLines {
		text, ok := below(i)
		if !ok {
			return false
		}
		next, _ := parser.Parse(text) // An error is reported when the line's turn comes.
		if !isHeading(&next) {
			return false
		}
		if b.Ends(&next) {
			return true
		}
	}
	return false
}

func isHeading(line *notation.Line) bool {
	return line.Kind == notation.TagLine || line.Kind == notation.Blank && line.HasComment
}

// Take adds one line, which the parser returned with parseErr. An error about
// the header has its place already; any other is about this line.
func (b *Builder) Take(line *notation.Line, parseErr error, from Origin) error {
	err := b.take(line, parseErr, &from)
	if err != nil {
		err = suggestWrap(err, line, b.above, from)
	}
	b.above = from
	return err
}

func (b *Builder) take(line *notation.Line, parseErr error, from *Origin) error {
	if parseErr == nil && isEmpty(line) {
		return nil
	}
	if !b.inBody {
		taken, err := b.takeHeader(line, parseErr, *from)
		if taken || err != nil {
			return err
		}
	}
	if parseErr != nil {
		return parseErr
	}
	var err error
	switch line.Kind {
	case notation.Statements:
		return b.play(line)
	case notation.Open:
		err = b.open(*from)
	case notation.Close:
		err = b.close()
	case notation.End:
		b.ended = true
	}
	if err != nil || !line.HasComment {
		return err
	}
	return b.comment(line.Comment)
}

// skip passes over a line of a bad record, so that Ends still finds the next one.
func (b *Builder) skip(line *notation.Line) {
	switch {
	case line.Kind == notation.Statements:
		b.played = true
	case line.Kind == notation.End:
		b.ended = true
	case line.Kind == notation.TagLine && notation.Same(line.Tag.Key, "Game"):
		b.header.hasGame = true
	}
}

func isEmpty(line *notation.Line) bool {
	return line.Kind == notation.Fence || line.Kind == notation.Blank && !line.HasComment
}

// emptyVariation returns the innermost variation if it has no line yet, or nil.
func (b *Builder) emptyVariation() *variation {
	if n := len(b.variations); n > 0 && !b.variations[n-1].hasLine {
		return &b.variations[n-1]
	}
	return nil
}

func (b *Builder) play(line *notation.Line) error {
	opening := b.emptyVariation()
	var intro []string
	if opening != nil {
		intro = opening.intro
	}
	if err := b.target.Play(line, intro); err != nil {
		return err
	}
	b.played = true
	if opening != nil {
		opening.hasLine = true
	}
	return nil
}

func (b *Builder) open(from Origin) error {
	if len(b.variations) == notation.MaxDepth {
		return errDeep()
	}
	var resume func()
	if b.emptyVariation() == nil {
		resume = b.target.StepBack()
	}
	if resume == nil {
		return notation.Errorf(notation.Invalid, 0, "a variation replaces the line before it, and there is none")
	}
	b.variations = append(b.variations, variation{opened: from, resume: resume})
	return nil
}

func (b *Builder) close() error {
	if !b.InVariation() {
		return notation.Errorf(notation.Invalid, 0, `this ")" closes no variation`)
	}
	if b.emptyVariation() != nil {
		return notation.Errorf(notation.Invalid, 0, "this variation holds no move")
	}
	last := len(b.variations) - 1
	b.variations[last].resume()
	b.variations = b.variations[:last]
	return nil
}

func (b *Builder) comment(text string) error {
	if opening := b.emptyVariation(); opening != nil {
		opening.intro = append(opening.intro, text)
		return nil
	}
	return b.target.Comment(text)
}

// Finish checks what a record must satisfy once it has ended.
func (b *Builder) Finish() error {
	if err := b.Settle(); err != nil {
		return err
	}
	if b.InVariation() {
		unclosed := b.variations[len(b.variations)-1]
		err := notation.Errorf(notation.Invalid, 0, `this variation is never closed: want a line ")"`)
		return unclosed.opened.locate(err)
	}
	at := b.header.originOf("Result")
	if at.Text == "" {
		return nil
	}
	return at.locateValue(b.target.End(b.header.result))
}
