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
	if start := strings.TrimLeft(text, " \t\n"); start != "" && strings.ContainsRune("=+-@＝＋－＠", []rune(start)[0]) {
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
	variations, count := map[*replays.Node]int{}, 0
	comments := r.Root.Comments
	err := walk(ctx, r, options, func(v replays.Visit) {
		n := v.Node
		if variations[n] = variations[n.Parent]; n.Parent.Next() != n {
			count++
			variations[n] = count
		}
		if comments = slices.Concat(comments, n.Notes()); !n.IsMove {
			return // What was said before the first move goes with it.
		}
		clauses := n.Clauses()
		for i, clause := range clauses {
			place := []string{strconv.Itoa(n.Number), strconv.Itoa(variations[n])}
			row := slices.Concat(lead, place, clauseCells(clause, r.Game))
			if row = append(row, "", ""); i == len(clauses)-1 {
				row[len(row)-2], row[len(row)-1] = strings.Join(told(v.Story()), " "), strings.Join(comments, "\n")
			}
			for i := range row {
				row[i] = Cell(row[i])
			}
			out.Write(row)
		}
		comments = nil
	})
	if out.Flush(); err != nil {
		return err
	}
	return out.Error()
}

func clauseCells(c notation.Clause, game *engine.Game) []string {
	actor, action := "", c.Args[0].Text
	if len(c.Args) > 1 && !slices.Contains(game.TableWords, action) && !engine.IsDefinition(c) {
		actor, action = action, c.Args[1].Text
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
	return []string{actor, action, c.Glyph, strings.Join(targets, " "), strings.Join(dice, " "), strings.Join(faces, " "), notation.Print(c)}
}
