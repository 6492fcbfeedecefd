package replays

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
)

// A Header is what comes before a record's first statement.
type Header struct {
	Game     *engine.Game
	Tags     []notation.Tag // all but Game and Format; the house rules are checked and in canonical form
	Comments []string
}

// usualTags is room for the tags that the simulator writes, so that checking its records allocates once for each.
const usualTags = 4

// maxKnownTags is room for knownTags in an array, which costs a record no allocation.
const maxKnownTags = 16

// A header is a Header that is still being read.
type header struct {
	pending  Header // what the target has not been given yet
	given    bool   // the target has had all that was read
	tagged   bool
	hasGame  bool
	origins  [maxKnownTags]Origin // in the order of knownTags; zero for a tag that is absent
	result   string
	title    Origin
	notTitle error // what is wrong with the title, if it turns out to be meant as a move
}

// takeHeader reports whether a line belongs to the header, and ends the header if it does not.
func (b *Builder) takeHeader(line *notation.Line, parseErr error, from Origin) (bool, error) {
	h := &b.header
	if line.Kind == notation.Statements && !h.tagged && h.title.Text == "" {
		if err := b.tryText(from.Text); mayBeTitle(from.Text, err) {
			h.title = from
			h.notTitle = from.locate(err)
			h.addComment(notation.Unmark(from.Text))
			return true, nil
		}
	}
	if line.Kind != notation.TagLine && line.Kind != notation.Blank {
		if line.FirstRound {
			h.notTitle = nil
		}
		err := b.Settle()
		b.inBody = err == nil
		return false, err
	}
	if parseErr != nil {
		return true, parseErr
	}
	if line.Kind == notation.TagLine {
		if err := h.addTag(line.Tag, from); err != nil {
			return true, from.locateValue(err)
		}
	}
	if line.HasComment {
		h.addComment(line.Comment)
	}
	return true, nil
}

// moveLike matches what no title has.
var moveLike = regexp.MustCompile(`(?i)` + strings.Join([]string{
	`^\s*(round\s*)?\d+\s*[.):]`,         // a move number
	`\b\d*d\d+\b`,                        // dice
	`\B@\S|@[^\s.>]+(\s|$)`,              // a target that is no mail address
	`\w=\w`,                              // a setting
	`\(\d\d?[,) ]`,                       // faces
	anySeat + `\b.*` + anySeat + `\s+\w`, // two seats, the second with a move
}, "|"))

// anySeat is the pattern for a seat that goes by its tag, such as P1.
var anySeat = `\b(` + strings.Join(games.SeatTags(), "|") + `)`

// mayBeTitle reports whether a line that fails as a move with err could be a title instead.
func mayBeTitle(text string, err error) bool {
	return err != nil && !notation.HasFault(err, notation.Illegal) && !moveLike.MatchString(notation.Unmark(text))
}

// tryText returns what is wrong with text as the first line of the fight.
func (b *Builder) tryText(text string) error {
	line, err := notation.Parse(text)
	if err != nil {
		return err
	}
	return b.target.Try(line.Clauses)
}

// originOf returns where a known tag stands.
func (h *header) originOf(key string) Origin { return h.origins[slices.Index(knownTags, key)] }

func (h *header) addComment(text string) {
	h.pending.Comments = append(h.pending.Comments, text)
	h.given = false
}

func (h *header) addTag(tag notation.Tag, from Origin) (err error) {
	known := notation.Exact(tag.Key, knownTags)
	if known >= 0 {
		tag.Key = knownTags[known]
	}
	if known >= 0 && h.origins[known].Text != "" {
		return errTwice(tag.Key, h.origins[known])
	}
	switch tag.Key {
	case "Game":
		h.pending.Game, err = games.Find(visible(tag.Value))
		h.hasGame = err == nil
	case "Format":
		err = checkFormat(tag.Value)
	default:
		if h.pending.Tags == nil {
			h.pending.Tags = make([]notation.Tag, 0, usualTags)
		}
		h.pending.Tags = append(h.pending.Tags, tag)
	}
	if err != nil {
		return err
	}
	if known >= 0 {
		h.origins[known] = from
	}
	if tag.Key == "Result" {
		h.result = tag.Value
	}
	h.tagged = true
	h.given = false
	h.notTitle = nil // What stands above a tag is a title.
	return nil
}

func errTwice(key string, first Origin) error {
	if first.Line == 0 {
		return notation.Errorf(notation.Ambiguous, 0, "the %s tag is given twice", key)
	}
	return notation.Errorf(notation.Ambiguous, 0, "the %s tag is given twice, here and on line %d", key, first.Line)
}

// Settle gives the target the header as far as it has been read. More tags may follow.
func (b *Builder) Settle() error {
	h := &b.header
	if h.given || b.inBody {
		return nil
	}
	if h.notTitle != nil {
		return h.notTitle
	}
	if h.pending.Game == nil {
		h.pending.Game = b.target.Game()
	}
	game := h.pending.Game
	if err := h.checkRules(); err != nil {
		return err
	}
	if err := b.target.Begin(h.pending); err != nil {
		return err
	}
	h.pending = Header{}
	h.given = true
	if h.title.Text != "" && b.isStatement(h.title.Text, game) {
		const message = `this statement stands above the tags, which must come first (a title takes "# ")`
		return h.title.locate(errors.New(message))
	}
	return nil
}

// isStatement reports whether what was taken for a title is a statement of the game, or set-up with a slip in it.
func (b *Builder) isStatement(title string, game *engine.Game) bool {
	word, _, _ := strings.Cut(notation.Unmark(title), " ")
	isSetUp := word != engine.NextFight && slices.Contains(game.TableWords, word) // "fight night" is a likely title.
	return isSetUp || b.tryText(title) == nil
}

// checkRules checks the Rules tag, which may stand above the Game tag, and gives it its canonical form.
func (h *header) checkRules() error {
	i := slices.IndexFunc(h.pending.Tags, func(tag notation.Tag) bool { return tag.Key == "Rules" })
	if i < 0 {
		return nil
	}
	_, canonical, err := h.pending.Game.ParseRules(h.pending.Tags[i].Value)
	if err != nil {
		return h.originOf("Rules").locateValue(err)
	}
	h.pending.Tags[i].Value = canonical
	return nil
}

// locateValue ties an error about a tag's value to its place within the tag.
func (o Origin) locateValue(err error) error {
	if e, ok := errors.AsType[*notation.Error](err); ok {
		e.At += strings.IndexByte(o.Text, '"') + 1
	}
	return o.locate(err)
}
