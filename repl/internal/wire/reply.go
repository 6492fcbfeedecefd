package wire

import (
	"encoding/json"
	"errors"
	"unicode/utf8"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A Reply is the one line that answers a request. docs/bots.md describes its keys.
type Reply struct {
	ID       json.RawMessage `json:"id"`
	OK       bool            `json:"ok"`
	Error    *Error          `json:"error"`
	Moves    []string        `json:"moves"`
	Events   []engine.Object `json:"events"`
	Text     string          `json:"text"`
	Position engine.Object   `json:"position"`
	Waiting  []Waiting       `json:"waiting"`

	Written bool `json:"-"`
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
	GM      bool     `json:"gm,omitempty"` // only the game master can answer
	Dice    *Dice    `json:"dice,omitempty"`
}

// Dice are those whose faces the game master is asked for.
type Dice struct {
	Count int    `json:"count"`
	Sides int    `json:"sides"`
	For   string `json:"for"`
}

// Complete returns the reply as it is written: with "ok", and with empty lists in place of null.
func (r Reply) Complete() Reply {
	r.OK = r.Error == nil
	r.Moves = append([]string{}, r.Moves...)
	r.Events = append([]engine.Object{}, r.Events...)
	r.Waiting = append([]Waiting{}, r.Waiting...)
	return r
}

// ErrorOf returns an error as a reply has it. It does not quote the line, which may hold a secret choice.
func ErrorOf(err error) *Error {
	e, ok := errors.AsType[*notation.Error](err)
	if !ok || e.Line > 0 { // The place is in a file, if anywhere.
		return &Error{Message: err.Error()}
	}
	if e.Source == "" {
		return &Error{Message: e.Msg}
	}
	return &Error{Message: e.Msg, Column: 1 + utf8.RuneCountInString(e.Source[:min(e.At, len(e.Source))])}
}
