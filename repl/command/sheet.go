package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
)

// This file draws the whole position, and one fighter in full.

// statusCommand draws the position, or the character sheets of a fighter or a team.
func statusCommand(call *Call) error {
	name := PathOf(call.Args)
	if name == "" {
		return showStatus(call)
	}
	p := call.Position()
	seats, err := engine.SeatsOf(p, strings.TrimPrefix(name, "@"))
	if err != nil {
		return errors.New(err.Error()) // Its place is not within the line.
	}
	for len(seats) > 0 {
		rows := sheetOf(call, seats[0])
		var names []string
		for len(seats) > 0 && slices.Equal(sheetOf(call, seats[0]), rows) {
			names = append(names, p.Alias(seats[0]))
			seats = seats[1:]
		}
		call.Out.Indented("", screen.Strong, strings.Join(names, ", "))
		table := new(screen.Table)
		for _, row := range rows {
			table.Add(screen.Plain, "  "+row[0], row[1])
		}
		call.Out.Table(table)
	}
	return nil
}

// sheetOf returns the game's sheet for a seat, or else the fields that its JSON has.
func sheetOf(call *Call, seat int) (rows [][2]string) {
	p := engine.SeenBy(call.Position(), -1)
	if sheeter, ok := p.(engine.Sheeter); ok {
		rows = sheeter.Sheet(seat)
	} else {
		for _, field := range p.Fighter(seat) {
			if field.Key != "name" {
				rows = append(rows, [2]string{strings.ReplaceAll(field.Key, "_", " "), inWords(field.Value)})
			}
		}
	}
	if script := call.Fight().ScriptOf(seat); script != nil {
		rows = append(rows, [2]string{"script", script.Label()})
	}
	return rows
}

func inWords(value engine.Value) string {
	var parts []string
	switch v := value.(type) {
	case nil:
	case engine.Bool:
		if v {
			return "yes"
		}
		return "no"
	case engine.List:
		for _, item := range v {
			parts = append(parts, inWords(item))
		}
	case engine.Object:
		for _, field := range v {
			parts = append(parts, field.Key+" "+inWords(field.Value))
		}
		return "(" + strings.Join(parts, ", ") + ")"
	default:
		return fmt.Sprint(v)
	}
	return cmp.Or(strings.Join(parts, ", "), "-")
}

// ShowBoard draws the position. Where fighters' details would wrap and make it tall, they are left to the sheets.
func ShowBoard(call *Call) {
	const tallest = 12 // lines, which leaves half of a small terminal to the last moves
	board := call.Position().Board()
	brief := withoutDetails(board)
	height := call.Out.BoardHeight(board)
	if height <= tallest || call.Out.BoardHeight(brief)+1 >= height {
		call.Out.Board(board)
		return
	}
	call.Out.Board(brief)
	call.Out.Line(screen.Quiet, `"status NAME" shows a fighter in full.`)
}

func withoutDetails(board engine.Board) engine.Board {
	board.Groups = slices.Clone(board.Groups)
	for i := range board.Groups {
		pieces := slices.Clone(board.Groups[i].Pieces)
		for j := range pieces {
			pieces[j].Detail = ""
		}
		board.Groups[i].Pieces = pieces
	}
	return board
}
