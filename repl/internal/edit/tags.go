package edit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// SetTag sets a tag, or removes it if the value is empty. It refuses one under which the record would not replay.
func (e *Editor) SetTag(key, value string) error {
	key = replays.TagKey(key)
	if key == "Rules" {
		_, canonical, err := e.record.Game.ParseRules(value)
		if err != nil {
			return errors.New(err.Error()) // Its place is within the value, and not within any line.
		}
		value = canonical
	}
	e.stamps = withoutTag(e.stamps, key)
	tag := notation.Tag{Key: key, Value: strings.Join(replays.CommentLines(value), " ")}
	isNew := !e.keys.has(e.record.Tags, key)
	if isNew && tag.Value == "" || !isNew && e.record.Tag(key) == tag.Value {
		return nil
	}
	c := e.changing()
	if isNew && len(e.record.Tags) >= manyTags {
		e.record.Tags = e.keys.add(tag)
	} else {
		e.record.SetTag(key, tag.Value)
	}
	e.revise()
	e.substantial = e.substantial || e.record.Root.End().Number > 0
	if err := checkLength(tag.String()); err != nil {
		return err
	}
	if e.gameReads(key) {
		c.rereads = true
		if err := e.reread(); err != nil {
			return fmt.Errorf("the record would not replay: %v", err)
		}
		e.Go(e.place.Line, e.place.Browsing)
	}
	return e.grow(0)
}

// AddRules puts house rules, written as key=value words, on top of the record's own.
func (e *Editor) AddRules(text string) error {
	return e.SetTag("Rules", e.record.Tag("Rules")+" "+text)
}

// AddTags gives a record that has no lines yet the tags of a header, as they are written there.
// Each replaces any that the record had with its key, except that house rules add up.
func (e *Editor) AddTags(tags []notation.Tag) error {
	c := e.changing()
	c.rereads = true
	oldRules := e.record.Tag("Rules")
	added := map[string]bool{}
	for _, tag := range tags {
		added[notation.Fold(tag.Key)] = true
	}
	replaced := func(tag notation.Tag) bool { return added[notation.Fold(tag.Key)] }
	e.stamps = slices.DeleteFunc(e.stamps, replaced)
	e.record.Tags = append(slices.DeleteFunc(slices.Clone(e.record.Tags), replaced), tags...)
	e.revise()
	e.Go(e.place.Line, e.place.Browsing)
	if err := e.SetTag("Rules", oldRules+" "+e.record.Tag("Rules")); err != nil {
		return err
	}
	return e.grow(0)
}

// gameReads reports whether a tag bears on the positions of the record.
func (e *Editor) gameReads(key string) bool {
	reads := key == "Rules"
	e.record.Game.Start(nil, func(wanted string) string {
		reads = reads || notation.Same(wanted, key)
		return ""
	})
	return reads
}

// Stamp sets a tag that the game does not read and that undo leaves alone, such as the date.
func (e *Editor) Stamp(key, value string) {
	e.stamps = append(withoutTag(e.stamps, key), notation.Tag{Key: key, Value: value})
	if e.record.Tag(key) != value {
		e.applyStamps()
		e.revise()
	}
}

func (e *Editor) applyStamps() {
	for _, tag := range e.stamps {
		e.record.SetTag(tag.Key, tag.Value)
	}
}

// StampResult makes the Result tag true. Unless add is set, a record without one gets none.
func (e *Editor) StampResult(add bool) {
	if add && e.record.Tag("Result") == "" {
		e.record.SetTag("Result", "*")
	}
	e.record.UpdateResult()
}

func withoutTag(tags []notation.Tag, key string) []notation.Tag {
	return slices.DeleteFunc(tags, func(tag notation.Tag) bool { return notation.Same(tag.Key, key) })
}
