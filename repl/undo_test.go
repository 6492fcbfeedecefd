package repl

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// tally says at each decision all that it remembers, so any fault of its memory shows in the record.
const tally = `calls, seen = 0, 0
function start() seen = seen + math.random(50) end
function event(me, fight, e) seen = seen + #e.kind + e.amount end
function choose(me, fight)
  calls = calls + 1
  say(calls .. "/" .. seen)
  if math.random(2) == 1 then return fight.options[#fight.options] end
end`

// lastingTally does the same with what outlasts a fight. Its shared sum depends on the order of a side's decisions.
const lastingTally = `local function add(me, n)
  me.memory.sum = (me.memory.sum or 0) + n
  me.shared.sum = ((me.shared.sum or 0) * 31 + n + me.name:byte(-1)) % 9973
end
function event(me, fight, e) add(me, #e.kind + e.amount) end
function choose(me, fight)
  add(me, #fight.options)
  say(me.memory.sum .. "/" .. me.shared.sum)
end`

// drivenTally seats the same as a driver's own function.
const drivenTally = `lua local n = 0 bout.npc("NAME", function() n = n + 1 return nil, "call " .. n end)`

func writeScript(t *testing.T, source string) string {
	path := filepath.Join(t.TempDir(), "tally.lua")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// stateOf returns all of a session's fight that an input can change, apart from what scripts remember.
func stateOf(t rapid.TB, s *session) string {
	text, err := s.Record().Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%s\nat %q, browsing %t, seats %s, position %x", text,
		s.Fight().Line().Label(), s.Fight().Browsing(), scripts.Tag(s.Fight().Roles()), s.Position().Key(nil))
}

var undoRuns = flag.String("undos", "80", "how many sittings TestUndoTakesBackEverything tries")

// Two sittings get the same lines. One of them also takes detours and undoes them, and must come to no other record.
func TestUndoTakesBackEverything(t *testing.T) {
	slow.Test(t)
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", *undoRuns)
	script := writeScript(t, tally)
	lasting := writeScript(t, lastingTally)
	edits := []string{
		"npc NAME " + lasting, "npc SIDE " + lasting, "gm end draw", "rematch",
		"promote", "delete", "delete line", "mark !?", `note (1) vs [x] # "y`, "note remove 1", "tag Event EVENT", "tag P1 EVENT",
		"npc NAME " + script, "npc NAME " + script, "npc NAME human", "npc NAME random", drivenTally, "gm remove NAME",
		"fix 1 remove", "fix 2 remove", "fix 1 2", "fix 2 1 1", "fix 3 =7", "fix before 2 gm remove NAME", "orders NAME never block",
	}
	looks := []string{"back", "back 3", "next", "goto main", "goto main", "line 2", "play", "take all"}
	rapid.Check(t, func(t *rapid.T) {
		start := rapid.SampledFrom([]string{"duel", "rivals", "showdown ally-defense=on", "hallway", "kingpin"}).Draw(t, "start")
		straight := sitting(t, "", io.Discard, "new "+start)
		winding := sitting(t, "", io.Discard, "new "+start)
		first := stateOf(t, winding)
		names := engine.Names(winding.Position())
		side := notation.Quote(winding.Position().SideName(winding.Position().Side(len(names) - 1)))
		drawn := 0
		draw := func(lines []string) string {
			if rapid.IntRange(0, 2).Draw(t, "plays") > 0 && winding.Position().Next().Need.IsChoice() {
				return legalLine(t, winding)
			}
			drawn++
			name := notation.Quote(rapid.SampledFrom(names).Draw(t, "name"))
			words := strings.NewReplacer("NAME", name, "SIDE", side, "EVENT", fmt.Sprint("e", drawn))
			return words.Replace(rapid.SampledFrom(lines).Draw(t, "line"))
		}
		for range 30 {
			if detour := draw(edits); !winding.Fight().AwaitsAnswer() { // Until it has that, a correction is one input.
				takeDetour(t, winding, detour)
			}
			winding.execute(`lua for _, f in ipairs(fight.fighters or {}) do pcall(bout.ask, f.name) end`)
			line := draw(append(looks, edits...))
			before := stateOf(t, winding)
			straight.execute(line)
			if err := winding.execute(line); err != nil && (stateOf(t, winding) != before || strings.Contains(err.Error(), "internal")) {
				t.Fatalf("%s fails, and not cleanly: %v", line, err)
			}
			if got, want := stateOf(t, winding), stateOf(t, straight); got != want {
				t.Fatalf("after %s, detours give\n%s\nwant\n%s", line, got, want)
			}
			checkReadsBack(t, winding.Record())
		}
		checkUndoesAndRedoesAll(t, winding, first)
	})
}

func takeDetour(t *rapid.T, s *session, line string) {
	before := stateOf(t, s)
	t.Log("detour: ", line)
	if s.execute(line) == nil {
		after := stateOf(t, s)
		s.execute("undo")
		if s.execute("redo"); stateOf(t, s) != after {
			t.Fatalf("redoing %s gives\n%s\nwant\n%s", line, stateOf(t, s), after)
		}
		s.execute("undo")
	}
	if stateOf(t, s) != before {
		t.Fatalf("undoing %s gives\n%s\nwant\n%s", line, stateOf(t, s), before)
	}
}

func checkReadsBack(t *rapid.T, r *replays.Record) {
	text, _ := r.Bytes()
	var formatted strings.Builder
	if err := replays.Format(&formatted, "", strings.NewReader(string(text))); err != nil || formatted.String() != string(text) {
		t.Fatalf("the record is\n%s\nand reads back (%v) as\n%s", text, err, formatted.String())
	}
}

func checkUndoesAndRedoesAll(t *rapid.T, s *session, first string) {
	record := func(state string) string { return state[:strings.LastIndex(state, "\nat ")] }
	last := stateOf(t, s)
	undone := 0
	for s.execute("undo") == nil {
		undone++
	}
	if record(stateOf(t, s)) != record(first) {
		t.Fatalf("undoing everything leaves\n%s", stateOf(t, s))
	}
	for range undone {
		s.execute("redo")
	}
	if stateOf(t, s) != last {
		t.Fatalf("redoing everything gives\n%s\nwant\n%s", stateOf(t, s), last)
	}
}

func TestUndoUnseatsAScriptWithItsTag(t *testing.T) {
	s := sitting(t, "duel", io.Discard, "bl vs bl", "tag Event X", "npc P2 turtle", "undo")
	if len(s.Fight().Roles()) > 0 || s.Record().Tag("NPC") != "" || s.Record().Tag("Event") != "X" {
		t.Errorf("got %s", stateOf(t, s))
	}
}

func TestAScriptSeatedInAVariationStaysThere(t *testing.T) {
	s := sitting(t, "duel", io.Discard, "tag P2 Olek", "bl vs bl", "dg vs dg", "goto 1", "npc Olek rushdown", "th", "goto main")
	if len(s.Fight().Roles()) > 0 || s.Record().Tag("NPC") != "" {
		t.Errorf("got %s", stateOf(t, s))
	}
	s = sitting(t, "duel", io.Discard, "bl vs bl", "dg vs dg", "goto 1", "npc P2 rushdown", "th", "promote")
	if s.Record().Tag("NPC") != "P2=rushdown" {
		t.Errorf("after promote, got %s", stateOf(t, s))
	}
}

func TestADriversHookCountsAnUndoneHitOnce(t *testing.T) {
	var out strings.Builder
	const seat = `lua hits = 0 bout.npc("Oni", {event = function(me, fight, e) if e.kind == "attack" then hits = hits + 1 end end})`
	sitting(t, "rivals", &out, seat, "Kaito Jab (1,1)", "Comet (1,1,1,1)", "undo", `lua "hits " .. hits`, "Comet (1,1,1,1)", `lua "hits " .. hits`)
	if counts := regexp.MustCompile(`hits \d+`).FindAllString(out.String(), -1); fmt.Sprint(counts) != "[hits 1 hits 2]" {
		t.Errorf("got\n%s", out.String())
	}
}

func TestUndoAmongManyTags(t *testing.T) {
	s := sitting(t, "duel", io.Discard)
	for i := range 150 {
		s.execute(fmt.Sprintf("tag T%d v", i))
	}
	for _, line := range []string{"undo", "tag t148 w", "tag Last x", "undo", "undo", "undo", "redo", "tag T149 y"} {
		s.execute(line)
	}
	if got := fmt.Sprint(s.Record().Tags[147:]); got != `[[T147 "v"] [T148 "v"] [T149 "y"]]` {
		t.Errorf("got %s", got)
	}
}
