package review

import "testing"

func TestStoredReasonsReadBackWithOrWithoutAdvice(t *testing.T) {
	want := writtenReason{choice: "Oni take", points: 5, margin: 1, better: "Hide 4d6", personsMark: true}
	for _, ending := range []string{
		"; better is Hide 4d6",
		". Defend with Hide. The move is Hide 4d6",
		". Defend with Hide: it lets through 0.8 hurts on average, against 2 for take. The move is Hide 4d6",
	} {
		comment := "review: Oni take gives up 5.0 ± 1.0 points" + ending + alreadyMarked
		if got, ok := readReason(comment); !ok || got != want {
			t.Errorf("%s: got %+v, want %+v", comment, got, want)
		}
	}
}
