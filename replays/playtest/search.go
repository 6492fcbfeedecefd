package playtest

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/bout/bout/engine/sim"
)

// A Reading is the share of wins at one value of a Dial.
type Reading struct {
	Index int // of the value
	Share
}

// A Verdict says how near a search came to its target.
type Verdict string

// The verdicts.
const (
	Met        Verdict = "met"          // the target is within the margin of the nearest value
	Between    Verdict = "between"      // the share passes the target from one value to the next
	OutOfReach Verdict = "out-of-reach" // every value that was tried is on one side of the target
	Stopped    Verdict = "stopped"      // the search was interrupted
)

// A Trend says what the share of wins does as the value rises, counting only differences beyond the noise.
type Trend string

// The trends.
const (
	Rising  Trend = "rising"
	Falling Trend = "falling"
	Flat    Trend = "flat"
	Mixed   Trend = "mixed"
)

const (
	surveyed    = 9   // evenly spaced values are tried first, to see the shape of the whole range
	firstFights = 200 // of a value; they double until it is clear which side of the target it is on
	clearErrors = 3   // standard errors from the target that count as clear
)

// A search bisects a range of values whose shares are known only through noisy fights.
type search struct {
	size     int // how many values there are
	target   float64
	full     int                                         // the fights behind a final figure
	play     func(index, from, count int) (Share, error) // plays count more fights of a value that has had from
	readings []Reading                                   // by rising index; each has some fights
}

// expectedFights is a rough guess at the work, for showing progress.
func (s *search) expectedFights() int {
	return min(s.size, 3+bits.Len(uint(s.size))/4)*s.full + surveyed*min(firstFights, s.full)
}

// run surveys the range, narrows it to neighbouring values, and then plays those in full.
func (s *search) run() error {
	for i := range surveyed {
		if err := s.probe(i * (s.size - 1) / (surveyed - 1)); err != nil {
			return err
		}
	}
	for {
		var err error
		if index, found := s.nextToProbe(); found {
			err = s.probe(index)
		} else if index, found := s.nextToComplete(); found {
			err = s.extend(index, s.full)
		} else {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// nextToProbe returns the middle of the gap in which the share passes the target. If it passes nowhere, that is
// a gap beside the nearest reading, where a peak could hide.
func (s *search) nextToProbe() (index int, found bool) {
	var gaps []int // each is the place of the reading before it
	if place, crosses := s.crossing(); crosses {
		gaps = []int{place}
	} else {
		place = slices.Index(s.readings, s.nearest(s.readings))
		gaps = []int{place - 1, place}
	}
	for _, place := range gaps {
		if place < 0 || place+1 == len(s.readings) {
			continue
		}
		low := s.readings[place].Index
		high := s.readings[place+1].Index
		if high-low > 1 {
			return (low + high) / 2, true
		}
	}
	return 0, false
}

// nextToComplete returns a value that the answer rests on, and that has not had all its fights.
func (s *search) nextToComplete() (index int, found bool) {
	needed := []int{s.nearest(s.readings).Index}
	if place, crosses := s.crossing(); crosses {
		needed = []int{s.readings[place].Index, s.readings[place+1].Index}
	}
	if _, crosses := s.crossing(); !crosses && s.trend() == Mixed {
		needed = append(needed, s.rivals()...)
	}
	answer := s.answer().Index
	for _, index := range append(needed, answer, answer-1, answer+1) {
		if index >= 0 && index < s.size && s.shareAt(index).Fights < s.full {
			return index, true
		}
	}
	return 0, false
}

// rivals returns the values whose shares are not told apart from that of the answer. Where the share has a peak,
// one unlucky reading could otherwise turn the search away from it.
func (s *search) rivals() []int {
	answer := s.answer()
	var indexes []int
	for _, r := range s.readings {
		if !sim.Compare(r.Wins, r.Fights, answer.Wins, answer.Fights, len(s.readings)).Real() {
			indexes = append(indexes, r.Index)
		}
	}
	return indexes
}

// probe plays a value until it is clearly above or below the target, or has had all its fights.
func (s *search) probe(index int) error {
	for {
		share := s.shareAt(index)
		if share.Fights >= s.full || s.isClear(share) {
			return nil
		}
		if err := s.extend(index, min(s.full, max(firstFights, 2*share.Fights))); err != nil {
			return err
		}
	}
}

func (s *search) isClear(share Share) bool {
	standardError := math.Sqrt(s.target * (1 - s.target) / float64(max(1, share.Fights)))
	return share.Fights > 0 && s.miss(share) >= clearErrors*standardError
}

// extend plays a value until it has had so many fights.
func (s *search) extend(index, fights int) error {
	before := s.shareAt(index)
	more, err := s.play(index, before.Fights, fights-before.Fights)
	place, found := s.placeOf(index)
	if found {
		s.readings[place].Share = before.plus(more)
	} else if more.Fights > 0 {
		s.readings = slices.Insert(s.readings, place, Reading{index, more})
	}
	return err
}

// placeOf returns where in readings a value's reading is, or would be inserted.
func (s *search) placeOf(index int) (place int, found bool) {
	return slices.BinarySearchFunc(s.readings, index, func(r Reading, index int) int { return r.Index - index })
}

func (s *search) shareAt(index int) Share {
	if place, found := s.placeOf(index); found {
		return s.readings[place].Share
	}
	return Share{}
}

// crossing returns the place of the first reading that is on the other side of the target from the next.
func (s *search) crossing() (place int, found bool) {
	for place := range len(s.readings) - 1 {
		if s.isAbove(s.readings[place]) != s.isAbove(s.readings[place+1]) {
			return place, true
		}
	}
	return 0, false
}

// isAbove counts a share that equals the target as above it, unless the target is 0 and nothing could be below.
func (s *search) isAbove(r Reading) bool { return r.Value() >= s.target && r.Wins > 0 }

func (s *search) miss(share Share) float64 { return math.Abs(share.Value() - s.target) }

// nearest returns the reading that is nearest to the target, and of equals the one with most fights.
func (s *search) nearest(readings []Reading) Reading {
	return slices.MinFunc(readings, func(a, b Reading) int {
		return cmp.Or(cmp.Compare(s.miss(a.Share), s.miss(b.Share)), b.Fights-a.Fights)
	})
}

// answer returns the nearest of the readings that have had all their fights, or of all if none has.
func (s *search) answer() Reading {
	complete := slices.DeleteFunc(slices.Clone(s.readings), func(r Reading) bool { return r.Fights < s.full })
	if len(complete) == 0 {
		return s.nearest(s.readings)
	}
	return s.nearest(complete)
}

func (s *search) verdict() Verdict {
	answer := s.answer()
	low, high := sim.Interval(answer.Wins, answer.Fights)
	if low <= s.target && s.target <= high || s.miss(answer.Share) == 0 {
		return Met
	}
	if _, crosses := s.crossing(); crosses {
		return Between
	}
	return OutOfReach
}

func (s *search) trend() Trend {
	var rises, falls bool
	pairs := len(s.readings) * (len(s.readings) - 1) / 2
	for i, later := range s.readings {
		for _, earlier := range s.readings[:i] {
			change := sim.Compare(later.Wins, later.Fights, earlier.Wins, earlier.Fights, pairs)
			rises = rises || change.Low > 0
			falls = falls || change.High < 0
		}
	}
	switch {
	case rises && falls:
		return Mixed
	case rises:
		return Rising
	case falls:
		return Falling
	}
	return Flat
}
