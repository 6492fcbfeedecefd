package training

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// restDays is how long a problem rests after each right answer in a row.
var restDays = []int{1, 3, 7, 21, 60, 180}

// mostEntries keeps the file small. Past it, the problems that were answered longest ago are forgotten.
const mostEntries = 2000

// A Schedule says when each problem that has been answered is due again. The zero Schedule is empty.
type Schedule struct {
	entries map[string]entry
}

type entry struct {
	Streak   int       `json:"streak"` // right answers in a row
	Answered time.Time `json:"answered"`
	Due      time.Time `json:"due"`
	// Mistake spares a slow review, so that a problem comes back even when there is no time for its fight.
	Mistake *finding `json:"mistake,omitempty"`
}

type finding struct {
	Played string  `json:"played"`
	Better string  `json:"better"`
	Loss   float64 `json:"loss"`
	Margin float64 `json:"margin"`
	Mark   string  `json:"mark"`
}

// SchedulePath returns the file in the data folder that keeps the schedule.
func SchedulePath() (string, error) {
	home, err := replays.Home()
	if err != nil {
		return "", err
	}
	return filepath.Join(home, "training.json"), nil
}

// Load reads the schedule from a file, which need not exist. After an error the schedule is as it was.
func (s *Schedule) Load(path string) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return replays.Plain(err)
	}
	var entries map[string]entry
	if err := json.Unmarshal(data, &entries); err != nil {
		return fmt.Errorf("%s is damaged: %w", path, err)
	}
	s.entries = entries
	return nil
}

// Save writes the schedule, whole or not at all.
func (s *Schedule) Save(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return replays.Plain(err)
	}
	return replays.WriteFile(path, func(w io.Writer) error { return json.NewEncoder(w).Encode(s.entries) })
}

// Note takes the first answer to a problem in a sitting. After a wrong one it is due at once,
// and after a close one the next day. A right one before it is due changes nothing.
func (s *Schedule) Note(p *Problem, grade Grade, now time.Time) {
	e := s.entries[p.Key]
	if grade == Right && e.Due.After(now) {
		return
	}
	e.Answered = now.Truncate(time.Second)
	switch grade {
	case Right:
		e.Streak = min(max(e.Streak, 0)+1, len(restDays))
		e.Due = midnightAfter(now, restDays[e.Streak-1])
	case Close:
		e.Due = midnightAfter(now, 1)
	case Wrong:
		e.Streak = 0
		e.Due = e.Answered
	}
	if _, isDuel := p.Position.(engine.Solvable); !isDuel {
		m := p.Mistake
		e.Mistake = &finding{Played: m.Played, Better: m.Better, Loss: m.Loss, Margin: m.Margin, Mark: m.Mark}
	}
	if s.entries == nil {
		s.entries = map[string]entry{}
	}
	s.entries[p.Key] = e
	if len(s.entries) > mostEntries {
		byAge := func(a, b string) int { return s.entries[a].Answered.Compare(s.entries[b].Answered) }
		delete(s.entries, slices.MinFunc(slices.Collect(maps.Keys(s.entries)), byAge))
	}
}

func midnightAfter(now time.Time, days int) time.Time {
	return time.Date(now.Year(), now.Month(), now.Day()+days, 0, 0, 0, 0, now.Location())
}

// DueAt returns when a problem is to be set again. It is the zero time for one that is new.
func (s *Schedule) DueAt(p *Problem) time.Time { return s.entries[p.Key].Due }

// Order returns the problems with those last got wrong in front, and otherwise the worst first.
func (s *Schedule) Order(problems []*Problem) []*Problem {
	rank := func(p *Problem) int {
		if e, known := s.entries[p.Key]; known && e.Due.Equal(e.Answered) { // Only a wrong answer is due at once.
			return 0
		}
		return 1
	}
	return slices.SortedStableFunc(slices.Values(problems), func(a, b *Problem) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(b.Mistake.Loss, a.Mistake.Loss))
	})
}

// recall gives a choice the verdict that it had when it was last set as a problem, if it ever was.
func (s *Schedule) recall(r *replays.Record, c *review.Choice) {
	if len(s.entries) == 0 {
		return
	}
	if m := s.entries[keyOf(r, *c)].Mistake; m != nil && m.Played == c.Played {
		c.Verdict = review.Verdict{Played: m.Played, Better: m.Better, Loss: m.Loss, Margin: m.Margin, Mark: m.Mark}
	}
}
