package review

import (
	"errors"
	"os"
	"testing"

	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/expert"
)

func fiveASide(t testing.TB) string {
	text, err := os.ReadFile("testdata/five-a-side.bout")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAReviewPastItsLimitIsRefused(t *testing.T) {
	_, err := Of(t.Context(), coach.Coach{MostWork: 0.01, ReviewLimit: 0.05}, read(t, fiveASide(t)))
	if !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestADirectedFightIsReviewedWithItsDirector(t *testing.T) {
	const text = `[Game "shonen"]
[Director "d"]
script d [[
function direct(fight) if not fight.over and fight.round > 1 then return "gm end foes" end end
]]
fighter Aki team=heroes limit=3 Jab=atk2 Guard=def4
fighter Ryo team=foes limit=3 Jab=atk2 Guard=def4
Aki escalate
`
	report, err := Of(t.Context(), coach.Coach{MostWork: 0.05}, read(t, text))
	if err != nil {
		t.Fatal(err)
	}
	if start := report.Fights[0].Sides[0].Start; report.Exact || start > 0.1 {
		t.Errorf("got a chance of %v, exact %v; want an estimate near 0", start, report.Exact)
	}
}

// On two idle cores it should take 3 s, learning included.
func BenchmarkReviewOfFiveASide(b *testing.B) {
	defer func(before float64) { expert.Effort = before }(expert.Effort)
	expert.Effort = 1
	r := read(b, fiveASide(b))
	for b.Loop() {
		expert.Effort += 1e-9 // so that no cache knows the fight
		if _, err := Of(b.Context(), coach.Coach{}, r); err != nil {
			b.Fatal(err)
		}
	}
}
