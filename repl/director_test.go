package repl

import (
	"strings"
	"testing"
)

func TestADirectorIsSeatedAtThePrompt(t *testing.T) {
	director := writeScript(t, `function direct(fight) return "narrate Rain." end`)
	s, _ := shownBy(t, "", openHallway+"npc director "+director+" / Guy wait / npc director off / Rein wait")
	if got, want := movesOf(t, s), "1. Guy wait # GM: Rain. / 2. Rein wait"; !strings.HasPrefix(got, want+" / ") {
		t.Errorf("got %s, want %s", got, want)
	}
	if _, shown := shownBy(t, "", openHallway+"tag Director lost.lua / embed"); !strings.Contains(shown, "not seated") {
		t.Errorf("embed without the director shows %q", shown)
	}
}

func TestARatingIsAChoice(t *testing.T) {
	best := writeScript(t, `function choose(me, fight) return fight:rate()[1] end`)
	if s, shown := shownBy(t, "", "npc P2 "+best+" / BL"); !s.Record().HasMoves() {
		t.Errorf("the round shows %q", shown)
	}
}
