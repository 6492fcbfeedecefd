package replays

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
)

// A header is what comes before a record's first statement.
type header struct {
	game     *engine.Game
	hasGame  bool
	tags     []notation.Tag
	places   [len(knownTags)]place // line 0 for a tag that is absent
	tagged   bool
	comments []string
	title    place
	notTitle error // what is wrong with the title, if it turns out to be meant as a move
}

// takeHeader reports whether a line belongs to the header, and starts the fight if it does not.
func (b *builder) takeHeader(line *notation.Line, parseErr error) (bool, error) {
	if b.count == 0 && !b.tagged && b.notTitle == nil && line.Kind == notation.Statements {
		if err := asMove(games.Default(), b.text); MayBeTitle(b.text, err) {
			b.title, b.notTitle = b.here(), b.locate(err)
			b.comments = append(b.comments, strings.TrimSpace(b.text))
			return true, nil
		}
	}
	if line.Kind != notation.TagLine && line.Kind != notation.Blank {
		return false, b.begin(line.FirstRound)
	}
	if parseErr != nil {
		return true, parseErr
	}
	if line.HasComment {
		b.comments = append(b.comments, line.Comment)
	}
	if line.Kind == notation.Blank {
		return true, nil
	}
	if err := b.addTag(line.Tag); err != nil {
		return true, b.locateValue(b.here(), err)
	}
	return true, nil
}

// moveLike matches what no title has: a move number, dice, faces, a target or a setting.
var moveLike = regexp.MustCompile(`(?i)^\s*(round\s*)?\d+\s*[.):]|\b\d*d\d+\b|@\S|\w=\w|\(\d\d?[,) ]|\b(p1|p2)\b.*\b(p1|p2)\s+\w`)

// MayBeTitle reports whether a line that fails as a move with err could be a title instead.
func MayBeTitle(text string, err error) bool {
	return err != nil && !notation.HasFault(err, notation.Illegal) && !moveLike.MatchString(text)
}

// asMove returns what is wrong with text as the first line of a fight.
func asMove(game *engine.Game, text string) error {
	line, err := notation.Parse(text)
	if err != nil {
		return err
	}
	return new(engine.Hand).Play(New(game).Start().Position, line.Clauses)
}

func (h *header) placeOf(key string) *place {
	if i := slices.Index(knownTags[:], key); i >= 0 {
		return &h.places[i]
	}
	return nil
}

func (b *builder) addTag(tag notation.Tag) (err error) {
	tag.Key, b.tagged = TagKey(tag.Key), true
	if at := b.placeOf(tag.Key); at != nil {
		if at.line > 0 {
			return notation.Errorf(notation.Ambiguous, 0, "the %s tag is given twice, here and on line %d", tag.Key, at.line)
		}
		*at = b.here()
	}
	switch tag.Key {
	case "Game":
		b.game, err = games.Find(strings.TrimSpace(tag.Value))
	case "Format":
		err = CheckFormat(tag.Value)
	default:
		b.tags = append(b.tags, tag)
	}
	return err
}

// begin sets up the position once the header is complete.
func (b *builder) begin(atFirstRound bool) error {
	record := New(cmp.Or(b.game, games.Default()))
	record.Tags, record.Root.Comments = b.tags, b.comments
	if b.notTitle != nil {
		if !b.tagged && !atFirstRound {
			return b.notTitle
		} else if asMove(record.Game, b.title.text) == nil {
			return b.locateAt(b.title, errors.New("this statement stands above the tags, which must come first"))
		}
	}
	if at := *b.placeOf("Rules"); at.line > 0 {
		_, canonical, err := record.Game.ParseRules(record.Tag("Rules"))
		if err != nil {
			return b.locateValue(at, err)
		}
		record.Tags[record.tagIndex("Rules")].Value = canonical
	}
	b.record, b.node, b.now, b.before.Position = record, record.Root, record.Start(), b.spare
	return nil
}

// locateValue ties an error about a tag's value to its place within the tag.
func (b *builder) locateValue(at place, err error) error {
	var e *notation.Error
	if errors.As(err, &e) {
		e.At += strings.IndexByte(at.text, '"') + 1
	}
	return b.locateAt(at, err)
}
