package export

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays/board"
	"github.com/bout/bout/replays/review"
)

// Pins must not hide the curve, or cover each other on a phone.
const (
	mostPins  = 6
	pinSpread = 14 // in percent of the chart's width
)

// A chart is the first side's winning chance through one fight. It is drawn in a box of 100 by 100.
type chart struct {
	Fight    int
	Side     string
	Rivals   string // the other side, or "the others"
	Points   string // of the curve, as SVG lists them
	Pins     []pin
	Findings []finding
}

// A chance is a frame's place on its chart.
type chance struct {
	X   float64 `json:"x"`   // from 0 to 100
	Win int     `json:"win"` // in percent
}

// A pin marks a move on a chart.
type pin struct {
	chance
	ID     string
	Symbol string
	Class  string
	Title  string
}

// A finding is a sentence of the review, which may end in a link to a move.
type finding struct {
	Text string
	Move *frame
}

// A charter draws the chart of one fight, and adds the coach's words to its frames.
type charter struct {
	chart
	fight  *review.Fight
	byMove map[int]*frame
}

func drawChart(fight *review.Fight, film *film, frames []*frame) *chart {
	c := charter{fight: fight, byMove: map[int]*frame{}}
	c.Fight = frames[0].Fight
	c.Side = fight.Sides[0].Alias
	c.Rivals = "the others"
	if len(fight.Sides) == 2 {
		c.Rivals = fight.Sides[1].Alias
	}
	c.plot(film, frames)
	c.pinTurningPoint()
	c.pinMistakes()
	c.describeLuck()
	for _, side := range fight.Sides {
		c.describeMistakes(side)
	}
	if !fight.Exact {
		c.addFinding(nil, "The chances are estimates, good to about %s in 100.", review.Points(fight.Error, 0))
	}
	return &c.chart
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }

func (c *charter) plot(film *film, frames []*frame) {
	for _, point := range c.fight.Curve {
		f := film.frameOf[point.Node]
		if f.Fight < c.Fight {
			f = frames[0] // The curve starts from the position before the fight's first line.
		}
		f.Chance = &chance{Win: percent(point.Win[c.fight.Sides[0].Name])}
	}
	plotted := slices.DeleteFunc(slices.Clone(frames), func(f *frame) bool { return f.Chance == nil })
	var points []string
	for i, f := range plotted {
		share := float64(i) / float64(max(1, len(plotted)-1))
		f.Chance.X = math.Round(10000*share) / 100 // percent, to two decimals
		points = append(points, fmt.Sprintf("%g,%d", f.Chance.X, 100-f.Chance.Win))
		if f.Number > 0 {
			c.byMove[f.Number] = f
		}
	}
	c.Points = strings.Join(points, " ")
}

func (c *charter) addFinding(move *frame, format string, args ...any) {
	c.Findings = append(c.Findings, finding{Text: fmt.Sprintf(format, args...), Move: move})
}

// sideAlias returns what people call a side that the review names.
func (c *charter) sideAlias(name string) string {
	i := slices.IndexFunc(c.fight.Sides, func(side review.Side) bool { return side.Name == name })
	return c.fight.Sides[i].Alias
}

// mistakes returns the decisions marked "?" or "??", the worst first.
func (c *charter) mistakes() (mistakes []review.Decision) {
	for _, d := range c.fight.Decisions {
		if (d.Mark == "?" || d.Mark == "??") && c.byMove[d.Move] != nil {
			mistakes = append(mistakes, d)
		}
	}
	slices.SortStableFunc(mistakes, func(a, b review.Decision) int { return cmp.Compare(b.Loss, a.Loss) })
	return mistakes
}

func (c *charter) pinMistakes() {
	for _, d := range c.mistakes() {
		f := c.byMove[d.Move]
		if slices.ContainsFunc(f.Notes, func(n board.Note) bool { return n.Class == "coach" }) {
			continue // The worst mistake of a move is enough to read.
		}
		who := d.Fighter
		if d.Fighter == d.Side {
			who = c.sideAlias(d.Side)
		}
		text := fmt.Sprintf("%s by %s, which threw away %d wins in 100.", markInWords(d.Mark), who, percent(d.Loss))
		if d.Better != "" {
			text += " " + d.Sentence()
		}
		f.Notes = append(f.Notes, board.Note{Class: "coach", Speaker: "Coach", Text: text})
		isCrowded := slices.ContainsFunc(c.Pins, func(p pin) bool { return math.Abs(p.X-f.Chance.X) < pinSpread })
		if len(c.Pins) < mostPins && !isCrowded {
			title := fmt.Sprintf("Move %d: %s", d.Move, text)
			c.Pins = append(c.Pins, pin{chance: *f.Chance, ID: f.ID, Symbol: "?", Class: "mistake", Title: title})
		}
	}
}

func (c *charter) pinTurningPoint() {
	turning := c.fight.Turning
	if turning == nil || c.byMove[turning.Move] == nil {
		return
	}
	f := c.byMove[turning.Move]
	i := slices.IndexFunc(c.fight.Curve, func(p review.Point) bool { return p.Node == f.Lines[0] })
	after := c.fight.Curve[i].Win[turning.Side]
	swing := fmt.Sprintf("the chance for %s went from %d%% to %d%%",
		c.sideAlias(turning.Side), percent(after-turning.Swing), percent(after))
	text := "The turning point: " + swing + "."
	if turning.Reason != "" {
		text += " " + turning.Reason
	}
	f.Notes = append(f.Notes, board.Note{Class: "turning", Text: "★ " + text})
	c.Pins = append(c.Pins, pin{chance: *f.Chance, ID: f.ID, Symbol: "★", Class: "turning", Title: text})
	c.addFinding(f, "★ The turning point, when %s, was", swing)
}

func (c *charter) describeLuck() {
	const ( // in winning chance, over the whole fight
		slight = 0.05
		great  = 0.3
	)
	lucky := slices.MaxFunc(c.fight.Sides, func(a, b review.Side) int { return cmp.Compare(a.Luck, b.Luck) })
	switch {
	case lucky.Luck < slight:
		c.addFinding(nil, "Luck was about even.")
	case lucky.Luck < great:
		c.addFinding(nil, "Luck leaned toward %s.", lucky.Alias)
	default:
		c.addFinding(nil, "Luck was strongly with %s.", lucky.Alias)
	}
}

func (c *charter) describeMistakes(side review.Side) {
	own := slices.DeleteFunc(c.mistakes(), func(d review.Decision) bool { return d.Side != side.Name })
	switch len(own) {
	case 0:
		c.addFinding(nil, "The coach found no mistake by %s.", side.Alias)
	case 1:
		c.addFinding(c.byMove[own[0].Move], "The coach found one mistake by %s, at", side.Alias)
	default:
		count := notation.Plural(len(own), "mistake")
		c.addFinding(c.byMove[own[0].Move], "The coach found %s by %s. The worst was", count, side.Alias)
	}
}
