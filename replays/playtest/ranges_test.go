package playtest

import (
	"strings"
	"testing"
)

func TestRanges(t *testing.T) {
	for list, want := range map[string]string{
		"1..3,7": "1 2 3 7", "4..4": "4", "3..1": "3 2 1",
		"10..21:5": "10 15 20", "10..20/5": "10 15 20", "10..20..5": "10 15 20", "10 .. 20 by 5": "10 15 20",
		"20..10:5": "20 15 10", "20..10:-5": "20 15 10",
		"+4..+5": "+4 +5", "-1..+1": "-1 +0 +1", "-2..0": "-2 -1 0",
		"0..1:0.5": "0.0 0.5 1.0", "0.1..0.3": "0.1 0.2 0.3",
		"bot:n=1..5:2":    "bot:n=1 bot:n=3 bot:n=5",
		"bot:n=1,3..4":    "bot:n=1 bot:n=3 bot:n=4",
		"../bot.lua,atk2": "../bot.lua atk2",
	} {
		values, err := listValues(list, maxVariants)
		if got := strings.Join(values, " "); err != nil || got != want {
			t.Errorf("%s: got %q and %v, want %q", list, got, err, want)
		}
	}
}

func TestBadRanges(t *testing.T) {
	for list, want := range map[string]string{
		"1..5:0":       "step of 0",
		"bot:n=1..5:0": "step of 0",
		"1..5:-1":      "step is negative",
		"10..5..100":   "FIRST..LAST:STEP",
		"1..":          "want a range",
		"1...5":        "want a range",
	} {
		if _, err := listValues(list, maxVariants); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", list, err, want)
		}
	}
}
