package odds

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"sync/atomic"

	"github.com/bout/bout/notation"
)

// This file counts the ways to roll each value of an expression, in whole numbers of any size.
//
// The counts of a sum of dice are the coefficients of the product of the dice's generating polynomials. Each stage of
// that product is an iterator over coefficients, which holds only a window of the one before it. The widest group of
// like dice comes from a recurrence (sumOf), each further die is a sliding sum (plusDie), and a term that drops dice
// is counted apart (keep.go) and convolved with the rest.

// maxWork bounds the additions of machine words that an expression may take: some seconds' worth.
const maxWork = 6e9

// maxValues bounds the range of multiplied dice by the widest range of plain ones, and so bounds memory.
const maxValues = notation.MaxDice * notation.MaxSides

// errTooMuchWork is the error for an expression past maxWork.
var errTooMuchWork = errors.New(
	"these exact odds are past the limit on work: use fewer dice, or fewer sizes of large dice")

// counts yields the ways to roll each value from the least up. Each number is good until the next.
type counts = iter.Seq[*big.Int]

// A Distribution is the exact odds of an expression. It is streamed, because
// that of 1000d1000 would take a gigabyte.
type Distribution struct {
	Min, Max int
	Total    *big.Int // the ways to roll anything
	Work     float64  // an estimate, in the units of maxWork
	plain    []Term   // by size, the widest range first
	kept     []*keptTerm
	step     int // every value is Min and a multiple of this
}

// A keptTerm is a term that drops dice. Its counts are slow to find, so they serve every later pass.
type keptTerm struct {
	Term
	counts atomic.Pointer[[]*big.Int]
}

// Distribution plans the calculation, and refuses one that would take too long.
func (e *Expression) Distribution() (*Distribution, error) {
	d := &Distribution{Min: e.Constant, Max: e.Constant, Total: big.NewInt(1)}
	for _, t := range e.Terms {
		d.include(t)
	}
	d.step = max(1, d.step)
	if d.values() > maxValues {
		return nil, fmt.Errorf("these exact odds span more values than the limit of %d: multiply by less", maxValues)
	}
	slices.SortStableFunc(d.plain, func(a, b Term) int { return b.Dice*b.Sides - a.Dice*a.Sides })
	d.Work = d.estimate()
	if d.Work > maxWork {
		return nil, errTooMuchWork
	}
	return d, nil
}

// include adds a term to the range and the total, and merges it with any plain dice like it.
func (d *Distribution) include(t Term) {
	least := t.Keep * t.factor()
	if t.Negative {
		d.Min -= least * t.Sides
		d.Max -= least
	} else {
		d.Min += least
		d.Max += least * t.Sides
	}
	d.step = gcd(d.step, t.factor())
	d.Total.Mul(d.Total, power(t.Sides, t.Dice))
	// A die that is subtracted has the same shape as one that is added.
	like := slices.IndexFunc(d.plain, func(other Term) bool {
		return other.Sides == t.Sides && other.factor() == t.factor()
	})
	switch {
	case t.Keep < t.Dice:
		d.kept = append(d.kept, &keptTerm{Term: t})
	case like >= 0:
		d.plain[like].Dice += t.Dice
	default:
		d.plain = append(d.plain, t)
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// values returns how many steps lead from Min to Max, both included. With multiplied dice, some cannot be rolled.
func (d *Distribution) values() int { return (d.Max-d.Min)/max(1, d.step) + 1 }

// estimate returns the work of one pass over the values: the operations on big numbers, times their length in words.
func (d *Distribution) estimate() float64 {
	const overhead = 12 // of one operation on a big number, in words
	words := float64(d.Total.BitLen()/64 + overhead)
	values := float64(d.values())
	steps := float64(12 * values)
	for _, t := range d.plain[min(1, len(d.plain)):] {
		steps += float64(3 * values * float64(t.Dice))
	}
	for i, t := range d.kept {
		size := float64(t.Keep * t.Sides)
		steps += float64(size*size) + float64(size*float64(t.Keep)*words/4)
		if i > 0 || len(d.plain) > 0 {
			steps += float64(values * size * words / 4)
		}
	}
	return steps * words
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

// Ways yields each value that can be rolled with the ways to roll it, which are good until the next.
// It stops early if ctx ends.
func (d *Distribution) Ways(ctx context.Context) iter.Seq2[int, *big.Int] {
	return func(yield func(int, *big.Int) bool) {
		const valuesPerReport = 64
		all := d.counts(ctx)
		progress := progressOf(ctx)
		total := d.values()
		defer progress(total, total)
		done := 0
		for ways := range all {
			if ctx.Err() != nil || ways.Sign() > 0 && !yield(d.Min+done*d.step, ways) {
				return
			}
			if done%valuesPerReport == 0 {
				progress(done, total)
			}
			done++
		}
	}
}

// counts returns the ways to roll each step from Min to Max.
func (d *Distribution) counts(ctx context.Context) counts {
	all := sumOf(0, 1)
	for i, t := range d.plain {
		stride := t.factor() / d.step
		if i == 0 {
			all = stretched(sumOf(t.Dice, t.Sides), stride)
			continue
		}
		for range t.Dice {
			all = plusDie(all, t.Sides, stride)
		}
	}
	for i, t := range d.kept {
		kernel := t.kernel(ctx)
		stride := t.factor() / d.step
		if i == 0 && len(d.plain) == 0 {
			all = stretched(slices.Values(kernel), stride)
		} else {
			all = convolve(all, kernel, stride)
		}
	}
	return all
}

// kernel returns the term's counts. Those that an ended ctx cut short are not kept.
func (t *keptTerm) kernel(ctx context.Context) []*big.Int {
	if known := t.counts.Load(); known != nil {
		return *known
	}
	kernel := keptCounts(ctx, t.Term)
	if ctx.Err() == nil {
		t.counts.Store(&kernel)
	}
	return kernel
}

// stretched multiplies the values by stride, with zeros for those between.
func stretched(in counts, stride int) counts {
	return func(yield func(*big.Int) bool) {
		zero := new(big.Int)
		gap := 0
		for ways := range in {
			for range gap {
				if !yield(zero) {
					return
				}
			}
			if !yield(ways) {
				return
			}
			gap = stride - 1
		}
	}
}

// sumOf counts the sums of n like dice, by the recurrence that the
// coefficients of ((1-x^sides)/(1-x))^n satisfy. With s for sides, and c(k) for the ways to roll k above the least:
//
//	(k+1) c(k+1) = (k+n) c(k) + (k+1-s-ns) c(k+1-s) + (n(s-1)-k+s) c(k-s)
func sumOf(n, sides int) counts {
	return func(yield func(*big.Int) bool) {
		ring := make([]big.Int, sides+2)
		at := func(k int) *big.Int { return &ring[(k+len(ring))%len(ring)] }
		var sum, term, small big.Int
		at(0).SetInt64(1)
		for k := 0; yield(at(k)) && k < n*(sides-1); k++ {
			sum.Mul(at(k), small.SetInt64(int64(k+n)))
			sum.Add(&sum, term.Mul(at(k+1-sides), small.SetInt64(int64(k+1-sides-n*sides))))
			sum.Add(&sum, term.Mul(at(k-sides), small.SetInt64(int64(n*(sides-1)-k+sides))))
			at(k+1).Quo(&sum, small.SetInt64(int64(k+1)))
		}
	}
}

// padded yields the counts and then n zeros.
func padded(in counts, n int) counts {
	return func(yield func(*big.Int) bool) {
		for ways := range in {
			if !yield(ways) {
				return
			}
		}
		zero := new(big.Int)
		for n > 0 && yield(zero) {
			n--
		}
	}
}

// plusDie adds one die that is multiplied by stride, with a sliding sum for each remainder.
func plusDie(in counts, sides, stride int) counts {
	return func(yield func(*big.Int) bool) {
		ring := make([]big.Int, sides*stride)
		sums := make([]big.Int, stride)
		k := 0
		for ways := range padded(in, (sides-1)*stride) {
			sum := &sums[k%stride]
			oldest := &ring[k%len(ring)]
			sum.Sub(sum, oldest).Add(sum, ways)
			oldest.Set(ways)
			k++
			if !yield(sum) {
				return
			}
		}
	}
}

// convolve adds a term whose counts are kernel, with its values multiplied by stride.
// The ring holds the sums that later counts will still add to.
func convolve(in counts, kernel []*big.Int, stride int) counts {
	return func(yield func(*big.Int) bool) {
		ring := make([]big.Int, (len(kernel)-1)*stride+1)
		k := 0
		var term big.Int
		for ways := range padded(in, len(ring)-1) {
			for i := 0; i < len(kernel) && ways.Sign() > 0; i++ {
				sum := &ring[(k+i*stride)%len(ring)]
				sum.Add(sum, term.Mul(ways, kernel[i]))
			}
			if !yield(&ring[k%len(ring)]) {
				return
			}
			ring[k%len(ring)].SetInt64(0)
			k++
		}
	}
}

// Chance returns the probability that the expression's comparison holds.
func (e *Expression) Chance(ctx context.Context) (*big.Rat, error) {
	d, err := e.Distribution()
	if err != nil {
		return nil, err
	}
	sum := new(big.Int)
	for value, ways := range d.Ways(ctx) {
		if e.Holds(value) {
			sum.Add(sum, ways)
		}
	}
	return new(big.Rat).SetFrac(sum, d.Total), ctx.Err()
}

// Mean returns the average value.
func (d *Distribution) Mean(ctx context.Context) *big.Rat {
	if len(d.kept) == 0 { // A plain sum is symmetric.
		return big.NewRat(int64(d.Min+d.Max), 2)
	}
	var sum, term, small big.Int
	for value, ways := range d.Ways(ctx) {
		sum.Add(&sum, term.Mul(ways, small.SetInt64(int64(value))))
	}
	return new(big.Rat).SetFrac(&sum, d.Total)
}

// Ratio returns ways out of a total as a float, however large both are.
func Ratio(ways, total *big.Int) float64 {
	ratio, _ := new(big.Float).SetPrec(53).Quo(new(big.Float).SetInt(ways), new(big.Float).SetInt(total)).Float64()
	return ratio
}
