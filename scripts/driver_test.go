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
	"github.com/bout/bout/notation"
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

func (r *recordingTable) Memory(string, *Seed) (Memory, error) {
	return Memory{}, errors.New("no script plays here")
}

func (r *recordingTable) Direct(*Script) error { return nil }

func (r *recordingTable) Play(line string) error {
	r.calls = append(r.calls, line)
	if r.onPlay != nil {
		r.onPlay()
	}
	return nil
}

func (r *recordingTable) HeldScripts() []notation.Script { return nil }

func (r *recordingTable) Note(text string) error { return r.Play(fmt.Sprintf("Note<%s>", text)) }

func (r *recordingTable) Mark(fighter, mark string) error {
	return r.Play(fmt.Sprintf("Mark<%s|%s>", fighter, mark))
}

func (r *recordingTable) Tag(key, value string) error {
	if key == "Game" {
		return errors.New("it cannot be set")
	}
	return r.Play(fmt.Sprintf("Tag<%s|%s>", key, value))
}

func TestAnnotations(t *testing.T) {
	for _, c := range []struct{ code, want string }{
		{`bout.tag("Event", "=A= cup")`, "Tag<Event|=A= cup>"},
		{`bout.tag("Gone", "")`, "Tag<Gone|>"},
		{`bout.tag("Gone", '""')`, "Tag<Gone|>"},
		{`bout.tag("Event", '"a cup"')`, "Tag<Event|a cup>"},
		{`bout.tag("Event", '"a" or "b"')`, `Tag<Event|"a" or "b">`},
		{`bout.tag("My Key", "v")`, "Tag<My Key|v>"},
		{`bout.tag("Round", 3, "of", 5)`, "Tag<Round|3 of 5>"},
		{`bout.tag("Event Friday")`, "tag Event Friday"},
		{`bout.tag()`, "tag"},
		{`bout.note("")`, "Note<>"},
		{`bout.note("remove", 1)`, "Note<remove 1>"},
		{`bout.note()`, "note --"},
		{`bout.mark("!")`, "Mark<|!>"},
		{`bout.mark("P2", "!")`, "Mark<P2|!>"},
		{`bout.mark("?!", "P2")`, "Mark<P2|?!>"},
		{`bout.mark('"Big Al" !')`, "Mark<Big Al|!>"},
		{`bout.mark("none")`, "Mark<|none>"},
		{`bout.mark(2, "Remove")`, "Mark<2|none>"},
		{`bout.mark("P2")`, "mark P2"},
	} {
		recorder := newRecordingTable()
		if err := NewDriver(recorder, 1, context.Background, func(string) {}).Eval(c.code); err != nil {
			t.Fatal(err)
		}
		if want := []string{c.want}; !slices.Equal(recorder.calls, want) {
			t.Errorf("%s gives %q, want %q", c.code, recorder.calls, want)
		}
	}
	driver := NewDriver(newRecordingTable(), 1, context.Background, func(string) {})
	err := driver.Eval(`bout.tag("Game", "x")`)
	if err == nil || !strings.Contains(err.Error(), "lua:1: it cannot be set") {
		t.Errorf("a refused tag gives %v", err)
	}
}
