package training

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
)

func load(t *testing.T, path, player string) *Schedule {
	t.Helper()
	s := &Schedule{Player: player}
	if setAside, err := s.Load(path); err != nil || setAside != "" {
		t.Fatalf("got the error %v, and %q set aside", err, setAside)
	}
	return s
}

func answer(t *testing.T, path, player string, p *Problem, grade Grade, now time.Time) (setAside string) {
	s := &Schedule{Player: player}
	setAside, err := s.Update(path, func() { s.Note(p, grade, now) })
	if err != nil {
		t.Error(err)
	}
	return setAside
}

func TestEachPlayerHasASchedule(t *testing.T) {
	path := filepath.Join(t.TempDir(), "training.json")
	p := &Problem{Position: anyBrawl(), Key: "a"}
	answer(t, path, "Ann", p, Right, time.Now())
	for player, wantNew := range map[string]bool{"ANN": false, "Bob": true, "": true} {
		if isNew := load(t, path, player).DueAt(p).IsZero(); isNew != wantNew {
			t.Errorf("%q: got new %t, want %t", player, isNew, wantNew)
		}
	}
}

func TestNoAnswerIsForgotten(t *testing.T) {
	var s Schedule
	now := time.Now()
	for i := range 5000 {
		s.Note(&Problem{Position: anyBrawl(), Key: fmt.Sprint(i)}, Right, now.Add(time.Duration(i)*time.Second))
	}
	if s.DueAt(&Problem{Position: anyBrawl(), Key: "0"}).IsZero() {
		t.Error("the oldest answer is forgotten")
	}
}

func TestSittingsAtOnceLoseNoAnswer(t *testing.T) {
	const sittings, answers = 4, 10
	path := filepath.Join(t.TempDir(), "training.json")
	var group sync.WaitGroup
	for sitting := range sittings {
		group.Go(func() {
			for i := range answers {
				answer(t, path, "", &Problem{Position: anyBrawl(), Key: fmt.Sprint(sitting, i)}, Right, time.Now())
			}
		})
	}
	group.Wait()
	if got := len(load(t, path, "").entries); got != sittings*answers {
		t.Errorf("got %d answers, want %d", got, sittings*answers)
	}
}

func TestEachDamagedScheduleIsSetAside(t *testing.T) {
	path := filepath.Join(t.TempDir(), "training.json")
	kept := map[string]string{}
	for _, text := range []string{`{"a":{"streak":1`, "", `[]`, `{} {}`, `{"Ann":{"a":{"streak":1}}}`} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		kept[text] = answer(t, path, "", &Problem{Position: anyBrawl(), Key: "b"}, Right, time.Now())
		if got := len(load(t, path, "").entries); got != 1 {
			t.Errorf("after %q: got %d answers, want the new one", text, got)
		}
	}
	for want, setAside := range kept {
		if got, err := os.ReadFile(setAside); err != nil || string(got) != want {
			t.Errorf("%s holds %q, want %q; error %v", setAside, got, want, err)
		}
	}
}

// anyBrawl returns a position for a problem of which only the schedule matters.
func anyBrawl() engine.Position {
	game, _ := games.Find("brawl")
	return game.Start(nil, nil)
}
