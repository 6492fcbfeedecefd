package repl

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

// statusOf draws the position, or the character sheets of a fighter or a team.
func (v view) statusOf(name string) error {
	if name == "" {
		return v.status()
	}
	p := v.fight.Position()
	seats, err := engine.SeatsOf(p, strings.TrimPrefix(name, "@"))
	if err != nil {
		return errors.New(err.Error()) // Its place is not within the line.
	}
	for len(seats) > 0 {
		rows := v.sheetOf(seats[0])
		var names []string
		for len(seats) > 0 && slices.Equal(v.sheetOf(seats[0]), rows) {
			names = append(names, p.Alias(seats[0]))
			seats = seats[1:]
		}
		v.out.Indented("", screen.Strong, strings.Join(names, ", "))
		table := new(screen.Table)
		for _, row := range rows {
			table.Add(screen.Plain, "  "+row[0], row[1])
		}
		v.out.Table(table)
	}
	return nil
}

// sheetOf returns the game's sheet for a seat, or else the fields that its JSON has.
func (v view) sheetOf(seat int) (rows [][2]string) {
	p := engine.SeenBy(v.fight.Position(), -1)
	if sheeter, ok := p.(engine.Sheeter); ok {
		rows = sheeter.Sheet(seat)
	} else {
		for _, field := range p.Fighter(seat) {
			if field.Key != "name" {
				rows = append(rows, [2]string{strings.ReplaceAll(field.Key, "_", " "), inWords(field.Value)})
			}
		}
	}
	if script := v.fight.ScriptOf(seat); script != nil {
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

// showBoard draws the position. Where fighters' details would wrap and make it tall, they are left to the sheets.
func (v view) showBoard() {
	const tallest = 12 // lines, which leaves half of a small terminal to the last moves
	board := v.fight.Position().Board()
	brief := withoutDetails(board)
	height := v.out.BoardHeight(board)
	if height <= tallest || v.out.BoardHeight(brief)+1 >= height {
		v.out.Board(board)
		return
	}
	v.out.Board(brief)
	v.out.Line(screen.Quiet, `"status NAME" shows a fighter in full.`)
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
