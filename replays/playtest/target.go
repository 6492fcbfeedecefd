package playtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
)

// maxSearched is the most values that a search takes. It tries only a few of them.
const maxSearched = 100_000

// A Dial is one numeric setting of a set-up, with the values that it may take.
type Dial struct {
	Base   *Setup // with the settings that do not change
	What   string
	Values []string // rising
	// Seat, unless nil, gives the set-up of each value its players.
	Seat func(*Setup) (*Setup, error)
}

// Dial returns the one spec that has several values. The others are applied to the base.
func (s *Setup) Dial(specs []string) (*Dial, error) {
	dial := &Dial{Base: s}
	for _, spec := range specs {
		what, values, err := readSpec(spec, maxSearched)
		switch {
		case err != nil:
			return nil, err
		case len(values) > maxSearched:
			return nil, fmt.Errorf("--vary %s has more values than the limit of %d: give the range a step",
				what, maxSearched)
		case len(values) == 1:
			dial.Base, err = dial.Base.fixed(what, values[0])
		case dial.Values != nil:
			err = fmt.Errorf("--target searches one setting: give %s or %s a single value", dial.What, what)
		default:
			dial.What = what
			dial.Values, err = rising(values)
		}
		if err != nil {
			return nil, err
		}
	}
	if dial.Values == nil {
		return nil, errors.New("--target needs a range to search, as in --vary puncher.count=10..100")
	}
	return dial, nil
}

// Fixed returns the set-up with specs applied that have one value each.
func (s *Setup) Fixed(specs []string) (*Setup, error) {
	for _, spec := range specs {
		what, values, err := readSpec(spec, 1)
		if err != nil {
			return nil, err
		}
		if len(values) > 1 {
			return nil, fmt.Errorf("--vary %s must have a single value here", what)
		}
		s, err = s.fixed(what, values[0])
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

// fixed returns the set-up with a change that all its variants will share.
func (s *Setup) fixed(what, value string) (*Setup, error) {
	variant, err := s.with(what, value)
	if err != nil {
		return nil, fmt.Errorf("--vary %s=%s: %w", what, value, err)
	}
	variant.Label = s.Label
	variant.Shared = strings.TrimSpace(s.Shared + " " + what + "=" + value)
	return variant, nil
}

// rising sorts numbers, or scripts that differ only in the number of their last parameter, and drops repeats.
func rising(values []string) ([]string, error) {
	numbers := map[string]float64{}
	firstStem, _ := cutLastValue(values[0])
	for _, value := range values {
		stem, last := cutLastValue(value)
		number, err := strconv.ParseFloat(last, 64)
		if err != nil || stem != firstStem || math.IsNaN(number) {
			return nil, fmt.Errorf("--target searches numbers, and %s is not one: without --target, "+
				"--vary compares any values", value)
		}
		numbers[value] = number
	}
	slices.SortStableFunc(values, func(a, b string) int { return cmp.Compare(numbers[a], numbers[b]) })
	return slices.CompactFunc(values, func(a, b string) bool { return numbers[a] == numbers[b] }), nil
}

// At returns the set-up for the value at an index.
func (d *Dial) At(index int) (*Setup, error) {
	variant, err := d.Base.with(d.What, d.Values[index])
	if err != nil {
		return nil, fmt.Errorf("--vary %s=%s: %w", d.What, d.Values[index], err)
	}
	if d.Seat == nil {
		return variant, nil
	}
	return d.Seat(variant)
}

// A Finding is the result of a search for a share of wins.
type Finding struct {
	*Dial
	Target    float64
	Side      string
	Readings  []Reading // of the values that were tried, rising
	Nearest   Reading
	Verdict   Verdict
	Trend     Trend
	Identical bool // the first fights were the same for every value that was tried
	Fights    int  // in all

	BestOf engine.BestOf // 0 unless the figures count matches
}

// Search looks for the value that gives a side the share of wins nearest to target. The figure for that value, and
// for each next to it, is that of a plain run of the study's plan. If ctx ends, it returns what it has with the error.
func (d *Dial) Search(ctx context.Context, study Study, target float64) (*Finding, error) {
	if _, err := d.At(len(d.Values) - 1); err != nil { // A range that goes too far fails before any fight.
		return nil, err
	}
	first, err := d.At(0)
	if err != nil {
		return nil, err
	}
	start := first.Record.Final()
	side, err := study.sideIn(start)
	if err != nil {
		return nil, fmt.Errorf("--side: %w", err)
	}
	s := &search{size: len(d.Values), target: target, full: study.Plan.Fights}
	t := &trial{Study: study, expected: s.expectedFights(), work: expert.SimWork}
	fingerprints := map[uint64]bool{}
	s.play = func(index, from, count int) (Share, error) {
		variant, err := d.At(index)
		if err != nil {
			return Share{}, err
		}
		if from > 0 {
			return t.play(ctx, variant, from, count, nil)
		}
		var fights fingerprint
		share, err := t.play(ctx, variant, from, count, fights.observe)
		fingerprints[fights.value()] = true
		return share, err
	}
	err = s.run()
	if err != nil && (!errors.Is(err, context.Canceled) || len(s.readings) == 0) {
		return nil, err
	}
	finding := &Finding{
		Dial:     d,
		Target:   target,
		Side:     start.SideName(side),
		Readings: s.readings,
		Nearest:  s.answer(),
		Verdict:  s.verdict(),
		Trend:    s.trend(),
		Fights:   t.played,
		BestOf:   study.Plan.BestOf,
	}
	if err != nil {
		finding.Verdict = Stopped
	} else {
		finding.Identical = len(fingerprints) == 1 && len(s.readings) > 1
	}
	return finding, err
}
