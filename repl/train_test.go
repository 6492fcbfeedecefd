package repl

import (
	"context"
	"strings"
	"testing"

	"github.com/bout/bout/repl/front/train"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/library"
)

func trainOn(t *testing.T, record, answers string) string {
	t.Helper()
	r, err := replays.NewReader("test", strings.NewReader(record)).Read()
	if err != nil {
		t.Fatal(err)
	}
	records := func(_ context.Context, visit func(library.Item) error) (library.Census, error) {
		return library.Census{}, visit(library.Item{Path: "test", Record: r})
	}
	var out strings.Builder
	streams := screen.Streams{In: strings.NewReader(answers), Out: &out, Err: &out}
	if err := train.Run(train.Options{Records: records, Count: 20}, streams); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantInOrder(t *testing.T, shown string, parts ...string) {
	t.Helper()
	rest := shown
	for _, part := range parts {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("want %q next in:\n%s", part, shown)
		}
	}
}

func TestTrainingOnADuel(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	const record = "1. P1 FS d8 (6,5) vs P2 BL d8 (6)\n"
	shown := trainOn(t, record, "xx\nFS\nHS\n")
	wantInOrder(t, shown, "Position 1 of 1", `no card "xx"`, "Wrong: FS gives up 6.9", "BL 68.1%",
		"Once more", "Right: HS", "0 of 1 right", "1 of 1 right at a later try")
	if strings.Contains(shown, "Block  ") || strings.Contains(shown, "P2 BL") {
		t.Errorf("the other card is shown:\n%s", shown)
	}
	wantInOrder(t, trainOn(t, record, "TH\n"), "Right: TH", "Nothing is due until")
	if shown := trainOn(t, record, "TH\n"); strings.Contains(shown, "Position") {
		t.Errorf("a position that rests is set:\n%s", shown)
	}
}

func TestOnlyLaterTriesThatWereMadeCount(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	const record = "1. P1 FS d8 (6,5) vs P2 BL d8 (6)\n"
	for _, answers := range []string{"FS\nquit\n", "FS\nskip\n"} {
		if shown := trainOn(t, record, answers); strings.Contains(shown, "later try") {
			t.Errorf("%q counts a later try:\n%s", answers, shown)
		}
	}
	wantInOrder(t, trainOn(t, record, "FS\nFS\nFS\n"), "0 of 1 right at a later try")
}

func afterLines(t *testing.T, target, lines string) (*session, string) {
	t.Helper()
	var out strings.Builder
	s := sitting(t, target, &out)
	perform(t, s, strings.Split(strings.TrimSpace(lines), "\n")...)
	s.Flush()
	return s, strings.Join(strings.Fields(out.String()), " ")
}

func TestJumpsToMistakes(t *testing.T) {
	lines := "goto start\nnext mistake P1\nBL vs BL\nnext mistake\nnext mistake\nnext mistake\nback mistake P2\n"
	s, shown := afterLines(t, "first-duel", lines)
	wantInOrder(t, shown, "move 4: P1 played FS?, which gives up 6.2 points.", "Play Block (BL)", "starts a variation",
		"move 5: P1", "move 5: P2", "no later mistake", "move 2: P2")
	if got := s.Fight().Line().Number; got != 1 {
		t.Errorf("stands after move %d, want 1", got)
	}
}

// answerWith has a session's questions answered with yes or no, in turn.
func answerWith(s *session, answers ...bool) {
	s.Confirm = func(string) (bool, error) {
		yes := answers[0]
		answers = answers[1:]
		return yes, nil
	}
}

func TestTutorAsksBeforeAnythingIsPlayed(t *testing.T) {
	var out strings.Builder
	s := sitting(t, "duel", &out, "npc P2 reader", "tutor on")
	answerWith(s, true, false)
	perform(t, s, "FS")
	if s.Record().HasMoves() || s.Fight().Dice().Used {
		t.Fatal("a move that was taken back has been played, or has used the seed")
	}
	perform(t, s, "FS")
	s.Flush()
	wantInOrder(t, out.String(), "Tutor: FS? gives up 6.9", "Taken back", "It stands. Next time: Play Block (BL)", "P1 Fast")
}

func TestTutorOnlyWarnsAPipe(t *testing.T) {
	s, shown := afterLines(t, "duel", "npc P2 reader\ntutor on\nFS\n")
	wantInOrder(t, shown, "Tutor: FS? gives up 6.9 points of winning chance. Play Block (BL)")
	if !s.Record().HasMoves() {
		t.Error("the move was not played")
	}
	for _, lines := range []string{"npc P2 reader\ntutor on\nHS\n", "tutor on\nFS vs FS\n", "npc P2 reader\nFS\n"} {
		if _, shown := afterLines(t, "duel", lines); strings.Contains(shown, "Tutor:") {
			t.Errorf("%q has a warning:\n%s", lines, shown)
		}
	}
}

func TestTrainingWithinAMoveUsesWrittenMarks(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	s, _ := afterLines(t, "hallway", "Guy hit @Puncher1 1d6 (1); Guy boost 1d4 (4); Guy land")
	s.Record().Root.End().Comments = []string{"review: Guy land gives up 5.0 ± 1.0 points; better is boost 1d4"}
	record, err := s.Record().Bytes()
	if err != nil {
		t.Fatal(err)
	}
	shown := trainOn(t, string(record), "\nboost 1d4\n")
	wantInOrder(t, shown, "1. Guy hit @Puncher1 1d6 (1); Guy boost 1d4 (4)\n", "What should Guy do?",
		"Wrong: land gives up 5.0 ± 1.0 points", "Once more", "Right: boost 1d4")
}
