// Package enginetest plays notation in tests of the rules.
package enginetest

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A Table is a fight in a test.
type Table struct {
	Game     *engine.Game
	Position engine.Position
	Log      engine.Log
}

// Play starts a fight and plays lines on it, all of which must be legal and have their faces.
func Play(t testing.TB, game *engine.Game, rules, lines string) *Table {
	t.Helper()
	parsed, _, err := game.ParseRules(rules)
	if err != nil {
		t.Fatal(err)
	}
	table := &Table{Game: game, Position: game.Start(parsed, func(string) string { return "" })}
	for line := range strings.Lines(lines) {
		if err := table.Try(line); err != nil {
			t.Fatal(err)
		}
	}
	return table
}

// Try plays one line, whole or not at all.
func (table *Table) Try(text string) error { return table.try(text, nil) }

// Type is Try for a line as a person types it. Any dice whose faces it leaves out show 1.
func (table *Table) Type(text string) error { return table.try(text, engine.LowestFaces) }

func (table *Table) try(text string, roll func(engine.Position, engine.Step) ([]int, error)) error {
	text = strings.TrimSpace(text)
	line, err := notation.Parse(text)
	next := table.Position.CopyTo(nil)
	if err == nil {
		err = (&engine.Hand{Log: &table.Log, Roll: roll}).Play(next, line.Clauses)
	}
	if err != nil {
		return notation.Locate(err, "", 0, text)
	}
	table.Position = next
	return nil
}

// Fact returns a field of the position as JSON without quotes: "winner", or "Guy.hp".
func (table *Table) Fact(key string) string {
	fields := engine.Snapshot(table.Game, table.Position)
	if name, field, ok := strings.Cut(key, "."); ok {
		seat := notation.Exact(name, engine.Names(table.Position))
		if seat < 0 {
			return "absent"
		}
		fields = table.Position.Fighter(seat)
		key = field
	} else if table.Position.Seats() > 0 {
		fields = append(fields, table.Position.Situation(0)...)
	}
	for _, field := range fields {
		if field.Key == key {
			text, _ := json.Marshal(field.Value)
			return strings.ReplaceAll(string(text), `"`, "")
		}
	}
	return "absent"
}

// A Case is one rule put to the test.
type Case struct {
	Name, Rules string
	Lines       string // after the set-up
	Want        string // facts, as in "Guy.hp=3 over=false"
	Told        string // words that must have been told
	Then        string // a line that must be refused
	IsTyped     bool   // that line is typed, and is no part of a saved record
	Because     string // with these words
}

// Run runs cases that start from one set-up.
func Run(t *testing.T, game *engine.Game, setup string, cases []Case) {
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			table := Play(t, game, c.Rules, setup+"\n"+c.Lines)
			if c.Want == "" && c.Told == "" && c.Because == "" {
				t.Fatal("the case wants nothing")
			}
			if c.Then != "" {
				try := table.Try
				if c.IsTyped {
					try = table.Type
				}
				if err := try(c.Then); err == nil || !strings.Contains(err.Error(), c.Because) {
					t.Errorf("%s gives %v, want %q", c.Then, err, c.Because)
				}
			}
			for fact := range strings.FieldsSeq(c.Want) {
				if key, want, _ := strings.Cut(fact, "="); table.Fact(key) != want {
					t.Errorf("%s is %s, want %s", key, table.Fact(key), want)
				}
			}
			var story strings.Builder
			for _, event := range table.Log.Events {
				story.WriteString(event.Text + "\n")
			}
			if !strings.Contains(story.String(), c.Told) {
				t.Errorf("want %q in:\n%s", c.Told, story.String())
			}
		})
	}
}
