package jsonlines

import (
	"cmp"
	"encoding/json"
	"errors"
	"unicode/utf8"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
)

// A Reply is the one line that answers a request. docs/bots.md describes its keys.
type Reply struct {
	Outcome
	State
	Host *Links `json:"host,omitempty"`
}

// Links are those of a table that is hosted.
type Links struct {
	Join  string `json:"join"`
	Watch string `json:"watch"`
}

// An Outcome is the part of a Reply that tells what came of the request.
type Outcome struct {
	ID     json.RawMessage `json:"id"`
	OK     bool            `json:"ok"`
	Error  *Error          `json:"error"`
	Moves  []string        `json:"moves"`
	Events []engine.Object `json:"events"`
	Text   string          `json:"text"`
}

// A State is the part of a Reply that tells how the table stands.
type State struct {
	Position engine.Object `json:"position"`
	Waiting  []Waiting     `json:"waiting"`
	Between  []Between     `json:"between"`
	Lists    engine.Lists  `json:"lists"`
	View     table.View    `json:"view"`
}

// An Error is why a request was refused.
type Error struct {
	Message string `json:"message"`
	Column  int    `json:"column,omitempty"` // in characters, from 1
}

// Waiting is something that is due.
type Waiting struct {
	Name    string   `json:"name"`
	Team    string   `json:"team,omitempty"`
	Asking  string   `json:"asking"`
	Options []string `json:"options"`
	GM      bool     `json:"gm,omitempty"` // it is for the game master to answer
	Dice    *Dice    `json:"dice,omitempty"`
	Ask     string   `json:"ask"`
	engine.Menu
}

// Dice are those whose faces are asked for.
type Dice struct {
	Count int    `json:"count"`
	Sides int    `json:"sides"`
	For   string `json:"for"`
	Own   bool   `json:"own"` // the fighter's player may answer too
}

// NewOutcome returns one in which nothing has happened. It has empty lists, and not null.
func NewOutcome() Outcome { return Outcome{OK: true, Moves: []string{}, Events: []engine.Object{}} }

// Fail makes the outcome a refusal.
func (o *Outcome) Fail(err error) {
	o.OK = false
	o.Error = errorOf(err)
}

// Observe adds an update's moves and events.
func (o *Outcome) Observe(update table.Update) {
	switch u := update.(type) {
	case table.Wrote:
		o.Moves = append(o.Moves, u.Line.Label())
	case table.Fixed:
		if u.Line != nil {
			o.Moves = append(o.Moves, u.Line.Label())
		}
	case table.Played:
		for _, event := range u.Events {
			o.Events = append(o.Events, event.Fields())
		}
	}
}

// StateOf returns how a table stands, as a client may know it.
func StateOf(t *table.Table, who table.Client) State {
	snapshot := t.Snapshot(who)
	p := t.SeenBy(who).Position()
	state := State{Position: snapshot.Position, View: snapshot.View, Waiting: []Waiting{}}
	state.addForms(snapshot, p)
	for _, ask := range snapshot.Asks {
		state.Waiting = append(state.Waiting, waitingOf(ask, p))
	}
	return state
}

func waitingOf(ask table.Ask, p engine.Position) Waiting {
	entry := Waiting{Ask: ask.ID, Name: ask.Name, GM: ask.ForMaster, Options: ask.Options, Menu: withoutNulls(ask.Menu)}
	if ask.Need != table.Faces {
		entry.Team = p.SideName(p.Side(ask.Seat))
		entry.Asking = cmp.Or(ask.Between, p.Asking())
		return entry
	}
	// The move in hand may have changed the seats, and p is from before it.
	if seat, isThere := engine.SeatWithID(p, ask.Fighter); isThere {
		entry.Team = p.SideName(p.Side(seat))
	}
	entry.Asking = "dice"
	entry.GM = true
	entry.Dice = &Dice{Count: ask.Count, Sides: ask.Sides, For: ask.Question, Own: !ask.ForMaster}
	return entry
}

// errorOf returns an error as a reply has it. It does not quote the line, which may hold a secret choice.
func errorOf(err error) *Error {
	e, ok := errors.AsType[*notation.Error](err)
	if !ok || e.Line > 0 { // The place is in a file, if anywhere.
		return &Error{Message: err.Error()}
	}
	if e.Source == "" {
		return &Error{Message: e.Msg}
	}
	return &Error{Message: e.Msg, Column: 1 + utf8.RuneCountInString(e.Source[:min(e.At, len(e.Source))])}
}
