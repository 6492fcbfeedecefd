package report

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

var (
	// startsWithDice matches "2d6", "d%", "4dF", a plain number, and text with no letter, but no word such as "dg".
	startsWithDice = regexp.MustCompile(`(?i)^[\s({\[+−-]*` +
		`(\d*\s*d(\d|\s*%|\s*\d+\s*($|[+*<>=-])|\s*$)|\d+d\pL?\b|df\s*($|[+*<>=-])|\d+(\W|x[\d\s(d]|$))|^[^\pL]*$`)
	versus = regexp.MustCompile(`(?i)\s(vs|v|versus)\b`)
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
	rows := buckets(ctx, d)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	average := mean.RatString()
	if !mean.IsInt() {
		average = strings.TrimSuffix(strings.TrimRight(mean.FloatString(4), "0"), ".") + " = " + average
	}
	s.Line(screen.Strong, "%s: from %d to %d, mean %s", text, d.Min, d.Max, average)
	histogram(s, d, rows)
	return nil
}

// A bucket is a run of values.
type bucket struct {
	from, to int
	ways     *big.Int
}

// mostSingle is the most values that get a row each.
const mostSingle = 61

// buckets groups the values of a wide distribution into few enough rows, with each far tail as one.
func buckets(ctx context.Context, d *odds.Distribution) (rows []bucket) {
	const bulkRows = 30
	rowOf := func(value int) int { return value }
	if isWide(ctx, d) {
		low, high := bulk(ctx, d)
		size := (high-low)/bulkRows + 1
		rowOf = func(value int) int {
			if value < low {
				return -1
			}
			return (min(value, high+size) - low) / size
		}
	}
	for value, ways := range d.Ways(ctx) {
		if rows == nil || rowOf(value) != rowOf(rows[len(rows)-1].from) {
			rows = append(rows, bucket{from: value, ways: new(big.Int)})
		}
		last := &rows[len(rows)-1]
		last.to = value
		last.ways.Add(last.ways, ways)
	}
	return rows
}

func isWide(ctx context.Context, d *odds.Distribution) bool {
	values := 0
	for range d.Ways(ctx) {
		values++
		if values > mostSingle {
			return true
		}
	}
	return false
}

// bulk returns the range of values between the far tails.
func bulk(ctx context.Context, d *odds.Distribution) (low, high int) {
	const tail = 1e-4
	const negligible = 100 // bits short of the total; dividing for such values would take most of the time
	low = d.Min
	high = d.Max
	below := 0.0
	for value, ways := range d.Ways(ctx) {
		if ways.BitLen() > d.Total.BitLen()-negligible {
			below += odds.Ratio(ways, d.Total)
		}
		if below < tail {
			low = value + 1
			continue
		}
		high = value
		if below > 1-tail {
			break
		}
	}
	return low, high
}

func histogram(s *screen.Screen, d *odds.Distribution, rows []bucket) {
	const (
		longestFraction = 72   // in bits of its denominator
		otherColumns    = 40   // the room that the rest of a row needs
		leastShare      = 1e-9 // so that a chance too small for a float64 is not written as 0%
	)
	fractionWidth := d.Total.BitLen() * 2 / 3 // two numbers, with about a digit for each three bits
	exact := d.Total.BitLen() <= longestFraction && fractionWidth < s.Room()-otherColumns
	table := &screen.Table{Align: "rrrr"}
	header := []string{"value", "chance", "at least", "exactly"}
	columns := len(header)
	if !exact {
		columns--
	}
	table.Add(screen.Quiet, header[:columns]...)
	var shares []float64
	left := new(big.Int).Set(d.Total)
	for _, b := range rows {
		label := strconv.Itoa(b.from)
		p := new(big.Rat).SetFrac(b.ways, d.Total)
		if b.to > b.from {
			label += " to " + strconv.Itoa(b.to)
		}
		chance := max(float(p), leastShare)
		atLeast := max(odds.Ratio(left, d.Total), leastShare)
		cells := []string{label, percent(chance, 2), percent(atLeast, 2), p.RatString()}
		table.Add(screen.Plain, cells[:columns]...)
		shares = append(shares, float(p))
		left.Sub(left, b.ways)
	}
	s.Chart(table, shares)
	if !exact {
		s.Line(screen.Quiet, "The exact fractions are long: bout odds --json has them.")
	}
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
	out := bufio.NewWriter(w)
	separator := `{"outcomes":[`
	var p big.Rat
	for value, ways := range d.Ways(ctx) {
		p.SetFrac(ways, d.Total)
		if _, err := fmt.Fprintf(out, `%s{"value":%d,"p":"%s"}`, separator, value, p.RatString()); err != nil {
			return err
		}
		separator = ","
	}
	mean := d.Mean(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	fmt.Fprintf(out, "],\"mean\":\"%s\"}\n", mean.RatString())
	return out.Flush()
}

// Roll shows a roll of a dice expression, with faces from roll.
func Roll(s *screen.Screen, text string, roll func(sides int) int) error {
	e, err := odds.Parse(text)
	if err != nil {
		return err
	}
	faces := make([][]int, len(e.Terms))
	shown := ""
	for i, term := range e.Terms {
		for range term.Dice {
			faces[i] = append(faces[i], roll(term.Sides))
		}
		shown += " " + notation.PrintFaces(faces[i])
	}
	left, right := e.Totals(faces)
	if e.Comparison == "" {
		s.Line(screen.Plain, "%s:%s = %d", text, shown, left)
		return nil
	}
	answer := "no"
	if e.Holds(left - right) {
		answer = "yes"
	}
	s.Line(screen.Plain, "%s:%s = %d, and %d %s %d = %s", text, shown, left, left, e.Comparison, right, answer)
	return nil
}

// OddsProgress returns a context under which slow odds draw a bar on a terminal. The bar clears itself.
func OddsProgress(ctx context.Context, terminal io.Writer) context.Context {
	bar := screen.NewProgress(terminal, "counting")
	return odds.WithProgress(ctx, func(done, total int) {
		if done < total {
			bar.Set(done, total)
		} else {
			bar.Clear()
		}
	})
}
