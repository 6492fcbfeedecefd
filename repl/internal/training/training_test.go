package training

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/library"
	"github.com/bout/bout/replays/review"
)

// Both play a Fast Strike at d8 against d8, which is the same mistake from either seat.
const bothWrong = "1. P1 FS d8 (3) vs P2 FS d8 (3)\n"

func problemsOf(t *testing.T, player, text string) []*Problem {
	t.Helper()
	r, err := replays.NewReader("test", strings.NewReader(text)).Read()
	if err != nil {
		t.Fatal(err)
	}
	f := &Finder{Player: player, Judge: new(review.Judge), Schedule: new(Schedule)}
	f.Add(library.Item{Path: "test", Record: r})
	return f.Problems
}

func TestWhoseMistakes(t *testing.T) {
	const header = "[Game \"duel\"]\n[P1 \"Ann\"]\n[NPC \"P2=reader\"]\n"
	for _, c := range []struct {
		player, text string
		seat, times  int
	}{
		{"", bothWrong, 0, 2},
		{"", header + bothWrong, 0, 1},
		{"ann", header + bothWrong, 0, 1},
		{"reader", header + bothWrong, 1, 1},
	} {
		problems := problemsOf(t, c.player, c.text)
		if len(problems) != 1 || problems[0].Seat != c.seat || problems[0].Times != c.times {
			t.Errorf("player %q in %q: got %+v, want seat %d, %d times", c.player, c.text, problems, c.seat, c.times)
		}
	}
}

func TestRightAnswersRestLongerAndAWrongOneStartsOver(t *testing.T) {
	p := problemsOf(t, "", bothWrong)[0]
	path := filepath.Join(t.TempDir(), "schedule")
	now := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	var rests []int
	for _, grade := range []Grade{Right, Right, Close, Right, Wrong, Right} {
		var s Schedule
		if _, err := s.Update(path, func() { s.Note(p, grade, now) }); err != nil {
			t.Fatal(err)
		}
		rests = append(rests, int(s.DueAt(p).Sub(now).Hours()/24))
		now = s.DueAt(p)
	}
	if want := []int{1, 3, 1, 7, 0, 1}; !slices.Equal(rests, want) {
		t.Errorf("got rests of %v days, want %v", rests, want)
	}
}

func TestWrongAnswersComeBackSooner(t *testing.T) {
	var problems []*Problem
	for i, key := range strings.Fields("d c b a") {
		problems = append(problems, &Problem{Position: anyBrawl(), Key: key, Mistake: review.Verdict{Loss: float64(i)}})
	}
	var schedule Schedule
	sitting := NewSitting(schedule.Order(problems))
	order := ""
	for p := sitting.Current(); p != nil; p = sitting.Current() {
		order += p.Key
		if p.Key == "a" {
			sitting.Answer(Wrong)
		} else {
			sitting.Answer(Right)
		}
	}
	if order != "abcada" {
		t.Errorf("got the order %s, want abcada", order)
	}
	schedule.Note(problems[0], Wrong, time.Now())
	if first := schedule.Order(problems)[0]; first.Key != "d" {
		t.Errorf("the next sitting starts with %s, want d", first.Key)
	}
}

func TestAFightThatWentOnAfterItsReviewIsReviewedFurther(t *testing.T) {
	const text = `[Game "brawl"]
hero Guy dragon smooth=-1 move=1 groove=1 prove=2
goon puncher x4
1. gm set Guy hp=1
2. Guy hit @Puncher1 1d6 (1); Guy boost 1d4 (4); Guy land  # review: Guy land gives up 5.0 points; better is boost 1d4
3. end
`
	r, err := replays.NewReader("test", strings.NewReader(text)).Read()
	if err != nil {
		t.Fatal(err)
	}
	f := &Finder{Patience: time.Hour, Coach: coach.Coach{MostWork: review.Brief}, Schedule: new(Schedule)}
	f.Add(library.Item{Path: "test", Record: r})
	if err := f.Finish(t.Context()); err != nil {
		t.Fatal(err)
	}
	var moves []int
	for _, p := range f.Problems {
		moves = append(moves, p.Move)
	}
	if !slices.Equal(moves, []int{2, 3}) {
		t.Errorf("got problems at the moves %v, want the marked one and the end of the turn", moves)
	}
}
