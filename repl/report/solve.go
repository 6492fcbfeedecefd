package report

import (
	"fmt"
	"io"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/solve"
	"github.com/bout/bout/repl/screen"
)

// A solvedCell is the first seat's side of one cell of a solution.
type solvedCell struct {
	dice   []int
	win    float64
	labels []string
	mix    []float64
}

func solved(p engine.GridPosition, solution *solve.Solution) (cells []solvedCell, exploitability float64) {
	for _, position := range solution.Grid {
		at := solve.WithRoundsLeft(position, p.RoundsLeft())
		cell := solvedCell{dice: at.Coordinates(), win: solution.Win(at, 0), mix: solution.Mix(at, 0)}
		for _, a := range at.Legal(0, nil) {
			cell.labels = append(cell.labels, at.Label(a))
		}
		cells = append(cells, cell)
	}
	return cells, solution.Exploitability(p.RoundsLeft())
}

// Solution solves a game and shows it as two grids.
func Solution(s *screen.Screen, p engine.GridPosition) { showSolution(s, p, solve.Solve(p)) }

func showSolution(s *screen.Screen, p engine.GridPosition, solution *solve.Solution) {
	cells, exploitability := solved(p, solution)
	perRow := 1 + slices.IndexFunc(cells[1:], func(c solvedCell) bool { return c.dice[0] != cells[0].dice[0] })
	header := []string{p.Alias(0) + ` \ ` + p.Alias(1)}
	for _, cell := range cells[:perRow] {
		header = append(header, fmt.Sprintf("d%d", cell.dice[1]))
	}
	wins := &screen.Table{Align: "lrrrrrrrr"}
	mixes := &screen.Table{}
	wins.Add(screen.Quiet, header...)
	mixes.Add(screen.Quiet, header...)
	for row := range slices.Chunk(cells, perRow) {
		name := fmt.Sprintf("d%d", row[0].dice[0])
		chances := []string{name}
		var lines [][]string
		for column, cell := range row {
			chances = append(chances, points(cell.win, 2))
			for i, text := range cell.played() {
				if i == len(lines) {
					lines = append(lines, make([]string, perRow+1))
				}
				lines[i][column+1] = text
			}
		}
		wins.Add(screen.Plain, chances...)
		lines[0][0] = name
		for _, line := range append(lines, []string{}) {
			mixes.Add(screen.Plain, line...)
		}
	}
	s.Line(screen.Strong, "%s's chance of winning, in %%. A draw or an endless fight is one half.", p.Alias(0))
	s.Table(wins)
	s.Blank()
	s.Line(screen.Strong, "%s's best mix of cards, in %%.", p.Alias(0))
	s.Table(mixes)
	s.Line(screen.Plain, "Exploitability: %.1e, the most that a best reply gains anywhere.", exploitability)
}

// played lists the choices in the mix, the commonest first.
func (c solvedCell) played() (lines []string) {
	for mix := slices.Clone(c.mix); slices.Max(mix) > 0; {
		i := slices.Index(mix, slices.Max(mix))
		if mix[i] < halfPoint {
			lines = append(lines, c.labels[i]+"  <1")
		} else {
			lines = append(lines, fmt.Sprintf("%s %3s", c.labels[i], points(mix[i], 0)))
		}
		mix[i] = 0
	}
	return lines
}

// SolutionJSON solves a game and writes every cell.
func SolutionJSON(w io.Writer, p engine.GridPosition) error {
	return JSON(w, solutionFields(p, solve.Solve(p)))
}

func solutionFields(p engine.GridPosition, solution *solve.Solution) engine.Object {
	cells, exploitability := solved(p, solution)
	var states engine.List
	for _, cell := range cells {
		var mix engine.Object
		for i, label := range cell.labels {
			mix = append(mix, engine.F(label, engine.Float(cell.mix[i])))
		}
		states = append(states, engine.Object{
			engine.F("dice", engine.Ints(cell.dice)),
			engine.F("win", engine.Float(cell.win)),
			engine.F("mix", mix),
		})
	}
	return engine.Object{engine.F("states", states), engine.F("exploitability", engine.Float(exploitability))}
}
