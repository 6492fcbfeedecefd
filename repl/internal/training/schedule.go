package training

import (
	"cmp"
	"slices"
	"time"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// restDays is how long a problem rests after each right answer in a row.
var restDays = []int{1, 3, 7, 21, 60, 180}

// A Schedule says when each problem that one player has answered is due again. The zero Schedule is empty.
type Schedule struct {
	Player string // "" is whoever trains without giving a name

	// entries holds every player's, as the file does, under KEY/PLAYER. One under a bare KEY was stored when all
	// players had one schedule. Nothing says whose it was, so it stands for each until they answer its problem.
	entries map[string]entry
}

func (s *Schedule) ownKey(key string) string { return key + "/" + notation.Fold(s.Player) }

// entryOf returns the player's entry for a problem's key, which is the zero entry for a new problem.
func (s *Schedule) entryOf(key string) entry {
	if own, found := s.entries[s.ownKey(key)]; found {
		return own
	}
	return s.entries[key]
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

// Note takes the first answer to a problem in a sitting. After a wrong one it is due at once,
// and after a close one the next day. A right one before it is due changes nothing.
func (s *Schedule) Note(p *Problem, grade Grade, now time.Time) {
	e := s.entryOf(p.Key)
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
	if !p.Position.Game().IsSolved() {
		m := p.Mistake
		e.Mistake = &finding{Played: m.Played, Better: m.Better, Loss: m.Loss, Margin: m.Margin, Mark: m.Mark}
	}
	if s.entries == nil {
		s.entries = map[string]entry{}
	}
	s.entries[s.ownKey(p.Key)] = e
}

func midnightAfter(now time.Time, days int) time.Time {
	return time.Date(now.Year(), now.Month(), now.Day()+days, 0, 0, 0, 0, now.Location())
}

// DueAt returns when a problem is to be set again. It is the zero time for one that is new.
func (s *Schedule) DueAt(p *Problem) time.Time { return s.entryOf(p.Key).Due }

// Order returns the problems with those last got wrong in front, and otherwise the worst first.
func (s *Schedule) Order(problems []*Problem) []*Problem {
	rank := func(p *Problem) int {
		if e := s.entryOf(p.Key); !e.Due.IsZero() && e.Due.Equal(e.Answered) { // Only a wrong answer is due at once.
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
	if m := s.entryOf(keyOf(r, *c)).Mistake; m != nil && m.Played == c.Played {
		c.Verdict = review.Verdict{Played: m.Played, Better: m.Better, Loss: m.Loss, Margin: m.Margin, Mark: m.Mark}
	}
}
