package report

import (
	"fmt"
	"io"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/solve"
	"github.com/bout/bout/repl/screen"
)

// A solvedCell is one seat's side of one cell of a solution.
type solvedCell struct {
	dice   []int
	win    float64
	labels []string
	mix    []float64
}

// solved returns a seat's side of some cells, with as many rounds left as p has.
func solved(p engine.GridPosition, solution *solve.Solution, grid []engine.GridPosition, seat int) (cells []solvedCell) {
	for _, position := range grid {
		at := solve.WithRoundsLeft(position, p.RoundsLeft())
		cell := solvedCell{dice: at.Coordinates(), win: solution.Win(at, seat), mix: solution.Mix(at, seat)}
		for _, a := range at.Legal(seat, nil) {
			cell.labels = append(cell.labels, at.Label(a))
		}
		cells = append(cells, cell)
	}
	return cells
}

// seatsAreAlike reports whether what holds for one seat holds for the other.
func seatsAreAlike(p engine.GridPosition) bool { return p.Swapped().DeckKey() == p.DeckKey() }

// Solution solves a game and shows it as two grids.
func Solution(s *screen.Screen, p engine.GridPosition) { showSolution(s, p, solve.Solve(p)) }

func showSolution(s *screen.Screen, p engine.GridPosition, solution *solve.Solution) {
	wins, mixes := diceTables(p, solved(p, solution, p.AtEveryDice(), 0))
	s.Line(screen.Strong, "%s's chance of winning, in %%. A draw or an endless fight is one half.", p.Alias(0))
	s.Table(wins)
	s.Blank()
	s.Line(screen.Strong, "%s's best mix of cards, in %%.", p.Alias(0))
	s.Table(mixes)
	if !seatsAreAlike(p) {
		_, mixes = diceTables(p, solved(p, solution, p.AtEveryDice(), 1))
		s.Line(screen.Strong, "%s's best mix of cards, in %%.", p.Alias(1))
		s.Table(mixes)
	}
	if p.Dials() != nil {
		s.Line(screen.Quiet, "All but the dice is as a fight starts. --json has all %d states.", len(solution.Grid))
	}
	s.Line(screen.Plain, "Exploitability: %.1e, the most that a best reply gains anywhere.",
		solution.Exploitability(p.RoundsLeft()))
}

// diceTables lays out the cells of every pair of dice.
func diceTables(p engine.GridPosition, cells []solvedCell) (wins, mixes *screen.Table) {
	perRow := 1 + slices.IndexFunc(cells[1:], func(c solvedCell) bool { return c.dice[0] != cells[0].dice[0] })
	header := []string{p.Alias(0) + ` \ ` + p.Alias(1)}
	for _, cell := range cells[:perRow] {
		header = append(header, fmt.Sprintf("d%d", cell.dice[1]))
	}
	wins = &screen.Table{Align: "lrrrrrrrr"}
	mixes = &screen.Table{}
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
	return wins, mixes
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
	var seconds []solvedCell
	if !seatsAreAlike(p) {
		seconds = solved(p, solution, solution.Grid, 1)
	}
	var states engine.List
	for i, cell := range solved(p, solution, solution.Grid, 0) {
		state := engine.Object{
			engine.F("dice", engine.Ints(cell.dice)),
			engine.F("win", engine.Float(cell.win)),
			engine.F("mix", cell.mixFields()),
		}
		if seconds != nil {
			state = append(state, engine.F("other_mix", seconds[i].mixFields()))
		}
		if dials := solution.Grid[i].Dials(); dials != nil {
			state = append(state, engine.F("with", dials))
		}
		states = append(states, state)
	}
	return engine.Object{
		engine.F("states", states),
		engine.F("exploitability", engine.Float(solution.Exploitability(p.RoundsLeft()))),
	}
}

func (c solvedCell) mixFields() (mix engine.Object) {
	for i, label := range c.labels {
		mix = append(mix, engine.F(label, engine.Float(c.mix[i])))
	}
	return mix
}
