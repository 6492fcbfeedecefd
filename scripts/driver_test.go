package scripts

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/duel"
)

// A recordingTable is a duel that lists what a driver asks of it.
type recordingTable struct {
	Table  // nil: the tests call nothing else
	match  engine.Match
	player engine.Player // the last that was seated
	calls  []string
	onPlay func()
}

func newRecordingTable() *recordingTable {
	table := &recordingTable{match: engine.Match{Game: duel.Game()}}
	table.match.Reset(duel.Game().Start(nil, func(string) string { return "" }), 1, 0, 0)
	return table
}

func (r *recordingTable) View() (*engine.Match, int) { return &r.match, 0 }

func (r *recordingTable) Seat(_ string, script *Script) error {
	r.player = new(Host).Player(script, r.match.Position)
	return nil
}

func (r *recordingTable) Play(line string) error {
	r.calls = append(r.calls, line)
	if r.onPlay != nil {
		r.onPlay()
	}
	return nil
}

type annotatingTable struct{ *recordingTable }

func (a annotatingTable) Note(text string) error { return a.Play(fmt.Sprintf("Note<%s>", text)) }

func (a annotatingTable) Mark(fighter, mark string) error {
	return a.Play(fmt.Sprintf("Mark<%s|%s>", fighter, mark))
}

func (a annotatingTable) Tag(key, value string) error {
	if key == "Game" {
		return errors.New("it cannot be set")
	}
	return a.Play(fmt.Sprintf("Tag<%s|%s>", key, value))
}

func TestAnnotations(t *testing.T) {
	for _, c := range []struct{ code, annotated, played string }{
		{`bout.tag("Event", "=A= cup")`, "Tag<Event|=A= cup>", "tag Event =A= cup"},
		{`bout.tag("Gone", "")`, "Tag<Gone|>", "tag Gone "},
		{`bout.tag("Gone", '""')`, "Tag<Gone|>", `tag Gone ""`},
		{`bout.tag("Event", '"a cup"')`, "Tag<Event|a cup>", `tag Event "a cup"`},
		{`bout.tag("Event", '"a" or "b"')`, `Tag<Event|"a" or "b">`, `tag Event "a" or "b"`},
		{`bout.tag("My Key", "v")`, "Tag<My Key|v>", "tag My Key v"},
		{`bout.tag("Round", 3, "of", 5)`, "Tag<Round|3 of 5>", "tag Round 3 of 5"},
		{`bout.tag("Event Friday")`, "tag Event Friday", "tag Event Friday"},
		{`bout.tag()`, "tag", "tag"},
		{`bout.note("")`, "Note<>", "note -- "},
		{`bout.note("remove", 1)`, "Note<remove 1>", "note -- remove 1"},
		{`bout.note()`, "note --", "note --"},
		{`bout.mark("!")`, "Mark<|!>", "mark !"},
		{`bout.mark("P2", "!")`, "Mark<P2|!>", "mark P2 !"},
		{`bout.mark("?!", "P2")`, "Mark<P2|?!>", "mark ?! P2"},
		{`bout.mark('"Big Al" !')`, "Mark<Big Al|!>", `mark "Big Al" !`},
		{`bout.mark("none")`, "Mark<|none>", "mark none"},
		{`bout.mark(2, "Remove")`, "Mark<2|none>", "mark 2 Remove"},
		{`bout.mark("P2")`, "mark P2", "mark P2"},
	} {
		recorder := newRecordingTable()
		for _, table := range []Table{annotatingTable{recorder}, recorder} {
			if err := NewDriver(table, 1, context.Background, func(string) {}).Eval(c.code); err != nil {
				t.Fatal(err)
			}
		}
		if want := []string{c.annotated, c.played}; !slices.Equal(recorder.calls, want) {
			t.Errorf("%s gives %q, want %q", c.code, recorder.calls, want)
		}
	}
	driver := NewDriver(annotatingTable{newRecordingTable()}, 1, context.Background, func(string) {})
	err := driver.Eval(`bout.tag("Game", "x")`)
	if err == nil || !strings.Contains(err.Error(), "lua:1: it cannot be set") {
		t.Errorf("a refused tag gives %v", err)
	}
}
