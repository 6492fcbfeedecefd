package repl

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/scripts"
)

// seatEveryone gives both sides to a script, as --npc does.
func seatEveryone(t *testing.T, s *session, path string) {
	p := s.Position()
	for _, side := range engine.Sides(p) {
		script, err := scripts.Read(path)
		if err == nil {
			err = s.Do(table.Seat{Role: scripts.Role{Name: p.SideName(side), Script: script}, FromStart: true})
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func perform(t *testing.T, s *session, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if err := s.execute(line); err != nil {
			t.Fatal(line, ": ", err)
		}
	}
}

func TestAResumedRecordPlaysOnAsAnUnbrokenOne(t *testing.T) {
	script := writeScript(t, lastingTally)
	for start, next := range map[string][]string{
		"duel":                     {"rematch", "play"},
		"showdown ally-defense=on": {"rematch", "play"},
		"kingpin":                  {"rest", "rematch", "goon clubber x5", "play"},
	} {
		unbroken := sitting(t, "", io.Discard, "new "+start)
		seatEveryone(t, unbroken, script)
		perform(t, unbroken, "play")
		perform(t, unbroken, next...)
		text, _ := unbroken.Record().Bytes()
		path := filepath.Join(t.TempDir(), "series.bout")
		if err := os.WriteFile(path, text, 0o600); err != nil {
			t.Fatal(err)
		}
		resumed := sitting(t, path, io.Discard)
		seatEveryone(t, resumed, script)
		perform(t, unbroken, next...)
		perform(t, resumed, next...)
		if got, want := moves(t, resumed.Record()), moves(t, unbroken.Record()); got != want {
			t.Errorf("%s, resumed, gives\n%s\nwant\n%s", start, got, want)
		}
	}
}

func TestMemoryFollowsTheRecord(t *testing.T) {
	script := writeScript(t, `function event(me, fight, e)
  if e.kind == "card" and e.actor ~= me.name then me.memory.seen = (me.memory.seen or "") .. e.move .. " " end
  if fight.over and not told then told, me.memory.fights = true, (me.memory.fights or 0) + 1 end
end
function choose(me) return "DG", (me.memory.seen or "") .. (me.memory.fights or 0) end`)
	s := sitting(t, "duel", io.Discard, "npc P2 "+script, "BL", "DG", "gm end draw", "rematch")
	for _, step := range []struct{ line, want string }{
		{"BL", "BL DG BL 1"},
		{"undo", "BL DG 1"},
		{"fix 1 DG vs DG", "DG DG 1"},
		{"goto 1", "DG 0"},
		{"goto end", "DG DG 1"},
		{"npc P2 " + script, "0"}, // The corrected lines count as read, and it is seated after them.
	} {
		perform(t, s, step.line)
		_, said, err := s.ask("P2")
		if want := `[P2: "` + step.want + `"]`; fmt.Sprint(said) != want || err != nil {
			t.Errorf("after %s, got %s and %v, want %s", step.line, said, err, want)
		}
	}
}

func TestADriversHooksRememberOnlyWithinARecord(t *testing.T) {
	var out strings.Builder
	const define = `lua function count(me) me.memory.n = (me.memory.n or 0) + 1 return "DG", "n=" .. me.memory.n end`
	const seat = `lua local _ = bout.npc("P2", count)`
	s := sitting(t, "duel", &out, define, seat, "DG", "gm end draw", "rematch", "DG", "undo", `lua bout.ask("P2")`, "DG")
	if got := moves(t, s.Record()); !strings.Contains(got, "n=2") || strings.Contains(got, "n=3") {
		t.Errorf("got\n%s", got)
	}
	perform(t, s, "new duel", seat, "DG")
	if got := moves(t, s.Record()); !strings.Contains(got, "n=1") {
		t.Errorf("a new record gives\n%s", got)
	}
}

func TestAskGivesAMoveThatCanBePlayed(t *testing.T) {
	for _, start := range []string{"rivals", "hallway", "kingpin"} {
		s := sitting(t, start, io.Discard)
		for turn := 0; turn < 40 && !engine.IsOver(s.Position()); turn++ {
			name := s.Position().Name(s.Fight().Speaker())
			perform(t, s, fmt.Sprintf(`lua bout.npc(%q, "random") move = bout.ask(%[1]q) bout.npc(%[1]q, nil)`, name))
			perform(t, s, fmt.Sprintf(`lua local _ = bout.play(%q .. move)`, notation.Quote(name)+" "))
		}
	}
}

func TestAskRefusesWhatIsNoScriptsDecision(t *testing.T) {
	s := sitting(t, "duel", io.Discard, "npc P2 turtle", "gm end draw")
	for name, want := range map[string]string{"P1": "no script plays P1", "P2": "nothing to choose", "Zed": "Zed"} {
		if _, _, err := s.ask(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("asking %s gives %v, want %s", name, err, want)
		}
	}
}

func TestWhy(t *testing.T) {
	script := writeScript(t, `function choose(me, fight)
  print("round " .. fight.round)
  if fight.round == 1 then return "DG" end
end`)
	var out strings.Builder
	s := sitting(t, "duel", &out, "npc P2 "+script)
	if err := s.execute("why"); err == nil {
		t.Error("why explains a decision before the first")
	}
	first := []string{"P2 chose DG in round 1", "the hook choose", "tally.lua:1", "FS, HS, DG, TH, BL", "Printed: round 1"}
	for _, step := range []struct {
		lines []string
		want  []string
	}{
		{[]string{"DG"}, first},
		{[]string{`lua bout.ask("P2")`}, first},
		{[]string{"DG"}, []string{"in round 2", "the default player", "Printed: round 2"}},
		{[]string{"undo"}, first},
		{[]string{"npc P2 random", "DG"}, []string{"in round 2", "the built-in player random"}},
	} {
		perform(t, s, step.lines...)
		s.Flush()
		out.Reset()
		perform(t, s, "why P2")
		s.Flush()
		for _, want := range step.want {
			if !strings.Contains(strings.Join(strings.Fields(out.String()), " "), want) {
				t.Errorf("after %q, got\n%s\nwant %s", step.lines, out.String(), want)
			}
		}
	}
	s.Who = table.Client{Side: "P1"}
	if err := s.execute("why"); err == nil || !strings.Contains(err.Error(), "only the game master") {
		t.Errorf("for a side, got %v", err)
	}
}

func TestBundledScriptsRemember(t *testing.T) {
	const finish = "lua local _ = bout.finish()"
	for _, c := range []struct {
		start string
		lines []string
		want  string
		times int
	}{
		{"duel", []string{"npc P2 student", "TH", "gm end draw", "rematch", "TH",
			"gm end draw", "rematch", "TH"}, "to begin", 1},
		{"rivals", []string{`lua local _ = bout.npc("Oni", "grudge")`, finish, "rematch", finish},
			"not forgotten, Kaito", 1},
		{"brawl", []string{"hero Ann brick", "hero Bo brick", "goon puncher x3", "npc goons pack", "Ann wait", "Bo wait",
			"orders heroes never block"}, "Everyone on", 1},
	} {
		got := moves(t, sitting(t, c.start, io.Discard, c.lines...).Record())
		if strings.Count(got, c.want) != c.times {
			t.Errorf("want %q %d times in\n%s", c.want, c.times, got)
		}
	}
}

func TestAWaveIsNoEndOfTheFightAfterAResume(t *testing.T) {
	const record = `[Game "brawl"]
[Format "2"]
[NPC "Ann=hero"]
[Director "wave"]

script wave [[
function direct(fight) end
]]
script hero [[
function event(me, fight) me.memory.ended = me.memory.ended or fight.over end
function choose(me) say("ended " .. tostring(me.memory.ended)) end
]]
hero Ann brick
hero Bo brick
goon puncher
1. Bo hit @Puncher1 4d6 (6,6,6,6); Bo land
gm resume; goon puncher
`
	path := filepath.Join(t.TempDir(), "waves.bout")
	if err := os.WriteFile(path, []byte(record), 0o600); err != nil {
		t.Fatal(err)
	}
	s := sitting(t, path, io.Discard)
	if _, said, err := s.ask("Ann"); fmt.Sprint(said) != `[Ann: "ended false"]` {
		t.Errorf("got %s and %v after\n%s", said, err, moves(t, s.Record()))
	}
}
