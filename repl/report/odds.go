package report

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

var (
	startsWithDice = regexp.MustCompile(`(?i)^[\s(+−-]*(\d*\s*d(\d|\s*$)|\d+(\W|$))|^[^\pL]*$`)
	versus         = regexp.MustCompile(`(?i)\s(vs|v|versus)\b`)
)

// IsDice reports whether a question is a dice expression, and not a move.
func IsDice(text string) bool { return startsWithDice.MatchString(text) && !versus.MatchString(text) }

// Dice shows the odds of a dice expression.
func Dice(ctx context.Context, s *screen.Screen, text string) error {
	e, err := odds.Parse(text)
	if err != nil {
		return err
	}
	if e.Comparison != "" {
		p, err := e.Chance(ctx)
		if err == nil {
			s.Line(screen.Plain, "%s: %s = %s", text, percent(float(p), 2), p.RatString())
		}
		return err
	}
	d, err := e.Distribution()
	if err != nil {
		return err
	}
	mean := d.Mean(ctx)
	average := mean.RatString()
	if !mean.IsInt() {
		average = strings.TrimSuffix(strings.TrimRight(mean.FloatString(4), "0"), ".") + " = " + average
	}
	s.Line(screen.Strong, "%s: from %d to %d, mean %s", text, d.Min, d.Max, average)
	return histogram(ctx, s, d)
}

// A bucket is a run of values.
type bucket struct {
	from, to int
	ways     *big.Int
}

// buckets groups the values of a wide distribution into few enough rows, with each far tail as one.
func buckets(ctx context.Context, d *odds.Distribution) (rows []bucket) {
	const mostSingle, wanted, tail = 61, 30, 1e-4
	low, high, size := d.Min, d.Max, 1
	if d.Max-d.Min >= mostSingle {
		below := 0.0
		for value, ways := range d.Ways(ctx) {
			if below += odds.Ratio(ways, d.Total); below < tail {
				low = value + 1
			} else if high = value; below > 1-tail {
				break
			}
		}
		size = (high-low)/wanted + 1
	}
	for value, ways := range d.Ways(ctx) {
		if rows == nil || value >= low && value < high+size+1 && (value-low)%size == 0 {
			rows = append(rows, bucket{from: value, ways: new(big.Int)})
		}
		last := &rows[len(rows)-1]
		last.to, last.ways = value, last.ways.Add(last.ways, ways)
	}
	return rows
}

func histogram(ctx context.Context, s *screen.Screen, d *odds.Distribution) error {
	const longestFraction = 72 // bits
	exact := d.Total.BitLen() <= longestFraction && d.Total.BitLen()*2/3 < s.Room()-40
	table, header := &screen.Table{Align: "rrrr"}, []string{"value", "chance", "at least", "exactly"}
	columns := 3 + engine.Bits(exact)
	table.Add(screen.Quiet, header[:columns]...)
	var shares []float64
	left := new(big.Int).Set(d.Total)
	for _, b := range buckets(ctx, d) {
		label, p := strconv.Itoa(b.from), new(big.Rat).SetFrac(b.ways, d.Total)
		if b.to > b.from {
			label += " to " + strconv.Itoa(b.to)
		}
		cells := []string{label, percent(max(float(p), 1e-9), 2), percent(max(odds.Ratio(left, d.Total), 1e-9), 2), p.RatString()}
		table.Add(screen.Plain, cells[:columns]...)
		shares = append(shares, float(p))
		left.Sub(left, b.ways)
	}
	if s.Chart(table, shares); !exact {
		s.Line(screen.Quiet, "The exact fractions are long: bout odds --json has them.")
	}
	return ctx.Err()
}

// DiceJSON writes the odds of a dice expression. It streams them, since there may be a million.
func DiceJSON(ctx context.Context, w io.Writer, text string) error {
	e, err := odds.Parse(text)
	if err != nil {
		return err
	}
	if e.Comparison != "" {
		p, err := e.Chance(ctx)
		if err != nil {
			return err
		}
		return JSON(w, map[string]string{"p": p.RatString()})
	}
	d, err := e.Distribution()
	if err != nil {
		return err
	}
	out, separator := bufio.NewWriter(w), `{"outcomes":[`
	var p big.Rat
	for value, ways := range d.Ways(ctx) {
		if _, err := fmt.Fprintf(out, `%s{"value":%d,"p":"%s"}`, separator, value, p.SetFrac(ways, d.Total).RatString()); err != nil {
			return err
		}
		separator = ","
	}
	if fmt.Fprintf(out, "],\"mean\":\"%s\"}\n", d.Mean(ctx).RatString()); ctx.Err() != nil {
		return ctx.Err()
	}
	return out.Flush()
}

// Roll shows a roll of a dice expression, with faces from roll.
func Roll(s *screen.Screen, text string, roll func(sides int) int) error {
	e, err := odds.Parse(text)
	if err != nil {
		return err
	}
	total, shown := e.Constant, ""
	for _, term := range e.Terms {
		faces := make([]int, term.Dice)
		for i := range faces {
			faces[i] = roll(term.Sides)
		}
		shown += " " + notation.PrintFaces(faces)
		if slices.Sort(faces); !term.Lowest {
			slices.Reverse(faces)
		}
		for _, face := range faces[:term.Keep] {
			total += face * (1 - 2*engine.Bits(term.Negative))
		}
	}
	result := strconv.Itoa(total)
	if e.Comparison != "" {
		result = map[bool]string{true: "yes", false: "no"}[e.Holds(total)]
	}
	s.Line(screen.Plain, "%s:%s = %s", text, shown, result)
	return nil
}
