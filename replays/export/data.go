package export

import (
	"context"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// Cell returns text that a spreadsheet will not take for a formula.
func Cell(text string) string {
	const formulaSigns = "=+-@＝＋－＠"
	start := strings.TrimLeft(text, " \t\n")
	if start != "" && strings.ContainsRune(formulaSigns, []rune(start)[0]) {
		text = "'" + text
	}
	return notation.Safe(text)
}

var csvColumns = []string{
	"move", "variation", "actor", "action", "mark", "targets", "dice", "faces", "notation", "outcome", "comment",
}

func writeCSV(ctx context.Context, w io.Writer, r *replays.Record, options Options) error {
	out, err := startCSV(w, csvColumns, options)
	if err != nil {
		return err
	}
	return writeRows(ctx, out, r, nil, options)
}

// startCSV writes what comes before the rows.
func startCSV(w io.Writer, columns []string, options Options) (*csv.Writer, error) {
	if options.BOM {
		if _, err := io.WriteString(w, "\ufeff"); err != nil {
			return nil, err
		}
	}
	out := csv.NewWriter(w)
	return out, out.WriteAll([][]string{columns})
}

// writeRows writes a row for each action, which starts with the cells of lead. The main line is variation 0, and
// the others are numbered as they come.
func writeRows(ctx context.Context, out *csv.Writer, r *replays.Record, lead []string, options Options) error {
	variations := map[*replays.Node]int{}
	count := 0
	comments := r.Root.Comments
	err := walk(ctx, r, options, func(v replays.Visit) {
		n := v.Node
		variations[n] = variations[n.Parent]
		if n.Parent.Next() != n {
			count++
			variations[n] = count
		}
		comments = slices.Concat(comments, n.Notes())
		if !n.IsMove {
			return // What was said before the first move goes with it.
		}
		clauses := n.Clauses()
		for i, clause := range clauses {
			place := []string{strconv.Itoa(n.Number), strconv.Itoa(variations[n])}
			var outcome, comment string // These go with the line's last action.
			if i == len(clauses)-1 {
				outcome = strings.Join(eventTexts(v.Story()), " ")
				comment = strings.Join(comments, "\n")
			}
			row := slices.Concat(lead, place, clauseCells(clause, r.Game), []string{outcome, comment})
			for i := range row {
				row[i] = Cell(row[i])
			}
			out.Write(row)
		}
		comments = nil
	})
	out.Flush()
	if err != nil {
		return err
	}
	return out.Error()
}

// clauseCells returns the cells of the columns from "actor" to "notation".
func clauseCells(c notation.Clause, game *engine.Game) []string {
	actor := ""
	action := c.Args[0].Text
	if len(c.Args) > 1 && !slices.Contains(game.TableWords, action) && !engine.IsDefinition(c) {
		actor = c.Args[0].Text
		action = c.Args[1].Text
	}
	var targets, dice, faces []string
	for _, arg := range c.Args {
		if arg.Kind == notation.Target {
			targets = append(targets, arg.Text)
		} else if arg.Kind == notation.Dice {
			dice = append(dice, notation.Roll(arg.N, arg.Sides).String())
		}
		for _, face := range arg.Faces {
			faces = append(faces, strconv.Itoa(face))
		}
	}
	return []string{
		actor, action, c.Glyph,
		strings.Join(targets, " "), strings.Join(dice, " "), strings.Join(faces, " "),
		notation.Print(c),
	}
}
