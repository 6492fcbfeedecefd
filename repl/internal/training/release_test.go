package training

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// releasesSchedule returns the path of a copy of the schedule in testdata/release. A release wrote that, in sittings
// on the records beside it. None of those files is ever edited.
func releasesSchedule(t *testing.T) string {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/release")); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(folder, "training.json")
}

func TestAReleasesScheduleOpensWhole(t *testing.T) {
	path := releasesSchedule(t)
	wantReleasesAnswers(t, load(t, path, ""))
	wantReleasesAnswers(t, load(t, path, "Ann"))
	for _, p := range problemsOf(t, "", bothWrong) {
		answer(t, path, "Bob", p, Right, time.Date(2027, time.June, 1, 0, 0, 0, 0, time.UTC))
	}
	wantReleasesAnswers(t, load(t, path, "Ann"))
}

func TestAReleasesStreakGoesOn(t *testing.T) {
	path := releasesSchedule(t)
	text, err := os.ReadFile("testdata/release/brawl.bout")
	if err != nil {
		t.Fatal(err)
	}
	p := problemsOf(t, "", string(text))[0]
	now := time.Date(2027, time.June, 1, 0, 0, 0, 0, time.UTC)
	answer(t, path, "Guy", p, Right, now)
	if got, want := load(t, path, "Guy").DueAt(p), now.AddDate(0, 0, 3); !got.Equal(want) {
		t.Errorf("a second right answer is due on %v, want %v", got, want)
	}
}

func wantReleasesAnswers(t *testing.T, s *Schedule) {
	t.Helper()
	answered := time.Date(2026, time.December, 31, 0, 0, 0, 0, time.UTC)
	for name, want := range map[string]struct{ right, wrong int }{"duel": {2, 3}, "brawl": {1, 0}, "shonen": {0, 1}} {
		text, err := os.ReadFile("testdata/release/" + name + ".bout")
		if err != nil {
			t.Fatal(err)
		}
		var right, wrong int
		for _, p := range problemsOf(t, "", string(text)) {
			switch s.DueAt(p).Truncate(24 * time.Hour).Sub(answered) {
			case 0:
				wrong++
			case 24 * time.Hour:
				right++
			}
		}
		if right != want.right || wrong != want.wrong {
			t.Errorf("%s: got %d right and %d wrong, want %+v", name, right, wrong, want)
		}
	}
}
