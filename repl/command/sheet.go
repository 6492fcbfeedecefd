package command

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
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
		return notation.WithoutPlace(err)
	}
	view := p.View()
	sheetOf := func(seat int) [][2]string {
		rows := view.Fighters[seat].Sheet()
		if script := call.Fight().ScriptOf(seat); script != nil {
			rows = append(rows, [2]string{"script", script.Label()})
		}
		return rows
	}
	for len(seats) > 0 {
		rows := sheetOf(seats[0])
		var names []string
		for len(seats) > 0 && slices.Equal(sheetOf(seats[0]), rows) {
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

// ShowBoard draws the position. Where fighters' notes would wrap and make it tall, they are left to the sheets.
func ShowBoard(call *Call) {
	const tallest = 12 // lines, which leaves half of a small terminal to the last moves
	board := engine.SeenBy(call.Position(), engine.NoSeat).View()
	if call.isAtTerminal() {
		call.board = boardOf(board)
	}
	brief := withoutNotes(board)
	height := call.Out.BoardHeight(board)
	if height <= tallest || call.Out.BoardHeight(brief)+1 >= height {
		call.Out.Board(board)
		return
	}
	call.Out.Board(brief)
	call.Out.Line(screen.Quiet, `"status NAME" shows a fighter in full.`)
}

func withoutNotes(view engine.View) engine.View {
	isNote := func(stat engine.Stat) bool { return stat.Shape == engine.Note && stat.Text != "" }
	view.Fighters = slices.Clone(view.Fighters)
	for i := range view.Fighters {
		f := &view.Fighters[i]
		f.Stats = slices.DeleteFunc(slices.Clone(f.Stats), isNote)
	}
	return view
}
