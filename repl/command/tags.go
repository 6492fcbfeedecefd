package command

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

var tagKey = regexp.MustCompile(`^[\pL\pN_-]+$`)

func tagCommand(call *Call) error {
	if call.Args == "" {
		for _, tag := range call.Record().Tags {
			call.Out.Indented("", screen.Plain, tag.String())
		}
		return nil
	}
	key, value := splitName(call.Args)
	if value == "" {
		if err := checkTagKey(key); err != nil {
			return err
		}
		key = replays.TagKey(key)
		tag := notation.Tag{Key: key, Value: call.Record().Tag(key)}
		call.Out.Line(screen.Plain, `%s (tag %s "" removes it)`, tag, key)
		return nil
	}
	if quoted, err := notation.Parse("[Tag " + value + "]"); err == nil && !quoted.HasComment {
		value = quoted.Tag.Value
	}
	return SetTag(call, key, value)
}

// SetTag sets a tag, or with no value removes it.
func SetTag(call *Call, key, value string) error {
	if err := checkTagKey(key); err != nil {
		return err
	}
	key = replays.TagKey(key)
	if _, err := engine.ParseBestOf(value); err != nil && value != "" && notation.Same(key, series.Tag) {
		return err
	}
	if err := call.Edit(func(e *edit.Editor) error { return e.SetTag(key, value) }); err != nil {
		return err
	}
	if key == "Rules" {
		value = call.Record().Tag(key) // It is in canonical form now.
	}
	call.Out.Indented("", screen.Plain, notation.Tag{Key: key, Value: value}.String())
	if slices.Contains([]string{"NPC", "Seed", "Dice"}, key) {
		call.Out.Line(screen.Quiet, "That takes effect when the record is next opened.")
	}
	return nil
}

func checkTagKey(key string) error {
	line, err := notation.Parse("[" + key + ` ""]`)
	if err != nil || !tagKey.MatchString(key) || line.Tag.Key != key {
		return fmt.Errorf("got %q, want a tag's name: letters, digits, _ and -", key)
	}
	if key := replays.TagKey(key); key == "Game" || key == "Format" || key == "Result" {
		return fmt.Errorf("the %s tag follows from the record, and cannot be set", key)
	}
	return nil
}
