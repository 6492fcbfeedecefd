package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// This file gives names to the players of a new record.

// cutNames takes the players' names out of what follows the game in "new", which leaves the house rules.
// It returns the tags that give those names to the seats.
func cutNames(target, args string) (tags []notation.Tag, rules string, err error) {
	var names, others []string
	words := splitWords(args)
	for i, word := range words {
		isSetting := strings.Contains(word, "=") || i+1 < len(words) && strings.HasPrefix(words[i+1], "=")
		isValue := i > 0 && strings.HasSuffix(words[i-1], "=")
		if word == "" || isSetting || isValue {
			others = append(others, word)
		} else if !notation.Same(word, "vs") {
			names = append(names, strings.Trim(word, `",`))
		}
	}
	if names == nil {
		return nil, args, nil
	}
	r, err := findRecord(target, false)
	if err != nil {
		return nil, "", err
	}
	tags, err = nameSeats(r, names)
	return tags, strings.Join(others, " "), err
}

// nameSeats tries names on a record. A game that lets players have names reads them from a tag for each seat.
func nameSeats(r *replays.Record, names []string) (tags []notation.Tag, err error) {
	p := r.Final()
	for seat, name := range names {
		isNamed := func(rule engine.HouseRule) bool { return notation.Same(rule.Key, name) }
		if slices.ContainsFunc(r.Game.HouseRules, isNamed) {
			return nil, fmt.Errorf("%s is a house rule: want %s=VALUE", name, name)
		}
		if seat >= p.Seats() {
			return nil, fmt.Errorf("got %q, want a house rule as KEY=VALUE: no seat is left for that name", name)
		}
		if notation.Exact(name, names[:seat]) >= 0 {
			return nil, fmt.Errorf("two players are called %s: want a name for each", name)
		}
		tags = append(tags, notation.Tag{Key: p.Name(seat), Value: name})
		r.SetTag(p.Name(seat), name)
	}
	if err := r.Verify(); err != nil {
		return nil, notation.WithoutPlace(err)
	}
	p = r.Final()
	for seat, name := range names {
		if p.Alias(seat) != name {
			return nil, fmt.Errorf("got %q, want a house rule as KEY=VALUE: %s cannot take that name",
				name, p.Name(seat))
		}
	}
	return tags, nil
}

// giveNames sets the tags that cutNames returned, as a part of opening the record.
func giveNames(call *Call, tags []notation.Tag) error {
	for _, tag := range tags {
		setTag := func(e *edit.Editor) error { return e.SetTag(tag.Key, tag.Value) }
		if err := call.Table.Prepare(table.Edit(setTag)); err != nil {
			return err
		}
	}
	return nil
}
