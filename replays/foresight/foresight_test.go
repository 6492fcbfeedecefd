package foresight

import (
	"errors"
	"reflect"
	"runtime"
	"testing"

	"github.com/bout/bout/engine/coach"
)

var brief = coach.Coach{MostWork: 0.02}

func directed(source, lines string) string {
	return "[Game \"brawl\"]\n[Director \"d\"]\nscript d [[\n" + source + "\n]]\n" + lines
}

const cast = "hero Guy dragon\ngoon puncher x30\n"

func TestADirectorIsForeseenAsItStands(t *testing.T) {
	// Whoever has the first move of all wins, which only the director remembers.
	const source = `function direct(fight)
  if not winner then winner = fight.fighters[2].out and "heroes" or "goons"; return end
  if not fight.over then return "gm end " .. winner end
end`
	for move, want := range map[string]float64{"Guy hit @Puncher1 1d6 (6); land": 1, "Guy hit @Puncher2 1d6 (6); land": 0} {
		counsel, err := hint(t, brief, read(t, directed(source, cast+move+"\n")))
		if err != nil || counsel.Choices[0].Win != want {
			t.Errorf("after %s: got %v and %v, want a chance of %v", move, counsel.Choices, err, want)
		}
	}
}

func TestADirectedFightIsNotExact(t *testing.T) {
	counsel, err := hint(t, coach.Coach{MostWork: 0.2}, read(t, load(t, "transform")))
	if err != nil || counsel.Exact || counsel.Choices[0].Win < 0.6 {
		t.Errorf("got %+v and %v, want an estimate that counts Aki's transformation", counsel, err)
	}
}

func TestNoChanceWithoutTheDirector(t *testing.T) {
	for name, text := range map[string]string{
		"a file":    "[Game \"brawl\"]\n[Director \"waves.lua\"]\n" + cast,
		"a failure": directed(`function direct(fight) error("no") end`, cast),
		"a duel":    "[Game \"duel\"]\n[Director \"d\"]\nscript d [[\nfunction direct(fight) end\n]]\n",
	} {
		if _, err := hint(t, brief, read(t, text)); !errors.Is(err, ErrUnforeseen) {
			t.Errorf("%s: got %v, want a refusal", name, err)
		}
	}
}

func TestTheScenarioChangesOnlyWithAPersonsCast(t *testing.T) {
	const source = `function direct(fight) if not sent then sent = true; return "goon cutter" end end`
	const moves = "Guy hit @Puncher1 1d6 (6); land\ngoon cutter\n"
	textAfter := func(lines string) string {
		r := read(t, directed(source, cast+lines))
		setting, err := Source{Record: r}.At(r.Root.End())
		if err != nil {
			t.Fatal(err)
		}
		return setting.Scenario.Text
	}
	if textAfter(moves) != textAfter("") {
		t.Error("a move and the director's line have changed the scenario")
	}
	if textAfter(moves+"goon clubber\n") == textAfter("") {
		t.Error("a person's line has not changed the scenario")
	}
}

func TestAHintIsTheSameOnAnyNumberOfCores(t *testing.T) {
	r := read(t, load(t, "raid"))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one, err := hint(t, brief, r)
	runtime.GOMAXPROCS(3)
	three, _ := hint(t, brief, r)
	if err != nil || !reflect.DeepEqual(one, three) {
		t.Errorf("got %+v and %v, and then %+v", one, err, three)
	}
}
